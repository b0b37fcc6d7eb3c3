import { fieldFor } from '../../load/spreadsheet/columns.ts';
import type { Key, TableFacts } from '../../model/diagnostics/origin.ts';
import { type Fields, isFields, own, type Value } from '../../model/value.ts';
import type { ValueEdit } from '../action.ts';
import type { Drafts } from '../drafts.ts';
import { cannotKeep, meanTheSame } from '../refusal.ts';
import { columnOf, inOrder, insertion, type Revision, withLastLineEnded } from '../splice.ts';
import { sharingAlong } from '../yaml/anchors.ts';
import { changeYaml, type YamlTask } from '../yaml/change.ts';
import { type ItemRun, type NewItem, type Rearrangement, rearranged, typedItem } from '../yaml/items.ts';
import { copyOf, itemWriter, standingAlone } from '../yaml/lists.ts';
import { outlineOf } from '../yaml/outline.ts';
import { asLoaded, readAlone, readsAs, readWhole, valueAt } from '../yaml/read-back.ts';
import { keyText } from '../yaml/scalar.ts';
import { itemsUnder, treeOf } from '../yaml/tree.ts';
import { changeItem, taskFor } from '../yaml/values.ts';
import { byColumn, type FieldChanges, type NewRow, type RowFile } from './row-file.ts';

export interface YamlList {
  file: string;
  path: readonly Key[];
  table?: TableFacts;
  /** The field that a record is, where it is typed as a bare text. */
  soleField: string;
  /** A change at an anchor is meant for its aliases too, and a field that a record does not type itself is left. */
  changesShared?: boolean;
}

interface ListSurvey {
  text: string;
  run?: ItemRun;
  task: YamlTask;
}

/** Records in a YAML or JSON list. */
export class YamlRows implements RowFile {
  #surveyed?: ListSurvey;

  constructor(
    readonly drafts: Drafts,
    readonly list: YamlList,
  ) {}

  get lastRow(): number {
    return (this.#survey(this.drafts.text(this.list.file)).run?.items.length ?? 0) - 1;
  }

  asRead(value: Value | null): Value | null {
    return asLoaded(value) ?? null;
  }

  set(changes: ReadonlyMap<number, FieldChanges>): void {
    if (changes.size === 0) return;
    this.#edit((revision) => {
      if (![...changes.values()].every((fields) => this.#isSole(fields))) this.#spellOut(revision);
      const merging = this.#change(revision, changes);
      if (merging.length === 0) return;
      // A field that is taken away is left blank, where a merge would give it back.
      const rows = valueAt(readWhole(revision.text)?.value, this.list.path);
      const blanks = new Map<number, FieldChanges>();
      for (const [row, key] of merging)
        if (valueAt(rows, [row, key]) !== undefined) blanks.set(row, { ...blanks.get(row), [key]: '' });
      this.#change(revision, blanks);
    });
  }

  rearrange({ removed, added }: Rearrangement<NewRow>): void {
    this.#edit((revision) => {
      const fresh = [...added.values()].flat().flatMap((row) => ('fields' in row ? [row.fields] : []));
      if (!fresh.every((fields) => this.#isSole(fields))) this.#spellOut(revision);
      const { text } = revision;
      const { run, task } = this.#survey(text);
      const before = readWhole(text);
      const old = (valueAt(before?.value, this.list.path) ?? []) as Value[];
      const isBare = old.length > 0 && !isFields(old[0]);
      const meaningOf = (row: NewRow) =>
        'from' in row
          ? (old[row.from] as Value)
          : isBare
            ? (row.fields[this.list.soleField] as Value)
            : this.#byKey(row.fields);
      const following = (row: number) => added.get(row)?.map(meaningOf) ?? [];
      const meant = [
        ...following(-1),
        ...old.flatMap((value, row) => [...(removed.has(row) ? [] : [value]), ...following(row)]),
      ];
      if (!run?.items.length) revision.apply(changeYaml(text, [{ path: [...this.list.path], set: meant }], task));
      else {
        for (const [row, how] of removed) if (how === 'alone') this.#refuseShared(text, run, row, task);
        const items = new Map(
          [...added].map(([after, rows]) => [after, this.#typed(text, run, after, rows, meaningOf, task)]),
        );
        const splices = rearranged(text, run, { removed, added: items });
        const isEmptied = meant.length === 0 && run.form === 'block';
        const colon = new RegExp(`^["']?${this.list.path[0]}["']? *:`, 'm').exec(text);
        const empty =
          this.list.path.length > 0 && colon
            ? insertion(colon.index + colon[0].length, ' []')
            : insertion(text.length, '[]\n');
        revision.apply(isEmptied ? inOrder([...splices, empty]) : splices);
      }
      const after = readWhole(revision.text);
      const isRight = after && readsAs(valueAt(after.value, this.list.path), asLoaded(meant));
      if (!before || !isRight || after.slips > before.slips * 2) throw cannotKeep();
    });
  }

  renameField(field: string, to: string): void {
    this.#edit((revision) => {
      this.#spellOut(revision);
      const { text } = revision;
      const { run, task } = this.#survey(text);
      const splices = run?.items.flatMap((_, row) => {
        const typed = this.#read(text, run, row);
        const path = this.#pathOf(field, typed);
        return valueAt(typed, path) === undefined ? [] : changeItem(text, run, row, [{ path, rename: to }], task);
      });
      revision.apply(splices ?? []);
    });
  }

  #edit(edit: (revision: Revision) => void): void {
    const { file } = this.list;
    this.drafts.splice(file, withLastLineEnded(this.drafts.text(file), edit));
  }

