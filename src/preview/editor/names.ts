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
    references: [...game.directory].flatMap(([id, entries]) =>
      entries.flatMap((entry) => {
        const name = view.sourceName(entry);
        return name && view.id(entry) === entry.id ? { key: `${id}/${entry.id}`, name } : [];
      }),
    ),
  };
}
