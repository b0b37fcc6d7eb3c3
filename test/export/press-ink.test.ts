import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { build, exportKits } from '../../src/index.ts';
import { builtInProfile, inksOf } from '../../src/render/press/profile.ts';
import { Separation } from '../../src/render/press/separation.ts';
import { templated } from '../support/cards.ts';
import { EFFECTS } from '../support/effects.ts';
import { readPdf } from '../support/pdf.ts';
import { project } from '../support/project.ts';
import { platesOf, structureOf, unlikeness } from './plates.ts';
import { exported } from './support.ts';

const GENERIC = await builtInProfile();
const SIDE = 360;
/** Blotches of the deepest colours, which ask for the most ink and trouble a JPEG most. */
const PHOTO = await sharp(Buffer.from(fc.sample(fc.nat(110), { numRuns: 3 * 60 * 60, seed: 1, unbiased: true })), {
  raw: { width: 60, height: 60, channels: 3 },
})
  .resize(SIDE)
  .png()
  .toBuffer();
const flat = (background) =>
  sharp({ create: { width: SIDE, height: SIDE, channels: 4, background } })
    .png()
    .toBuffer();
const ART = {
  'photo.png': PHOTO,
  'teal.png': await flat('#2b8a9d'),
  'red.png': await flat('#e00000'),
  'cream.png': await flat('#f5e6c0'),
  'veil.png': await flat('#ff000080'),
};

const box = (x, y, width, height, keys) => ({
  left: `${x}mm`,
  top: `${y}mm`,
  width: `${width}mm`,
  height: `${height}mm`,
  ...keys,
});
const words = (text, color = 'black') => ({ text, color, 'font-size': '14pt', 'font-weight': 'bold' });

/** The first card's front is the first page. */
async function pressed(files, options = {}, dpi = 150) {
  const result = await exported(files, 'press', { pageOrder: 'front-first', ...options });
  const path = join(result.path, result.files[0]);
  return { ...result, path, ...(await platesOf(path, 1, dpi)) };
}
const card = (stack, more = {}) => templated({ stack, ...more }, undefined, ART);

describe('black', async () => {
  const page = await pressed(
    card([
      box(5, 5, 25, 8, words('Ink')),
      box(35, 5, 25, 8, words('Grey', '#808080')),
      box(5, 15, 25, 8, { background: '#f5e6c0', ...words('Cream', '#1c2028') }),
      box(35, 15, 25, 8, { background: '#f5e6c0', ...words('White', 'white'), allow: 'hidden-text' }),
      box(5, 25, 25, 8, { background: '#e00000', ...words('Red') }),
      box(35, 25, 25, 8, { background: 'black', ...words('Night', 'white') }),
      box(5, 35, 25, 8, { image: '../cream.png' }),
      box(5, 35, 25, 8, words('Cream')),
      box(35, 35, 25, 8, { image: '../red.png' }),
      box(35, 35, 25, 8, words('Red')),
      box(4, 44, 27, 10, { background: '#f5e6c0' }),
      box(5, 45, 25, 8, { background: '#f5e6c0', 'border-width': '1pt', 'border-color': 'black' }),
      box(35, 45, 25, 0.5, { background: '#111' }),
      box(5, 55, 25, 8, words('{game-icons:two-coins}')),
      box(35, 55, 25, 25, { qr: 'kitpress' }),
      box(5, 65, 25, 8, words('Navy', 'navy')),
    ]),
  );
  const [paper, solid] = ['0 0 0 0', '0 0 0 100'];
  const cream = page.at(29, 22);
  const onCream = [cream.join(' '), [...cream.slice(0, 3), 100].join(' ')].sort();

  test('text, rules, icons and codes are black ink alone', () => {
    for (const area of [
      [5, 5, 25, 8],
      [35, 44, 25, 3],
      [5, 55, 25, 8],
      [35, 55, 25, 25],
    ])
      expect(page.within(...area)).toEqual([paper, solid]);
    expect(page.within(35, 5, 25, 8)).toEqual([paper, expect.stringMatching(/^0 0 0 [45]\d$/)]);
    expect(page.within(5, 65, 25, 8)).toEqual([paper, expect.stringMatching(/^\d\d+ \d\d /)]);
  });

  test('it overprints a fill or a picture, and white does not', () => {
    expect(cream[2]).toBeGreaterThan(10);
    expect(page.within(5.3, 15.3, 24, 7)).toEqual(onCream);
    expect(page.within(5.3, 35.3, 24, 7)).toEqual(onCream);
    expect(page.within(35.3, 15.3, 24, 7)).toEqual([paper, cream.join(' ')]);
    expect(page.within(15, 44.5, 1, 3)).toEqual(onCream);
  });

  test('it knocks out where overprinting would pass the limit', () => {
    const red = page.at(29, 32).join(' ');
    expect(page.within(5.3, 25.3, 24, 7)).toEqual([solid, red]);
    expect(page.within(35.3, 35.3, 24, 7)).toEqual([solid, red]);
    expect(page.mostInk).toBeLessThanOrEqual(240);
  });

  test('an area is a rich black', () => {
    expect(page.within(35.3, 25.3, 24, 7)).toEqual([paper, '60 40 40 100']);
  });
});

