import { rulebookPath } from '../../load/game/game.ts';
import { loadTemplates, templatesOf } from '../../load/game/templates.ts';
import { Problems, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import type { Key, Source } from '../../model/diagnostics/origin.ts';
import type { Component } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import { type AnyComponent, type Game, isLoneDeck, ownComponents } from '../../model/project/project.ts';
import { type Fields, isFields, own, type Value } from '../../model/value.ts';
import { groupBy } from '../../support/group-by.ts';
import type { ValueEdit } from '../action.ts';
import type { Drafts } from '../drafts.ts';
import type { Games } from '../games.ts';
import { listKeyOf, listOf, openRows, refuseReadOnly, rowOf } from '../records/open-rows.ts';
import type { FieldChanges } from '../records/row-file.ts';
import { replaceText } from '../text.ts';
import { sourcesOf, whyFileIsReadOnly } from '../writable.ts';
import { readAlone } from '../yaml/read-back.ts';
import { editValues } from '../yaml/values.ts';
import { keepInCatalogues } from './catalogues.ts';
import { withChecksChanged } from './checks.ts';
import { escapedForPattern, isNaming, type NamesRecord, Renaming } from './renaming.ts';
import { inRulebook } from './rulebook.ts';
import { inShown, nameOfValue, shownValuesIn } from './shown.ts';

/** Brings all that refers to some renamed records up to date. `game` is as the drafts have it, and `old` as it was. */
export async function keepReferences(
  games: Games,
  game: Game,
  old: Component,
  renamed: ReadonlyMap<Entry, Entry>,
): Promise<void> {
  const files = sourcesOf(old).map(({ file }) => file);
  const users = [await games.whole(game.id, old.id)];
  if (!isLoneDeck(game)) for (const id of games.othersUsing(game.id, files)) users.push(await games.whole(id));
  const isSame = ({ id, game: owner }: Component) => id === old.id && owner === old.game;
  const changed = game.components.find(isSame) as AnyComponent;
  const placeOf = (entry: Entry) => `${rowOf(entry)} ${entry.id} ${entry.origin.source.file}`;
  const byPlace = new Map(Array.from(renamed, (pair) => [placeOf(pair[1]), pair]));
  for (const known of users) {
    const user = { ...known, components: known.components.map((one) => (isSame(one) ? changed : one)) };
    const renamings = user.components.flatMap((component) => {
      if (component === changed) return new Renaming(old.id, renamed, old.entries, changed.entries);
      // Another deck may be made of the same rows.
      if (!sourcesOf(component).some(({ file }) => files.includes(file))) return [];
      const shared = component.entries.map((entry) => byPlace.get(placeOf(entry))).filter((pair) => pair !== undefined);
      return shared.length > 0 ? new Renaming(component.id, new Map(shared), old.entries, component.entries) : [];
    });
    if (renamings.length > 0) await new Keeper(games.drafts, user, renamings).keepAll();
  }
}

const without = (map: Fields, key?: string): Fields => (key === undefined ? map : { ...map, [key]: [] });

/** Where a value stands: the components that it is about, and the field that it is a value of, if any. */
interface ValueContext {
  about: readonly string[];
  field?: string;
  /** What a template would read it by. */
  name?: string;
}

class Keeper {
  /** By renamed component, the fields of any component that point into it. */
  readonly #pointers = new Map<string, Set<string>>();
  #shown: ReturnType<typeof shownValuesIn> = [];

  constructor(
    readonly drafts: Drafts,
    readonly game: Game,
    readonly renamings: readonly Renaming[],
  ) {
    for (const { component } of renamings)
      this.#pointers.set(component, new Set(game.components.flatMap((one) => pointersOf(one, component))));
  }

  async keepAll(): Promise<void> {
    const { drafts, game } = this;
    const components = ownComponents(game);
    const templates = await loadTemplates([game], drafts.files, new Problems());
    this.#shown = [...templates.values()].flatMap(({ data }) => shownValuesIn(data));
    for (const component of components) this.#inRecords(component);
    for (const component of components) {
      const { origin, data, id, kind } = component;
      const skipped = kind === 'board' ? undefined : listKeyOf(component);
      // A large deck is read again only if it has to be.
      if (origin.source.text !== undefined && this.#editsOf(without(data, skipped), [], { about: [id] }).length > 0)
        await this.#inFile(origin.source.file, [id], skipped);
    }
    for (const [name, { origin }] of templates) {
      const users = components.filter((component) => templatesOf(component, templates).includes(name));
      await this.#inFile(origin.source.file, users.length === 1 ? users.map(({ id }) => id) : []);
    }
    if (isLoneDeck(game)) return;
    await this.#inFile(game.origin.source.file, []);
    await this.#inTables(JSON.stringify([...templates.values()].map(({ data }) => data)));
    this.#inRulebook();
    for (const renaming of this.renamings) keepInCatalogues(drafts, game.id, renaming, this.#names(renaming, []));
  }

  /** A name or an id that is compared is the renamed record's where nothing else could be meant. */
  #names(renaming: Renaming, about: readonly string[]): NamesRecord {
    const { component } = renaming;
    const isOnly = (old: Entry, field: string) =>
      [...this.game.directory].every(
        ([id, entries]) =>
          id === component ||
          !entries.some((other) => (field === 'id' ? other.id === old.id : other.name === old.name)),
      );
    return (field, old) =>
      isNaming(field)
        ? about.includes(component) || isOnly(old, field)
        : this.#pointers.get(component)?.has(field) === true;
  }

  #text(text: string, { about, field, name = '' }: ValueContext): string {
    return this.renamings.reduce((typed, renaming) => {
      const shown = inShown(typed, name, this.#shown, renaming);
      if (shown !== typed) return shown;
      const isOwn = about.includes(renaming.component);
      const isValue = field !== undefined && (isNaming(field) ? isOwn : this.#pointsInto(about, field, renaming));
      if (isValue) return renaming.compared(field, typed, () => true);
      if (!/[{"']/.test(typed)) return typed;
      const isNamed =
        new RegExp(`kit\\W+${escapedForPattern(renaming.component)}\\b`).test(typed) &&
        typed.split(/\bkit\b/).length === 2;
      return renaming.inText(typed, this.#names(renaming, isNamed ? [renaming.component] : about));
    }, text);
  }

  #pointsInto(about: readonly string[], field: string, { component }: Renaming): boolean {
    if (!this.#pointers.get(component)?.has(field)) return false;
    return this.game.components.some((one) => about.includes(one.id) && pointersOf(one, component).includes(field));
  }

  #editsOf(value: Value, path: Key[], around: ValueContext): ValueEdit[] {
    if (Array.isArray(value)) return value.flatMap((item, index) => this.#editsOf(item, [...path, index], around));
    if (!isFields(value)) {
      const set = typeof value === 'string' || around.field ? this.#text(String(value), around) : String(value);
      return set === String(value) ? [] : [{ path, set }];
    }
    const [top, parent] = [path[0], path.at(-1)];
    const stated = top === 'rules' ? value.in : top === 'setup' ? value.from : undefined;
    const about = path.length === 2 && stated !== undefined ? [stated].flat().map(String) : around.about;
    return Object.entries(value).flatMap(([key, item]) => {
      const isResult = top === 'rules' && parent === 'includes';
      const field = isResult
        ? 'name'
        : key === 'enum'
          ? around.field
          : holdsValuesOf(path, key, item)
            ? key
            : undefined;
      const edits = this.#editsOf(item, [...path, key], { about, field, name: nameOfValue(value, key) });
      const name = isResult ? this.#text(key, { about, field }) : key;
      return name === key ? edits : [...edits, { path: [...path, key], rename: name }];
    });
  }

  /** An alias is not followed, so a shared value is changed once, at its anchor. */
  async #inFile(file: string, about: string[], skipped?: string): Promise<void> {
    const typed = readAlone(this.drafts.text(file))?.value;
    if (!isFields(typed)) return;
    const edits = this.#editsOf(without(typed, skipped), [], { about });
    if (edits.length > 0) await editValues(this.drafts, file, edits, true);
  }

  #inRecords(component: Component): void {
    const changes = new Map<Entry, FieldChanges>();
    const pointers = new Set(this.renamings.flatMap((renaming) => pointersOf(component, renaming.component)));
    const about = [component.id];
    // A record's own name is no reference, though a template may show the record by it.
    const isShown = (name: string) => !isNaming(name) && this.#shown.some((one) => one.name === name);
    const updated = (value: Value, name: string, field?: string): Value => {
      if (Array.isArray(value))
        return mappedIfChanged(
          value,
          value.map((item) => updated(item, name, field)),
        );
      if (isFields(value))
        return mappedIfChanged(
          value,
          Object.fromEntries(
            Object.entries(value).map(([key, item]) => [key, updated(item, key, pointers.has(key) ? key : undefined)]),
          ),
        );
      const text =
        field || (typeof value === 'string' && (value.includes('{') || isShown(name)))
          ? this.#text(String(value), { about, field, name })
          : undefined;
      return text === undefined || text === String(value) ? value : text;
    };
    for (const entry of component.entries) {
      const { origin, fields, formulas } = entry;
      const isListed =
        typeof origin.path.at(-1) === 'number' &&
        (component.kind !== 'board' || origin.source !== component.origin.source);
      for (const field in isListed ? fields : {}) {
        const value = updated(fields[field] as Value, field, pointers.has(field) ? field : undefined);
        if (
          value !== fields[field] &&
          !own(formulas, field) &&
          !own(component.data.matrix as Fields | undefined, field)
        )
          changes.set(entry, { ...changes.get(entry), [field]: value });
      }
    }
    for (const some of groupBy([...changes], ([{ origin }]): Source => origin.source).values()) {
      const [[first]] = some;
      const why = whyFileIsReadOnly(component, first.origin);
      refuseReadOnly(
        why && { origin: first.origin, reason: `This refers to the record that is being renamed, and ${why.reason}` },
      );
      openRows(this.drafts, component, listOf(first), true).set(
        new Map(some.map(([entry, set]) => [rowOf(entry), set])),
      );
    }
  }

  /** A table that the component's formulas or templates look a record's name or id up in. */
  async #inTables(templates: string): Promise<void> {
    const { file } = this.game.origin.source;
    const edits = this.renamings.flatMap((renaming) => {
      const { derive, rules } = this.game.components.find(({ id }) => id === renaming.component)?.data ?? {};
      const uses = `${JSON.stringify([derive, rules])}${templates}`.matchAll(
        /tables\.([\w-]+)(?:\[\w+\.| )(name|id)\b/g,
      );
      const tables = new Map(Array.from(uses, ([, table, field]) => [table as string, field as string]));
      const typed =
        tables.size > 0 ? (readAlone(this.drafts.text(file))?.value as Fields | undefined)?.tables : undefined;
      return [...tables].flatMap(([table, field]) => {
        const rows = own(typed as Fields | undefined, table);
        return Object.keys(isFields(rows) ? rows : {}).flatMap((key) => {
          const name = renaming.compared(field, key, this.#names(renaming, []));
          return name === key || Object.hasOwn(rows as Fields, name)
            ? []
            : { path: ['tables', table, key], rename: name };
        });
      });
    });
    if (edits.length > 0) await editValues(this.drafts, file, edits, true);
  }

  #inRulebook(): void {
    const file = rulebookPath(this.game.id);
    const old = unlessFaulty(() => this.drafts.text(file));
    if (old === undefined) return;
    const inRules = (rules: Value[]) =>
      this.#editsOf(rules, ['rules'], { about: [] }).map((edit) => ({ ...edit, path: edit.path.slice(1) }));
    const inRest = (text: string) =>
      this.renamings.reduce((typed, renaming) => inRulebook(typed, renaming, this.#names(renaming, [])), text);
    replaceText(this.drafts, file, withChecksChanged(old, inRules, inRest));
  }
}

/** Whether `key`, in the map at `path` of a component's file, is a field that leads to values of that field. */
function holdsValuesOf(path: readonly Key[], key: string, value: Value): boolean {
  const top = String(path[0]);
  if (top === 'rules') return path.at(-1) === 'covers' && !isFields(value);
  if (top === 'fields') return path.length === 1 && typeof value === 'object';
  if (top === 'matrix') return path.length === 1;
  return ['derive', 'places', 'links', 'legend', 'tracks', 'slots'].includes(top) && !isNaming(key);
}

/** The fields of a component that name records of `target`. */
function pointersOf({ id, fieldTypes = {}, data }: Component, target: string): string[] {
  const declared = Object.keys(fieldTypes).filter(
    (field) => (fieldTypes[field]?.item ?? fieldTypes[field])?.target === target,
  );
  const beaten =
    id === target
      ? ((data.rules ?? []) as Fields[]).flatMap(({ beats }) => (beats === undefined ? [] : String(beats)))
      : [];
  return [...declared, ...beaten];
}

function mappedIfChanged<T extends Value[] | Fields>(old: T, mapped: T): T {
  const items = Object.values(mapped);
  return Object.values(old).every((item, index) => item === items[index]) ? old : mapped;
}
