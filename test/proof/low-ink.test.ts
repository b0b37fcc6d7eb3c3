import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { printed, templated } from '../support/cards.ts';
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
