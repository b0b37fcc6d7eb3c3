import { realpathSync, statSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { Fault, UsageError } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { hintFrom, nearestIn, quote } from '../../model/diagnostics/message.ts';
import { type Files, MisspeltPath } from '../../model/project/document.ts';
import { isAddress } from '../../model/project/field-names.ts';
import type { StoredFile } from '../../model/stored-file.ts';
import { memoized } from '../../support/memoized.ts';
import { FULL_PATH, isInside } from '../../support/paths.ts';
import { type Disk, folderDisk } from './disk.ts';
import { InstalledFonts } from './font-packages.ts';
import { isSameName, Spellings } from './spellings.ts';

/** How many names at the end of a full path are looked for in the project. */
const DEEPEST = 20;

type Listing = ReturnType<Files['list']>;

/**
 * A cache. A file and its bytes each keep the other from being collected, so a font that is in use is not read again.
 */
const contents = new WeakMap<StoredFile, Buffer>();
const sources = new WeakMap<Buffer, StoredFile>();

/** Finds what a name that is missing from a folder may be a slip for. It may have been typed with no ending. */
const slipsIn = memoized((listing: Listing) => {
  const names = listing.map(({ name }) => name);
  const byStem = new Map(names.toReversed().map((name) => [posix.parse(name).name, name]));
  const [nearestName, nearestStem] = [nearestIn(names), nearestIn([...byStem.keys()].reverse())];
  return (typed: string) => (!posix.extname(typed) && byStem.get(nearestStem(typed) ?? '')) || nearestName(typed);
});

/**
 * The only way that a project is read, so nothing outside its folder ever is but installed fonts, and a name means the
 * same on every system. It lists a folder once, so each run needs its own.
 */
export class ProjectFiles implements Files {
  readonly root: string;
  readonly consulted = new Set<string>();
  readonly fontPackages: InstalledFonts;

  readonly #disk: Disk;
  readonly #spellings: Spellings;
  readonly #listings = new Map<string, Listing>();

  constructor(root: string, disk?: Disk) {
    if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) throw new UsageError(`There is no folder ${root}.`);
    this.root = realpathSync(root);
    this.#disk = disk ?? folderDisk(this.root);
    this.#spellings = new Spellings(this.root, this.#disk);
    this.fontPackages = new InstalledFonts(this.root, this.consulted, (folder) => new ProjectFiles(folder));
  }

  resolve(from: string, typed: string): string {
    const forward = typed.trim().replaceAll('\\', '/');
    const path = posix.join(posix.dirname(from), forward);
    if (FULL_PATH.test(forward)) throw this.#fullPath(from, typed, forward);
    if (isAddress(forward))
      throw new Fault(
        'outside-project',
        `${quote(typed)} is an address, not a file`,
        'Download it into the project, and give its path.',
      );
    if (/^[a-z]+:/i.test(forward) || path.split('/')[0] === '..') throw outside(typed);
    const spelt = this.#spellings.of(path);
    if (isSameName(spelt, path)) return spelt;
    this.consulted.add(path).add(spelt);
    throw new MisspeltPath(
      `there is no file ${path}`,
      posix.dirname(spelt) === posix.dirname(path) ? posix.basename(spelt) : spelt,
    );
  }

  /** The project may have been elsewhere when it was typed, so it is matched by its end. */
  #fullPath(from: string, typed: string, forward: string): Fault {
    const names = posix.normalize(forward).split('/').slice(-DEEPEST);
    const ends = names.map((_, start) => this.#spellings.of(names.slice(start).join('/')));
    // A template is named without its ending.
    const isThere = (end: string) => ['', '.yaml', '.yml'].some((ending) => this.exists(end + ending));
    const meant = ends.find((end) => /^[^/]/.test(end) && !end.startsWith('..') && isThere(end));
    if (meant === undefined) return outside(typed);
    return new Fault(
      'outside-project',
      `${quote(typed)} is a full path, which works on only one computer`,
      `Write ${posix.relative(`/${posix.dirname(from)}`, `/${meant}`) || '.'}`,
    );
  }

  exists(path: string): boolean {
    this.consulted.add(path);
    return this.#disk.exists(path) && isSameName(this.#spellings.of(path), path);
  }

  /** What a folder holds, in name order, without hidden files or the lock files of spreadsheet programs. */
  list(folder: string): Listing {
    const listing = this.#listings.get(folder) ?? this.#list(folder);
    this.#listings.set(folder, listing);
    return listing;
  }

  #list(folder: string): Listing {
    if (!this.exists(folder)) return [];
    const real = this.#realPath(folder);
    const isFolder = (path: string) => this.#disk.stat(path)?.isDirectory() ?? false;
    if (!isFolder(real)) return [];
    return readOrFault(folder, () =>
      this.#disk
        .list(real)
        .filter((name) => !/^(\.|~\$)/.test(name))
        .map((name) => ({ name, isFolder: isFolder(`${real}/${name}`) }))
        .sort((a, b) => (a.name < b.name ? -1 : 1)),
    );
  }

  open(path: string): StoredFile {
    const real = this.#check(path, LIMITS.binaryFileBytes);
    return readOrFault(path, () => this.#disk.open(real));
  }

  bytes(path: string): Buffer {
    const file = this.open(path);
    const bytes = contents.get(file) ?? readOrFault(path, () => file.read());
    contents.set(file, bytes);
    sources.set(bytes, file);
    return bytes;
  }

  text(path: string): string {
    const real = this.#check(path, LIMITS.textFileBytes);
    return decodeText(
      readOrFault(path, () => this.#disk.open(real).read()),
      path,
    );
  }

  #check(path: string, limit: number): string {
    if (!this.exists(path)) throw new Fault('missing-file', `there is no file ${path}`, this.#hintFor(path));
    const real = this.#realPath(path);
    const stats = this.#disk.stat(real);
    if (!stats?.isFile())
      throw new Fault('missing-file', `${path} is not a file`, 'Name an ordinary file, not a folder or a pipe.');
    checkLimit(stats.size, limit, `bytes in ${path}`, 'Split the file, or make it smaller.');
    return real;
  }

  #hintFor(missing: string): string {
    const { dir, base } = posix.parse(missing);
    const relative = 'A path is relative to the file that it is typed in, or to the `folder` of its field.';
    if (!this.exists(dir)) return `There is no folder ${dir}. ${relative}`;
    return hintFrom(slipsIn(this.list(dir))(base), [], relative);
  }

  #realPath(path: string): string {
    const real = readOrFault(path, () => this.#disk.follow(path));
    if (!isInside(this.root, resolve(this.root, real))) throw outside(path);
    this.consulted.add(real);
    return real;
  }
}

function decodeText(bytes: Uint8Array, path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new Fault(
      'not-utf8',
      `${path} is not saved as UTF-8`,
      'Save it again with the encoding UTF-8. In Excel, choose "CSV UTF-8".',
    );
  }
}

export function readOrFault<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Fault(
      'missing-file',
      `${path} cannot be read (${(error as NodeJS.ErrnoException).code})`,
      'Check its permissions, and any link on the way to it.',
    );
  }
}

function outside(path: string): Fault {
  return new Fault(
    'outside-project',
    `${quote(path)} leads out of the project`,
    'Copy the file into the project, and give its path from the file that names it.',
  );
}
