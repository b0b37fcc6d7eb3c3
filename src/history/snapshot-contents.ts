import { posix, resolve } from 'node:path';
import { folderDisk } from '../load/files/disk.ts';
import { type ProjectFiles, readOrFault } from '../load/files/project-files.ts';
import { type Problems, unlessFaulty } from '../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../model/diagnostics/limits.ts';
import { wholeFile } from '../model/diagnostics/origin.ts';
import { isInside } from '../support/paths.ts';
import { isPlainPath, SHARED_FILE } from './snapshot-file.ts';
import { SNAPSHOTS } from './snapshot-names.ts';

const NAMES_FILES = /\.(ya?ml|csv|tsv|json|md)$/i;
const OTHER_DATA = /\.(po|xlsx|ods)$/i;
const TOOL_FOLDER = /(^|\/)(\.git|node_modules)(\/|$)/i;
const OWN_FOLDER = new RegExp(`^(out|${SNAPSHOTS})(/|$)`, 'i');
/** Marks a folder that `export` wrote, wherever `--out` put it. */
const LEDGER = '.kitpress-files';
const HINT = "Keep the project in a folder of its own, and take the snapshot there. It holds that folder's files.";

const isReadKind = (path: string) => [NAMES_FILES, OTHER_DATA, SHARED_FILE].some((kind) => kind.test(path));

/**
 * The paths that a snapshot keeps. They are chosen by kind and not by loading the project, so that an error hides none.
 * What is hidden, or has an ending that kitpress does not know, is kept only where a kept file names it.
 */
export function pathsToKeep(files: ProjectFiles, problems: Problems): string[] {
  const disk = folderDisk(files.root);
  const kept: string[] = [];
  /** Each is taken in if its name turns up. */
  const doubtful = new Map<() => void, string>();
  let [seen, bytes] = [0, 0];

  const keep = (path: string, size: number) => {
    bytes += size;
    checkLimit(bytes, LIMITS.snapshotBytes, 'bytes in a snapshot', HINT);
    kept.push(path);
  };
  const walk = (folder: string, above: readonly string[]) => {
    const names = problems.attempt(wholeFile(folder), () => readOrFault(folder, () => disk.list(folder))) ?? [];
    seen += names.length;
    checkLimit(seen, LIMITS.snapshotFiles, 'files in the project', HINT);
    if (names.includes(LEDGER)) return;
    for (const name of names) {
      const path = posix.join(folder, name);
      const stats = isPlainPath(path) && !/^(\._|~\$)/.test(name) ? disk.stat(path) : undefined;
      if (!stats) continue;
      const real = disk.follow(path);
      const isLeftOut = [path, real].some((one) => TOOL_FOLDER.test(one) || OWN_FOLDER.test(one));
      if (isLeftOut || !isInside(files.root, resolve(files.root, real))) continue;
      const isHidden = name.startsWith('.');
      if (stats.isDirectory() && !above.includes(real)) {
        const enter = () => walk(path, [...above, real]);
        if (isHidden) doubtful.set(enter, name);
        else enter();
      } else if (stats.isFile() && stats.size <= LIMITS.binaryFileBytes) {
        if (!isHidden && isReadKind(path)) keep(path, stats.size);
        // A hidden file of another kind may hold a secret, as .env does.
        else if (!isHidden || isReadKind(path)) doubtful.set(() => keep(path, stats.size), name);
      }
    }
  };

  walk('.', ['']);
  for (let read = 0; read < kept.length && doubtful.size > 0; ) {
    const texts = kept.slice(read).map((path) => NAMES_FILES.test(path) && unlessFaulty(() => files.text(path)));
    const text = texts.filter(Boolean).join('\n').normalize();
    read = kept.length;
    for (const [takeIn, name] of doubtful) if (text.includes(name.normalize()) && doubtful.delete(takeIn)) takeIn();
  }
  return kept.sort();
}
