import type { GalleryItem } from '../protocol.ts';

type Test = (thing: GalleryItem) => boolean;

/** A word, a "quoted phrase", or either after `field:`, `field=`, `field<` and so on. A leading minus turns it round. */
const TERM = /(-(?=[\p{L}"]))?(?:([\p{L}\p{N}_-]+)(:|[<>]=?|=))?(?:"([^"]*)"?|(\S+))/gu;
const MOST_CHOICES = 16;
const LONGEST_CHOICE = 28;
const NOT_FACETS = ['id', 'name', 'title', 'count', 'notes', 'allow'];

const plain = (text: string) =>
  text
    .normalize('NFD')
    .replace(/[\p{M}*]/gu, '')
    .toLowerCase();
const numberIn = (text: string) => (text.trim() === '' ? Number.NaN : Number(text.replace('−', '-')));

const COMPARISONS: Record<string, (value: string, wanted: string) => boolean> = {
  ':': (value, wanted) =>
    Number.isNaN(numberIn(value)) ? value.includes(wanted) : numberIn(value) === numberIn(wanted),
  '=': (value, wanted) => value === wanted || numberIn(value) === numberIn(wanted),
  '<': (value, wanted) => numberIn(value) < numberIn(wanted),
  '>': (value, wanted) => numberIn(value) > numberIn(wanted),
  '<=': (value, wanted) => numberIn(value) <= numberIn(wanted),
  '>=': (value, wanted) => numberIn(value) >= numberIn(wanted),
};

const texts = new WeakMap<GalleryItem, string>();

function textOf(thing: GalleryItem): string {
  const text = texts.get(thing) ?? plain([thing.name, ...Object.values(thing.fields)].join('\n'));
  texts.set(thing, text);
  return text;
}

/** Every term must match. Case, accents and bold marks are ignored. */
export function searchFor(query: string): Test {
  const tests = [...plain(query).matchAll(TERM)].map(([, minus, field, operator = '', phrase, word]): Test => {
    const wanted = phrase ?? word ?? '';
    const test: Test = (thing) => {
      const value = field && Object.entries(thing.fields).find(([name]) => name.toLowerCase() === field)?.[1];
      // "Attack:" may be words on the card, where it has no such field.
      if (value === undefined) return textOf(thing).includes((field ?? '') + operator + wanted);
      return COMPARISONS[operator]?.(plain(value), wanted) ?? false;
    };
    return minus ? (thing) => !test(thing) : test;
  });
  return (thing) => tests.every((test) => test(thing));
}

/** The fields worth a menu: those whose few, short values are shared between records. The most used come first. */
export function facetsOf(things: readonly GalleryItem[]): [field: string, values: string[]][] {
  const found = new Map<string, { uses: number; values: Set<string> }>();
  for (const { fields } of things) {
    for (const [field, value] of Object.entries(fields)) {
      const facet = found.get(field) ?? { uses: 0, values: new Set<string>() };
      found.set(field, facet);
      facet.uses++;
      if (facet.values.size <= MOST_CHOICES) facet.values.add(value);
    }
  }
  return [...found]
    .filter(([field, { uses, values }]) => !NOT_FACETS.includes(field) && values.size > 1 && values.size < uses)
    .filter(([, { values }]) => values.size <= MOST_CHOICES && [...values].every(isChoice))
    .sort(([, a], [, b]) => b.uses - a.uses)
    .map(([field, { values }]) => [field, [...values].sort(new Intl.Collator('en', { numeric: true }).compare)]);
}

/** A colour's code or an icon's path means little in a menu. */
function isChoice(value: string): boolean {
  return value.length <= LONGEST_CHOICE && !/^#|^game-icons:|\.\w{3,4}$/.test(value);
}
