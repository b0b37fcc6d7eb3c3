import type { Matrix, Path } from '../geometry/shapes.ts';
import { type Color, channels } from '../model/color.ts';

const colors = new Map<Color, string>();

const FRACTIONS = Array.from({ length: 100 }, (_, hundredths) => `${String(hundredths / 100).slice(1)} `);

/** To a hundredth of a point, with a space after. Whole numbers are many times quicker to format than fractions. */
export function num(value: number): string {
  const hundredths = Math.round(value * 100) | 0;
  const size = Math.abs(hundredths);
  return (hundredths < 0 ? '-' : '') + ((size / 100) | 0) + FRACTIONS[size % 100];
}

/** For factors, where a hundredth is too coarse. */
function fine(value: number): string {
  return Number.isInteger(value) ? num(value) : `${Math.round(value * 1e6) / 1e6} `;
}

export function matrixOperator({ 0: a, 1: b, 2: c, 3: d, 4: e, 5: f }: Matrix): string {
  return `${fine(a)}${fine(b)}${fine(c)}${fine(d)}${num(e)}${num(f)}cm `;
}

export function rgb(color: Color): string {
  let text = colors.get(color);
  if (text === undefined) {
    text = channels(color)
      .map((channel) => `${Number((channel / 255).toFixed(4))} `)
      .join('');
    colors.set(color, text);
  }
  return text;
}

const OPERATORS = { M: 'm ', L: 'l ', C: 'c ', Z: 'h ' };

export function pathOperators(path: Path, format = num): string {
  const parts: string[] = [];
  for (const step of path) {
    for (let index = 1; index < step.length; index++) parts.push(format(step[index] as number));
    parts.push(OPERATORS[step[0]]);
  }
  return parts.join('');
}

/** For drawings, whose own units may be scaled up a long way: four figures, whatever the number's size. */
export function precise(value: number): string {
  if (Math.abs(value) >= 100) return num(Math.round(value * 10) / 10);
  return Math.abs(value) >= 10 || Number.isInteger(value) ? num(value) : `${Math.round(value * 1e4) / 1e4} `;
}
