import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import sharp from 'sharp';
import svgpath from 'svgpath';
import { describe, expect, test } from 'vitest';
import { subpathsOf } from '../../src/export/cut/drawing.ts';
import { flatten } from '../../src/geometry/outlines.ts';
import { boundsOf, ellipsePath, inset, intersection, polygon, rectOf } from '../../src/geometry/shapes.ts';
import { imposeForMachine } from '../../src/impose/machine.ts';
import { REGISTRATIONS } from '../../src/impose/registration.ts';
import { exportKits, UsageError } from '../../src/index.ts';
import { MM } from '../../src/model/length.ts';
import { printSettings } from '../../src/model/print.ts';
import { expectBacksBehind, kit } from '../impose/labelled.ts';
import { SQUARE_SVG, templated } from '../support/cards.ts';
import { readPdf } from '../support/pdf.ts';
import { DECK, kitpress, project } from '../support/project.ts';
import { expectReference } from '../support/references.ts';

const [BLUE, RED, BLACK, WHITE] = [
  [0, 0, 255],
  [255, 0, 0],
  [0, 0, 0],
  [255, 255, 255],
];

async function cut(files, options = {}) {
  const { diagnostics, folders } = await exportKits({ root: project(files), format: 'cut', ...options });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const read = (name) => readFileSync(join(folders[0].path, name));
  return { ...folders[0], read, pdf: (name = 'print.pdf') => readPdf(read(name)) };
}

const cutFileOf = ({ text }) => /Cut with (cut-\d+)/.exec(text)?.[1];

/** Each layer's lines, as points in millimetres from the top left. */
function readSvg(bytes) {
  const { root } = parseXml(String(bytes));
  const { width, height, viewBox } = root.attributes;
  expect(viewBox).toBe(`0 0 ${width.replace('mm', '')} ${height.replace('mm', '')}`);
  const within = ({ children }) => children.filter(({ name }) => name);
  const pointsOf = ({ attributes }) => flatten(svgpath(attributes.d).segments)[0];
  return Object.fromEntries(within(root).map((layer) => [layer.attributes.id, within(layer).map(pointsOf)]));
}

function readDxf(bytes, height) {
  const layers = {};
  for (const line of String(bytes).split('  0\nPOLYLINE\n').slice(1)) {
    const [, name] = /^ {2}8\n(\w+)/.exec(line);
    const vertices = [...line.matchAll(/VERTEX\n {2}8\n\w+\n 10\n(.+)\n 20\n(.+)/g)];
    expect(/ 70\n1\n/.test(line) || name !== 'cut').toBe(true);
    layers[name] = [...(layers[name] ?? []), vertices.map(([, x, y]) => ({ x: Number(x), y: height - Number(y) }))];
  }
  return layers;
}

