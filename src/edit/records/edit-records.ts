import { identify } from '../../load/records/identify.ts';
import { axisFields } from '../../load/records/multiply-rows.ts';
import { Problems } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { describeOrigin } from '../../model/diagnostics/origin.ts';
import { slug } from '../../model/names.ts';
import { copiesOf } from '../../model/project/component.ts';
import { findComponent } from '../../model/project/directory.ts';
import { type Entry, originOfField } from '../../model/project/entry.ts';
import { nameIn } from '../../model/project/field-names.ts';
import type { AnyComponent, Game } from '../../model/project/project.ts';
import { type Fields, own, type Value } from '../../model/value.ts';
import { groupBy } from '../../support/group-by.ts';
import type { RecordEdit, ValueEdit } from '../action.ts';
import { declareNewFields } from '../fields.ts';
import type { Chosen, Games } from '../games.ts';
import { keepReferences } from '../references/keep.ts';
import { isNaming } from '../references/renaming.ts';
import { isBlank, meanTheSame, Refusal } from '../refusal.ts';
import { whyReadOnly } from '../writable.ts';
import { editValues } from '../yaml/values.ts';
import { refuseReadOnly, rowOf } from './open-rows.ts';
import { EditPlan, fieldsAfter, type PlannedRecord } from './plan.ts';

export interface RecordsChanged {
  ids: [old: string, now: string][];
  added: string[];
}

/** The game after a plan, and what each record has become in it. */
interface Aftermath {
  game: Game;
  entries: Map<PlannedRecord, Entry | undefined>;
}

export async function changeRecords(
  games: Games,
  gameId: string,
  id: string,
  edits: readonly RecordEdit[],
): Promise<RecordsChanged> {
  let chosen = await games.find(gameId, id);
  if (chosen.component.game !== gameId || chosen.component.kind === 'board')
    refuseReadOnly(whyReadOnly(chosen.game, chosen.component));
  if (isSingle(chosen)) {
    if (await retitleOrList(games, chosen, edits)) return { ids: [], added: [] };
    chosen = await games.find(gameId, id);
  }
  const plan = new EditPlan(games.drafts, chosen, edits);
  for (const record of plan.touched) refuseEmptied(record);
  plan.write();
  const written = [...plan.touched].flatMap(({ set, isRemoved }) => (isRemoved ? [] : [set]));
  const declared = await declareNewFields(games.drafts, chosen.component, written);
  const listedIn = ({ data }: Game) => own(data.contents as Fields | undefined, id);
  const mayRecount =
    listedIn(chosen.game) !== undefined &&
    [...written, chosen.component.data.derive ?? {}].some((set) => Object.hasOwn(set as Fields, 'count'));
  const { game, entries } = (!declared && !mayRecount && foreseen(plan)) || (await reloaded(games, plan));

  const changed: RecordsChanged = { ids: [], added: [] };
  const renamed = new Map<Entry, Entry>();
  for (const [{ entry }, now] of entries) {
    if (now && !entry) changed.added.push(now.id);
    if (now && entry && now.id !== entry.id) changed.ids.push([entry.id, now.id]);
    if (now && entry && (now.id !== entry.id || now.name !== entry.name)) renamed.set(entry, now);
  }
  if (renamed.size > 0) await keepReferences(games, game, chosen.component, renamed);
  // A number in `contents` that was right is kept so. One that was not is left to be reported.
  const [before, after] = [copiesOf(chosen.component), copiesOf(findComponent(game.components, id))];
  if (after !== before && listedIn(game) === before)
    await editValues(games.drafts, game.origin.source.file, [{ path: ['contents', id], set: after }]);
  return changed;
}

/** A mat, form, die or box may list no pieces, and is then one. */
const isSingle = ({ component }: Chosen) => component.entries[0]?.origin === component.origin;

/** A single piece's name is its file's title, and then this gives true. For anything more, it is written out as a list of one. */
async function retitleOrList({ drafts }: Games, { component }: Chosen, edits: readonly RecordEdit[]): Promise<boolean> {
  const { fields } = component.entries[0] as Entry;
  const titles = edits.flatMap((edit): ValueEdit | [] => {
    if (!('set' in edit) || edit.id !== component.id || Object.keys(edit.set).join() !== 'name') return [];
    return {
      path: ['title'],
      set: edit.set.name ?? null,
      was: component.data.title === undefined ? undefined : edit.was?.name,
    };
  });
  const isRetitled = titles.length === edits.length;
  const listed = { path: ['pieces'], set: [{ id: fields.id as Value, name: fields.name as Value }] };
  await editValues(drafts, component.origin.source.file, isRetitled ? titles : [listed]);
  return isRetitled;
}

/** Typing a new name, or a new text where that is all there is, goes through having none. */
function refuseEmptied(record: PlannedRecord): void {
  const { entry, set, isRemoved } = record;
  if (!entry || isRemoved || !Object.values(set).some(isBlank)) return;
  const left = Object.keys(fieldsAfter(record));
  const isNameless = Object.keys(entry.fields).some(isNaming) && !left.some(isNaming);
  if (!isNameless && left.some((field) => !own(entry.formulas, field))) return;
  const field = ((isNameless && entry.namedBy[0]) || Object.keys(set)[0]) as string;
  const hint = `Type its new ${field}. To take it out of the game, delete it.`;
  throw new Refusal('bad-value', originOfField(entry, field), `this record cannot be left with no ${field}`, hint);
}