test('a colour is the same as a fill, in a picture, in a gradient and where it is flattened', async () => {
  const { at, within, path } = await pressed(
    card([
      box(0, 0, 60, 30, { background: '#2b8a9d' }),
      box(5, 5, 20, 20, { image: '../teal.png' }),
      box(30, 5, 20, 20, { background: 'linear-gradient(#2b8a9d 50%, red)' }),
      box(0, 30, 60, 50, { background: '#2b8a9d' }),
      box(10, 40, 40, 30, { background: 'linear-gradient(transparent 50%, black)' }),
    ]),
  );
  expect(structureOf(path).images).toHaveLength(2);
  const teal = at(2, 2).join(' ');
  expect([within(1, 1, 55, 13), within(1, 26, 55, 28)]).toEqual([[teal], [teal]]);
  expect(at(30, 69)[3]).toBeGreaterThan(80);
});

describe('flattening', () => {
  test('what is see-through on one flat colour stays a vector', async () => {
    const tinted = card(
      [
        box(5, 5, 40, 20, { background: '#ffffff80', ...words('Faint', '#00008080') }),
        box(5, 40, 9, 9, { background: 'red', opacity: 0.5 }),
      ],
      { background: '#0000ff' },
    );
    const [{ at, path }, plain] = await Promise.all([pressed(tinted), pressed(card([], { background: '#8080ff' }))]);
    expect(structureOf(path).images).toEqual([]);
    expect(at(40, 22)).toEqual(plain.at(40, 22));
    expect((await readPdf(readFileSync(path))).text).toContain('Faint');
  });

  test('text above it stays text, as does text inside a see-through frame', async () => {
    const { path, within } = await pressed(
      card([
        box(5, 5, 30, 30, { image: '../photo.png' }),
        box(8, 8, 24, 20, { background: '#fffc', ...words('Above'), 'text-shadow': '1pt 1pt 2pt red' }),
        box(10, 50, 40, 10, words('Framed')),
        box(2, 2, 59, 84, { 'border-width': '4mm', 'border-color': '#00f8' }),
      ]),
    );
    expect((await readPdf(readFileSync(path))).pages[0].text).toBe('Framed Above');
    expect(within(10, 50, 40, 10)).toEqual(['0 0 0 0', '0 0 0 100']);
  });

  const layered = card(
    [
      box(0, 0, 63.5, 50, { image: '../photo.png', allow: 'low-resolution' }),
      box(5, 5, 40, 8, words('Under', 'white')),
      box(15, 0, 30, 60, { image: '../veil.png', allow: 'hidden-text' }),
      box(10, 30, 30, 20, { background: 'gold', 'box-shadow': '1mm 1mm 3mm black', rotate: 15 }),
      box(20, 40, 30, 20, { background: 'navy', opacity: 0.5, ...words('Faded', 'white') }),
      box(30, 45, 10, 30, { background: 'white' }),
      box(5, 55, 40, 30, { ...words('Round and round'), 'text-curve': 'top', 'text-shadow': '0 1pt 2pt red' }),
    ],
    { allow: ['hidden-text'] },
  );

  test.each(Object.entries({ ...EFFECTS, layered }))(
    '%s looks as in RGB, under the limit, with no transparency',
    async (_, files) => {
      const root = project(files);
      // Ghostscript thickens turned letters by a pixel in the RGB file, so they need fine pixels.
      const dpi = files === layered ? 300 : 150;
      const page = await pressed(root, {}, dpi);
      const home = await build({ root, layout: 'single', bleed: '0.125in' });
      expect(await unlikeness(page, home.files[0].path, 1, dpi)).toBeLessThan(0.002);
      expect(page.mostInk).toBeLessThanOrEqual(240);
      const { dictionaries, operators } = structureOf(page.path);
      expect(JSON.stringify(dictionaries)).not.toMatch(
        /"\/(SMask|CA|ca|BM|Group|DeviceRGB|DeviceGray|ICCBased|Interpolate)"/,
      );
      expect(['rg', 'RG', 'g', 'G'].filter((operator) => operators.has(operator))).toEqual([]);
      expect(operators.has('k') || operators.has('sh')).toBe(true);
    },
  );
});

