import { existsSync, statSync } from 'node:fs';
import { extname, join, resolve, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { isInside } from '../../support/paths.ts';

/** Where files are found by place, and how far down. */
const TREES = ['data', 'templates'];
const TREE_DEPTH = 8;
/** The identity given to a folder that does not exist. */
const GONE = 'gone';

/** Watches only the folders that are read, since a lone deck may lie in somebody's home folder. */
export class Watcher {
  readonly #watchers = new Map<string, FSWatcher>();
  /** Of every folder that is read, as it was when it was first watched. */
  readonly #identities = new Map<string, string>();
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
    const replaced = this.#replaced();
    for (const folder of replaced) this.#identities.delete(folder);
    await Promise.all(replaced.map((folder) => this.#forget(this.#watchedAs(folder))));
    const wanted = [this.root, ...this.#trees, ...replaced, ...folders];
    for (const folder of wanted) {
      const identity = this.#identities.get(folder) ?? identityOf(folder);
      if (identity) this.#identities.set(folder, identity);
    }
    const tops = new Set(wanted.map((folder) => this.#watchedAs(folder)));
    const added = [...tops].filter((folder) => !this.#watchers.has(folder) && this.#identities.has(folder));
    await Promise.all(added.map((folder) => this.#watch(folder)));
    return added;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#watchers.keys()].map((folder) => this.#forget(folder)));
  }

  #watchedAs(folder: string): string {
    return this.#trees.find((tree) => isInside(tree, folder)) ?? folder;
  }

  /**
   * The folders that have been replaced. The system goes on watching one that is moved away, and not its replacement.
   */
  #replaced(): string[] {
    return [...this.#identities].flatMap(([folder, identity]) => (identityOf(folder) === identity ? [] : folder));
  }

  #watch(folder: string): Promise<void> {
    const depth = this.#trees.includes(folder) ? TREE_DEPTH : 0;
    const watcher = watch(folder, { depth, ignoreInitial: true, followSymlinks: false, ignorePermissionErrors: true });
    this.#watchers.set(folder, watcher);
    watcher.on('error', this.onError).on('all', (event, path) => {
      // Where the system keeps no birth times, a folder that is made again may look like the old one.
      if (event === 'unlinkDir' && this.#identities.has(path)) this.#identities.set(path, GONE);
      this.onChange(path);
    });
    // chokidar reports no change if a folder is swapped for one with the same file names, or moved away and back.
    watcher.on('raw', (event, name, details) => {
      const { watchedPath } = details as { watchedPath?: string };
      const path = resolve(watchedPath ?? folder, name ?? '');
      // A poll says only which folder's entries have changed.
      const isPoll = watchedPath === undefined;
      // Nor does it report a folder that has come and gone before it looked, though we may have read it meanwhile.
      const isFolder = this.#identities.has(path) || identityOf(path) || (extname(path) === '' && !existsSync(path));
      if (!(isPoll || event === 'rename') || !isFolder) return;
      // A watcher may not have outlived the move, so the next `cover` starts it again.
      for (const known of this.#identities.keys())
        if (known.startsWith(path + sep) || (known === path && !isPoll)) this.#identities.set(known, GONE);
      this.onChange(path);
    });
    return new Promise((done) => watcher.once('ready', done).once('unlinkDir', () => done()));
  }

  async #forget(folder: string): Promise<void> {
    const watcher = this.#watchers.get(folder);
    this.#watchers.delete(folder);
    await watcher?.close();
  }
}

/** Undefined for anything but a folder. */
function identityOf(folder: string): string | undefined {
  const stats = existsSync(folder) ? statSync(folder, { throwIfNoEntry: false }) : undefined;
  return stats?.isDirectory() ? `${stats.ino} ${stats.birthtimeMs}` : undefined;
}
