import { slug } from '../../model/names.ts';
import { nounOf } from '../../model/project/declared-fields.ts';
import { BLURBS } from '../../model/project/project.ts';
import { isFields, printed } from '../../model/value.ts';
import type { Kit } from '../../pipeline/kit.ts';
import type { GameNames } from './protocol.ts';

export function namesOf(kit: Kit | undefined): GameNames | undefined {
  if (!kit) return undefined;
  const { game, view } = kit;
  return {
    colors: [...game.colors].map(([name, color]) => ({ name, hex: color })),
    icons: [...game.icons.keys()],
    styles: [...game.styles.keys()],
    keywords: [...game.keywords.values()].map(({ name, text }) => ({ name, text: text?.value })),
    values: valuesOf(kit),
    references: [...game.directory].flatMap(([id, entries]) =>
      entries.flatMap((entry) => {
        const name = view.sourceName(entry);
        return name && view.id(entry) === entry.id ? { key: `${id}/${entry.id}`, name } : [];
      }),
    ),
  };
}

/** The paths to the plain values in a map, or in a list of named rows. */
function pathsIn(value: unknown, path: string, depth = 4): string[] {
  if (typeof value !== 'object' || value === null) return [path];
  const named = Array.isArray(value)
    ? value.flatMap((row) => (isFields(row) ? [[slug(printed(row.id ?? row.name)), row] as const] : []))
    : Object.entries(value);
  if (named.length === 0) return [path];
  return depth === 0 ? [] : named.flatMap(([key, item]) => (key ? pathsIn(item, `${path}.${key}`, depth - 1) : []));
}

function valuesOf({ game, view }: Kit): GameNames['values'] {
  const keys = ['title', 'players', 'seats', 'supplies', ...BLURBS].filter((key) => key in view.gameValues);
  return {
    sets: [...game.directory].map(([id, entries]) => {
      const component = game.components.find((one) => one.id === id);
      const fields = new Set(entries.flatMap((entry) => Object.keys(view.typed(entry))));
      return { id, noun: component ? nounOf(component) : 'row', fields: [...fields] };
    }),
    paths: [
      ...pathsIn(view.tables, 'tables').filter((path) => path !== 'tables'),
      ...keys.flatMap((key) => pathsIn(view.gameValues[key], `game.${key}`)),
    ],
  };
}
