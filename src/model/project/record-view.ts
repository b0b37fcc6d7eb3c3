import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { groupBy } from '../../support/group-by.ts';
import type { Origin } from '../diagnostics/origin.ts';
import { within } from '../diagnostics/origin.ts';
import { capitalised, slug } from '../names.ts';
import { Unknown, withheldFrom, withhold } from '../unknown.ts';
import type { Fields, Value } from '../value.ts';
import { own, printed } from '../value.ts';
import type { Phrases } from './built-in-phrases.ts';
import { PHRASES, phrasesIn } from './built-in-phrases.ts';
import type { Component } from './component.ts';
import { type Entry, originOfField } from './entry.ts';
import { nameFieldOf, nameIn } from './field-names.ts';
import { type HiddenFields, hiding, seenFields, seenTable } from './hidden-fields.ts';
import type { Game } from './project.ts';
import type { TextValues } from './text-values.ts';
import type { TextUse, Translation } from './translation.ts';
import { sayValue } from './translation.ts';

/** An id that ends in a hash of all the record's fields, as that of a record with no name, or with a namesake, does. */
const HASHED_ID = /(^|-)[\da-f]{8}(-\d+)?$/;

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
  /** Absent where no text has a value in it. */
  readonly values?: TextValues;
  /** What gives a text as it prints, where that may differ. */
  readonly #speaker?: Pick<Translation, 'say'>;
  readonly #hidden: HiddenFields;
  readonly #typed = new WeakMap<Entry, Fields>();
  #neutralIds?: Map<Entry, string>;
  #owners?: Map<Entry, Component>;

  /** Texts have their values filled in, unless they are wanted `as typed`. */
  constructor(
    readonly game: Game,
    hide: readonly string[],
    readonly texts?: 'as typed',
  ) {
    const { id, seats, data, sourceTitle: title = game.title } = game;
    const phrasing = game.translation ?? game.phrasing;
    this.phrases = phrasing ? phrasesIn(phrasing) : PHRASES;
    this.#hidden = hiding(hide);
    // A table's rows are looked up by name, so they keep that.
    const columns = hiding(hide.filter((field) => field !== 'name' && field !== 'id'));
    this.values = texts ? undefined : game.values?.(game, hide);
    this.#speaker = this.values ?? game.translation;
    const tables = Object.entries(texts ? (data.tables ?? {}) : game.tables);
    this.tables =
      this.values?.tables ?? Object.fromEntries(tables.map(([name, table]) => [name, seenTable(table, columns)]));
    this.gameValues = { ...data, tables: this.tables, id, title, name: title, lang: game.lang ?? 'en', seats };
  }

  isHidden(field: string): boolean {
    return this.#hidden.has(field);
  }

  /** Whether a record's field is hidden, or is derived from one that is. */
  isUnknown(entry: Entry, field: string): boolean {
    return withheldFrom(this.typed(entry))?.has(field) === true;
  }

  /** Whether a name may be missing from a record only because of what is hidden. */
  hides(name: string): boolean {
    return (
      [...this.#hidden.keys()].some((field) => slug(field) === slug(name)) ||
      this.game.components.some(({ entries }) => entries.some((entry) => this.isUnknown(entry, name)))
    );
  }

  /** Whether a built-in look leaves a field out. A component's own `hide` does not bind a template. */
  isLeftOut(component: Component, field: string): boolean {
    return this.#hidden.has(field) || component.hide.includes(field);
  }

  /** As templates see it. A reference prints as its target's name, and `{{place.number}}` reads through it. */
  fields(entry: Entry): Record<string, unknown> {
    const fields = this.#withId(this.#withPaths(entry), entry);
    fields.count = entry.count;
    for (const [name, target] of this.#references(entry))
      if (Object.hasOwn(fields, name)) fields[name] = this.#target(target, false);
    for (const field of this.#hidden.keys()) delete fields[field];
    return fields;
  }

  /** What was typed for its other side, or sides. The fields in it are hidden when that side is read. */
  side(entry: Entry, side: 'reverse' | 'faces'): Value | undefined {
    return this.#hidden.has(side) || (own(entry.formulas, side) && this.isUnknown(entry, side))
      ? this.typed(entry)[side]
      : (entry.asTyped ?? entry.fields)[side];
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
    return target && typed !== undefined && !this.isUnknown(entry, field) ? this.#target(target, true) : typed;
  }

  /** Text as this edition prints it. `path` says where, for a translator. */
  say(text: string, origin: Origin, ...path: string[]): string {
    return this.#speaker?.say(text, () => ({ path, origin })) ?? text;
  }

  /** A value of a record's field as this edition prints it. */
  sayField(value: unknown, entry: Entry, field: string, component?: Component): string {
    const speaker = this.#speaker;
    return printed(speaker ? sayValue(speaker, value, () => this.useOf(entry, field, component)) : value);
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
    return { path, origin: originOfField(entry, field), entry, subject: component && { component, entry } };
  }

  /** Where the id was made from a hidden field, as it may be from the name, a neutral one is used. */
  id(entry: Entry): string {
    const isHashed = this.#hidden.size > 0 && entry.fields.id === undefined && HASHED_ID.test(entry.id);
    return isHashed || this.isNameless(entry) ? this.#neutralId(entry.variant?.of ?? entry) : entry.id;
  }

  /** What to call it in a list or a file. */
  name(entry: Entry): string {
    const name = this.sourceName(entry);
    const use = () => ({ ...this.useOf(entry, 'name'), isOptional: true });
    return name ? (this.#speaker?.say(name, use) ?? name) : this.id(entry);
  }

  /** What a reference to it prints. */
  printedName(entry: Entry): string {
    return this.sayField(this.sourceName(entry), entry, nameFieldOf(entry.fields) ?? 'title');
  }

  sourceName(entry: Entry): string {
    const isHash = this.#hidden.size > 0 && entry.name === entry.id && HASHED_ID.test(entry.id);
    const naming = ['name', 'title', nameFieldOf(entry.fields) ?? 'name'];
    const isLost = this.isNameless(entry) || naming.some((field) => this.isUnknown(entry, field));
    const typed = this.typed(entry);
    const isFilled = entry.asTyped && !entry.variant && nameFieldOf(typed) !== undefined;
    if (!isHash && !isLost && !isFilled) return entry.name;
    return nameIn(typed);
  }

  /** A copy of the record with nothing hidden in it, for code that sums records up. */
  entry(entry: Entry): Entry {
    const renamed = (one: Entry) => ({
      ...one,
      id: this.id(one),
      name: this.name(one),
      fields: this.typed(one),
      asTyped: undefined,
    });
    const references = this.#references(entry).map(([field, target]) => [
      field,
      Array.isArray(target) ? target.map(renamed) : renamed(target),
    ]);
    return { ...renamed(entry), references: Object.fromEntries(references) };
  }

  /** With references as they were typed. */
  typed(entry: Entry): Fields {
    if (this.values) return this.values.fieldsOf(entry);
    if (this.#hidden.size === 0) return entry.asTyped ?? entry.fields;
    const fields = this.#typed.get(entry) ?? seenFields(entry, this.#hidden, this.tables);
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
        return path === undefined ? name : path && posix.relative(from, path).replace(/^(?!\.\.\/)/, './');
      };
      if (Object.hasOwn(fields, field)) fields[field] = route(fields[field] as Value);
    }
    return fields;
  }

  /** Whether its id spells out a hidden field. */
  isNameless(entry: Entry): boolean {
    return entry.namedBy.some((field) => this.isUnknown(entry, field));
  }

  /** Only what is seen goes into it. Records that look alike are numbered. */
  #neutralId(entry: Entry): string {
    const stemOf = (one: Entry) => {
      const seen = Object.entries(this.typed(one)).filter(([field]) => !['count', 'notes', 'allow'].includes(field));
      const hash = createHash('sha1').update(JSON.stringify(seen)).digest('hex').slice(0, 8);
      return [slug(this.sourceName(one)), hash].filter(Boolean).join('-');
    };
    this.#neutralIds ??= new Map(
      [...this.game.directory.values()].flatMap((entries) =>
        [...groupBy(entries, stemOf)].flatMap(([stem, alike]) =>
          alike.map((one, index) => [one, index > 0 ? `${stem}-${index + 1}` : stem] as const),
        ),
      ),
    );
    return this.#neutralIds.get(entry) ?? stemOf(entry);
  }

  /** The references that may be followed. */
  #references(entry: Entry): [string, Entry | Entry[]][] {
    return Object.entries(entry.references ?? {}).filter(([field]) => !this.isUnknown(entry, field));
  }

  /** With its id, which is unknown where it stands in for the true one. */
  #withId(fields: Fields, entry: Entry): Record<string, unknown> {
    const id = this.id(entry);
    const named = { ...fields, id };
    return id === entry.id
      ? named
      : withhold(named, new Map([['id', new Unknown(id)], ...(withheldFrom(fields) ?? [])]));
  }

  /** Records may refer to one another in a circle, so a target's references are followed only when read, and JSON stops at them. */
  #target(target: Entry | Entry[], isFar: boolean, file = [target].flat()[0]?.origin.source.file): unknown {
    if (Array.isArray(target)) return target.map((each) => this.#target(each, isFar, file));
    const fields = this.#withId(this.#withPaths(target, file), target);
    for (const [name, next] of this.#references(target)) {
      if (name !== 'id' && name !== 'name' && Object.hasOwn(fields, name))
        Object.defineProperty(fields, name, { enumerable: true, get: () => this.#target(next, true, file) });
    }
    if (isFar) Object.defineProperty(fields, 'toJSON', { value: () => target.id, enumerable: false });
    return Object.assign(fields, { name: this.sourceName(target) });
  }
}
