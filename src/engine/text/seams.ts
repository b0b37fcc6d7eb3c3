import type { Word } from '../../model/face/face.ts';

/** Letters with a stroke, which Unicode does not take apart. */
const PLAIN: Record<string, string> = { Ł: 'L', Đ: 'D', Ħ: 'H', đ: 'd' };
/** Their accent stands out to the right. */
const WIDE = /[ďľťĽ]/;
const SMALL_WITH_ACCENT_ABOVE = /^\p{Ll}.*[\u0300-\u0314]/u;
const OVERHANGING = /[\p{Lu}f]/u;

const plainOf = (letter: string) => PLAIN[letter] ?? letter.normalize('NFD').charAt(0);

/**
 * A font that is cut into subsets has no kerning for a pair of letters from two of them, as in "Ťava". Fonts kern an
 * accented letter as its plain one, unless the accent would be in the way, so the pair gets that of its plain letters.
 */
export function kernedAtSeam(left: Word, right: Word, shape: (text: string) => Word | undefined): Word {
  const [last, first] = [left.glyphs.at(-1), right.glyphs[0]];
  if (last?.text.length !== 1 || first?.text.length !== 1 || left.space > 0 || WIDE.test(last.text)) return left;
  const clashes = (small: string, tall: string) =>
    SMALL_WITH_ACCENT_ABOVE.test(small.normalize('NFD')) && OVERHANGING.test(tall);
  if (clashes(last.text, first.text) || clashes(first.text, last.text)) return left;
  const [before, after] = [plainOf(last.text), plainOf(first.text)];
  if (!/^[!-~]{2}$/.test(before + after)) return left;
  const pair = shape(before + after);
  if (pair?.glyphs.length !== 2) return left;
  const kerning = pair.width - (shape(before)?.width ?? 0) - (shape(after)?.width ?? 0);
  const glyphs = left.glyphs.with(-1, { ...last, advance: last.advance + kerning });
  return { ...left, glyphs, width: left.width + kerning };
}
