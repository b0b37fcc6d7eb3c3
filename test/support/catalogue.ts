import { readFileSync, writeFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { expect } from 'vitest';
import { translate } from '../../src/index.ts';

export const entriesIn = (path) =>
  Object.values(po.parse(readFileSync(path)).translations)
    .flatMap(Object.values)
    .filter(({ msgid }) => msgid);

/** Writes the catalogues, and fills each entry from `words`, a map or a function. The rest stay as they are in the source. */
export async function translated(root, words = {}, lang = 'de') {
  const { diagnostics, catalogues } = await translate({ root, lang });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  for (const { path } of catalogues) {
    const file = po.parse(readFileSync(path));
    for (const entry of Object.values(file.translations['']).filter(({ msgid }) => msgid))
      entry.msgstr = [typeof words === 'function' ? words(entry.msgid) : (words[entry.msgid] ?? entry.msgid)];
    writeFileSync(path, po.compile(file, { foldLength: 0 }));
  }
  return catalogues.at(-1).path;
}

const KEPT = [
  /\{\{.*?\}\}\}?/,
  /\{[^\s{}]*\}/,
  /\{(?:count |value |calc |[^\s{}]*\/)(?:[^{}]|\{[^{}]*\})*\}/,
  /\{plural [^:]*:/,
  /\{[^\s{}]+/,
  /\]\([^()]*\)/,
]
  .map(({ source }) => source)
  .join('|');

/** Every Latin letter that a translator may change becomes a narrow Greek one. Each of `keywords`, a list of forms, gets a word of its own. */
export function inGreek(text, keywords = []) {
  const forms = keywords.flat().sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(${KEPT})|\\b(${forms.join('|') || '(?!)'})\\b|\\p{Script=Latin}`, 'gu');
  const wordFor = (form) => {
    const number = keywords.findIndex((one) => one.includes(form));
    return `Ϊ${number.toString(2).replaceAll('0', 'ι').replaceAll('1', 'ί')}`;
  };
  return text.replace(pattern, (_, kept, form) => kept ?? (form ? wordFor(form) : 'ι'));
}
