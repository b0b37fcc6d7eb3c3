import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { imposeItems } from '../../src/impose/index.ts';
import { stockFor } from '../../src/impose/stock-checks.ts';
import { build } from '../../src/index.ts';
import { MM } from '../../src/model/length.ts';
import { printSettings } from '../../src/model/print.ts';
import { commit } from '../history/support.ts';
import { readPdf } from '../support/pdf.ts';
import { built, DECK, kitpress, project, writeFiles } from '../support/project.ts';
import { expectReference, picturesOf } from '../support/references.ts';
import { expectBacksBehind, kit, run } from './labelled.ts';

const GAME = 'data/games/g.yaml';
const COINS = 'data/pieces/g/coins.yaml';
const coins = (name = 'Coin') => ({ [COINS]: `shape: circle\nsize: 30mm\npieces: [{ name: ${name}, count: 3 }]` });
const UNEVEN = { grid: '2x3', origin: '6mm,8mm', gap: '2mm,4mm', cover: false };
const said = async (files, options) =>
  (await build({ root: project(files), ...options })).diagnostics.map(({ message, hint }) => `${message}. ${hint}`);

test.each(['long', 'short'])(
  'places are exact, and backs are behind them, on an uneven grid flipped %s',
  async (flip) => {
    const { pages, diagnostics } = await built(kit(7), { ...UNEVEN, margin: '20mm', flip });
    expect(pages).toHaveLength(4);
    const [first, last, alone] = [run(pages[0], 'F1'), run(pages[0], 'F6'), run(pages[2], 'F7')];
    expect(first.x).toBeCloseTo(16, 1);
    expect(last.x - first.x).toBeCloseTo(65.5, 1);
    expect(last.y - first.y).toBeCloseTo(2 * 92.9, 1);
    expect([alone.x, alone.y]).toEqual([first.x, first.y]);
    for (const front of [0, 2]) expectBacksBehind(pages.slice(front), flip === 'long');
    expect(diagnostics.map(({ message }) => message).join()).toMatch(
      flip === 'long'
        ? /within 6mm.*6mm from the left and 75mm from the right/
        : /8mm from the top and 14.3mm from the bottom/,
    );
  },
);

