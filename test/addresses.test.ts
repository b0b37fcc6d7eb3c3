import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printed } from './support/cards.ts';
import { built, folder } from './support/project.ts';

const LONG = `https://example.com/${'a1b2c3d4e5'.repeat(14)}`;
const unspaced = ({ text }) => text.replace(/\s/g, '');
const linesOf = ({ runs }) => [...new Set(runs.map(({ y }) => y))].map((y) => runs.filter((run) => run.y === y));
const narrow = (width, more) => ({ stack: [{ left: '4mm', width, hyphens: 'auto', text: '{{text}}', ...more }] });

test('an address prints as typed, inside a box of any width', async () => {
  const word = fc.constantFrom('dungeoncrawler', 'international', 'rules', 'x', '2024', 'Ausrüstungskarten');
  const address = fc
    .tuple(fc.constantFrom('https://', 'www.', 'designers@', ''), word, fc.array(word, { maxLength: 4 }))
    .chain(([start, host, path]) =>
      fc.constantFrom(...'/_-=').map((joint) => [`${start}${host}.com`, ...path].join(joint)),
    );
  const cards = fc.sample(fc.record({ text: address, width: fc.integer({ min: 8, max: 55 }) }), {
    seed: 1,
    numRuns: 60,
  });
  const { pages } = await printed(narrow('{{width}}mm'), cards);
  expect(pages.map(unspaced)).toEqual(cards.map(({ text }) => text));
  expect(cards.filter(({ width }, at) => pages[at].runs.some((run) => run.x + run.width > 4.1 + width))).toEqual([]);
});

test.each([
  ['in part bold', 'example.com/**dungeoncrawler**', {}, 'example.com/dungeoncrawler'],
  ['with a soft hyphen', 'example.com/dungeon\u00adcrawler', {}, 'example.com/dungeoncrawler'],
  ['in capitals', 'dungeoncrawler.com', { 'text-transform': 'uppercase' }, 'DUNGEONCRAWLER.COM'],
  ['in a list', '- a\n- dungeoncrawler.com', {}, '•a•dungeoncrawler.com'],
  [
    'in a circle',
    'dungeoncrawler.com',
    { shape: 'circle', height: '16mm', 'border-width': '1pt' },
    'dungeoncrawler.com',
  ],
  ['beside words that do break', 'international a@b.org', { width: '13mm' }, 'interna-tionala@b.org'],
])('%s', async (_, text, more, expected) => {
  expect(unspaced(await printed(narrow('16mm', more), [{ text }]))).toBe(expected);
});

test('it is kept whole if it can be, and else breaks at its joints', async () => {
  const cards = [{ text: 'Write to us at rules@example.com' }, { text: 'the.rules.committee@dungeoncrawler.com.' }];
  const { pages } = await printed(narrow('38mm'), cards);
  expect(pages.map((page) => linesOf(page).map((line) => line.map(({ text }) => text).join('')))).toEqual([
    ['Write to us at', 'rules@example.com'],
    ['the.rules.committee', '@dungeoncrawler.com.'],
  ]);
});

test.each([
  ['a field', `Name,Text,Artwork URL\nOar,Move one.,${LONG}`],
  ['the text', `Name,Text\nOar,See ${LONG}`],
  ['all that there is', `Name,Link\nOar,${LONG}`],
])('a long one does not stop a loose file, as %s', async (_, csv) => {
  const pdf = await built(folder({ 'cards.csv': csv }), { targets: ['cards.csv'], layout: 'single' });
  expect(unspaced(pdf)).toContain(LONG);
  expect(Math.min(...pdf.pages[0].runs.map(({ size }) => size))).toBeGreaterThanOrEqual(5.4);
});

test("nor a rulebook, in its text, a link or a table's cell", async () => {
  const rules = `# Rules\n\n${LONG}\n\n[Errata](${LONG})\n\n| a | b |\n| - | - |\n| c | ${LONG} |\n`;
  expect(unspaced(await built({ 'data/rulebooks/g.md': rules })).split(LONG)).toHaveLength(4);
});
