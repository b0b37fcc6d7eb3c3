import { execFileSync } from 'node:child_process';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { printed, templated } from '../support/cards.ts';
import { built, DECK, diagnosticsOf } from '../support/project.ts';
import { imagesIn, photo } from './support.ts';

const flat = (background) => sharp({ create: { width: 800, height: 1120, channels: 3, background } });
const ART = 'data/cards/g/a.png';
const cards = (count) => Array.from({ length: count }, (_, index) => ({ name: `Card ${index}`, art: 'a.png' }));

test('art that fills a card has no faint line along its cuts', async () => {
  const files = templated({ image: '{{art}}' }, cards(9), { [ART]: await flat('#102030').png().toBuffer() });
  const { at } = await (await built(files)).pixels(0, 10);
  for (const by of [-0.1, 0, 0.1]) expect(Math.max(...at(9.75 + 63.5 + by, 60))).toBeLessThan(60);
});

test('the ground does not show between a picture and its mirror image', async () => {
  const files = { [ART]: await flat('white').png().toBuffer() };
  const { path } = await printed({ background: 'black', image: '{{art}}' }, cards(1), files, { bleed: '3mm' });
  for (const dpi of ['150', '200', '300']) {
    const page = execFileSync('pdftocairo', ['-png', '-singlefile', '-r', dpi, path, '-']);
    const middle = await sharp(page).extract({ left: 5, top: 5, width: 300, height: 300 }).toBuffer();
    expect((await sharp(middle).stats()).channels[0].min).toBeGreaterThan(250);
  }
});

test.each([
  ['a card that is only a picture', templated({ image: '{{art}}' }, cards(1)), 1],
  [
    'a token that is only a picture',
    { 'data/pieces/g/t.yaml': 'kind: token\npieces: [{ id: a, image: ../../cards/g/a.png }]' },
    1,
  ],
  [
    'a card with a name on its picture',
    templated({ image: '{{art}}', text: '{{name}}', padding: '5mm', color: 'white' }, cards(1)),
    0,
  ],
  ['a card whose only picture is to be dropped', templated({ image: '{{art}}', 'low-ink': 'drop' }, cards(1)), 0],
  ['a back', { [DECK]: 'back: b\ncards: [{ name: A }]', 'templates/b.yaml': `image: ../${ART}` }, 0],
])('in low ink, %s keeps this many pictures', async (_, files, count) => {
  const art = await (await photo(800, 1120)).png().toBuffer();
  const { path } = await built({ ...files, [ART]: art }, { ink: 'low', layout: 'duplex' });
  expect(imagesIn(path)).toHaveLength(count);
});

test('only the records that say so have bleed in their pictures', async () => {
  const withBleed = await flat('red').resize(825, 1125).png().toBuffer();
  const records = [
    { name: 'A', art: 'a.png', bleed: '0.125in' },
    { name: 'B', art: 'b.png' },
  ];
  const files = { [ART]: withBleed, 'data/cards/g/b.png': await flat('red').resize(750, 1050).png().toBuffer() };
  const { path, diagnostics } = await printed({ image: '{{art}}', 'image-bleed': '{{bleed}}' }, records, files);
  expect([diagnostics, imagesIn(path).map(({ width }) => width)]).toEqual([[], [825, 750]]);
});

const inFolder = (art, folder = 'art') => ({
  [DECK]: `template: t\nfields:\n  art: { type: image, folder: ${folder} }\ncards:\n  - { name: A, art: ${art} }\n`,
  'templates/t.yaml': 'image: "{{art}}"',
  'data/cards/g/art/wolf.png': '',
  'data/cards/g/art/stars.tif': '',
  'data/cards/g/art/lfs.png': 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n',
});

test.each([
  ['wolff', 'art', 'Did you mean "wolf.png"?'],
  ['stars', 'art', 'Did you mean "stars.tif"?'],
  ['art/wolf.png', 'art', 'There is no folder data/cards/g/art/art. A path is relative'],
  ['wolf', 'art', 'wolf.png is empty'],
  ['lfs', 'art', 'git lfs pull'],
])('%s in the folder %s is reported at its record: %s', async (art, folder, words) => {
  const [{ file, line, message, hint }, ...others] = await diagnosticsOf(inFolder(art, folder));
  expect([file, line, others]).toEqual([DECK, 5, []]);
  expect(`${message} ${hint}`).toContain(words);
});

test.each(['image: "{{art}}"', 'image: "{{art}}"\nimage-fallback: game-icons:cat'])(
  'a folder that is not there is one error, where it is named: %j',
  async (template) => {
    expect(await diagnosticsOf({ ...inFolder('wolf', 'pictures'), 'templates/t.yaml': template })).toMatchObject([
      { code: 'missing-file', file: DECK, line: 3, message: 'there is no folder data/cards/g/pictures' },
    ]);
  },
);
