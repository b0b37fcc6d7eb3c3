import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { exportKits } from '../../src/index.ts';
import { templated } from '../support/cards.ts';
import { translated } from '../support/catalogue.ts';
import { readPdf } from '../support/pdf.ts';
import { DECK, kitpress, project } from '../support/project.ts';
import { BLEED, platesOf, structureOf } from './plates.ts';
import { CORNER, exported, KIT } from './support.ts';

const PIECES = 'data/pieces/g/p.yaml';
const textsOf = async ({ read }, name) => (await readPdf(read(name))).pages.map(({ text }) => text);
const sizesOf = async ({ read }, name) =>
  (await readPdf(read(name))).pages.map(({ width, height }) =>
    [width, height].map((side) => Math.round(side - 2 * BLEED)),
  );

describe('a whole kit', async () => {
  const root = project({
    ...KIT,
    'data/pieces/g/pad.yaml':
      'kind: form\nsize: 90mm x 60mm\npieces: [{ name: Score, count: 20 }, { name: Notes, count: 2 }]',
    'data/pieces/g/sell.yaml': 'kind: page\npieces: [{ name: Pitch }]',
  });
  const kit = await exported(root, 'press');
  const spotsOf = async (name) => Object.keys((await platesOf(join(kit.path, name), 1, 20)).plates).length - 4;

  test('has a PDF for each component and the rulebook, and a list for the quote', () => {
    const names = ['box', 'coins', 'deck', 'die', 'hero', 'hexes', 'map', 'pad', 'roles', 'rulebook', 'sell'];
    expect(kit.files).toEqual([...names.map((name) => `${name}.pdf`), 'quote.txt'].sort());
    const quote = kit.read('quote.txt').toString();
    for (const line of [
      'Deck (deck.pdf, 8 pages)\n  4 cards of 63.5 x 88.9mm, in 2 designs, with one back for all.',
      '1 board of 300 x 200mm',
      'printed on one side, on 1 punchboard of',
      '1 die with six faces',
      '22 sheets of 90 x 60mm',
      'Page 1: Score, 20 copies.',
      '1 page of 210 x 297mm',
      'Not printed\n  Six-sided dice: 2',
    ])
      expect(quote).toContain(line);
  });

  test('each file has what PDF/X-1a asks for', () => {
    for (const name of ['deck.pdf', 'box.pdf', 'rulebook.pdf']) {
      const { version, trailer, follow, pages, dictionaries } = structureOf(join(kit.path, name));
      const info = Object.fromEntries(
        Object.entries(follow(trailer['/Info'])).map(([key, value]) => [key, follow(value)]),
      );
      expect([version, trailer['/ID'].length]).toEqual(['1.4', 2]);
      expect(info).toMatchObject({
        '/GTS_PDFXVersion': 'u:PDF/X-1a:2003',
        '/Trapped': '/False',
        '/Title': expect.stringMatching(/^u:Game: ./),
        '/CreationDate': expect.stringMatching(/^u:D:\d{14}/),
        '/ModDate': expect.stringMatching(/^u:D:\d{14}/),
      });
      const catalogue = follow(trailer['/Root']);
      expect(catalogue).not.toHaveProperty('/ViewerPreferences');
      expect(catalogue['/OutputIntents']).toMatchObject([
        { '/S': '/GTS_PDFX', '/OutputConditionIdentifier': 'u:Custom' },
      ]);
      expect(follow(catalogue['/OutputIntents'][0]['/DestOutputProfile'])['/N']).toBe(4);
      for (const page of pages) {
        const [, , width, height] = page['/MediaBox'];
        expect(page['/BleedBox']).toEqual(page['/MediaBox']);
        expect(page['/TrimBox']).toEqual([9, 9, expect.closeTo(width - 9), expect.closeTo(height - 9)]);
      }
      const fonts = dictionaries.filter((one) => one['/Type'] === '/FontDescriptor');
      expect(fonts.length).toBeGreaterThan(0);
      for (const font of fonts) expect(Object.keys(font).join()).toContain('/FontFile');
    }
  });

  test('a board is whole, a die is its faces, a standee is flat, and a box says nothing of glue', async () => {
    expect(await sizesOf(kit, 'map.pdf')).toEqual([[300, 200]]);
    expect(await sizesOf(kit, 'sell.pdf')).toEqual([[210, 297]]);
    expect(await textsOf(kit, 'die.pdf')).toEqual(Array(6).fill(''));
    expect(await textsOf(kit, 'hero.pdf')).toEqual(['Hero', 'Hero']);
    expect(await textsOf(kit, 'box.pdf')).toEqual([expect.stringContaining('4 Deck')]);
    expect((await textsOf(kit, 'box.pdf'))[0]).not.toMatch(/glue/i);
  });

  test('only what needs a die has one', async () => {
    const names = ['deck', 'map', 'pad', 'box', 'coins'];
    expect(await Promise.all(names.map((name) => spotsOf(`${name}.pdf`)))).toEqual([0, 0, 0, 1, 1]);
  });

  test('the command line writes the same bytes, and --only replaces the folder', () => {
    const bytes = kit.read('deck.pdf');
    const { stdout, status } = kitpress(
      root,
      'export',
      'press',
      '--only',
      'deck',
      '--ink-limit',
      '240%',
      '--out',
      'other',
    );
    expect([status, stdout]).toEqual([0, expect.stringContaining('(2 files)')]);
    expect(readFileSync(join(root, 'other/g/press/deck.pdf')).equals(bytes)).toBe(true);
  });
});

