import { ProjectFiles } from '../load/files/project-files.ts';
import { UsageError, unlessFaulty } from '../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../model/diagnostics/message.ts';
import type { Files } from '../model/project/document.ts';
import { CommitDisk } from './commit-disk.ts';
import { findCommit, isInRepository, tagsAndBranches } from './git.ts';
import { SnapshotDisk, snapshotsIn } from './snapshot-disk.ts';

/** A version of the project to compare with. */
export interface Earlier {
  /** What reports and covers call it. */
  name: string;
  files: ProjectFiles;
  damaged?: SnapshotDisk['damaged'];
}

const TAKE_ONE = 'Each time you print, keep the project with `kitpress snapshot NAME`.';

/** What `ref` names: a snapshot, by its name or its path, or anything that git takes for a commit. */
export function findEarlier(today: Files, ref: string): Earlier {
  const { root } = today;
  const snapshots = unlessFaulty(() => snapshotsIn(today)) ?? [];
  const typed = ref.normalize().replaceAll('\\', '/').replace(/^\.\//, '');
  const byPath = snapshots.find((one) => [typed, `${typed}.zip`].includes(one.ref.normalize()));
  if (byPath) return openSnapshot(today, byPath);

  const snapshot = snapshots.find(({ name }) => name === typed);
  const hasGit = isInRepository(root);
  let commit: string | undefined;
  try {
    commit = hasGit ? findCommit(root, ref) : undefined;
  } catch (error) {
    // A snapshot needs no git, even in a repository.
    if (!(error instanceof UsageError)) throw error;
    if (!snapshot) throw new UsageError(`${noSnapshot(ref, snapshots)} ${error.message}`);
  }
  if (snapshot && commit)
    throw new UsageError(
      `${quote(ref)} is both a snapshot and a git ref. Write "${snapshot.ref}" for the snapshot, or "${ref}~0" for the commit.`,
    );
  if (snapshot) return openSnapshot(today, snapshot);
  if (commit) return { name: ref, files: new ProjectFiles(root, new CommitDisk(today, commit)) };
  if (!hasGit) throw new UsageError(noSnapshot(ref, snapshots));
  const known = [...snapshots.map(({ name }) => name), ...tagsAndBranches(root)];
  const lists = '`kitpress snapshot`, `git tag` and `git log --oneline` list them; HEAD is the last commit.';
  throw new UsageError(
    `There is no commit, tag or branch ${quote(ref)}, nor a snapshot. ${suggest(ref, known, lists)}`,
  );
}

function noSnapshot(ref: string, snapshots: readonly { name: string }[]): string {
  const names = snapshots.map(({ name }) => name);
  if (names.length === 0) return `There is no snapshot ${quote(ref)}, nor any other yet. ${TAKE_ONE}`;
  return `There is no snapshot ${quote(ref)}. ${suggest(ref, names)}`;
}

function openSnapshot(today: Files, { name, ref }: { name: string; ref: string }): Earlier {
  const disk = unlessFaulty(
    () => new SnapshotDisk(today, ref),
    ({ message, hint }) => {
      throw new UsageError(`${ref} cannot be used: ${message}. ${hint}`);
    },
  );
  return { name, files: new ProjectFiles(today.root, disk), damaged: disk.damaged };
}
