import type { Change } from '../history/changes.ts';
import { ProjectFiles } from '../load/files/project-files.ts';
import { type Diagnostic, errorsIn, UsageError } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import type { PrintOptions } from '../model/print.ts';
import type { Cause } from '../model/project/change-subject.ts';
import type { ProjectOptions } from './kit.ts';
import { Past } from './past.ts';
import { prepareKits } from './prepare.ts';
import { type Compared, compareKits, type ReprintLists } from './review/compared.ts';
import { explain } from './review/explain.ts';
import type { ReviewFormat } from './review/index.ts';

export type { Change } from '../history/changes.ts';
export type { FieldChange } from '../history/compare-values.ts';
export type { Copies } from '../history/pull-list.ts';
export type { Cause, ReviewFormat };

export interface DiffOptions extends ProjectOptions, PrintOptions {
  /** A snapshot, or a git commit, tag or branch. */
  ref: string;
  /** Asks for a `report` too. */
  format?: ReviewFormat;
}

export interface GameDiff extends ReprintLists {
  game: string;
  /** What was typed differently. */
  changes: Change[];
  /** All else that differs, by the edits that it follows from. */
  effects: ChangeGroup[];
}

export interface ChangeGroup {
  /** Empty where no edit can be singled out. */
  causes: Cause[];
  changes: Change[];
}

export interface DiffResult {
  /** False if the project has errors now. Differences are no fault. */
  ok: boolean;
  diagnostics: Diagnostic[];
  /** The games that differ. */
  games: GameDiff[];
  /** Without `lang`: the languages whose catalogues differ, which `games` says nothing of. */
  editions: string[];
  /** The page or summary that `format` asked for. */
  report?: string;
}

/** What has changed since a snapshot or a commit. It writes nothing. */
export async function diff(options: DiffOptions): Promise<DiffResult> {
  const { format } = options;
  if (format !== undefined && format !== 'html' && format !== 'markdown')
    throw new UsageError(`${quote(format)} is not a format of diff. Use html or markdown.`);
  const { root, kits, problems } = await prepareKits(options);
  const past = new Past(options.ref, options);
  const games: GameDiff[] = [];
  const compared: Compared[] = [];
  for (const kit of kits) {
    const both = await compareKits(kit, past);
    const { edits, effects } = explain(both);
    games.push({
      game: kit.game.outputName,
      changes: edits.map(({ change }) => change),
      effects: effects.map(({ causes, findings }) => ({ causes, changes: findings.map(({ change }) => change) })),
      ...both.lists,
    });
    if (format) compared.push(both);
  }
  const files = new ProjectFiles(root);
  const isGone = (id: string) => !['yaml', 'yml'].some((type) => files.exists(`data/games/${id}.${type}`));
  const gone = options.targets?.length ? [] : past.gameIds(files).filter(isGone);
  const diagnostics = problems.list();
  const errors = errorsIn(diagnostics).length;
  const differs = ({ game, ...lists }: GameDiff) => Object.values(lists).some(({ length }) => length > 0);
  const editions = options.lang ? [] : [...new Set(kits.flatMap((kit) => past.changedEditions(kit)))];
  const result = {
    ok: errors === 0,
    diagnostics,
    editions,
    games: [...games, ...gone.map(removedGame)].filter(differs),
  };
  if (!format) return result;
  // A misspelt `--hide` would leave the field in the report.
  if (result.ok) (await import('./select.ts')).checkHiddenFields(kits, options);
  const { name } = past.versionOf(kits[0]?.context.project.files ?? files);
  const { writeReview } = await import('./review/index.ts');
  return { ...result, report: await writeReview(format, { compared, gone, errors }, { ...options, ref: name }) };
}

function removedGame(id: string): GameDiff {
  const changes: Change[] = [{ status: 'removed', kind: 'game', id, name: id, fields: [] }];
  return { game: id, changes, effects: [], print: [], pull: [], printPages: [], pullPages: [] };
}
