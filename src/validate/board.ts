import { distance as editsBetween } from 'fastest-levenshtein';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { keyWithin, within } from '../model/diagnostics/origin.ts';
import { type Board, CELL_FIELDS, LINK_FIELDS, PLACE_FIELDS } from '../model/project/board.ts';
import type { Entry } from '../model/project/entry.ts';
import { own } from '../model/value.ts';

/** Holds a board's records to their fields. */
export async function checkBoard(board: Board, problems: Problems): Promise<void> {
  const { cells, places, links } = board.parts;
  // A legend entry is checked once, and not once a cell.
  const legend = (board.grid?.samples ?? []).map(({ entry, symbol }) => ({
    ...entry,
    name: String(entry.fields.name ?? symbol),
    origin: within(entry.origin),
  }));
  for (const [part, entries, builtIn] of [
    [cells, legend, CELL_FIELDS],
    [places, places.entries, PLACE_FIELDS],
    [links, links.entries, LINK_FIELDS],
  ] as const) {
    if (part.fieldTypes) (await import('./fields.ts')).checkFields(part, entries, problems, builtIn);
    else checkSpelling(entries, builtIn, board, problems);
  }
}

/** A record may have any field, so `blocked` for `blocks` would otherwise do nothing in silence. */
function checkSpelling(entries: readonly Entry[], builtIn: string[], component: Board, problems: Problems): void {
  for (const entry of entries) {
    for (const field of Object.keys(entry.fields).filter((name) => !builtIn.includes(name))) {
      const meant = builtIn.find(
        (known) =>
          known.length > 4 && known[0] === field[0] && editsBetween(known, field) <= (known.length > 5 ? 2 : 1),
      );
      if (meant === undefined || own(entry.fieldOrigins, field)) continue;
      const hint = `Did you mean ${quote(meant)}? If not, add \`allow: misspelt-field\`.`;
      const at = keyWithin(entry.origin, field);
      problems.add('misspelt-field', at, `${quote(field)} does nothing to the board`, hint, { component, entry });
    }
  }
}
