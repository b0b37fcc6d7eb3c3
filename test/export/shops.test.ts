import { expect, test } from 'vitest';
import { exportKits } from '../../src/index.ts';
import { DECK, project } from '../support/project.ts';
import { BLUE, CORNER, decode, exported, KIT, RED, WHITE } from './support.ts';

const deck = (keys) => ({ ...CORNER, [DECK]: `template: corner\n${keys}\ncards:\n  - { name: One, count: 3 }\n` });
const sidesOf = ({ json, read }) => {
  const { front, back } = json('manifest.json').components[0].items[0];
  return Promise.all([decode(read(front)), decode(read(back))]);
};

test.each([
  ['mpc', 'poker', 822, 1122, 36],
  ['tgc', 'poker', 825, 1125, 37.5],
  ['mpc', 'tarot', 897, 1497, 36],
  ['tgc', 'euro-square', 900, 900, 36.6],
  ['mpc', '63mm x 88mm', 816, 1110, 36],
])('%s takes %s at %i x %i, with the card at true size in its bleed', async (shop, size, width, height, trim) => {
  const [front, back] = await sidesOf(await exported(deck(`size: ${size}`), shop));
  expect([front, back]).toMatchObject([
    { width, height },
    { width, height },
  ]);
  const along = [0, trim + 28, trim + 31, trim + 147, trim + 151, width - 1].map((x) => front.at(Math.floor(x), 120));
  expect(along).toEqual([RED, RED, BLUE, BLUE, RED, RED]);
});

test('file names carry counts and pair backs', async () => {
  expect((await exported(deck(''), 'mpc')).files).toEqual(['deck/back.png', 'deck/one-x3-front.png', 'manifest.json']);
  const own = { [DECK]: 'back: same\ncards:\n  - { name: A, count: 2 }\n  - { name: B }\n' };
  expect((await exported(own, 'tgc')).files.slice(0, 2)).toEqual(['deck/a[back].png', 'deck/a[face,2].png']);
  expect((await exported(own, 'mpc')).files.slice(0, 2)).toEqual(['deck/a-x2-back.png', 'deck/a-x2-front.png']);
});

test('a card with no back gets a white one', async () => {
  const [, back] = await sidesOf(await exported(deck('back: none'), 'mpc'));
  expect(back.at(400, 500)).toEqual(WHITE);
});

test('a landscape card is turned upright, and its back the other way', async () => {
  const [front, back] = await sidesOf(await exported(deck('size: poker landscape\nback: corner'), 'mpc'));
  expect([front.width, front.at(700, 120), back.at(120, 1000)]).toEqual([822, BLUE, BLUE]);
});

test('a size that is not sold is an error that lists the nearest, and says how to export the rest', async () => {
  const root = project({ ...KIT, 'data/cards/g/odd.yaml': 'cards: [{ name: A }]\nsize: 70mm x 120mm\n' });
  const { diagnostics, folders } = await exportKits({ root, format: 'tgc' });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
    {
      code: 'size-not-sold',
      line: 2,
      message: expect.stringContaining('nearest are tarot'),
      hint: expect.stringContaining('--only deck,roles'),
    },
  ]);
  expect(folders).toEqual([]);
  expect((await exported(root, 'tgc', { only: ['deck', 'roles'] })).files).toContain('deck/spy[face,3].png');
});

test.each(['mpc', 'tgc'])(
  '%s leaves out what is not a card, and built-in cards keep to its safe zone',
  async (shop) => {
    const { leftOut, diagnostics } = await exported(KIT, shop);
    expect(leftOut.sort()).toEqual(['box', 'coins', 'die', 'hero', 'hexes', 'map', 'rulebook']);
    expect(diagnostics).toEqual([]);
  },
);

test.each([
  ['left: 1mm, top: 40mm', '', 1],
  ['right: 1mm, top: 40mm', '', 1],
  ['left: 20mm, bottom: 1mm', '', 1],
  ['left: 1mm, top: 40mm, rotate: 90', '', 1],
  ['left: 4mm, top: 40mm, rotate: 90', '', 0],
  ['left: 3.2mm, top: 40mm', '', 0],
  ['left: 1mm, top: 40mm', 'allow: outside-safe-zone', 0],
])('text at %s, with "%s", gives %i warnings', async (place, keys, warnings) => {
  const { diagnostics } = await exported(
    {
      'templates/t.yaml': `stack:\n  - { ${place}, text: "{{name}}" }\n`,
      [DECK]: `template: t\n${keys}\ncards:\n  - { name: One }\n  - { name: Two }\n`,
    },
    'mpc',
  );
  const warning = { code: 'outside-safe-zone', severity: 'warning', message: expect.stringContaining('"Two"') };
  expect(diagnostics).toMatchObject(Array(warnings).fill(warning));
});

test.each([
  ['american', 'left: 2.7mm, top: 40mm', 1],
  ['american', 'left: 3.3mm, top: 40mm', 0],
  ['american landscape', 'left: 2.7mm, top: 20mm', 1],
  ['euro-poker', 'left: 2.85mm, top: 40mm', 1],
  ['euro-poker', 'left: 3.2mm, top: 40mm', 0],
])('The Game Crafter has a safe zone of its own for %s: text at %s gives %i warnings', async (size, place, count) => {
  const files = {
    'templates/t.yaml': `stack:\n  - { ${place}, text: "{{name}}" }\n`,
    [DECK]: `size: ${size}\ntemplate: t\ncards: [{ name: HHH }]\n`,
  };
  expect((await exported(files, 'tgc')).diagnostics).toMatchObject(Array(count).fill({ code: 'outside-safe-zone' }));
});
