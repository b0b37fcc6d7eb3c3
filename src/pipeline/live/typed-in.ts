import { SPREADSHEET_FILE } from '../../load/files/file-names.ts';
import { type Diagnostic, recordKey } from '../../model/diagnostics/diagnostic.ts';
import { type Origin, type Position, positionOf } from '../../model/diagnostics/origin.ts';
import type { Game } from '../../model/project/project.ts';
import { ownComponents } from '../../model/project/project.ts';

const isBefore = (a: Position, b: Position) => (a.line - b.line || a.column - b.column) < 0;

/**
 * Adds `records` to each problem that was found before the records were read, such as a stray quote.
 * `game` must be from the same run as the diagnostics, or its line numbers may differ.
 */
export function withRecords(diagnostics: readonly Diagnostic[], game: Game): Diagnostic[] {
  const startsIn = new Map<string, { key: string; origin: Origin; start: Position }[]>();
  const read = (file: string) =>
    ownComponents(game).flatMap((component) =>
      component.entries
        .filter(({ origin }) => origin.source.file === file && typeof origin.path.at(-1) === 'number')
        .map((entry) => ({ key: recordKey(component, entry), origin: entry.origin, start: positionOf(entry.origin) })),
    );
  return diagnostics.map((diagnostic) => {
    if (diagnostic.records || SPREADSHEET_FILE.test(diagnostic.file)) return diagnostic;
    const starts = startsIn.get(diagnostic.file) ?? read(diagnostic.file);
    startsIn.set(diagnostic.file, starts);
    const nearest = starts.findLast(({ start }) => !isBefore(diagnostic, start));
    if (!nearest || endsBefore(nearest.origin, diagnostic)) return diagnostic;
    const same = starts.filter(({ origin }) => origin.path.join() === nearest.origin.path.join());
    return { ...diagnostic, records: same.map(({ key }) => key) };
  });
}

/** A record ends at the next in its list, which may have been left out, or at a line that starts at the margin. */
function endsBefore({ source, path }: Origin, place: Position): boolean {
  const [start, next] = [0, 1].map((step) => source.locate(path.with(-1, Number(path.at(-1)) + step))) as [
    Position,
    Position,
  ];
  if (isBefore(start, next)) return !isBefore(place, next);
  for (let line = start.line + 1; line <= place.line; line++) if (/^\w/.test(source.lineText(line) ?? '')) return true;
  return false;
}
