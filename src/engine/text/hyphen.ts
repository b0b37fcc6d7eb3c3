import type { Word } from '../../model/face.ts';
import type { TextStyle } from '../box.ts';
import { SOFT_HYPHEN } from './breaks.ts';
import type { ShapedParagraph, TextPiece } from './shaped.ts';
import type { Typeface } from './typeface.ts';

const hyphens = new WeakMap<Word, Word | undefined>();

/** The hyphen to draw if a line ends before the stretch `end`, which it needs only after a soft hyphen. */
export function hyphenAt({ pieces, ends }: ShapedParagraph, end: number, style: TextStyle): Word | undefined {
  if (end === 0 || end === ends.length) return undefined;
  const last = pieces[(ends[end - 1] as number) - 1] as TextPiece | undefined;
  if (!last || 'art' in last || !last.text.endsWith(SOFT_HYPHEN)) return undefined;
  if (!hyphens.has(last))
    hyphens.set(last, (last.font.file as Typeface).shape('-', last.font, style.letterSpacing / style.fontSize, false));
  return hyphens.get(last);
}
