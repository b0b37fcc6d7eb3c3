import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { EditOutcome } from '../../edit/action.ts';
import { capitalised } from '../../model/names.ts';
import type { Game } from '../../model/project/project.ts';
import { applyActions, revert } from '../../pipeline/edit.ts';
import type { GameState } from '../../pipeline/live/live-game.ts';
import type { Workspace } from '../../pipeline/live/workspace.ts';
import { overviewOf } from '../overview.ts';
import type { Overview } from '../protocol.ts';
import { Access } from './access.ts';
import type { EditReply, EditRequest, TypedTarget, TypeRequest } from './protocol.ts';
import { actionFor, renamed } from './typing.ts';
import { UndoStack, type UndoStep } from './undo-stack.ts';

/** What a route that only reads is asked. */
export interface Question {
  editor: Editor;
  query: URLSearchParams;
  /** The game that `query` names, if it names one. */
  state?: GameState;
}

/** Makes the page's edits, one at a time, and remembers how to take them back. */
export class Editor {
  readonly access = new Access();
  readonly #steps = new UndoStack();
  /** The run of keys that is going on: how it began, and what it has come to. */
  #typing?: { first: TypeRequest; games: Game[]; step: UndoStep; target: TypedTarget };
  #work: Promise<unknown> = Promise.resolve();

  constructor(readonly workspace: Workspace) {}

  /** The folder that the games' files are named from. A lone deck's may not be the one that was asked for. */
  get root(): string {
    return this.workspace.states[0]?.root ?? this.workspace.root;
  }

  overview(): Overview {
    const { undo, redo } = this.#steps;
    const editing = {
      root: this.root,
      showsEveryGame: this.workspace.targets.length === 0,
      undo: undo.at(-1)?.label,
      redo: redo.at(-1)?.label,
    };
    return { ...overviewOf(this.workspace), editing };
  }

  edit({ actions, label, run }: EditRequest): Promise<EditReply> {
    return this.inTurn(async () => {
      const outcome = await applyActions(this.root, actions, this.#games());
      if (outcome.ok && outcome.written.length > 0) this.#steps.add({ label: String(label), undo: outcome.undo, run });
      return this.#reply(outcome, label);
    });
  }

  /**
   * Each key of a run is made in place of the one before, on the files as the run found them. So a value that is cleared
   * and typed again keeps its place and its comment, nothing half typed leaves its quotes behind, and one undo takes it all back.
   */
  type(request: TypeRequest): Promise<EditReply> {
    return this.inTurn(async () => {
      const { label, run, target, value } = request;
      const last = this.#typing;
      const isRun =
        last?.first.run === run && last.step === this.#steps.undo.at(-1) && isDeepStrictEqual(last.target, target);
      const again = isRun
        ? await applyActions(this.root, [actionFor({ ...last.first, value })], last.games, last.step.undo)
        : undefined;
      const { first, games } = isRun && again?.ok ? last : { first: request, games: this.#games() };
      const outcome = again?.ok ? again : await applyActions(this.root, [actionFor(request)], games);
      if (!outcome.ok) return this.#reply(outcome, label);
      if (outcome === again) this.#steps.undo.pop();
      const { files } = outcome.undo;
      const step = files.length > 0 && this.#steps.add({ label: String(first.label), undo: outcome.undo });
      const now = renamed(first.target, outcome.ids);
      // A file that the first key made is there to stay.
      this.#typing = step && files.every(({ before }) => before) ? { first, games, step, target: now } : undefined;
      const ids =
        target.kind === 'field' && now.kind === 'field' && target.id !== now.id ? { [target.id]: now.id } : {};
      return this.#reply({ ...outcome, ids }, label);
    });
  }

  step(way: 'undo' | 'redo'): Promise<EditReply> {
    return this.inTurn(async () => {
      // A step that is refused is dropped all the same, or it would bar the way to those before it.
      const step = this.#steps[way].pop();
      if (!step) return { ok: false, reason: `There is nothing to ${way}.` };
      const outcome = await revert(this.root, step.undo);
      if (outcome.ok) this.#steps[way === 'undo' ? 'redo' : 'undo'].push({ label: step.label, undo: outcome.undo });
      return this.#reply(outcome, step.label);
    });
  }

  /** For whatever changes the project, or must see it hold still. */
  inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#work.then(task);
    this.#work = result.catch(() => {});
    return result;
  }

  #games(): Game[] {
    return this.workspace.states.flatMap(({ kit }) => kit?.game ?? []);
  }

  async #reply(outcome: EditOutcome, label: string): Promise<EditReply> {
    if (outcome.ok) {
      await this.workspace.takeIn(outcome.written.map((file) => join(this.root, file)));
      return { ok: true, label, ids: outcome.ids, added: outcome.added, overview: this.overview() };
    }
    const { diagnostics, conflicts } = outcome;
    const [first] = diagnostics;
    if (!first) return { ok: false, reason: 'The file has changed meanwhile.', conflicts };
    const { message, hint, file, line, column } = first;
    const reason = `${capitalised(message)}. ${hint}`;
    return { ok: false, reason, place: { file, path: join(this.root, file), line, column }, conflicts };
  }
}
