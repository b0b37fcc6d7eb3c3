import type { Color, Palette } from '../model/color.ts';
import { parseColor, TRANSPARENT } from '../model/color.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import type { Shadow, TextStroke } from '../model/face/face.ts';
import { parseFixedLength } from '../model/length.ts';

/** The lengths of a value such as `1pt 1pt black`, and its colour, which may come first or last. */
function lengthsAndColor(typed: string, palette: Palette, counts: number[], form: string): [number[], Color] {
  const words = typed
    .replace(/(?<=\d) (?=(mm|cm|in|pt)\b)/g, '')
    .trim()
    .split(/\s+(?![^()]*\))/);
  const isLength = (word: string) => /^[-+.\d]/.test(word);
  const [lengths, named] = [words.filter(isLength), words.filter((word) => !isLength(word))];
  if (!counts.includes(lengths.length) || named.length === 0 || /,(?![^()]*\))/.test(typed))
    throw new Fault(
      'bad-value',
      `${quote(typed)} is not ${form}`,
      `Write ${counts.length > 1 ? 'one shadow, as in 0.5mm 0.5mm 1mm black' : 'it as in 0.6pt black'}, or none.`,
    );
  return [lengths.map(parseFixedLength), parseColor(named.join(' '), palette)];
}

function notNegative(length: number, typed: string): number {
  if (length >= 0) return length;
  throw new Fault('bad-value', `${quote(typed)} has a negative width`, 'Give zero or more.');
}

export function parseStroke(typed: string, palette: Palette): TextStroke {
  if (typed.trim() === 'none') return { width: 0, color: TRANSPARENT };
  const [[width = 0], color] = lengthsAndColor(typed, palette, [1], 'a width and a colour');
  return { width: notNegative(width, typed), color };
}

export function parseShadow(typed: string, palette: Palette): Shadow {
  if (typed.trim() === 'none') return { x: 0, y: 0, blur: 0, color: TRANSPARENT };
  if (/(^|\s)inset(\s|$)/i.test(typed))
    throw new Fault(
      'bad-value',
      'a shadow cannot be `inset`',
      'To darken the inside of an edge, use a border or a gradient `background`.',
    );
  const [[x = 0, y = 0, blur = 0], color] = lengthsAndColor(typed, palette, [2, 3], 'X Y COLOR or X Y BLUR COLOR');
  return { x, y, blur: notNegative(blur, typed), color };
}
