import type { Point } from '../geometry/shapes.ts';
import { oneOf } from '../model/choice.ts';
import type { Color, Palette } from '../model/color.ts';
import { findColor, parseColor } from '../model/color.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { checkLimit } from '../model/diagnostics/limits.ts';
import { quote } from '../model/diagnostics/message.ts';
import { type GradientSource, REACHES } from '../model/face/paint.ts';
import type { Length } from '../model/length.ts';
import { parseLength, resolveLength } from '../model/length.ts';
import { parseLookColor } from '../model/named-color.ts';
import type { Game } from '../model/project/project.ts';
import { asNumber, own } from '../model/value.ts';
import { sum } from '../support/numbers.ts';

const SIDES: Record<string, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  top: { x: 0, y: -1 },
  bottom: { x: 0, y: 1 },
};
const DEGREES: Record<string, number> = { deg: 1, turn: 360, rad: 180 / Math.PI };
const MOST_STOPS = 100;
const IS_LENGTH = /^[-+.\d]/;

const refusal = (typed: string, hint: string) => new Fault('bad-value', `${quote(typed)} is not a gradient`, hint);

/** A colour, or a gradient of them. */
export function parsePaint(
  typed: string,
  palette: Palette,
  colorOf = (name: string) => parseColor(name, palette),
): Color | GradientSource {
  if (!/gradient *\(/i.test(typed)) return colorOf(typed);
  const [, kind, inside = ''] = /^(linear|radial)-gradient\((.*)\)$/is.exec(typed.trim()) ?? [];
  if (!kind) throw refusal(typed, 'Write one linear-gradient(...) or radial-gradient(...), and close its bracket.');
  const parts = inside.split(/,(?![^()]*\))/).map((part) => part.trim());
  const hasShape =
    /^([-+.\d]|(to|at|circle|ellipse|closest|farthest)\b)/i.test(parts[0] ?? '') && !findColor(parts[0], palette);
  const shape = hasShape ? (parts.shift() as string).toLowerCase() : '';
  checkLimit(parts.length, MOST_STOPS, 'colours in a gradient', 'Use fewer.');
  if (parts.length < 2)
    throw refusal(typed, 'Give two colours or more, as in linear-gradient(to right, red, gold 80%).');
  const isHint = (part = '') => /^[-+]?[\d.]+ ?[a-z%]*$/i.test(part) && !findColor(part, palette);
  const stops = parts.flatMap((part, index) => {
    const before = parts[index - 1];
    if (!isHint(part)) {
      const [first, ...rest] = parseStop(part, palette, colorOf);
      return [
        isHint(before) ? { ...first, hint: parseLength(before?.toLowerCase()) } : first,
        ...rest,
      ] as GradientSource['stops'];
    }
    if (before !== undefined && !isHint(before) && index < parts.length - 1) return [];
    throw refusal(typed, 'Put a position that stands alone between two colours, as in red, 20%, blue.');
  });
  return kind.toLowerCase() === 'linear'
    ? { kind: 'linear', stops, direction: parseDirection(shape) }
    : { kind: 'radial', stops, ...parseEllipse(shape) };
}

/** For the built-in looks, where a colour's name stands for an ink. */
export function parseLookPaint(typed: string, game: Game): Color | GradientSource {
  return parsePaint(typed, game.colors, (name) => parseLookColor(name, game));
}

/** A colour with up to two positions. */
function parseStop(typed: string, palette: Palette, colorOf: (name: string) => Color): GradientSource['stops'] {
  const words = typed.split(/\s+(?![^()]*\))/);
  const positions: Length[] = [];
  while (
    words.length > 1 &&
    positions.length < 2 &&
    IS_LENGTH.test((words.at(-1) as string).toLowerCase()) &&
    !findColor(words.join(' '), palette)
  )
    positions.unshift(parseLength(words.pop()?.toLowerCase()));
  if (positions.some((at) => resolveLength(at, 1) < 0))
    throw refusal(typed, 'Give each colour a position of 0 or more.');
  const color = colorOf(words.join(' '));
  return positions.length === 0 ? [{ color }] : positions.map((at) => ({ color, at }));
}

function parseDirection(typed: string): number | Point {
  if (typed === '' || typed === '0') return typed === '' ? 180 : 0;
  const [, amount, unit = ''] = /^([-+]?[\d.]+)(deg|turn|rad)$/.exec(typed) ?? [];
  if (asNumber(amount) !== undefined) return Number(amount) * (DEGREES[unit] as number);
  const [first, ...words] = typed.split(/\s+/);
  const sides = words.flatMap((word) => own(SIDES, word) ?? []);
  const way = { x: sum(sides.map(({ x }) => x)), y: sum(sides.map(({ y }) => y)) };
  if (first === 'to' && words.length > 0 && Math.abs(Math.sign(way.x)) + Math.abs(Math.sign(way.y)) === words.length)
    return way;
  throw new Fault(
    'bad-value',
    `${quote(typed)} is not a direction`,
    'Write an angle such as 45deg, or to right, or to bottom left.',
  );
}

function parseEllipse(typed: string): Omit<GradientSource & { kind: 'radial' }, 'kind' | 'stops'> {
  const [shape = '', position] = typed.split(/\bat\b/);
  const words = shape.split(/\s+/).filter((word) => word !== '' && word !== 'circle' && word !== 'ellipse');
  const center = parsePosition(position ?? 'center');
  if (words.length <= 2 && words.length > 0 && words.every((word) => IS_LENGTH.test(word))) {
    const [across, down = across] = words.map(parseLength) as [Length, Length?];
    return { isCircle: words.length === 1, reach: [across, down], center };
  }
  return { isCircle: shape.includes('circle'), reach: oneOf(REACHES)(words.join(' ') || REACHES[0]), center };
}

/** As in CSS: `30% 20%`, `top`, `right bottom`. */
export function parsePosition(typed: string): [x: Length, y: Length] {
  const words = typed
    .trim()
    .toLowerCase()
    .split(/[\s,]+/);
  if (words.length === 1) words.push('center');
  if (/^(top|bottom)$/.test(words[0] as string) || /^(left|right)$/.test(words[1] as string)) words.reverse();
  const along = (word: string, names: string[]): Length | undefined =>
    names.includes(word) ? `${50 * names.indexOf(word)}%` : IS_LENGTH.test(word) ? parseLength(word) : undefined;
  const [x, y] = [
    along(words[0] as string, ['left', 'center', 'right']),
    along(words[1] as string, ['top', 'center', 'bottom']),
  ];
  if (words.length === 2 && x !== undefined && y !== undefined) return [x, y];
  throw new Fault(
    'bad-value',
    `${quote(typed.trim())} is not a position`,
    'Write two lengths or sides, as in 30% 20% or top left.',
  );
}
