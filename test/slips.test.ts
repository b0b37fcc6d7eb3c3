import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { calibrate, check, UsageError, writeSchemas } from '../src/index.ts';
import { DECK, diagnosticsOf, project, REPOSITORY } from './support/project.ts';

const CARDS = 'cards: [{ name: A }]\n';
const TEMPLATE = 'templates/t.yaml';
const withTemplate = (template, deck = CARDS) => ({ [DECK]: `template: t\n${deck}`, [TEMPLATE]: template });

test.each([
  ['data/card/g/more.yaml', 'data/card/g/more.yaml'],
  ['data/tokens/g/coins.yaml', 'data/tokens/g/coins.yaml'],
  ['data/cards/g/more.xls', 'data/cards/g/more.xls'],
  ['data/cards/g/more.yaml.txt', 'data/cards/g/more.yaml.txt'],
  ['data/rulebooks/g.txt', 'data/rulebooks/g.txt'],
  ['data/rulebooks/g/rules.md', 'data/rulebooks/g'],
])('%s is not left out in silence', async (path, file) => {
  expect(await diagnosticsOf({ [DECK]: CARDS, [path]: CARDS })).toMatchObject([{ code: 'stray-file', file }]);
});

test('included lists, notes and art may lie anywhere under data', async () => {
  const files = {
    [DECK]: 'cards: ../../lists/g/all.csv\n',
    'data/lists/g/all.csv': 'name,cost\nA,1\n',
    'data/cards/g/notes.txt': 'Ideas',
    'data/cards/g/README': 'Ideas',
    'data/rulebooks/g/map.png': '',
  };
  expect(await diagnosticsOf(files)).toEqual([]);
});

test.each(['data/boards', 'data/boards/g', 'data/rulebooks/g.md', 'data/cards/g/more.yaml'])(
  'a broken link at %s is reported',
  async (file) => {
    for (const target of ['nowhere', file.split('/').at(-1)]) {
      const root = project({ [DECK]: CARDS });
      mkdirSync(dirname(join(root, file)), { recursive: true });
      symlinkSync(target, join(root, file));
      expect((await check({ root })).diagnostics).toMatchObject([{ code: 'missing-file', file }]);
    }
  },
);

test.each(['glyf', 'loca', 'cmap', 'hmtx', 'head'])('a font with a damaged %s table is refused', async (tag) => {
  const font = readFileSync(join(REPOSITORY, 'assets/fonts/FiraSans-Regular.ttf'));
  const start = font.readUInt32BE(font.indexOf(tag, 12, 'latin1') + 8);
  font.fill(7, start, start + 40);
  const game = 'title: Game\nfonts: { body: { regular: f.ttf } }\n';
  expect(await diagnosticsOf({ 'data/games/g.yaml': game, 'data/games/f.ttf': font, [DECK]: CARDS })).toMatchObject([
    { code: 'bad-font', line: 2, message: expect.stringContaining(tag) },
  ]);
});

test.each([
  [400, 'regular', []],
  [200, 'regular', ['bad-font']],
  [400, 'bold', ['bad-font']],
])('a variable font of weight %i as %s gives %j', async (weight, style, codes) => {
  const plain = readFileSync(join(REPOSITORY, 'assets/fonts/FiraSans-Regular.ttf'));
  const axes = Buffer.alloc(36);
  for (const [index, value] of [1, 0, 16, 2, 1, 20].entries()) axes.writeUInt16BE(value, 2 * index);
  axes.write('wght', 16);
  axes.writeInt16BE(weight, 24);
  // The axes take the place of a table that the font can do without.
  const font = Buffer.concat([plain, axes]);
  const entry = font.indexOf('GDEF', 12, 'latin1');
  font.write('fvar', entry);
  font.writeUInt32BE(plain.length, entry + 8);
  font.writeUInt32BE(axes.length, entry + 12);
  const game = `title: Game\nfonts: { body: { regular: f.ttf${style === 'bold' ? ', bold: f.ttf' : ''} } }\n`;
  const found = await diagnosticsOf({ 'data/games/g.yaml': game, 'data/games/f.ttf': font, [DECK]: CARDS });
  expect(found.map(({ code }) => code)).toEqual(codes);
});

