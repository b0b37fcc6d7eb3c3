import type { Size } from '../geometry/shapes.ts';
import { Fault } from './diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from './diagnostics/limits.ts';
import { quote, suggest } from './diagnostics/message.ts';
import { formatMm, MM, parseFixedLength } from './length.ts';
import { slug } from './names.ts';
import { own } from './value.ts';

type Presets = Record<string, readonly [widthMm: number, heightMm: number]>;

export const CARD_SIZES: Presets = {
  poker: [63.5, 88.9],
  'euro-poker': [63, 88],
  bridge: [57.15, 88.9],
  tarot: [69.85, 120.65],
  american: [56, 87],
  euro: [59, 92],
  'mini-american': [41, 63],
  'mini-euro': [44, 68],
  mini: [44.45, 63.5],
  micro: [31.75, 44.45],
  'small-square': [63.5, 63.5],
  'euro-square': [70, 70],
  square: [88.9, 88.9],
  business: [88.9, 50.8],
};

export const PAPER_SIZES: Presets = {
  a5: [148, 210],
  a4: [210, 297],
  a3: [297, 420],
  sra3: [320, 450],
  'arch-b': [304.8, 457.2],
  a2: [420, 594],
  a1: [594, 841],
  a0: [841, 1189],
  letter: [215.9, 279.4],
  legal: [215.9, 355.6],
  tabloid: [279.4, 431.8],
};

/** A preset (optionally followed by `landscape`), `W x H`, or one length for both. */
export function parseSize(typed: unknown, presets: Presets = CARD_SIZES): Size {
  const text = String(typed).trim().toLowerCase();
  if (/^[-+.\d]/.test(text)) return parseSides(text);
  const name = slug(text).replace(/-landscape$/, '');
  const preset = own(presets, name);
  if (!preset) {
    const choices = `Write a size such as 63mm x 88mm, or one of: ${Object.keys(presets).join(', ')}.`;
    throw new Fault('bad-value', `${quote(typed)} is not a size`, suggest(name, Object.keys(presets), choices));
  }
  const [width, height] = text.endsWith('landscape') ? [Math.max(...preset), Math.min(...preset)] : preset;
  return { width: width * MM, height: height * MM };
}

function parseSides(text: string): Size {
  const [first = '', second = first, extra] = text.split(/[x×]/).map((side) => side.trim());
  if (extra !== undefined)
    throw new Fault('bad-value', `${quote(text)} is not a size`, 'Write two sides, as in 63mm x 88mm.');
  // In "63 x 88mm" the one unit serves both sides.
  const unit = /\d$/.test(first) ? (/[a-z]{2}$/.exec(second)?.[0] ?? '') : '';
  return { width: parseSide(first + unit), height: parseSide(second) };
}

/** The side of something that is printed. */
export function parseSide(typed: unknown): number {
  const side = parseFixedLength(typed);
  if (side < MM)
    throw new Fault('bad-value', `a side of ${quote(typed)} is too small to print`, 'Give a length of 1mm or more.');
  checkLimit(
    side / MM,
    LIMITS.side / MM + 0.01,
    'millimetres along one side',
    'Check the unit, or split it into several parts.',
  );
  return side;
}

export function formatSize({ width, height }: Size): string {
  return `${formatMm(width).slice(0, -2)} x ${formatMm(height)}`;
}
