import { inset, rectOf, TOLERANCE } from '../geometry/shapes.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import type { Blame } from '../model/face/blame.ts';
import { FAINTEST, type Face } from '../model/face/face.ts';
import { textOfRun } from '../model/face/text-run.ts';
import { formatMm } from '../model/length.ts';
import { type PaperSettings, pageMargins } from '../model/print.ts';
import { layersOf } from '../scene/layers.ts';

/** The text, icons and codes of a whole sheet that lie where a printer leaves the paper bare. Art may run out there. */
export function lostInMargin(page: Face, settings: PaperSettings): { fault: Fault; blame?: Blame }[] {
  const { x, y, width, height } = inset(inset(rectOf(page), pageMargins(page, settings)), -TOLERANCE);
  return layersOf(page.marks).flatMap(({ mark, placing, left, top, right, bottom }) => {
    const isInside = left >= x && top >= y && right <= x + width && bottom <= y + height;
    const isRead = mark.kind === 'text' || (mark.kind === 'group' && (mark.role === 'icon' || mark.modules));
    if (isInside || !isRead || placing.opacity < FAINTEST) return [];
    const what = mark.kind === 'text' ? quote(textOfRun(mark)) : mark.modules ? 'a QR code' : 'an icon';
    const fault = new Fault(
      'hidden-text',
      `${what} is in the printer's margin of ${formatMm(settings.margin)}, where it would not print`,
      'Move it inwards, or build with less --margin if your printer reaches that far.',
    );
    return { fault, blame: mark.source?.blame ?? (mark.kind === 'group' ? mark.blame : undefined) };
  });
}
