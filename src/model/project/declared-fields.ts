import type { Value } from '../value.ts';
import { listOrRange, own } from '../value.ts';
import { isBoard } from './board.ts';
import type { Component } from './component.ts';
import { BUILT_IN_FIELDS } from './entry.ts';
import type { FieldType } from './field-type.ts';
import { meaningOf } from './field-type.ts';
import type { Game } from './project.ts';

const NOUNS = { deck: 'card', pieces: 'piece', board: 'place' };

export function nounOf(component: Component): string {
  return isBoard(component) && component.grid ? 'cell' : NOUNS[component.kind];
}

/** The fields that a component's file names, each with its allowed values where it has any. */
export function declaredFields(game: Game, component?: Component): Map<string, Value[] | undefined> {
  const fields = new Map<string, Value[] | undefined>(BUILT_IN_FIELDS.map((name) => [name, undefined]));
  if (!component) return fields;
  const { data, fieldTypes } = component;
  for (const [name, listed] of Object.entries(data.matrix ?? {})) {
    const type = own(fieldTypes, name);
    fields.set(
      name,
      listOrRange(listed)
        .flat()
        .map((value) => (name === 'name' ? String(value) : meaningOf(value, type))),
    );
  }
  if (data['per-player']) fields.set('seat', game.seats);
  for (const [name, type] of Object.entries(fieldTypes ?? {}))
    fields.set(name, allowedBy(type, game) ?? fields.get(name));
  return fields;
}

function allowedBy(type: FieldType, game: Game): Value[] | undefined {
  if (type.item) return allowedBy(type.item, game);
  if (type.target === undefined) return type.values?.map((value) => meaningOf(value));
  return game.directory.get(type.target)?.flatMap(({ id, count }) => (count > 0 ? id : []));
}
