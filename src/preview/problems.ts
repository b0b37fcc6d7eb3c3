import { resolve } from 'node:path';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Item } from '../model/item.ts';
import { type Origin, positionOf } from '../model/origin.ts';
import type { Kit } from '../pipeline/kit.ts';
import { groupBy } from '../support/group-by.ts';
import type { FilePlace, PageProblem } from './protocol.ts';

export const keyOf = ({ component, id }: Item) => `${component.id}/${id}`;

export function placeOf(origin: Origin, root: string): FilePlace {
  return { file: origin.source.file, path: resolve(root, origin.source.file), ...positionOf(origin) };
}

/** Each problem, with the things that it should show on. */
export function describeProblems(diagnostics: readonly Diagnostic[], root: string, kit?: Kit): PageProblem[] {
  const thingsOf = kit && diagnostics.length > 0 ? finder(kit) : () => [];
  return diagnostics.map((diagnostic) => {
    const { severity, code, message, hint, source, file, line, column } = diagnostic;
    const things = thingsOf(diagnostic).map(keyOf);
    return { severity, code, message, hint, source, file, path: resolve(root, file), line, column, things };
  });
}

function finder({ items, context }: Kit): (diagnostic: Diagnostic) => Item[] {
  const byKey = groupBy(items, (item) => `${item.component.id}/${item.entry?.id}`);
  const boards = items.filter(({ component }) => component.kind === 'board');
  const spoilt = items.filter(({ entry }) => entry && context.faults.spoilt.has(entry));
  return (diagnostic) => {
    const { component, record, file, severity } = diagnostic;
    const board = boards.filter(
      (item) => item.component.id === component || item.component.origin.source.file === file,
    );
    if (board.length > 0) return board;
    if (record !== undefined) return byKey.get(`${component}/${record}`) ?? [];
    const typedIn = typedAt(diagnostic, items);
    if (typedIn.length > 0 || severity === 'warning' || !file.startsWith('templates/')) return typedIn;
    return spoilt.filter((item) => item.component.id === component);
  };
}

/** The records whose lines hold a problem that was found before they were records, such as a stray quote. */
function typedAt({ file, line }: Diagnostic, items: readonly Item[]): Item[] {
  const starts = items.flatMap((item) =>
    item.entry?.origin.source.file === file ? { item, ...item.entry.origin, ...positionOf(item.entry.origin) } : [],
  );
  const nearest = starts.findLast((start) => start.line <= line);
  if (!nearest) return [];
  // A line that starts at the margin ends the list.
  for (let below = nearest.line + 1; below <= line; below++)
    if (/^\w/.test(nearest.source.lineText(below) ?? '')) return [];
  return starts.filter((start) => start.line === nearest.line).map(({ item }) => item);
}