function refuseTaken({ entry, list }: PlannedRecord, field: string, typed: Value | undefined, other: Entry): never {
  const message = `${quote(typed)} is already the ${field} of another record, at ${describeOrigin(other.origin)}`;
  const hint = `Give each record a ${field} of its own. For copies of one record, use \`count\`.`;
  throw new Refusal('duplicate-id', entry ? originOfField(entry, field) : list.origin, message, hint);
}

/** The outcome of a plan that only sets fields, where it can be told without loading the game again. */
function foreseen(plan: EditPlan): Aftermath | undefined {
  const { game, component } = plan.chosen;
  const { where, derive = {} } = component.data;
  if (plan.isRearranged || where !== undefined || Object.keys(derive as Fields).some(isNaming)) return undefined;
  if (axisFields(component).length > 0) return undefined;
  const entries = new Map<PlannedRecord, Entry>();
  let isRenamed = false;
  for (const record of plan.touched) {
    const entry = record.entry as Entry;
    const { table } = entry.origin.source;
    // A new heading may be read as another field.
    if (table && Object.keys(record.set).some((field) => !table.headings.has(field))) return undefined;
    const read = Object.entries(record.set).map(([field, value]) => [field, record.list.rows.asRead(value, field)]);
    const [before, after] = [
      { ...entry },
      { ...entry, fields: fieldsAfter({ ...record, set: Object.fromEntries(read) }) },
    ];
    for (const one of [before, after]) identify([one], [], new Problems());
    // The id of a record with no name is made from all of its fields, the derived ones too.
    const isUnnamed = after.fields.id === undefined && after.id !== slug(nameIn(after.fields));
    if (
      before.id !== entry.id ||
      (isUnnamed && (component.data.derive !== undefined || plan.byId.has(`${entry.id}-2`)))
    )
      return undefined;
    if (after.id !== entry.id && mayBeTaken(after.id, entry, plan)) return undefined;
    isRenamed ||= after.id !== entry.id || after.name !== entry.name;
    entries.set(record, after);
  }
  if (new Set(Array.from(entries.values(), ({ id }) => id)).size < entries.size) return undefined;
  if (!isRenamed) return { game, entries };
  const patched = {
    ...component,
    entries: Array.from(plan.byId.values(), (record) => entries.get(record) ?? record.entry),
  };
  return {
    game: { ...game, components: game.components.map((one) => (one === component ? (patched as AnyComponent) : one)) },
    entries,
  };
}

/** Records that share a name have ids that start with it. */
function mayBeTaken(id: string, entry: Entry, { byId, touched }: EditPlan): boolean {
  if (byId.has(id) || touched.size > 20) return true;
  for (const [other, record] of byId)
    if (other.startsWith(id) && record.entry !== entry && slug(record.entry?.name ?? '') === id) return true;
  return false;
}

/** Loads the game from the drafts, and holds each record that was touched to what was meant. */
async function reloaded(games: Games, plan: EditPlan): Promise<Aftermath> {
  const game = await games.load(plan.chosen.game.id);
  const component = findComponent(game.components, plan.chosen.component.id);
  // A line that is repeated has its records in the same order as before.
  const byRow = groupBy(component.entries, (entry) => `${rowOf(entry)} ${entry.origin.source.file}`);
  const entries: Aftermath['entries'] = new Map();
  for (const { records, origin } of plan.lists)
    for (const record of records)
      if (!record.isRemoved) entries.set(record, byRow.get(`${record.row} ${origin.source.file}`)?.shift());
  const byBaseId = new Map<string, Entry[]>();
  const baseIdOf = ({ fields, name }: Entry) => (fields.id === undefined ? slug(name) : String(fields.id));
  for (const entry of component.entries)
    byBaseId.get(baseIdOf(entry))?.push(entry) ?? byBaseId.set(baseIdOf(entry), [entry]);

  for (const [record, now] of entries) {
    const { entry, list, set } = record;
    const misread = (message: string, hint: string) =>
      new Refusal('not-editable', entry?.origin ?? list.origin, message, hint);
    if (!now && entry && component.data.where !== undefined) continue;
    if (!now)
      throw misread(
        `${entry ? quote(entry.name) : 'the new record'} would not be read as one of ${component.id}`,
        component.data.where === undefined ? 'Give it a name.' : 'Give it the values that `where` asks for.',
      );
    for (const [field, value] of Object.entries(set))
      if (!isBlank(value) && !meanTheSame(list.rows.asRead(value, field), own(now.fields, field)))
        throw misread(
          `in ${now.origin.source.file}, ${quote(field)} would be read as another field`,
          'Name it in lower case, with hyphens, or use `columns`.',
        );
    // Two new records may share a name, as in a file. A rename to one that is taken is more likely half typed.
    const isNamed = entry ? baseIdOf(entry) !== baseIdOf(now) : now.fields.id !== undefined;
    const other = isNamed ? byBaseId.get(baseIdOf(now))?.find((one) => one.origin !== now.origin) : undefined;
    const field = now.namedBy[0] ?? 'name';
    if (other) refuseTaken(record, field, now.fields[field], other);
  }
  return { game, entries };
}
