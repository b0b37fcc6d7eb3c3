import { EMOJI_LOOKUP } from '../../engine/text/emoji.ts';
import type { LayoutContext } from '../context.ts';

/** What must be said of the bundled icons and emoji that have been drawn so far. */
export function creditsOwed({ art, view }: LayoutContext): string[] {
  return [
    ...(art.usesBundledIcons ? [view.phrases.cover.bundledIcons] : []),
    ...(art.lookups.includes(EMOJI_LOOKUP) ? [view.phrases.cover.emoji] : []),
  ];
}
