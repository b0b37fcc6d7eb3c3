// Finding `{value}`, `{count}`, `{calc}` and `{plural}` in text. This much is always loaded; the rest only where there is one.
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { NOUNS } from '../../model/project/text-values.ts';
import { memoized } from '../../support/memoized.ts';

type Verb = 'value' | 'count' | 'calc' | 'plural';

export interface ValueToken {
  verb: Verb;
  /** All that follows the verb. Undefined where its brace is never closed. */
  body?: string;
  /** With its braces. */
  typed: string;
}

const OPENING = /\{ *(value|count|calc|plural)\s+(?=[^\s}])/;
const OPENING_OR_ESCAPE = new RegExp(`${/\\[\\{]/.source}|${OPENING.source}`, 'g');
const OWN_FIELD = new RegExp(
  `(?<![\\p{L}\\p{N}_./-])(?:${NOUNS.join('|')})(?:\\.\\??([\\p{L}\\p{N}_-]+)|\\[["']([^"']+))`,
  'gu',
);

/** Whether a text may have one, or any text in a list or a map. */
export function holdsValues(value: unknown): boolean {
  if (typeof value === 'string') return value.includes('{') && OPENING.test(value);
  if (typeof value === 'object') for (const key in value) if (holdsValues((value as never)[key])) return true;
  return false;
}

/** A text as its outermost values, and what lies between them. `isVerb` can leave one to be a style or an icon. */
export function splitValues(text: string, isVerb = (_: ValueToken) => true): (string | ValueToken)[] {
  const parts: (string | ValueToken)[] = [];
  let done = 0;
  for (const { 0: opening, 1: verb, index } of text.matchAll(OPENING_OR_ESCAPE)) {
    if (!verb || index < done) continue;
    const start = index + opening.length;
    const close = outerIndex(text, start, '}');
    const end = close < 0 ? text.length : close + 1;
    const body = close < 0 ? undefined : text.slice(start, close).trim();
    const token = { verb: verb as Verb, body, typed: text.slice(index, end) };
    if (!isVerb(token)) continue;
    parts.push(text.slice(done, index), token);
    done = end;
  }
  parts.push(text.slice(done));
  return parts;
}

/** The first `sign` from `start` on that is neither escaped nor within further braces, or -1. */
function outerIndex(text: string, start: number, sign: string): number {
  for (let at = start, depth = 0; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === sign && depth === 0) return at;
    else if (text[at] === '{') depth++;
    else if (text[at] === '}') depth--;
  }
  return -1;
}

/** What a `{plural}` has before its colon, and its forms. It has none where there is no colon. */
export function partsOfPlural(body: string): { amount: string; forms: string[] } {
  let colon = -1;
  // In `a ? b : c`, and between quotes, a colon is the expression's own.
  const isWithin = (head: string) => {
    const code = head.replace(/"[^"]*"|'[^']*'|\{[^{}]*\}|[.[]\?/g, '');
    return /["']/.test(code) || code.split('?').length > code.split(':').length;
  };
  do colon = outerIndex(body, colon + 1, ':');
  while (colon >= 0 && isWithin(body.slice(0, colon)));
  if (colon < 0) return { amount: body, forms: [] };
  const forms: string[] = [];
  for (let from = colon + 1, bar = 0; bar >= 0; from = bar + 1) {
    bar = outerIndex(body, from, '|');
    forms.push(body.slice(from, bar < 0 ? undefined : bar).trim());
  }
  return { amount: body.slice(0, colon).trim(), forms };
}

const PATH = /^(?:\p{L}[\p{L}\p{N}_-]*\/[^.()]+|\p{L}+)(?:\.[\p{L}\p{N}_-]+)+$/u;

/** What a `{plural}` goes by is the path of a value, or else an expression. */
export const verbFor = (amount: string): Verb => (PATH.test(amount) ? 'value' : 'calc');

/** A form of a `{plural}`, with `number` for each `#` that is its own. */
export function withNumber(parts: (string | ValueToken)[], number: string): (string | ValueToken)[] {
  const put = (sign: string) => (sign === '#' ? number : sign === '\\\\' ? sign : sign.slice(1));
  return parts.map((part) => (typeof part === 'string' ? part.replace(/\\[\\#|]|#/g, put) : part));
}

/** The values that are typed in a text, or in the texts of a list or a map. */
export function valuesIn(value: unknown): ValueToken[] {
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(valuesIn);
  return holdsValues(value) ? splitValues(value as string).filter((part) => typeof part !== 'string') : [];
}

/** The fields of its own record that a text names, as they are spelt there. */
export function ownFieldsIn(value: unknown): string[] {
  return valuesIn(value).flatMap(({ typed }) =>
    [...typed.matchAll(OWN_FIELD)].map(([, one, other = '']) => one ?? other),
  );
}

/** The names that a game has given to its styles and icons. One of the four words among them is the game's. */
interface OwnNames {
  styles: ReadonlyMap<string, unknown>;
  icons: ReadonlyMap<string, unknown>;
}

const inSmallLetters = memoized(
  (named: OwnNames['icons']) => new Set([...named.keys()].map((name) => name.toLowerCase())),
);

export const isStyleName = (word: string, { styles }: OwnNames) => inSmallLetters(styles).has(word);

export function isValueIn(names: OwnNames, { verb, body }: ValueToken): boolean {
  const icons = inSmallLetters(names.icons);
  return !isStyleName(verb, names) && !icons.has(verb) && !icons.has(`${verb} ${body}`);
}

/** Throws a Fault where what Handlebars prints would be run as an expression. */
export function refuseHandlebarsInValues(text: string, names: OwnNames): void {
  for (const token of valuesIn(text)) {
    const { verb, body = '' } = token;
    const expression = verb === 'calc' ? body : verb === 'plural' ? partsOfPlural(body).amount : '';
    if (expression.includes('{{') && isValueIn(names, token))
      throw new Fault(
        'bad-expression',
        'an expression has no {{ }}',
        'Name the field in it, as in {calc card.cost * 2}.',
      );
    refuseHandlebarsInValues(body, names);
  }
}
