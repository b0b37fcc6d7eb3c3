import { accessSync, constants, existsSync, mkdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { fileKey, isInside, routeTo } from '../support/paths.ts';
import type { OutputFolder } from './folder.ts';
import { inTheWay, isOwnFile, statOf, writtenTwice } from './ownership.ts';
import type { SnapshotFolder } from './snapshot-folder.ts';
import { type Content, reportUnwritten, writeWhole } from './whole-file.ts';

type DownloadOutcome = 'created' | 'updated' | 'unchanged' | 'edited' | 'unknown';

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
      writeWhole(real, change(readFileSync(real, 'utf8')), statSync(real));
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
      if (!isSame) writeWhole(path, content, old);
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
      reportUnwritten(error, routeTo(this.root, path), this.problems, this.#isMovable);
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
