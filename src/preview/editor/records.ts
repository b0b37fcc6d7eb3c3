import { whyReadOnly } from '../../edit/writable.ts';
import { nounOf } from '../../model/project/declared-fields.ts';
import type { Entry } from '../../model/project/entry.ts';
import { ownComponents } from '../../model/project/project.ts';
import { RecordView } from '../../model/project/record-view.ts';
import { placeOf } from '../problems.ts';
import { columnsOf } from './columns.ts';
import type { Question } from './editor.ts';
import type { RecordRow, RecordTable, WhyNot } from './protocol.ts';

/** The records of the deck or pieces that `component` names. While its file is broken, they are the last good ones. */
export function recordTableOf({ editor, query, state }: Question): RecordTable | undefined {
  const kit = state?.kit;
  const id = query.get('component');
  const pictured = state?.stale?.has(id ?? '') ? kit?.items.find((item) => item.component.id === id) : undefined;
  const component = pictured?.component ?? (kit && ownComponents(kit.game).find((one) => one.id === id));
  if (!kit || !component || component.kind === 'board') return undefined;
  const { game } = kit;
  // What the game only leaves off its cards is still the designer's to edit. What `--hide` names is not shown at all.
  const view = new RecordView({ ...game, translation: undefined }, editor.workspace.options.hide ?? []);

  const refusals: WhyNot[] = [];
  const known = new Map<string, number>();
  const lockOf = (entry?: Entry, field?: string) => {
    const why = whyReadOnly(game, component, entry, field);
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
  );
  const rows = component.entries.map((entry): RecordRow => {
    const locks = columns.flatMap(({ field }) => {
      const lock = lockOf(entry, field);
      return lock === undefined ? [] : [[field, lock] as const];
    });
    return {
      id: view.id(entry),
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
