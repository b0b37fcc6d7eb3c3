import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { Portion } from '../../model/face/portion.ts';
import { parseMarkup } from '../../syntax/markup.ts';
import { type Box, inheritStyle, type TextStyle } from '../box.ts';
import { resolveLines } from '../text/prepare.ts';
import { type KeywordUse, Resolver } from '../text/resolve.ts';
import { smallestSize } from '../text/wrap.ts';
import type { Canvas } from './canvas.ts';

/** A box that shows only some of its text. */
export type PortionedBox = Box & { portion?: Portion };

/** What this face shows of a box that runs on. */
export function withPortion(
  box: Box,
  inherited: TextStyle,
  keywords: KeywordUse,
  { engine, faults }: Canvas,
): PortionedBox {
  if (box.row ?? box.column ?? box.stack ?? box.icon ?? box.qr ?? box.show) {
    const fault = new Fault(
      'bad-template',
      'only text can run on',
      'Move `overflow: run-on` to the box that has `text`.',
    );
    faults.push({ fault, blame: box.blame, isStructural: true });
    return { ...box, overflow: undefined };
  }
  if (!engine.runOn || !box.text) return box;
  const { portion, found } = engine.runOn;
  if (!found) return { ...box, portion };
  const style = inheritStyle(inherited, box);
  const resolver = new Resolver(style, engine, keywords, () => {}, portion.hasSpareReminders ? Infinity : 0);
  const mostShrink = style.fontSize - smallestSize({ style });
  found.set(box, { lines: resolveLines(parseMarkup(box.text), resolver), mostShrink, blame: box.blame });
  return { ...box, portion, minFontSize: style.fontSize - Math.min(mostShrink, portion.shrink) };
}
