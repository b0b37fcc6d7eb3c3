import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readSvg } from '../src/engine/art/svg.ts';
import { check } from '../src/index.ts';
import { fileOf } from '../src/model/stored-file.ts';
import { BLUE, printed, problemsOf, RED, SQUARE_SVG, templated, WHITE } from './support/cards.ts';
import { timesIn } from './support/pdf.ts';
import { built, DECK, folder, project } from './support/project.ts';

const svg = (body, box = '0 0 10 10') => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${body}</svg>`;
/** Twice as wide as tall: red on the left, blue on the right. */
const flag = (width = 1200) =>
  sharp(Buffer.from(svg('<path fill="red" d="M0 0h1v1H0z"/><path fill="blue" d="M1 0h1v1H1z"/>', '0 0 2 1')), {
    density: 30_000,
  }).resize(width);
const near = (pixel, wanted) => pixel.every((channel, index) => Math.abs(channel - wanted[index]) < 12);
const picture = (fit) => ({
  stack: [{ left: '10mm', top: '10mm', width: '40mm', height: '40mm', image: '{{art}}', 'object-fit': fit }],
});
const withArt = (name, bytes) => [[{ name: 'Ace', art: name }], { [`data/cards/g/${name}`]: bytes }];

test.each(['png', 'jpeg', 'webp'])('%s art covers its box, or fits inside it', async (format) => {
  const art = withArt(`a.${format}`, await flag().toFormat(format).toBuffer());
  const cover = await (await printed(picture('cover'), ...art)).pixels(0);
  expect([near(cover.at(11, 11), RED), near(cover.at(49, 49), BLUE), near(cover.at(9, 30), WHITE)]).toEqual([
    true,
    true,
    true,
  ]);
  const contain = await (await printed(picture('contain'), ...art)).pixels(0);
  expect([near(contain.at(11, 19), WHITE), near(contain.at(11, 21), RED), near(contain.at(49, 39), BLUE)]).toEqual([
    true,
    true,
    true,
  ]);
});

test('a photo that the camera stored on its side prints upright', async () => {
  const art = withArt('a.jpg', await flag().withMetadata({ orientation: 6 }).jpeg().toBuffer());
  const { at } = await (await printed(picture('contain'), ...art)).pixels(0);
  expect([near(at(30, 12), RED), near(at(30, 48), BLUE), near(at(15, 30), WHITE)]).toEqual([true, true, true]);
});

test('a PNG keeps its transparency', async () => {
  const art = withArt(
    'a.png',
    await sharp(Buffer.from(svg('<circle cx="5" cy="5" r="3" fill="red"/>')), { density: 4000 })
      .png()
      .toBuffer(),
  );
  const { at } = await (await printed({ background: 'blue', ...picture('cover') }, ...art)).pixels(0);
  expect([at(12, 12), at(30, 30)]).toEqual([BLUE, RED]);
});

test('one picture on many cards is stored once, at 300 dpi', async () => {
  const cards = Array.from({ length: 50 }, (_, index) => ({ name: `Card ${index}`, art: 'a.jpg' }));
  const { bytes } = await built(
    templated(picture('contain'), cards, { 'data/cards/g/a.jpg': await flag(3000).jpeg().toBuffer() }),
  );
  expect(timesIn(bytes.toString('latin1'), '/Subtype /Image')).toBe(1);
  expect(bytes.toString('latin1')).toContain(`/Width ${Math.ceil((40 / 25.4) * 300)}`);
});

test('art that fills the card runs on into the bleed, and keeps its size', async () => {
  const pdf = await printed({ image: '{{art}}' }, ...withArt('a.png', await flag(2400).png().toBuffer()), {
    bleed: '3mm',
  });
  const { at } = await pdf.pixels(0);
  expect([at(0.5, 0.5), at(34, 50), at(35.5, 50), at(69, 94)]).toEqual([RED, RED, BLUE, BLUE]);
});

test('a plain SVG stays a vector, and a black one takes the colour', async () => {
  const pdf = await printed({ icon: '{{art}}', color: 'red' }, ...withArt('a.svg', SQUARE_SVG));
  expect((await pdf.pixels(0)).at(30, 44)).toEqual(RED);
  expect(pdf.bytes.includes('/Subtype /Image')).toBe(false);
});

test('a see-through currentColor is a wash of the colour, and stays a vector', async () => {
  const art = svg('<g fill="currentColor"><path d="M0 0h5v10H0z"/><path d="M5 0h5v10H5z" fill-opacity=".4"/></g>');
  const pdf = await printed({ color: 'red', ...picture('cover') }, ...withArt('a.svg', art));
  const { at } = await pdf.pixels(0);
  expect([near(at(15, 30), RED), near(at(45, 30), [255, 153, 153])]).toEqual([true, true]);
  expect(pdf.bytes.includes('/Subtype /Image')).toBe(false);
});

test.each([
  [
    'transforms',
    '<g transform="translate(10 0) scale(-1 1)"><rect width="5" height="10" style="fill:#00f"/></g><rect width="5" height="10" fill="rgb(255,0,0)"/>',
  ],
  [
    'a style sheet',
    '<style>.a{fill:red}.b{fill:blue}</style><rect class="a" width="5" height="10"/><rect class="b" x="5" width="5" height="10"/>',
  ],
  [
    'a gradient',
    '<linearGradient id="g"><stop offset=".49" stop-color="red"/><stop offset=".51" stop-color="blue"/></linearGradient><rect width="10" height="10" fill="url(#g)"/>',
  ],
])('an SVG with %s prints as drawn', async (_, body) => {
  const { at } = await (await printed(picture('cover'), ...withArt('a.svg', svg(body)))).pixels(0);
  expect([at(15, 30), at(45, 30)]).toEqual([RED, BLUE]);
});

test('a path is relative to the file it was typed in, also when a template passes it on', async () => {
  const stack = [
    { height: '50%', use: 'parts/art', with: { file: '{{art}}' } },
    { top: '50%', height: '50%', use: 'parts/art', with: { file: 'a.svg' } },
  ];
  const files = {
    'templates/parts/art.yaml': 'image: "{{file}}"\n',
    'data/cards/g/a.svg': svg('<rect width="10" height="10" fill="red"/>'),
    'templates/a.svg': svg('<rect width="10" height="10" fill="blue"/>'),
  };
  const { at } = await (await printed({ stack }, [{ art: 'a.svg' }], files)).pixels(0);
  expect([at(30, 20), at(30, 70)]).toEqual([RED, BLUE]);
});

test('art under 150 dpi is a warning, which allow silences', async () => {
  const [cards, files] = withArt('a.png', await flag(200).png().toBuffer());
  const found = await problemsOf(picture('contain'), cards, files);
  expect(found).toMatchObject([
    { severity: 'warning', code: 'low-resolution', file: DECK, message: expect.stringContaining('127 dpi') },
  ]);
  expect(await problemsOf(picture('contain'), [{ ...cards[0], allow: 'low-resolution' }], files)).toEqual([]);
});

const noise = await sharp({
  create: {
    width: 600,
    height: 600,
    channels: 3,
    background: 'red',
    noise: { type: 'gaussian', mean: 128, sigma: 30 },
  },
})
  .png()
  .toBuffer();
const huge = Buffer.from(noise);
huge.writeUInt32BE(30_000, 16);

test.each([
  ['a.png', Buffer.from('not a picture'), 'bad-image'],
  ['cut.png', noise.subarray(0, 5000), 'bad-image'],
  ['huge.png', huge, 'over-limit'],
  ['a.svg', '<svg><path', 'bad-image'],
  ['no-size.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>', 'bad-image'],
  ['link.svg', svg('<image href="../../../../other.png" width="10" height="10"/>'), 'outside-project'],
  ['import.svg', svg('<style>@import "other.css";</style>'), 'outside-project'],
])('%s is an error at the card', async (name, bytes, code) => {
  expect(await problemsOf(picture('cover'), ...withArt(name, bytes))).toMatchObject([{ code, file: DECK, line: 5 }]);
});

test('nothing outside the project is read, by a path or by a link', async () => {
  const outside = folder({ 'a.svg': SQUARE_SVG });
  const root = project(
    templated(
      picture('cover'),
      ['../../../../a.svg', join(outside, 'a.svg'), 'link/a.svg'].map((art) => ({ art })),
    ),
  );
  symlinkSync(outside, join(root, 'data/cards/g/link'));
  const { diagnostics } = await check({ root });
  expect(diagnostics.filter(({ file }) => file === DECK).map(({ code, line }) => [code, line])).toEqual(
    [5, 6, 7].map((line) => ['outside-project', line]),
  );
});

test('an SVG drawn as a picture takes the colour of its box, darkened in low ink', async () => {
  const art = svg('<g opacity=".99"><path fill="currentColor" d="M0 0h10v10H0z"/></g><style/>');
  const box = (left, color) => ({ left, top: '10mm', width: '20mm', height: '20mm', icon: '{{art}}', color });
  const files = templated(
    { stack: [box('0mm', 'red'), box('20mm', 'blue'), { ...box('40mm', 'white'), allow: 'hidden-text' }] },
    ...withArt('a.svg', art),
  );
  const pixels = async (ink) => (await built(files, { layout: 'single', bleed: '0', ink })).pixels(0);
  const { at } = await pixels('full');
  expect([near(at(10, 20), RED), near(at(30, 20), BLUE), near(at(50, 20), WHITE)]).toEqual([true, true, true]);
  expect(Math.max(...(await pixels('low')).at(50, 20))).toBeLessThan(150);
});

const drawn = async (body, box) =>
  (await (await printed(picture('contain'), ...withArt('a.svg', svg(body, box)))).pixels(0)).at;

test('an SVG in very fine units prints whole', async () => {
  const at = await drawn('<path fill="red" d="M0 0h60000v60000H0z"/>', '0 0 60000 60000');
  expect([at(11, 11), at(49, 49)]).toEqual([RED, RED]);
});

test("what lies outside an SVG's viewBox does not print", async () => {
  const at = await drawn('<path fill="red" d="M-20-20h50v50h-50z"/>', '0 0 10 5');
  expect([at(30, 19), at(30, 21), at(30, 39), at(30, 41)]).toEqual([WHITE, RED, RED, WHITE]);
});

test('in an SVG, a line of no width is unseen, and dashes of no length are a solid line', async () => {
  const line = (more) => `<path d="M0 5.03h10" fill="none" stroke="red" ${more}/>`;
  expect((await drawn(line('stroke-width="0"')))(30, 30.12)).toEqual(WHITE);
  const { shapes } = readSvg(fileOf(Buffer.from(svg(line('stroke-dasharray="0 0"')))), 'a.svg');
  expect(shapes.map(({ dash }) => dash)).toEqual([undefined]);
});
