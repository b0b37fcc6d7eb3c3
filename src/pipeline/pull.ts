import { posix, resolve } from 'node:path';
import { type Change, listChanges } from '../history/changes.ts';
import { Discovery } from '../load/files/discover.ts';
import { diskWith, folderDisk } from '../load/files/disk.ts';
import { ProjectFiles } from '../load/files/project-files.ts';
import { loadAgain } from '../load/game/load-game.ts';
import { loadProjects } from '../load/index.ts';
import { type Diagnostic, errorsIn, Fault, hasErrors, Problems } from '../model/diagnostics/diagnostic.ts';
import { describeOrigin, type Origin, wholeFile, within } from '../model/diagnostics/origin.ts';
import type { Component } from '../model/project/component.ts';
import { componentsInFocus, type Game, type Project } from '../model/project/project.ts';
import { Output } from '../output/output.ts';
import { checkPlainPath } from '../output/receipt.ts';
import { downloadSheet, type Fetch } from '../remote/download.ts';
import { downloadAddress, type SheetFormat } from '../remote/sheet-link.ts';
import { groupBy } from '../support/group-by.ts';
import type { ProjectOptions } from './kit.ts';

export interface PullOptions extends Pick<ProjectOptions, 'root' | 'targets'> {
  /** Default: the global one. */
  fetch?: Fetch;
}

export interface PulledFile {
  /** From the project's folder. */
  file: string;
  /** `kept`: the file may hold edits of its own, so it was left as it was. */
  status: 'created' | 'updated' | 'unchanged' | 'kept';
  /** The records that differ, from the file as it was to the sheet. */
  changes: Change[];
}

export interface PullResult {
  ok: boolean;
  diagnostics: Diagnostic[];
  /** One for each sheet that arrived. */
  files: PulledFile[];
}

/** A deck or a set of pieces that has a `source`. */
interface SheetUser {
  project: Project;
  game: Game;
  component: Component;
  at: Origin;
  path: string;
  format: SheetFormat;
  address: string;
}

/** Saves each `source` as the spreadsheet that its deck names, and says which records changed. */
export async function pull({
  root = '.',
  targets = [],
  fetch = globalThis.fetch,
}: PullOptions = {}): Promise<PullResult> {
  const [problems, earlier] = [new Problems(), new Problems()];
  const sourced = (await loadProjects(resolve(root), targets, earlier)).flatMap((project) =>
    project.games.flatMap((game) =>
      componentsInFocus(game)
        .filter(({ data }) => data.source !== undefined)
        .map((component) => ({ project, game, component })),
    ),
  );
  const users = sourced.flatMap((one) => userOf(one, problems) ?? []);
  const files: PulledFile[] = [];
  for (const sharing of groupBy(users, ({ project, path }) => resolve(project.files.root, path)).values()) {
    const [first] = sharing as [SheetUser];
    try {
      files.push(...(await pullFile(first, sharing, fetch, problems)));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      problems.add(error.code, first.at, error.message, error.hint, first);
    }
  }
  if (sourced.length === 0 && !hasErrors(earlier.list()))
    problems.add(
      'missing-key',
      wholeFile('data/cards'),
      'no deck has a `source`, so there is nothing to pull',
      "In a deck's file, put `source: LINK` beside `cards: NAME.csv`.",
    );
  // Loads the project again, so that errors in the new sheets are reported now.
  const later = new Problems();
  if (!hasErrors(problems.list())) await loadProjects(resolve(root), targets, later);
  const diagnostics = [...problems.list(), ...errorsIn(later.list())];
  return { ok: !hasErrors(diagnostics), diagnostics, files };
}

function userOf(found: Pick<SheetUser, 'project' | 'game' | 'component'>, problems: Problems): SheetUser | undefined {
  const { data, origin, kind } = found.component;
  const { files } = found.project;
  const key = kind === 'deck' ? 'cards' : 'pieces';
  const file = problems.attempt(within(origin, key), () => {
    const path = typeof data[key] === 'string' ? files.resolve(origin.source.file, data[key]) : '';
    const format = (['csv', 'xlsx'] as const).find((ending) => posix.extname(path).toLowerCase() === `.${ending}`);
    if (!format)
      throw new Fault(
        'bad-value',
        `with \`source\`, \`${key}\` names the .csv or .xlsx file that the sheet is saved as`,
        `Write \`${key}: ${found.component.id}.csv\`.`,
      );
    checkPlainPath(files.root, path);
    return { path, format };
  });
  const at = within(origin, 'source');
  const address = file && problems.attempt(at, () => downloadAddress(String(data.source), file.format));
  return file && address ? { ...found, ...file, at, address } : undefined;
}

/** `users` share one file, as decks do that each read a sheet of one workbook. Throws a Fault. */
async function pullFile(first: SheetUser, users: SheetUser[], fetch: Fetch, problems: Problems): Promise<PulledFile[]> {
  const { project, path, address, format, at } = first;
  const rival = users.find((user) => user.address !== address);
  if (rival)
    throw new Fault(
      'bad-value',
      `${describeOrigin(rival.at)} saves another sheet as ${path}`,
      'Give each sheet or tab a file of its own.',
    );
  const bytes = await downloadSheet(address, format, fetch);
  const changes: Change[] = [];
  for (const user of users) changes.push(...(await changesFor(user, bytes)));
  const outcome = await new Output(project.files.root, '.', problems).saveDownload(path, bytes);
  if (outcome !== 'edited' && outcome !== 'unknown') return outcome ? [{ file: path, status: outcome, changes }] : [];
  problems.add(
    'local-edits',
    at,
    `${path} ${outcome === 'edited' ? 'has been edited since the last pull' : 'was not saved by a pull, and may hold edits'}, so it is left as it is`,
    'Make any edits that you want to keep in the sheet. Then delete the file, or move it out of data/, and pull again.',
    first,
  );
  return [{ file: path, status: 'kept', changes }];
}

/** Loads the game as it would be with the download in place. Throws a Fault if the sheet is unreadable or unfinished. */
async function changesFor({ project, game, component, path }: SheetUser, bytes: Buffer): Promise<Change[]> {
  const { root } = project.files;
  const problems = new Problems();
  const discovery = new Discovery(new ProjectFiles(root, diskWith(folderDisk(root), path, bytes)), problems);
  const next = await loadAgain(game, discovery);
  const after = next?.components.find(({ id }) => id === component.id);
  if (!next || !after || (after.incomplete && !after.entries.some(({ origin }) => origin.source.file === path))) {
    const error = errorsIn(problems.list()).find(({ file }) => [path, component.origin.source.file].includes(file));
    throw new Fault(
      'pull-failed',
      `the sheet cannot be read as ${component.id}${error ? `: ${error.message}` : ''}`,
      `Nothing was saved. Check that the link is to the right tab. ${error?.hint ?? ''}`.trim(),
    );
  }
  const unfinished = problems.list().find(({ code, file }) => code === 'loading-cell' && file === path);
  if (unfinished) throw new Fault('pull-failed', unfinished.message, `Nothing was saved. ${unfinished.hint}`);
  // A fault in one row must not hide what changed in the others.
  const version = (one: Component) => ({
    game: { ...game, focus: one.id, components: [{ ...one, incomplete: false }] } as Game,
    templates: new Map(),
  });
  return listChanges(version(component), version(after)).filter(({ kind }) => kind === 'record');
}
