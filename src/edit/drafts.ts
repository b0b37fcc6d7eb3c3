import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { type Disk, folderDisk } from '../load/files/disk.ts';
import { ProjectFiles } from '../load/files/project-files.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import type { FileUndo } from './action.ts';
import { inverseOf, Revision, type Splice, spliced } from './splice.ts';

/** A file before and after, with the way back. */
export interface FileChange extends Omit<FileUndo, 'now'> {
  after?: Buffer;
}

/** A draft is read once, so it needs no stamp that lasts. */
const unstamped = (bytes: Buffer) => ({ size: bytes.length, stamp: randomUUID(), read: () => bytes });

/** Reads a file once, for its bytes and for its text as the loader sees it. */
function readOnce(root: string, disk: Disk, file: string): { bytes: Buffer; text: string } {
  let bytes: Buffer = Buffer.alloc(0);
  const open = (path: string) => ({ ...disk.open(path), read: () => (bytes = disk.open(path).read()) });
  const text = new ProjectFiles(root, { ...disk, open }).text(file);
  return { bytes, text };
}

/** The project as the actions so far would leave it. Texts have LF for line ends and no BOM, as the loader has them. */
export class Drafts {
  readonly root: string;
  /** For the loader. */
  files: ProjectFiles;
  readonly #disk: Disk;
  /** Those that have been read, by where their links lead. */
  readonly #texts = new Map<string, { file: string; bytes: Buffer; revision: Revision }>();
  readonly #created = new Map<string, Buffer>();
  readonly #removed = new Map<string, Buffer>();

  /** It starts from the files as `earlier` would leave them. */
  constructor(root: string, earlier: readonly FileChange[] = []) {
    this.root = new ProjectFiles(root).root;
    const disk = folderDisk(this.root);
    const open = (path: string) => {
      const content = earlier.find(({ file }) => disk.follow(file) === path)?.after;
      return content ? unstamped(content) : disk.open(path);
    };
    this.#disk = { ...disk, open };
    this.files = new ProjectFiles(this.root, this.#overlay());
  }

  text(file: string): string {
    return this.#revisionOf(file).text;
  }

  splice(file: string, splices: readonly Splice[]): void {
    this.#revisionOf(file).apply(splices);
  }

  create(file: string, content: string | Buffer): void {
    if (this.files.exists(file))
      throw new Fault('file-exists', `there is a file ${file} already`, 'Choose another name.');
    this.#created.set(file, Buffer.from(content));
    // It keeps its listings.
    this.files = new ProjectFiles(this.root, this.#overlay());
  }

  remove(file: string): void {
    if (!this.#created.delete(file)) this.#removed.set(file, this.#disk.open(file).read());
    this.#texts.delete(file);
    this.files = new ProjectFiles(this.root, this.#overlay());
  }

  get changes(): FileChange[] {
    const changes = new Map<string, FileChange>(Array.from(this.#created, ([file, after]) => [file, { file, after }]));
    for (const { file, bytes, revision } of this.#texts.values()) {
      if (revision.text === revision.original) continue;
      const typed = bytes.toString();
      const splices = asStored(typed, revision.splices);
      const past = changes.has(file) ? {} : { before: bytes, back: inverseOf(typed, splices) };
      changes.set(file, { file, after: Buffer.from(spliced(typed, splices)), ...past });
    }
    for (const [file, before] of this.#removed) changes.set(file, { file, ...changes.get(file), before });
    return [...changes.values()];
  }

  #revisionOf(file: string): Revision {
    const known = this.#texts.get(file);
    if (known) return known.revision;
    const { bytes, text } = readOnce(this.root, this.#overlay(), file);
    const real = this.follow(file);
    const read = this.#texts.get(real) ?? { file, bytes, revision: new Revision(text) };
    this.#texts.set(real, read);
    return read.revision;
  }

  /** Where its links lead. */
  follow(path: string): string {
    return this.#disk.exists(path) ? this.#disk.follow(path) : path;
  }

  #overlay(): Disk {
    const stored = this.#disk;
    const isKept = (path: string) => !this.#removed.has(path);
    const disk: Disk = {
      ...stored,
      exists: (path) => isKept(path) && stored.exists(path),
      stat: (path) => (isKept(path) ? stored.stat(path) : undefined),
      list: (path) => stored.list(path).filter((name) => isKept(posix.join(path, name))),
    };
    const isHeld = (path: string) => this.#texts.has(path) || this.#created.has(path);
    const contentOf = (path: string) =>
      this.#texts.has(path) ? Buffer.from(this.text(path)) : (this.#created.get(path) as Buffer);
    const heldIn = (folder: string) =>
      [...this.#created.keys()]
        .map((path) => posix.relative(folder, path).split('/')[0] as string)
        .filter((name) => name !== '..' && name !== '');
    const stats = (isFile: boolean, size: number) => ({ isFile: () => isFile, isDirectory: () => !isFile, size });
    return {
      exists: (path) => disk.exists(path) || isHeld(path) || heldIn(path).length > 0,
      follow: (path) => this.follow(path),
      stat: (path) =>
        disk.stat(path) ??
        (isHeld(path) ? stats(true, contentOf(path).length) : heldIn(path).length > 0 ? stats(false, 0) : undefined),
      list: (path) => [...new Set([...(disk.exists(path) ? disk.list(path) : []), ...heldIn(path)])],
      open: (path) => (isHeld(path) ? unstamped(contentOf(path)) : disk.open(path)),
    };
  }
}

/** Splices of a text as the loader sees it, moved on to the text as it is stored, and given its line ends. */
function asStored(typed: string, splices: readonly Splice[]): Splice[] {
  const ending = /\r\n?|\n/.exec(typed)?.[0] ?? '\n';
  let extra = Number(typed.startsWith('\ufeff'));
  let pair = typed.indexOf('\r\n');
  const stored = (offset: number) => {
    for (; pair >= 0 && pair < offset + extra; extra++) pair = typed.indexOf('\r\n', pair + 2);
    return offset + extra;
  };
  return splices.map(({ start, end, text }) => ({
    start: stored(start),
    end: stored(end),
    text: text.replaceAll('\n', ending),
  }));
}
