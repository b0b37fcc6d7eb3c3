import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compress } from 'woff2-encoder';
import { packFont, readTables } from '../src/engine/text/sfnt.ts';
import { printed, problemsOf, templated } from './support/cards.ts';
import { bundled, interFile } from './support/fonts.ts';
import { expectReference, picturesOf, pixelHash } from './support/references.ts';

const [REGULAR, BOLD] = [bundled('DejaVuSans'), bundled('DejaVuSans-Bold')];

const SHOW = { text: '{{text}}', 'font-size': '22pt', padding: '4mm' };
const CARDS = [{ text: 'Hamburg é\n**Hamburg é**\n*Hamburg é*\n***Hamburg é***' }];

const family = (styles) => ({
  'data/games/g.yaml': `title: Game\nfonts:\n  body: { ${Object.keys(styles).map((style) => `${style}: ${style}.font`)} }\n`,
  ...Object.fromEntries(Object.entries(styles).map(([style, bytes]) => [`data/games/${style}.font`, bytes])),
});
const looks = async (styles) => pixelHash(await (await printed(SHOW, CARDS, family(styles))).pixels(0));

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer).swap32();

function woff(font) {
  const tables = [...readTables(font)].map(([tag, table]) => {
    const deflated = deflateSync(table.bytes);
    return { tag, ...table, stored: deflated.length < table.bytes.length ? deflated : table.bytes };
  });
  let offset = 44 + 20 * tables.length;
  const entries = tables.flatMap(({ tag, bytes, checksum, stored }) => {
    offset += stored.length;
    return [Buffer.from(tag), words(offset - stored.length, stored.length, bytes.length, checksum)];
  });
  const head = [Buffer.from('wOFF'), words(0x10000, offset, tables.length << 16), Buffer.alloc(28)];
  return Buffer.concat([...head, ...entries, ...tables.map(({ stored }) => stored)]);
}

function collection(...fonts) {
  let offset = 12 + 4 * fonts.length;
  const starts = [];
  const moved = fonts.map((font) => {
    const copy = Buffer.from(font);
    for (let at = 20; at < 12 + 16 * font.readUInt16BE(4); at += 16)
      copy.writeUInt32BE(font.readUInt32BE(at) + offset, at);
    starts.push(offset);
    offset += font.length;
    return copy;
  });
  return Buffer.concat([Buffer.from('ttcf'), words(0x10000, fonts.length, ...starts), ...moved]);
}

test('a WOFF and a WOFF2 print as the TTF that they hold', { timeout: 60_000 }, async () => {
  const font = bundled('FiraSans-Bold');
  const expected = await looks({ regular: font });
  expect(await looks({ regular: woff(font) })).toBe(expected);
  expect(await looks({ regular: Buffer.from(await compress(font)) })).toBe(expected);
});

test('a collection gives each style its own font, in whatever order they come', async () => {
  expect(await looks({ regular: collection(BOLD, REGULAR) })).toBe(await looks({ regular: REGULAR, bold: BOLD }));
  const fira = ['BoldItalic', 'Italic', 'Bold', 'Regular'].map((style) => bundled(`FiraSans-${style}`));
  expect(await looks({ regular: collection(...fira) })).toBe(pixelHash(await (await printed(SHOW, CARDS)).pixels(0)));
});

test('one variable file gives a true regular and a true bold', async () => {
  const [upright, italic] = [interFile('normal'), interFile('italic')];
  const { runs } = (await printed(SHOW, CARDS, family({ regular: upright }))).pages[0];
  // Thickened letters are no wider.
  expect(runs[1].width).toBeGreaterThan(runs[0].width + 0.5);
  expect(await looks({ regular: upright })).toBe(await looks({ regular: upright, bold: upright }));
  const pictures = (styles) => picturesOf(templated(SHOW, CARDS, family(styles)));
  await expectReference('variable-font', [
    ...(await pictures({ regular: upright })),
    ...(await pictures({ regular: upright, italic })),
  ]);
});

test.each([
  ['a colour font', packFont(readTables(REGULAR).set('COLR', { bytes: Buffer.alloc(14), checksum: 0 })), /colour/],
  ['half a WOFF2', interFile('normal').subarray(0, 20_000), /not a whole font/],
  ['half a WOFF', woff(REGULAR).subarray(0, 20_000), /not a whole font/],
  ['half a collection', collection(REGULAR, BOLD).subarray(0, 900_000), /not a whole font/],
  ['an empty collection', collection(), /not a whole font/],
])('%s is an error at its line', async (_, regular, message) => {
  expect(await problemsOf(SHOW, CARDS, family({ regular }))).toMatchObject([
    { code: 'bad-font', line: 3, message: expect.stringMatching(message) },
  ]);
});

test('a packed font with a byte changed in its header prints or is refused', { timeout: 60_000 }, async () => {
  const fonts = [woff(REGULAR), collection(REGULAR), interFile('normal')];
  const holds = async (index, at, value) => {
    const regular = Buffer.from(fonts[index]).fill(value, at, at + 1);
    const found = await problemsOf(SHOW, CARDS, family({ regular }));
    if (found.length === 0) expect((await printed(SHOW, CARDS, family({ regular }))).text).toContain('Hamburg');
    else expect(found).toMatchObject([{ code: 'bad-font' }]);
  };
  await fc.assert(fc.asyncProperty(fc.nat(2), fc.nat(120), fc.nat(255), holds), { seed: 3, numRuns: 30 });
});
