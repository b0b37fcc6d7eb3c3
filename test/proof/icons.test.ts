import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { templated } from '../support/cards.ts';
import { built, DECK, diagnosticsOf, folder, project, REPOSITORY } from '../support/project.ts';
import { expectReference, inBothInks } from '../support/references.ts';

const svg = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" width="300" height="300">${body}</svg>`;
const png = (body) =>
  sharp(Buffer.from(svg(body)))
    .png()
    .toBuffer();
const MOON = '<circle cx="5" cy="5" r="4" fill="#fff"/>';
const FILES = {
  'data/games/g.yaml': 'title: G\nicons: { moon: ../../art/moon.png, ringed: ../../art/ringed.png }',
  'art/moon.svg': svg(`<filter id="f"><feOffset/></filter><g filter="url(#f)">${MOON}</g>`),
  'art/moon.png': await png(MOON),
  'art/ringed.png': await png(MOON.replace('/>', ' stroke="#000" stroke-width="0.2"/>')),
  'art/gem.png': await png('<path d="M0 0h10v10H0z" fill="#c00"/>'),
};
const at = (left, top, side, more) => ({
  left: `${left}mm`,
  top: `${top}mm`,
  width: `${side}mm`,
  height: `${side}mm`,
  ...more,
});
const HEART = { icon: 'game-icons:hearts' };
const NAVY = { background: 'navy' };
const GEM = { image: '../art/gem.png' };
const QR = at(10, 10, 30, { qr: 'https://example.com/a' });
const TITLE = { text: '{{name}}', left: '5mm', top: '70mm' };
const sevenOf = (one, width = '20mm') => ({
  left: '4mm',
  top: '4mm',
  width,
  height: '5mm',
  overflow: 'hidden',
  gap: '1mm',
  row: [{ repeat: 7, width: '4mm', height: '4mm', ...one }],
});

async function said(stack, ink = 'full') {
  const root = project(templated({ overflow: 'visible', stack }, undefined, FILES));
  const { diagnostics } = await check({ root, ink });
  return diagnostics.filter(({ code }) => !code.startsWith('unused')).map(({ code, message }) => `${code} ${message}`);
}

describe('hidden-text', () => {
  test.each([
    ['four hearts of seven', [sevenOf(HEART)], 'an icon is clipped'],
    ['four faded hearts of seven', [sevenOf({ ...HEART, opacity: 0.3 })], 'an icon is clipped'],
    ['four pips of seven', [sevenOf(NAVY)], 'a pip is clipped'],
    ['four gems of seven', [sevenOf({ image: '../art/gem.png' })], 'a picture is clipped'],
    ['an icon off the card', [at(70, 4, 10, HEART)], 'an icon runs past the cut'],
    ['an icon under a box', [at(4, 4, 10, HEART), at(2, 2, 20, NAVY)], 'an icon is hidden by a box'],
    ['most of one', [at(4, 4, 10, HEART), at(2, 2, 10.5, NAVY)], 'an icon is hidden by a box'],
    ['one under a picture', [at(4, 4, 10, HEART), at(2, 2, 20, { image: '../art/gem.png' })], 'hidden by a picture'],
    ['a large one under a box', [at(4, 4, 24, HEART), at(2, 2, 30, NAVY)], 'an icon is hidden by a box'],
    ['a large one that a picture strays over', [at(4, 4, 24, HEART), at(7, 2, 30, GEM)], 'hidden by a picture'],
    [
      'a large one under a picture that low ink keeps',
      [at(4, 4, 24, HEART), at(2, 2, 30, { ...GEM, 'low-ink': 'keep' })],
      'hidden by a picture',
    ],
    ['one under a larger icon', [at(12, 12, 6, HEART), at(2, 2, 26, HEART)], 'an icon is hidden by an icon'],
    ['a bitmap icon under a box', [at(4, 4, 10, { icon: 'ringed' }), at(2, 2, 20, NAVY)], 'hidden by a box'],
    ['a white bitmap on white', [at(4, 4, 10, { icon: 'moon' })], 'an icon is the same colour'],
    ['a white SVG that is drawn as one', [at(4, 4, 10, { icon: '../art/moon.svg' })], 'an icon is the same colour'],
    ['a white bitmap in text', [{ ...TITLE, text: 'Pay {moon}' }], '"{moon}" is the same colour'],
    ["a code's corner", [QR, at(8, 8, 9, NAVY)], 'a QR code is hidden by a box'],
    ['a large logo on a code', [QR, at(19, 19, 12, NAVY)], 'a QR code is hidden by a box'],
    [
      'words on a code',
      [QR, at(14, 20, 30, { text: 'SCAN', 'font-size': '24pt', color: 'red' })],
      'a QR code is hidden by the text',
    ],
    ['a code off the card', [{ ...QR, left: '40mm' }], 'a QR code runs past the cut'],
    ['faded words under a box', [{ ...TITLE, opacity: 0.45 }, at(2, 66, 20, NAVY)], '"Ace" is hidden by a box'],
    ['an outline that fills letters in', [{ ...TITLE, 'text-stroke': '2pt black' }], '"Ace" is filled in'],
    [
      'a watermark that is all covered',
      [TITLE, at(4, 4, 30, { text: 'V2', 'font-size': '30pt', opacity: 0.2 }), at(2, 2, 40, NAVY)],
      '"V2" is hidden by a box',
    ],
  ])('%s', async (_, stack, message) => {
    expect(await said(stack)).toEqual([expect.stringMatching(new RegExp(`^hidden-text .*${message}`))]);
  });

  test('a code is read in low ink too', async () => {
    expect(await said([QR, at(8, 8, 9, NAVY)], 'low')).toEqual([expect.stringContaining('a QR code is hidden')]);
  });

  test.each([
    ['a token', { 'data/pieces/g/bits.yaml': '{ size: 40mm, template: t, pieces: [{ name: A }] }' }],
    ['a board', { 'data/boards/g/map.yaml': '{ size: 90mm, template: t }' }],
    ['a back', { [DECK]: 'back: t\ncards: [{ name: A }]' }],
  ])('an icon under a box on %s', async (_, files) => {
    const template = JSON.stringify({ stack: [at(15, 15, 8, HEART), at(12, 12, 14, NAVY)] });
    expect(await diagnosticsOf({ ...files, 'templates/t.yaml': template })).toMatchObject([{ code: 'hidden-text' }]);
  });
});

