import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Origin } from '../diagnostics/origin.ts';
import { within } from '../diagnostics/origin.ts';
import { capitalised, slug } from '../names.ts';
import type { Fields, Value } from '../value.ts';
import { asNumber, isFields, own, printed } from '../value.ts';
import type { Phrases } from './built-in-phrases.ts';
import { PHRASES, phrasesIn } from './built-in-phrases.ts';
import type { Component } from './component.ts';
import { type Entry, originOfField } from './entry.ts';
import type { Game } from './project.ts';
import { SIDE_FIELDS } from './sides.ts';
import type { TextUse } from './translation.ts';
import { sayValue } from './translation.ts';

/** Stands in for a hidden value, to show which derived fields would repeat it. */
const MASK = 'qzhiddenzq';

/**
 * A game's records as they may be seen. Whatever prints, exports or previews a record reads it here, and never from the
 * Entry, so a field that `--hide` names has no way out. Values are in the source language, for choosing by, until `say` has
 * made them words to print.
 */
export class RecordView {
  readonly tables: Fields;
  /** The game's own keys, as `@game` gives them. */
  readonly gameValues: Fields;
  readonly phrases: Phrases;
  readonly #hidden: ReadonlySet<string>;
  readonly #maskedTables: Fields;
  readonly #typed = new WeakMap<Entry, Fields>();
  #owners?: Map<Entry, Component>;

  constructor(
    readonly game: Game,
    hide: readonly string[],
  ) {
    const { id, seats, data, sourceTitle: title = game.title } = game;
    this.phrases = game.translation ? phrasesIn(game.translation) : PHRASES;
    this.#hidden = new Set(hide);
    // A table's rows are looked up by name, so they keep that.
    const columns = new Set(hide.filter((field) => field !== 'name' && field !== 'id'));
    const mapTables = (hidden?: typeof mask) =>
      Object.fromEntries(
        Object.entries(game.tables).map(([name, table]) => [name, withRowsHidden(table, columns, hidden)]),
      );
    this.tables = mapTables();
    this.#maskedTables = mapTables(mask);
    this.gameValues = { ...data, tables: this.tables, id, title, name: title, lang: game.lang ?? 'en', seats };
  }

  isHidden(field: string): boolean {
    return this.#hidden.has(field);
  }