const doubled = Array.from({ length: 30 }, (_, n) => `  f${n + 1}: { expr: "[card.f${n}, card.f${n}]" }\n`).join('');
const fannedOut = Array.from({ length: 6 }, (_, n) => [
  `templates/u${n}.yaml`,
  `stack: [${`{ use: u${n + 1} },`.repeat(9)}]`,
]);

test.each([
  ['a record of endless fields', { [DECK]: `cards: [{ ${Array.from({ length: 1001 }, (_, n) => `f${n}: 1`)} }]` }],
  ['an endless expression', { [DECK]: `${CARDS}rules: [{ assert: ${'1+'.repeat(1000)}1 > 0 }]` }],
  ['a huge name', { [DECK]: `cards: [{ name: ${'a '.repeat(500_000)}}]` }],
  [
    'a list doubled field after field',
    withTemplate('text: A', `cards: [{ name: A, f0: x, allow: unused-field }]\nderive:\n${doubled}`),
  ],
  ['many boxes on many cards', withTemplate('stack: [{ repeat: 9000, text: "{{n}}" }]', 'matrix: { n: 1-5000 }\n')],
  ['many copies of many boxes', withTemplate(`stack: [{ repeat: 9000, stack: [${'{ text: x },'.repeat(2000)}] }]`)],
  [
    'templates that fan out',
    { ...withTemplate('use: u0'), ...Object.fromEntries(fannedOut), 'templates/u6.yaml': 'text: x' },
  ],
])('%s is refused, once', async (_, files) => {
  const errors = (await diagnosticsOf(files)).filter(({ severity }) => severity === 'error');
  expect(errors).toMatchObject([{ code: 'over-limit' }]);
});

test.each([
  ['a bare {{name}}', withTemplate('text: {{name}}\n'), 'needs-quotes', '"{{name}}"'],
  ['a key from CSS', withTemplate('background-color: red\n'), 'unknown-key', 'Did you mean "background"?'],
  ['a named value', withTemplate(`text: '{{join name sep="/"}}'\n`), 'bad-template', 'in order'],
  ['a comparison with =', withTemplate(`text: '{{#if name kind="a"}}x{{/if}}'\n`), 'bad-template', '(eq kind'],
  ['a value too many', withTemplate('text: "{{upper name name}}"\n'), 'bad-template', 'brackets'],
  ['a value too few', withTemplate('text: "{{eq name}}"\n'), 'bad-template', 'brackets'],
  ['division by zero', withTemplate('text: "{{divide 1 0}}"\n'), 'bad-value', 'Guard it'],
  ['no space after a colon', { [DECK]: 'cards: [{ name: A, cost:3 }]\n' }, 'yaml-syntax', 'cost: 3'],
  [
    'a margin that leaves no room',
    { [DECK]: CARDS, 'data/games/g.yaml': 'title: G\nprint: { margin: 99mm }' },
    'bad-value',
    'smaller margin',
  ],
  ['qty for count', { [DECK]: 'cards: [{ name: A, qty: 3 }]\n' }, 'misspelt-field', 'Write count'],
])('%s gets one message, with its remedy', async (_, files, code, remedy) => {
  expect(await diagnosticsOf(files)).toMatchObject([{ code, hint: expect.stringContaining(remedy) }]);
});

test.each([
  ['check', check],
  ['calibrate', calibrate],
  ['writeSchemas', writeSchemas],
])('%s takes a folder that does not exist for wrong usage', async (_, run) => {
  await expect(run({ root: join(project(), 'nowhere') })).rejects.toThrow(UsageError);
});
