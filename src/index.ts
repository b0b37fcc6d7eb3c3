// The library API. The command line does all its work through it.
// Each function loads its code when it is first called, so a command pays only for what it runs.

export type { Code } from './model/diagnostics/codes.ts';
export { type Diagnostic, UsageError } from './model/diagnostics/diagnostic.ts';
export type { PrintOptions } from './model/print.ts';
export type { BuildOptions, BuildResult, BuiltFile } from './pipeline/build.ts';
export type { CalibrateOptions } from './pipeline/calibrate.ts';
export type { CheckOptions, CheckResult } from './pipeline/check.ts';
export type {
  Cause,
  Change,
  ChangeGroup,
  Copies,
  DiffOptions,
  DiffResult,
  FieldChange,
  GameDiff,
  ReviewFormat,
} from './pipeline/diff.ts';
export type { EditRecordsOptions, EditRecordsResult, RecordEdit } from './pipeline/edit.ts';
export type { ExportedFolder, ExportFormat, ExportOptions, ExportResult } from './pipeline/export.ts';
export type { ImportOptions, ImportResult } from './pipeline/import.ts';
export type { InitOptions, InitResult } from './pipeline/init.ts';
export type { Progress, ProjectOptions } from './pipeline/kit.ts';
export type { LookOptions, LookResult, LookSummary } from './pipeline/look.ts';
export type { PulledFile, PullOptions, PullResult } from './pipeline/pull.ts';
export type { SchemasOptions, SchemasResult } from './pipeline/schemas.ts';
export type { KeptSnapshot, SnapshotOptions, SnapshotResult } from './pipeline/snapshot.ts';
export type {
  Bar,
  DeckStats,
  DrawStats,
  FieldStats,
  JointStats,
  MatchingCard,
  Ranking,
  StatsCondition,
  StatsOptions,
  StatsQuery,
  StatsResult,
} from './pipeline/stats.ts';
export type { TableRead } from './pipeline/tables-read.ts';
export type { TranslateOptions, TranslateResult, WrittenCatalogue } from './pipeline/translate.ts';
export type { Watching, WatchOptions } from './pipeline/watch.ts';
export type { EditOptions, Preview, PreviewOptions, PreviewUpdate } from './preview/index.ts';

function lazily<Arguments extends unknown[], Result>(load: () => Promise<(...args: Arguments) => Promise<Result>>) {
  return async (...args: Arguments): Promise<Result> => (await load())(...args);
}

export const build = lazily(async () => (await import('./pipeline/build.ts')).build);

export const watch = lazily(async () => (await import('./pipeline/watch.ts')).watch);

export const calibrate = lazily(async () => (await import('./pipeline/calibrate.ts')).calibrate);

export const check = lazily(async () => (await import('./pipeline/check.ts')).check);

export const diff = lazily(async () => (await import('./pipeline/diff.ts')).diff);

export const editRecords = lazily(async () => (await import('./pipeline/edit.ts')).editRecords);

export const exportKits = lazily(async () => (await import('./pipeline/export.ts')).exportKits);

export const importSpreadsheet = lazily(async () => (await import('./pipeline/import.ts')).importSpreadsheet);

export const look = lazily(async () => (await import('./pipeline/look.ts')).look);

export const preview = lazily(async () => (await import('./preview/index.ts')).preview);

export const edit = lazily(async () => (await import('./preview/index.ts')).edit);

export const pull = lazily(async () => (await import('./pipeline/pull.ts')).pull);

export const snapshot = lazily(async () => (await import('./pipeline/snapshot.ts')).snapshot);

export const stats = lazily(async () => (await import('./pipeline/stats.ts')).stats);

export const translate = lazily(async () => (await import('./pipeline/translate.ts')).translate);

export const init = lazily(async () => (await import('./pipeline/init.ts')).init);

export const writeSchemas = lazily(async () => (await import('./pipeline/schemas.ts')).writeSchemas);
