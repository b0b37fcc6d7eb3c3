import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { built, DECK, diagnosticsOf } from '../support/project.ts';

const picture = await sharp({ create: { width: 750, height: 1050, channels: 3, background: 'teal' } })
  .png()
  .toBuffer();

/** Two cards side by side, each of its own deck, with these backs. */
async function pair(first, second, options) {
  const pdf = await built(
    {
      'data/cards/g/a.yaml': 'template: front\nback: a\ncards: [{ name: A }]',
      'data/cards/g/b.yaml': 'template: front\nback: b\ncards: [{ name: B }]',
      'templates/front.yaml': 'stack: [{ text: "{{name}}", left: 10mm, top: 10mm }]',
      'templates/a.yaml': first,
      'templates/b.yaml': second ?? first,
      'templates/back.png': picture,
    },
    options,
  );
  const [a, b] = pdf.pages[0].runs;
  return { pdf, a, gap: Math.max(b.x - a.x - 63.5, b.y - a.y - 88.9) };
}

const border = (color) => `{ border-width: 4mm, border-color: ${color} }`;
const box = (keys) => `stack: [{ background: red, ${keys} }]`;

describe('gutters', () => {
  test.each(['full', 'low'])('red and blue borders have one in %s ink', async (ink) => {
    expect((await pair(border('red'), border('blue'), { ink })).gap).toBeGreaterThan(2.9);
  });

  test.each([
    ['a band along the top', box('left: 0, right: 0, top: 0, height: 9mm')],
    ['a disc that reaches one cut', box('shape: circle, left: 0, top: 30mm, width: 20mm, height: 20mm')],
    ['a gradient from top to bottom', 'background: linear-gradient(red, blue)'],
    ['a glow that is off centre', 'background: radial-gradient(at 20% 50%, red, blue)'],
    ['a rounded border, which does not bleed', '{ border-width: 3mm, border-color: black, border-radius: 3mm }'],
    ['a dashed border', '{ border-width: 3mm, border-color: black, border-style: dashed }'],
    ['a rounded panel that fills it', box('border-radius: 3mm')],
    ['a picture', 'image: back.png'],
    ['words at the cut', 'stack: [{ text: Edge, left: 1mm, top: 30mm }]'],
  ])('copies of a back with %s have one', async (_, back) => {
    expect((await pair(back)).gap).toBeGreaterThan(2.9);
  });

  test.each([
    ['one border', border('red')],
    ['a border and a ground of its colour', border('red'), 'background: red'],
    [
      'a rounded border on its own colour',
      '{ background: red, border-width: 3mm, border-color: red, border-radius: 3mm }',
    ],
    ['a narrow border', '{ border-width: 1.5mm, border-color: red }'],
    ['a hairline to cut along', '{ border-width: 0.5pt, border-radius: 3mm }'],
    ['a band right across the middle', box('left: 0, right: 0, top: 30mm, height: 9mm')],
    ['a gradient that ends as it starts', 'background: linear-gradient(red, blue, red)'],
    ['a glow in the middle', 'background: radial-gradient(red, blue)'],
    ['a picture under a border', '{ image: back.png, border-width: 4mm, border-color: red }'],
    ['different middles', box('left: 9mm, top: 9mm, width: 9mm, height: 9mm'), 'padding: 9mm\ntext: Hello'],
  ])('backs with %s share a cut', async (_, first, second = first) => {
    expect((await pair(first, second)).gap).toBeCloseTo(0, 1);
  });

  test('a picture that low ink drops needs none, and a bleed of 0 has none', async () => {
    for (const options of [{ ink: 'low' }, { bleed: '0mm' }])
      expect((await pair('image: back.png', undefined, options)).gap).toBeCloseTo(0, 1);
  });

  test('each border bleeds into its half', async () => {
    const { pdf, a, gap } = await pair(border('red'), border('blue'));
    const { at } = await pdf.pixels(1);
    const cut = 210 - (a.x + 53.5);
    expect([at(cut - 1, 60), at(cut - gap + 1, 60)].map(String)).toEqual(['255,0,0', '0,0,255']);
  });
});

