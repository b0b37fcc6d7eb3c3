import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readPicture } from '../../src/engine/art/picture.ts';
import { fileOf } from '../../src/model/stored-file.ts';
import { printed, problemsOf } from '../support/cards.ts';
import { errorBetween, imagesIn, photo, TWO_INCHES } from './support.ts';

async function stored(name, bytes) {
  const { path } = await printed(TWO_INCHES, [{ name: 'A', art: name }], { [`data/cards/g/${name}`]: bytes });
  return imagesIn(path);
}

const drawn = (body, scale = 1) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${600 * scale}" height="${450 * scale}" viewBox="0 0 600 450">${body}</svg>`,
  );
const lettering = (fill) =>
  `<path fill="none" stroke="${fill}" stroke-width="5" d="M40 40v44M40 62h26M66 40v44M110 40H84v44h26M84 62h20M126 40v44h26M168 40v44h26"/>`;
const rawOf = (bytes) => sharp(bytes).removeAlpha().raw().toBuffer();

test.each([
  ['a.png', 'png'],
  ['a.webp', 'webp'],
  ['a.jpg', 'jpeg'],
  ['a[1]', 'png'],
])('a large photograph in %s is a JPEG with full colour, close to its source', async (name, format) => {
  const bytes = await (await photo(1500, 1125))
    .toFormat(format, { quality: format === 'jpeg' ? 100 : 98, effort: 1 })
    .toBuffer();
  const [image] = await stored(`art/${name}`, bytes);
  expect(image).toMatchObject({ isJpeg: true, width: 600 });
  expect((await sharp(image.data).metadata()).chromaSubsampling).toBe('4:4:4');
  const { mean, most } = errorBetween(await image.pixels(), await sharp(bytes).resize(600).raw().toBuffer());
  expect(mean).toBeLessThan(1.5);
  expect(most).toBeLessThan(12);
});

test.each([
  ['flat shapes', '<rect width="600" height="450" fill="#fc0"/><circle cx="300" cy="200" r="150" fill="#036"/>'],
  ['two near tints', '<rect width="600" height="450" fill="#ccc"/><circle cx="300" cy="200" r="150" fill="#bbb"/>'],
  [
    'a gradient',
    '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient><rect width="600" height="450" fill="url(#g)"/>',
  ],
])('a drawing of %s keeps every pixel', async (_, body) => {
  const bytes = await sharp(drawn(body)).png().toBuffer();
  const [image] = await stored('a.png', bytes);
  expect((await image.pixels()).equals(await rawOf(bytes))).toBe(true);
});

test.each([
  ['white', 1],
  ['black', 1],
  ['#fd4', 2.3],
  ['white', 3],
])('%s lettering on a photograph of %s times print size keeps it from being a JPEG', async (fill, scale) => {
  const under = await photo(Math.round(600 * scale), Math.round(450 * scale));
  const bytes = await under
    .composite([{ input: drawn(lettering(fill), scale) }])
    .png()
    .toBuffer();
  const [image] = await stored('a.png', bytes);
  expect(image.isJpeg).toBe(false);
  if (scale === 1) expect((await image.pixels()).equals(await rawOf(bytes))).toBe(true);
});

test('a photograph that is cut out is a JPEG under an exact mask', async () => {
  const input = drawn('<circle cx="300" cy="225" r="200"/>');
  const bytes = await (await photo(600, 450))
    .ensureAlpha()
    .composite([{ input, blend: 'dest-in' }])
    .png()
    .toBuffer();
  const [mask, image] = await stored('a.png', bytes);
  expect(image.isJpeg).toBe(true);
  expect((await mask.pixels()).equals(await sharp(bytes).extractChannel('alpha').raw().toBuffer())).toBe(true);
});

test.each([
  ['at print size', 600, (image) => image.jpeg({ quality: 70 })],
  ['that is a little larger', 700, (image) => image.jpeg()],
  ['that is much larger, in a small file', 1500, (image) => image.jpeg()],
  ['that is smaller, and progressive', 400, (image) => image.jpeg({ progressive: true })],
  ['in grey', 600, (image) => image.toColorspace('b-w').jpeg()],
  [
    'with a note and an sRGB profile',
    600,
    (image) =>
      image
        .withExif({ IFD0: { Artist: 'PRIVATE' } })
        .withIccProfile('srgb')
        .jpeg(),
  ],
])('a JPEG %s is not compressed again', async (_, width, save) => {
  const bytes = await save(await photo(width, width * 0.75)).toBuffer();
  const [image] = await stored('a.jpg', Buffer.concat([bytes, Buffer.from('PRIVATE')]));
  expect(image.data.subarray(-2000).equals(bytes.subarray(-2000))).toBe(true);
  expect(image.colors).toBe((await sharp(bytes).metadata()).channels === 1 ? 'DeviceGray' : 'DeviceRGB');
  expect(image.data.includes('PRIVATE')).toBe(false);
});

