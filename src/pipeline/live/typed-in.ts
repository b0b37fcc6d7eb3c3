import { SPREADSHEET_FILE } from '../../load/files/file-names.ts';
import { type Diagnostic, recordKey } from '../../model/diagnostics/diagnostic.ts';
import { keyWithin, type Origin, type Position, positionOf, within } from '../../model/diagnostics/origin.ts';
import type { Entry } from '../../model/project/entry.ts';
import type { Game } from '../../model/project/project.ts';
import { ownComponents } from '../../model/project/project.ts';
import { isTyped } from '../../validate/lints/survey.ts';

const isBefore = (a: Position, b: Position) => (a.line - b.line || a.column - b.column) < 0;

interface TypedRecord {
  component: { id: string };
  entry: Entry;
  start: Position;
}

/**
 * Adds `records` and `field` to each problem that was found before the records were read, such as a stray quote.
 * `game` must be from the same run as the diagnostics, or its line numbers may differ.
 */
export function withRecords(diagnostics: readonly Diagnostic[], game: Game): Diagnostic[] {
  const typedIn = new Map<string, TypedRecord[]>();
  const read = (file: string) =>
    ownComponents(game).flatMap((component) =>
      component.entries
        .filter(({ origin }) => origin.source.file === file && typeof origin.path.at(-1) === 'number')
        .map((entry) => ({ component, entry, start: positionOf(entry.origin) })),
    );
  return diagnostics.map((diagnostic) => {
    const { records, file } = diagnostic;
    if (records) return diagnostic;
    const inFile = typedIn.get(file) ?? read(file);
    typedIn.set(file, inFile);
    const isCell = SPREADSHEET_FILE.test(file);
    // Each sheet of a workbook has rows of the same numbers.
    const typed = isCell ? inFile.filter(({ component }) => component.id === diagnostic.component) : inFile;
    const found = (isCell ? cellAt : textAt)(diagnostic, typed);
    if (!found) return diagnostic;
    const place = found.entry.origin.path.join();
    const same = typed.filter(({ entry }) => entry.origin.path.join() === place);
    return {
      ...diagnostic,
      records: same.map(({ component, entry }) => recordKey(component, entry)),
      field: found.field,
    };
  });
}

function cellAt(place: Position, rows: readonly TypedRecord[]) {
  const entry = rows.findLast(({ start }) => start.line <= place.line)?.entry;
  if (!entry) return undefined;
  const field = Object.keys(entry.fields).find((name) => {
    const { line, column } = positionOf(within(entry.origin, name));
    return line === place.line && column === place.column;
  });
  return field === undefined ? undefined : { entry, field };
}

function textAt(place: Position, records: readonly TypedRecord[]) {
  const entry = nearest(place, records)?.entry;
  if (!entry || endsBefore(entry.origin, place)) return undefined;
  const keys = Object.keys(entry.fields)
    .filter((field) => isTyped(entry, field))
    .map((field) => ({ field, start: positionOf(keyWithin(entry.origin, field)) }))
    .sort((a, b) => (isBefore(a.start, b.start) ? -1 : 1));
  return { entry, field: nearest(place, keys)?.field };
}

/** The last to start before a place. But a slip in the indent or the dash that opens something belongs to that. */
function nearest<T extends { start: Position }>(place: Position, things: readonly T[]): T | undefined {
  const before = things.findLast(({ start }) => !isBefore(place, start));
  return before?.start.line === place.line ? before : (things.find(({ start }) => start.line === place.line) ?? before);
}

/**
 * A record ends at the next in its list, which may have been left out; at a line that starts at the margin; or where its
 * first key comes again, as it does when the next has lost its dash.
 */
function endsBefore({ source, path }: Origin, place: Position): boolean {
  const [start, next] = [0, 1].map((step) => source.locate(path.with(-1, Number(path.at(-1)) + step))) as [
    Position,
    Position,
  ];
  if (isBefore(start, next) && !isBefore(place, next.line > start.line ? { ...next, column: 0 } : next)) return true;
  const opening = /^ *- +[\w-]+:/.exec(source.lineText(start.line) ?? '')?.[0].replace('-', ' ');
  for (let line = start.line + 1; line <= place.line; line++) {
    const text = source.lineText(line) ?? '';
    if (/^\w/.test(text) || (opening && text.startsWith(opening))) return true;
  }
  return false;
}
