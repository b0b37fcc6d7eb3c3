// Text on a curve is set straight, so that it is shaped as any other is, and then carried to the curve letter by letter.
import { Arch } from '../../geometry/arch.ts';
import { boundsOf, centerOf, polyline, type Rect, transformPoint, translation } from '../../geometry/shapes.ts';
import type { Color } from '../../model/color.ts';
import type { Glyph, Group, Mark, TextRun, Word } from '../../model/face/face.ts';
import { wordsOn } from '../../model/face/face-text.ts';
import { bareBounds } from '../../model/face/mark-bounds.ts';
import { sum } from '../../support/numbers.ts';
import type { Box } from '../box.ts';
import { RIGHT_TO_LEFT } from './bidi.ts';
import { firstBaseline, horizontalShare, paragraphGap, riseOf, setText } from './set.ts';
import type { ShapedText } from './shaped.ts';
import { type TextLine, type Wrapped, wrapText } from './wrap.ts';

/** A typed line, and the part of the ellipse that it is spaced along. */
interface Ring {
  line: TextLine;
  arch: Arch;
  /** Where it would lie if it were straight. */
  rect: Rect;
  /** The height, in that straight line, that keeps its length on the curve. */
  level: number;
  /** Without the letter spacing at its end. */
  length: number;
}

export interface Curved extends Wrapped {
  rings: Ring[];
}

/** In ems: the gap kept at each end, and the tightest bend that letters can take. */
const END_GAP = 0.25;
const TIGHTEST = 0.8;
/** Letters that join are spaced along the line of their joins, this many ems above the baseline. */
const JOINS: [RegExp, number][] = [
  [/[\p{sc=Arabic}\p{sc=Syriac}\p{sc=Nko}]/u, 0.05],
  [/[\p{sc=Devanagari}\p{sc=Bengali}\p{sc=Gurmukhi}]/u, 0.62],
];

/** The text at one size, with a ring for each typed line. Undefined if those leave no middle to the ellipse. */
export function curveText(text: ShapedText, fontSize: number, rect: Rect, side: Box['textCurve']): Curved | undefined {
  const { style, capHeight } = text;
  const wrapped = wrapText(text, fontSize, Infinity);
  if (2 * wrapped.height > Math.min(rect.width, rect.height)) return undefined;
  const center = centerOf(rect);
  let y = side === 'top' ? rect.y : rect.y + rect.height - wrapped.height;
  const rings = wrapped.lines.map((line): Ring => {
    const width = (line.paragraph.indent + line.width) * fontSize;
    const height = style.lineHeight * line.scale * fontSize;
    const straight = { x: center.x - width / 2, y, width, height };
    y += height + paragraphGap(style, fontSize);
    const words = line.paragraph.pieces.map((piece) => ('art' in piece ? '' : piece.text)).join('');
    // Letters crowd on the inside of a bend and part on the outside, so they are spaced a little inside their middles.
    const rise = JOINS.find(([script]) => script.test(words))?.[1] ?? capHeight * (side === 'top' ? 0.35 : 0.6);
    const baseline = firstBaseline(text, { ...wrapped, height }, straight) + riseOf(line, text, fontSize);
    const level = baseline - rise * line.scale * fontSize;
    const down = level - center.y;
    const arch = new Arch(center, (rect.width - rect.height) / 2 + Math.abs(down), down);
    return { line, arch, rect: straight, level, length: width - trackingOf(text) * fontSize };
  });
  return { ...wrapped, rings };
}

const trackingOf = ({ style }: ShapedText) => style.letterSpacing / style.fontSize;

const roomOn = ({ arch }: Ring, share: number, fontSize: number) =>
  Math.max(0, arch.span(share, TIGHTEST * fontSize) - 2 * END_GAP * fontSize);

/** The first line that is longer than this share of the ellipse, and the room that it has. */
export function overrunOf({ rings, fontSize }: Curved, share: number): { length: number; room: number } | undefined {
  return rings
    .map((ring) => ({ length: ring.length, room: roomOn(ring, share, fontSize) }))
    .find(({ length, room }) => length > room);
}

