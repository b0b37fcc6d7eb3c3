import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import { composed, slug } from '../../model/names.ts';
import { type Entry, originOfField } from '../../model/project/entry.ts';
import { nameFieldOf, nameIn } from '../../model/project/field-names.ts';
import { type Fields, own, printed } from '../../model/value.ts';
import { namesField } from '../../syntax/cel/shape.ts';
import type { Conflict, RecordEdit } from '../action.ts';
import type { Drafts } from '../drafts.ts';
import type { Chosen } from '../games.ts';
import { isNaming } from '../references/renaming.ts';
import { changedMeanwhile, isBlank, meanTheSame, Refusal } from '../refusal.ts';
import { whyFileIsReadOnly, whyReadOnly } from '../writable.ts';
import type { Rearrangement } from '../yaml/items.ts';
import { emptyListOf, listOf, openRows, refuseReadOnly, rowOf } from './open-rows.ts';
import type { FieldChanges, NewRow, RowFile } from './row-file.ts';

/** What is to become of one record. */
export interface PlannedRecord {
  list: PlannedList;
  /** Absent for a new one. */
  entry?: Entry;
  copyOf?: Entry;
  set: FieldChanges;
  isMoved?: boolean;
  isRemoved?: boolean;
  /** Its row once the list has been rearranged. */
  row: number;
}

export interface PlannedList {
  origin: Origin;
  rows: RowFile;
  /** In their new order. */
  records: PlannedRecord[];
  /** The row that a record at the start follows. */
  top: number;
}

/** The fields that a record will have, as far as that can be told without loading it. */
export function fieldsAfter({ entry, copyOf, set }: PlannedRecord): Fields {
  const pairs = Object.entries({ ...(entry ?? copyOf)?.fields, ...set });
  return Object.fromEntries(pairs.filter(([, value]) => !isBlank(value))) as Fields;
}

function idFrom(fields: Fields): string {
  return fields.id === undefined ? slug(nameIn(fields)) : composed(printed(fields.id));
}

/** Gathers the edits of one action, so that each file is gone through once. */
export class EditPlan {
  readonly lists: PlannedList[] = [];
  readonly byId = new Map<string, PlannedRecord>();
  readonly touched = new Set<PlannedRecord>();
  isRearranged = false;
  readonly #conflicts: Conflict[] = [];
  /** The ids that records get within the action. */
  readonly #newIds = new Map<string, PlannedRecord>();
  /** The records that `matrix` and `per-player` make of one line share their `set`. */
  readonly #lines = new Map<Origin | undefined, PlannedRecord[]>();
  readonly #lastAdded = new Map<string | null | undefined, PlannedRecord>();

  constructor(
    readonly drafts: Drafts,
    readonly chosen: Chosen,
    edits: readonly RecordEdit[],
  ) {
    for (const entry of chosen.component.entries) {
      const last = this.lists.at(-1);
      const list = last?.origin.source === entry.origin.source ? last : this.#open(listOf(entry), rowOf(entry) - 1);
      const line = this.#lines.get(entry.origin) ?? [];
      const record = { list, entry, set: line[0]?.set ?? {}, row: rowOf(entry) };
      if (line.push(record) === 1) this.#lines.set(entry.origin, line);
      list.records.push(record);
      this.byId.set(entry.id, record);
    }
    for (const edit of edits) this.#take(edit);
    const [first] = this.#conflicts;
    const entry = this.byId.get(first?.id ?? '')?.entry;
    if (first && entry)
      throw changedMeanwhile(
        originOfField(entry, first.field ?? ''),
        `the ${first.field} of ${quote(entry.name)}`,
        this.#conflicts,
      );
  }

  /** Makes the splices. */
  write(): void {
    for (const list of new Set(Array.from(this.touched, (record) => record.list))) {
      if (this.isRearranged) rearrangeList(list);
      const changed = list.records.filter(
        ({ entry, copyOf, isRemoved, set }) => (entry ?? copyOf) && !isRemoved && Object.keys(set).length > 0,
      );
      list.rows.set(new Map(changed.map(({ row, set }) => [row, set])));
    }
  }

