import type { LayoutContext } from '../context.ts';

/** As in "2–4 players". */
export function playersOf({ game: { players }, view }: LayoutContext): string | undefined {
  const { cover } = view.phrases;
  if (players?.max === 1) return cover.onePlayer;
  return players && cover.players([...new Set([players.min, players.max])].join('–'));
}
