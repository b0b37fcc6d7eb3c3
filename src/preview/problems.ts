import { resolve } from 'node:path';
import { type Diagnostic, recordKey } from '../model/diagnostics/diagnostic.ts';
import { type Origin, positionOf } from '../model/diagnostics/origin.ts';
import type { Face } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import { boxesOn } from '../pipeline/inspect/boxes.ts';
import type { Kit } from '../pipeline/kit.ts';
import { RULEBOOK_GROUP } from '../pipeline/live/last-good.ts';
import { groupBy } from '../support/group-by.ts';
import { memoized } from '../support/memoized.ts';
import type { FilePlace, PageProblem } from './protocol.ts';

export const keyOf = ({ component, id }: Item) => `${component.id}/${id}`;

export const pageKey = (index: number) => `${RULEBOOK_GROUP}/${index + 1}`;

export function placeOf(origin: Origin, root: string): FilePlace {
  return { file: origin.source.file, path: resolve(root, origin.source.file), ...positionOf(origin) };
}

/** Each problem, with the things that it should show on. */
export function describeProblems(diagnostics: readonly Diagnostic[], root: string, kit?: Kit): PageProblem[] {
  const thingsOf = kit && diagnostics.length > 0 ? finder(kit) : () => [];
  return diagnostics.map((diagnostic) => {
    const { severity, code, message, hint, source, file, line, column, records = [], field } = diagnostic;
    const things = [...thingsOf(diagnostic).map(keyOf), ...(kit ? pagesOf(diagnostic, kit) : [])];
    const path = resolve(root, file);
    return { severity, code, message, hint, source, file, path, line, column, things, records, field };
  });
}

/** Where in the rulebook each passage of a page was typed. */
export function passagesOn(page: Face, kit: Kit): Origin[] {
  const places = boxesOn(page, kit).flatMap(({ origins }) => origins.map(({ at }) => at.translates ?? at));
  return places.filter(({ source }) => source.file === kit.game.rulebook?.origin.source.file);
}

export const passagesOf = memoized((kit: Kit) =>
  kit.rulebook.flatMap((page, index) =>
    passagesOn(page, kit).map((at) => ({ key: pageKey(index), line: positionOf(at).line })),
  ),
);

const sourcesByEntry = memoized(({ game }: Kit) => game.translation?.sayings?.sourcesByEntry());

/** The pages that print a problem's line, or the text that the line translates. */
function pagesOf({ file, line }: Diagnostic, kit: Kit): string[] {
  const rulebook = kit.game.rulebook?.origin.source.file;
  if (file === rulebook) return pagesAt(line, kit);
  const sources = rulebook && file.endsWith('.po') ? sourcesByEntry(kit)?.get(`${file}:${line}`) : undefined;
  const typed = (sources ?? []).filter(({ source }) => source.file === rulebook);
  return [...new Set(typed.flatMap((at) => pagesAt(positionOf(at).line, kit)))];
}

/** Those that print the last passage to start at or before a line. */
export function pagesAt(line: number, kit: Kit): string[] {
  const earlier = passagesOf(kit).filter((passage) => passage.line <= line);
  const start = earlier.reduce((last, passage) => Math.max(last, passage.line), 0);
  return [...new Set(earlier.filter((passage) => passage.line === start).map(({ key }) => key))];
}

function finder({ items }: Kit): (diagnostic: Diagnostic) => Item[] {
  const byRecord = groupBy(items, ({ component, entry }) => entry && recordKey(component, entry));
  const boards = items.filter(({ component }) => component.kind === 'board');
  return ({ component, records = [], file }) => {
    const isAbout = ({ component: { id, origin } }: Item) =>
      id === component || origin.source.file === file || records.some((key) => key.startsWith(`${id}/`));
    return [...new Set([...boards.filter(isAbout), ...records.flatMap((key) => byRecord.get(key) ?? [])])];
  };
}
