import { Fault, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import type { TextSource } from '../../model/face/blame.ts';
import type { Portion } from '../../model/face/portion.ts';
import type { Paragraph } from '../../syntax/markup.ts';
import { type Art, aspectOf } from '../art/art.ts';
import type { TextStyle } from '../box.ts';
import type { Engine } from '../engine.ts';
import { addressesIn, lastResorts, withoutHyphens } from './addresses.ts';
import { directionsOf } from './bidi.ts';
import { lineBreaks, SOFT_HYPHEN } from './breaks.ts';
import { EMOJI_LOOKUP, MAY_HOLD_EMOJI, splitEmoji } from './emoji.ts';
import { hyphenatorFor } from './hyphenate.ts';
import { labelStyle, shapeLabel } from './label.ts';
import { cutLines } from './portion.ts';
import { withSmartQuotes } from './quotes.ts';
import { type Complain, type KeywordUse, type Phrase, Resolver } from './resolve.ts';
import type { InlineIcon, InlineLook, ShapedParagraph, ShapedText, TextPiece } from './shaped.ts';
import { ICON_BEARING, ICON_HEIGHT, inLook } from './shaped.ts';
import type { Shaper } from './shaper.ts';

interface StyledRun {
  end: number;
  shaper: Shaper;
  look: InlineLook | undefined;
  /** What is drawn in place of its text. */
  icon: TextPiece[] | undefined;
}

/** Stands for an icon while lines are broken, so that it breaks as a digit would. */
const ICON_STAND_IN = '0';
/** An ideograph of no direction, which is how Unicode breaks and orders an emoji. */
const EMOJI_STAND_IN = '\u3013';
/** In ems: how far each level of a list is set in. */
const NESTING = 1;
const AMOUNT = /\d ?$/;

export function resolveLines(paragraphs: readonly Paragraph[], resolver: Resolver): Phrase[][] {
  const { lang, smartQuotes } = resolver.engine.lexicon;
  const lines = paragraphs.map(({ spans }) => resolver.resolve(spans));
  return smartQuotes ? withSmartQuotes(lines, lang) : lines;
}

export function shapeText(
  paragraphs: readonly Paragraph[],
  style: TextStyle,
  engine: Engine,
  source: TextSource,
  complain: Complain,
  keywords: KeywordUse,
  portion?: Portion,
): ShapedText {
  const plain = shaperFor(style, false, false, engine, complain);
  const shape = (resolver: Resolver) => {
    const lines = resolveLines(paragraphs, resolver);
    const shown = portion
      ? cutLines(lines, portion)
      : lines.map((phrases, index) => ({ phrases, index, isContinued: false }));
    return shown.map(({ phrases, index, isContinued }) => {
      const paragraph = shapePhrases(phrases, style, plain, engine, resolver.complain);
      const { marker, depth = 0 } = paragraphs[index] as Paragraph;
      if (marker !== undefined) {
        // In right-to-left text, the full stop goes on the left of the number, next to the words.
        if (!isContinued)
          paragraph.marker = plain.shape(paragraph.isRightToLeft ? marker.replace(/(\d+)\./, '.$1') : marker).words;
        paragraph.nesting = depth * NESTING;
        paragraph.indent = paragraph.nesting + Math.max(0.9, 0.55 * marker.length + 0.25);
        const { splintered, nesting, indent } = paragraph;
        if (splintered) paragraph.splintered = { ...splintered, marker: paragraph.marker, nesting, indent };
      }
      return paragraph;
    });
  };
  const resolver = new Resolver(style, engine, keywords, complain, portion?.hasSpareReminders === false ? 0 : Infinity);
  const text: ShapedText = { paragraphs: shape(resolver), style, capHeight: plain.capHeight, source };
  let { optional } = resolver;
  if (portion) text.sizeLimit = style.fontSize - portion.shrink;
  else if (optional > 0) {
    text.dropReminder = () => {
      text.paragraphs = shape(new Resolver(style, engine, keywords, () => {}, --optional));
      if (optional === 0) text.dropReminder = undefined;
    };
  }
  return text;
}

function shaperFor(style: TextStyle, bold: boolean, italic: boolean, { fonts }: Engine, complain: Complain): Shaper {
  const { fontFamily, fontFeatureSettings } = style;
  const shaper = fonts.shaper(
    fontFamily,
    bold || style.fontWeight === 'bold',
    italic !== (style.fontStyle === 'italic'),
    style.letterSpacing / style.fontSize,
    fontFeatureSettings,
  );
  if (!fontFeatureSettings) return shaper;
  for (const tag of shaper.missingFeatures) {
    const message = `the font ${quote(fontFamily)} has no feature ${quote(tag)}`;
    complain(new Fault('missing-feature', message, 'Check its spelling, or use a font that has it.'), `\0${tag}`);
  }
  return shaper;
}

function shapePhrases(
  phrases: Phrase[],
  base: TextStyle,
  plain: Shaper,
  engine: Engine,
  complain: Complain,
): ShapedParagraph {
  let text = '';
  let look: InlineLook | undefined;
  const runs: StyledRun[] = [];
  const add = (part: string, shaper: Shaper, icon?: TextPiece[]) => {
    text += part;
    runs.push({ end: text.length, shaper, look, icon });
  };
  for (const phrase of phrases) {
    const { text: content, bold, italic, art, style = base } = phrase;
    if (look?.style !== phrase.style) look = phrase.style && { style, scale: style.fontSize / base.fontSize };
    const shaper = bold || italic || look ? shaperFor(style, bold, italic, engine, complain) : plain;
    if (art) {
      const icon = inlineIcon(art, content);
      if (phrase.label) addLabel(icon, phrase.label, style, engine, complain);
      add(ICON_STAND_IN, shaper, [icon]);
    } else if (!MAY_HOLD_EMOJI.test(content)) add(spelt(content, style, engine, complain), shaper);
    else {
      for (const { text: part, emoji } of splitEmoji(content, shaper)) {
        if (emoji) engine.art.lookups.push(EMOJI_LOOKUP);
        if (emoji) add(EMOJI_STAND_IN, shaper, [...searchable(part, shaper), inlineIcon(emoji, part)]);
        else add(spelt(part, style, engine, complain), shaper);
      }
    }
  }
  const addresses = addressesIn(text);
  if (addresses.length === 0) return shapeParagraph(text, lineBreaks(text), runs, engine, complain);
  const breaks = withoutHyphens(lineBreaks(text), text, addresses);
  const costs = lastResorts(breaks, text, addresses);
  return {
    ...shapeParagraph(text, breaks, runs, engine, complain),
    splintered: shapeParagraph(text, costs.keys(), runs, engine, () => {}, costs),
  };
}

/** Text in its style's case, with U+00AD wherever a word may break. */
function spelt(typed: string, { hyphens, textTransform }: TextStyle, { lexicon }: Engine, complain: Complain): string {
  const { lang } = lexicon;
  let text = hyphens === 'none' ? typed.replaceAll(SOFT_HYPHEN, '') : typed;
  if (hyphens === 'auto') {
    const hyphenate = hyphenatorFor(lang ?? 'en');
    if (hyphenate) text = hyphenate(text);
    else {
      const hint = 'Use `hyphens: manual`, and type U+00AD where a word may break.';
      complain(new Fault('no-hyphenation', `there are no patterns to hyphenate ${quote(lang)} by`, hint), '\0');
    }
  }
  if (textTransform === 'none') return text;
  if (textTransform === 'uppercase') return lang ? text.toLocaleUpperCase(lang) : text.toUpperCase();
  return lang ? text.toLocaleLowerCase(lang) : text.toLowerCase();
}

function addLabel(icon: InlineIcon, typed: string, outer: TextStyle, engine: Engine, complain: Complain): void {
  const style = labelStyle(icon.art, outer, engine.lexicon.icons.get(icon.name.toLowerCase())?.label ?? {});
  const shaper = shaperFor(style, false, false, engine, complain);
  const text = spelt(typed, { ...style, hyphens: 'none' }, engine, complain);
  if (MAY_HOLD_EMOJI.test(text) && splitEmoji(text, shaper).some(({ emoji }) => emoji)) {
    const hint = 'A label is a number or a few letters. Put the emoji after the brace.';
    complain(new Fault('bad-value', `the label ${quote(typed)} cannot be an emoji, or hold one`, hint), typed);
    return;
  }
  for (const character of shaper.shape(text).missing ?? [])
    complain(engine.fonts.scripts.faultFor(character), character);
  unlessFaulty(
    () => void (icon.label = shapeLabel(text, icon.art, style, outer, shaper)),
    (fault) => complain(fault, typed),
  );
}

function shapeParagraph(
  text: string,
  breaks: Iterable<number>,
  runs: StyledRun[],
  { fonts, lexicon }: Engine,
  complain: Complain,
  costs?: ReadonlyMap<number, number>,
): ShapedParagraph {
  const directions = directionsOf(text, lexicon.lang);
  const pieces: TextPiece[] = [];
  const paragraph: ShapedParagraph = {
    pieces,
    ends: [],
    widths: [],
    spaces: [],
    costs: costs && [],
    levels: directions && [],
    isRightToLeft: directions?.isRightToLeft ?? false,
    marker: undefined,
    nesting: 0,
    indent: 0,
    hasLarger: runs.some(({ look }) => look !== undefined && look.scale > 1),
  };
  let start = 0;
  let runIndex = 0;
  for (const position of breaks) {
    const next = text[position];
    if ((next === ICON_STAND_IN || next === EMOJI_STAND_IN) && isAmountBeforeIcon(text, position, runs, runIndex))
      continue;
    let width = 0;
    while (start < position) {
      while ((runs[runIndex] as StyledRun).end <= start) runIndex++;
      const { end: runEnd, shaper, look, icon } = runs[runIndex] as StyledRun;
      const limit = Math.min(runEnd, position);
      const end = directions ? endOfDirection(text, directions.levels, start, limit) : limit;
      const level = directions?.levels[start] ?? 0;
      const shaped = icon ? undefined : shaper.shape(text.slice(start, end), level % 2 === 1);
      for (const unstyled of shaped?.words ?? (icon as TextPiece[])) {
        const piece = inLook(unstyled, look);
        pieces.push(piece);
        paragraph.levels?.push(level);
        width += piece.width;
      }
      if (shaped?.missing)
        for (const character of shaped.missing) complain(fonts.scripts.faultFor(character), character);
      start = end;
    }
    paragraph.ends.push(pieces.length);
    paragraph.widths.push(width);
    paragraph.costs?.push(costs?.get(position) ?? 0);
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
