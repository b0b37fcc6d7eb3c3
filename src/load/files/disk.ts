import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileOf, type StoredFile } from '../../model/stored-file.ts';
import { routeTo } from '../../support/paths.ts';

/** Where a project's files are kept: in its folder, or in a commit. Paths are relative to the project, with forward slashes. */
export interface Disk {
  exists(path: string): boolean;
  /** Where its links lead, which may be out of the project. */
  follow(path: string): string;
  stat(path: string): Pick<Stats, 'isFile' | 'isDirectory' | 'size'> | undefined;
  list(path: string): string[];
  open(path: string): StoredFile;
}

/** Kept between the runs of one process, for as long as they are unchanged and in use. */
const opened = new Map<string, WeakRef<StoredFile>>();

/** How far apart two saves must be to have different times. Some file systems keep only every other second. */
const tickOf = (time: number) => (time % 1000 === 0 ? 2000 : 20);

function readStart(path: string, length: number): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const start = Buffer.allocUnsafe(length);
    return start.subarray(0, readSync(descriptor, start));
  } finally {
    closeSync(descriptor);
  }
}

function openFile(path: string): StoredFile {
  const { ino, size, ctimeMs, mtimeMs } = statSync(path);
  // A program can set back the time of a change to a file's content, but not that of a change to the file.
  const stamp = `${path} ${ino} ${size} ${ctimeMs} ${mtimeMs}`;
  const known = opened.get(path)?.deref();
  const isFresh = Math.abs(Date.now() - ctimeMs) < tickOf(ctimeMs);
  if (known?.stamp === stamp) return known;
  accessSync(path, constants.R_OK);
  const read = (length = size) => (length < size ? readStart(path, length) : readFileSync(path));
  const file = { size, stamp, isFresh, path, read };
  opened.set(path, new WeakRef(file));
  return file;
}

/** A link that leads nowhere counts as there, so that it is reported and not passed over. */
function isLink(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  } catch {
    return false;
  }
}

export function folderDisk(root: string): Disk {
  // Only the system's own answer sees through a mapped drive, a short name or other capitals, so both ends take it.
  const home = realpathSync.native(root);
  return {
    exists: (path) => existsSync(join(root, path)) || isLink(join(root, path)),
    follow: (path) => routeTo(home, realpathSync.native(join(root, path))),
    stat: (path) => (existsSync(join(root, path)) ? statSync(join(root, path)) : undefined),
    list: (path) => readdirSync(join(root, path)),
    open: (path) => openFile(join(root, path)),
  };
}

/** A disk with one more file, which is only in memory. With no `disk`, that is all there is. */
export function diskWith(disk: Disk | undefined, file: string, bytes: Buffer): Disk {
  const stats = { isFile: () => true, isDirectory: () => false, size: bytes.length };
  return {
    list: (path) => disk?.list(path) ?? [],
    exists: (path) => path === file || (disk?.exists(path) ?? false),
    follow: (path) => (path === file || !disk ? path : disk.follow(path)),
    stat: (path) => (path === file ? stats : disk?.stat(path)),
    open: (path) => (path === file || !disk ? fileOf(bytes) : disk.open(path)),
  };
}
