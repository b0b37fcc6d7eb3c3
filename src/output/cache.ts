import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Cache } from '../model/cache.ts';
import { LIMITS } from '../model/diagnostics/limits.ts';
import { isInside } from '../support/paths.ts';
import { statOf } from './ownership.ts';

const ENTRY = /^[\da-f]{64}$/;
const CHECKSUM_BYTES = 32;
/** What an entry counts as at least, so that their number is bounded too. */
const LEAST_BYTES = 16 * 1024;

const hashOf = (text: string, bytes: Buffer = Buffer.alloc(0)) =>
  createHash('sha256').update(text).update(bytes).digest();

/**
 * A hidden folder of the output, with a file for each value. Whatever is wrong with it is a miss.
 *
 * Names and checksums are salted with the inode and change time of its `.gitignore`. No archive or commit can carry
 * those, so entries that came with a stranger's project are never read.
 */
export class DiskCache implements Cache {
  readonly #folder: string;
  readonly #offered = new Map<string, unknown>();
  readonly #sound = new Set<string>();
  readonly #sought = new Set<string>();
  #salt?: string | null;

  /** `named` is the folder that the caller asked for, in place of `out`. */
  constructor(
    readonly root: string,
    readonly named?: string,
    readonly capacity = LIMITS.cacheBytes,
  ) {
    this.#folder = resolve(root, named ?? 'out', '.kitpress-cache');
  }

  recall<T>(key: string): T | undefined {
    this.#sought.add(key);
    return unlessRefused(() => {
      const path = this.#entryOf(key);
      if (!path) return undefined;
      const entry = readFileSync(path);
      const content = entry.subarray(CHECKSUM_BYTES);
      if (!this.#checksum(key, content).equals(entry.subarray(0, CHECKSUM_BYTES))) return undefined;
      this.#sound.add(key);
      return deserialize(content) as T;
    });
  }

  offer(key: string, value: unknown): void {
    this.#offered.set(key, value);
  }

  /** Writes what is new. To make room it drops the oldest entries that this run did not use. */
  save(): void {
    // What this process had in memory was never sought. It is taken to be sound, or each save would read all the art again.
    for (const key of this.#offered.keys())
      if (!this.#sought.has(key) && unlessRefused(() => this.#entryOf(key))) this.#sound.add(key);
    const fresh = [...this.#offered].filter(([key]) => !this.#sound.has(key));
    if (fresh.length === 0) return;
    unlessRefused(() => {
      if (!this.#create()) return;
      const used = new Set([...this.#sound].map((key) => this.#nameOf(key)));
      const entries = this.#entries();
      const spare = entries.filter(({ name }) => !used.has(name)).sort((a, b) => b.written - a.written);
      let room = entries.reduce((left, { size }) => left - size, this.capacity);
      for (const [key, value] of fresh) {
        const content = serialize(value);
        const size = Math.max(LEAST_BYTES, CHECKSUM_BYTES + content.length);
        while (room < size && spare.length > 0) {
          const oldest = spare.pop() as (typeof spare)[number];
          rmSync(join(this.#folder, oldest.name), { force: true });
          room += oldest.size;
        }
        if (room < size) continue;
        room -= size;
        // It is never written through what is there, which may be a link. Half an entry fails its checksum.
        const path = join(this.#folder, this.#nameOf(key));
        if (statOf(path)?.isDirectory()) continue;
        rmSync(path, { force: true });
        writeFileSync(path, Buffer.concat([this.#checksum(key, content), content]), { flag: 'wx' });
      }
    });
  }

  #entryOf(key: string): string | undefined {
    if (this.#salt === undefined) this.#salt = this.#readSalt();
    if (this.#salt === null) return undefined;
    const path = join(this.#folder, this.#nameOf(key));
    const stats = statOf(path);
    return stats?.isFile() && stats.size <= this.capacity ? path : undefined;
  }

  #nameOf(key: string): string {
    return hashOf(`name ${this.#salt} ${key}`).toString('hex');
  }

  #checksum(key: string, content: Buffer): Buffer {
    return hashOf(`content ${this.#salt} ${key}\0`, content);
  }

  #entries(): { name: string; size: number; written: number }[] {
    return readdirSync(this.#folder).flatMap((name) => {
      const stats = ENTRY.test(name) ? statOf(join(this.#folder, name)) : undefined;
      return stats?.isFile() ? { name, size: Math.max(LEAST_BYTES, stats.size), written: stats.mtimeMs } : [];
    });
  }

  /** An output folder that the caller names may be anywhere. The default one must not be a link out of the project. */
  #isInBounds(): boolean {
    return this.named !== undefined || isInside(realpathSync(this.root), realpathSync(dirname(this.#folder)));
  }

  #readSalt(): string | null {
    const marker = statOf(this.#folder)?.isDirectory() && statOf(join(this.#folder, '.gitignore'));
    return marker && this.#isInBounds() ? `${marker.ino} ${marker.ctimeMs}` : null;
  }

  #create(): boolean {
    if (!this.#isInBounds()) return false;
    if (!statOf(this.#folder)) mkdirSync(this.#folder, { recursive: true });
    if (statOf(this.#folder)?.isDirectory())
      unlessRefused(() => writeFileSync(join(this.#folder, '.gitignore'), '*\n', { flag: 'wx' }));
    this.#salt = this.#readSalt();
    return this.#salt !== null;
  }
}

/** Ignores a failed read or write: a full disk or a read-only folder only makes the next run slower. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
    return undefined;
  }
}