test('a lid and a base have their folded sizes in the quote, dashed folds, and their sides checked', async () => {
  const picture = await sharp({ create: { width: 40, height: 40, channels: 3, background: 'grey' } })
    .png()
    .toBuffer();
  const kit = await exported(
    {
      'a.png': picture,
      'templates/side.yaml': 'image: ../a.png',
      [PIECES]: 'kind: box\nstyle: lid\nsize: 60mm x 80mm\ndepth: 20mm\nwall: 1mm\nsides: side',
    },
    'press',
  );
  expect(kit.read('quote.txt').toString()).toMatch(
    /Page 1: a lid of 69 x 89mm, 21mm deep, from a blank of 111 x 131mm.*\n.*Page 2: a base of 64 x 84mm, 21mm deep/,
  );
  expect(kit.diagnostics.map(({ message }) => message)).toContainEqual(expect.stringMatching(/wants 300 dpi.*a.png/));
  const { plates, width } = await platesOf(join(kit.path, 'p.pdf'), 2, 254);
  /** The share of the middle of a row that the die marks. A pixel is 0.1mm. */
  const markedAt = (mm) => {
    const middle = Math.floor(10 * (mm + BLEED)) * width + (width >> 1);
    return plates['die-cut'].subarray(middle - 200, middle + 200).filter((level) => level > 0).length / 400;
  };
  expect([markedAt(0), markedAt(10), markedAt(21)]).toEqual([1, 0, expect.closeTo(0.72, 1)]);
});

