import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { printed, problemsOf } from '../support/cards.ts';
import { imagesIn } from './support.ts';

// Both are plain red, from `cjpeg -rgb` and `cjpeg -arithmetic`.
const [RGB, ARITHMETIC] = ['rgb', 'arithmetic'].map((name) =>
  readFileSync(new URL(`../fixtures/jpegs/${name}.jpg`, import.meta.url)),
);
const AFTER_ADOBE_NOTE = 18;
const UNMARKED = Buffer.concat([RGB.subarray(0, 2), RGB.subarray(AFTER_ADOBE_NOTE)]);
const SMALL = { stack: [{ left: '5mm', top: '5mm', width: '8mm', height: '6mm', image: '{{art}}' }] };
const withArt = (art, bytes) => [SMALL, [{ name: 'A', art }], { [`data/cards/g/${art}`]: bytes }];
const isRed = ([red, green, blue]) => red > 250 && green < 5 && blue < 5;

test.each([
  ['with', RGB],
  ['without', UNMARKED],
])("a JPEG coded as RGB, %s Adobe's note, is not left for viewers to guess at", async (_, bytes) => {
  const [image] = imagesIn((await printed(...withArt('a.jpg', bytes))).path);
  expect(image.isJpeg).toBe(false);
  expect(await image.pixels()).toSatisfy(isRed);
});

test.each([
  ['RGB', UNMARKED],
  ['arithmetic', ARITHMETIC],
])('a JPEG with %s coding keeps its colours inside an SVG', async (_, bytes) => {
  const href = `data:image/jpeg;base64,${bytes.toString('base64')}`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 48"><image width="64" height="48" href="${href}"/></svg>`;
  const pdf = await printed(...withArt('a.svg', svg));
  expect((await pdf.pixels(0)).at(9, 8)).toSatisfy(isRed);
});

const usual = await sharp(RGB).jpeg().toBuffer();
const frame = usual.indexOf(Buffer.of(0xff, 0xc0));
const patched = (offset, byte) => Buffer.from(usual).fill(byte, frame + offset, frame + offset + 1);
const longNote = Buffer.concat([Buffer.of(0xff, 0xfe, 0xf0, 0x02), Buffer.alloc(0xf000)]);

test.each([
  ['a JPEG with arithmetic coding', ARITHMETIC],
  ['a JPEG with arithmetic coding', Buffer.concat([ARITHMETIC.subarray(0, 2), longNote, ARITHMETIC.subarray(2)])],
  ['a JPEG with lossless coding', patched(1, 0xc3)],
  ['a JPEG with hierarchical coding', patched(1, 0xc5)],
  ['a JPEG with 12 bits a colour', patched(4, 12)],
  ['damaged, or cut short', usual.subarray(0, 40)],
])('says that a file is %s', async (cause, bytes) => {
  expect(await problemsOf(...withArt('a.jpg', bytes))).toMatchObject([
    { code: 'bad-image', message: expect.stringContaining(`a.jpg is ${cause}`) },
  ]);
});
