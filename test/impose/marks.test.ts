import { describe, expect, test } from 'vitest';
import { build, UsageError } from '../../src/index.ts';
import { built, DECK, project } from '../support/project.ts';
import { expectReference, picturesOf } from '../support/references.ts';
import { expectBacksBehind, kit, run } from './labelled.ts';

const plain = (count, background) => ({ ...kit(count), 'templates/front.yaml': `background: "${background}"` });
const CARD = { width: 63.5, height: 88.9 };

/** The colours on the first of the cards of a full A4 sheet, which lie `gap` apart. */
async function colorsOnCard(files, options, gap, column = 1) {
  const { at } = await (await built(files, options)).pixels(0, 10);
  const [left, top] = [(210 - CARD.width) / 2 + (column - 1) * (CARD.width + gap), (297 - CARD.height) / 2];
  const seen = new Set();
  for (let x = 0.12; x < CARD.width - 0.1; x += 0.1)
    for (let y = 0.12; y < CARD.height - 0.1; y += 0.1) seen.add(String(at(left + x, top + y)));
  return [...seen];
}

describe('marks', () => {
  test.each([
    [{ bleed: '1mm' }, 2],
    [{ gap: '1mm' }, 1],
    [{ gap: '2mm', marks: 'lines' }, 2],
    [{ marks: 'edges' }, 0],
  ])('with %o, none prints on a card', async (options, gap) => {
    expect(await colorsOnCard(plain(9, '#ff8080'), options, gap)).toEqual(['255,128,128']);
    expect(await colorsOnCard(plain(9, '#ffffff'), options, gap, 0)).toEqual(['255,255,255']);
  });

  test('where cards share their cuts, crosses do', async () => {
    expect((await colorsOnCard(plain(9, '#ff8080'), {}, 0)).length).toBeGreaterThan(1);
  });

  test('none leaves both sides bare, and the cover does not speak of marks to follow', async () => {
    const files = { ...plain(9, '#ffffff'), 'templates/back.yaml': 'background: white' };
    const pdf = await built(files, { marks: 'none', cover: true });
    for (const page of [2, 3]) expect((await pdf.pixels(page)).data.every((value) => value === 255)).toBe(true);
    expect(pdf.pages[0].text).toContain('No marks are printed');
  });

  test('each kind looks as it should', async () => {
    const files = {
      [DECK]: 'size: 20mm x 28mm\ncolor: teal\nback: none\ncards: [{ name: A, count: 5 }]',
      'data/pieces/g/coins.yaml': 'kind: token\nshape: circle\nsize: 14mm\npieces: [{ name: "1" }]',
    };
    const pictures = [];
    for (const gap of ['0', '4mm'])
      for (const marks of ['crosses', 'edges', 'lines', 'none'])
        pictures.push(
          ...(await picturesOf(
            files,
            { layout: 'fronts', paper: '85mm', bleed: undefined, gap, marks },
            { perMm: 7, most: 600 },
          )),
        );
    await expectReference('marks', pictures);
  });
});

describe('a gap', () => {
  const pitchOf = ({ pages }) => run(pages[0], 'F2').x - run(pages[0], 'F1').x;

  test.each([
    [{ gap: '2mm' }, 2],
    [{ gap: '5mm', bleed: '1mm' }, 5],
    [{ gap: '1mm', bleed: '1mm' }, 2],
  ])('of %o puts trims %i mm apart, with their backs behind them', async (options, apart) => {
    const pdf = await built(kit(4), options);
    expect(pitchOf(pdf)).toBeCloseTo(63.5 + apart, 1);
    expectBacksBehind(pdf.pages, true);
  });

  test('does not close the gutter between backs that differ', async () => {
    const files = { ...kit(2), 'templates/back.yaml': 'background: "{{#if (eq n 1)}}red{{else}}blue{{/if}}"' };
    expect(pitchOf(await built(files, { gap: '1mm' }))).toBeGreaterThan(66.49);
  });

  test.each([{ gap: '-1mm' }, { gap: '2' }, { marks: 'dots' }, { backOrder: 'odd' }])(
    '%o is refused',
    async (options) => {
      await expect(build({ root: project(kit(1)), ...options })).rejects.toThrow(UsageError);
    },
  );
});

test("a game's `print` does what the options do", async () => {
  const print = 'print: { marks: lines, gap: 2mm, layout: manual-duplex, back-order: reverse }';
  const typed = await built({ ...kit(1), 'data/games/g.yaml': `title: Game\n${print}` }, { cover: true });
  const given = await built(kit(1), {
    marks: 'lines',
    gap: '2mm',
    layout: 'manual-duplex',
    backOrder: 'reverse',
    cover: true,
  });
  expect(typed.bytes.equals(given.bytes)).toBe(true);
});

describe('a copy shop', () => {
  const sizesOf = ({ pages }) => pages.map(({ width, height }) => `${width.toFixed(1)} ${height.toFixed(1)}`);

  test('gets no cover in front of single pages, unless the caller or the game asks for one', async () => {
    const single = { layout: 'single', cover: undefined };
    expect(sizesOf(await built(kit(1), single))).toEqual(['69.5 94.9', '69.5 94.9']);
    expect(sizesOf(await built(kit(1), { ...single, cover: true }))[0]).toBe('210.0 297.0');
    const asking = { ...kit(1), 'data/games/g.yaml': 'title: Game\nprint: { cover: true }' };
    expect(sizesOf(await built(asking, single))[0]).toBe('210.0 297.0');
  });

  test('can print single pages double-sided: a cover, a rulebook and a piece with no back each get a blank', async () => {
    const files = {
      ...kit(1),
      'data/cards/g/bare.yaml': 'back: none\nsize: mini-euro\ncards: [{ name: Bare }]',
      'data/rulebooks/g.md': 'Play.',
    };
    const pdf = await built(files, { layout: 'single', cover: true });
    const words = pdf.pages.map(({ text }) => /Print|Play|Bare|[FB]1|^$/.exec(text)?.[0]);
    expect(words).toEqual(['Print', '', 'Play', '', 'Bare', '', 'F1', 'B1']);
    expect(sizesOf(pdf)[5]).toBe(sizesOf(pdf)[4]);
    expect(pdf.pages[0].text).toMatch(/Rulebook\D*3/);
    expect((await built(files, { layout: 'single', only: ['bare'] })).pages).toHaveLength(1);
  });

  test.each([
    ['sra3', '320.0 450.0', 'SRA3'],
    ['12x18', '304.8 457.2', '12 x 18 in'],
    ['12 x 18 in', '304.8 457.2', '12 x 18 in'],
  ])('has %s paper', async (paper, size, name) => {
    const pdf = await built(kit(1), { paper, cover: true });
    expect(sizesOf(pdf)[0]).toBe(size);
    expect(pdf.pages[0].text).toContain(`Print on ${name} at`);
  });
});