describe("a deck's pages", () => {
  const deck = (back) => ({
    'templates/t.yaml': 'padding: 9mm\ntext: "{{name}}"',
    'templates/b.yaml': `padding: 9mm\ntext: "${back}"`,
    [DECK]: 'template: t\nback: b\ncards: [{ name: A, count: 2 }, { name: B }]',
  });

  test.each([
    [undefined, '{{name}}-', 'A- A A- A B- B'],
    ['front-first', '{{name}}-', 'A A- A A- B B-'],
    ['backs-last', '{{name}}-', 'A A B A- A- B-'],
    ['backs-last', 'Z', 'A A B Z'],
  ])('%s, with the back %s, are %s', async (pageOrder, back, pages) => {
    expect((await textsOf(await exported(deck(back), 'press', { pageOrder }), 'deck.pdf')).join(' ')).toBe(pages);
  });

  test("are upright, bled by 1/8 in whatever the game's bleed, and blank for a missing back", async () => {
    const kit = await exported(
      {
        ...CORNER,
        'data/games/g.yaml': 'title: G\nprint: { bleed: 1mm, ink: low }',
        [DECK]: 'template: corner\nsize: 3.5in x 2.5in\nback: none\ncards: [{ name: A }]',
      },
      'press',
    );
    const path = join(kit.path, 'deck.pdf');
    expect(structureOf(path).pages.map((page) => page['/MediaBox'])).toEqual(Array(2).fill([0, 0, 198, 270]));
    const [back, front] = await Promise.all([platesOf(path, 1, 50), platesOf(path, 2, 50)]);
    expect(back.mostInk).toBe(0);
    const [edge, square] = [front.at(-2.5, -2.5), front.at(55, 7)];
    expect([edge[1] > 80 && edge[2] > 80, square[0] > 80]).toEqual([true, true]);
  });

  test('carry text that runs on, and follow --hide and --lang', async () => {
    const long = templated({ padding: '9mm', text: '{{text}}', overflow: 'run-on' }, [
      { name: 'A', text: `First ${'word '.repeat(200)}last.` },
    ]);
    const [back, front] = await textsOf(await exported(long, 'press'), 'deck.pdf');
    expect([front, back]).toEqual([expect.stringMatching(/^First/), expect.stringMatching(/last\.$/)]);
    const root = project({ [DECK]: 'cards: [{ name: Ann, text: Zorro }]' });
    await translated(root, { Zorro: 'Fuchs' });
    const [plain, hidden, german] = [{}, { hide: ['text'] }, { lang: 'de' }];
    const frontIn = async (options) => (await textsOf(await exported(root, 'press', options), 'deck.pdf'))[1];
    const source = await frontIn(plain);
    expect([source, await frontIn(hidden)]).toEqual([
      expect.stringContaining('Zorro'),
      expect.not.stringContaining('Zorro'),
    ]);
    expect(await frontIn(german)).toContain('Fuchs');
  });
});

describe('punchboards', () => {
  const tokens = (keys, pieces) => ({
    'templates/t.yaml': 'background: "{{name}}"',
    [PIECES]: `template: t\n${keys}\npieces: ${pieces}`,
  });

  test('each back lies behind its front, and the die is over both without touching their ink', async () => {
    const pieces = '[{ name: red, reverse: red, count: 7 }, { name: blue, reverse: blue, count: 7 }]';
    const kit = await exported(tokens('shape: circle\nsize: 20mm', pieces), 'press', { punchboard: '100mm x 100mm' });
    expect(await sizesOf(kit, 'p.pdf')).toEqual(Array(4).fill([100, 100]));
    expect(kit.read('quote.txt').toString()).toContain(
      '14 tokens of 20 x 20mm, printed on both sides, on 2 punchboards of 100 x 100mm',
    );
    const [front, back] = await Promise.all([1, 2].map((page) => platesOf(join(kit.path, 'p.pdf'), page, 100)));
    const { width, height } = front;
    let [unlike, offArt] = [0, 0];
    const dieColumns = new Set();
    for (let pixel = 0; pixel < width * height; pixel++) {
      const mirrored = pixel - (pixel % width) + width - 1 - (pixel % width);
      if (Math.abs(front.plates.Cyan[pixel] - back.plates.Cyan[mirrored]) > 9) unlike++;
      if (front.plates['die-cut'][pixel] === 0) continue;
      dieColumns.add(pixel % width);
      if (front.plates.Magenta[pixel] < 128 || back.plates.Magenta[mirrored] < 128) offArt++;
    }
    expect([unlike < 0.01 * width * height, offArt]).toEqual([true, 0]);
    expect(new Set(front.within(0, 0, 100, 100)).size).toBe(3);
    // Three dies of 20mm across, with two bleeds between each.
    const span = ((Math.max(...dieColumns) - Math.min(...dieColumns)) * 25.4) / 100;
    expect(span).toBeCloseTo(60 + 4 * BLEED, 0);
    expect(back.plates['die-cut'].some((level) => level > 0)).toBe(true);
  });

  test('a lone board is no larger than it need be, and a piece too large for one has its own', async () => {
    expect(await sizesOf(await exported(tokens('size: 20mm', '[{ name: red }]'), 'press'), 'p.pdf')).toEqual([
      [36, 36],
    ]);
    const large = await exported(tokens('kind: tile\nsize: 250mm', '[{ name: red, count: 2 }]'), 'press');
    expect(await sizesOf(large, 'p.pdf')).toEqual(Array(2).fill([266, 266]));
  });
});

