import type { ColumnWidth } from '../../model/box-flows.ts';
import { BOX_PROPERTIES, type PropertyKind } from '../../model/box-properties.ts';
import { oneOf } from '../../model/choice.ts';
import { parseColor, parseVisibleColor } from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import { type Length, parseFixedLength, parseLength } from '../../model/length.ts';
import { asNumber } from '../../model/value.ts';
import { parseShadow, parseStroke } from '../../syntax/effects.ts';
import { parseFontFeatures } from '../../syntax/font-features.ts';
import { parsePaint, parsePosition } from '../../syntax/gradient.ts';
import { parseSvgPath } from '../../syntax/svg-path.ts';
import type { Art } from '../art/art.ts';
import type { BoxValues, CamelCase, PropertyValues } from '../box.ts';
import { edges } from '../box.ts';
import type { Engine } from '../engine.ts';

/** Throws a Fault. `origin` gives where the value was typed, which a path is relative to. */
type Parser<T = unknown> = (typed: string, engine: Engine, origin: () => Origin) => T;

function notNegative<T extends Length>(value: T, typed: string): T {
  if (Number.parseFloat(String(value)) >= 0) return value;
  throw new Fault('bad-value', `${quote(typed)} cannot be negative`, 'Give zero or more.');
}

function parseNumber(typed: string): number {
  const number = asNumber(typed.replace(/deg$/, ''));
  if (number !== undefined && Math.abs(number) < 1e6) return number;
  throw new Fault('bad-value', `${quote(typed)} is not a number`, 'Write a plain number with no unit, as in 1.2.');
}

function parts(typed: string, least: number, most: number, form: string): string[] {
  const found = typed
    .replace(/ (?=mm|cm|in|pt|%)/g, '')
    .trim()
    .split(/[\s,]+/);
  if (found.length >= least && found.length <= most) return found;
  throw new Fault('bad-value', `${quote(typed)} has the wrong number of lengths`, `Write ${form}.`);
}

/** One to four lengths as four, or as one if they are all alike. */
function oneOrFour<T extends Length>(typed: string, parse: (word: string) => T): T | [T, T, T, T] {
  const lengths = parts(typed, 1, 4, 'one to four, as in 2mm 0').map((word) => notNegative(parse(word), word));
  const [first, second = first, third = first, fourth = second] = lengths as [T, T?, T?, T?];
  return lengths.every((length) => length === first) ? first : [first, second, third, fourth];
}

const MOST_COLUMNS = 100;

function parseColumn(typed: string): ColumnWidth {
  const [, share] = /^(\d{0,6}\.?\d{1,6})fr$/i.exec(typed) ?? [];
  if (Number(share) > 0) return { share: Number(share) };
  if (typed.toLowerCase() === 'auto') return 'auto';
  if (/^-?[\d.]+(mm|cm|in|pt|%)$|^0$/i.test(typed)) return notNegative(parseLength(typed), typed);
  const hint = 'Give one for each column, as in `auto 1fr 12mm`: auto fits its cells, and 1fr takes what is left.';
  throw new Fault('bad-value', `${quote(typed)} is not the width of a column`, hint);
}

const parseInk: Parser = (typed, { palette }) => parseVisibleColor(typed, palette);

const MOST_ZOOM = 100;

const findArt: Parser<Art> = (typed, { art }, origin) => art.find(typed, origin());

const PARSERS: { [Kind in Extract<PropertyKind, string>]: Parser<PropertyValues[Kind]> } = {
  offset: parseLength,
  extent: (typed) => notNegative(parseLength(typed), typed),
  length: (typed) => notNegative(parseFixedLength(typed), typed),
  'signed-length': parseFixedLength,
  'font-size'(typed) {
    const size = parseFixedLength(typed);
    if (size >= 1 && size <= 2000) return size;
    throw new Fault('bad-value', `${quote(typed)} is not a size that text can have`, 'Give from 1pt to 2000pt.');
  },
  edges: (typed) => edges(...(parts(typed, 1, 4, 'one to four, as in 2mm 3mm').map(parseFixedLength) as [number])),
  sides: (typed) => oneOrFour(typed, parseFixedLength),
  corners: (typed) => oneOrFour(typed, parseLength),
  columns: (typed) => parts(typed.replace(/ (?=fr)/g, ''), 1, MOST_COLUMNS, 'one for each column').map(parseColumn),
  number: parseNumber,
  amount: (typed) => notNegative(parseNumber(typed), typed),
  color: (typed, { palette }) => parseColor(typed, palette),
  paint: (typed, { palette }) => parsePaint(typed, palette),
  stroke: (typed, { palette }) => parseStroke(typed, palette),
  shadow: (typed, { palette }) => parseShadow(typed, palette),
  features: parseFontFeatures,
  position: parsePosition,
  zoom(typed) {
    const zoom = parseNumber(typed);
    if (zoom >= 1 && zoom <= MOST_ZOOM) return zoom;
    throw new Fault('bad-value', `${quote(typed)} is not a zoom`, `Give a number from 1 to ${MOST_ZOOM}, as in 1.4.`);
  },
  flag: (typed) => oneOf(['true', 'false'])(typed) === 'true',
  font: (typed, { fonts }) => fonts.checkFamily(typed),
  text: (typed) => typed,
  reference: (typed) => typed.trim(),
  icon: findArt,
  image: findArt,
  path(typed) {
    const path = parseSvgPath(typed);
    if (path) return path;
    throw new Fault('bad-value', `${quote(typed)} is not SVG path data`, 'Write it as in "M0 0 L100 0 L50 100 Z".');
  },
  line(typed) {
    const ends = parts(typed, 4, 4, 'x1 y1 x2 y2, as in 0 50% 100% 50%');
    // A `path` has bare numbers, which are shares of the box.
    const bare = ends.find((end) => Number(end));
    if (!bare) return ends.map(parseLength) as [Length, Length, Length, Length];
    const shares = ends.map((end) => (Number(end) ? `${end}%` : end)).join(' ');
    throw new Fault(
      'bad-value',
      `${quote(bare)} has no unit`,
      `Write shares of the box, as in ${shares}, or lengths such as ${bare}mm.`,
    );
  },
};

export interface Property {
  name: keyof BoxValues;
  parse: Parser;
  /** Its value may be a path, so what it means depends on where it was typed. */
  isArt: boolean;
}

function parserFor(kind: PropertyKind): Parser {
  return typeof kind === 'string' ? PARSERS[kind] : (typed) => oneOf(kind)(typed).replace('flex-', '');
}

const camelCase = <Key extends string>(key: Key) =>
  key.replace(/-./g, (dash) => dash.slice(1).toUpperCase()) as CamelCase<Key>;

/** By the key that a template uses. */
export const PROPERTIES = new Map(
  Object.entries(BOX_PROPERTIES).map(([key, [kind]]): [string, Property] => {
    const name = camelCase(key as keyof typeof BOX_PROPERTIES);
    return [
      key,
      { name, parse: key === 'color' ? parseInk : parserFor(kind), isArt: kind === 'icon' || kind === 'image' },
    ];
  }),
);
