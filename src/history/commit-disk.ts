import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { unlessFaulty } from '../model/diagnostics/diagnostic.ts';
import type { Files } from '../model/project/document.ts';
import { digestOf, fileOf, type StoredFile } from '../model/stored-file.ts';
import { listTree, readBlob, type TreeFile } from './git.ts';
import { TreeDisk } from './tree-disk.ts';

const MOST_LINKS = 40;
const LONGEST_LINK = 4096;
const LONGEST_POINTER = 1024;
const LFS_POINTER = /^version https:\/\/git-lfs\S+\noid sha256:(\w+)\n/;

/** A project as a commit holds it. Nothing is checked out: files are read from git when they are asked for. */
export class CommitDisk extends TreeDisk<TreeFile> {
  /** `today` is the project as it is now. */
  constructor(
    readonly today: Files,
    commit: string,
  ) {
    super(listTree(today.root, commit));
  }

  override follow(path: string): string {
    const steps = path.split(/[\\/]/);
    let real = '.';
    for (let links = 0, step = steps.shift(); step !== undefined; step = steps.shift()) {
      const next = posix.join(real, step);
      const file = this.files.get(next);
      if (!file?.isLink) real = next;
      else {
        const target = ++links > MOST_LINKS || file.size > LONGEST_LINK ? '/' : String(this.open(next).read());
        if (posix.isAbsolute(target)) return '..';
        steps.unshift(...target.split('/'));
      }
    }
    return real;
  }

  /** Uses today's file where it is unchanged, which saves running git, and opening each font and picture twice. */
  protected find(path: string, { id, size, isLink }: TreeFile): StoredFile {
    const current = isLink ? undefined : unlessFaulty(() => this.today.open(path));
    if (current?.size === size && digestOf(current) === id) return current;
    const read = () => readBlob(this.today.root, id);
    if (size >= LONGEST_POINTER) return { size, stamp: id, read };
    const stored = read();
    const pointsAt = LFS_POINTER.exec(String(stored))?.[1];
    const isPointedAt = current && pointsAt && pointsAt === createHash('sha256').update(current.read()).digest('hex');
    return isPointedAt ? current : fileOf(stored);
  }
}
