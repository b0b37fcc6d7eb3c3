import type { TextSource } from '../../model/blame.ts';
import { Fault, unlessFaulty } from '../../model/diagnostic.ts';
import { quote } from '../../model/wording.ts';
import type { Paragraph, Span } from '../../syntax/markup.ts';
import { type Art, aspectOf } from '../art/art.ts';
import type { TextStyle } from '../box.ts';
import type { Engine } from '../engine.ts';
import { directionsOf } from './bidi.ts';
import { lineBreaks } from './breaks.ts';
import { EMOJI_LOOKUP, MAY_HOLD_EMOJI, splitEmoji } from './emoji.ts';
import type { InlineIcon, ShapedParagraph, ShapedText, TextPiece } from './shaped.ts';
import { ICON_BEARING, ICON_HEIGHT } from './shaped.ts';
import type { Shaper } from './shaper.ts';

/** Is told each problem, with the text at fault. */
export type Complain = (fault: Fault, needle: string) => void;

interface StyledRun {
  end: number;
  shaper: Shaper;
  /** What is drawn in place of its text. */
  icon: TextPiece[] | undefined;
}

/** Stands for an icon while lines are broken, so that it breaks as a digit would. */
const ICON_STAND_IN = '0';
/** An ideograph of no direction, which is how Unicode breaks and orders an emoji. */
const EMOJI_STAND_IN = '\u3013';
const AMOUNT = /\d ?$/;

export function shapeText(
  paragraphs: readonly Paragraph[],
  style: TextStyle,
  engine: Engine,
  source: TextSource,
  complain: Complain,
): ShapedText {
  const shaperFor = (bold: boolean, italic: boolean) =>
    engine.fonts.shaper(
      style.fontFamily,
      bold || style.fontWeight === 'bold',
      italic !== (style.fontStyle === 'italic'),
      style.letterSpacing / style.fontSize,
    );
  const plain = shaperFor(false, false);
  const shaped = paragraphs.map(({ spans, marker }) => {
    let text = '';
    const runs: StyledRun[] = [];
    const add = (part: string, shaper: Shaper, icon?: TextPiece[]) => {
      text += part;
      runs.push({ end: text.length, shaper, icon });
    };
    for (const span of spans) {
      const content = span.token ? resolveToken(span, engine, complain) : span.text;
      const shaper = span.bold || span.italic ? shaperFor(span.bold, span.italic) : plain;
      if (typeof content !== 'string') add(ICON_STAND_IN, shaper, [inlineIcon(content, span.text)]);
      else if (!MAY_HOLD_EMOJI.test(content)) add(transform(content, style), shaper);
      else {
        for (const { text: part, emoji } of splitEmoji(content, shaper)) {
          if (emoji) engine.art.lookups.push(EMOJI_LOOKUP);
          if (emoji) add(EMOJI_STAND_IN, shaper, [...searchable(part, shaper), inlineIcon(emoji, part)]);
          else add(transform(part, style), shaper);
        }
      }
    }
    const paragraph = shapeParagraph(text, runs, complain);
    if (marker !== undefined) {
      paragraph.marker = plain.shape(marker).words;
      paragraph.indent = Math.max(0.9, 0.55 * marker.length + 0.25);
    }
    return paragraph;
  });
  return { paragraphs: shaped, style, capHeight: plain.capHeight, source };
}

function transform(text: string, { textTransform }: TextStyle): string {
  if (textTransform === 'none') return text;
  return textTransform === 'uppercase' ? text.toUpperCase() : text.toLowerCase();
}

/** `{coin}` is an icon; `{gadgets/lockpicks}` is that record's name. */
function resolveToken({ text }: Span, { art, nameOf }: Engine, complain: Complain): string | Art {
  const slash = text.indexOf('/');
  return unlessFaulty(
    () => (slash < 0 ? art.namedIcon(text) : nameOf(text.slice(0, slash), text.slice(slash + 1))),
    (fault) => {
      complain(fault, text);
      return `{${text}}`;
    },
  );
}

function shapeParagraph(text: string, runs: StyledRun[], complain: Complain): ShapedParagraph {
  const directions = directionsOf(text);
  const pieces: TextPiece[] = [];
  const paragraph: ShapedParagraph = {
    pieces,
    ends: [],
    widths: [],
    spaces: [],
    levels: directions && [],
    isRightToLeft: directions?.isRightToLeft ?? false,
    marker: undefined,
    indent: 0,
  };
  let start = 0;
  let runIndex = 0;
  for (const position of lineBreaks(text)) {
    const next = text[position];
    if ((next === ICON_STAND_IN || next === EMOJI_STAND_IN) && isAmountBeforeIcon(text, position, runs, runIndex))
      continue;
    let width = 0;
    while (start < position) {
      while ((runs[runIndex] as StyledRun).end <= start) runIndex++;
      const { end: runEnd, shaper, icon } = runs[runIndex] as StyledRun;
      const limit = Math.min(runEnd, position);
      const end = directions ? endOfDirection(text, directions.levels, start, limit) : limit;
      const level = directions?.levels[start] ?? 0;
      const shaped = icon ? undefined : shaper.shape(text.slice(start, end), level % 2 === 1);
      for (const piece of shaped?.words ?? (icon as TextPiece[])) {
        pieces.push(piece);
        paragraph.levels?.push(level);
        width += piece.width;
      }
      if (shaped?.missing) for (const character of shaped.missing) complain(missingGlyph(character), character);
      start = end;
    }
    paragraph.ends.push(pieces.length);
    paragraph.widths.push(width);
    paragraph.spaces.push(pieces[pieces.length - 1]?.space ?? 0);
  }
  return paragraph;
}

/** "3 {coin}" stays on one line. The runs before `from` end before `position`. */
function isAmountBeforeIcon(text: string, position: number, runs: StyledRun[], from: number): boolean {
  const isIcon = (offset: number) => {
    let index = Math.max(0, from - 1);
    while ((runs[index] as StyledRun).end <= offset) index++;
    return runs[index]?.icon !== undefined;
  };
  const amount = AMOUNT.exec(text.slice(Math.max(0, position - 2), position))?.[0];
  return amount !== undefined && isIcon(position) && !isIcon(position - amount.length);
}

/** Where directions mix, a space is a piece of its own, so that it can be dropped at either end of a line. */
function endOfDirection(text: string, levels: Uint8Array, start: number, limit: number): number {
  let end = start + 1;
  while (end < limit && levels[end] === levels[start] && (text[end] === ' ') === (text[start] === ' ')) end++;
  return end;
}

function inlineIcon(art: Art, name: string): InlineIcon {
  return { art, name, width: ICON_HEIGHT * aspectOf(art) + 2 * ICON_BEARING, space: 0 };
}

/** A blank that takes no room and stands for an emoji, so that search and copy find what is drawn as a picture. */
function searchable(emoji: string, shaper: Shaper): TextPiece[] {
  return shaper.shape(' ').words.map(({ font, glyphs }) => ({
    font,
    text: '',
    glyphs: glyphs.map((glyph) => ({ ...glyph, text: emoji, advance: 0 })),
    width: 0,
    space: 0,
  }));
}

function missingGlyph(character: string): Fault {
  const codes = [...character].map(
    (part) => `U+${(part.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0')}`,
  );
  return new Fault(
    'missing-glyph',
    `no font has the character ${quote(character)} (${codes.join(' ')})`,
    'Add a TTF or OTF that has it under `fonts` in the game, or use an icon.',
  );
}
