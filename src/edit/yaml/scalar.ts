import { isDeepStrictEqual } from 'node:util';
import { asNumber } from '../../model/value.ts';
import { LINE_WIDTH, type Manner } from './manner.ts';
import { readWhole } from './read-back.ts';
import type { ScalarForm, YamlNode } from './tree.ts';

/** Where a value is to be written. */
export interface Setting {
  manner: Manner;
  isInFlow: boolean;
  /** The column of its key or dash. */
  column: number;
  key?: string;
}

/** What only an escape can write. */
const UNPRINTABLE = /[^\n\P{Cc}]|[\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/u;
const WORDS = /^\p{L}(?:[\p{L}\p{N} .'!?-]*[\p{L}\p{N}.!?])?$/u;
/** Text that other readers of YAML take for something else, though ours does not. */
const isMistaken = (text: string) =>
  (asNumber(text) !== undefined && !text.startsWith('−')) ||
  /^(true|false|null|~|[-+]?\.inf|\.nan|0x[\da-f]+|0o[0-7]+|[-+]?[\d.]+e[-+]?\d+)$/i.test(text);
/** Typing goes through these, so their quotes say nothing of the designer's taste. */
const HALF_TYPED = /^$|^\s|[\s:]$/;

function doubleQuoted(text: string): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}

function holds(typed: string, text: string, isInFlow: boolean): boolean {
  const read = readWhole(isInFlow ? `k: [{ k: ${typed} }]\n` : `k: ${typed}\n`);
  return read?.slips === 0 && isDeepStrictEqual(read.value, { k: isInFlow ? [{ k: text }] : text });
}

function canBePlain(text: string, isInFlow: boolean): boolean {
  if (WORDS.test(text)) return !/^(true|false|null)$/.test(text);
  return !/\n|^[{[]|^[?:-](\s|$)|^(---|\.\.\.)/.test(text) && !UNPRINTABLE.test(text) && holds(text, text, isInFlow);
}

export function keyText(key: string, { manner, isInFlow }: Setting, old?: YamlNode): string {
  const form = old && !HALF_TYPED.test(old.text) ? old.form : undefined;
  if (manner.isJson || form === 'double') return doubleQuoted(key);
  const isPlain = form !== 'single' && (/^\d+$/.test(key) || canBePlain(key, isInFlow));
  return isPlain ? key : quoted(key, form === 'single' ? form : manner.quote);
}

function quoted(text: string, form: 'single' | 'double'): string {
  const isSingle = form === 'single' && !text.includes('\n') && !UNPRINTABLE.test(text);
  return isSingle ? `'${text.replaceAll("'", "''")}'` : doubleQuoted(text);
}

/** A scalar in the form of the `old` one, where that can hold it, and otherwise in the plainest that can. */
export function scalarText(value: string | number | boolean, setting: Setting, old?: YamlNode, source = ''): string {
  const { manner, isInFlow } = setting;
  if (typeof value !== 'string') return String(value);
  if (manner.isJson || manner.isWary || UNPRINTABLE.test(value)) return doubleQuoted(value);
  const form = formToKeep(setting, old);
  const isBlock = form === 'literal' || form === 'folded';
  if (value.trim() === '') return quoted(value, form === 'single' || form === 'double' ? form : manner.quote);
  const amended = old && form && source.includes('\n') && amendedInPlace(value, old, source, isInFlow);
  if (amended) return amended;
  const hasLines = value.includes('\n');
  const wasEscaped = form === 'double' && (old?.text.includes('\n') || !hasLines);
  if (wasEscaped || (form === 'single' && !hasLines)) return quoted(value, form as 'single' | 'double');
  if (!isInFlow && (isBlock || hasLines) && !/^\s|\n\s*\n$|\n +$/.test(value)) {
    const depth = (isBlock && /\n( +)\S/.exec(source)?.[1]?.length) || setting.column + manner.indent;
    const folded = form === 'folded' ? blockScalar('>', value, depth) : undefined;
    return folded && holds(folded, value, false) ? folded : blockScalar('|', value, depth);
  }
  const mayLookOtherwise = form === 'plain' && old !== undefined && isMistaken(old.text) && !isCanonical(old.text);
  if ((mayLookOtherwise || !isMistaken(value)) && canBePlain(value, isInFlow)) return value;
  const fewestEscapes = /["\\]/.test(value) ? (value.includes("'") ? 'double' : 'single') : undefined;
  return quoted(value, fewestEscapes ?? (value.includes("'") ? 'double' : manner.quote));
}

const isCanonical = (text: string) => String(Number(text)) === text || /^(true|false|null|~)$/.test(text);

function formToKeep({ manner, key, isInFlow }: Setting, old?: YamlNode): ScalarForm | undefined {
  const isQuoted = (node: YamlNode) => node.form === 'single' || node.form === 'double';
  if (old?.kind === 'scalar' && !(isQuoted(old) && HALF_TYPED.test(old.text))) return old.form as ScalarForm;
  // Failing that, a field's values may all have quotes, though some do not need them.
  const others = (key === undefined || manner.recordsAt === undefined ? [] : manner.valuesOf(key)).filter(
    ({ text }) => !HALF_TYPED.test(text),
  );
  const isHabit = others.every(isQuoted) && others.some(({ text }) => !isMistaken(text) && canBePlain(text, isInFlow));
  return isHabit ? (others[0]?.form as ScalarForm) : undefined;
}

/** Changes just the words that differ, so that a text of several lines keeps the breaks that it was given. */
function amendedInPlace(value: string, { text: old, form }: YamlNode, source: string, isInFlow: boolean) {
  const shortest = Math.min(old.length, value.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === value[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === value.at(-1 - tail)) tail++;
  const start = form === 'literal' || form === 'folded' ? source.indexOf('\n') : form === 'plain' ? 0 : 1;
  const letters = Array.from(source.slice(start).matchAll(/\S/g), ({ index }) => start + index);
  const count = (text: string) => text.replace(/\s/g, '').length;
  // A space may be a line's end and its indent, so one that is partly changed is written again.
  const isGap = (at: number) => /\s/.test(old[at] ?? ' ');
  if (isGap(head)) head = old.slice(0, head).trimEnd().length;
  if (isGap(old.length - tail - 1)) tail = old.slice(old.length - tail).trimStart().length;
  const offsetOf = (at: number, isAfterLetter: boolean) =>
    isAfterLetter
      ? (letters[count(old.slice(0, at)) - 1] ?? 0) + 1
      : (letters[count(old.slice(0, at))] ?? source.length);
  const from = offsetOf(head, !isGap(head - 1));
  const to = Math.max(from, offsetOf(old.length - tail, isGap(old.length - tail)));
  const middle = value.slice(head, value.length - tail);
  // The header's comment is put back by the caller.
  const typed = (source.slice(0, from) + middle + source.slice(to)).replace(/^([|>]\S*)[ \t].*/, '$1');
  const widest = (text: string) => Math.max(...text.split('\n').map(({ length }) => length));
  const fits = form === 'literal' || widest(typed) <= Math.max(LINE_WIDTH, widest(source));
  return fits && !middle.includes('\n') && holds(typed, value, isInFlow) ? typed : undefined;
}

function blockScalar(sign: '|' | '>', value: string, depth: number): string {
  const body = value.replace(/\n$/, '');
  const width = Math.max(40, LINE_WIDTH - depth);
  const wrapped = () =>
    body.replace(/\n+/g, '$&\n').replace(new RegExp(`(?=.{${width + 1}})(.{0,${width - 1}}\\S) (?=\\S)`, 'g'), '$1\n');
  const lines = (sign === '>' ? wrapped() : body).split('\n').map((line) => line && ' '.repeat(depth) + line);
  return [body === value ? `${sign}-` : sign, ...lines].join('\n');
}
