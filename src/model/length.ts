import { Fault } from './diagnostics/diagnostic.ts';
import { quote } from './diagnostics/message.ts';

/** Every length inside kitpress is in points, with y running down. */
export const MM = 72 / 25.4;
export const INCH = 72;
/** A pixel at the 300 dpi that print is made for. */
export const PRINT_PIXEL = INCH / 300;

export type Percent = `${number}%`;
export type Length = number | Percent;

const UNITS: Record<string, number> = { mm: MM, cm: 10 * MM, in: INCH, pt: 1 };
const LENGTH = /^([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+)) ?(mm|cm|in|pt|%)?$/;

export function parseLength(typed: unknown): Length {
  const [, digits, unit] = LENGTH.exec(String(typed).trim().toLowerCase()) ?? [];
  const amount = Number(digits);
  if (amount === 0) return 0;
  if (digits === undefined || unit === undefined) {
    const hint = digits
      ? `Add a unit, as in ${digits}mm or ${digits}pt.`
      : 'Write a number and mm, cm, in or pt, as in 2.5mm.';
    throw new Fault('bad-value', `${quote(typed)} ${digits ? 'has no unit' : 'is not a length'}`, hint);
  }
  return unit === '%' ? `${amount}%` : amount * (UNITS[unit] as number);
}

export function parseFixedLength(typed: unknown): number {
  return fixedLength(parseLength(typed));
}

/** A length that has nothing to be a percentage of. */
export function fixedLength(length: Length): number {
  if (typeof length === 'number') return length;
  throw new Fault('bad-value', `${quote(length)} cannot be a percentage here`, 'Use mm, cm, in or pt.');
}

export function resolveLength(length: Length, whole: number): number {
  return typeof length === 'number' ? length : (Number.parseFloat(length) * whole) / 100;
}

export function formatMm(points: number): string {
  return `${Number((points / MM).toFixed(1))}mm`;
}
