import { type Box, edges } from '../../engine/box.ts';
import { directionsOf } from '../../engine/text/bidi.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import { type Color, mix, readableOnWhite, WHITE } from '../../model/color.ts';
import { PASSAGE } from '../../model/project/field-names.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import type { CardParts } from './card-parts.ts';
import type { DeckStyle } from './deck-style.ts';
import { artOf, fieldBoxes, type ShownField } from './shown-field.ts';
import { lengthOf, longestWordIn } from './text-length.ts';
import { MUTED, RULE } from './theme.ts';

export interface CardLook {
  color: Color;
  style: DeckStyle;
  /** A millimetre on a poker card, and more or less on other sizes. */
  unit: number;
  /** The size of rules text. */
  em: number;
  /** About how wide the panel's content is. */
  room: number;
  isLandscape: boolean;
  /** Set when nothing else fits: tables and chips give way to running text. */
  isTight: boolean;
}

export const SMALLEST_TEXT = 5.5;

/** The parts of one text, whose labels would say nothing. */
const LINE = /^(line|text|paragraph)[-_ ]?\d+$/i;

const small = (size: number) => Math.max(SMALLEST_TEXT, size);
const labelOf = ({ label }: ShownField) => escapeMarkup(label);

/**
 * A paragraph takes its direction from its first letter. This mark makes that the text's direction, and not its
 * label's.
 */
function directionMark({ label, text }: ShownField): string {
  const [isRightToLeft, isLabelSo] = [text, label].map((words) => directionsOf(words)?.isRightToLeft ?? false);
  if (isRightToLeft === isLabelSo || !/\p{L}/u.test(text)) return '';
  return isRightToLeft ? '\u200f' : '\u200e';
}

const labelled = (one: ShownField) =>
  `${directionMark(one)}**${labelOf(one)}:**${one.text.includes('\n') ? '\n' : ' '}${one.text}`;

/** The white part of a built-in card, from the top down. */
export function panelContent(parts: CardParts, look: CardLook): Box[] {
  const { color, em, isTight } = look;
  const ink = readableOnWhite(color);
  const footnote = (one: ShownField) => `${directionMark(one)}${labelOf(one)}: ${one.text}`;
  const main = parts.poster ? poster(parts.poster, look) : body(parts, look);
  // With nothing above them, the details move to the middle and grow.
  const near = main.length > 0 || isTight ? look : { ...look, em: em * 1.25 };
  const details = [
    ...fieldBoxes(parts.flavors, {
      fontSize: small(near.em * 0.8),
      fontStyle: 'italic',
      color: MUTED,
      textAlign: look.style.textAlign,
    }),
    ...(isTight
      ? fieldBoxes([...parts.facts, ...parts.numbers], { textAlign: 'center' }, ' · ', labelled)
      : [...factTable(parts.facts, near), ...chipRows(parts.numbers, near)]),
  ];
  return [
    ...fieldBoxes(
      parts.kinds,
      { fontSize: small(em * 0.82), fontWeight: 'bold', color: ink, textAlign: 'center' },
      ' · ',
    ),
    ...(parts.kinds.length > 0 ? [{ height: 0.5, background: mix(color, WHITE, 0.6) }] : []),
    ...(main.length > 0
      ? [...main, ...details]
      : [{ grow: 1, gap: em, justifyContent: 'center', column: details } as Box]),
    ...fieldBoxes(parts.references, { fontSize: small(em * 0.6), color: MUTED, textAlign: 'end' }, ' · ', footnote),
  ];
}

function poster(shown: ShownField, { color, em }: CardLook): Box[] {
  const length = lengthOf(shown.text);
  const isSentence = length > 24;
  const longestWord = longestWordIn(shown.text);
  return fieldBoxes([shown], {
    grow: 1,
    fontFamily: TITLE_FONT,
    fontWeight: 'bold',
    fontSize: em * Math.min(length <= 3 ? 6 : isSentence ? 1.5 : 2.4, Math.max(1, 24 / longestWord)),
    minFontSize: SMALLEST_TEXT,
    color: readableOnWhite(color),
    textAlign: 'center',
    verticalAlign: 'middle',
  });
}

