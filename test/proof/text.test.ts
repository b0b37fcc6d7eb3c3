import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { build, check } from '../../src/index.ts';
import { problemsOf, TEMPLATE, templated } from '../support/cards.ts';
import { DECK, diagnosticsOf, project } from '../support/project.ts';

const svg = (body) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 89" width="640" height="890">${body}</svg>`);
const FRAME = svg('<path fill-rule="evenodd" fill="#731" d="M0 0h64v89H0zM4 4h56v81H4z"/>');
const FILES = {
  'data/games/g.yaml': 'title: Game\nicons: { coin: "game-icons:two-coins" }\n',
  'art/frame.svg': FRAME,
  'art/frame.png': await sharp(FRAME).png().toBuffer(),
  'art/night.jpg': await sharp(svg('<path d="M0 0h64v89H0z" fill="#1c2028"/>')).jpeg().toBuffer(),
  'art/block.svg': svg('<path d="M0 0h64v89H0z"/>'),
};
const CARDS = [{ name: 'Wrath', text: 'Destroy all creatures except yours' }];
const WORDS = { left: '6mm', top: '10mm', text: '{{text}}', height: '5mm' };
const BADGE = { left: '45mm', top: '7mm', width: '14mm', height: '10mm', background: 'gold' };
const found = (...stack) => problemsOf({ overflow: 'visible', stack }, CARDS, FILES);
const codesOf = (problems) => problems.map(({ code }) => code);

