import type { Matrix, Path } from '../geometry/shapes.ts';
import { type Color, channels } from '../model/color.ts';

const MOST_NUMBERS_KEPT = 100_000;
const numbers = new Map<number, string>();
const colors = new Map<Color, string>();

/** To a hundredth of a point, with a space after. The same few numbers recur on every card, so each is formatted once. */
export function num(value: number): string {
  const hundredths = Math.round(value * 100) | 0;
  let text = numbers.get(hundredths);
  if (text === undefined) {
    if (numbers.size > MOST_NUMBERS_KEPT) numbers.clear();
    text = `${hundredths / 100} `;
    numbers.set(hundredths, text);
  }
  return text;
}

/** For factors, where a hundredth is too coarse. */
function fine(value: number): string {
  return Number.isInteger(value) ? num(value) : `${Math.round(value * 1e6) / 1e6} `;
}

export function matrixOperator([a, b, c, d, e, f]: Matrix): string {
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
