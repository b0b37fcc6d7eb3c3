import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { isDark, printed, SQUARE_SVG, templated, WHITE } from '../support/cards.ts';
import { DECK, kitpress, project } from '../support/project.ts';
import { expectReference, inBothInks } from '../support/references.ts';

const GEM = { 'art/gem.svg': SQUARE_SVG };
const PIP = { width: '5mm', height: '5mm' };
const seven = (...boxes) => ({ padding: '4mm', column: [{ text: '7', color: '#888' }, ...boxes] });
const cardsOf = (values) => values.map((value, index) => ({ id: 'abc'[index], value }));
const inLowInk = async (files) =>
  (await check({ root: project(files), ink: 'low' })).diagnostics.filter(({ code }) => code !== 'low-contrast');

const SUIT = { ...seven(), background: '{{value}}' };
const BAR = { height: '5mm', background: 'linear-gradient(to right, red {{value}}%, silver {{value}}%)' };
const LOST = [
  ["the root's background", (keep) => ({ ...SUIT, ...keep }), ['pink', 'lightblue']],
  [
    'a background in a stack',
    (keep) => ({
      stack: [
        { background: '{{value}}', ...keep },
        { ...seven(), top: '40mm' },
      ],
    }),
    ['pink', 'lightblue'],
  ],
  ['gems', (keep) => seven({ row: [{ repeat: '{{value}}', image: '../art/gem.svg', ...PIP, ...keep }] }), [2, 3]],
  ['a bar', (keep) => seven({ ...BAR, ...keep }), [20, 80]],
  ['a bar with words on it', (keep) => seven({ ...BAR, text: 'Life', ...keep }), [20, 80]],
];

describe.each(LOST)('cards that differ only by %s', (_, template, values) => {
  test('are reported in low ink, and not in colour', async () => {
    const files = templated(template(), cardsOf(values), GEM);
    expect(await inLowInk(files)).toMatchObject([
      {
        code: 'alike-in-low-ink',
        severity: 'warning',
        file: DECK,
        line: 6,
        message: expect.stringMatching(/"b" prints like "a"/i),
      },
    ]);
    expect((await check({ root: project(files) })).diagnostics.map(({ code }) => code)).not.toContain(
      'alike-in-low-ink',
    );
  });

  test('are told apart by `low-ink: keep`', async () => {
    const kept = template({ 'low-ink': 'keep' });
    expect(await inLowInk(templated(kept, cardsOf(values), GEM))).toEqual([]);
    const pdf = await printed(kept, cardsOf(values), GEM, { ink: 'low' });
    const [one, other] = [await pdf.pixels(0, 2), await pdf.pixels(1, 2)];
    expect(one.data.filter((channel, at) => Math.abs(channel - other.data[at]) > 40).length).toBeGreaterThan(100);
  });
});

test('so are words that are white on one card and black on another', async () => {
  const template = { background: 'gray', text: 'Move', color: '{{value}}' };
  expect(await inLowInk(templated(template, cardsOf(['white', 'black'])))).toMatchObject([
    { code: 'alike-in-low-ink' },
  ]);
});

test.each([
  [
    'tokens',
    '{ shape: circle, template: t, back: none, pieces: [{ id: a, value: pink }, { id: b, value: lightblue }] }',
  ],
  ['standees', '{ kind: standee, template: t, pieces: [{ id: a, value: pink }, { id: b, value: lightblue }] }'],
])('and %s, until their background is kept', async (_, pieces) => {
  const files = (keep) => ({
    'data/pieces/g/bits.yaml': pieces,
    'templates/t.yaml': JSON.stringify({ background: '{{value}}', text: '7', ...keep }),
  });
  expect(await inLowInk(files())).toMatchObject([{ code: 'alike-in-low-ink' }]);
  expect(await inLowInk(files({ 'low-ink': 'keep' }))).toEqual([]);
});

test.each([
  ['a pip', seven({ ...PIP, background: '{{value}}' }), cardsOf(['red', 'blue'])],
  ["a panel's outline", seven({ text: 'Go', color: 'white', background: '{{value}}' }), cardsOf(['red', 'blue'])],
  ['their words', { ...SUIT, column: [{ text: '{{value}}' }] }, cardsOf(['pink', 'lightblue'])],
  ['nothing, in colour too', SUIT, cardsOf(['pink', '#ffc1cc'])],
  ['what is allowed', SUIT, cardsOf(['pink', 'lightblue']).map((card) => ({ ...card, allow: 'alike-in-low-ink' }))],
])('it is quiet on cards that differ by %s', async (_, template, cards) => {
  expect(await inLowInk(templated(template, cards))).toEqual([]);
});

test('check takes --ink', () => {
  const root = project(templated(SUIT, cardsOf(['#fee', '#eef'])));
  const statusIn = (...options) => kitpress(root, 'check', '--strict', ...options).status;
  expect([statusIn(), statusIn('--ink', 'low'), statusIn('--ink', 'lo')]).toEqual([0, 1, 2]);
});

describe('a rating that is typed', () => {
  const RATINGS = [
    { ground: 'white', full: 'black', empty: 'white', rim: '0.6pt black' },
    { ground: 'white', full: 'black', empty: '#ddd', rim: 'none' },
    { ground: '#888', full: 'black', empty: 'white', rim: 'none' },
    { ground: 'navy', full: 'white', empty: '#447', rim: 'none' },
    { ground: 'crimson', full: 'gold', empty: '#00000040', rim: 'none' },
  ];
  const rating = (sign) => ({
    row: [
      { text: sign.repeat(2), color: '{{full}}' },
      { text: sign, color: '{{empty}}', 'text-stroke': '{{rim}}' },
    ],
  });
  const template = { background: '{{ground}}', padding: '4mm', 'font-size': '24pt', column: [...'■★●♥'].map(rating) };

  test('reads the same in low ink', async () => {
    const pdf = await printed(template, RATINGS, {}, { ink: 'low' });
    for (const [index, page] of pdf.pages.entries()) {
      const { at } = await pdf.pixels(index, 4);
      const [{ x, y }] = page.runs;
      const step = page.runs.filter((run) => run.y === y).reduce((sum, { width }) => sum + width, 0) / 3;
      const [full, , empty] = [0.5, 1.5, 2.5].map((place) => at(x + place * step, y - 2.5));
      expect([index, Math.min(...full) < 110, Math.min(...empty) > 160]).toEqual([index, true, true]);
    }
    await expectReference(
      'effects/low-ink-signs',
      await inBothInks(project(templated(template, RATINGS)), {}, { perMm: 4 }),
    );
  });

  test('a sign in a sentence goes dark with its words', async () => {
    const sentence = { background: 'crimson', color: 'white', 'font-size': '40pt', text: '■ up' };
    const { at } = await (await printed(sentence, undefined, {}, { ink: 'low' })).pixels(0, 4);
    expect([isDark(at(5, 9)), at(50, 50)]).toEqual([true, WHITE]);
  });
});