  /** Whether a name may be missing from a record only because of what is hidden. */
  hides(name: string): boolean {
    const isLost = (entry: Entry) => own(entry.formulas, name) !== undefined && this.#differs(entry, name);
    return (
      [...this.#hidden].some((field) => slug(field) === slug(name)) ||
      this.game.components.some(({ entries }) => entries.some(isLost))
    );
  }

  /** Whether a built-in look leaves a field out. A component's own `hide` does not bind a template. */
  isLeftOut(component: Component, field: string): boolean {
    return this.#hidden.has(field) || component.hide.includes(field);
  }

  /** As templates see it. A reference prints as its target's name, and `{{place.number}}` reads through it. */
  fields(entry: Entry): Record<string, unknown> {
    const fields: Record<string, unknown> = { ...this.#withPaths(entry), id: this.id(entry), count: entry.count };
    for (const [name, target] of Object.entries(entry.references ?? {}))
      if (Object.hasOwn(fields, name)) fields[name] = this.#target(target, false);

    for (const field of this.#hidden) delete fields[field];
    return fields;
  }

  /** One field as text. Undefined if it is absent. */
  text(entry: Entry, field: string): string | undefined {
    const value = this.#value(entry, field);
    return value === undefined ? undefined : printed(value);
  }

  /** One field as this edition prints it. */
  said(entry: Entry, field: string, component?: Component): string | undefined {
    const value = this.#value(entry, field);
    return value === undefined ? undefined : this.sayField(value, entry, field, component);
  }

  #value(entry: Entry, field: string): unknown {
    const typed = own(this.typed(entry), field);
    const target = own(entry.references, field);
    return target && typed !== undefined ? this.#target(target, true) : typed;
  }

  /** Text as this edition prints it. `path` says where, for a translator. */
  say(text: string, origin: Origin, ...path: string[]): string {
    return this.game.translation?.say(text, () => ({ path, origin })) ?? text;
  }

  /** A value of a record's field as this edition prints it. */
  sayField(value: unknown, entry: Entry, field: string, component?: Component): string {
    const { translation } = this.game;
    return printed(translation ? sayValue(translation, value, () => this.useOf(entry, field, component)) : value);
  }

  /** What players bring, as it prints. */
  get supplies(): Game['supplies'] {
    return this.game.supplies.map(({ name, amount, origin }) => ({
      name: this.say(capitalised(name), origin, this.game.id, 'supplies'),
      amount: this.say(amount, origin, this.game.id, 'supplies'),
      origin,
    }));
  }

  seatName(seat: string): string {
    return this.say(seat, within(this.game.origin, 'seats'), this.game.id, 'seats');
  }

  useOf(entry: Entry, field: string, owner?: Component): TextUse {
    this.#owners ??= new Map(this.game.components.flatMap((one) => one.entries.map((each) => [each, one] as const)));
    const component = owner ?? this.#owners.get(entry);
    const path = [component?.id ?? 'tables', entry.id, field];
    return { path, origin: originOfField(entry, field), subject: component && { component, entry } };
  }

  /** An id is made from the record's name, so where the name is hidden, a neutral id is used. */
  id(entry: Entry): string {
    return this.#isNameless(entry) ? createHash('sha1').update(entry.id).digest('hex').slice(0, 8) : entry.id;
  }

  /** What to call it in a list or a file. */
  name(entry: Entry): string {
    const name = this.sourceName(entry);
    const use = () => ({ ...this.useOf(entry, 'name'), isOptional: true });
    return name ? (this.game.translation?.say(name, use) ?? name) : this.id(entry);
  }

  /** What a reference to it prints. */
  printedName(entry: Entry): string {
    return this.sayField(this.sourceName(entry), entry, entry.fields.name === undefined ? 'title' : 'name');
  }

  sourceName(entry: Entry): string {
    if (!this.#isNameless(entry) && !this.#differs(entry, 'name') && !this.#differs(entry, 'title')) return entry.name;
    const { name, title } = this.typed(entry);
    return printed(name ?? title);
  }

  /** A copy of the record with nothing hidden in it, for code that sums records up. */
  entry(entry: Entry): Entry {
    const renamed = (one: Entry) => ({ ...one, id: this.id(one), name: this.name(one), fields: this.typed(one) });
    const references = Object.entries(entry.references ?? {}).map(([field, target]) => [
      field,
      Array.isArray(target) ? target.map(renamed) : renamed(target),
    ]);
    return { ...renamed(entry), references: Object.fromEntries(references) };
  }

  /** With references as they were typed. */
  typed(entry: Entry): Fields {
    if (this.#hidden.size === 0) return entry.fields;
    const fields = this.#typed.get(entry) ?? this.#strip(entry);
    this.#typed.set(entry, fields);
    return fields;
  }

  /** A name in a field with a `folder` becomes the path that would be typed for it in `file`, or else in its own. */
  #withPaths(entry: Entry, file?: string): Fields {
    if (!entry.folders) return this.typed(entry);
    const fields = { ...this.typed(entry) };
    for (const [field, pathOf] of Object.entries(entry.folders)) {
      const from = posix.dirname(file ?? originOfField(entry, field).source.file);
      const route = (name: Value): Value => {
        if (Array.isArray(name)) return name.map(route);
        const path = name === '' ? undefined : pathOf(printed(name));
        return path === undefined ? name : posix.relative(from, path).replace(/^(?!\.\.\/)/, './');
      };
      if (Object.hasOwn(fields, field)) fields[field] = route(fields[field] as Value);
    }
    return fields;
  }

  #differs(entry: Entry, field: string): boolean {
    return own(this.typed(entry), field) !== own(entry.fields, field);
  }

  #isNameless(entry: Entry): boolean {
    return this.#hidden.size > 0 && entry.namedBy.some((field) => this.#differs(entry, field));
  }

  /** A derived field that repeats a hidden one is worked out again without it. One that only depends on it stays. */
  #strip({ fields: all, formulas }: Entry): Fields {
    const fields = without(all, this.#hidden) as Fields;
    for (const side of SIDE_FIELDS) if (fields[side]) fields[side] = without(fields[side], this.#hidden);
    const texts = [...this.#hidden]
      .map((field) => own(all, field))
      .filter(isText)
      .map((text) => text.toLowerCase());
    const masked = { ...all };
    for (const field of this.#hidden) if (Object.hasOwn(all, field)) masked[field] = mask(all[field] as Value);
    for (const [field, formula] of Object.entries(formulas ?? {})) {
      const probed = this.#hidden.has(field) ? undefined : formula(masked, this.#maskedTables);
      const value = printed(all[field]).toLowerCase();
      const isExcerpt = printed(probed).toLowerCase() !== value && texts.some((text) => text.includes(value));
      if (probed === undefined || !(isExcerpt || JSON.stringify(probed).toLowerCase().includes(MASK))) continue;
      masked[field] = probed;
      const reworked = formula(fields, this.tables);
      if (reworked === undefined) delete fields[field];
      else fields[field] = reworked;
    }
    return fields;
  }

  /** Records may refer to one another in a circle, so a target's references are followed only when read, and JSON stops at them. */
  #target(target: Entry | Entry[], isFar: boolean, file = [target].flat()[0]?.origin.source.file): unknown {
    if (Array.isArray(target)) return target.map((each) => this.#target(each, isFar, file));
    const fields = { ...this.#withPaths(target, file) };
    for (const [name, next] of Object.entries(target.references ?? {})) {
      if (name !== 'id' && name !== 'name' && Object.hasOwn(fields, name))
        Object.defineProperty(fields, name, { enumerable: true, get: () => this.#target(next, true, file) });
    }
    if (isFar) Object.defineProperty(fields, 'toJSON', { value: () => target.id, enumerable: false });
    return Object.assign(fields, { id: this.id(target), name: this.sourceName(target) });
  }
}

/** A map, or each map of a list, without these keys. */
function without(value: Value, keys: ReadonlySet<string>): Value {
  if (keys.size === 0 || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((item) => without(item, keys));
  return Object.fromEntries(Object.entries(value).filter(([key]) => !keys.has(key)));
}

/** A table without these fields in its rows, however deep those lie; or with what `hidden` makes of them. */
function withRowsHidden(
  table: Value,
  fields: ReadonlySet<string>,
  hidden?: (value: Value) => Value,
  isRow = false,
): Value {
  if (fields.size === 0 || typeof table !== 'object') return table;
  const inner = (value: Value) => withRowsHidden(value, fields, hidden, true);
  if (!Array.isArray(table)) {
    const pairs = Object.entries(table).flatMap(([key, value]) =>
      !isRow || !fields.has(key) ? [[key, inner(value)]] : hidden ? [[key, hidden(value)]] : [],
    );
    return Object.fromEntries(pairs);
  }
  // In a list of lists, the first names the columns.
  const headings = table.every(Array.isArray)
    ? ((table[0] ?? []) as Value[]).map((heading) => slug(printed(heading)))
    : [];
  const cell = (value: Value, column: number) =>
    fields.has(headings[column] as string) ? (hidden?.(value) ?? '') : inner(value);
  return table.map((row) => (headings.length > 0 ? (row as Value[]).map(cell) : inner(row)));
}

const isText = (value: unknown): value is string => typeof value === 'string' && asNumber(value) === undefined;

function mask(value: Value): Value {
  if (Array.isArray(value)) return value.map(mask);
  return isFields(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mask(item)])) : MASK;
}
