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

const KEPT = /\{\{.*?\}\}\}?|\{[^\s{}]*\}|\{(?:count |value |[^\s{}]*\/)[^{}]*\}|\{[^\s{}]+|\]\([^()]*\)/.source;

/** Every Latin letter that a translator may change becomes a narrow Greek one. */
export const inGreek = (text) =>
  text.replace(new RegExp(`(${KEPT})|\\p{Script=Latin}`, 'gu'), (_, kept) => kept ?? 'ι');
