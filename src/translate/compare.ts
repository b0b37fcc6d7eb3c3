import { capitalised } from '../model/names.ts';
import type { Game } from '../model/project/project.ts';
import { groupBy } from '../support/group-by.ts';
import {
  holdsValues,
  isStyleName,
  partsOfPlural,
  splitValues,
  type ValueToken,
  valuesIn,
  verbFor,
  withNumber,
} from '../syntax/values/tokens.ts';

/** What a value prints in Handlebars. A language may need other blocks, but they compare with the same source text. */
const MUSTACHE = /\{\{\{?~?\s*([^{}]*?)\s*~?\}?\}\}/g;
const BLOCK = /^([#/!^]|else\b)/;
const LITERAL = /"[^"]*"|'[^']*'/g;
/** An icon or a reference; else just the start of a style or of a labelled icon. */
const TOKEN = /(?<!\\)\{ *(?:([^\s{}]+|[^\s{}]*\/[^{}]*?) *\}|([^\s{}]+))/g;
/** Where a link or a picture leads, and a slot in one of kitpress's own sentences. */
const TARGET = /(?<=\])\([^()]*\)|%\d/g;
const NUMBER = /(?:(?<![\p{L}\p{Nd})])[-+−–])?\p{Nd}+/gu;
const AMOUNT = /(?<![\d.,])(\d+)[\s*]*(\{[^\s{}]+\}|(?!°)\p{So})/gu;
/** Fractions, emoji and signs. Those that a language writes in its own way, or Markdown uses, are left out. */
const SYMBOL = /(?![+−×|~°№＋｜～])[\p{No}\p{So}\p{Sm}\p{Sc}\p{Emoji_Modifier}%％٪]/gu;
/** Numbers that are read as one, and so keep their order: 2d6, 1.5, +1/-2, 1-3. */
const COMPOUND = /[-+−–]?\p{Nd}+(?:(?:[-+−–.,:×*\p{Ll}\p{Lu}]| ?\/ ?[-+−–]?)\p{Nd}+)+/gu;
const THOUSANDS = /(?<=\p{Nd})[.,'’\u00a0\u202f](?=\p{Nd}{3}(?!\p{Nd}))/gu;

const MARKS = /\{[^{}]*\}|\{\S*|\]\([^()]*\)|[-+−–%]?\p{Nd}\S*|[\p{No}\p{S}%％٪]/gu;

/** A text with one form of each plural in its place, or the last. `put` is given each value, and a `#` as the one it is. */
function withForm(text: string, index: number, put: (value: string) => string): string {
  if (!holdsValues(text)) return text;
  const named = (verb: string, body: string) => put(`{${verb} ${body.replace(/\s+/g, ' ')}}`);
  const partOf = (part: string | ValueToken): string => {
    if (typeof part === 'string') return part;
    const { verb, body = '' } = part;
    const { amount, forms } = partsOfPlural(body);
    if (verb !== 'plural' || forms.length === 0) return named(verb, body);
    const number = /^\{[^{}]*\}$/.test(amount) ? amount : `{${verbFor(amount)} ${amount}}`;
    const form = withNumber(splitValues(forms.at(index) ?? forms.at(-1) ?? ''), number);
    return withForm(form.map((one) => (typeof one === 'string' ? one : one.typed)).join(''), index, put);
  };
  return splitValues(text).map(partOf).join('');
}

/** What each plural chooses its form by. */
const amountsIn = (text: string): string[] =>
  valuesIn(text).flatMap(({ verb, body = '' }) => {
    const { amount, forms } = partsOfPlural(body);
    return verb === 'plural' ? [amount, ...forms.flatMap(amountsIn)] : [];
  });

/** Splits a text into what must stay as it is, and the rest. */
function takeApart(text: string): { fixed: string[]; rest: string } {
  const fixed: string[] = [];
  const take = (part: string) => {
    fixed.push(part);
    return ' ';
  };
  const rest = withForm(text, -1, take)
    .replace(MUSTACHE, (_, inside: string) =>
      BLOCK.test(inside)
        ? (inside.match(LITERAL) ?? []).map(take).join('') || ' '
        : take(`{{${inside.replace(/\s+/g, ' ')}}}`),
    )
    .replace(TOKEN, (_, whole?: string, start?: string) => take(whole ? `{${whole}}` : `{${start} …}`))
    .replace(TARGET, take);
  return { fixed, rest };
}

/** A style may have a value's name. With a capital it is the same style, and its words are not taken for a value. */
export function withStylesApart(text: string, game: Game): string {
  return holdsValues(text)
    ? text.replace(/(?<=\{ *)[a-z]+(?=\s)/g, (word) => (isStyleName(word, game) ? capitalised(word) : word))
    : text;
}

export const wordsOf = (text: string) => takeApart(text).rest;

/** Whether there is anything in it to translate. */
export function hasWords(text: string): boolean {
  return /\p{L}/u.test(text) && (/\p{L}/u.test(wordsOf(text)) || amountsIn(text).length > 0);
}

/** Unicode has each script's digits in runs of ten, from zero. */
function digitValue(digit: string): number {
  let zero = digit.codePointAt(0) as number;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return ((digit.codePointAt(0) as number) - zero) % 10;
}

/** However the language writes its digits and separators. */
function numbersIn(words: string): string[] {
  return (words.replace(THOUSANDS, '').match(NUMBER) ?? []).map((number) =>
    number.replace(/[−–]/, '-').replace(/[^-+0-9]/gu, (digit) => String(digitValue(digit))),
  );
}

/** Its numbers, symbols, icons and references. */
function factsOf(text: string): string[] {
  const { fixed, rest } = takeApart(text);
  const narrowed = rest.replace(/[＄％＜＝＞￠-￦]/g, (wide) => wide.normalize('NFKC')).replaceAll('٪', '%');
  return [...fixed, ...numbersIn(rest), ...(narrowed.match(SYMBOL) ?? [])];
}

/** The compounds of one text whose numbers do not follow one another in the other. */
function brokenCompounds(text: string, other: string): string[] {
  const spaced = (words: string) => ` ${numbersIn(words).join(' ')} `;
  let left = spaced(wordsOf(other));
  return (wordsOf(text).match(COMPOUND) ?? []).filter((compound) => {
    const before = left;
    left = left.replace(spaced(compound), ' | ');
    return left === before;
  });
}

/** The most forms that a language has. */
const FORMS = [0, 1, 2, 3, 4, 5];

/**
 * Languages have different forms, so only the last of each plural is compared. The others may have what any form of the
 * source has, and the 0, 1 or 2 that they are for. A plural must go by something that the source reads.
 */
function straysInPlurals(source: string, translated: string): string[] {
  const amounts = amountsIn(translated);
  if (amounts.length === 0) return [];
  const inAnyForm = (text: string) => FORMS.flatMap((index) => factsOf(withForm(text, index, String)));
  const known = new Set(['0', '1', '2', ...inAnyForm(source)]);
  const read = [...amountsIn(source), ...valuesIn(source).flatMap(({ typed, body }) => [typed, body])];
  // In a template, the source may print the number with Handlebars.
  const isRead = (amount: string) => read.includes(amount) || known.has(`{{${amount.replace(/^\w+\./, '')}}}`);
  const strays = amounts.filter((amount) => !isRead(amount)).map((amount) => `{plural ${amount}: …}`);
  return [...new Set([...strays, ...inAnyForm(translated).filter((fact) => !known.has(fact))])];
}

/** What one of the two has and the other lacks. */
export function differences(source: string, translated: string): { lost: string[]; added: string[] } {
  // Most translations have the same marks in the same order, which one pass shows.
  if (
    !source.includes('{{') &&
    !holdsValues(translated) &&
    source.match(MARKS)?.join() === translated.match(MARKS)?.join()
  )
    return { lost: [], added: [] };
  const [had, has] = [source, translated].map(factsOf) as [string[], string[]];
  const beyond = (facts: string[], others: string[]) =>
    [...groupBy(facts, (fact) => fact)].flatMap(([fact, all]) => {
      const matched = others.filter((other) => other === fact).length;
      // Each branch of an {{#if}} may print the same value.
      return /^(\{\{|["'])/.test(fact) && matched > 0 ? [] : all.slice(matched);
    });
  const [lost, added] = [beyond(had, has), beyond(has, had)];
  if (lost.length + added.length === 0) added.push(...straysInPlurals(source, translated));
  if (lost.length + added.length > 0) return { lost, added };
  const broken = brokenCompounds(source, translated);
  if (broken.length > 0) return { lost: broken, added: brokenCompounds(translated, source) };
  // The same numbers may have changed places, as "2 {sun} for 3 {moon}" with "3 {sun} for 2 {moon}".
  const [before, after] = [source, translated].map((text) =>
    [...text.matchAll(AMOUNT)].map(([, number, icon]) => `${number} ${icon}`),
  ) as [string[], string[]];
  const [gone, come] = [beyond(before, after), beyond(after, before)];
  return gone.length > 0 && come.length > 0 ? { lost: gone, added: come } : { lost, added };
}
