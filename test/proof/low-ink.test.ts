import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { isDark, printed, templated, WHITE } from '../support/cards.ts';
import { project } from '../support/project.ts';
import { expectReference, inBothInks } from '../support/references.ts';

const svg = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" width="200" height="200">${body}</svg>`;
const disc = (fill) => `<circle cx="5" cy="5" r="5" fill="${fill}"/>`;
const ICONS = {
  'data/games/g.yaml':
    'title: Game\nicons: { w: ../../art/white.png, p: ../../art/pale.svg, c: "game-icons:two-coins" }',
  'art/white.png': await sharp(Buffer.from(svg(disc('#fff'))))
    .png()
    .toBuffer(),
  'art/pale.svg': svg(`${disc('#fff')}<path d="M3 3h4v4H3z" fill="#fe9"/>`),
};
const gap = (a, b) => Math.max(...a.map((channel, part) => Math.abs(channel - b[part])));

test('a full pip and an empty one that differ in colour differ in low ink, at any size', async () => {
  const grounds = ['white', 'ivory', 'navy', 'black', 'crimson', 'gold', 'gray', 'teal'];
  const cards = fc.sample(
    fc.record({
      ground: fc.constantFrom(...grounds),
      full: fc.constantFrom('white', 'black', 'red', 'yellow', 'skyblue', 'darkgreen'),
      empty: fc.constantFrom('transparent', '#ffffff30', '#00000030', 'white', 'black'),
      size: fc.constantFrom(2, 4, 6, 12, 24),
    }),
    { seed: 1, numRuns: 120 },
  );
  const pip = (left, background) => ({ left, top: '5mm', width: '{{size}}mm', height: '{{size}}mm', background });
  const template = { background: '{{ground}}', stack: [pip('5mm', '{{full}}'), pip('35mm', '{{empty}}')] };
  const [color, low] = [await printed(template, cards), await printed(template, cards, {}, { ink: 'low' })];
  const lost = [];
  for (const [index, card] of cards.entries()) {
    const seenIn = async (pdf) => {
      const { at } = await pdf.pixels(index, 2);
      return [5, 35, 60].map((left) => at(left + card.size / 2, 5 + card.size / 2));
    };
    const [[full, empty, ground], [lowFull, lowEmpty]] = [await seenIn(color), await seenIn(low)];
    const isToldApart = gap(full, empty) > 100 && gap(full, ground) > 100;
    if (isToldApart && gap(lowFull, lowEmpty) < (card.size > 12 ? 10 : 30)) lost.push(card);
  }
  expect(lost).toEqual([]);
});

test('transparent text stays unseen', async () => {
  const { data } = await (
    await printed({ text: '{{name}}', color: 'transparent' }, undefined, {}, { ink: 'low' })
  ).pixels(0);
  expect(data.every((channel) => channel === 255)).toBe(true);
});

test('pips, icons and text on a kept fill read as they do in colour', async () => {
  const pips = (shape, side, full, empty) => ({
    gap: '1mm',
    row: [
      { repeat: 3, ...full },
      { repeat: 2, ...empty },
    ].map((look) => ({ ...look, shape, width: side, height: side })),
  });
  const template = {
    background: '{{ground}}',
    color: '{{contrast ground}}',
    padding: '4mm',
    gap: '2mm',
    'font-size': '12pt',
    column: [
      { text: 'Pay 2 {w}, 1 {p}, 1 {c}.' },
      pips('circle', '4mm', { background: '{{contrast ground}}' }, { 'border-width': '0.5pt' }),
      pips('diamond', '9mm', { background: 'red' }, { 'border-color': 'red' }),
      pips('star', '5mm', { background: 'darkorange' }, { background: '#88888840' }),
      { height: '3mm', stack: [{ background: '#88888840' }, { left: 0, width: '60%', background: 'limegreen' }] },
      {
        height: '9mm',
        stack: [
          { background: 'black', 'low-ink': 'keep' },
          { text: 'On a kept fill {c}', color: 'white', margin: '2mm' },
        ],
      },
      {
        height: '16mm',
        stack: [
          { text: 'DRAFT', 'font-size': '36pt', opacity: 0.15 },
          { text: 'Over a watermark', top: '5mm' },
        ],
      },
    ],
  };
  const root = project(templated(template, [{ ground: 'navy' }, { ground: 'wheat' }], ICONS));
  await expectReference('effects/low-ink', await inBothInks(root, {}, { perMm: 4 }));
});

const LOW = { ink: 'low' };
const GROUNDS = ['#4a7a96', 'gray', 'crimson', 'teal', 'navy', 'wheat'].map((ground) => ({ ground }));
const at10mm = (left, look) => ({ left: `${left}mm`, top: '5mm', width: '10mm', height: '10mm', ...look });
const block = (color) => ({ icon: '../art/block.svg', color });
const filled = (background) => ({ background });
const BLOCK = { 'art/block.svg': svg('<path d="M1 1h8v8H1z"/>') };

test.each([
  ['pips', filled],
  ['icons', block],
])('white %s stay white, with an outline, beside black ones', async (_, look) => {
  const stack = [at10mm(5, look('white')), at10mm(25, look('black'))];
  const pdf = await printed({ background: '{{ground}}', stack }, GROUNDS, BLOCK, LOW);
  for (const index of GROUNDS.keys()) {
    const { at } = await pdf.pixels(index, 12);
    const rim = Array.from({ length: 20 }, (_, step) => at(4.5 + step / 10, 10));
    expect([index, at(10, 10), isDark(at(30, 10)), rim.some(isDark)]).toEqual([index, WHITE, true, true]);
  }
});

