import type { Palette } from '../model/color.ts';
import type { Component } from '../model/component.ts';
import { copiesOf } from '../model/component.ts';
import type { RecordView } from '../model/record-view.ts';

/** What every record of a component can read: `@game`, `@deck` and `@tables`. */
export function componentScope({ game, gameValues, tables }: RecordView, component: Component): Scope {
  const { id, title } = component;
  const { color, icon, pile } = component.data;
  const deck = { id, title, name: title, count: copiesOf(component), color, icon, pile };
  return { fields: {}, data: { game: gameValues, deck, tables }, palette: game.colors };
}

/** What a Handlebars value can read. */
export interface Scope {
  fields: Record<string, unknown>;
  /** The `@` names. */
  data: Record<string, unknown>;
  palette: Palette;
}

export interface Interpolation {
  /** The names that it reads, `@` names included. */
  reads: string[];
  /** The dotted names that it reads, outside any loop: `place.number`. */
  paths?: string[][];
  /** The names that `default` gives a fallback for. */
  optional?: string[];
  /** A lone `{{...}}` gives its value as it is, so a list stays a list; anything else gives text. */
  evaluate(scope: Scope): unknown;
}