test.each([
  ['upside down', (image) => image.withMetadata({ orientation: 3 })],
  ['in Display P3', (image) => image.withIccProfile('p3')],
  ['in CMYK', (image) => image.toColorspace('cmyk')],
])('a JPEG at print size that is stored %s prints as a viewer shows it', async (_, save) => {
  const bytes = await save(await photo(600, 450))
    .jpeg({ quality: 95 })
    .toBuffer();
  const [image] = await stored('a.jpg', bytes);
  const shown = sharp(bytes, { autoOrient: true }).toColorspace('srgb');
  const compressed = await shown.jpeg({ quality: 95, chromaSubsampling: '4:4:4' }).toBuffer();
  expect(errorBetween(await image.pixels(), await rawOf(compressed)).most).toBe(0);
});

test.each([
  ['in Display P3', (image) => image.withIccProfile('p3').jpeg()],
  ['upside down', (image) => image.withMetadata({ orientation: 3 }).jpeg()],
])('a larger JPEG that is %s is scaled for print', async (_, save) => {
  const [image] = await stored('a.jpg', await save(await photo(1500, 1125)).toBuffer());
  expect(image.width).toBe(600);
});

test.each([0.02, 0.5, 0.99])('a small JPEG with a stretch missing %f of the way in is damaged', async (share) => {
  const bytes = await (await photo(1500, 1125)).jpeg().toBuffer();
  const at = Math.round(bytes.length * share);
  const holed = Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + 500)]);
  expect(await problemsOf(TWO_INCHES, [{ name: 'A', art: 'a.jpg' }], { 'data/cards/g/a.jpg': holed })).toMatchObject([
    { code: 'bad-image', message: expect.not.stringMatching(/vips/i) },
  ]);
});

test.each([0.02, 0.5, 0.99])(
  'so is a large one, at %f, but not the whole one that is scaled beside it',
  async (share) => {
    const bytes = await (await photo(3000, 2250)).jpeg().toBuffer();
    const at = Math.round(bytes.length * share);
    const holed = Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + 500)]);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><image width="4" height="3" href="data:image/jpeg;base64,${holed.toString('base64')}"/></svg>`;
    const files = { 'data/cards/g/a.jpg': bytes, 'data/cards/g/b.jpg': holed, 'data/cards/g/c.svg': svg };
    const cards = ['a.jpg', 'b.jpg', 'c.svg'].map((art) => ({ name: art, art }));
    expect(await problemsOf(TWO_INCHES, cards, files)).toMatchObject(
      ['b.jpg', 'c.svg'].map((name) => ({ code: 'bad-image', message: expect.stringContaining(name) })),
    );
  },
);

test.each(['png', 'jpeg'])('a %s that is cut short is named by its path in the project', async (format) => {
  const bytes = await (await photo(600, 450)).toFormat(format).toBuffer();
  const files = { [`data/cards/g/a.${format}`]: bytes.subarray(0, bytes.length / 2) };
  const [{ code, message }] = await problemsOf(TWO_INCHES, [{ name: 'A', art: `a.${format}` }], files);
  expect(code).toBe('bad-image');
  expect(message).not.toContain('project-');
});

test.each(['png', 'jpeg', 'webp'])(
  'only the start of a %s is read for layout, unless its notes are long',
  async (format) => {
    const lengths = [];
    const watched = (bytes) => ({
      ...fileOf(bytes),
      read(length = bytes.length) {
        lengths.push(length);
        return bytes.subarray(0, length);
      },
    });
    const plain = await (await photo(1200, 900)).toFormat(format, { quality: 100, effort: 1 }).toBuffer();
    expect(readPicture(watched(plain), 'a')).toMatchObject({ width: 1200, height: 900 });
    expect(Math.max(...lengths)).toBeLessThan(plain.length / 2);

    const noted = await (await photo(1200, 900))
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { ImageDescription: 'long '.repeat(10_000) } })
      .toFormat(format)
      .toBuffer();
    expect(readPicture(watched(noted), 'a')).toMatchObject({ width: 900, height: 1200 });
  },
);
