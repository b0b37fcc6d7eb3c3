import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { exportKits } from '../../src/index.ts';
import { platesOf } from '../export/plates.ts';
import { templated } from '../support/cards.ts';
import { built, project } from '../support/project.ts';
import { expectReference, inBothInks, pagePictures, picturesOf } from '../support/references.ts';

const FULL = { left: 0, top: 0, right: 0, bottom: 0 };
const BAND = { right: 0, top: 0, bottom: 0, width: '15mm', background: 'navy' };
const road = (line, width = '6mm') => ({ ...FULL, line, 'border-width': width, 'border-color': 'sienna' });
const river = (path, keys) => ({ ...FULL, path, 'border-width': '6mm', 'border-color': 'navy', ...keys });
const disc = (size) => ({ width: size, height: size, shape: 'circle', background: 'crimson' });
const on = (...stack) => ({ background: 'wheat', overflow: 'visible', stack });

const svg = (radius) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="500" height="500"><linearGradient id="g"><stop stop-color="teal"/><stop offset="1" stop-color="purple"/></linearGradient><rect width="500" height="500" rx="${radius}" fill="url(#g)"/><path d="M0 200L500 400M100 0L400 500" stroke="gold" stroke-width="30"/></svg>`,
  );
const ART = {
  'templates/solid.png': await sharp(svg(0)).removeAlpha().png().toBuffer(),
  'templates/navy.png': await sharp({ create: { width: 500, height: 500, channels: 4, background: 'navy' } })
    .png()
    .toBuffer(),
  'templates/navy.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="navy"/></svg>',
  'templates/round.png': await sharp(svg(36)).png().toBuffer(),
};

const DESIGNS = [
  on({ ...BAND, rotate: 270, color: 'white', text: 'Turned' }, { ...BAND, right: undefined, left: 0, rotate: 180 }),
  on(road('50% 0 50% 100%'), road('0 20% 100% 70%', '3mm'), road('0 80% 100% 95%', '0.7pt')),
  on({ ...FULL, path: 'M0 0 Q45 50 0 100 Z M100 20 L60 50 L100 60 Z', background: 'linear-gradient(navy, teal)' }),
  on(
    { ...disc('12mm'), left: 0, top: '14mm' },
    { ...disc('12mm'), right: '-1mm', top: '14mm' },
    { ...disc('12mm'), shape: 'diamond', top: 0, left: '14mm' },
    { ...disc('12mm'), shape: 'hex-flat', bottom: 0, left: '14mm', 'box-shadow': '1mm 0 0 black' },
  ),
  { ...on(), 'border-width': '2mm', 'border-color': 'navy', 'border-radius': '3mm' },
  {
    ...on({ ...BAND, opacity: 0.5 }, { left: 0, right: 0, top: 0, height: '9mm', background: '#f008' }),
    overflow: 'hidden',
  },
  on({ ...FULL, bottom: '30%', image: 'solid.png', rotate: 180 }),
  { image: 'round.png' },
  { ...on(road('0 50% 100% 50%')), 'border-width': '0.7pt', 'border-color': 'black' },
];

function pieces(keys, designs) {
  const files = { ...ART };
  for (const [index, design] of designs.entries()) {
    files[`templates/t${index}.yaml`] = JSON.stringify(design);
    const component = { back: 'none', template: `t${index}`, ...keys, pieces: [{ id: 'p' }] };
    files[`data/pieces/g/p${10 + index}.yaml`] = JSON.stringify(component);
  }
  return files;
}
const TILE = { kind: 'tile', size: '40mm' };
const BLEED = { bleed: '3mm' };

test('whatever meets the cut squarely runs on, and what grazes it does not', async () => {
  await expectReference('bleed/tiles', await inBothInks(pieces(TILE, DESIGNS), BLEED, { perMm: 4 }));
});

test('on pieces of any shape, and on a standee', async () => {
  const designs = [
    on(road('50% 0 50% 100%'), { left: 0, right: 0, bottom: 0, height: '25%', background: 'navy' }),
    { ...on(), 'border-width': '2mm', 'border-color': 'navy' },
    on({ ...FULL, image: 'solid.png' }),
  ];
  const kinds = [
    ...['circle', 'hex', 'triangle'].map((shape) => ({ ...TILE, shape })),
    { kind: 'standee', size: '25 x 30mm' },
  ];
  const pictures = [];
  for (const keys of kinds) pictures.push(...(await picturesOf(pieces(keys, designs), BLEED, { perMm: 4 })));
  await expectReference('bleed/shapes', pictures);
});

test('on a map, a grid and a box, and from a face that is shown', async () => {
  const files = {
    ...ART,
    'templates/land.yaml': JSON.stringify({
      ...on(
        { ...FULL, path: 'M0 0H40C50 20 20 30 0 45Z', background: 'olivedrab' },
        { ...FULL, path: 'M70 -10C60 30 80 60 60 110', 'border-width': '4mm', 'border-color': 'steelblue' },
        { ...road('0 80% 100% 80%', '2mm') },
      ),
      overflow: 'hidden',
    }),
    'templates/shows.yaml': JSON.stringify(on({ ...FULL, show: 'tile' })),
    'templates/lid.yaml': JSON.stringify(on({ ...BAND, rotate: 180 }, road('0 50% 100% 50%'))),
    'data/boards/g/map.yaml':
      'size: 90mm x 60mm\ntemplate: land\nplace-size: 14mm\nplaces: [{ name: A, at: [20mm, 20mm] }, { name: B, at: [70mm, 30mm] }]\nlinks: [[a, b]]',
    'data/boards/g/grid.yaml':
      'cell: 20mm\nlegend: { a: {}, b: { background: teal }, c: { blocks: true } }\nmap: |\n  a|b a\n  -\n  c a|b\n',
    'data/pieces/g/tile.yaml': 'kind: tile\nsize: 40mm\ntemplate: land\nback: shows\npieces: [{ id: a }]',
    'data/pieces/g/box.yaml':
      'kind: box\nsize: 40mm x 50mm\ndepth: 15mm\ntemplate: lid\nback: land\npieces: [{ id: a }]',
  };
  await expectReference(
    'bleed/boards',
    (await picturesOf(files, BLEED)).filter(({ data }) => data.some((level) => level < 255)),
  );
});

test('rivers and roads cross the cut at their own angle, and a disc keeps its own edge', async () => {
  const ringed = { 'border-width': '0.6mm', 'border-color': 'black' };
  const designs = [
    on(river('M50 0Q50 50 100 50'), river('M0 50Q50 50 50 100', { 'border-width': '1mm', 'border-style': 'dashed' })),
    on(road('20% 0 100% 70%'), road('0 0 100% 100%', '2mm'), { ...road('0 60% 50% 100%', '1mm'), arrow: 'end' }),
    { ...on(river('M0 20C40 0 60 100 100 70', { rotate: 90 })), overflow: 'hidden' },
    on(river('M0 30V0H30', { 'border-width': '2mm' }), river('M30 50L45 70L70 35')),
    on(
      { ...disc('17mm'), ...ringed, left: '-3mm', top: '-3mm' },
      { ...disc('6mm'), ...ringed, right: '-3mm', top: '9mm' },
    ),
  ];
  const shaped = [on(river('M25 12.5Q50 50 100 50'), road('0 35% 75% 87.5%', '3mm'))];
  const cells = {
    'templates/cell.yaml': JSON.stringify(on(river('M0 50C30 20 70 80 100 50', { 'border-width': '3mm' }))),
    'data/boards/g/grid.yaml': 'cell: 20mm\ncell-template: cell\nlegend: { a: {} }\nmap: a a a',
  };
  await expectReference('bleed/lines', [
    ...(await picturesOf(pieces(TILE, designs), BLEED, { perMm: 4 })),
    ...(await picturesOf({ ...pieces({ ...TILE, shape: 'hex' }, shaped), ...cells }, BLEED, { perMm: 4 })),
  ]);
});

const NAVY = [0, 0, 128];
const distance = (one, other) => Math.max(...one.map((channel, at) => Math.abs(channel - other[at])));

/** For each page, the colour at a point in millimetres from the corner of its trim. */
async function colorsOf(files, bleed, perMm = 4) {
  const { bytes, pages } = await built(files, { layout: 'single', bleed: `${bleed}mm`, marks: 'none' });
  const found = [];
  for await (const { data, width } of pagePictures(bytes, pages, perMm, 2000)) {
    const pixels = Buffer.from(data);
    found.push((x, y) => {
      const start = 4 * (Math.floor((y + bleed) * perMm) * width + Math.floor((x + bleed) * perMm));
      return [...pixels.subarray(start, start + 3)];
    });
  }
  return found;
}

/** From a distance along a side of a 40mm tile, and one inside it, to a point. */
const SIDES = {
  top: (along, depth) => [along, depth],
  right: (along, depth) => [40 - depth, along],
  bottom: (along, depth) => [along, 40 - depth],
  left: (along, depth) => [depth, along],
};

/** Each is drawn square to one side, from `from` to `to` along it. */
const THINGS = {
  turned: (side, from, to, background, rotate) => {
    const [start, length, depth] = /top|bottom/.test(side) ? ['left', 'width', 'height'] : ['top', 'height', 'width'];
    return { [side]: 0, [start]: `${from}mm`, [length]: `${to - from}mm`, [depth]: '9mm', background, rotate };
  },
  line: (side, from, to, color) => ({
    ...road(
      [0, 12].flatMap((depth) => SIDES[side]((from + to) / 2, depth).map((at) => `${at}mm`)).join(' '),
      `${to - from}mm`,
    ),
    'border-color': color,
  }),
  curve: (side, from, to, background) => {
    const at = (along, depth) =>
      SIDES[side](along, depth)
        .map((mm) => mm * 2.5)
        .join(' ');
    return { ...FULL, path: `M${at(from, 0)} C${at(from, 20)} ${at(to, 20)} ${at(to, 0)} Z`, background };
  },
};

test('nothing inside the trim changes, and each colour at the cut goes on outside it', async () => {
  const thing = fc
    .tuple(
      fc.constantFrom(...Object.values(THINGS)),
      fc.constantFrom(...Object.keys(SIDES)),
      fc.integer({ min: 0, max: 24 }),
      fc.integer({ min: 3, max: 16 }),
      fc.constantFrom('navy', 'crimson', 'teal', '#00f8'),
      fc.constantFrom(0, 90, 180, 270),
    )
    .map(([draw, side, from, length, color, turn]) => draw(side, from, from + length, color, turn));
  const design = fc
    .tuple(
      fc.array(thing, { minLength: 1, maxLength: 4 }),
      fc.constantFrom('visible', 'hidden'),
      fc.constantFrom(0, 90, 180),
    )
    .map(([things, overflow, rotate]) => ({ ...on(...things), overflow, rotate }));
  const designs = fc.sample(design, { seed: 27, numRuns: 40 });
  const [bare, bled] = [await colorsOf(pieces(TILE, designs), 0), await colorsOf(pieces(TILE, designs), 3)];
  expect(bled).toHaveLength(designs.length);
  let compared = 0;
  for (const [index, at] of bled.entries()) {
    const faults = [];
    // A viewer rounds an upright edge out to whole pixels, one way or the other.
    const isFlat = (x, y) =>
      [-0.25, 0.25].every((by) => distance(at(x, y), at(x + by, y)) + distance(at(x, y), at(x, y + by)) < 8);
    for (let x = 0.375; x < 39.7; x += 0.5)
      for (let y = 0.375; y < 39.7; y += 0.5)
        if (distance(at(x, y), bare[index](x, y)) > 8 && isFlat(x, y)) faults.push(`changed at ${x}, ${y}`);
    for (const [side, point] of Object.entries(SIDES))
      for (let along = 1.375; along < 39; along += 0.5) {
        const color = bare[index](...point(along, 0.125));
        if ([-0.75, 0.75].some((by) => distance(color, bare[index](...point(along + by, 0.125))) > 8)) continue;
        compared += Number(distance(color, [245, 222, 179]) > 8);
        for (const out of [0.6, 2.8])
          if (distance(color, at(...point(along, -out))) > 8) faults.push(`stops at the ${side}, ${along}`);
      }
    expect(faults, JSON.stringify(designs[index])).toEqual([]);
  }
  expect(compared).toBeGreaterThan(1000);
});

test.each(['png', 'mpc', 'tgc'])('export %s has the bleed too', async (format) => {
  const root = project(templated(on({ ...BAND, rotate: 270 })));
  const { folders } = await exportKits({ root, format, ...(format === 'png' && BLEED) });
  const { path } = folders[0];
  const name = readdirSync(path, { recursive: true }).find((file) => file.endsWith('.png') && !/back/.test(file));
  const { data, info } = await sharp(join(path, name)).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  for (const row of [0, info.height >> 1, info.height - 1]) {
    const end = 3 * (row + 1) * info.width;
    expect(distance([...data.subarray(end - 3, end)], NAVY)).toBeLessThan(8);
  }
});

test('so has a press, in ink, even under what can be seen through', async () => {
  const root = project(templated(on({ ...BAND, rotate: 270 }, { ...road('0 50% 100% 50%'), opacity: 0.5 })));
  const { folders } = await exportKits({ root, format: 'press' });
  const { at } = await platesOf(join(folders[0].path, 'deck.pdf'), 2, 50);
  for (const y of [20, 44]) expect(distance(at(66, y), at(60, y))).toBeLessThan(3);
  for (const y of [20, 44]) expect(distance(at(66, y), at(30, y))).toBeGreaterThan(20);
  expect(distance(at(66, 20), at(66, 44))).toBeGreaterThan(10);
});

test('the round corners of a finished card are filled from its edge, but not those of a frame on a ground', async () => {
  const [alone, framed] = await colorsOf(
    pieces(TILE, [{ image: 'round.png' }, { image: 'round.png', background: 'red' }]),
    3,
  );
  for (const x of [0.2, -0.2]) expect(distance(alone(x, x), alone(x, 8))).toBeLessThan(24);
  expect(framed(0.2, 0.2)).toEqual([255, 0, 0]);
});

test('with no bleed they are left as they were drawn', async () => {
  const [bare] = await colorsOf(pieces(TILE, [{ image: 'round.png' }]), 0);
  expect(bare(0.2, 0.2)).toEqual([255, 255, 255]);
});

test.each([0, 3])('with %imm of bleed, a river meets the cut where it was typed, with no notch', async (bleed) => {
  const designs = [on(river('M25 0V100')), on({ ...road('25% 0 100% 75%'), 'border-color': 'navy' })];
  const [straight, slanted] = await colorsOf(pieces(TILE, designs), bleed);
  for (const x of [7.4, 12.6]) for (const y of [0.1, 39.9]) expect(straight(x, y)).toEqual(NAVY);
  for (const x of [6.6, 13.4]) expect(straight(x, 0.1)).not.toEqual(NAVY);
  for (const x of [6.4, 13.8]) expect(slanted(x, 0.1)).toEqual(NAVY);
});

test.each(['rect', 'circle', 'hex'])('no seam or gap shows between a %s and its bleed', async (shape) => {
  const fills = [{ image: 'navy.png' }, { image: 'navy.svg' }, { background: '#000080e0' }];
  const designs = fills.flatMap((fill) => [0, 180].map((rotate) => on({ ...FULL, ...fill, rotate })));
  const height = shape === 'hex' ? 46.19 : 40;
  for (const [index, at] of (await colorsOf(pieces({ ...TILE, shape }, designs), 3, 11.8)).entries()) {
    let worst = 0;
    for (let x = -2; x < 42; x += 0.08)
      for (let y = -2; y < 42; y += 0.08)
        if (shape === 'rect' || Math.hypot(x - 20, y - height / 2) < 22)
          worst = Math.max(worst, distance(at(x, y), at(20, 20)));
    expect(worst, JSON.stringify(designs[index])).toBeLessThan(16);
  }
});