describe('marked-back', () => {
  const cards = [
    { name: 'Imp', tier: 'Low', answer: 'Fire' },
    { name: 'Elf', tier: 'Low', answer: 'Wood' },
    { name: 'Orc', tier: 'High', answer: 'Iron' },
    { name: 'Ent', tier: 'High', answer: 'Moss' },
  ];
  const check = (back, deck = {}, setup = [{ deal: 1, from: 'deck' }]) =>
    diagnosticsOf({
      'data/games/g.yaml': stringify({ title: 'G', players: 2, setup }),
      [DECK]: stringify({ template: 'front', back: 'back', cards, ...deck }),
      'templates/front.yaml': 'padding: 9mm\ntext: "{{name}}"',
      'templates/back.yaml': `padding: 9mm\n${back}`,
    });
  const marked = async (...args) => (await check(...args)).filter(({ code }) => code !== 'unused-field');
  const low = { deal: 1, from: 'deck', where: 'card.tier == "Low"' };

  test.each([
    ['the name', 'text: "Monsters: {{name}}"'],
    ['a serial number', 'text: "No. {{@index}}"'],
    ['a word for its kind', 'text: "{{tier}}"'],
    ['a colour for its kind', `background: '{{#if (eq tier "Low")}}red{{else}}blue{{/if}}'`],
  ])('a dealt deck whose back shows %s is reported', async (_, back) => {
    expect(await marked(back)).toMatchObject([{ code: 'marked-back', severity: 'warning', file: DECK, line: 2 }]);
  });

  const chosen = (...backs) => cards.map((card, index) => ({ ...card, bk: backs[index] }));
  test.each([
    [['none', 'back', 'back', 'back'], '"Imp" has no back, unlike "Elf"'],
    [['back', 'back', 'back', 'none'], '"Ent" has no back, unlike "Imp"'],
    [['none', 'none', 'plain', 'none'], '"Orc" has a back, unlike "Imp"'],
    [['none', 'none', 'none', 'none'], undefined],
  ])('backs of %j', async (backs, words) => {
    const found = await marked('text: Monsters', { back: '{{bk}}', cards: chosen(...backs) });
    expect(found.map(({ message }) => message)).toEqual(words ? [`setup deals from deck, but ${words}`] : []);
  });

  test.each([
    [['plain', 'plain', 'plain', 'none'], ['marked-back']],
    [['plain', 'plain', 'same', 'plain'], ['marked-back']],
    [['none', 'none', 'none', 'same'], []],
    [['same', 'same', 'same', 'none'], []],
  ])('dealt pieces with backs of %j give %j', async (backs, codes) => {
    const found = await diagnosticsOf({
      'data/games/g.yaml': 'title: G\nplayers: 2\nsetup: [{ deal: 1, from: chits }]',
      'data/pieces/g/chits.yaml': stringify({ back: '{{bk}}', hide: ['bk'], pieces: chosen(...backs) }),
    });
    expect(found.map(({ code }) => code)).toEqual(codes);
  });

  test('one blind deal is enough, though another step sorts the deck', async () => {
    expect(await marked('text: "{{tier}}"', {}, [low, { deal: 1, from: ['deck'] }])).toMatchObject([
      { code: 'marked-back' },
    ]);
  });

  test.each([
    ['is the same for all', 'text: Monsters', {}, undefined],
    ['is a second side', 'text: "{{name}} is {{answer}}"', {}, undefined],
    ['shows only the seat', 'text: "{{seat}}"', { 'per-player': true }, undefined],
    ['is allowed', 'text: "{{name}}"', { allow: 'marked-back' }, undefined],
    ['is never dealt', 'text: "{{name}}"', {}, []],
    ['shows what setup sorts by', 'text: "{{tier}}"', {}, [low]],
  ])('a back that %s is not', async (_, back, deck, setup) => {
    expect(await marked(back, deck, setup)).toEqual([]);
  });
});

describe('decks that one step deals from', () => {
  const check = (loyal, traitor, step = {}) =>
    diagnosticsOf({
      'data/games/g.yaml': stringify({
        title: 'G',
        players: '2-3',
        setup: [{ deal: 1, from: ['loyal', 'traitor'], to: 'each player', ...step }],
      }),
      'data/cards/g/loyal.yaml': stringify({ cards: [{ name: 'Loyal', count: 3 }], ...loyal }),
      'data/cards/g/traitor.yaml': stringify({ cards: [{ name: 'Traitor' }], ...traitor }),
      'templates/b.yaml': 'padding: 9mm\ntext: Role',
    });

  test.each([
    ['their own backs', {}, {}],
    ['a back and none', { back: 'b' }, { back: 'none' }],
    ['a pile that only one is in', { pile: 'roles' }, {}],
  ])('are reported once with %s', async (_, loyal, traitor) => {
    expect(await check(loyal, traitor)).toMatchObject([
      { code: 'marked-back', file: 'data/games/g.yaml', hint: expect.stringContaining('`pile`') },
    ]);
  });

  test.each([
    ['one pile', { pile: 'roles' }, { pile: 'roles' }, {}],
    ['one back', { back: 'b' }, { back: 'b' }, {}],
    ['no backs', { back: 'none' }, { back: 'none' }, {}],
    ['an allow on either', { allow: 'marked-back' }, {}, {}],
    ['a where that takes from just one', {}, {}, { where: 'card.name == "Loyal"' }],
  ])('pass with %s', async (_, loyal, traitor, step) => {
    expect(await check(loyal, traitor, step)).toEqual([]);
  });
});
