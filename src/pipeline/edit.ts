import { resolve } from 'node:path';
import type { Action, EditOutcome, RecordEdit, Undo } from '../edit/action.ts';
import { checkActions } from '../edit/check-action.ts';
import { Drafts, type FileChange } from '../edit/drafts.ts';
import { Games } from '../edit/games.ts';
import { Refusal } from '../edit/refusal.ts';
import { takeAction } from '../edit/take-action.ts';
import { planUndo, undoOf } from '../edit/undo.ts';
import { type Diagnostic, Fault, Problems, UsageError, unlessFaulty } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { wholeFile } from '../model/diagnostics/origin.ts';
import type { Game } from '../model/project/project.ts';
import { checkRewritable, PROJECT_ASSET, PROJECT_TEXT, rewriteFiles } from '../output/rewrite.ts';

export type { RecordEdit };

export interface EditRecordsOptions {
  /** The project's folder. Default: the current one. */
  root?: string;
  game: string;
  component: string;
  edits: RecordEdit[];
}

export interface EditRecordsResult {
  /** Whether the edits were made: all of them, or none. */
  ok: boolean;
  /** Why they were not made, or else all that `check` says of the game as it is now. */
  diagnostics: Diagnostic[];
  /** From the project's folder. */
  written: string[];
}

/** Edits take turns, since each plans on what the last one wrote. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * Takes all of the actions or none, as one step. `loaded` are games that need not be read again while their files are
 * unchanged. With `instead`, that step is taken back and this one takes its place, in one write.
 */
export function applyActions(
  root: string,
  actions: Action[],
  loaded?: readonly Game[],
  instead?: Undo,
): Promise<EditOutcome> {
  let file = '.';
  const plan = async () => {
    checkActions(actions);
    const undone = instead ? planUndo(resolve(root), instead) : [];
    const games = new Games(new Drafts(resolve(root), undone), loaded);
    const [ids, added] = [new Map<string, string>(), [] as string[]];
    for (const action of actions) {
      file = 'file' in action ? action.file : '.';
      if ('file' in action) checkFileOf(action);
      const changed = await takeAction(games, action).finally(() => {
        file = 'component' in action ? (games.fileOf(action.game, action.component) ?? file) : file;
      });
      const renamed = new Map(changed.ids);
      for (const [old, now] of ids) ids.set(old, renamed.get(now) ?? now);
      for (const [old, now] of renamed) if (!ids.has(old)) ids.set(old, now);
      for (const [index, id] of renamed.size > 0 ? added.entries() : []) added[index] = renamed.get(id) ?? id;
      for (const id of changed.added ?? []) added.push(id);
    }
    return { changes: games.drafts.changes, undone, ids: Object.fromEntries(ids), added };
  };
  return inTurn(root, plan, () => file);
}

/** Takes a step back. The outcome's own `undo` takes it again. */
export function revert(root: string, undo: Undo): Promise<EditOutcome> {
  const plan = async () => ({ changes: planUndo(resolve(root), undo), ids: {}, added: [] });
  return inTurn(root, plan, () => undo.files[0]?.file ?? '.');
}

export async function editRecords({
  root = '.',
  game,
  component,
  edits,
}: EditRecordsOptions): Promise<EditRecordsResult> {
  const actions: Action[] = [{ do: 'records', game, component, edits }];
  const fault = unlessFaulty(
    () => checkActions(actions),
    (found) => found,
  );
  if (fault?.code === 'bad-value') throw new UsageError(`${fault.message.replace('actions.0.', '')}. ${fault.hint}`);
  const outcome = await applyActions(root, actions);
  if (!outcome.ok) return { ok: false, diagnostics: outcome.diagnostics, written: [] };
  const { diagnostics } = await (await import('./check.ts')).check({ root, targets: [game] });
  return { ok: true, diagnostics, written: outcome.written };
}

function checkFileOf(action: Extract<Action, { file: string }>): void {
  checkRewritable(action.file);
  if (action.do === 'values' || (action.do === 'text' ? PROJECT_TEXT : PROJECT_ASSET).test(action.file)) return;
  const wanted = action.do === 'text' ? 'a text' : 'a picture, a font or a spreadsheet';
  throw new Fault('not-editable', `${quote(action.file)} is not ${wanted}`, 'Check the ending of its name.');
}

function inTurn(
  root: string,
  plan: () => Promise<{ changes: FileChange[]; undone?: FileChange[]; ids: Record<string, string>; added: string[] }>,
  fileAtFault: () => string,
): Promise<EditOutcome> {
  const run = async (): Promise<EditOutcome> => {
    const problems = new Problems();
    try {
      const { changes, undone = [], ...rest } = await plan();
      const rewrites = new Map(undone.map((change) => [change.file, change]));
      for (const change of changes)
        rewrites.set(change.file, { ...(rewrites.get(change.file) ?? change), after: change.after });
      if (!rewriteFiles(resolve(root), [...rewrites.values()], problems))
        return { ok: false, diagnostics: problems.list() };
      return { ok: true, written: [...rewrites.keys()], undo: undoOf(changes), ...rest };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const refusal = error instanceof Refusal ? error : undefined;
      problems.add(error.code, refusal?.origin ?? wholeFile(fileAtFault()), error.message, error.hint);
      return { ok: false, diagnostics: problems.list(), conflicts: refusal?.conflicts };
    }
  };
  const outcome = queue.then(run);
  queue = outcome.catch(() => {});
  return outcome;
}
