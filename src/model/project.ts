import type { Palette } from './color.ts';
import { type FieldType, meaningOf } from './field-type.ts';
import type { Size } from './geometry.ts';
import { type Origin, within } from './origin.ts';
import type { Piece } from './pieces.ts';
import type { PrintSettings } from './print.ts';
import { type Fields, own, type Value } from './value.ts';

/** The project's files. Paths are relative to the project; each method throws a Fault. */
export interface Files {
  readonly root: string;
  /** Every path that has been read or looked for, and where its links lead: what a preview must watch. */
  readonly consulted: ReadonlySet<string>;
  /** The project's path for `typed`, which was written in the file `from`. */
  resolve(from: string, typed: string): string;
  /** The same Buffer for as long as the file is unchanged, so it can key a cache. */
  bytes(path: string): Buffer;
  text(path: string): string;
}

export interface Project {
  files: Files;
  games: Game[];
  /** The templates that the games use, by name. One that could not be read is absent. */
  templates: Map<string, Document>;
}

/** A file's checked content. */
export interface Document {
  data: Fields;
  origin: Origin;
}

export interface Game extends Document {
  id: string;
  /** What its outputs are called: the id, or the name of the one deck that was asked for. */
  outputName: string;
  /** Set when one deck of a larger game was asked for. */
  focus?: string;
  title: string;
  players?: { min: number; max: number };
  seats: string[];
  colors: Palette;
  tables: Fields;
  print: Partial<PrintSettings>;
  components: Component[];
  /** What references can point into: each component's records, and each table that lists named records. */
  directory: Map<string, Entry[]>;
  rulebook?: { text: string; origin: Origin };
}

export interface Component extends Document {
  kind: 'deck' | 'pieces' | 'board';
  id: string;
  /** The game's id. */
  game: string;
  title: string;
  size: Size;
  /** Set for pieces. */
  piece?: Piece;
  pile?: string;
  fieldTypes?: Record<string, FieldType>;
  /** The key that declares them, where it is not `fields`. */
  fieldsKey?: string;
  /** Its cards, pieces, places or cells, including those with a count of 0. */
  entries: Entry[];
  allow: string[];
  /** Some of it could not be read, so counts and references that depend on it prove nothing. */
  incomplete: boolean;
}

/** A record: one card, piece, place, link or cell, with its copies. */
export interface Entry {
  id: string;
  /** Its `name` or `title`, else its id. */
  name: string;
  count: number;
  /** The smallest table that uses it, by `min-players` or by its seat. */
  minPlayers: number;
  /** As typed, with the values from `matrix`, `per-player` and `derive`. */
  fields: Fields;
  /** What its `ref` fields point at. */
  references?: Record<string, Entry | Entry[]>;
  allow: readonly string[];
  origin: Origin;
  /** The fields that its id is made of. */
  namedBy: readonly string[];
  /** For each derived field, what it would be if the others were these. Undefined where it would be absent. */
  formulas?: Record<string, (fields: Fields) => Value | undefined>;
  /** For the fields that were not typed in the record itself. */
  fieldOrigins?: Record<string, Origin>;
}

/** Keys that any record may have. */
export const BUILT_IN_FIELDS = ['name', 'id', 'count', 'min-players', 'notes', 'allow'];

export function originOfField(entry: Entry, field: string): Origin {
  return own(entry.fieldOrigins, field) ?? within(entry.origin, field);
}

/** Whose it is. This sorts and colours records; what prints is the view's to say. */
export function seatOf({ fields }: Entry): string | undefined {
  return fields.seat?.toString();
}

/** Whether a table of `players` uses it; by default, the fullest. */
export function isInPlay({ count, minPlayers }: Entry, players = Infinity): boolean {
  return count > 0 && minPlayers <= players;
}

export function entriesInPlay(component: Component, players?: number): Entry[] {
  return component.entries.filter((entry) => isInPlay(entry, players));
}

/** How many of a component are in the box. A board is 1. */
export function copiesOf(component: Component, players?: number): number {
  if (component.kind === 'board') return 1;
  return entriesInPlay(component, players).reduce((total, entry) => total + entry.count, 0);
}

/** A record as rules see it: numbers are numbers, and a reference is the id that it points at. */
export function valuesOf(entry: Entry, types?: Record<string, FieldType>): Fields {
  const values: Fields = { id: entry.id, count: entry.count };
  for (const [name, typed] of Object.entries(entry.fields)) {
    const target = own(entry.references, name);
    let value: Value;
    if (target) value = Array.isArray(target) ? target.map(({ id }) => id) : target.id;
    else if (name === 'name' || name === 'id' || name === 'seat') value = String(typed);
    else value = meaningOf(typed, own(types, name));
    if (name !== 'id') values[name] = value;
  }
  return values;
}

/** A dotted name in a template, such as `place.number`, and where it was typed. */
export interface FieldPath {
  keys: string[];
  origin: Origin;
}
