import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { exportKits } from '../../src/index.ts';
import { readPdf } from '../support/pdf.ts';
import { DECK, project, writeFiles } from '../support/project.ts';
import { CORNER, decode, difference, exported, KIT, numbered } from './support.ts';

const objectsOf = ({ json }) => json('g.json').ObjectStates;
const fileAt = (url) => readFileSync(fileURLToPath(url));

/** A side of a card, found as the game finds it. */
async function crop({ CardID, CustomDeck }, side) {
  const { NumWidth, NumHeight, UniqueBack, [side]: url } = CustomDeck[Math.floor(CardID / 100)];
  if (side === 'BackURL' && !UniqueBack) return decode(fileAt(url));
  const sheet = await sharp(fileAt(url)).metadata();
  const [width, height, cell] = [sheet.width / NumWidth, sheet.height / NumHeight, CardID % 100];
  return decode(fileAt(url), {
    left: (cell % NumWidth) * width,
    top: Math.floor(cell / NumWidth) * height,
    width,
    height,
  });
}

test.each([
  ['three cards', 3, ''],
  ['two sheets', 71, 'back: side'],
  ['landscape cards', 5, 'size: poker landscape\nback: side'],
])('of %s, each cropped by its id is its own picture, front and back', async (_, count, keys) => {
  const cards = Array.from(
    { length: count },
    (_, n) => `  - { name: "N${n}", at: ${(n % 9) * 5}mm, down: ${Math.floor(n / 9) * 5}mm }\n`,
  );
  const marker = (color) =>
    `  - { left: "{{at}}", top: "{{down}}", width: 15mm, height: 15mm, background: ${color} }\n`;
  const root = project({
    'templates/front.yaml': `background: gold\nstack:\n${marker('blue')}  - { left: 5mm, bottom: 2mm, text: "{{name}}" }\n`,
    'templates/side.yaml': `background: black\nstack:\n${marker('white')}`,
    [DECK]: `template: front\n${keys}\ncards:\n${cards.join('')}`,
  });
  const pictures = await exported(root, 'png', { dpi: 60 });
  const [deck] = objectsOf(await exported(root, 'tts', { dpi: 60 }));
  expect(deck.DeckIDs).toEqual(deck.ContainedObjects.map(({ CardID }) => CardID));
  for (const { name, front, back } of pictures.json('manifest.json').components[0].items) {
    const card = deck.ContainedObjects.find(({ Nickname }) => Nickname === name);
    expect([card.Nickname, deck.CustomDeck]).toMatchObject([name, card.CustomDeck]);
    expect(difference(await crop(card, 'FaceURL'), await decode(pictures.read(front)))).toBeLessThan(0.001);
    expect(difference(await crop(card, 'BackURL'), await decode(pictures.read(back)))).toBeLessThan(0.001);
  }
});

test('no card spills onto the next cell, where cells are not a round size', async () => {
  const colors = ['red', 'blue', 'lime', 'black', 'yellow', 'white', 'aqua'];
  const root = project({
    'templates/t.yaml': 'background: "{{tint}}"\n',
    [DECK]: `size: 41.3mm x 63.7mm\ntemplate: t\ncards:\n${colors.map((tint) => `  - { tint: ${tint} }\n`).join('')}`,
  });
  for (const card of objectsOf(await exported(root, 'tts', { dpi: 77 }))[0].ContainedObjects) {
    const { data } = await crop(card, 'FaceURL');
    expect(data.every((value, index) => value === data[index % 4])).toBe(true);
  }
});

test.each([
  ['poker', 36, 575],
  ['micro', 71, 288],
  ['200mm x 280mm', 5, 1463],
])('sheets of %s cards keep within 10 x 7 and 4,096 pixels, and stay sharp', async (size, count, cellWidth) => {
  const [deck] = objectsOf(await exported({ [DECK]: `size: ${size}\ncards:\n${numbered(count)}` }, 'tts'));
  expect(Object.keys(deck.CustomDeck)).toEqual(['1', '2']);
  for (const { FaceURL, NumWidth, NumHeight, BackIsHidden } of Object.values(deck.CustomDeck)) {
    const { width, height } = await sharp(fileAt(FaceURL)).metadata();
    expect([NumWidth <= 10, NumHeight <= 7, Math.max(width, height) <= 4096, BackIsHidden]).not.toContain(false);
    expect(width / NumWidth).toBe(cellWidth);
  }
});

