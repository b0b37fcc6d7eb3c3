import type { Component } from '../model/project.ts';
import { copiesOf } from '../model/project.ts';
import type { RecordView } from '../model/record-view.ts';
import type { Scope } from './interpolation.ts';

/** What every record of a component can read: `@game`, `@deck` and `@tables`. */
export function componentScope({ game, gameValues, tables }: RecordView, component: Component): Scope {
  const { id, title } = component;
  const { color, icon, pile } = component.data;
  const deck = { id, title, name: title, count: copiesOf(component), color, icon, pile };
  return { fields: {}, data: { game: gameValues, deck, tables }, palette: game.colors };
}
