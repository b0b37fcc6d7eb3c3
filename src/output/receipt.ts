import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { isOwnFile, statOf } from './ownership.ts';

/** A spreadsheet cannot say that kitpress wrote it, so a hidden file beside it does. */
export const receiptPath = (path: string) => join(dirname(path), `.${basename(path)}.pulled`);

/** Git and editors change a CSV file's line endings, which is no edit. */
export function receiptFor(path: string, content: Buffer): string {
  const kept = /\.csv$/i.test(path) ? content.toString('latin1').replaceAll('\r\n', '\n').replace(/\n$/, '') : content;
  return `kitpress pull ${createHash('sha256').update(kept).digest('hex')}`;
}

/** Why the file at `path` may hold work that `content` would wipe out. Undefined where it holds none. */
export function editsAtRisk(path: string, content: Buffer): 'edited' | 'unknown' | undefined {
  if (!statOf(path)) return undefined;
  const held = receiptFor(path, readFileSync(path));
  if (held === receiptFor(path, content)) return undefined;
  if (!isOwnFile(receiptPath(path))) return 'unknown';
  return held === readFileSync(receiptPath(path), 'utf8').trim() ? undefined : 'edited';
}

/**
 * `name` comes from the project, which may be a stranger's, so it may not lead through a link, or into a folder such as
 * .git.
 */
export function checkPlainPath(root: string, name: string): void {
  let path = root;
  for (const step of name.split('/')) {
    path = join(path, step);
    const isHidden = /^\.|:|~\d/.test(step);
    const stats = statOf(path);
    const isLast = path === join(root, name);
    if (!isHidden && (!stats || (isLast ? stats.isFile() : stats.isDirectory()))) continue;
    throw new Fault(
      'cannot-write',
      `${name} cannot be written, since ${step} is ${isHidden ? 'a hidden or special name' : `not a plain ${isLast ? 'file' : 'folder'}`}`,
      'Name a file of the project that is reached by no link, such as one beside this file.',
    );
  }
}