describe('hidden-text names the record, the words and the cause', () => {
  test.each([
    ['a later box', [WORDS, BADGE], /"except yours" is hidden by a box \(templates\/t.yaml:\d+\)/],
    [
      'a later icon',
      [WORDS, { ...BADGE, background: undefined, left: '43mm', icon: '../art/block.svg' }],
      /"yours" is hidden by an icon/,
    ],
    [
      'a picture',
      [WORDS, { ...BADGE, image: '../art/night.jpg', background: undefined }],
      /"except yours" is hidden by a picture/,
    ],
    [
      "a frame's opaque part",
      [{ ...WORDS, top: 0 }, { image: '../art/frame.png' }],
      /"Destroy all .*" is hidden by a picture/,
    ],
    ['a drawn frame', [{ ...WORDS, left: 0 }, { image: '../art/frame.svg' }], /"Destroy" is hidden by a picture/],
    ['a thick border', [{ ...WORDS, left: 0 }, { 'border-width': '4mm' }], /"Destroy" is hidden by a box/],
    ['other text', [WORDS, { ...WORDS, left: '44mm', text: 'MMMM' }], /yours" is hidden by the text "MMMM"/],
    ['its own next line', [{ ...WORDS, width: '30mm', 'line-height': 0.3 }], /is hidden by the text "except yours"/],
    ['the cut', [{ ...WORDS, left: '20mm', width: '60mm' }], /"yours" runs past the cut/],
    [
      'a clip',
      [{ left: 0, width: '44mm', overflow: 'hidden', stack: [{ ...WORDS, width: '55mm', rotate: 2 }] }],
      /yours" is clipped/,
    ],
    ['its ground', [{ ...WORDS, color: 'white' }], /"Destroy all creatures except yours" is the same colour/],
    ['a picture of its colour', [{ image: '../art/night.jpg' }, WORDS], /is the same colour as its ground/],
  ])('%s', async (_, stack, message) => {
    const problems = await found(...stack);
    expect(problems).toMatchObject([{ code: 'hidden-text', severity: 'error', file: DECK, line: 5, record: 'wrath' }]);
    expect(problems[0].message).toMatch(/^"Wrath": /);
    expect(problems[0].message).toMatch(message);
  });

  test('an icon in text counts as text', async () => {
    const cost = (more) =>
      problemsOf({ stack: [{ ...WORDS, left: '48mm', ...more }, BADGE] }, [{ text: '{coin}' }], FILES);
    expect(await cost()).toMatchObject([{ message: expect.stringContaining('"{coin}" is hidden by a box') }]);
    expect(await cost({ left: '5mm', color: 'white' })).toMatchObject([
      { message: expect.stringContaining('same colour') },
    ]);
  });

  test('a box that hides the words of many records is reported once', async () => {
    const cards = ['A', 'B', 'C', 'D', 'E'].map((name) => ({ name }));
    const problems = await problemsOf({ text: '{{name}}', color: 'white' }, cards);
    expect(problems).toMatchObject([{ file: TEMPLATE, message: expect.stringContaining('"A", "B", "C" and 2 more') }]);
  });
});

test.each([
  ['yellow', 'white', ['low-contrast']],
  ['#333', 'navy', ['low-contrast']],
  ['#777', 'white', []],
  ['white', 'crimson', []],
])('%s text on %s gives %j', async (color, background, codes) => {
  expect(codesOf(await found({ background }, { ...WORDS, color }))).toEqual(codes);
});

describe('it is quiet on what designers do on purpose', () => {
  const STAMP = { top: '5mm', left: 0, right: 0, height: '16mm', text: 'DRAFT', 'font-size': '36pt', rotate: -20 };
  const copyAt = (x, y, color) => ({ ...WORDS, color, left: `${6 + x}mm`, top: `${10 + y}mm` });
  const outline = [
    [-0.2, 0],
    [0.2, 0],
    [0, -0.2],
    [0, 0.2],
  ].map(([x, y]) => copyAt(x, y, 'black'));

  test.each([
    ['a see-through frame', [WORDS, { image: '../art/frame.png' }]],
    ['a drawn frame', [WORDS, { image: '../art/frame.svg' }]],
    ['a sheen', [WORDS, { background: '#ffffff40' }]],
    ['a watermark over the text', [WORDS, { ...STAMP, opacity: 0.15 }]],
    ['a pale watermark under it', [{ ...STAMP, color: '#eee' }, WORDS]],
    ['a faked shadow', [copyAt(0.4, 0.4, 'black'), copyAt(0, 0, 'crimson')]],
    ['a faked outline, white on white', [...outline, copyAt(0, 0, 'white')]],
    ['a line through the words', [WORDS, { ...WORDS, text: undefined, width: '50mm', line: '0 40% 100% 40%' }]],
    [
      'a number on an icon',
      [
        { ...BADGE, background: undefined, icon: '../art/block.svg' },
        { ...WORDS, left: '51mm', color: 'white', text: '3' },
      ],
    ],
    ['white on a dark picture', [{ image: '../art/night.jpg' }, { ...WORDS, color: 'white' }]],
  ])('%s, in both inks', async (_, stack) => {
    const root = project(templated({ overflow: 'visible', stack }, CARDS, FILES));
    for (const ink of ['full', 'low'])
      expect(codesOf((await build({ root, ink })).diagnostics).filter((code) => code !== 'unused-field')).toEqual([]);
  });

  test.each([
    ['the box', { stack: [{ ...WORDS, allow: 'hidden-text' }, BADGE] }, {}],
    ['a box round it', { allow: 'hidden-text', stack: [WORDS, BADGE] }, {}],
    ['the record', { stack: [WORDS, BADGE] }, { allow: 'hidden-text' }],
  ])('allow on %s', async (_, template, more) => {
    expect(await problemsOf(template, [{ ...CARDS[0], ...more }])).toEqual([]);
  });
});

describe('every kind of face is read', () => {
  const WHITE_OUT = {
    'templates/t.yaml': '{ text: Secret, color: white, background: white, vertical-align: middle, text-align: center }',
  };
  const PIECES = 'data/pieces/g/bits.yaml';
  const BOARD = 'data/boards/g/map.yaml';
  const HALL = 'size: 90mm\nplaces:\n  - { name: Hall, at: [45mm, 45mm], label: H';

  test.each([
    ['a back', { [DECK]: 'back: t\ncards: [{ name: A }, { name: B }]' }],
    ['a token', { [PIECES]: '{ shape: circle, template: t, pieces: [{ name: A }] }' }],
    ['a standee', { [PIECES]: '{ kind: standee, template: t, pieces: [{ name: A }] }' }],
    ['a die', { [PIECES]: '{ kind: die, template: t }' }],
    ['a box', { [PIECES]: '{ kind: box, depth: 20mm, template: t }' }],
    ['a mat', { [PIECES]: '{ kind: mat, template: t }' }],
    ["a board's template", { [BOARD]: '{ size: 90mm, template: t }' }],
    ['a cell', { [BOARD]: 'cell-template: t\nmap: |\n  .\n' }],
  ])('%s', async (_, files) => {
    expect(codesOf(await diagnosticsOf({ ...WHITE_OUT, ...files }))).toEqual(['hidden-text']);
  });

  test('a place, which is named', async () => {
    const problems = await diagnosticsOf({ [BOARD]: `${HALL}, background: white, color: white }` });
    expect(problems).toMatchObject([{ code: 'hidden-text', line: 3, record: 'hall' }]);
  });

  test("a board's own words, under its places", async () => {
    const files = {
      [BOARD]: `${HALL} }\ntemplate: t`,
      'templates/t.yaml': '{ text: Secret, vertical-align: middle, text-align: center }',
    };
    expect(await diagnosticsOf(files)).toMatchObject([{ code: 'hidden-text', file: 'templates/t.yaml' }]);
  });

  test('a rulebook, at the line of the words', async () => {
    const files = {
      'data/games/g.yaml': 'title: Game\nicons: { ghost: { icon: "game-icons:ghost", color: white } }',
      'data/rulebooks/g.md': '# Rules\n\nPlay.\nTake a {ghost}.\n',
    };
    expect(await diagnosticsOf(files)).toMatchObject([{ code: 'hidden-text', file: 'data/rulebooks/g.md', line: 4 }]);
  });

  test("but not the cards of a figure's fan, which lie on each other", async () => {
    const figure = '```figure\n{ show: deck, count: 3, as: fan }\n```\n';
    expect(
      await diagnosticsOf({ [DECK]: 'cards: [{ name: A very long name }]', 'data/rulebooks/g.md': figure }),
    ).toEqual([]);
  });
});

test('the proof is of the ink that is printed', async () => {
  // Low ink drops the white art, so the dark text has to turn light on the kept black.
  const stack = [{ background: '#1c2028', 'low-ink': 'keep' }, { image: '../art/block.svg', color: 'white' }, WORDS];
  const root = project(templated({ stack }, CARDS, FILES));
  expect([(await check({ root })).diagnostics, codesOf((await build({ root, ink: 'low' })).diagnostics)]).toEqual([
    [],
    [],
  ]);
  const hidden = project(
    templated({ stack: [WORDS, { ...BADGE, background: undefined, image: '../art/night.jpg' }] }, CARDS, FILES),
  );
  const codesIn = async (ink) => codesOf((await build({ root: hidden, ink })).diagnostics);
  expect([await codesIn('full'), await codesIn('low')]).toEqual([['hidden-text'], []]);
});

describe('a pale icon', () => {
  test.each([
    ['#fff8dc', ['low-contrast']],
    ['#e0e0e0', ['low-contrast']],
    ['white', ['hidden-text']],
    ['gold', []],
    ['silver', []],
  ])('in %s, in text on white, gives %j', async (color, codes) => {
    const game = `title: G\nicons: { pearl: { icon: "game-icons:two-coins", color: "${color}" } }`;
    const problems = await problemsOf({ padding: '5mm', text: '{{name}} {pearl}' }, undefined, {
      'data/games/g.yaml': game,
    });
    expect(codesOf(problems)).toEqual(codes);
  });

  const icon = { left: '9mm', top: '40mm', width: '10mm', height: '10mm', icon: 'coin', color: 'white' };
  test.each([
    ['white on white', [icon], ['hidden-text']],
    ['navy on navy', [{ ...icon, color: 'navy', background: 'navy', padding: '1mm' }], ['hidden-text']],
    ['faint', [{ ...icon, color: '#eee' }], []],
    ['on another icon', [{ ...icon, color: 'red' }, icon], []],
    ['under another icon', [icon, { ...icon, color: 'red' }], []],
    ['allowed', [{ ...icon, allow: 'hidden-text' }], []],
  ])('in a box of its own, %s', async (_, stack, codes) => {
    expect(codesOf(await found(WORDS, ...stack))).toEqual(codes);
  });
});
