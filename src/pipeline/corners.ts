import type { Exporter } from '../export/exporter.ts';
import type { PngOrder } from '../export/png.ts';
import { TOLERANCE } from '../geometry/shapes.ts';
import { cardCorner } from '../impose/machine.ts';
import { readOption, UsageError } from '../model/diagnostics/diagnostic.ts';
import { within } from '../model/diagnostics/origin.ts';
import type { Face } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import { formatMm, MM } from '../model/length.ts';
import { lengthBetween, printSettings } from '../model/print.ts';
import { formatSize } from '../model/size.ts';
import { cutByCorners } from '../proof/corners.ts';
import type { KitOrder } from './kit.ts';

/** A piece has a `shape` of its own. */
const isRounded = ({ component, front }: Item) => component.kind === 'deck' && !front.outline;

export const readCornerRadius = (typed?: string) =>
  typed === undefined ? undefined : readOption('corner-radius', () => lengthBetween(0, 50 * MM)(typed));

export const cornerNotes = ({ items }: KitOrder, radius?: number) =>
  radius && !items.some(isRounded) ? ['--corner-radius rounds only cards, and there are none here.'] : [];

/** The kit was proofed with square corners. */
export function checkCorners({ items, kit }: KitOrder, given?: number, isCut = (_: Face) => true): void {
  const { faults, problems } = kit.context;
  const read = new Set<Face>();
  for (const { component, entry, front, back, keepBack } of items.filter(isRounded)) {
    const [radius, most] = [cardCorner(front, given), Math.min(front.width, front.height) / 2];
    if (radius > most + TOLERANCE) {
      const message = `${component.id} is ${formatSize(front)}, which is too small for corners of ${formatMm(radius)}`;
      const hint = `Give a --corner-radius of ${formatMm(most)} or less.`;
      problems.add('bad-value', within(component.origin, 'size'), message, hint, { component });
      continue;
    }
    for (const face of back ? [front, back] : [front]) {
      if (radius === 0 || read.has(face) || !isCut(face)) continue;
      read.add(face);
      faults.add(cutByCorners(face, radius), component, face === front || keepBack ? entry : undefined);
    }
  }
  faults.flush();
}

/** Pictures in which the corners of cards are clear. */
export function withRoundCorners(
  pictures: Exporter<PngOrder>,
  { cornerRadius, bleed }: { cornerRadius?: string; bleed?: string },
): Exporter<KitOrder> {
  const radius = readCornerRadius(cornerRadius);
  if (!radius) return pictures;
  if (printSettings({ bleed }).bleed)
    throw new UsageError('--corner-radius shows a card once it is cut, and --bleed before. Leave one of them out.');
  return {
    ...pictures,
    check(order, problems) {
      pictures.check?.(order, problems);
      checkCorners(order, radius);
    },
    notes: (order) => cornerNotes(order, radius),
    write(order, ...rest) {
      const faces = order.items.filter(isRounded).flatMap(({ front, back }) => (back ? [front, back] : front));
      return pictures.write({ ...order, radii: new Map(faces.map((face) => [face, radius])) }, ...rest);
    },
  };
}
