import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { wholeFile } from '../model/diagnostics/origin.ts';
import { fileKey, isInside, routeTo } from '../support/paths.ts';
import type { OutputFolder } from './folder.ts';
import { inTheWay, isOwnFile, statOf, writtenTwice } from './ownership.ts';
import type { SnapshotFolder } from './snapshot-folder.ts';

type DownloadOutcome = 'created' | 'updated' | 'unchanged' | 'edited' | 'unknown';

/** A list is a file in parts. */
type Content = string | Uint8Array | Uint8Array[];

const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];

/**
 * The only way that kitpress writes: under one folder, whole or not at all, and never over a file of somebody else's.
 * Each method takes a path from that folder. A failure is reported, and gives undefined.
 */
export class Output {
  readonly #folder: string;
  /**
   * Where writes must stay. A folder that the caller names may be anywhere, but a link in the project must not lead out
   * of it.
   */
  readonly #bounds: string;
  /** What is written into the project itself has no `--out`. */
  readonly #isMovable: boolean;
  readonly #written = new Set<string>();

  /** `named` is the folder that the caller asked for, in place of `out`. */
  constructor(
    readonly root: string,
    named: string | undefined,
    readonly problems: Problems,
  ) {
    this.#folder = resolve(root, named ?? 'out');
    this.#bounds = named === undefined ? root : this.#folder;
    this.#isMovable = named !== '.';
  }

  /** Writes a file, in place of what an earlier run wrote. Gives its full path. */
  write(name: string, content: Content): Promise<string | undefined> {
    return this.#attempt(name, (path) => {
      this.#refuseTaken(path);
      writeWhole(path, content);
      this.#written.add(fileKey(path));
      return path;
    });
  }

  /** Whether `write` would take this name, for files that are no use without one another. */
  async isFree(name: string): Promise<boolean> {
    return (await this.#attempt(name, (path) => this.#refuseTaken(path))) ?? false;
  }

  /** Writes a file only if nothing has its name yet. Gives false if something has. */
  create(name: string, content: string): Promise<boolean | undefined> {
    return this.#attempt(name, (path) => {
      if (statOf(path)) return false;
      writeWhole(path, content);
      return true;
    });
  }

  /** Changes a file of the user's, as they asked. It keeps its permissions, and a link to it stays a link. */
  edit(name: string, change: (text: string) => string): Promise<true | undefined> {
    return this.#attempt(name, (path) => {
      this.#refuseLinksOut(path);
      const real = realpathSync(path);
      accessSync(real, constants.W_OK);
      writeWhole(real, change(readFileSync(real, 'utf8')), statSync(real).mode);
      return true as const;
    });
  }

  /** Saves a download, unless the file there may hold edits that no download had. Gives what it did, or why not. */
  saveDownload(name: string, content: Buffer): Promise<DownloadOutcome | undefined> {
    return this.#attempt(name, async (path) => {
      const { editsAtRisk, receiptFor, receiptPath } = await import('./receipt.ts');
      const receipt = receiptPath(path);
      if (statOf(receipt) && !isOwnFile(receipt))
        throw new Fault('cannot-write', `${routeTo(this.root, receipt)} is in the way`, 'Remove it, and pull again.');
      const risk = editsAtRisk(path, content);
      if (risk) return risk;
      const old = statOf(path);
      const isSame = old && receiptFor(path, readFileSync(path)) === receiptFor(path, content);
      if (!isSame) writeWhole(path, content, old?.mode);
      writeWhole(receipt, `${receiptFor(path, content)}\n`);
      return isSame ? 'unchanged' : old ? 'updated' : 'created';
    });
  }

  /** Takes away a file that an earlier run wrote, and that would now mislead. */
  async remove(name: string): Promise<void> {
    const path = join(this.#folder, name);
    if (existsSync(path) && !this.#written.has(fileKey(path)))
      await this.#attempt(name, () => isOwnFile(path) && rmSync(path));
  }

  /** Replaces the files that an earlier run wrote in a folder with those that `fill` writes, unless it gives nothing. */
  writeFolder<T>(name: string, fill: (folder: OutputFolder) => Promise<T>): Promise<T | undefined> {
    return this.#attempt(name, async (path) => new (await import('./folder.ts')).OutputFolder(path).fill(fill));
  }

  /** Adds a snapshot to the folder `name`, unless `fill` gives nothing. */
  addSnapshot<T>(name: string, fill: (folder: SnapshotFolder) => Promise<T>): Promise<T | undefined> {
    return this.#attempt(`${name}/files`, async (path) =>
      new (await import('./snapshot-folder.ts')).SnapshotFolder(path).fill(fill),
    );
  }

  async #attempt<T>(name: string, write: (path: string) => T | Promise<T>): Promise<T | undefined> {
    const path = join(this.#folder, name);
    try {
      this.#refuseLinksOut(dirname(path));
      mkdirSync(dirname(path), { recursive: true });
      return await write(path);
    } catch (error) {
      const shown = routeTo(this.root, path);
      const { code, message, hint } =
        error instanceof Fault ? error : explain(error as NodeJS.ErrnoException, shown, this.#isMovable);
      this.problems.add(code, wholeFile(shown), message, hint);
      return undefined;
    }
  }

  #refuseTaken(path: string): true {
    if (this.#written.has(fileKey(path))) throw writtenTwice(routeTo(this.root, path));
    if (statOf(path) && !isOwnFile(path)) throw inTheWay(routeTo(this.root, path));
    return true;
  }

  #refuseLinksOut(path: string): void {
    for (let step = path; step !== this.#bounds && isInside(this.#bounds, step); step = dirname(step)) {
      if (!statOf(step)?.isSymbolicLink() || isInside(realpathSync(this.#bounds), realpathSync(step))) continue;
      throw new Fault(
        'outside-project',
        `${routeTo(this.root, step)} is a link that leads out of the project`,
        this.#isMovable
          ? 'Remove the link, or name the folder that you mean with --out.'
          : 'Put what it leads to in its place.',
      );
    }
  }
}

/** `mode` is given for a file that cannot be made again, which is then on the disk before the old one goes. */
function writeWhole(path: string, content: Content, mode?: number): void {
  const temporary = join(dirname(path), `.${basename(path).slice(0, 40)}.${randomUUID()}.tmp`);
  try {
    const descriptor = openSync(temporary, 'wx');
    try {
      for (const part of [content].flat()) writeFileSync(descriptor, part);
      if (mode !== undefined) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    if (mode !== undefined) chmodSync(temporary, mode);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

function explain(error: NodeJS.ErrnoException, name: string, isMovable: boolean): Fault {
  const { code = '', syscall } = error;
  if (syscall === undefined) throw error;
  const hint = NO_ROOM.includes(code)
    ? 'The disk is full, or you may use no more of it. Make room, and run the command again.'
    : `Close any program that has it open, ${isMovable ? 'check that you may write there, or choose another folder with --out' : 'and check that you may write there'}.`;
  return new Fault('cannot-write', `${name} cannot be written (${code})`, hint);
}
