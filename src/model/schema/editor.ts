// The checker's schemas, as an editor needs them: with each component's own fields, and names to complete.

import { CELL_FIELDS, isBoard, LINK_FIELDS, PLACE_FIELDS } from '../project/board.ts';
import type { Component } from '../project/component.ts';
import { type FieldType, meaningOf, SIMPLE_TYPES } from '../project/field-type.ts';
import type { Game } from '../project/project.ts';
import { SIDE_FIELDS } from '../project/sides.ts';
import { CARD_SIZES } from '../size.ts';
import { own } from '../value.ts';
import { SCHEMAS } from './index.ts';
import { names, type Schema, text, whole } from './parts.ts';

export const EDITED_KINDS = ['game', 'deck', 'board', 'pieces', 'template'] as const;
export type EditedKind = (typeof EDITED_KINDS)[number];

/** Where a kind keeps its records: the key, the key that declares their fields, and the fields that are built in. */
const RECORDS: Partial<Record<EditedKind, [key: string, declaredUnder: string, builtIn: string[]][]>> = {
  deck: [['cards', 'fields', ['reverse']]],
  pieces: [['pieces', 'fields', SIDE_FIELDS]],
  board: [
    ['places', 'fields', PLACE_FIELDS],
    ['legend', 'fields', CELL_FIELDS],
    ['links', 'link-fields', LINK_FIELDS],
  ],
};

const RECORD_KEYS: Record<string, Schema> = {
  name: text('What it is called. Names may repeat.'),
  id: text('What references call it. Defaults to the name as a slug.'),
  count: whole('How many copies; 1 by default, and 0 leaves it out.'),
  'min-players': whole('The smallest table that uses it.'),
  notes: { description: 'For yourself; never printed by the built-in template.' },
  allow: names('Warning codes to silence.'),
};
const MOST_EXAMPLES = 200;

/** The schema of a kind of file, or of one component's. */
export function editorSchema(kind: EditedKind, owner?: { component: Component; game: Game }): Schema {
  const schema = structuredClone(SCHEMAS[kind]);
  const properties = schema.properties as Record<string, Schema>;
  const extend = (key: string, more: Schema) => {
    properties[key] = { ...properties[key], ...more };
  };
  if (kind === 'deck') extend('size', { examples: Object.keys(CARD_SIZES) });
  for (const [key, declaredUnder, builtIn] of RECORDS[kind] ?? []) {
    const record = recordSchema(declaredUnder, builtIn, owner);
    const type = {
      ...(properties[declaredUnder]?.additionalProperties as Schema),
      examples: [...SIMPLE_TYPES, { type: 'image', folder: '../../../art' }],
    };
    extend(declaredUnder, { additionalProperties: type });
    if (key === 'legend') extend(key, { additionalProperties: { ...record, type: ['object', 'string'] } });
    else extend(key, { items: key === 'links' ? { ...record, type: ['object', 'array'] } : record });
    // The file may be nothing but its list.
    if (kind !== 'board') Object.assign(schema, { type: ['object', 'array'], items: record });
  }
  return { $schema: 'http://json-schema.org/draft-07/schema#', title: `kitpress ${kind}`, ...schema };
}

/** A game's schema, which offers these packages wherever a font family is typed. */
export function withFontPackages(game: Schema, examples: readonly string[]): Schema {
  const keysOf = (schema: unknown) => (schema as Schema).properties as Record<string, Schema>;
  const editions = keysOf(game).languages?.additionalProperties;
  for (const { fonts } of examples.length > 0 ? [keysOf(game), keysOf(editions)] : [])
    Object.assign(fonts?.additionalProperties as Schema, { examples });
  return game;
}

function recordSchema(declaredUnder: string, builtIn: string[], owner?: { component: Component; game: Game }): Schema {
  const data = owner?.component.data ?? {};
  const component = owner?.component;
  const parsed = (
    component && isBoard(component) && declaredUnder === 'link-fields' ? component.parts.links : component
  )?.fieldTypes;
  const types = Object.keys(data[declaredUnder] ?? {}).map((name) => [name, own(parsed, name)] as const);
  const generated = Object.keys({
    ...(data.matrix as object),
    ...(data.derive as object),
    ...(data['per-player'] && { seat: 1 }),
  });
  const required = types.flatMap(([name, type]) => (type && !type.optional && !generated.includes(name) ? name : []));
  const properties: [string, Schema][] = [
    ...[...builtIn, ...Object.keys(data.derive ?? {})].map((name): [string, Schema] => [name, {}]),
    ...Object.entries(RECORD_KEYS),
    ...types.map(([name, type]): [string, Schema] => [name, type && owner ? fieldSchema(type, owner.game) : {}]),
  ];
  return {
    type: 'object',
    description: 'A record.',
    properties: Object.fromEntries(
      properties.map(([name, schema]) => [name, required.includes(name) ? schema : orEmpty(schema)]),
    ),
    ...(data[declaredUnder] !== undefined && { additionalProperties: false }),
    // Every record is given an id and a count, so neither has to be typed.
    ...(required.length > 0 && { required: required.filter((name) => name !== 'id' && name !== 'count') }),
  };
}

/** An empty value is an absent one. */
function orEmpty(schema: Schema): Schema {
  return {
    ...schema,
    ...(schema.type !== undefined && { type: [...new Set([schema.type, 'null'].flat())] }),
    ...(Array.isArray(schema.enum) && { enum: [...schema.enum, null] }),
  };
}

/** An editor reads `name: 7` as a number and `rare: yes` as text, where kitpress goes by the declared type. */
function fieldSchema(type: FieldType, game: Game): Schema {
  const { kind, schema, target = '', values = [], item } = type;
  const anyText = (description: string, examples: string[]): Schema => ({
    ...schema,
    ...text(String(schema.description ?? description)),
    ...(examples.length > 0 && { examples: examples.slice(0, MOST_EXAMPLES) }),
  });
  switch (kind) {
    case 'text':
      return anyText('Text.', []);
    case 'image':
      return anyText(
        type.folder ? `The name of a picture in ${type.folder}.` : "A picture's path, from this file.",
        [],
      );
    case 'color':
      return anyText('A colour of the game, a CSS name, or "#rrggbb".', [...game.colors.keys()]);
    case 'icon':
      return anyText('An icon of the game, a file, or game-icons:NAME.', Object.keys(game.data.icons ?? {}));
    case 'ref':
      return anyText(`The id or name of a record of ${target}.`, game.directory.get(target)?.map(({ id }) => id) ?? []);
    case 'boolean':
      return { description: schema.description ?? 'True or false.', enum: [true, false, 'yes', 'no'] };
    case 'enum':
      return {
        description: 'One of its allowed values.',
        ...schema,
        enum: [...new Set(values.flatMap((value) => [value, meaningOf(value)]))],
      };
    case 'list':
      return { description: 'A list.', ...schema, items: item && fieldSchema(item, game) };
    default:
      return { description: { integer: 'A whole number.', number: 'A number.', any: 'Any value.' }[kind], ...schema };
  }
}
