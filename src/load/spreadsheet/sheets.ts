import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { listSome, quote, suggest } from '../../model/diagnostics/message.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import { slug } from '../../model/names.ts';
import { cellOrigin, filledCells, isUsed, type SheetCells } from './grid.ts';
import { familiarIn, isOfCards, likeliestHeader } from './header.ts';
import { expectedHeadings, type Reading, sheetRemedy } from './reading.ts';

const NO_CARD_COLUMN = 'it has no column such as Name or Text';
const CARDS = /(^|-)(cards|deck)$/;
const NOTES = /^(notes|read-?me|instructions)$/;
const ABOUT_THE_GAME = /^(change-?log|changes|history|to-?do|ideas|stats|statistics|summary|totals|calculations)$/;
const SET_ASIDE =
  /(^|-)(removed|unused|deleted|rejected|scrapped|deprecated|obsolete|archived?|backup)(-|$)|^copy-of-|^(old|cut)(-cards)?$|-(old|cut|copy)$/;

const namesOf = (some: SheetCells[]) => some.map((grid) => String(grid.sheet));

/** The one that is called `name`, or else so but for case and spacing. */
function called(name: string, among: SheetCells[]): SheetCells | undefined {
  return (
    among.find(({ sheet }) => sheet === name) ??
    among.find(({ sheet = '' }) => slug(name) && slug(String(sheet)) === slug(name))
  );
}

export interface SheetVerdict {
  grid: SheetCells;
  /** Why it is not taken for a deck. */
  doubt?: string;
  /** It is empty, or is a column of text whose name says that it is notes, as a column's heading may. */
  isQuiet: boolean;
}

/** The decks of a workbook are the sheets that look most like decks. `header` is the row that was stated. */
export function judgeSheets(grids: SheetCells[], expected: string[] = [], header?: number): SheetVerdict[] {
  const judged = grids.map((grid) => {
    const { rows } = grid;
    const [name, likeliest] = [slug(grid.sheet ?? ''), likeliestHeader(rows, expected)];
    const headings = [likeliest, header].flatMap((row) => rows[row ?? -1] ?? []);
    const isTable = rows.filter((cells) => filledCells(cells).length > 1).length > 1;
    const hasCards = CARDS.test(name) || headings.some((heading) => isOfCards(heading, expected));
    const isFamiliar = hasCards || familiarIn(headings, expected) > 0;
    // From the least like a deck to the most.
    const faults: [boolean, string][] = [
      [likeliest === undefined, 'it is empty'],
      [!rows.slice((likeliest ?? 0) + 1).some((cells) => cells.some(Boolean)), 'it has no rows under its header'],
      [NOTES.test(name) || ABOUT_THE_GAME.test(name), 'its name says that it is about the game'],
      [SET_ASIDE.test(name), 'its name says that it is not in use'],
      [!isFamiliar && !isTable, NO_CARD_COLUMN],
      [!isFamiliar, NO_CARD_COLUMN],
      [!hasCards, NO_CARD_COLUMN],
    ];
    const rank = faults.findIndex(([isSo]) => isSo);
    const isQuiet =
      likeliest === undefined ||
      (NOTES.test(name) && !isFamiliar && rows.every((cells) => filledCells(cells).length < 2));
    return { grid, rank: rank < 0 ? faults.length : rank, doubt: faults[rank]?.[1], isQuiet };
  });
  const best = Math.max(...judged.map(({ rank }) => rank));
  return judged.map(({ grid, rank, doubt, isQuiet }, at) => {
    const isDeck = rank === best && (best > 0 || at === 0);
    return { grid, doubt: isDeck ? undefined : doubt, isQuiet };
  });
}

type Reporting = Pick<Reading, 'problems' | 'subject' | 'settledBy'>;

function reportUnread({ grid, doubt, isQuiet }: SheetVerdict, reading: Reporting): void {
  if (isQuiet) return;
  const mend =
    doubt === NO_CARD_COLUMN
      ? 'call one of its columns Name, or '
      : doubt?.startsWith('its name')
        ? 'rename it, or '
        : '';
  reading.problems.add(
    'skipped-cells',
    cellOrigin(grid, 0, 0),
    `the sheet ${quote(grid.sheet)} is left out, as ${doubt ?? 'another has the name of the deck'}`,
    `To print it, ${reading.settledBy === 'options' ? mend : ''}${sheetRemedy(reading, grid)}. To leave it out with no warning, hide it in the workbook.`,
    reading.subject,
  );
}

export interface SheetChoice extends Pick<Reading, 'settledBy'> {
  /** The one that was asked for. */
  sheet?: string;
  /** The last row of the header that was stated. */
  header?: number;
  /** A sheet with one of these names is the only deck. */
  names: string[];
}

export interface DeckSheet {
  id: string;
  sheet: string;
}

/** Each sheet that is a deck, or the one that was asked for. Undefined where the file is one deck. Throws a Fault past the limit. */
export function deckSheets(grids: SheetCells[], choice: SheetChoice, problems: Problems): DeckSheet[] | undefined {
  const { sheet, header, names, settledBy } = choice;
  if (grids.length < 2 || names.some((name) => called(name, grids.filter(isUsed)))) return undefined;
  const verdicts = judgeSheets(grids, [], header);
  const found = verdicts.flatMap(({ grid, doubt }) => (doubt ? [] : grid));
  const asked = sheet === undefined ? undefined : called(sheet, grids);
  const decks = asked ? [asked] : found;
  if ((sheet !== undefined && !asked) || (found.length === 1 && decks[0] === found[0])) return undefined;
  checkLimit(decks.length, LIMITS.sheetsAsDecks, 'sheets that are decks', 'Split the file, or hide some sheets.');
  for (const verdict of asked ? [] : verdicts) if (verdict.doubt) reportUnread(verdict, { problems, settledBy });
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
  if (grids.length === 1) return grids[0];

  const verdicts = judgeSheets(grids, expectedHeadings(reading), reading.header?.rows[1]);
  const likely = verdicts.flatMap(({ grid, doubt }) => (doubt ? [] : grid));
  // Where there is no deck file, the sheets have been judged already.
  const byName = reading.settledBy === 'options' && likely.length === 1 ? [] : names;
  const named = byName.map((name) => called(name, grids.filter(isUsed)));
  const chosen = named.find(Boolean) ?? (likely.length === 1 ? likely[0] : undefined);
  if (!chosen) {
    const message = `several sheets could be the deck: ${listSome(namesOf(likely).map(quote))}`;
    const hint = `To choose one, ${sheetRemedy(reading, likely[0] as SheetCells)}.`;
    problems.add('unknown-sheet', namedAt, message, hint, subject);
    return undefined;
  }
  // A deck file whose id or title is a sheet's name has made its choice.
  if (!named.slice(0, 2).includes(chosen) || namedAt.source.file === chosen.file)
    for (const verdict of verdicts) if (verdict.grid !== chosen) reportUnread(verdict, reading);
  return chosen;
}
