import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageError } from '../model/diagnostics/diagnostic.ts';

export interface TreeFile {
  id: string;
  size: number;
  isLink: boolean;
}

/** A repository's own settings must not start a program, nor a partial clone fetch what it lacks. */
const SEALED = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' };
/** Inside a git hook these are set, and would override the project's folder. */
const UNSET = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
const TREE_LINE = /^(\d+) blob (\w+) +(\S+)\t(.+)$/s;

/** Runs plumbing that only reads objects: no hook or filter runs, and the index is not touched. */
function git(root: string, args: string[], input?: string): Buffer {
  const { error, status, stdout, stderr } = spawnSync('git', ['-C', root, '-c', 'core.fsmonitor=false', ...args], {
    // Windows looks for programs in the current folder first, and that may be a stranger's.
    cwd: dirname(process.execPath),
    env: { ...process.env, ...SEALED, ...UNSET },
    input,
    maxBuffer: Infinity,
  });
  if (status === 0) return stdout;
  if (status === null)
    throw new UsageError(`Comparing with a commit needs git, which did not run (${error?.message}).`);
  const reason = String(stderr).trim().split('\n')[0];
  throw new UsageError(`git cannot read the history of ${root} (${reason}).`);
}

/** Whether git has a history to read here. Where it has none it is never started, and need not be installed. */
export function isInRepository(folder: string): boolean {
  return existsSync(join(folder, '.git')) || (dirname(folder) !== folder && isInRepository(dirname(folder)));
}

/** The id of the commit that `ref` names, if any. It goes to git as input, so it can never be taken for an option. */
export function findCommit(root: string, ref: string): string | undefined {
  const found = /^[^\p{Cc}]+$/u.test(ref) ? String(git(root, ['cat-file', '--batch-check'], `${ref}^{commit}\n`)) : '';
  return /^([\da-f]{40,64}) commit \d+\n$/.exec(found)?.[1];
}

export function tagsAndBranches(root: string): string[] {
  const listed = git(root, ['for-each-ref', '--format=%(refname:short)', 'refs/tags', 'refs/heads']);
  return String(listed).split('\n').filter(Boolean);
}

/** The files of a commit that are under `root`, by their paths from there. */
export function listTree(root: string, commit: string): Map<string, TreeFile> {
  const files = new Map<string, TreeFile>();
  for (const line of String(git(root, ['ls-tree', '-r', '-l', '-z', commit])).split('\0')) {
    const [, mode, id, size, path] = TREE_LINE.exec(line) ?? [];
    if (id && path) files.set(path, { id, size: Number(size) || 0, isLink: mode === '120000' });
  }
  return files;
}

export function readBlob(root: string, id: string): Buffer {
  return git(root, ['cat-file', 'blob', id]);
}
