import { readOrFault } from '../load/files/project-files.ts';
import { unlessFaulty } from '../model/diagnostics/diagnostic.ts';
import type { Files } from '../model/project/document.ts';
import { fileOf, type StoredFile } from '../model/stored-file.ts';
import { fromStored, isAsKept, type KeptFile, readContents, readIndex } from './snapshot-file.ts';
import { SNAPSHOTS } from './snapshot-names.ts';
import { TreeDisk } from './tree-disk.ts';

const ARCHIVE = /\.zip$/i;

/** A snapshot is known by its file's name, so renaming that renames it. */
export function snapshotsIn(files: Files): { name: string; ref: string }[] {
  return files
    .list(SNAPSHOTS)
    .filter(({ name, isFolder }) => !isFolder && ARCHIVE.test(name))
    .map(({ name }) => ({ name: name.replace(ARCHIVE, '').normalize(), ref: `${SNAPSHOTS}/${name}` }));
}

/** All of a file, without keeping it in memory as `files.bytes` would. */
export function readAll(files: Files, path: string): Buffer {
  const file = files.open(path);
  return readOrFault(path, () => file.read());
}

/** What the folder of snapshots holds under this name. Undefined where that cannot be read. */
export function readStored(files: Files, stored: string): Buffer | undefined {
  return unlessFaulty(() => fromStored(stored, readAll(files, `${SNAPSHOTS}/${stored}`)));
}

/** A project as a snapshot holds it. Nothing is unpacked to the disk. Throws a Fault where the archive is damaged. */
export class SnapshotDisk extends TreeDisk<KeptFile> {
  /** The pictures and fonts that were asked for and are not as they were kept, with where each should be. */
  readonly damaged = new Map<string, string>();
  readonly #contents: Map<string, Buffer>;

  /** `today` is the project as it is now, and `ref` the archive's path in it. */
  constructor(
    readonly today: Files,
    ref: string,
  ) {
    const archive = readAll(today, ref);
    const index = readIndex(archive);
    super(new Map(index.files.map((file) => [file.path, file])));
    this.#contents = readContents(archive, index);
  }

  protected find(path: string, file: KeptFile): StoredFile {
    const { stored, size, sha256 } = file;
    if (stored === undefined) return fileOf(this.#contents.get(path) as Buffer);
    const read = () => readStored(this.today, stored) ?? Buffer.alloc(0);
    const kept = read();
    const isSound = isAsKept(file, kept);
    if (!isSound) this.damaged.set(path, `${SNAPSHOTS}/${stored}`);
    // Most have not changed. Taking today's saves opening each font and picture twice.
    const current = unlessFaulty(() => readAll(this.today, path));
    if (current && (isSound ? current.equals(kept) : isAsKept(file, current))) return this.today.open(path);
    return isSound ? { size, stamp: sha256, read } : fileOf(Buffer.alloc(0));
  }
}
