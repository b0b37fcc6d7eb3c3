import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Disk } from '../load/files/disk.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import type { Files } from '../model/project/document.ts';
import { digestOf, fileOf, type StoredFile } from '../model/stored-file.ts';
import { listTree, readBlob, type TreeFile } from './git.ts';

const MOST_LINKS = 40;
const LONGEST_LINK = 4096;
const LONGEST_POINTER = 1024;
const LFS_POINTER = /^version https:\/\/git-lfs\S+\noid sha256:(\w+)\n/;

/** A project as a commit holds it. Nothing is checked out: files are read from git when they are asked for. */
export class CommitDisk implements Disk {
  readonly #files: Map<string, TreeFile>;
  readonly #folders = new Map<string, Set<string>>([['.', new Set()]]);
  readonly #opened = new Map<string, StoredFile>();

  /** `today` is the project as it is now. */
  constructor(
    readonly today: Files,
    commit: string,
  ) {
    this.#files = listTree(today.root, commit);
    for (const path of this.#files.keys()) {
      for (let inner = path; inner !== posix.dirname(inner); inner = posix.dirname(inner)) {
        const folder = posix.dirname(inner);
        this.#folders.set(folder, (this.#folders.get(folder) ?? new Set<string>()).add(posix.basename(inner)));
      }
    }
  }

  exists(path: string): boolean {
    return this.stat(path) !== undefined;
  }

  follow(path: string): string {
    const steps = path.split(/[\\/]/);
    let real = '.';
    for (let links = 0, step = steps.shift(); step !== undefined; step = steps.shift()) {
      const next = posix.join(real, step);
      const file = this.#files.get(next);
      if (!file?.isLink) real = next;
      else {
        const target = ++links > MOST_LINKS || file.size > LONGEST_LINK ? '/' : String(this.open(next).read());
        if (posix.isAbsolute(target)) return '..';
        steps.unshift(...target.split('/'));
      }
    }
    return real;
  }

  stat(path: string): ReturnType<Disk['stat']> {
    const real = this.follow(path);
    const file = this.#files.get(real);
    if (!file && !this.#folders.has(real)) return undefined;
    return { isFile: () => file !== undefined, isDirectory: () => !file, size: file?.size ?? 0 };
  }

  list(path: string): string[] {
    return [...(this.#folders.get(path) ?? [])];
  }

  open(path: string): StoredFile {
    const file = this.#opened.get(path) ?? this.#find(path, this.#files.get(path) as TreeFile);
    this.#opened.set(path, file);
    return file;
  }

  /** Most files have not changed. Taking today's saves running git, and opening each font and picture twice. */
  #find(path: string, { id, size, isLink }: TreeFile): StoredFile {
    const current = isLink ? undefined : this.#current(path);
    if (current?.size === size && digestOf(current) === id) return current;
    const read = () => readBlob(this.today.root, id);
    if (size >= LONGEST_POINTER) return { size, stamp: id, read };
    const stored = read();
    const pointsAt = LFS_POINTER.exec(String(stored))?.[1];
    const isPointedAt = current && pointsAt && pointsAt === createHash('sha256').update(current.read()).digest('hex');
    return isPointedAt ? current : fileOf(stored);
  }

  #current(path: string): StoredFile | undefined {
    try {
      return this.today.open(path);
    } catch (error) {
      if (error instanceof Fault) return undefined;
      throw error;
    }
  }
}
