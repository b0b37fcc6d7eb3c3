import { groupBy } from '../support/group-by.ts';

/** What a value prints in Handlebars. A language may need other blocks, but they compare with the same source text. */
const MUSTACHE = /\{\{\{?~?\s*([^{}]*?)\s*~?\}?\}\}/g;
const BLOCK = /^([#/!^]|else\b)/;
const LITERAL = /"[^"]*"|'[^']*'/g;
/** An icon or a reference, or a rulebook's count or value; else just the start of a style or of a labelled icon. */
const TOKEN = /(?<!\\)\{ *(?:([^\s{}]+|[^\s{}]*\/[^{}]*?|(?:count|value) [^{}]*?) *\}|([^\s{}]+))/g;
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

/** Splits a text into what must stay as it is, and the rest. */
function takeApart(text: string): { fixed: string[]; rest: string } {
  const fixed: string[] = [];
  const take = (part: string) => {
    fixed.push(part);
    return ' ';
  };
  const rest = text
    .replace(MUSTACHE, (_, inside: string) =>
      BLOCK.test(inside)
        ? (inside.match(LITERAL) ?? []).map(take).join('') || ' '
        : take(`{{${inside.replace(/\s+/g, ' ')}}}`),
    )
    .replace(TOKEN, (_, whole?: string, start?: string) => take(whole ? `{${whole}}` : `{${start} …}`))
    .replace(TARGET, take);
  return { fixed, rest };
}

export const wordsOf = (text: string) => takeApart(text).rest;

/** Whether there is anything in it to translate. */
export function hasWords(text: string): boolean {
  return /\p{L}/u.test(text) && /\p{L}/u.test(wordsOf(text));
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

/** What one of the two has and the other lacks. */
export function differences(source: string, translated: string): { lost: string[]; added: string[] } {
  // Most translations have the same marks in the same order, which one pass shows.
  if (!source.includes('{{') && source.match(MARKS)?.join() === translated.match(MARKS)?.join())
    return { lost: [], added: [] };
  const [had, has] = [source, translated].map(factsOf) as [string[], string[]];
  const beyond = (facts: string[], others: string[]) =>
    [...groupBy(facts, (fact) => fact)].flatMap(([fact, all]) => {
      const matched = others.filter((other) => other === fact).length;
      // Each branch of an {{#if}} may print the same value.
      return /^(\{\{|["'])/.test(fact) && matched > 0 ? [] : all.slice(matched);
    });
  const [lost, added] = [beyond(had, has), beyond(has, had)];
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