test('it warns of text near a cut, coarse art, stand-ins and colours that will shift', async () => {
  const picture = await sharp({ create: { width: 200, height: 200, channels: 3, background: 'grey' } })
    .png()
    .toBuffer();
  const stack = [
    { left: '2mm', top: '60mm', text: '{{name}}', color: 'neon', background: 'slate' },
    { left: '9mm', top: '9mm', width: '1in', height: '1in', image: '{{art}}', 'image-fallback': '../a.png' },
  ];
  const files = {
    ...templated({ stack }, [{ name: 'Ace', art: 'none.png' }], { 'a.png': picture }),
    'data/games/g.yaml': 'title: G\ncolors: { neon: "#00ff00", slate: "#556070", unused: "#0000ff" }',
    'templates/rim.yaml': 'stack: [{ left: 7mm, top: 1mm, text: Rim, font-size: 5pt }]',
    [PIECES]: 'shape: circle\nsize: 20mm\ntemplate: rim\npieces: [{ name: Coin }]',
  };
  const messages = (await exported(files, 'press')).diagnostics.map(({ code, message }) => `${code}: ${message}`);
  expect(messages.sort()).toEqual([
    expect.stringMatching(/^color-shift: .*: "neon" \(#00ff00 as #\w{6}\)$/),
    expect.stringMatching(/^low-resolution: .*a.png.* has 200$/),
    expect.stringMatching(/^outside-safe-zone: "Ace": "Ace" is 1mm outside/),
    expect.stringMatching(/^outside-safe-zone: "Coin": "Rim"/),
    expect.stringMatching(/^stand-in-art: "Ace"/),
  ]);
});

test('the quote gives all three sizes of a tuck box', async () => {
  const kit = await exported({ [PIECES]: 'kind: box\nsize: 60mm x 90mm\ndepth: 18mm' }, 'press');
  expect(kit.read('quote.txt').toString()).toContain('a tuck box with a front of 60 x 90mm, 18mm deep');
});

test('a padding of 3mm is safe, and so are the coordinates of a bare grid', async () => {
  const files = {
    ...templated({ padding: '3mm', text: 'Hello' }),
    'data/boards/g/grid.yaml': 'cell: 20mm\ncoordinates: inside\nlegend: { ".": {} }\nmap: . .',
  };
  expect((await exported(files, 'press')).diagnostics.filter(({ code }) => code === 'outside-safe-zone')).toEqual([]);
});

test.each([
  [{ inkLimit: '24%' }, /--ink-limit: "24%" is not an ink limit/],
  [{ pageOrder: 'backs' }, /--page-order/],
  [{ punchboard: 'huge' }, /--punchboard/],
  [{ ink: 'low' }, /--ink does not apply to press/],
  [{ format: 'png', profile: 'a.icc' }, /--profile does not apply to png, only to press/],
])('%j is refused', async (options, message) => {
  await expect(exportKits({ root: project(KIT), format: 'press', ...options })).rejects.toThrow(message);
});
