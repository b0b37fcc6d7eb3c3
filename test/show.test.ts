import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { translate } from '../src/index.ts';
import { LayoutMemory } from '../src/layout/memory.ts';
import { faceHash } from '../src/model/face/face-hash.ts';
import { wordsOn } from '../src/model/face/face-text.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { built, diagnosticsOf, project, writeFiles } from './support/project.ts';

const GOODS = 'data/cards/g/goods.yaml';
const goods = (text = 'Soft') => `cards: [{ name: Salt, text: Dry }, { name: Silk, text: ${text} }]`;
const showing = (template, more = {}) => ({
  [GOODS]: goods(),
  'data/cards/g/aid.yaml': 'template: t\nback: none\nallow: unused-field\ncards: [{ name: Aid, pick: silk }]',
  'templates/t.yaml': template,
  ...more,
});

async function itemsOf(root, options = {}, memory = undefined) {
  const { kits, problems } = await prepareKits({ root, ...options }, { memory });
  expect(problems.list()).toEqual([]);
  return kits.at(-1).items;
}
const frontOf = (items, id) => items.find(({ component }) => component.id === id).front;
const specimensIn = (marks) =>
  marks.flatMap((mark) => (mark.role === 'specimen' ? mark : mark.kind === 'group' ? specimensIn(mark.marks) : []));

test('a face is chosen by Handlebars or each, and may come later in the game', async () => {
  const template =
    'column: [{ show: "goods/{{pick}}", height: 30mm }, { each: [Salt], show: "goods/{{item}}", height: 30mm }]';
  const front = frontOf(await itemsOf(project(showing(template))), 'aid');
  expect(wordsOn(front)).toMatch(/Silk.*Soft.*Salt.*Dry/s);
});

test('a fan of cards is not reported as hiding their text', async () => {
  const fan = 'stack: [{ each: [-9, 0, 9], show: goods, rotate: "{{item}}", left: 15mm, top: 15mm, width: 30mm }]';
  expect(specimensIn(frontOf(await itemsOf(project(showing(fan))), 'aid').marks)).toHaveLength(3);
});

test('a box takes the shape of a board, which is known only once that is drawn', async () => {
  const board = { 'data/boards/g/yard.yaml': 'cell: 20mm\nlegend: { ".": { kind: floor } }\nmap: |\n  . . . . . .\n' };
  const items = await itemsOf(project(showing('column: [{ show: yard, height: 10mm }]', board)));
  const [{ transform }] = specimensIn(frontOf(items, 'aid').marks);
  expect(transform[0] * frontOf(items, 'yard').height).toBeCloseTo((10 * 72) / 25.4, 0);
});

test('--only prints the showing face whole', async () => {
  const { pages } = await built(showing('show: goods/silk'), { only: ['aid'] });
  expect(JSON.stringify(pages)).toContain('Soft');
});

test('a remembered face follows what it shows', async () => {
  const [root, memory] = [project(showing('show: goods/silk')), new LayoutMemory()];
  const before = frontOf(await itemsOf(root, {}, memory), 'aid');
  writeFiles(root, { [GOODS]: goods('Smooth') });
  const after = frontOf(await itemsOf(root, {}, memory), 'aid');
  expect(wordsOn(after)).toContain('Smooth');
  expect(faceHash(after)).not.toBe(faceHash(before));
});

test('a hidden field stays hidden', async () => {
  const items = await itemsOf(project(showing('show: goods/silk')), { hide: ['text'] });
  expect(wordsOn(frontOf(items, 'aid'))).not.toContain('Soft');
});

test('an expansion shows a card of its base, which shows another', async () => {
  const more = {
    'data/games/more.yaml': 'title: More\nextends: g',
    'data/cards/more/extra.yaml': 'template: u\nback: none\nallow: unused-field\ncards: [{ name: Extra }]',
    'templates/u.yaml': 'show: aid',
  };
  const items = await itemsOf(project(showing('show: goods/silk', more)), { targets: ['more'] });
  expect(wordsOn(frontOf(items, 'extra'))).toContain('Soft');
});

test('a tuck box shows its cards, and its own front', async () => {
  const [box] = (
    await itemsOf(
      project({
        [GOODS]: goods(),
        'data/pieces/g/tuck.yaml': 'kind: box\nholds: goods\ntemplate: t\nback: u',
        'templates/t.yaml': '{ padding: 5mm, show: goods/silk }',
        'templates/u.yaml': '{ padding: 5mm, show: tuck }',
      }),
    )
  ).filter(({ panels }) => panels);
  expect(wordsOn(box.front).match(/Soft/g)).toHaveLength(2);
  expect(wordsOn(box.panels[1])).toContain('Soft');
});

const chain = (cards) => ({
  [GOODS]: `template: t\ncards: ${cards}`,
  'templates/t.yaml': 'column: [{ text: "{{name}}" }, { show: "{{next}}", grow: 1 }]',
});

test('a card may show another of its deck', async () => {
  const items = await itemsOf(project(chain('[{ name: Egg, next: goods/hen }, { name: Hen }]')));
  expect(wordsOn(items[0].front)).toMatch(/Egg.*Hen/s);
});

test.each([
  ['[{ name: Egg, next: goods/egg }]', 'goods/egg shows goods/egg'],
  ['[{ name: Egg, next: goods/hen }, { name: Hen, next: goods/egg }]', 'goods/hen shows goods/egg shows goods/hen'],
])('a face that shows itself is an error: %s', async (cards, circle) => {
  expect(await diagnosticsOf(chain(cards))).toMatchObject([
    { code: 'bad-template', file: GOODS, message: expect.stringContaining(circle) },
  ]);
});

test.each([
  ['show: goods/silt', 'broken-reference', /silt/],
  ['show: wares', 'broken-reference', /no component/],
  ['{ show: goods, text: Hi }', 'bad-template', /both text and show/],
  ['{ side: back, text: Hi }', 'bad-template', /side is for/],
  ['{ show: goods, side: both }', 'bad-value', /both/],
])('%s is reported', async (template, code, message) => {
  expect(await diagnosticsOf(showing(template))).toMatchObject([
    { code, file: 'templates/t.yaml', message: expect.stringMatching(message) },
  ]);
});

test('an edition shows the translated face, chosen by its source name', async () => {
  const root = project(showing('show: "goods/{{pick}}"'));
  await translate({ root, lang: 'fr' });
  const path = 'data/translations/g/fr.po';
  const catalogue = readFileSync(join(root, path), 'utf8');
  writeFiles(root, { [path]: catalogue.replace(/msgid "(.+)"\nmsgstr ""/g, 'msgid "$1"\nmsgstr "$1 fr"') });
  expect(wordsOn(frontOf(await itemsOf(root, { lang: 'fr' }), 'aid'))).toMatch(/Silk fr.*Soft fr/s);
});

test("the cover's and the rulebook's templates show faces", async () => {
  const files = {
    [GOODS]: goods(),
    'data/games/g.yaml': 'title: G\ntemplates: { cover: t, rulebook: t }',
    'data/rulebooks/g.md': '# G\n\nPlay.\n',
    'templates/t.yaml': 'column: [{ show: goods/silk, height: 30mm }, { content: true, grow: 1 }]',
  };
  const { pages } = await built(files, { cover: true, only: ['rulebook'], layout: 'fronts' });
  expect(pages.map(({ text }) => text.includes('Soft'))).toEqual([true, true]);
});
