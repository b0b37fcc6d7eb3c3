import { mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { StagedFolder } from './folder.ts';
import { statOf } from './ownership.ts';
import { moveOver, writeNew } from './whole-file.ts';

/** Keeps git from changing line ends here, whatever the repository says of other files. */
const ATTRIBUTES = { name: '.gitattributes', text: '* -text\n' };

/**
 * Adds one snapshot. `path` is the folder of shared files, and names are from the folder above it.
 * The archive goes in last, so a snapshot that is there has all its files.
 */
export class SnapshotFolder extends StagedFolder {
  readonly names = new Set<string>();
  #checkFree?: (taken: string[]) => void;

  /** It cannot be made again, so it is on the disk before it has its name. */
  write(name: string, content: string | Uint8Array): void {
    const path = join(this.staging, name);
    mkdirSync(dirname(path), { recursive: true });
    this.names.add(name);
    writeNew(path, content, {});
  }

  /** `checkFree` is given the names in the folder once no other run can add to them, and throws to refuse. */
  finish(name: string, archive: Uint8Array, checkFree: (taken: string[]) => void): void {
    if (!statOf(join(dirname(this.path), ATTRIBUTES.name))) this.write(ATTRIBUTES.name, ATTRIBUTES.text);
    this.write(name, archive);
    this.#checkFree = checkFree;
  }

  protected moveIn(): void {
    const home = dirname(this.path);
    this.#checkFree?.(readdirSync(home));
    if (statOf(this.path)?.isDirectory() === false)
      throw new Fault('cannot-write', 'this is a file or a link, and not a folder', 'Move it away.');
    for (const name of this.names) {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      moveOver(join(this.staging, name), join(home, name));
    }
  }
}
