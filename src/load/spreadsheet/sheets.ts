import type { Problems, Subject } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { listSome, quote, suggest } from '../../model/diagnostics/message.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import { slug } from '../../model/names.ts';
import { cellOrigin, filledCells, type SheetCells } from './grid.ts';
import { findHeader } from './header.ts';
import { expectedHeadings, type Reading } from './reading.ts';

const HOW_TO_CHOOSE = 'Choose with `--sheet NAME`, or with `sheet: NAME` in a deck file.';
const ABOUT_THE_GAME = /^(notes|read-?me|change-?log|changes|history|to-?do|ideas|stats|statistics|summary|totals)$/;

const namesOf = (some: SheetCells[]) => some.map((grid) => String(grid.sheet));

/** The one that is called `name`, or else so but for case and spacing. */
function called(name: string, among: SheetCells[]): SheetCells | undefined {
  return (
    among.find(({ sheet }) => sheet === name) ??
    among.find(({ sheet = '' }) => slug(name) && slug(String(sheet)) === slug(name))
  );
}

/** The sheets that are `used`, those with a table, and of those the `likely` decks. */
function survey(grids: SheetCells[], expected: string[]) {
  const used = grids.filter(({ rows }) => rows.some((cells) => filledCells(cells).length > 0));
  const wide = used.filter(({ rows }) => rows.filter((cells) => filledCells(cells).length > 1).length > 1);
  const familiar = used.filter((grid) => findHeader(grid, expected)?.familiar);
  const likely = [familiar, wide, used].find(({ length }) => length > 0) ?? grids.slice(0, 1);
  return { used, tables: [...new Set([...familiar, ...wide])], likely };
}

function reportUnread(read: SheetCells[], tables: SheetCells[], problems: Problems, subject?: Subject): void {
  const some = `the ${read.length > 1 ? 'sheets' : 'sheet'} ${listSome(namesOf(read).map(quote))} ${read.length > 1 ? 'are' : 'is'}`;
  for (const other of tables.filter((grid) => !read.includes(grid)))
    problems.add(
      'skipped-cells',
      cellOrigin(other, 0, 0),
      `only ${some} read, not ${quote(other.sheet)}`,
      HOW_TO_CHOOSE,
      subject,
    );
}

export interface SheetChoice {
  /** The one that was asked for. */
  sheet?: string;
  /** A sheet with one of these names is the only deck. */
  names: string[];
}

export interface DeckSheet {
  id: string;
  sheet: string;
}

/** Each sheet that is a deck, or the one that was asked for. Undefined where the file is one deck. Throws a Fault past the limit. */
export function deckSheets(
  grids: SheetCells[],
  { sheet, names }: SheetChoice,
  problems: Problems,
): DeckSheet[] | undefined {
  if (grids.length < 2) return undefined;
  const { used, tables, likely } = survey(grids, []);
  if (names.some((name) => called(name, used))) return undefined;
  const hasCards = (grid: SheetCells) =>
    grid.rows.slice((findHeader(grid, [])?.row ?? 0) + 1).some((cells) => cells.some(Boolean));
  const found = likely.filter((grid) => hasCards(grid) && !ABOUT_THE_GAME.test(slug(String(grid.sheet))));
  const asked = sheet === undefined ? undefined : called(sheet, grids);
  const decks = asked ? [asked] : found;
  if (decks.length === 0 || (sheet !== undefined && !asked) || (likely.length === 1 && decks[0] === likely[0]))
    return undefined;
  checkLimit(decks.length, LIMITS.sheetsAsDecks, 'sheets that are decks', HOW_TO_CHOOSE);
  if (!asked) reportUnread(decks, tables, problems);
  const slugs = namesOf(grids).map(slug);
  return decks.map((grid) => {
    const at = grids.indexOf(grid);
    const id = slugs[at] as string;
    return { id: id && slugs.indexOf(id) === at ? id : `${id || 'sheet'}-${at + 1}`, sheet: String(grid.sheet) };
  });
}

/** The sheet that `sheet` names, or that has the deck's own name, or else the only one that looks like a deck. */
export function chooseSheet(grids: SheetCells[], namedAt: Origin, reading: Reading): SheetCells | undefined {
  const { problems, subject, sheet, names } = reading;
  if (sheet) {
    const named = called(sheet.name, grids);
    const message = `${grids[0]?.file} shows no sheet ${quote(sheet.name)}`;
    if (!named) problems.add('unknown-sheet', sheet.origin, message, suggest(sheet.name, namesOf(grids)), subject);
    return named;
  }

  const { used, tables, likely } = survey(grids, expectedHeadings(reading));
  const chosen = names.map((name) => called(name, used)).find(Boolean) ?? (likely.length === 1 ? likely[0] : undefined);
  if (!chosen) {
    const message = `several sheets could be the deck: ${listSome(namesOf(likely).map(quote))}`;
    problems.add('unknown-sheet', namedAt, message, HOW_TO_CHOOSE, subject);
  }
  // A deck file whose id or title is a sheet's name has made its choice.
  const isNamed = names.slice(0, 2).some((name) => called(name, used) === chosen);
  if (!chosen || (isNamed && namedAt.source.file !== chosen.file)) return chosen;
  reportUnread([chosen], tables, problems, subject);
  return chosen;
}