describe('the ink limit', () => {
  test.each([
    ['180%', 180],
    ['240', 240],
  ])('%s holds at each pixel of a JPEG, a gradient and a fill', async (inkLimit, most) => {
    const files = card([
      box(0, 0, 30, 30, { image: '../photo.png' }),
      box(30, 0, 30, 30, { background: 'linear-gradient(navy, maroon, black)' }),
      box(0, 40, 30, 30, { background: '#200008' }),
    ]);
    const { path, mostInk } = await pressed(files, { inkLimit }, 320);
    expect(structureOf(path).images).toMatchObject([{ '/Filter': '/DCTDecode', '/ColorSpace': '/DeviceCMYK' }]);
    expect(mostInk).toBeLessThanOrEqual(most);
    expect(mostInk).toBeGreaterThan(most - 3);
  });

  test('any colour is under it, and is what the profile gives unless that is over it', async () => {
    const separation = await Separation.of({ ...GENERIC, path: 'cmyk' }, 200);
    const { limit } = separation;
    const colors = Uint8Array.from(fc.sample(fc.nat(255), { numRuns: 9000, seed: 2 }));
    const [inks, exact] = [separation.separate(colors), await inksOf(colors, GENERIC)];
    const errors = [];
    for (let at = 0; at < inks.length; at += 4) {
      const total = (some) => some[at] + some[at + 1] + some[at + 2] + some[at + 3];
      expect(total(inks)).toBeLessThanOrEqual(limit);
      if (total(exact) < limit - 30)
        errors.push(Math.max(...[0, 1, 2, 3].map((ink) => Math.abs(inks[at + ink] - exact[at + ink]))));
    }
    expect(errors.length).toBeGreaterThan(1500);
    expect(errors.sort((a, b) => a - b)[Math.floor(0.99 * errors.length)]).toBeLessThanOrEqual(4);
  });
});

describe('--profile', () => {
  const patched = (at, text) =>
    Buffer.concat([GENERIC.bytes.subarray(0, at), Buffer.from(text), GENERIC.bytes.subarray(at + text.length)]);

  test('the file separates the colours, and is the output intent', async () => {
    // Kitpress corrects the black of the built-in profile, but not of the same profile as a printer's file.
    const bytes = patched(80, 'test');
    const files = { ...card([], { background: 'black' }), 'shop.icc': bytes };
    const { at, path } = await pressed(files, { profile: 'shop.icc' });
    expect(at(9, 9)).toEqual([...(await inksOf(Buffer.alloc(3), GENERIC))].map((level) => Math.round(level / 2.55)));
    const { trailer, follow, dataOf } = structureOf(path);
    const [intent] = follow(trailer['/Root'])['/OutputIntents'];
    expect(dataOf(intent['/DestOutputProfile']).equals(bytes)).toBe(true);
  });

  test.each([
    ['missing', undefined, /--profile: there is no file .*shop.icc/],
    ['not a profile', 'words', /"shop.icc" is not an ICC profile/],
    ['for RGB', patched(16, 'RGB '), /is a profile for "RGB", not CMYK/],
    ['cut short', GENERIC.bytes.subarray(0, 9000), /is damaged/],
    ['without its tables', patched(132, '\0'.repeat(180)), /is damaged/],
    ['too new', patched(8, '\x04'), /version 4/],
  ])('one that is %s is refused', async (_, bytes, message) => {
    const root = project({ ...card([]), ...(bytes && { 'shop.icc': bytes }) });
    await expect(exportKits({ root, format: 'press', profile: 'shop.icc' })).rejects.toThrow(message);
  });
});
