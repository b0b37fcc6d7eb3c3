import { parseVisibleColor } from '../../model/color.ts';
import { readAllow } from '../../model/diagnostics/allow.ts';
import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { within } from '../../model/diagnostics/origin.ts';
import { BACK_WORDS, type Collection, type Component, copiesOf } from '../../model/project/component.ts';
import { originOfField } from '../../model/project/entry.ts';
import { type FieldType, parseFieldType, SIMPLE_TYPES } from '../../model/project/field-type.ts';
import { parseSize } from '../../model/size.ts';
import type { Value } from '../../model/value.ts';
import type { CheckedDocument } from '../files/check-schema.ts';
import { readerOf, textAt, textsAt } from '../files/read-keys.ts';
import type { Loading } from '../loading.ts';
import { buildEntries } from './entries.ts';
import { readAllRows } from './rows.ts';

/** What every kind of component shares, as yet without records. */
export function createComponent<Kind extends Component['kind']>(
  kind: Kind,
  id: string,
  document: CheckedDocument,
  defaultSize: string,
  { game, problems }: Loading,
): Collection & { kind: Kind } {
  const { data, origin, pruned } = document;
  const read = readerOf(document, problems);
  return {
    kind,
    id,
    game: game.id,
    title: String(data.title ?? id),
    size: read('size', parseSize) ?? parseSize(defaultSize),
    hasOwnSize: data.size !== undefined,
    color: read('color', (typed) => parseVisibleColor(typed, game.colors)),
    icon: textAt(document, 'icon'),
    template: read('template', String),
    back: read('back', (typed) => BACK_WORDS.find((word) => word === typed) ?? { template: String(typed) }),
    hide: textsAt(document, 'hide').map(({ value }) => value),
    pile: read('pile', String),
    isPerPlayer: data['per-player'] === true,
    fieldTypes: readFieldTypes(document, 'fields', problems),
    entries: [],
    allow: readAllow(data.allow, within(origin, 'allow'), problems),
    incomplete: pruned,
    data,
    origin,
  };
}

export function readFieldTypes(
  { data, origin }: CheckedDocument,
  key: string,
  problems: Problems,
): Component['fieldTypes'] {
  if (data[key] === undefined) return undefined;
  const types = Object.entries(data[key]).flatMap(([name, typed]) => {
    const type = problems.attempt(within(origin, key, name), () => readFieldType(typed));
    return type ? [[name, type] as const] : [];
  });
  return Object.fromEntries(types);
}

function readFieldType(typed: Value): FieldType {
  const type = parseFieldType(typed);
  if (type) return type;
  const choices = `Use ${SIMPLE_TYPES.join(', ')}, a list of values, { ref: ID } or { list: TYPE }.`;
  throw new Fault('bad-value', `${quote(typed)} is not a field type`, suggest(String(typed), SIMPLE_TYPES, choices));
}

/** Fills a deck or a set of pieces from the list under `key`. With `matrix` or `per-player` the list may be left out. */
export async function loadRecords<T extends Component>(component: T, key: string, loading: Loading): Promise<T> {
  const { data, origin } = component;
  const isGenerated = (data[key] ?? data.include) === undefined && (data.matrix !== undefined || component.isPerPlayer);
  const rows = isGenerated
    ? [{ fields: {}, origin: within(origin, 'matrix') }]
    : await readAllRows(key, component, loading);
  if (rows.length === 0 && !component.incomplete) {
    loading.problems.add(
      'missing-key',
      within(origin, key),
      `${component.id} has no ${key}`,
      `List them under \`${key}:\`, or name a file that holds them.`,
      { component },
    );
    component.incomplete = true;
    component.isEmpty = (data[key] ?? undefined) !== undefined;
  }
  component.entries = await buildEntries(rows, component, loading);
  const [first] = component.entries;
  if (first && !component.incomplete && copiesOf(component) === 0) {
    const message = `${component.id} prints nothing, since every count in it is 0`;
    const hint = 'Raise a count. If it is meant to be left out, add `allow: no-copies` to its file.';
    loading.problems.add('no-copies', originOfField(first, 'count'), message, hint, { component });
  }
  return component;
}
