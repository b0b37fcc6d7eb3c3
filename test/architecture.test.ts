import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY } from './support/project.ts';

const resolved = (path, name) => (name.startsWith('.') ? posix.join(posix.dirname(path), name) : `npm:${name}`);
const IMPORT = /(?:from |import\()'([^']+)'/g;

/** The TypeScript files in a folder, by their paths from `src`. */
const filesIn = (folder) =>
  readdirSync(join(REPOSITORY, 'src', folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => {
      const path = posix.join(folder, name);
      const text = readFileSync(join(REPOSITORY, 'src', path), 'utf8');
      const imports = [...text.matchAll(IMPORT)].map(([, name]) => resolved(path, name));
      return { path, folder: path.split('/')[0], text, imports };
    });

const sources = filesIn('.');

/** Any folder may import these, and each of them only those before it. */
const FOUNDATIONS = ['support', 'geometry', 'model'];

/** What each folder may import besides. No line names a folder below it. */
const MAY_IMPORT = {
  syntax: [],
  load: ['syntax'],
  translate: ['syntax'],
  validate: ['syntax'],
  engine: ['syntax'],
  layout: ['syntax', 'engine', 'scene'],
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
    'scene',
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
  preview: ['impose', 'render', 'edit', 'pipeline'],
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
  // It picks a record's fields out to blame them, and prints none.
  const choosers = ['layout/faults.ts'];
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

/** Each "FILE NAME" that a file imports. What is taken from an `import()` must be named in the same statement. */
function namesImportedBy({ path, text }) {
  const bare = text.replace(/\/\*\*[\s\S]*?\*\/|^ *\/\/.*/gm, '');
  const statements = bare.matchAll(/^(?:import|export(?: type)? \{)[^;]* from '[^']+';|[^;]*\bimport\('[^;]*;/gm);
  return [...statements].flatMap(([statement]) => {
    const names = statement.replace(/'[^']*'| as \w+/g, '').match(/\w+/g);
    return [...statement.matchAll(IMPORT)].flatMap(([, file]) =>
      names.map((name) => `${resolved(path, file).replace('../src/', '')} ${name}`),
    );
  });
}

/** Each "FILE NAME" that a file exports. Its types are left out, since they may be there for a signature's sake. */
function namesExportedBy({ path, text }) {
  const declared = text.matchAll(/^export (?:async |abstract )?(?:function\*?|const|let|class) (\w+)/gm);
  const listed = [...text.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, list]) =>
    list.match(/\w+(?=,|\s*$)/g),
  );
  return [...[...declared].map(([, name]) => name), ...listed].map((name) => `${path} ${name}`);
}

test('everything that is exported is imported by another file', () => {
  // The build's scripts and the library's users read these.
  const entries = ['index.ts', 'cli/main.ts', 'model/schema/index.ts'];
  const imported = new Set([...sources, ...filesIn('../test')].flatMap(namesImportedBy));
  const exported = sources.filter(({ path }) => !entries.includes(path)).flatMap(namesExportedBy);
  expect(exported.filter((name) => !imported.has(name))).toEqual([]);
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

test('a build loads nothing of the editor', () => {
  const importsOf = new Map(sources.map(({ path, imports }) => [path, imports]));
  const reached = new Set(['pipeline/build.ts']);
  for (const name of reached) for (const next of importsOf.get(name) ?? []) reached.add(next);
  expect([reached.size > 100, [...reached].filter((path) => isIn(path, 'edit'))]).toEqual([true, []]);
});
