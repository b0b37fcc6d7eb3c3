import type { Palette } from '../model/color.ts';
import type { Problems, Subject } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import type { Origin } from '../model/diagnostics/origin.ts';
import type { Component } from '../model/project/component.ts';
import { copiesOf } from '../model/project/component.ts';
import type { RecordView } from '../model/project/record-view.ts';
import type { TextValues } from '../model/project/text-values.ts';
import type { TextUse } from '../model/project/translation.ts';

/** What every record of a component can read: `@game`, `@deck` and `@tables`. */
export function componentScope({ game, gameValues, tables, values }: RecordView, component: Component): Scope {
  const { id, sourceTitle: title = component.title } = component;
  const { color, icon, pile } = component.data;
  const deck = { id, title, name: title, count: copiesOf(component), color, icon, pile };
  return { fields: {}, data: { game: gameValues, deck, tables }, palette: game.colors, values };
}

/** What a Handlebars value can read. */
export interface Scope {
  fields: Record<string, unknown>;
  /** The `@` names. */
  data: Record<string, unknown>;
  palette: Palette;
  /** In an edition: gives the words to print for a value, which came from the field `name`. */
  say?(value: unknown, name?: string): unknown;
  /** Set where a text may have a value in it. */
  values?: TextValues;
  /** Where the field `name` was typed, and whose it is. For anything else, just whose face this is. */
  useOf?(name?: string): Partial<TextUse>;
}

/** A name in `{{#each}}` or `{{#with}}`, and the path that would reach the field outside it. */
export interface Shadowed {
  name: string;
  path: string;
}

export function warnOfShadowed({ name, path }: Shadowed, origin: Origin, problems: Problems, subject?: Subject): void {
  const message = `no item of this loop has a field ${quote(name)}, so it is blank here`;
  problems.add('absent-field', origin, message, `To read it from outside the loop, write ${path}.`, subject);
}

export interface Interpolation {
  /** The names that it reads, `@` names included. */
  reads: string[];
  /** The dotted names that it reads, outside any loop: `place.number`. */
  paths?: string[][];
  /** The names that `default` gives a fallback for. */
  optional?: string[];
  /** Once it has been evaluated for every record: the bare names that a loop's items hid, and that none of them has. */
  shadowed?(): Shadowed[];
  /** A lone `{{...}}` gives its value as it is, so a list stays a list; anything else gives text. */
  evaluate(scope: Scope): unknown;
}
