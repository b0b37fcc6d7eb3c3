import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportKits } from '../../src/index.ts';
import { readPdf } from '../support/pdf.ts';
import { DECK, kitpress, project } from '../support/project.ts';
import { expectReference, pagePictures } from '../support/references.ts';
import { decode, exported } from './support.ts';

const dark = (more = '') => ({
  [DECK]: 'template: t\nback: t\ncards: [{ name: A, count: 7 }]',
  'templates/t.yaml': `background: "#000080"\ncolor: white\n${more}`,
});
const CHIT = { 'data/pieces/g/chits.yaml': 'shape: square\npieces: [{ name: Chit }]' };

test("a card's picture has clear, smooth corners of its own colour, and a piece keeps its shape", async () => {
  const { read } = await exported({ ...dark(), ...CHIT }, 'png', { cornerRadius: '5mm', dpi: 254 });
  for (const name of ['deck/a.png', 'deck/_back.png']) {
    const { at, width, height } = await decode(read(name));
    const clear = [at(0, 0), at(13, 13), at(width - 1, height - 1)];
    const solid = [at(16, 16), at(0, 60), at(60, 0), at(width - 1, 60), at(60, height - 1)];
    expect([clear, solid].map((pixels) => pixels.map((pixel) => pixel[3]))).toEqual([[0, 0, 0], Array(5).fill(255)]);
    const rim = Array.from({ length: 2500 }, (_, index) => at(index % 50, Math.floor(index / 50))).filter(
      ([, , , alpha]) => alpha > 30 && alpha < 225,
    );
    expect(rim.length).toBeGreaterThan(30);
    expect(Math.max(...rim.map(([red]) => red))).toBeLessThan(16);
  }
  expect((await decode(read('chits/chit.png'))).at(0, 0)[3]).toBe(255);
});

test.each([
  ['0', /<path d="M[\d. ]+(L[\d. ]+){3}Z"/],
  ['6mm', /<path d="M/],
])('the cut has corners of %s', async (cornerRadius, shape) => {
  const svg = String((await exported(dark(), 'cut', { cornerRadius })).read('cut-1.svg'));
  expect(svg).toMatch(shape);
  const [, from, to] = /d="M([\d.]+) [\d.]+L([\d.]+)/.exec(svg);
  expect(to - from).toBeCloseTo(88.9 - 2 * Number.parseFloat(cornerRadius), 2);
});

test.each(['png', 'cut'])('%s reports words that a corner would cut, and a radius too large', async (format) => {
  const root = project(dark('stack: [{ text: "88", left: 1.5mm, top: 1.5mm }]'));
  const said = async (cornerRadius) => (await exportKits({ root, format, cornerRadius })).diagnostics;
  expect(await said('3mm')).toEqual([]);
  expect(await said('10mm')).toMatchObject([{ code: 'hidden-text', hint: expect.stringContaining('Keep it 3mm') }]);
  expect(await said('40mm')).toMatchObject([{ hint: 'Give a --corner-radius of 31.8mm or less.' }]);
});

test.each([
  [{ format: 'png', cornerRadius: '3mm', bleed: '3mm' }, /Leave one of them out/],
  [{ format: 'png', cornerRadius: '3' }, /--corner-radius: .* has no unit/],
  [{ format: 'png', registration: 'four' }, /only to cut/],
  [{ format: 'cut', registration: 'for' }, /four/],
])('%o is refused', async (options, message) => {
  await expect(exportKits({ root: project(dark()), ...options })).rejects.toThrow(message);
});

test('the size that the command gives is that of the DXF', () => {
  const root = project(dark());
  const { stdout } = kitpress(
    root,
    'export',
    'cut',
    '--paper',
    'letter',
    '--registration',
    'four',
    '--corner-radius',
    '2mm',
  );
  expect(stdout).toMatch(/Each DXF is 195.9 x 259.4mm.*As-Is/);
  const vertices = [
    ...readFileSync(join(root, 'out/g/cut/cut-1.dxf'), 'utf8').matchAll(/VERTEX\n.+\n.+\n 10\n(.+)\n 20\n(.+)/g),
  ];
  const span = (axis) => Math.max(...vertices.map((one) => one[axis])) - Math.min(...vertices.map((one) => one[axis]));
  expect([span(1), span(2)]).toEqual([expect.closeTo(195.9), expect.closeTo(259.4)]);
});

test('standard and four-corner marks look as they should', async () => {
  const pictures = [];
  for (const [registration, paper] of [
    ['standard', 'a4'],
    ['four', 'a4'],
    ['four', 'letter-landscape'],
  ]) {
    const bytes = (await exported(dark(), 'cut', { registration, paper, layout: 'fronts' })).read('print.pdf');
    const { pages } = await readPdf(bytes);
    expect(pages[0].text).toContain('length 20mm, thickness 0.5mm');
    for await (const picture of pagePictures(bytes, pages.slice(0, 1), 2, 600)) pictures.push(picture);
  }
  await expectReference('registration', pictures);
});