  #survey(text: string): ListSurvey {
    if (this.#surveyed?.text === text) return this.#surveyed;
    const run = outlineOf(text, this.list.path);
    const from = run?.form === 'block' ? run.start - columnOf(text, run.start) : run?.start;
    const task = taskFor(this.list.file, text, from);
    if (this.list.changesShared) task.shared = new Set();
    return (this.#surveyed = { text, run, task });
  }

  #isSole(fields: FieldChanges): boolean {
    const { [this.list.soleField]: sole, ...rest } = fields;
    return typeof sole !== 'object' && !meanTheSame(sole, null) && Object.keys(rest).length === 0;
  }

  /** Bare texts cannot stand among maps, so each is given its key. */
  #spellOut(revision: Revision): void {
    const { text } = revision;
    const { run, task } = this.#survey(text);
    const first = run && this.#read(text, run, 0);
    if (!run || first === undefined || isFields(first) || String(first).startsWith('*')) return;
    const key = keyText(this.list.soleField, { manner: task.manner, isInFlow: false, column: 0 });
    revision.apply(
      run.items.map(({ start, end }) => {
        const typed = text.slice(start, end);
        const keyed = typed.replace(/^-\s+/, `- ${key}: `).replace(/\n(?=.)/g, '\n  ');
        return { start, end, text: run.form === 'flow' ? `{ ${key}: ${typed} }` : keyed };
      }),
    );
  }

  #read(text: string, run: ItemRun, row: number): Value | undefined {
    const item = run.items[row];
    return item && valueAt(readAlone(standingAlone(text, run, item).text)?.value, [0]);
  }

  /** Gives the fields that were taken from records that have a merge. */
  #change(revision: Revision, changes: ReadonlyMap<number, FieldChanges>): [row: number, key: string][] {
    const { text } = revision;
    const { run, task } = this.#survey(text);
    if (!run) throw cannotKeep();
    const merging: [number, string][] = [];
    const splices = [...changes].flatMap(([row, fields]) => {
      const typed = this.#read(text, run, row);
      const edits = Object.entries(byColumn(fields, this.list.table)).flatMap(([field, set]): ValueEdit | [] => {
        const path = isFields(typed) || !this.#isSole(fields) ? this.#pathOf(field, typed) : [];
        if (set === null && text.slice(run.items[row]?.start, run.items[row]?.end).includes('<<'))
          merging.push([row, String(path[0])]);
        return this.list.changesShared && /^(\*\S+|undefined)$/.test(String(valueAt(typed, path))) ? [] : { path, set };
      });
      return changeItem(text, run, row, edits, task);
    });
    revision.apply(inOrder(splices));
    return merging;
  }

  /** Where keys are headings, a record may spell one in its own way, or keep it under `front`. */
  #pathOf(field: string, typed: Value | undefined): Key[] {
    const { table } = this.list;
    if (!table || !isFields(typed)) return [field];
    const heading = table.headings.get(field) ?? field;
    const keyIn = (map: Fields, name: string) =>
      Object.hasOwn(map, name) ? name : Object.keys(map).find((key) => fieldFor(key, []) === fieldFor(name, []));
    const front = table.headings.has('front') ? undefined : keyIn(typed, 'front');
    const side = front === undefined ? undefined : own(typed, front);
    const key = keyIn(typed, heading);
    if (key !== undefined || !isFields(side)) return [key ?? heading];
    return field === 'reverse' ? [keyIn(typed, 'back') ?? 'back'] : [front as string, keyIn(side, heading) ?? heading];
  }

  #byKey(fields: Fields): Fields {
    const pairs = Object.entries(byColumn(fields, this.list.table)).filter(([, value]) => value !== null);
    return Object.fromEntries(
      pairs.map(([field, value]) => [this.list.table?.headings.get(field) ?? field, value as Value]),
    );
  }

  #typed(
    text: string,
    run: ItemRun,
    after: number,
    rows: NewRow[],
    meaningOf: (row: NewRow) => Value,
    task: YamlTask,
  ): NewItem[] {
    let write: ReturnType<typeof itemWriter> | undefined;
    return rows.map((row) => {
      if ('fields' in row) return (write ??= itemWriter(text, run, after, task.manner))(meaningOf(row));
      const item = typedItem(text, run, row.from);
      return row.isCopy ? copyOf({ text: item.text }, columnOf(text, run.start)) : item;
    });
  }

  #refuseShared(text: string, run: ItemRun, row: number, { shared }: YamlTask): void {
    const item = run.items[row];
    const anchored = item && shared.size > 0 ? itemsUnder(treeOf(standingAlone(text, run, item).text)) : [];
    const sharing = sharingAlong(
      anchored.filter(({ anchor }) => anchor),
      shared,
    );
    if (sharing) throw sharing;
  }
}
