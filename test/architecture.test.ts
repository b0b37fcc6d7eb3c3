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

/** Any folder may import these, and each of them only those before it. */
const FOUNDATIONS = ['support', 'geometry', 'model'];

/** What each folder may import besides. No line names a folder below it. */
const MAY_IMPORT = {
  syntax: [],
  load: ['syntax'],
  translate: ['syntax'],
  validate: ['syntax'],
  engine: ['syntax'],
  layout: ['syntax', 'engine'],
  scene: [],
  ink: ['scene'],
  impose: [],
  render: [],
  proof: ['scene', 'render'],
  output: [],
  remote: [],
  export: ['impose', 'render', 'output'],
  edit: ['syntax', 'load', 'translate'],
  history: ['load', 'layout', 'ink'],
  pipeline: [
    'syntax',
    'load',
    'translate',
    'validate',
    'engine',
    'layout',
    'ink',
    'proof',
    'impose',
    'render',
    'output',
    'export',
    'history',
    'edit',
    'remote',
  ],
  preview: ['impose', 'render', 'pipeline'],
  'index.ts': ['pipeline', 'preview'],
  cli: ['index.ts', '..'],
};

const mayImport = (folder) =>
  FOUNDATIONS.includes(folder)
    ? FOUNDATIONS.slice(0, FOUNDATIONS.indexOf(folder))
    : [...FOUNDATIONS, ...MAY_IMPORT[folder]];

const offenders = (test) => sources.filter(test).map(({ path }) => path);

test('folders import only the stages that they stand on', () => {
  const strays = sources.flatMap(({ path, folder, imports }) =>
    imports
      .filter((name) => !name.startsWith('npm:') && ![folder, ...mayImport(folder)].includes(name.split('/')[0]))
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

test('the engine, ink and render do not know what a card is', () => {
  expect(
    offenders(
      ({ folder, imports }) =>
        ['render', 'engine', 'ink'].includes(folder) &&
        imports.some((name) =>
          /^model\/(project\/(project|component|entry|board|pieces)|face\/(item|board))/.test(name),
        ),
    ),
  ).toEqual([]);
});

test('no file imports itself by way of others, even for a type', () => {
  const importsOf = new Map(sources.map(({ path, imports }) => [path, imports]));
  const isInCycle = ({ path, imports }) => {
    const reached = new Set(imports);
    for (const name of reached) for (const next of importsOf.get(name) ?? []) reached.add(next);
    return reached.has(path);
  };
  expect(offenders(isInCycle)).toEqual([]);
});

const isIn = (path, ...folders) => folders.some((folder) => path.startsWith(`${folder}/`));

test('layout reads typed values, and no YAML', () => {
  // The memory only compares what was typed with what was typed before.
  const reads =
    /(game|component|board|deck|figure)\.data\b|\bdata\b[^{}]*\}(: (Document|Component|Board|Game|Pieces)| = (component|board|game|figure))\b/;
  expect(offenders(({ path, text }) => isIn(path, 'layout', 'impose', 'proof', 'export') && reads.test(text))).toEqual([
    'layout/memory.ts',
  ]);
});

test('layout knows no ink', () => {
  expect(
    offenders(({ path, text }) => isIn(path, 'layout', 'engine') && /PrintSettings|settings\.ink|\bInk\b/.test(text)),
  ).toEqual([]);
});

test('what prints, exports or previews a record reads it through the view', () => {
  // These two pick records out by a field, and print none.
  const choosers = ['layout/faults.ts', 'layout/rulebook/lookup.ts'];
  const reads = /entry\??\.(fields|references)\b/;
  expect(offenders(({ path, text }) => isIn(path, 'layout', 'export', 'preview') && reads.test(text))).toEqual(
    choosers,
  );
});

test('each type has a name of its own', () => {
  const names = sources
    .flatMap(({ text }) => [...text.matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm)])
    .map(([, name]) => name);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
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

test('only pull uses the network', () => {
  // The preview's page talks to its own server.
  expect(
    offenders(
      ({ path, text }) => !isIn(path, 'preview/page') && /(?<![#\w])fetch\(|globalThis\.fetch/.test(text),
    ).sort(),
  ).toEqual(['pipeline/pull.ts', 'remote/download.ts']);
  expect(
    offenders(({ folder, imports }) => folder !== 'remote' && imports.some((name) => isIn(name, 'remote'))),
  ).toEqual(['pipeline/pull.ts']);
});

test('one folder writes files', () => {
  const writes = /\b(write|append)File|\b(rm|rmdir|unlink|rename|mkdir|cp|copyFile)(Sync)?\(|createWriteStream/;
  expect(offenders(({ folder, text }) => folder !== 'output' && writes.test(text))).toEqual([]);
});
