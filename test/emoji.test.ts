import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { splitEmoji } from '../src/engine/text/emoji.ts';
import { printed, problemsOf, templated } from './support/cards.ts';
import { built, DECK } from './support/project.ts';
import { expectReference, picturesOf } from './support/references.ts';

const SHOW = { text: '{{text}}', 'font-size': '20pt' };
const SEQUENCES = ['🎲', '💰', '⭐', '👍🏽', '🧙‍♀️', '👨‍👩‍👧', '1️⃣', '*️⃣', '🇧🇷', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '❤️', '©️'];

async function colouredPixels(pdf, page = 0) {
  const { data } = await pdf.pixels(page);
  return data.filter((red, at) => at % 4 === 0 && Math.abs(red - data[at + 2]) > 60).length;
}

test('emoji are drawn as icons are', async () => {
  const cards = [
    { text: `Roll ${SEQUENCES.join('')}. **Gain 2💰** or *♠ ♠️ ★ →* ⚫⚪🔴🔵` },
    { text: 'שלום 🎲💰 עולם\n🎯 🍿 🧊 🏁 🧑‍🔬 🪇 🐉‍🎲' },
  ];
  const files = templated({ ...SHOW, padding: '4mm', color: 'white', background: '#245' }, cards);
  await expectReference('emoji', await picturesOf(files, {}, { perMm: 5 }));
});

test('each is a vector, and is found by search', async () => {
  const pdf = await printed(SHOW, [{ text: `Roll ${SEQUENCES.join(' and ')}.` }]);
  // pdf.js leaves out whatever ends in a format character, as Scotland's flag does.
  for (const emoji of SEQUENCES.filter((typed) => !/\p{Cf}$/u.test(typed))) expect(pdf.text).toContain(emoji);
  expect(pdf.bytes.includes('/Subtype /Image')).toBe(false);
});

test('a character that a font has stays a letter, unless U+FE0F follows it', async () => {
  const pdf = await printed(SHOW, [{ text: '♥ ♠ ★ → © ⚡\ufe0e ★\ufe0f ♥\ufe0e' }, { text: '♥\ufe0f' }]);
  expect(await colouredPixels(pdf, 0)).toBe(0);
  expect(await colouredPixels(pdf, 1)).toBeGreaterThan(100);
});

test('a row of emoji wraps, and an amount stays with its emoji', async () => {
  expect(await problemsOf(SHOW, [{ text: '💰'.repeat(30) }])).toEqual([]);
  for (const amount of ['2💰', '2 💰']) {
    const { runs } = (await printed({ ...SHOW, 'font-size': '16mm' }, [{ text: `mmm ${amount}` }])).pages[0];
    expect(runs.find(({ text }) => text.includes('2')).y).toBeGreaterThan(25);
  }
});

test('every emoji of the set is read as one drawing', { timeout: 120_000 }, () => {
  const names = createRequire(import.meta.url)('@iconify-json/twemoji/chars.json');
  const unread = Object.entries(names).filter(([codes, name]) => {
    const typed = String.fromCodePoint(...codes.split('-').map((code) => Number.parseInt(code, 16)), 0xfe0f);
    const [{ emoji }, ...rest] = splitEmoji(typed, undefined);
    return rest.length > 0 || emoji?.name !== `emoji:${name}` || !emoji.shapes?.length;
  });
  // These three have clipping paths, so they are drawn at print resolution.
  expect(unread.map(([, name]) => name).sort()).toEqual(['maracas', 'shaking-face', 'wireless']);
});

test('the flag of no country is an error', async () => {
  expect(await problemsOf(SHOW, [{ text: '🇿🇿' }])).toMatchObject([{ code: 'missing-glyph' }]);
});

test.each([
  ['a card', { [DECK]: 'cards:\n  - { name: Ace, text: Roll 🎲 }\n' }],
  ['a rulebook', { 'data/rulebooks/g.md': '## Roll 🎲\n\nThen move.\n' }],
  ['a board', { 'data/boards/g/map.yaml': 'title: Map\nmap: AA\nlegend:\n  A: { label: 🎲 }\n' }],
  ['the cover alone', { 'data/games/g.yaml': 'title: Roll 🎲\n' }],
])('an emoji on %s prints, and the cover credits the set', async (_, files) => {
  const { text, pages } = await built({ [DECK]: 'cards:\n  - name: Ace\n', ...files }, { cover: true });
  expect([text.includes('🎲'), pages[0].text.includes('Twemoji')]).toEqual([true, true]);
});

test('a kit with no emoji owes no credit', async () => {
  const { text } = await built({ [DECK]: 'cards:\n  - name: Ace ♠\n' }, { cover: true });
  expect([text.includes('How to print'), text.includes('Twemoji')]).toEqual([true, false]);
});

test.each([
  ['a box', templated({ icon: '🐉', color: 'gray' })],
  ['a named icon', templated({ icon: 'wyrm' }, undefined, { 'data/games/g.yaml': 'title: G\nicons: { wyrm: 🐉 }' })],
  ['a typed field', { [DECK]: 'back: none\nfields: { badge: icon }\ncards: [{ name: A, badge: 🐉 }]' }],
  ['a spreadsheet', { [DECK]: 'back: none\ncards: c.csv', 'data/cards/g/c.csv': 'name,icon\nA,🐉\n' }],
  ['a token', { 'data/pieces/g/p.yaml': 'size: 40mm\npieces: [{ name: A, icon: 🐉 }]' }],
])('one is the icon of %s', async (_, files) => {
  const pdf = await built(files, { layout: 'single' });
  expect(pdf.text).not.toMatch(/icon|badge|🐉/iu);
  const { data } = await pdf.pixels(0);
  const greens = data.filter((red, at) => at % 4 === 0 && data[at + 1] - red > 30 && data[at + 1] - data[at + 2] > 60);
  expect(greens.length).toBeGreaterThan(100);
});
