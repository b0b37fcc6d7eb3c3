import { resolve } from 'node:path';
import { pathsToKeep } from '../history/snapshot-contents.ts';
import { readAll, readStored, snapshotsIn } from '../history/snapshot-disk.ts';
import { describeFile, type KeptFile, packSnapshot, readIndex, toStored } from '../history/snapshot-file.ts';
import { newSnapshotName, SNAPSHOTS } from '../history/snapshot-names.ts';
import { JSON_FILE, SPREADSHEET_FILE, YAML_FILE } from '../load/files/file-names.ts';
import { ProjectFiles } from '../load/files/project-files.ts';
import { type Diagnostic, Fault, hasErrors, Problems, UsageError } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { wholeFile } from '../model/diagnostics/origin.ts';
import { Output } from '../output/output.ts';
import type { SnapshotFolder } from '../output/snapshot-folder.ts';
import { fileKey } from '../support/paths.ts';

const LONGEST_NOTE = 2000;

export interface SnapshotOptions {
  /** The project's folder. Default: the current one. */
  root?: string;
  /** Takes a snapshot of this name. Without it, they are only listed. */
  name?: string;
  note?: string;
}

export interface KeptSnapshot {
  name: string;
  /** Its path in the project. As a `ref` or `since`, it is never taken for anything of git's. */
  ref: string;
  /** When it was taken, in UTC, as ISO 8601. */
  time: string;
  note: string;
  /** How many files it keeps. */
  files: number;
}

export interface SnapshotResult {
  /** With a `name`, whether it was taken; without, whether all of them could be listed. */
  ok: boolean;
  diagnostics: Diagnostic[];
  /** All that there are now, oldest first. */
  snapshots: KeptSnapshot[];
  taken?: KeptSnapshot;
}

/** Keeps the project as it is now, errors and all, or lists what has been kept. */
export async function snapshot({ root = '.', name, note }: SnapshotOptions = {}): Promise<SnapshotResult> {
  const files = new ProjectFiles(resolve(root));
  const problems = new Problems();
  if (name === undefined && note !== undefined)
    throw new UsageError('--note needs a name for the snapshot, as in `kitpress snapshot playtest-1 --note "..."`.');
  if ((note?.length ?? 0) > LONGEST_NOTE) throw new UsageError(`--note: keep it to ${LONGEST_NOTE} characters.`);
  const ref = name === undefined ? undefined : await take(files, newSnapshotName(name), note ?? '', problems);
  // A damaged one is no fault of the one that was just taken.
  const snapshots = list(new ProjectFiles(files.root), name === undefined ? problems : new Problems());
  const taken = snapshots.find((one) => one.ref.normalize() === ref);
  const diagnostics = problems.list();
  return { ok: !hasErrors(diagnostics), diagnostics, snapshots, ...(taken && { taken }) };
}

function list(files: ProjectFiles, problems: Problems): KeptSnapshot[] {
  return (problems.attempt(wholeFile(SNAPSHOTS), () => snapshotsIn(files)) ?? [])
    .flatMap(({ name, ref }) => {
      const index = problems.attempt(wholeFile(ref), () => readIndex(readAll(files, ref)));
      return index ? { name, ref, time: index.time, note: index.note, files: index.files.length } : [];
    })
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
}

async function take(files: ProjectFiles, name: string, note: string, problems: Problems): Promise<string | undefined> {
  const archive = `${name}.zip`;
  const checkFree = (taken: string[]) => {
    const twin = taken.find((other) => fileKey(other) === fileKey(archive))?.slice(0, -'.zip'.length);
    if (twin !== undefined)
      throw new UsageError(
        `There is already a snapshot ${quote(twin)}, and none is ever replaced. Choose another name.`,
      );
  };
  const paths = problems.attempt(wholeFile('.'), () => {
    checkFree(files.list(SNAPSHOTS).map((one) => one.name));
    checkIsProject(files);
    return pathsToKeep(files, problems);
  });
  if (!paths || hasErrors(problems.list())) return undefined;
  return new Output(files.root, '.', problems).addSnapshot(SNAPSHOTS, async (folder) => {
    const contents = new Map<string, Buffer>();
    const kept = paths.flatMap(
      (path) => problems.attempt(wholeFile(path), () => keep(files, path, folder, contents)) ?? [],
    );
    if (kept.length < paths.length) return undefined;
    folder.finish(archive, packSnapshot({ time: new Date().toISOString(), note, files: kept }, contents), checkFree);
    return `${SNAPSHOTS}/${archive}`;
  });
}

function keep(files: ProjectFiles, path: string, folder: SnapshotFolder, contents: Map<string, Buffer>): KeptFile {
  const bytes = readAll(files, path);
  const file = describeFile(path, bytes);
  const { stored } = file;
  if (stored === undefined) contents.set(path, bytes);
  // A stored copy is read and not trusted, so that a damaged one is mended rather than relied on again.
  else if (!folder.names.has(stored) && !readStored(files, stored)?.equals(bytes))
    folder.write(stored, toStored(stored, bytes));
  return file;
}

/** A lone deck is a project too. */
function checkIsProject(files: ProjectFiles): void {
  const isDeck = ({ name }: { name: string }) =>
    [YAML_FILE, SPREADSHEET_FILE, JSON_FILE].some((kind) => kind.test(name));
  if (!files.exists('data') && !files.list('.').some(isDeck))
    throw new Fault('no-games', 'there is no game or deck here to keep', "Give the project's folder with -C.");
}