/** The marks of a curved text, with its lines aligned in their half of the ellipse. */
export function setCurved(text: ShapedText, curved: Curved, rect: Rect, ground: Color): Group {
  const { fontSize, rings } = curved;
  const set = (shown: ShapedText, line: TextLine, within: Rect) => {
    const marks: Mark[] = [];
    setText(shown, { ...within, lines: [line], fontSize }, within, marks, ground);
    return marks;
  };
  const straight = rings.flatMap((ring) => set(text, ring.line, ring.rect));
  const whole = { ...text, source: { ...text.source, whole: wordsOn({ marks: straight }).replaceAll('\n', ' ') } };
  const marks = rings.flatMap((ring) => {
    const { line, length, rect: within } = ring;
    const { paragraph } = line;
    const slack = roomOn(ring, 0.5, fontSize) - length;
    const isJustified = text.style.textAlign === 'justify';
    const spread = isJustified && slack > 0 && paragraph.spaces.slice(0, -1).some(Boolean) ? slack : 0;
    const share = isJustified || slack < 0 ? 0.5 : horizontalShare(text.style, paragraph.isRightToLeft);
    const middle = within.x + (length + spread) / 2 - (share - 0.5) * slack;
    // A paragraph's last line is never justified, so this one is given a paragraph that goes on.
    const open = { ...line, paragraph: { ...paragraph, ends: [...paragraph.ends, paragraph.pieces.length] } };
    const parts = set(whole, spread > 0 ? open : line, { ...within, width: within.width + spread });
    return parts.flatMap((mark) => bent(mark, ring, middle, trackingOf(text) * fontSize));
  });
  const scale = Math.min(1, (0.7 * rect.width) / curved.width);
  const { x, y } = centerOf((rings[0] as Ring).rect);
  const transform = translation(x * (1 - scale), y * (1 - scale), scale);
  return { kind: 'group', marks, unbent: { kind: 'group', marks: straight, transform } };
}

/** `middle` is the place along the straight line that goes to the middle of the arch. */
function bent(mark: Mark, { arch, level, rect }: Ring, middle: number, tracking: number): Group[] {
  const matrixAt = (x: number) => arch.carry({ x, y: level }, x - middle);
  const carried = (part: Mark, x: number): Group => ({ kind: 'group', marks: [part], transform: matrixAt(x) });
  if (mark.kind === 'text')
    return clustersOf(mark).map((run) =>
      carried(run, run.x + ((run.words[0] as Word).width * run.size - tracking) / 2),
    );
  if (mark.kind !== 'shape') return [carried(mark, centerOf(bareBounds(mark) ?? rect).x)];
  const { x, y, width } = boundsOf(mark.path);
  const steps = Math.ceil(width);
  const points = Array.from({ length: steps + 1 }, (_, step) => ({ x: x + (width * step) / steps, y }));
  const path = polyline(points.map((point) => transformPoint(point, matrixAt(point.x))));
  return [{ kind: 'group', marks: [{ ...mark, path }] }];
}

/** A run for each letter, with its accents and vowel signs. */
function clustersOf(run: TextRun): TextRun[] {
  const runs: TextRun[] = [];
  let x = run.x;
  for (const word of run.words) {
    const isReversed = RIGHT_TO_LEFT.test(word.text);
    const clusters: Glyph[][] = [];
    for (const [index, glyph] of word.glyphs.entries()) {
      // Glyphs run from left to right, so in right-to-left text a mark comes before its letter.
      if (index > 0 && isMark(isReversed ? (word.glyphs[index - 1] as Glyph) : glyph)) clusters.at(-1)?.push(glyph);
      else clusters.push([glyph]);
    }
    for (const glyphs of clusters) {
      const [text, width] = [glyphs.map((glyph) => glyph.text).join(''), sum(glyphs.map(({ advance }) => advance))];
      if (!/^\s+$/.test(text))
        runs.push({ ...run, x, stretch: 0, words: [{ ...word, text, glyphs, width, space: 0 }] });
      x += width * run.size;
    }
    if (word.space > 0) x += run.stretch * run.size;
  }
  return runs;
}

const isMark = ({ text, advance }: Glyph) => advance === 0 || /^\p{M}*$/u.test(text);