describe('laid over the PDF', () => {
  /** A thin border ends at the trim, and the background runs on into the bleed. */
  const TWO_TONE = 'background: "#ff0000"\nborder-width: 0.5mm\nborder-color: "#0000ff"';
  const pieces = (keys, count) => `template: tone\nback: none\n${keys}\npieces: [{ name: A, count: ${count} }]`;
  const files = {
    'templates/tone.yaml': TWO_TONE,
    [DECK]: 'template: tone\nback: none\nsize: mini\ncards: [{ name: A, count: 7 }]',
    'data/pieces/g/coins.yaml': pieces('kind: token\nshape: circle\nsize: 40mm', 2),
    'data/pieces/g/hexes.yaml': pieces('kind: tile\nshape: hex\nsize: 30mm', 3),
    'data/pieces/g/chits.yaml': pieces('kind: token\nsize: 15mm x 22mm', 4),
  };

  test.each(['a5', 'a5-landscape'])(
    'each outline on %s is within 0.1 mm of its trim, with bleed past it',
    async (paper) => {
      const exported = await cut(files, { paper });
      const pdf = await exported.pdf();
      const outlines = { svg: 0, dxf: 0 };
      for (const [index, page] of pdf.pages.entries()) {
        const { at } = await pdf.pixels(index, 25);
        const name = cutFileOf(page);
        const drawings = {
          svg: readSvg(exported.read(`${name}.svg`)),
          dxf: readDxf(exported.read(`${name}.dxf`), page.height),
        };
        for (const [format, drawing] of Object.entries(drawings)) {
          outlines[format] += drawing.cut.length;
          for (const loop of drawing.cut) {
            const isCard = boundsOf(polygon(loop)).width > 41;
            const seen = loop.flatMap((to, step) => {
              const from = loop.at(step - 1);
              const length = Math.hypot(to.x - from.x, to.y - from.y);
              // A card's corners are rounded by the blade, and not in print.
              if (length < (isCard ? 10 : 0.01)) return [];
              const out = (by) =>
                at(
                  (from.x + to.x) / 2 + (by * (to.y - from.y)) / length,
                  (from.y + to.y) / 2 - (by * (to.x - from.x)) / length,
                );
              return [[out(-0.1), out(0.1), out(0.7)]];
            });
            expect(seen.length).toBeGreaterThanOrEqual(4);
            expect(seen).toEqual(seen.map(() => [BLUE, RED, RED]));
          }
        }
      }
      expect(outlines).toEqual({ svg: 16, dxf: 16 });
    },
  );

  test('cards, shapes and folds look as they should', async () => {
    const exported = await cut(
      {
        [DECK]: 'cards: [{ name: Scout, text: Draw a card., count: 3 }]',
        'data/pieces/g/box.yaml': 'kind: box\nholds: deck\npieces: [{ name: Box }]',
        'data/pieces/g/dice.yaml': 'kind: die\npieces: [{ name: Die }]',
        'data/pieces/g/pawns.yaml': 'kind: standee\npieces: [{ name: Hero }]',
        'data/pieces/g/coins.yaml': 'kind: token\nshape: circle\npieces: [{ name: "1", count: 3 }]',
      },
      { layout: 'fronts' },
    );
    const pdf = await exported.pdf();
    const pictures = [];
    for (const [index, page] of pdf.pages.entries()) {
      const { data, width, height } = await pdf.pixels(index, 3);
      const lines = String(exported.read(`${cutFileOf(page)}.svg`))
        .replace(/width="[\d.]+mm" height="[\d.]+mm"/, `width="${width}" height="${height}"`)
        .replaceAll('stroke-width="0.1"', 'stroke-width="0.5"');
      const printed = sharp(Buffer.from(data), { raw: { width, height, channels: 4 } });
      pictures.push({
        data: await printed
          .composite([{ input: Buffer.from(lines) }])
          .raw()
          .toBuffer(),
        width,
        height,
      });
    }
    await expectReference('cut', pictures);
  });
});

test.each(['a4', 'letter', 'letter-landscape'])(
  'eight poker cards fit %s, and full sheets share a cut file',
  async (paper) => {
    const exported = await cut(kit(19), { paper });
    const { pages, pixels } = await exported.pdf();
    expect(exported.files).toEqual(['cut-1.dxf', 'cut-1.svg', 'cut-2.dxf', 'cut-2.svg', 'print.pdf']);
    expect(pages.map(cutFileOf)).toEqual(['cut-1', undefined, 'cut-1', undefined, 'cut-2', undefined]);
    expect(['cut-1', 'cut-2'].map((name) => readSvg(exported.read(`${name}.svg`)).cut.length)).toEqual([8, 3]);
    for (const front of [0, 2, 4]) expectBacksBehind(pages.slice(front), paper !== 'letter-landscape');

    const { at } = await pixels(0, 10);
    const [right, bottom] = [pages[0].width - 10, pages[0].height - 10];
    const inked = [
      [9.6, 9.6],
      [15.35, 15.35],
      [right - 4.8, 10],
      [right, 14.8],
      [10, bottom - 4.8],
      [14.8, bottom],
    ];
    const bare = [
      [9.3, 9.3],
      [15.7, 15.7],
      [16.8, 16.8],
      [right - 6.8, 16.8],
      [16.8, bottom - 6.8],
      [right, bottom],
    ];
    expect(inked.map(([x, y]) => at(x, y))).toEqual(inked.map(() => BLACK));
    expect(bare.map(([x, y]) => at(x, y))).toEqual(bare.map(() => WHITE));
  },
);

