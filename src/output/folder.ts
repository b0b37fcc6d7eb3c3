import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checksumOf } from '../model/seal.ts';
import { fileKey } from '../support/paths.ts';
import { unlessRefused } from './cache.ts';
import { LEDGER, ledgerText, listedFilesIn } from './ledger.ts';
import { inTheWay, statOf, writtenTwice } from './ownership.ts';
import { moveOver } from './whole-file.ts';

const STAGING = /^\.(.+)\.(\d+)\.[\da-f-]{36}\.tmp$/;
/** Moving files in takes moments, so an older lock is that of a run which was killed. */
const STALE_LOCK_MS = 10_000;

/** Files that belong together. They are written beside their folder, and moved in once all of them are whole. */
export abstract class StagedFolder {
  protected readonly staging: string;

  constructor(readonly path: string) {
    clearStaging(path);
    this.staging = join(dirname(path), `.${basename(path)}.${process.pid}.${randomUUID()}.tmp`);
    mkdirSync(this.staging);
  }

  protected abstract moveIn(): void;

  /** Moves in what `write` stages, unless it gives nothing. */
  async fill<T>(write: (folder: this) => Promise<T>): Promise<T> {
    try {
      const result = await write(this);
      if (result !== undefined) await this.#commit();
      return result;
    } finally {
      rmSync(this.staging, { recursive: true, force: true });
    }
  }

  /** Two runs at once take turns, so the folder ends as the whole of one. */
  async #commit(): Promise<void> {
    const lock = join(dirname(this.path), `.${basename(this.path)}.lock`);
    while (!takeLock(lock)) await sleep(20);
    try {
      this.moveIn();
    } finally {
      rmdirSync(lock);
    }
  }
}

/** A stretch of a file in an export's folder. */
export interface ByteRange {
  name: string;
  start: number;
  length: number;
}

/** The folder of an export, which each run fills anew. */
export class OutputFolder extends StagedFolder {
  /** By name. */
  readonly #checksums = new Map<string, string>();
  /** By `fileKey`. */
  readonly #names = new Map<string, string>();
  readonly #ranges = new WeakMap<Uint8Array, ByteRange>();
  readonly #appended = new Map<string, number>();
  /** The name of each whole file that has been read from the last run. */
  readonly #readAs = new WeakMap<Uint8Array, string>();
  readonly #linked = new Set<string>();

  get names(): string[] {
    return [...this.#checksums.keys()];
  }

  /** `name` is a file, or `folder/file`. */
  write(name: string, content: string | Uint8Array): void {
    const checksum = checksumOf([content]);
    if ((this.#checksums.get(name) ?? checksum) !== checksum) throw writtenTwice(name);
    const isStaged = this.#checksums.has(name);
    const staged = this.#stage(name, checksum);
    if (!isStaged && typeof content !== 'string' && this.#readAs.get(content) === name) this.#link(name, staged);
    if (!this.#linked.has(name)) writeFileSync(staged, content);
    if (typeof content !== 'string') this.#ranges.set(content, { name, start: 0, length: content.length });
  }

  append(name: string, content: Uint8Array): void {
    appendFileSync(this.#stage(name, checksumOf([content], this.#checksums.get(name))), content);
    const start = this.#appended.get(name) ?? 0;
    this.#appended.set(name, start + content.length);
    this.#ranges.set(content, { name, start, length: content.length });
  }

  /** Where these very bytes were written. */
  rangeOf(content: Uint8Array): ByteRange | undefined {
    return this.#ranges.get(content);
  }

  ledger(): string {
    return ledgerText(this.#checksums);
  }

  lastLedger(): string | undefined {
    return this.readLast({ name: LEDGER, start: 0, length: Infinity })?.toString();
  }

  /** From what the last run left. Undefined if that cannot be read. */
  readLast({ name, start, length }: ByteRange): Buffer | undefined {
    const path = join(this.path, name);
    return unlessRefused(() => {
      const stats = statOf(path);
      if (!stats?.isFile()) return undefined;
      const bytes = Buffer.allocUnsafe(Math.min(length, stats.size));
      const descriptor = openSync(path, 'r');
      try {
        const read = bytes.subarray(0, readSync(descriptor, bytes, { position: start }));
        if (read.length === stats.size) this.#readAs.set(read, name);
        return read;
      } finally {
        closeSync(descriptor);
      }
    });
  }

  /** A file that stays as it is need not be copied, where the disk has links. */
  #link(name: string, staged: string): void {
    unlessRefused(() => {
      linkSync(join(this.path, name), staged);
      this.#linked.add(name);
    });
  }

  #stage(name: string, checksum: string): string {
    if ((this.#names.get(fileKey(name)) ?? name) !== name) throw writtenTwice(name);
    const path = join(this.staging, name);
    mkdirSync(dirname(path), { recursive: true });
    this.#names.set(fileKey(name), name);
    this.#checksums.set(name, checksum);
    return path;
  }

  protected moveIn(): void {
    const { path, names } = this;
    const folders = new Set(names.map((name) => join(path, dirname(name))));
    const blocked = [path, ...folders].find((folder) => statOf(folder)?.isDirectory() === false);
    if (blocked) throw inTheWay(basename(blocked));
    const found = listedFilesIn(path);
    // One that this run would only delete is refused too, since it would pass for a part of the new set.
    const edited = found.find(
      ({ name, checksum, isUntouched }) => !isUntouched && checksum !== this.#checksums.get(name),
    );
    const last = new Map(found.map(({ name, checksum }) => [name, checksum]));
    const taken = edited?.name ?? names.find((name) => !last.has(name) && statOf(join(path, name)));
    if (taken) throw inTheWay(taken);

    // Until the end the ledger lists the old files and the new, so that none looks like the user's if the run is
    // killed.
    const ledgers = [[...last, ...this.#checksums], this.#checksums].map((listed, index) => {
      const staged = join(this.staging, `${LEDGER}-${index}`);
      writeFileSync(staged, ledgerText(listed));
      return () => moveOver(staged, join(path, LEDGER));
    });
    for (const folder of folders) mkdirSync(folder, { recursive: true });
    ledgers[0]?.();
    const outdated = [...last.keys()].filter((name) => !this.#checksums.has(name)).map((name) => join(path, name));
    for (const file of outdated) rmSync(file);
    const isInPlace = (name: string) => this.#linked.has(name) && last.get(name) === this.#checksums.get(name);
    for (const name of names) if (!isInPlace(name)) moveOver(join(this.staging, name), join(path, name));
    for (const folder of new Set(outdated.map(dirname))) if (readdirSync(folder).length === 0) rmdirSync(folder);
    ledgers[1]?.();
  }
}

function takeLock(lock: string): boolean {
  const age = Date.now() - (statOf(lock)?.mtimeMs ?? Date.now());
  if (Math.abs(age) > STALE_LOCK_MS) rmdirSync(lock);
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** Removes the staging folders that killed runs have left. */
function clearStaging(path: string): void {
  for (const entry of readdirSync(dirname(path), { withFileTypes: true })) {
    const [, owner, pid] = STAGING.exec(entry.name) ?? [];
    if (owner === basename(path) && entry.isDirectory() && !isRunning(Number(pid)))
      rmSync(join(dirname(path), entry.name), { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
