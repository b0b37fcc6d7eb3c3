import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inTheWay, statOf } from './ownership.ts';

/** Lists the files that kitpress wrote in a folder, one a line. No other file there is ever touched. */
const LEDGER = '.kitpress-files';
const STAGING = /^\.(.+)\.(\d+)\.[\da-f-]{36}\.tmp$/;
/** Moving files in takes moments, so an older lock is that of a run which was killed. */
const STALE_LOCK_MS = 10_000;

/** A folder of files that belong together. They are written beside it, and moved in once all of them are whole. */
export class OutputFolder {
  readonly names = new Set<string>();
  readonly #staging: string;

  constructor(readonly path: string) {
    clearStaging(path);
    this.#staging = join(dirname(path), `.${basename(path)}.${process.pid}.${randomUUID()}.tmp`);
    mkdirSync(this.#staging);
  }

  /** `name` is a file, or `folder/file`. */
  write(name: string, content: string | Uint8Array): void {
    writeFileSync(this.#stage(name), content);
  }

  append(name: string, content: Uint8Array): void {
    appendFileSync(this.#stage(name), content);
  }

  /** Two runs at once take turns, so the folder ends as the whole of one. */
  async commit(): Promise<void> {
    const lock = join(dirname(this.path), `.${basename(this.path)}.lock`);
    while (!takeLock(lock)) await sleep(20);
    try {
      this.#moveIn();
    } finally {
      rmdirSync(lock);
    }
  }

  discard(): void {
    rmSync(this.#staging, { recursive: true, force: true });
  }

  #stage(name: string): string {
    const path = join(this.#staging, name);
    mkdirSync(dirname(path), { recursive: true });
    this.names.add(name);
    return path;
  }

  #moveIn(): void {
    const { path, names } = this;
    const folders = new Set([...names].map((name) => join(path, dirname(name))));
    const blocked = [path, ...folders].find((folder) => statOf(folder)?.isDirectory() === false);
    if (blocked) throw inTheWay(basename(blocked));
    const last = ownFilesIn(path);
    const taken = [...names].find((name) => !last.has(name) && statOf(join(path, name)));
    if (taken) throw inTheWay(taken);

    // Until the end the ledger lists both sets, so a run that is killed leaves nothing that passes for the user's.
    const ledgers = [[...last, ...names], [...names]].map((listed, index) => {
      const staged = join(this.#staging, `${LEDGER}-${index}`);
      writeFileSync(staged, listed.sort().join('\n'));
      return () => renameSync(staged, join(path, LEDGER));
    });
    for (const folder of folders) mkdirSync(folder, { recursive: true });
    ledgers[0]?.();
    const outdated = [...last].filter((name) => !names.has(name)).map((name) => join(path, name));
    for (const file of outdated) rmSync(file);
    for (const name of names) renameSync(join(this.#staging, name), join(path, name));
    for (const folder of new Set(outdated.map(dirname))) if (readdirSync(folder).length === 0) rmdirSync(folder);
    ledgers[1]?.();
  }
}

/** A ledger may have come with a stranger's project, so it only picks from the plain files that are really there. */
function ownFilesIn(folder: string): Set<string> {
  if (!statOf(join(folder, LEDGER))?.isFile()) return new Set();
  const listed = new Set(readFileSync(join(folder, LEDGER), 'utf8').split('\n'));
  const filesIn = (prefix: string): string[] =>
    readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
      if (entry.isDirectory() && prefix === '') return filesIn(`${entry.name}/`);
      return entry.isFile() && entry.name !== LEDGER ? prefix + entry.name : [];
    });
  return new Set(filesIn('').filter((name) => listed.has(name)));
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

/** Takes away what runs that were killed had written so far. */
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
