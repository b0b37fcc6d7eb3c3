import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { calibrate } from '../../src/index.ts';
import { readPdf } from '../support/pdf.ts';
import { built, folder } from '../support/project.ts';
import { deck, expectBacksBehind, kit, run } from './labelled.ts';

const WHITE = [255, 255, 255];

const numbersOn = (page) => page.runs.map(({ text }) => text.slice(1));

describe('duplex', () => {
  test('a deck with no backs shares a sheet with one that has them', async () => {
    const bare = deck(4, '', 11).replace('back: back', 'back: none');
    const { pages } = await built({ ...kit(4), 'data/cards/g/bare.yaml': bare });
    expect(pages).toHaveLength(2);
    expect(pages[0].runs).toHaveLength(8);
    expect(numbersOn(pages[1]).sort()).toEqual(['1', '2', '3', '4']);
    expectBacksBehind(pages, true);
  });

  test.each([3, 6])('%i cards take the slots that they have on a full sheet', async (count) => {
    const [full, part] = [await built(kit(9)), await built(kit(count))];
    for (const side of [0, 1]) expect(part.pages[side].runs).toEqual(full.pages[side].runs.slice(0, count));
    expectBacksBehind(part.pages, true);
  });

  test.each([
    ['a4', 'long', undefined, true, 0],
    ['a4', 'short', undefined, false, 0],
    ['a4', 'long', '3mm', true, 90],
    ['a4', 'short', '3mm', false, 90],
    ['a4-landscape', 'long', undefined, false, 90],
    ['a4-landscape', 'short', undefined, true, 90],
    ['a4-landscape', 'long', '3mm', false, 0],
    ['a4-landscape', 'short', '3mm', true, 0],
  ])(
    'backs are upright on %s, flipped on the %s edge, with bleed %s',
    async (paper, flip, bleed, isSideways, angle) => {
      const { pages } = await built(kit(bleed ? 8 : 9), { paper, flip, bleed });
      expect(pages).toHaveLength(2);
      expect(run(pages[0], 'F1').angle).toBe(angle);
      expectBacksBehind(pages, isSideways);
    },
  );

  test('an offset moves the backs, and not the fronts', async () => {
    const [plain, moved] = [await built(kit(9)), await built(kit(9), { backOffset: '3mm,-2mm' })];
    expect(moved.pages[0].runs).toEqual(plain.pages[0].runs);
    expectBacksBehind(moved.pages, true, [3, -2]);
  });

  test('backs of two colours have a gutter, filled by each one’s bleed', async () => {
    const files = {
      ...kit(2),
      'templates/back.yaml': 'background: "{{#if (eq n 1)}}#ff0000{{else}}#0000ff{{/if}}"',
    };
    const pdf = await built(files);
    const [first, second] = ['F1', 'F2'].map((text) => run(pdf.pages[0], text));
    expect(second.x - first.x).toBeGreaterThanOrEqual(63.5 + 3);
    const { at } = await pdf.pixels(1);
    expect(at(210 - (first.x + 53.5 + 1.2), first.y)).toEqual([255, 0, 0]);
    expect(at(210 - (second.x - 10 - 1.2), first.y)).toEqual([0, 0, 255]);
  });

  test.each([
    ['long', 0],
    ['short', 180],
  ])('a rulebook flipped on the %s edge turns like a book', async (flip, angle) => {
    const words = Array.from({ length: 90 }, (_, index) => `Rule ${index}.`).join('\n\n');
    const { pages } = await built({ ...kit(1), 'data/rulebooks/g.md': words }, { flip, paper: 'a5' });
    expect([pages[0].runs[0].angle, pages[1].runs[0].angle]).toEqual([0, angle]);
  });

  test('the calibration grid stays in the page’s own directions', async () => {
    const { files } = await calibrate({ root: folder(), flip: 'short' });
    const { pages } = await readPdf(readFileSync(files[0].path));
    expect(new Set(pages[1].runs.map(({ angle }) => angle))).toEqual(new Set([0]));
  });
});

describe('paper', () => {
  test('margins and three cards equal the page exactly', async () => {
    const { pages } = await built(kit(9), { paper: '200.5mm x 276.7mm', layout: 'duplex' });
    expect(pages).toHaveLength(2);
    expect(pages[0].runs.slice(0, 3).map(({ x }) => Number(x.toFixed(1)))).toEqual([15, 78.5, 142]);
  });

  test.each([
    [18, 4],
    [19, 6],
  ])('%i cards take %i pages, with none blank or lost', async (count, length) => {
    const { pages } = await built(kit(count));
    expect(pages).toHaveLength(length);
    expect(pages.every(({ runs }) => runs.length > 0)).toBe(true);
    expect(new Set(pages.flatMap(({ runs }) => runs.map(({ text }) => text))).size).toBe(2 * count);
  });

  test.each(['duplex', 'fold', 'fronts'])('every page of %s has a custom size', async (layout) => {
    const { pages } = await built(kit(12), { paper: '170mm x 230mm', layout, cover: true });
    expect(new Set(pages.map(({ width, height }) => `${width.toFixed(1)} ${height.toFixed(1)}`))).toEqual(
      new Set(['170.0 230.0']),
    );
  });

  test.each(['a4', 'letter'])('a fold-over on %s has four cards, each against its back', async (paper) => {
    const { pages } = await built(kit(4), { paper, layout: 'fold' });
    expect(pages).toHaveLength(1);
    const [page] = pages;
    const backs = { runs: page.runs.filter(({ text }) => text.startsWith('B')) };
    expectBacksBehind([page, backs], Math.abs(run(page, 'F1').y - run(page, 'B1').y) < 0.1);
  });
});

describe('marks', () => {
  const isDark = ([red]) => red < 150;

  test.each(['a4', 'letter'])('on %s they remain for every cut once the margins are gone', async (paper) => {
    const pdf = await built(kit(9), { paper });
    const { width, height } = pdf.pages[0];
    const { at } = await pdf.pixels(0, 20);
    const [left, top] = [(width - 190.5) / 2, (height - 266.7) / 2];
    const near = [-0.05, 0, 0.05];
    for (const step of [1, 2]) {
      for (const y of [top + 1, top + 265.7])
        expect(near.some((by) => isDark(at(left + step * 63.5 + by, y)))).toBe(true);
      for (const x of [left + 1, left + 189.5])
        expect(near.some((by) => isDark(at(x, top + step * 88.9 + by)))).toBe(true);
    }
  });

  test.each([0, 1])('side %i leaves the margin bare', async (side) => {
    const { at } = await (await built(kit(9), { paper: 'letter' })).pixels(side);
    for (let x = 0; x < 215; x += 0.25) expect([at(x, 4.6), at(x, 274.8)]).toEqual([WHITE, WHITE]);
    for (let y = 0; y < 279; y += 0.25) expect([at(4.6, y), at(211.3, y)]).toEqual([WHITE, WHITE]);
  });

  test('none is on a back, and no seam shows between backs', async () => {
    const { at } = await (await built({ ...kit(9), 'templates/back.yaml': 'background: "#000080"' })).pixels(1, 3);
    const seen = new Set();
    for (let x = 8; x < 202; x += 1 / 3) for (let y = 13; y < 284; y += 1 / 3) seen.add(String(at(x, y)));
    expect([...seen]).toEqual(['0,0,128']);
  });

  test('a white card has a faint line along its edge', async () => {
    const { at } = await (await built(kit(9), { ink: 'low' })).pixels(0, 10);
    expect([-0.1, 0, 0.1].some((by) => at(9.75 + 63.5 + by, 60)[0] < 235)).toBe(true);
  });
});
