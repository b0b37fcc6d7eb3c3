import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterEach, expect, test, vi } from 'vitest';
import { PicturePool } from '../../src/render/picture-pool.ts';
import { DECK, folder, project, writeFiles } from '../support/project.ts';
import { exported } from './support.ts';

afterEach(() => vi.restoreAllMocks());

const noise = Buffer.from(Array.from({ length: 400 * 400 * 3 }, (_, at) => (at * at) % 251));
const FILES = {
  'art.png': await sharp(noise, { raw: { width: 400, height: 400, channels: 3 } })
    .png()
    .toBuffer(),
  'templates/t.yaml':
    'padding: 8mm\ncolumn: [{ text: "{{name}} says {{text}}" }, { if: "{{side}}", image: ../art.png, width: "{{side}}", height: "{{side}}" }]',
  'data/pieces/g/coin.yaml': 'kind: token\npieces: [{ name: Coin, count: 2 }]',
};
const deck = (text, side = '12mm') =>
  `template: t\ncards: [{ name: A, text: Hi, side: 10mm }, { name: B, text: ${text} }, { name: C, text: Yo, side: ${side} }]`;

/** Exports, and gives how many pictures that drew. Every file must be as a first export writes it. */
async function drawnBy(root, format, options = {}) {
  const draw = vi.spyOn(PicturePool.prototype, 'draw');
  const again = await exported(root, format, options);
  const drawn = draw.mock.calls.flatMap(([jobs]) => jobs).length;
  draw.mockRestore();
  const fresh = await exported(root, format, { ...options, out: folder() });
  expect(again.files).toEqual(fresh.files);
  expect(again.files.filter((name) => !again.read(name).equals(fresh.read(name)))).toEqual([]);
  return drawn;
}

test.each([
  ['png', { dpi: 72 }],
  ['vtt', {}],
  ['mpc', {}],
  ['site', { dpi: 72 }],
  ['tts', { dpi: 72, baseUrl: 'https://example.com/' }],
])('a second %s export draws only what changed, and has the bytes of a first', async (format, options) => {
  const root = project({ ...FILES, [DECK]: deck('Ho') });
  await exported(root, format, options);
  writeFiles(root, { [DECK]: deck('Quiz') });
  expect(await drawnBy(root, format, options)).toBe(1);
});

test('a picture that has not changed is not written again', async () => {
  const root = project({ ...FILES, [DECK]: deck('Ho') });
  const { path } = await exported(root, 'png', { dpi: 72 });
  const statsOf = (name) => statSync(join(path, `deck/${name}.png`));
  const [kept, changed] = ['a', 'b'].map(statsOf);
  writeFiles(root, { [DECK]: deck('Quiz') });
  await exported(root, 'png', { dpi: 72 });
  expect(statsOf('a')).toMatchObject({ ino: kept.ino, mtimeMs: kept.mtimeMs, nlink: 1 });
  expect(statsOf('b').mtimeMs).toBeGreaterThan(changed.mtimeMs);
});

test('a picture is drawn again if it has gone, or if its art has changed or is now scaled for a larger use', async () => {
  const root = project({ ...FILES, [DECK]: deck('Ho') });
  const { path, read } = await exported(root, 'png', { dpi: 72 });
  const before = read('deck/b.png');
  rmSync(join(path, 'deck/b.png'));
  expect(await drawnBy(root, 'png', { dpi: 72 })).toBe(1);
  expect(readFileSync(join(path, 'deck/b.png')).equals(before)).toBe(true);
  writeFiles(root, { [DECK]: deck('Ho', '20mm') });
  expect(await drawnBy(root, 'png', { dpi: 72 })).toBe(2);
  writeFiles(root, { 'art.png': await sharp(FILES['art.png']).flip().toBuffer() });
  expect(await drawnBy(root, 'png', { dpi: 72 })).toBe(2);
  expect(await drawnBy(root, 'png', { dpi: 73 })).toBe(5);
});
