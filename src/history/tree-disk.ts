import { posix } from 'node:path';
import type { Disk } from '../load/files/disk.ts';
import type { StoredFile } from '../model/stored-file.ts';

/** A project that is known by a list of its files, as in a commit or a snapshot. Its folders are those on the way to them. */
export abstract class TreeDisk<Listed extends { size: number }> implements Disk {
  readonly #folders = new Map<string, Set<string>>([['.', new Set()]]);
  readonly #opened = new Map<string, StoredFile>();

  constructor(protected readonly files: ReadonlyMap<string, Listed>) {
    for (const path of files.keys()) {
      for (let inner = path; inner !== posix.dirname(inner); inner = posix.dirname(inner)) {
        const folder = posix.dirname(inner);
        this.#folders.set(folder, (this.#folders.get(folder) ?? new Set<string>()).add(posix.basename(inner)));
      }
    }
  }

  protected abstract find(path: string, listed: Listed): StoredFile;

  exists(path: string): boolean {
    return this.stat(path) !== undefined;
  }

  follow(path: string): string {
    return posix.join(...path.split(/[\\/]/));
  }

  stat(path: string): ReturnType<Disk['stat']> {
    const real = this.follow(path);
    const file = this.files.get(real);
    if (!file && !this.#folders.has(real)) return undefined;
    return { isFile: () => file !== undefined, isDirectory: () => !file, size: file?.size ?? 0 };
  }

  list(path: string): string[] {
    return [...(this.#folders.get(path) ?? [])];
  }

  open(path: string): StoredFile {
    const file = this.#opened.get(path) ?? this.find(path, this.files.get(path) as Listed);
    this.#opened.set(path, file);
    return file;
  }
}