  #open(origin: Origin, top?: number): PlannedList {
    let rows: RowFile | undefined;
    const open = () => (rows ??= openRows(this.drafts, this.chosen.component, origin));
    const list = {
      origin,
      records: [],
      top: top ?? open().lastRow,
      get rows() {
        return open();
      },
    };
    this.lists.push(list);
    return list;
  }

  #find(id: string, ...fields: string[]): PlannedRecord {
    const { game, component } = this.chosen;
    const record = this.#named(id);
    const entry = record.entry ?? record.copyOf;
    if (entry)
      for (const field of fields.length > 0 ? fields : [undefined])
        refuseReadOnly(whyReadOnly(game, component, entry, field));
    for (const one of this.#lines.get(record.entry?.origin) ?? [record]) this.touched.add(one);
    return record;
  }

  #named(id: string): PlannedRecord {
    const { component } = this.chosen;
    const record = this.byId.get(id) ?? this.#newIds.get(id) ?? this.byId.get(composed(id));
    if (record && !record.isRemoved) return record;
    const hint = suggest(slug(id), this.byId.keys(), 'It may have been renamed or deleted meanwhile.');
    throw new Refusal('broken-reference', component.origin, `${component.id} has no ${quote(id)}`, hint);
  }

  #take(edit: RecordEdit): void {
    if ('set' in edit) {
      this.#set(this.#find(edit.id, ...Object.keys(edit.set)), edit);
      return;
    }
    this.isRearranged = true;
    if ('add' in edit) this.#add(edit.add, edit.after);
    else if ('remove' in edit) this.#find(edit.id).isRemoved = true;
    else if ('duplicate' in edit) this.#duplicate(this.#named(edit.id));
    else this.#move(this.#named(edit.id), edit.moveAfter);
  }

  #set(record: PlannedRecord, { id, set, was = {} }: Extract<RecordEdit, { set: unknown }>): void {
    const { rows } = record.list;
    const now = { ...(record.entry ?? record.copyOf)?.fields, ...record.set };
    const isRepeated = (this.#lines.get(record.entry?.origin)?.length ?? 0) > 1;
    const torn =
      isRepeated &&
      Object.keys(set).find((field) => Object.hasOwn(record.set, field) && !meanTheSame(set[field], now[field]));
    if (torn)
      throw new Refusal(
        'not-editable',
        (record.entry as Entry).origin,
        `the records that are made from one line cannot differ in ${torn}`,
        'Give them all the same value.',
      );
    for (const [field, believed] of Object.entries(was)) {
      const theirs = own(now, field) ?? null;
      const says = (value: FieldChanges[string] | undefined) =>
        value !== undefined && meanTheSame(rows.asRead(value, field), rows.asRead(theirs, field));
      // The same edit may arrive twice, where its answer was lost.
      if (!says(believed) && !says(own(set, field)))
        this.#conflicts.push({ id: record.entry?.id ?? id, field, theirs });
    }
    Object.assign(record.set, set);
    if (Object.keys(set).some(isNaming)) this.#newIds.set(idFrom(fieldsAfter(record)), record);
  }

  #add(fields: Fields, after?: string | null): void {
    const { game, component } = this.chosen;
    refuseReadOnly(whyReadOnly(game, component));
    for (const field of Object.keys(fields)) refuseReadOnly(whyReadOnly(game, component, undefined, field));
    const previous = this.#lastAdded.get(after) ?? (typeof after === 'string' ? this.#named(after) : undefined);
    const writable = this.lists.filter(({ origin }) => !whyFileIsReadOnly(component, origin));
    const list =
      previous?.list ??
      (after === null ? this.lists[0] : writable.at(-1)) ??
      this.#open(emptyListOf(this.drafts, component));
    // What `where` reads is taken from the record beside it, or the new one would not be in the deck.
    const model = (previous ?? list.records[0])?.entry ?? component.entries[0];
    const shared = Object.entries(component.data.where === undefined ? {} : (model?.fields ?? {})).filter(
      ([field]) => namesField(component.data.where, field) && !own(model?.fieldOrigins, field),
    );
    const record = { list, set: { ...Object.fromEntries(shared), ...fields }, row: -1 };
    this.#place(record, after === undefined ? list.records.at(-1) : previous);
    this.#lastAdded.set(after, record);
    this.#newIds.set(idFrom(record.set), record);
  }

  #duplicate(original: PlannedRecord): void {
    const { game, component } = this.chosen;
    refuseReadOnly(whyReadOnly(game, component));
    const copyOf = original.entry ?? original.copyOf;
    const fields = fieldsAfter(original);
    const isTyped = (field: string) => fields[field] !== undefined && !own(copyOf?.formulas, field);
    const naming = ['name', 'title', nameFieldOf(fields) ?? 'name'].find(isTyped);
    const record: PlannedRecord = { list: original.list, copyOf, set: { ...original.set }, row: -1 };
    for (let number = 1; naming || isTyped('id'); number++) {
      const suffix = number === 1 ? 'copy' : `copy ${number}`;
      if (naming) record.set[naming] = `${printed(fields[naming])} ${suffix}`;
      if (isTyped('id')) record.set.id = `${printed(fields.id)}-${slug(suffix)}`;
      const id = idFrom(fieldsAfter(record));
      if (this.byId.has(id) || this.#newIds.has(id)) continue;
      this.#newIds.set(id, record);
      break;
    }
    this.#place(record, original);
  }

  #move(record: PlannedRecord, after: string | null): void {
    refuseReadOnly(whyReadOnly(this.chosen.game, this.chosen.component));
    const { list } = record;
    const previous = after === null ? undefined : this.#named(after);
    if (previous === record) return;
    const isFirst =
      previous === this.lists[this.lists.indexOf(list) - 1]?.records.findLast(({ isRemoved }) => !isRemoved);
    if (previous?.list !== list && !isFirst) {
      const message = `a record of ${list.origin.source.file} cannot be moved among those of another file`;
      throw new Fault('not-editable', message, 'Add it there, and delete it here.');
    }
    const place = list.records.indexOf(record);
    if (list.records[place - 1] === (isFirst ? undefined : previous)) return;
    list.records.splice(place, 1);
    record.isMoved = true;
    this.#place(record, isFirst ? undefined : previous);
  }

  #place(record: PlannedRecord, previous?: PlannedRecord): void {
    const { origin, records } = record.list;
    refuseReadOnly(whyFileIsReadOnly(this.chosen.component, origin));
    records.splice(previous ? records.lastIndexOf(previous) + 1 : 0, 0, record);
    this.touched.add(record);
  }
}

function rearrangeList({ records, rows, top }: PlannedList): void {
  const change: Rearrangement<NewRow> = { removed: new Map(), added: new Map() };
  for (const { entry, isMoved, isRemoved } of records)
    if (entry && (isMoved || isRemoved)) change.removed.set(rowOf(entry), isRemoved ? 'alone' : 'with comments');
  const gone = [...change.removed.keys()].sort((a, b) => a - b);
  // `after` is the last row so far that stays where it is, or would have.
  let [after, lost, gained] = [top, 0, 0];
  for (const record of records) {
    const { entry, copyOf, isMoved, isRemoved } = record;
    const from = entry ?? copyOf;
    if (entry && !isMoved) after = rowOf(entry);
    else if (!isRemoved) {
      if (!change.added.has(after)) change.added.set(after, []);
      change.added.get(after)?.push(from ? { from: rowOf(from), isCopy: !entry } : { fields: fieldsAfter(record) });
      gained++;
    }
    while ((gone[lost] ?? Infinity) <= after) lost++;
    record.row = after - lost + gained;
  }
  if (change.removed.size + change.added.size > 0) rows.rearrange(change);
}
