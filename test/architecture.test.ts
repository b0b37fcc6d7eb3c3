import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY } from './support/project.ts';

const sources = readdirSync(join(REPOSITORY, 'src'), { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => {
    const text = readFileSync(join(REPOSITORY, 'src', path), 'utf8');
    const named = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => name);
    const imports = named.map((name) => (name.startsWith('.') ? posix.join(posix.dirname(path), name) : `npm:${name}`));
    return { path, folder: path.split('/')[0], text, imports };
  });

/** What each folder may import, besides itself. No line names a folder below it, so there are no cycles. */
const MAY_IMPORT = {
  model: [],
  output: ['model'],
  syntax: ['model'],
  validate: ['model', 'syntax'],
  load: ['model', 'syntax', 'validate'],
  layout: ['model', 'syntax'],
  impose: ['model'],
  render: ['model'],
  export: ['model', 'impose', 'render', 'output'],
  history: ['model', 'syntax', 'load', 'layout'],
  pipeline: ['model', 'syntax', 'validate', 'load', 'layout', 'impose', 'render', 'export', 'history', 'output'],
  preview: ['model', 'syntax', 'impose', 'render', 'pipeline'],
  'index.ts': ['model', 'pipeline', 'preview'],
  cli: ['model', 'index.ts', '..'],
  support: [],
};

const offenders = (test) => sources.filter(test).map(({ path }) => path);

test('folders import only the stages that they stand on', () => {
  const strays = sources.flatMap(({ path, folder, imports }) =>
    imports
      .filter(
        (name) => !name.startsWith('npm:') && ![folder, 'support', ...MAY_IMPORT[folder]].includes(name.split('/')[0]),
      )
      .map((name) => `${path} imports ${name}`),
  );
  expect(strays).toEqual([]);
});

test('layout knows no sheets', () => {
  expect(offenders(({ folder, imports }) => folder === 'layout' && imports.includes('model/sheet.ts'))).toEqual([]);
});

test('impose never reads what is drawn on a Face', () => {
  expect(offenders(({ folder, text }) => folder === 'impose' && /\.marks\b/.test(text))).toEqual([]);
});

test('render does not know what a card is', () => {
  const knowing = ['model/project.ts', 'model/item.ts'];
  expect(
    offenders(({ folder, imports }) => folder === 'render' && imports.some((name) => knowing.includes(name))),
  ).toEqual([]);
});

test('one file uses pdfkit', () => {
  expect(offenders(({ imports }) => imports.includes('npm:pdfkit'))).toEqual(['render/pdfkit.ts']);
});

test('the games are data: none is named in the source', () => {
  const games = readdirSync(join(REPOSITORY, 'data/games')).map((file) => file.replace('.yaml', '').replace('-', '.?'));
  const named = new RegExp(`\\b(${games.join('|')})\\b`, 'i');
  expect([games.length > 0, offenders(({ text }) => named.test(text))]).toEqual([true, []]);
});

test('everything that is exported is used by another file', () => {
  const tests = readdirSync(join(REPOSITORY, 'test'), { recursive: true }).filter((path) => path.endsWith('.ts'));
  const texts = [
    ...sources.map(({ text }) => text),
    ...tests.map((path) => readFileSync(join(REPOSITORY, 'test', path), 'utf8')),
  ];
  const wordsOf = texts.map((text) => new Set(text.match(/\w+/g)));
  const unused = sources
    .filter(({ path }) => !['index.ts', 'cli/main.ts', 'model/schema/index.ts'].includes(path))
    .flatMap(({ path, text }) =>
      [...text.matchAll(/^export (?:async )?(?:function\*?|const|class) (\w+)/gm)].map(([, name]) => ({ path, name })),
    )
    .filter(({ name }) => wordsOf.filter((words) => words.has(name)).length < 2);
  expect(unused.map(({ path, name }) => `${path} ${name}`)).toEqual([]);
});

test('one folder writes files', () => {
  const writes = /\b(write|append)File|\b(rm|rmdir|unlink|rename|mkdir|cp|copyFile)(Sync)?\(|createWriteStream/;
  expect(offenders(({ folder, text }) => folder !== 'output' && writes.test(text))).toEqual([]);
});