const SEVEN = at(4, 4, 30, { text: '7', 'font-size': '48pt' });
test.each([
  ['alone', [{ background: '#1b1b40' }, SEVEN]],
  ['beside a name', [{ background: '#1b1b40' }, SEVEN, { ...TITLE, color: 'white' }]],
  ['faded, and alone', [{ ...SEVEN, opacity: 0.1 }]],
  ['faded, and small', [TITLE, { ...SEVEN, 'font-size': '9pt', opacity: 0.15 }]],
])('a faint number is no watermark when it is %s', async (_, stack) => {
  expect(await said(stack)).toEqual([expect.stringMatching(/^low-contrast .*"7"/)]);
});

test.each([
  ['a badge on an icon', [at(4, 4, 16, HEART), at(13, 4, 7, { ...NAVY, shape: 'circle' })]],
  ['half a heart', [sevenOf(HEART, '32mm')]],
  ['a flourish that runs off the card', [at(-12, -8, 30, HEART)]],
  [
    'a full heart on an empty one',
    [at(4, 4, 10, { ...HEART, color: 'silver' }), at(4, 4, 10, { ...HEART, color: 'red' })],
  ],
  ['an emblem under a picture, for low ink to show', [at(4, 4, 24, HEART), at(2, 2, 30, GEM)]],
  ['a pattern', [sevenOf({ ...HEART, repeat: 30 })]],
  ['a sheen on an icon', [at(4, 4, 10, HEART), { background: '#ffffff40' }]],
  ['a white bitmap with a thin line round it', [at(4, 4, 10, { icon: 'ringed' }), { ...TITLE, text: '{ringed}' }]],
  ['a white bitmap on a colour', [NAVY, at(4, 4, 10, { icon: 'moon' })]],
  ['a small logo on a code', [QR, at(23, 23, 4, NAVY)]],
  ['faded words that can be read', [{ ...TITLE, opacity: 0.45 }]],
  ['faded stars', [{ ...TITLE, text: '★★', opacity: 0.15 }]],
  ['a faded number in the corner', [TITLE, { ...SEVEN, left: '58mm', opacity: 0.1 }]],
  ['an outline that makes letters bold', [{ ...TITLE, 'text-stroke': '0.4pt black' }]],
  ['a thick outline of another colour', [{ ...TITLE, color: 'white', 'text-stroke': '2pt black' }]],
  ['what is allowed', [at(4, 4, 10, { ...HEART, allow: 'hidden-text' }), at(2, 2, 20, NAVY)]],
])('it is quiet on %s, in both inks', async (_, stack) => {
  expect([await said(stack), await said(stack, 'low')]).toEqual([[], []]);
});

test('the nine kits are quiet in low ink', async () => {
  expect(await check({ root: REPOSITORY, ink: 'low' })).toMatchObject({ diagnostics: [], checked: { games: 9 } });
});

describe('an emoji that would be lost on its ground', () => {
  const STONES = '⚪⚫🔴🔵🟡🟢🟣🟤⬜⬛🤍🖤☁️🥚';

  test('is quiet on built-in cards and tokens of any colour, and in a rulebook', async () => {
    const colors = ['navy', 'black', 'crimson', 'gold', 'royalblue', 'green', 'purple', 'saddlebrown', 'white'];
    const cards = colors.map((color) => ({ name: `${color} ${STONES}`, color, text: `Place ${STONES}.` }));
    const pieces = colors.map((color) => ({ name: STONES, id: color, color }));
    const files = {
      [DECK]: JSON.stringify({ cards }),
      'data/pieces/g/bits.yaml': JSON.stringify({ size: '40mm', pieces }),
      'data/rulebooks/g.md': `# Rules\n\nPlace ${STONES}.\n`,
    };
    for (const ink of ['full', 'low']) expect((await check({ root: project(files), ink })).diagnostics).toEqual([]);
    const loose = folder({ 'c.csv': 'Name,Text\nGo,Place a ⚪ stone.' });
    expect((await built(loose, { targets: ['c.csv'] })).diagnostics).toEqual([]);
  });

  test('is outlined', async () => {
    const template = {
      background: '{{ground}}',
      color: '{{contrast ground}}',
      padding: '4mm',
      'font-size': '16pt',
      column: [{ text: STONES }, { icon: '⚪', height: '15mm' }],
    };
    const cards = ['white', 'black', 'crimson'].map((ground) => ({ ground }));
    await expectReference(
      'effects/emoji-rims',
      await inBothInks(project(templated(template, cards)), {}, { perMm: 4 }),
    );
  });
});