test.each([
  ['pip', filled],
  ['icon', block],
])('a white %s on one card is lighter than a black one on another, and not empty', async (_, look) => {
  const cards = ['#4a7a96', 'gray', 'crimson'].flatMap((ground) => ['white', 'black'].map((ink) => ({ ground, ink })));
  const pdf = await printed({ background: '{{ground}}', stack: [at10mm(5, look('{{ink}}'))] }, cards, BLOCK, LOW);
  for (const [index, { ink }] of cards.entries()) {
    const [red] = (await pdf.pixels(index, 2)).at(10, 10);
    expect(ink === 'white' ? red > 170 && red < 225 : red < 60, `${index}: ${red}`).toBe(true);
  }
});

test.each([8, 9, 11])("a disc in the ground's colour at %imm still cuts a crescent", async (left) => {
  const cards = ['#4a7a96', 'white', 'gold'].map((ground) => ({ ground }));
  const stack = [at10mm(5, filled('navy')), at10mm(left, filled('{{ground}}'))].map((box) => ({
    ...box,
    shape: 'circle',
  }));
  const pdf = await printed({ background: '{{ground}}', stack }, cards, {}, LOW);
  for (const index of cards.keys()) {
    const { at } = await pdf.pixels(index, 4);
    expect([at(6.5, 10)[0] < 130, at(13, 10), at(left + 9, 10)]).toEqual([true, WHITE, WHITE]);
  }
});

test("the patch behind a bitmap icon is pale, whatever its ground's colour", async () => {
  const cards = ['#9cf', 'red', 'navy', 'yellow'].map((ground) => ({ ground }));
  const template = { background: '{{ground}}', stack: [at10mm(5, { icon: 'w' })] };
  const pdf = await printed(template, cards, ICONS, LOW);
  for (const index of cards.keys()) {
    const patch = (await pdf.pixels(index, 4)).at(5.8, 5.8);
    expect(Math.min(...patch)).toBeGreaterThan(180);
    expect(Math.min(...patch)).toBeLessThan(215);
  }
});

test.each([
  ['a dark ground', { background: 'navy' }, {}],
  ['art', { image: '../art/night.svg' }, {}],
  ['a badge', {}, { background: 'crimson', padding: '1mm' }],
])('on %s too, a white icon stays lighter than a black one on another card', async (_, root, plate) => {
  const template = { ...root, stack: [at10mm(5, { ...block('{{ink}}'), ...plate })] };
  const files = { ...BLOCK, 'art/night.svg': svg('<path d="M0 0h10v10H0z" fill="#468"/>') };
  const pdf = await printed(template, [{ ink: 'white' }, { ink: 'black' }], files, LOW);
  const [[white], [black]] = [(await pdf.pixels(0, 2)).at(10, 10), (await pdf.pixels(1, 2)).at(10, 10)];
  expect([white > 170 && white < 225, black < 60]).toEqual([true, true]);
});

test.each(['white', 'navy'])('a yellow icon on %s stays yellow, under a dark label or none', async (background) => {
  const files = {
    ...BLOCK,
    'data/games/g.yaml': 'title: G\nicons: { sun: { icon: ../../art/block.svg, color: "#ffd400" } }',
  };
  const template = { background, color: 'gray', 'font-size': '60pt', text: '{{text}}' };
  const pdf = await printed(template, [{ text: '{sun 2}' }, { text: '{sun}' }], files, LOW);
  for (const index of [0, 1]) {
    const { at } = await pdf.pixels(index, 4);
    const across = Array.from({ length: 100 }, (_, step) => at(step / 4, 12));
    expect(across.filter((pixel) => gap(pixel, [255, 212, 0]) < 4).length).toBeGreaterThan(30);
    expect(across.some(isDark)).toBe(true);
  }
});

test.each([0.3, 1])('a highlight of opacity %s on an icon gains no outline', async (opacity) => {
  const gloss = svg(`${disc('#f66')}<path d="M3 3h4v4H3z" fill="#fff" fill-opacity="${opacity}"/>`);
  const template = {
    background: 'navy',
    stack: [{ icon: 'gloss.svg', left: 0, top: 0, width: '50mm', height: '50mm' }],
  };
  const pdf = await printed(template, undefined, { 'templates/gloss.svg': gloss }, { ink: 'low' });
  const { at } = await pdf.pixels(0, 2);
  expect([at(14.5, 25)[0], at(15.5, 25)[0]]).toEqual([255, 255]);
});

test.each([
  ['plain', {}],
  ['shadowed', { 'text-shadow': '1pt 1pt 2pt black' }],
  ['outlined', { 'text-stroke': '1pt gray' }],
])('in %s text over art, white icons stay light, and those in the colour of the words go dark', async (_, effect) => {
  const files = {
    ...BLOCK,
    'art/night.svg': svg('<path d="M0 0h10v10H0z" fill="#468"/>'),
    'art/white.svg': svg('<path d="M1 1h8v8H1z" fill="#fff"/>'),
    'data/games/g.yaml': `title: G
icons:
  w: { icon: ../../art/block.svg, color: white }
  b: { icon: ../../art/block.svg, color: black }
  drawn: ../../art/white.svg
  any: ../../art/block.svg`,
  };
  const template = { image: '../art/night.svg', color: 'white', 'font-size': '40pt', text: '{{text}}', ...effect };
  const cards = ['{w}', '{drawn}', '{w}{b}', '{b}', '{any}'].map((text) => ({ text }));
  const pdf = await printed(template, cards, files, LOW);
  const tones = [];
  for (const index of cards.keys()) {
    const { at } = await pdf.pixels(index, 12);
    const isDrawn = Array.from({ length: 40 }, (_, step) => at(step / 10, 8)).some(isDark);
    tones.push(isDrawn && (at(8, 8)[0] > 170 ? 'light' : 'dark'));
  }
  expect(tones).toEqual(['light', 'light', 'light', 'dark', 'dark']);
});
