import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { listSome, nearest, quote, suggest } from '../../model/diagnostics/message.ts';
import { composed } from '../../model/names.ts';
import { isFields, own, scalarFrom, type Value } from '../../model/value.ts';
import { booleanHint } from './values.ts';

/** What is declared of some values. It holds for the items of a list as it does for the list. */
export interface Declared {
  /** The only values that it may hold. */
  allowed?: readonly Value[];
  /** A record's fields, each with its allowed values where it has any. */
  fields?: ReadonlyMap<string, readonly Value[] | undefined>;
  /** Members that have shapes of their own. */
  members?: ReadonlyMap<string, ValueShape>;
}

/** How a name is written in an expression. */
export const identifier = (name: string) => name.replace(/[- ]/g, '_');

const isIdentifier = (name: string) => /^[A-Za-z_]\w*$/.test(identifier(name));

/** Whether an expression names this field, as `.name` or `["name"]`. It serves where there is nothing to compile it against yet. */
export function namesField(source: unknown, field: string): boolean {
  const names = String(source ?? '').match(/(?<=\.\??)\w+|(?<=\[\??["'])[^"']+/g) ?? [];
  return names.some((name) => identifier(composed(name)) === identifier(composed(field)));
}

/**
 * Everything that a part of an expression could stand for. Names and values are held to it before anything runs,
 * so a slip is caught even in a branch that no record reaches.
 */
export class ValueShape {
  readonly #find: () => Iterable<unknown>;
  readonly #parts = new Map<string | undefined, ValueShape>();
  #values?: unknown[];
  #keys?: Set<string>;

  constructor(
    readonly name: string,
    find: () => Iterable<unknown>,
    readonly declared: Declared = {},
  ) {
    this.#find = find;
  }

  get values(): unknown[] {
    return (this.#values ??= [...new Set(this.#find())].filter((value) => value !== undefined));
  }

  get keys(): Set<string> {
    if (this.#keys) return this.#keys;
    const keys = new Set((this.declared.members ?? this.declared.fields)?.keys());
    for (const value of this.values) if (isFields(value)) for (const key in value) keys.add(key);
    return (this.#keys = keys);
  }

  /** The key that `typed` means. Throws a Fault if nothing has it. */
  keyFor(typed: string): string {
    if (this.keys.has(typed) || (this.keys.size === 0 && this.values.length === 0)) return typed;
    const key = [...this.keys].find((known) => [known, identifier(known)].map(composed).includes(composed(typed)));
    if (key !== undefined) return key;
    const longer = [...this.keys].find((known) => known.startsWith(`${typed}-`));
    const meant = longer ?? [...this.keys].find((known) => !isIdentifier(known) && identifier(known).startsWith(typed));
    const hint = meant
      ? `In an expression, ${meant} is written ${isIdentifier(meant) ? identifier(meant) : `[${JSON.stringify(meant)}]`}.`
      : suggest(typed, [...this.keys].map(identifier), this.keys.size > 0 ? undefined : 'It is a plain value.');
    throw new Fault('unknown-field', `${quote(typed)} is not in ${this.name}`, hint);
  }

  member(key: string): ValueShape {
    const find = () => this.values.map((value) => (isFields(value) ? own(value, key) : undefined));
    const allowed = () =>
      this.declared.fields?.get(key)?.map((value) => (typeof value === 'string' ? composed(value) : value));
    return this.declared.members?.get(key) ?? this.#part(key, () => new ValueShape(key, find, { allowed: allowed() }));
  }

  /** What a loop over it goes through. */
  get item(): ValueShape {
    // A key that is a number may be asked for with quotes or without.
    const keysOf = (map: object) => Object.keys(map).flatMap((key) => [scalarFrom(key), key]);
    const find = () => this.values.flatMap((value) => (isFields(value) ? keysOf(value) : value));
    return this.#part(undefined, () => new ValueShape(this.name, find, { ...this.declared, members: undefined }));
  }

  /** What `[...]` with an unknown key gives. */
  get indexed(): ValueShape | undefined {
    const { members, fields } = this.declared;
    if (members) return ValueShape.union([...members.values()]);
    if (this.values.every(Array.isArray)) return this.item;
    return fields
      ? undefined
      : new ValueShape(this.name, () => this.values.flatMap((value) => Object.values(value ?? {})));
  }

  get listed(): ValueShape {
    return new ValueShape(this.name, () => [this.values], this.declared);
  }

  /** Throws a Fault where nothing of this shape can equal `literal`. False where it could, but nothing does. */
  holds(literal: unknown): boolean {
    const { allowed } = this.declared;
    const sample = this.values[0];
    if (allowed && !allowed.includes(literal as Value)) {
      const isQuoting = allowed.some((value) => String(value) === String(literal));
      throw notAllowed(this.name, literal, allowed, isQuoting ? QUOTING : undefined);
    }
    if (allowed || sample === undefined) return true;
    if (this.values.some((value) => typeof value === typeof literal)) {
      return typeof literal !== 'string' || literal === '' || this.values.includes(literal);
    }
    const message = `${this.name} holds values such as ${JSON.stringify(sample).slice(0, 60)}, so it never equals ${JSON.stringify(literal)}`;
    throw new Fault(
      'impossible-value',
      message,
      Array.isArray(sample)
        ? 'Look in a list with `VALUE in LIST`.'
        : (typeof literal === 'boolean' && booleanHint(sample)) || QUOTING,
    );
  }

  /** Whether `literal` could be a slip for a value that is there. */
  isNear(literal: unknown): boolean {
    return (
      typeof literal === 'string' &&
      nearest(
        literal,
        this.values.filter((value) => typeof value === 'string'),
      ) !== undefined
    );
  }

  static union(shapes: readonly (ValueShape | undefined)[]): ValueShape | undefined {
    if (shapes.length < 2) return shapes[0];
    if (!shapes.every((shape) => shape !== undefined)) return undefined;
    const fields = new Map<string, readonly Value[] | undefined>();
    for (const name of new Set(shapes.flatMap(({ declared }) => [...(declared.fields?.keys() ?? [])]))) {
      const having = shapes.filter(({ declared }) => declared.fields?.has(name));
      fields.set(name, merged(having.map(({ declared }) => declared.fields?.get(name))));
    }
    return new ValueShape(
      listSome([...new Set(shapes.map(({ name }) => name))], 4).slice(0, 120),
      () => shapes.flatMap(({ values }) => values),
      {
        allowed: merged(shapes.map(({ declared }) => declared.allowed)),
        fields: fields.size > 0 ? fields : undefined,
      },
    );
  }

  #part(key: string | undefined, make: () => ValueShape): ValueShape {
    if (!this.#parts.has(key)) this.#parts.set(key, make());
    return this.#parts.get(key) as ValueShape;
  }
}

const QUOTING = 'Write text in quotes, and numbers, true and false without.';

export function notAllowed(field: string, value: unknown, allowed: readonly Value[], hint?: string): Fault {
  const message = `${field} cannot be ${quote(value)}: it is one of ${listSome(allowed, 12)}`;
  return new Fault('impossible-value', message, hint ?? suggest(String(value), allowed.map(String)));
}

function merged(lists: (readonly Value[] | undefined)[]): Value[] | undefined {
  return lists.every((list) => list !== undefined) ? [...new Set(lists.flat(1) as Value[])] : undefined;
}
