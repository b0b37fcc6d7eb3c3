import type { TextStyle } from '../box.ts';
import { SOFT_HYPHEN } from './breaks.ts';
import { type InlineWord, inLook, type ShapedParagraph, type TextPiece } from './shaped.ts';
import type { Typeface } from './typeface.ts';

const hyphens = new WeakMap<InlineWord, InlineWord | undefined>();

/** The hyphen to draw if a line ends before the stretch `end`, which it needs only after a soft hyphen. */
export function hyphenAt({ pieces, ends }: ShapedParagraph, end: number, style: TextStyle): InlineWord | undefined {
  if (end === 0 || end === ends.length) return undefined;
  const last = pieces[(ends[end - 1] as number) - 1] as TextPiece | undefined;
  if (!last || 'art' in last || !last.text.endsWith(SOFT_HYPHEN)) return undefined;
  if (!hyphens.has(last)) {
    const { letterSpacing, fontSize, fontFeatureSettings: features } = last.look?.style ?? style;
    const hyphen = (last.font.file as Typeface).shape(
      '-',
      last.font,
      { tracking: letterSpacing / fontSize, features },
      false,
    );
    hyphens.set(last, hyphen && inLook(hyphen, last.look));
  }
  return hyphens.get(last);
}