test('whatever the grid, each copy has the next place, and no bleed passes half a gap', () => {
  const mm = (max) => fc.integer({ min: 0, max });
  const count = fc.integer({ min: 1, max: 4 });
  const property = fc.property(
    count,
    count,
    mm(9),
    mm(9),
    mm(9),
    mm(9),
    mm(6),
    (columns, rows, x, y, across, down, bleed) => {
      const typed = {
        grid: `${columns}x${rows}`,
        origin: `${x}mm,${y}mm`,
        gap: `${across}mm,${down}mm`,
        bleed: `${bleed}mm`,
      };
      const settings = printSettings({ ...typed, layout: 'fronts' });
      const front = { width: 30 * MM, height: 45 * MM, marks: [], ground: '#ff0000' };
      const items = [{ component: { kind: 'deck' }, count: 11, front }];
      const sheets = imposeItems(items, { ...settings, stock: stockFor(items, settings.grid, settings) });
      expect(sheets.flatMap(({ placements }) => placements)).toHaveLength(11);
      expect(sheets.flatMap(({ guides }) => guides)).toEqual([]);
      for (const [index, one] of sheets.flatMap(({ placements }) => [...placements.entries()])) {
        const [column, row] = [index % columns, Math.floor(index / columns)];
        expect(one.x / MM).toBeCloseTo(x + column * (30 + across));
        expect(one.y / MM).toBeCloseTo(y + row * (45 + down));
        const past = (one.clip.x + one.clip.width - one.x - one.width) / MM;
        expect(past).toBeCloseTo(column < columns - 1 ? Math.min(bleed, across / 2) : bleed);
        if (row > 0) expect((one.y - one.clip.y) / MM).toBeCloseTo(Math.min(bleed, down / 2));
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 60 });
});

test.each([
  ['they fit no other way', { grid: '2x4', origin: '10mm,10mm' }, true],
  ['that centres the grid', { grid: '2x2', origin: '16.1mm,85mm' }, true],
  ['either way would do', { grid: '2x2', origin: '10mm,10mm' }, false],
])('cards are turned or not, where %s', async (_, options, isTurned) => {
  const { pages } = await built(kit(2), { ...options, cover: false });
  expect(run(pages[0], 'F1').angle !== 0).toBe(isTurned);
  expectBacksBehind(pages, true);
});

test.each([
  [
    { grid: '2x3', origin: '10mm,40mm' },
    /is 127 x 266.7mm, so from 10mm,40mm it runs off.*Centred, it is 41.5mm,15.\dmm/,
  ],
  [{ grid: '4x4' }, /4x4 grid of deck .* runs off 210 x 297mm paper. Check --paper/],
  [{ grid: '3x3', layout: 'fold' }, /cannot be folded/],
])('%o is an error', async (options, message) => {
  expect(await said(kit(1), options)).toEqual([expect.stringMatching(message)]);
});

test.each([
  [{ origin: '1mm,1mm' }, /Add one, as in --grid 3x3/],
  [{ grid: '3x3', origin: '9,75mm,15,15mm' }, /with a point: 9.75mm,15.15mm/],
  [{ gap: '0,5mm' }, /0.5mm for one gap, or 0mm,5mm/],
  [{ grid: '3' }, /is not a grid/],
  [{ grid: '3x3', layout: 'single' }, /on no grid/],
])('%o is wrong usage', async (options, message) => {
  await expect(said(kit(1), options)).rejects.toThrow(message);
});

test("a game's origin needs a grid", async () => {
  expect(await said({ ...kit(1), [GAME]: 'title: G\nprint: { origin: [1mm, 1mm] }' })).toEqual([
    expect.stringMatching(/Add `grid`/),
  ]);
});

test('of two sizes of card, the grid takes the one that it centres or that is named, and never guesses', async () => {
  const files = { ...kit(1), 'data/cards/g/minis.yaml': 'size: mini\ncards: [{ name: M }]' };
  expect(await said(files, { grid: '3x3' })).toEqual([expect.stringMatching(/could be that of deck .* or minis/)]);
  expect(await said(files, { grid: '3x3', only: ['minis'] })).toEqual([]);
  expect(await said(files, { grid: '3x3', origin: '9.75mm,15.15mm' })).toEqual([
    expect.stringMatching(/^minis .* sheets of its own/),
  ]);
});

test("the command and the cover name the grid's pages, and nothing else ever goes on them", async () => {
  const root = commit(project({ ...kit(10), ...coins(), [GAME]: 'title: G\nprint: { grid: 3x3, gap: [0, 2mm] }' }));
  expect(kitpress(root, 'build').stdout).toContain('Pages for your labels or perforated card: 3–6');
  expect((await readPdf(readFileSync(join(root, 'out/g.pdf')))).pages[0].text).toMatch(/plain paper\s*p\.\s3–6/);
  writeFiles(root, coins('Ducat'));
  for (const options of [{ since: 'v1' }, { only: ['coins'] }, { targets: [COINS] }, { grid: 'none' }]) {
    const { files } = await build({ root, ...options });
    expect(files.map(({ onGrid }) => onGrid)).toEqual([undefined]);
  }
  writeFiles(root, kit(11));
  expect((await build({ root, since: 'v1', cover: false })).files[0].onGrid).toBe('1–2');
});

test('with no duplex, a back that must print takes the next place', async () => {
  const files = { [DECK]: 'cards: [{ name: Day, reverse: Night }]' };
  const { pages } = await built(files, { ...UNEVEN, layout: 'fronts' });
  expect(pages).toHaveLength(1);
  expect(run(pages[0], 'Night').x).toBeGreaterThan(71.5);
});

test('a grid and what is off it look as they should', async () => {
  const files = { [DECK]: 'cards: [{ name: Scout, text: Draw a card., count: 5 }]', ...coins() };
  const options = { layout: 'duplex', bleed: undefined, grid: '2x3', origin: '30mm,10mm', gap: '10mm,2mm' };
  await expectReference('grid', await picturesOf(files, options, { perMm: 1.5, most: 450 }));
});