test('a card has corners of 3 mm, and folds are on a layer of their own', async () => {
  const { read } = await cut({ ...kit(1), 'data/pieces/g/pawns.yaml': 'kind: standee\npieces: [{ name: Hero }]' });
  for (const drawingOf of [(name) => readSvg(read(`${name}.svg`)), (name) => readDxf(read(`${name}.dxf`), 297)]) {
    const [card, standee] = ['cut-1', 'cut-2'].map(drawingOf);
    const { x, y } = boundsOf(polygon(card.cut[0]));
    const nearest = Math.min(...card.cut[0].map((point) => Math.hypot(point.x - x, point.y - y)));
    expect(nearest).toBeCloseTo(3 * (Math.SQRT2 - 1), 1);
    expect([card.fold, standee.cut.length, standee.fold.length]).toEqual([undefined, 1, 3]);
  }
});

test.each([
  ['text: "{{name}}"', '"Hero": "Hero" lies in a corner'],
  ['stack: [{ icon: ../block.svg, right: 0, bottom: 0, width: 9mm, height: 9mm }]', '"Hero": an icon lies in a corner'],
  ['text: "{{name}}"\npadding: 1mm', undefined],
  ['text: "{{name}}"\nallow: hidden-text', undefined],
  ['text: "{{name}}"\ntext-align: center\nbackground: pink\nborder-width: 1pt\nallow: no-bleed', undefined],
])('the corners of a card take nothing off in silence: %j', async (template, message) => {
  const root = project({ ...templated(template, [{ name: 'Hero' }]), 'block.svg': SQUARE_SVG });
  const { diagnostics, folders } = await exportKits({ root, format: 'cut' });
  expect(diagnostics.map((found) => found.message.split(',')[0])).toEqual(message ? [message] : []);
  expect(folders).toHaveLength(message ? 0 : 1);
});

test('a large disc stays round in the DXF', async () => {
  const { read } = await cut({
    'data/pieces/g/dial.yaml': 'kind: token\nshape: circle\nsize: 170mm\npieces: [{ name: A }]',
  });
  const [loop] = readDxf(read('cut-1.dxf'), 297).cut;
  const { x, y } = boundsOf(polygon(loop));
  const radii = loop.map((to, at) =>
    Math.hypot((to.x + loop.at(at - 1).x) / 2 - x - 85, (to.y + loop.at(at - 1).y) / 2 - y - 85),
  );
  expect(Math.max(...radii.map((radius) => Math.abs(radius - 85)))).toBeLessThan(0.05);
});

test('backs that differ at the edge keep their gutter, unless less bleed is asked for', async () => {
  const files = { ...kit(8), 'templates/back.yaml': 'background: "{{#if (eq n 1)}}red{{else}}blue{{/if}}"' };
  const firstSheet = async (paper, bleed) => readSvg((await cut(files, { paper, bleed })).read('cut-1.svg')).cut.length;
  expect([await firstSheet('letter'), await firstSheet('letter', '0.8mm')]).toEqual([6, 8]);
  expect([await firstSheet('a4'), await firstSheet('a4', '1mm')]).toEqual([6, 8]);
});

test('backs can be left out, or printed by hand', async () => {
  const fronts = await (
    await cut({ ...kit(9), 'templates/back.yaml': 'background: navy' }, { layout: 'fronts' })
  ).pdf();
  expect([fronts.pages.map(cutFileOf), fronts.preferences.Duplex]).toEqual([['cut-1', 'cut-2'], 'Simplex']);
  const { pdf } = await cut(kit(9), { layout: 'manual-duplex', backOrder: 'reverse' });
  const [first, second] = [await pdf('print-fronts.pdf'), await pdf('print-backs.pdf')];
  for (const sheet of [0, 1]) expectBacksBehind([first.pages[sheet], second.pages[1 - sheet]], true);
});

