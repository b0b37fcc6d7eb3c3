import { posix } from 'node:path';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import type { Files } from '../../model/project/document.ts';

/** Art that is there, under a name that differs only in its case or ending. `image-fallback` does not excuse it. */
export class MisspeltArt extends Fault {
  constructor(message: string, meant: string) {
    super('missing-file', message, `Did you mean ${quote(meant)}?`);
  }
}

const stemOf = (name: string) => name.toLowerCase().replace(/\.(svg|png|jpe?g|webp)$/, '');

function spellingOf(path: string, files: Files, isFolder: boolean): string | undefined {
  if (path === '.' || files.exists(path)) return path;
  const folder = spellingOf(posix.dirname(path), files, true);
  if (folder === undefined) return undefined;
  const stem = stemOf(posix.basename(path));
  const twin = files.list(folder).find((one) => one.isFolder === isFolder && stemOf(one.name) === stem);
  return twin && posix.join(folder, twin.name);
}

export function refuseMisspelt(path: string, files: Files): void {
  const meant = spellingOf(path, files, false) ?? path;
  if (meant === path) return;
  const isBeside = posix.dirname(meant) === posix.dirname(path);
  throw new MisspeltArt(`there is no file ${path}`, isBeside ? posix.basename(meant) : meant);
}