/** Whether one of a card's passages must say what it is. */
export function needsLabel<T extends { field: string }>(one: T, passages: T[]): boolean {
  return !LINE.test(one.field) && (one !== passages[0] || (passages.length > 1 && !PASSAGE.test(one.field)));
}

function body({ passages, subtitles, art }: CardParts, { color, unit, em, isLandscape, style }: CardLook): Box[] {
  const { textAlign } = style;
  const words = [
    ...fieldBoxes(subtitles, { fontWeight: 'bold', textAlign }),
    ...passages.flatMap((passage) =>
      fieldBoxes(
        [passage],
        { textAlign, paragraphSpacing: em * 0.25 },
        '',
        needsLabel(passage, passages) ? labelled : undefined,
      ),
    ),
  ];
  const column: Box = { gap: 0.6 * em, justifyContent: 'center', column: words };
  if (art.length === 0) return words.length > 0 ? [{ ...column, grow: 1 }] : [];
  const pictures = art.map((one) => ({
    ...artOf(one, one.art.color ?? readableOnWhite(color)),
    grow: 1,
    padding: one.isIcon ? edges(1.5 * unit) : undefined,
  }));
  const gallery: Box = { grow: 1, minHeight: 12 * unit, gap: unit, row: pictures };
  if (words.length === 0) return [gallery];
  if (isLandscape) return [{ grow: 1, gap: em, row: [gallery, { ...column, grow: 2 }] }];
  return [gallery, { ...column, minHeight: 3 * em }];
}

/** Cuts a list into as few rows as will hold it, all of about one length. */
function evenRows<T>(items: T[], most: number): T[][] {
  const count = Math.ceil(items.length / Math.max(1, Math.floor(most)));
  const length = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, row) => items.slice(row * length, (row + 1) * length));
}

/** Labels on the left and values on the right; in two columns where there are many, and they are short. */
function factTable(facts: ShownField[], { em, room }: CardLook): Box[] {
  if (facts.length === 0) return [];
  const fontSize = small(em * 0.86);
  const widest = Math.max(...facts.map(({ label, text }) => label.length + text.length + 2)) * fontSize * 0.55;
  const across = facts.length > 4 && widest * 2 < room ? 2 : 1;
  const cells = (fact: ShownField, index: number): Box[] => [
    { text: labelOf(fact), color: MUTED, margin: edges(0, 0, 0, index > 0 ? 0.4 * em : 0) },
    ...fieldBoxes([fact], { fontWeight: 'bold', textAlign: 'end' }),
  ];
  const rule: Box = { borderWidth: edges(0.4, 0, 0, 0), borderColor: RULE, padding: edges(0.22 * em, 0, 0) };
  const table = evenRows(facts, across).map((row) => ({ ...rule, gap: 0.6 * em, row: row.flatMap(cells) }));
  return [{ fontSize, gap: 0.22 * em, table }];
}

function chipRows(numbers: ShownField[], look: CardLook): Box[] {
  const { unit, em, room } = look;
  if (numbers.length === 0) return [];
  const longestWord = Math.max(...numbers.flatMap(({ label }) => label.split(' ').map((word) => word.length)));
  const narrowest = Math.max(2.6 * em, longestWord * small(em * 0.62) * 0.56 + 2 * unit);
  const rows = evenRows(numbers, room / narrowest).map(
    (row): Box => ({ gap: unit, justifyContent: 'center', row: row.map((number) => chip(number, look)) }),
  );
  return [{ gap: unit, column: rows }];
}

function chip(number: ShownField, { color, unit, em }: CardLook): Box {
  const value: Box = {
    fontSize: em * 1.35,
    minFontSize: SMALLEST_TEXT,
    maxLines: 1,
    lineHeight: 1.1,
    fontWeight: 'bold',
    color: readableOnWhite(color),
  };
  return {
    grow: 1,
    maxWidth: 24 * unit,
    background: mix(color, WHITE, 0.88),
    borderRadius: 1.5 * unit,
    padding: edges(0.8 * unit, 0.4 * unit),
    textAlign: 'center',
    column: [
      ...fieldBoxes([number], value),
      { text: labelOf(number), fontSize: small(em * 0.62), minFontSize: 4, color: MUTED },
    ],
  };
}
