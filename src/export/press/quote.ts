import { plural } from '../../model/diagnostics/message.ts';
import { formatMm } from '../../model/length.ts';
import { DIE_COLOR } from '../../render/press/press-pdf.ts';
import type { Order } from '../exporter.ts';
import type { PressFile } from './files.ts';

/** What one copy of the game holds, as plain text to send to a manufacturer. */
export function quoteText(
  { game, view }: Order,
  files: readonly PressFile[],
  { bleed, profile, inkLimit }: { bleed: number; profile: string; inkLimit: number },
): string {
  const hasDies = files.some(({ pages }) => pages.some(({ guides }) => guides.length > 0));
  const supplies = view.supplies.map(({ name, amount }) => `${name}: ${amount}`);
  const sections = [
    [
      `${game.title}: components of one copy`,
      `Files: made to PDF/X-1a:2003, in CMYK for ${profile}, with at most ${inkLimit}% ink.`,
      `Sizes are trimmed sizes. Each page has ${formatMm(bleed)} of bleed.`,
      ...(hasDies
        ? [
            `Die lines are the overprinting spot colour ${DIE_COLOR}, and are not to be printed: solid to cut, dashed to fold.`,
          ]
        : []),
    ],
    ...files.map(({ title, name, pages, notes }) => [`${title} (${name}, ${plural(pages.length, 'page')})`, ...notes]),
    ...(supplies.length > 0 ? [['Not printed', ...supplies]] : []),
  ];
  return `${sections.map((lines) => lines.join('\n  ')).join('\n\n')}\n`;
}
