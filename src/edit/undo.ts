import { isUtf8 } from 'node:buffer';
import { YAML_FILE } from '../load/files/file-names.ts';
import { ProjectFiles } from '../load/files/project-files.ts';
import { parse } from '../load/yaml/parse.ts';
import { wholeFile } from '../model/diagnostics/origin.ts';
import type { FileUndo, Undo } from './action.ts';
import type { FileChange } from './drafts.ts';
import { changesBetween, rebased } from './merge.ts';
import { Refusal } from './refusal.ts';
import { inverseOf, spliced } from './splice.ts';

export function undoOf(changes: readonly FileChange[]): Undo {
  return { files: changes.map(({ after, ...rest }) => ({ ...rest, now: after })) };
}

/** What takes a step back, from the files as they are now. */
export function planUndo(root: string, { files: undone }: Undo): FileChange[] {
  const files = new ProjectFiles(root);
  return undone.map((undo) => {
    const { file } = undo;
    const change = changeFor(undo, files.exists(file) ? files.open(file).read() : undefined);
    if (change) return change;
    const message = `this cannot be undone, since that part of ${file} has been changed again`;
    throw new Refusal('edit-conflict', wholeFile(file), message, 'Change it back by hand.');
  });
}

function changeFor({ file, now, before, back }: FileUndo, found?: Buffer): FileChange | undefined {
  const isAsLeft = now && found ? found.equals(now) : now === found;
  if (!now || !before || !found) return isAsLeft ? { file, before: found, after: before } : undefined;
  const [left, wanted, text] = [now.toString(), before.toString(), found.toString()];
  const known = back && spliced(left, back) === wanted ? back : undefined;
  if (isAsLeft) return { file, before: found, after: before, back: known && inverseOf(left, known) };
  const splices = isUtf8(found) && rebased(left, known ?? changesBetween(left, wanted), text);
  if (!splices) return undefined;
  const after = spliced(text, splices);
  if (YAML_FILE.test(file) && parse(after).error && !parse(text).error) return undefined;
  return { file, before: found, after: Buffer.from(after), back: inverseOf(text, splices) };
}