test('the whole kit is on the table', async () => {
  const result = await exported(KIT, 'tts', { dpi: 40 });
  const objects = objectsOf(result);
  const find = (name) => objects.find(({ Nickname }) => Nickname === name);
  const kinds = objects.map(({ Name }) => Name);
  expect(kinds.sort().join(' ')).toBe(
    'Bag CardCustom CardCustom CardCustom Custom_Dice Custom_PDF Custom_Tile Custom_Token DeckCustom Die_20 Die_6 Die_6 ' +
      'Figurine_Custom Notecard PlayerPawn PlayerPawn PlayerPawn',
  );
  expect(result.leftOut).toEqual(['box', 'pencil (1)']);

  const deck = find('Deck');
  expect(deck.DeckIDs.toSorted()).toEqual([100, 100, 100, 101]);
  expect(deck.ContainedObjects.find(({ CardID }) => CardID === 100).Description).toBe(
    'Spy\nGain two coin, [\u200bb]now.',
  );
  expect(find('Role').Transform.scaleZ / deck.Transform.scaleZ).toBeCloseTo(63.5 / 88.9, 3);
  const coins = find('Coin').ContainedObjects;
  expect(coins).toHaveLength(5);
  const map = objects.find(({ Name }) => Name === 'Custom_Tile');
  expect(map.Transform.scaleZ / coins[0].Transform.scaleZ).toBeCloseTo(200 / 20, 2);
  expect(objects.filter(({ Locked }) => Locked)).toEqual([map]);
  expect(map.Transform.posY).toBeLessThan(deck.Transform.posY);
  for (const side of [find('Day'), find('Day').States[2]]) expect(side.ColorDiffuse).toEqual({ r: 1, g: 1, b: 1 });
  expect(find('Day').States[2].CustomImage.ImageURL).not.toBe(find('Day').CustomImage.ImageURL);

  const text = result.read('g.json').toString();
  const guids = text.match(/"GUID":"[\da-f]{6}"/g);
  expect(new Set(guids).size).toBe(objects.length + 4 + 5 + 1);
  expect(text).not.toContain('secret');
  for (const [url] of text.matchAll(/file:[^"]+/g)) expect(fileAt(url).length).toBeGreaterThan(0);
  expect(new Set(objects.flatMap(({ CustomDeck = {} }) => Object.keys(CustomDeck))).size).toBe(4);
  expect(new Set(objects.map(({ Transform }) => `${Transform.posX} ${Transform.posZ}`)).size).toBe(objects.length);
  expect((await readPdf(fileAt(find('Rulebook').CustomPDF.PDFUrl))).text).toContain('Play fairly.');
  expect(await decode(result.read('g.png'))).toMatchObject({ width: 256, height: 256 });
});

test('a file is renamed when its content changes, and only then', async () => {
  const root = project({ [DECK]: `cards:\n${numbered(2)}` });
  const options = { dpi: 40, baseUrl: 'https://example.com/my game' };
  const sheet = async () => objectsOf(await exported(root, 'tts', options))[0].CustomDeck[1];
  const before = await sheet();
  expect(before.FaceURL).toMatch(/^https:\/\/example.com\/my%20game\/deck-fronts-[\da-f]{12}\.png$/);
  writeFiles(root, { [DECK]: `cards:\n${numbered(3)}` });
  const after = await sheet();
  expect([after.FaceURL === before.FaceURL, after.BackURL === before.BackURL]).toEqual([false, true]);
});

test('a sheet with photos is a JPEG', async () => {
  const photo = await sharp({ create: { width: 900, height: 900, channels: 3, background: 'red' } })
    .jpeg()
    .toBuffer();
  const files = { ...CORNER, 'templates/a.jpg': photo, 'templates/t.yaml': 'image: a.jpg\n' };
  const [card] = objectsOf(
    await exported({ ...files, [DECK]: 'template: t\ncards: [{ name: A }]' }, 'tts', { dpi: 50 }),
  );
  expect(card.CustomDeck[1]).toMatchObject({ FaceURL: expect.stringMatching(/\.jpg$/), NumWidth: 1, NumHeight: 1 });
  expect((await crop(card, 'FaceURL')).at(100, 150).map((value) => value >> 4)).toEqual([15, 0, 0, 15]);
});

test('a deck starts shuffled, in the same order every time', async () => {
  const order = async () =>
    objectsOf(await exported({ [DECK]: `cards:\n${numbered(20)}` }, 'tts', { dpi: 10 }))[0].DeckIDs;
  const ids = await order();
  expect(ids.toSorted()).toEqual(Array.from({ length: 20 }, (_, index) => 100 + index));
  expect(ids.filter((id, index) => ids[index + 1] === id + 1).length).toBeLessThan(5);
  expect(await order()).toEqual(ids);
});

test("an edition's table says so where a place of the set-up is not translated", async () => {
  const root = project({
    'data/games/g.yaml': 'title: Game\nplayers: 2\nsetup: [{ deal: 1, from: deck, to: the market }]',
    'data/cards/g/deck.yaml': 'cards: [{ name: Axe }]',
    'data/translations/g/de.po': ['Axe', 'Deck', 'Game']
      .map((word) => `msgid "${word}"\nmsgstr "${word}"\n`)
      .join('\n'),
  });
  const { diagnostics, folders } = await exportKits({ root, format: 'tts', lang: 'de', dpi: 20 });
  expect([folders, readdirSync(join(root, 'out/g.de'))]).toEqual([[], []]);
  const about = diagnostics.filter(({ message }) => message.includes('"the market"'));
  expect(about.map(({ code, file }) => [code, file])).toEqual([['untranslated', 'data/games/g.yaml']]);
});
