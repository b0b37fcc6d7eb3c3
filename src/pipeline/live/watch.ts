import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { isInside } from '../../support/paths.ts';

/** Where files are found by place, and how far down. */
const TREES = ['data', 'templates'];
const TREE_DEPTH = 8;

/** Watches only the folders that are read, since a lone deck may lie in somebody's home folder. */
export class Watcher {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #trees: string[];

  constructor(
    readonly root: string,
    readonly onChange: (path: string) => void,
    readonly onError: (error: unknown) => void,
  ) {
    this.#trees = TREES.map((name) => join(root, name));
  }

  /** Takes in the project's own folders and these, as far as they exist. Resolves to those that are new. */
  async cover(folders: Iterable<string> = []): Promise<string[]> {
    const others = [...folders].filter((folder) => !this.#trees.some((tree) => isInside(tree, folder)));
    const wanted = new Set([this.root, ...this.#trees, ...others]);
    const added = [...wanted].filter((folder) => !this.#watchers.has(folder) && existsSync(folder));
    await Promise.all(added.map((folder) => this.#watch(folder)));
    return added;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#watchers.values()].map((watcher) => watcher.close()));
  }

  #watch(folder: string): Promise<void> {
    const depth = this.#trees.includes(folder) ? TREE_DEPTH : 0;
    const watcher = watch(folder, { depth, ignoreInitial: true, followSymlinks: false, ignorePermissionErrors: true });
    this.#watchers.set(folder, watcher);
    watcher.on('error', this.onError).on('all', (event, path) => {
      // A folder that is made again is a new one, which the next `cover` takes in.
      if (event === 'unlinkDir') this.#forget(path);
      this.onChange(path);
    });
    return new Promise((resolve) => watcher.once('ready', resolve).once('unlinkDir', () => resolve()));
  }

  #forget(folder: string): void {
    this.#watchers.get(folder)?.close().catch(this.onError);
    this.#watchers.delete(folder);
  }
}
