import type { Origin } from '../../model/origin.ts';
import { listSome, quote, slug, suggest } from '../../model/wording.ts';
import { cellOrigin, filledCells, type SheetCells } from './grid.ts';
import { findHeader } from './header.ts';
import type { Reading } from './records.ts';

const HOW_TO_CHOOSE = 'Choose with `sheet: NAME` in a deck file, or with `kitpress import FILE --sheet NAME`.';

/** The sheet that `sheet` names, or that has the deck's own name, or else the only one that looks like a deck. */
export function chooseSheet(grids: SheetCells[], namedAt: Origin, reading: Reading): SheetCells | undefined {
  const { problems, subject, types, sheet, names } = reading;
  const namesOf = (some: SheetCells[]) => some.map((grid) => String(grid.sheet));
  const called = (name: string, among: SheetCells[]) =>
    among.find((grid) => grid.sheet === name) ??
    among.find((grid) => slug(name) && slug(String(grid.sheet)) === slug(name));
  if (sheet) {
    const named = called(sheet.name, grids);
    const message = `${grids[0]?.file} shows no sheet ${quote(sheet.name)}`;
    if (!named) problems.add('unknown-sheet', sheet.origin, message, suggest(sheet.name, namesOf(grids)), subject);
    return named;
  }

  const used = grids.filter(({ rows }) => rows.some((cells) => filledCells(cells).length > 0));
  const tables = used.filter(({ rows }) => rows.filter((cells) => filledCells(cells).length > 1).length > 1);
  const familiar = used.filter((grid) => findHeader(grid, Object.keys(types))?.familiar);
  const likely = [familiar, tables, used].find(({ length }) => length > 0) ?? grids.slice(0, 1);
  const chosen = names.map((name) => called(name, used)).find(Boolean) ?? (likely.length === 1 ? likely[0] : undefined);
  if (!chosen) {
    const message = `several sheets could be the deck: ${listSome(namesOf(likely).map(quote))}`;
    problems.add('unknown-sheet', namedAt, message, HOW_TO_CHOOSE, subject);
  }
  // A deck file whose id or title is a sheet's name has made its choice.
  const isNamed = names.slice(0, 2).some((name) => called(name, used) === chosen);
  if (!chosen || (isNamed && namedAt.source.file !== chosen.file)) return chosen;
  for (const other of new Set([...familiar, ...tables])) {
    const message = `only the sheet ${quote(chosen.sheet)} is read, not ${quote(other.sheet)}`;
    if (other !== chosen) problems.add('skipped-cells', cellOrigin(other, 0, 0), message, HOW_TO_CHOOSE, subject);
  }
  return chosen;
}
