import type { Action } from '../../edit/action.ts';
import { renameActions } from '../../edit/references/game-names.ts';
import { ProjectFiles } from '../../load/files/project-files.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { Game } from '../../model/project/project.ts';
import { foresee } from '../../pipeline/inspect/foresee.ts';
import type { Kit } from '../../pipeline/kit.ts';
import { describeProblems } from '../problems.ts';
import type { Question } from './editor.ts';
import type { NamePlan } from './settings-protocol.ts';

const templatesOf = ({ context }: Kit) =>
  [...context.project.templates.values()].map(({ origin }) => origin.source.file);

/** How to rename the `name` in one of the game's lists, or with no `to` delete it, and what would come of that. */
export async function planNameChange({ editor, query, state }: Question): Promise<NamePlan | undefined> {
  const [list, name, to] = ['list', 'name', 'to'].map((key) => query.get(key));
  const game = state?.kit?.game;
  if (!game || !list || !name) return undefined;
  const { states, options, targets } = editor.workspace;
  const isUser = (one?: Game): boolean => one !== undefined && (one.id === game.id || isUser(one.base));
  const shown = states.flatMap(({ kit, diagnostics }) => (kit ? { kit, diagnostics } : []));
  const users = shown.filter(({ kit }) => isUser(kit.game));
  const shared = shown.flatMap(({ kit }) => (isUser(kit.game) ? [] : templatesOf(kit)));
  const files = new ProjectFiles(state.root);
  // A game that is not on show may use any template.
  const isAllKnown = targets.length === 0 || files.list('data/games').length <= shown.length;
  const templates = users.flatMap(({ kit }) => templatesOf(kit)).filter((file) => isAllKnown && !shared.includes(file));
  const actions: Action[] = to
    ? renameActions([game, ...users.map(({ kit }) => kit.game)], templates, files, { list, name, to })
    : [{ do: 'values', file: game.origin.source.file, edits: [{ path: [list, name], set: null }] }];
  try {
    const { diagnostics, changed } = await foresee(state.root, actions, users, options);
    return { actions, changed, problems: describeProblems(diagnostics, state.root) };
  } catch (error) {
    // The edit itself will be refused, and say why.
    if (error instanceof Fault) return { actions, changed: [], problems: [] };
    throw error;
  }
}
