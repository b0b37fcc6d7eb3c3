import { resolve } from 'node:path';
import { groupBy } from '../../support/group-by.ts';
import { isInside } from '../../support/paths.ts';
import type { Disk } from './disk.ts';

const folded = (name: string) => name.normalize().toLowerCase();

/** A Mac may store an accented name in the other Unicode form from the one that was typed. */
export const isSameName = (a: string, b: string) => a === b || a.normalize() === b.normalize();

/** How a disk spells its names. Windows and macOS open `owl.png` for Owl.png, and Linux does not, so only a listing can tell. */
export class Spellings {
  readonly #folders = new Map<string, Map<string, string[]>>();

  constructor(
    readonly root: string,
    readonly disk: Disk,
  ) {}

  /** The path with each name as the disk has it, in whatever case. What is not there stays as it is. */
  of(path: string): string {
    const spelt: string[] = [];
    for (const name of path.split('/')) {
      const alike = this.#namesIn(spelt.join('/') || '.').get(folded(name)) ?? [];
      spelt.push(alike.includes(name) ? name : (alike.find((one) => isSameName(one, name)) ?? alike[0] ?? name));
    }
    return spelt.join('/');
  }

  #namesIn(folder: string): Map<string, string[]> {
    const names = this.#folders.get(folder) ?? groupBy(this.#list(folder), folded);
    this.#folders.set(folder, names);
    return names;
  }

  #list(folder: string): string[] {
    try {
      const real = this.disk.follow(folder);
      return isInside(this.root, resolve(this.root, real)) ? this.disk.list(real) : [];
    } catch {
      // Whoever reads from it is told why.
      return [];
    }
  }
}