test('what does not fit is named, and if that is everything, nothing is written', async () => {
  const mat = { 'data/pieces/g/mat.yaml': 'kind: mat\nsize: 300mm x 200mm\npieces: [{ name: A }]' };
  expect((await cut({ ...kit(1), ...mat, 'data/rulebooks/g.md': 'Play.' })).leftOut).toEqual(['mat', 'rulebook']);
  expect(await exportKits({ root: project(mat), format: 'cut' })).toMatchObject({
    ok: false,
    folders: [],
    diagnostics: [{ code: 'larger-than-paper' }],
  });
});

test.each([
  { format: 'cut', dpi: 300 },
  { format: 'cut', layout: 'fold' },
  { format: 'png', paper: 'a4' },
])('%o is refused', async (options) => {
  await expect(exportKits({ root: project(kit(1)), ...options })).rejects.toThrow(UsageError);
});

test('the command line takes the paper', async () => {
  const root = project(kit(1));
  expect(kitpress(root, 'export', 'cut', '--paper', 'letter').stdout).toContain('Wrote out/g/cut (3 files)');
  expect(readFileSync(join(root, 'out/g/cut/cut-1.svg'), 'utf8')).toContain('width="215.9mm" height="279.4mm"');
});

test('whatever the kit, each copy is inside the marks, and its bleed is clear of them, the caption and its neighbours', () => {
  const side = fc.integer({ min: 12, max: 100 });
  const things = fc.array(
    fc.tuple(side, side, fc.integer({ min: 1, max: 20 }), fc.constantFrom('deck', 'square', 'round')),
    { minLength: 1, maxLength: 5 },
  );
  const options = fc.record({
    paper: fc.constantFrom('a4', 'letter', 'a4-landscape', 'a3'),
    bleed: fc.constantFrom(undefined, '0', '3mm'),
    gap: fc.constantFrom(undefined, '8mm', '0mm,6mm'),
    registration: fc.constantFrom(...Object.values(REGISTRATIONS)),
    margin: fc.constantFrom('3mm', '9mm', '13mm'),
  });
  const overlap = (a, b) => Math.min(intersection(a, b).width, intersection(a, b).height) > 0.05;
  const property = fc.property(things, options, (described, typed) => {
    const items = described.map(([across, down, count, kind]) => {
      const size = { width: across * MM, height: down * MM };
      const front = {
        ...size,
        marks: [],
        ground: '#ff0000',
        outline: kind === 'round' ? ellipsePath(rectOf(size)) : undefined,
      };
      return { component: { kind: kind === 'deck' ? kind : 'pieces' }, count, front };
    });
    const sheets = imposeForMachine(items, { ...printSettings(typed), registration: typed.registration });
    const faces = sheets.flatMap(({ front }) => front.placements.map(({ face }) => face));
    for (const { front, count } of items) expect(faces.filter((face) => face === front)).toHaveLength(count);
    for (const { front, label } of sheets) {
      const path = front.guides.flatMap((mark) => mark.path);
      const marks = subpathsOf(path).map((one) => inset(boundsOf(one), -1.9 * MM));
      const frame = boundsOf(path);
      // The square is smaller than the corner that the sensor searches.
      marks.push({ ...frame, width: typed.registration.length, height: typed.registration.length });
      expect(marks.some((mark) => overlap(mark, label))).toBe(false);
      for (const one of front.placements) {
        const others = front.placements.filter((other) => other !== one);
        expect([...marks, label, ...others].some((rect) => overlap(rect, one.clip))).toBe(false);
        expect(intersection(frame, one).width + intersection(frame, one).height).toBeCloseTo(one.width + one.height, 1);
      }
    }
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});
