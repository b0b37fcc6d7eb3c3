import { headingsOf } from '../../edit/records/open-rows.ts';
import { whyReadOnly } from '../../edit/writable.ts';
import { nounOf } from '../../model/project/declared-fields.ts';
import type { Entry } from '../../model/project/entry.ts';
import { type AnyComponent, ownComponents } from '../../model/project/project.ts';
import { RecordView } from '../../model/project/record-view.ts';
import type { GameState } from '../../pipeline/live/live-game.ts';
import { groupBy } from '../../support/group-by.ts';
import { placeOf } from '../problems.ts';
import { recordIdIn } from '../view.ts';
import { columnsOf } from './columns.ts';
import type { Question } from './editor.ts';
import type { RecordRow, RecordTable, WhyNot } from './protocol.ts';

/** While its file cannot be read, it is as it was last pictured. One that has only been emptied is empty. */
function componentIn({ kit, stale, diagnostics }: GameState, id: string): AnyComponent | undefined {
  const now = kit && ownComponents(kit.game).find((one) => one.id === id);
  const isRead =
    !diagnostics.some(({ code }) => code === 'yaml-syntax' || code === 'not-utf8') &&
    (now?.entries.length || diagnostics.some(({ code, component }) => code === 'missing-key' && component === id));
  const last = stale?.has(id) && !isRead ? kit?.items.find((item) => item.component.id === id)?.component : undefined;
  return last ?? now;
}

/** The records of the deck or pieces that `component` names. */
export function recordTableOf({ editor, query, state }: Question): RecordTable | undefined {
  const kit = state?.kit;
  const component = state && componentIn(state, query.get('component') ?? '');
  if (!kit || !component || component.kind === 'board') return undefined;
  const { game } = kit;
  // What the game only leaves off its cards is still the designer's to edit. What `--hide` names is not shown at all.
  const view = new RecordView({ ...game, translation: undefined }, editor.workspace.options.hide ?? [], 'as typed');

  const refusals: WhyNot[] = [];
  const known = new Map<string, number>();
  const lockOf = (entry?: Entry, field?: string) => {
    const why =
      entry && view.isNameless(entry)
        ? { reason: 'What names this record is hidden. Start again without `--hide`.', origin: component.origin }
        : whyReadOnly(game, component, entry, field);
    if (!why) return undefined;
    const key = JSON.stringify([why.reason, why.origin.source.file, why.origin.path]);
    if (!known.has(key))
      known.set(key, refusals.push({ reason: why.reason, place: placeOf(why.origin, state.root) }) - 1);
    return known.get(key);
  };

  const { file } = component.origin.source;
  const columns = columnsOf(
    component,
    component.entries.map((entry) => view.typed(entry)),
    view,
    headingsOf(state.root, component),
  );
  const lines = groupBy(component.entries, ({ origin }) => origin);
  const rows = component.entries.map((entry): RecordRow => {
    const locks = columns.flatMap(({ field }) => {
      const lock = lockOf(entry, field);
      return lock === undefined ? [] : [[field, lock] as const];
    });
    const [id, shownAs] = [recordIdIn(view, entry), recordIdIn(kit.view, entry)];
    const repeats = lines.get(entry.origin)?.length;
    return {
      id,
      shownAs: shownAs === id ? undefined : shownAs,
      repeats: repeats === 1 ? undefined : repeats,
      name: view.name(entry),
      values: view.typed(entry),
      file: entry.origin.source.file === file ? undefined : entry.origin.source.file,
      locks: locks.length > 0 ? Object.fromEntries(locks) : undefined,
      lock: lockOf(entry),
    };
  });
  return {
    game: game.id,
    hasTemplate: component.template !== undefined,
    id: component.id,
    title: component.title,
    noun: nounOf(component),
    file,
    columns,
    rows,
    lock: lockOf(),
    refusals,
  };
}
