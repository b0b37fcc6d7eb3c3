import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { drawPixels } from '../src/pipeline/live/picture.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { built, DECK, diagnosticsOf, project } from './support/project.ts';

async function front(card, deck = {}) {
  const pdf = await built({ [DECK]: stringify({ ...deck, cards: [card].flat() }) }, { layout: 'fronts' });
  return { ...pdf.pages[0], pdf };
}

test.each([
  ['its name', { type: 'Spell', name: 'Spark', text: 'Burn it.' }, 'Spark'],
  ['its title', { impact: 'Social', title: 'Spark', text: 'Burn it.' }, 'Spark'],
  ['a column that says name in other words', { school: 'Fire', nom: 'Spark' }, 'Spark'],
  ['a short first column', { id: 'w1', points: 2, word: 'Lighthouse', hint: 'sea' }, 'Lighthouse'],
  ['its type', { type: 'Pair', uses: 'Weather', text: 'A map.' }, 'Pair'],
  ['the deck, where the first column is a sentence', { clue: 'It has four legs.', answer: 'Table' }, 'Deck'],
])('a card is headed by %s', async (_, card, heading) => {
  expect((await front(card)).runs[0].text).toBe(heading);
});

test('ids, notes and hidden fields stay off the card', async () => {
  const { text } = await front(
    { name: 'A', id: 'xyzzy', notes: 'secret', tier: 'plugh', text: 'Go.' },
    { hide: 'tier' },
  );
  expect(text).not.toMatch(/xyzzy|secret|plugh/);
});

test('a declared colour is only the frame; any other is also named, since it may be a suit', async () => {
  const card = { name: 'Skip', color: 'red', text: 'Go.' };
  const declared = await front(card, { fields: { color: 'color', text: 'text' } });
  expect(declared.runs.map(({ text }) => text).slice(0, 2)).toEqual(['Skip', 'Go.']);
  expect((await front(card)).runs.map(({ text }) => text).slice(0, 3)).toEqual(['Skip', 'red', 'Go.']);
});

test('a card with one thing to say says it large', async () => {
  const { runs } = await front({ text: 'Name three rivers.' });
  expect(runs.find(({ text }) => text.startsWith('Name')).size).toBeGreaterThan(14);
});

test("a card's parts and their sizes do not depend on its neighbours", async () => {
  const card = { word: 'Alpha', type: 'Noun', text: 'Short.' };
  const alone = await front(card);
  const among = await front([card, { word: 'A far longer word, or more.', type: 'Verb', text: 'Long. '.repeat(40) }]);
  const look = ({ runs }) => runs.slice(0, 3).map(({ text, size, y }) => [text, size, (y - runs[0].y).toFixed(2)]);
  expect(look(among)).toEqual(look(alone));
});

/** The colour of each card's frame, by its type. */
async function framesOf(cards) {
  const [{ items }] = (await prepareKits({ root: project({ [DECK]: stringify({ cards }) }) })).kits;
  const frames = {};
  for (const [index, { front }] of items.entries())
    frames[cards[index].type] = [...(await drawPixels(front, { width: 64, bleed: 0, ink: 'full' })).data.slice(0, 3)];
  return frames;
}

test.each([['Action Item Event'], ['impact media crisis'], ['Creature Spell Land Artifact Curse Ally Trap Quest']])(
  'the types %s get colours that are far apart, whatever the order and the words',
  async (types) => {
    const cards = types.split(' ').map((type) => ({ name: `A ${type}`, type, text: 'Go.' }));
    const frames = await framesOf(cards);
    const colors = Object.values(frames);
    const distances = colors.flatMap((a, at) =>
      colors.slice(0, at).map((b) => Math.hypot(...a.map((one, i) => one - b[i]))),
    );
    expect(Math.min(...distances)).toBeGreaterThan(65);
    expect(await framesOf([...cards.toReversed(), { ...cards[0], name: 'New', text: 'Stop.' }])).toEqual(frames);
  },
);

test("a deck's texts share one alignment, and so do its headings", async () => {
  const lefts = async (cards) => {
    const { pages } = await built({ [DECK]: stringify({ cards }) }, { layout: 'single', bleed: '0' });
    const leftOf = (word) => pages.flatMap(({ runs }) => runs).find(({ text }) => text.startsWith(word)).x;
    return { heading: leftOf('Brief'), text: leftOf('Go') };
  };
  const brief = { name: 'Brief', text: 'Go.' };
  const long = { name: 'Wordy', cost: 1, text: 'Then wait a turn. '.repeat(10) };
  const shorts = Array.from({ length: 9 }, (_, at) => ({ name: `N${at}`, text: `Draw ${at} cards from the deck.` }));
  const [alone, beside, among] = [
    await lefts([brief]),
    await lefts([brief, long]),
    await lefts([brief, long, ...shorts]),
  ];
  expect([alone.text > 25, beside.text < 10, among.text > 25]).toEqual([true, true, true]);
  expect([alone.heading > 20, beside.heading < 10]).toEqual([true, true]);
});

test.each(['poker', 'mini-euro', 'poker landscape', 'tarot'])('thirty columns fit %s', async (size) => {
  const card = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`stat${at}`, at % 2 ? `v${at}` : 100 + at]));
  const { text } = await front({ name: 'Many', ...card }, { size });
  for (const value of Object.values(card)) expect(text).toContain(String(value));
});

test('every value of any record is printed', async () => {
  const names = 'name title type category cost color text question flavor subtitle rank art code card-id nom hp a b c';
  const shapes = fc.constantFrom(
    (word) => word,
    (word) => `${word} is here.`,
    (word) => `${word} ${'and so on '.repeat(4)}`,
    (_, at) => 700 + at,
  );
  const records = fc.uniqueArray(fc.tuple(fc.constantFrom(...names.split(' ')), shapes), {
    selector: ([name]) => name,
    minLength: 1,
    maxLength: 7,
  });
  const cards = fc
    .sample(records, { seed: 6, numRuns: 90 })
    .map((record, card) =>
      Object.fromEntries(record.map(([name, shape], at) => [name, shape(`w${card}x${at}y`, card * 10 + at)])),
    );
  const { pdf } = await front(cards);
  for (const value of cards.flatMap(Object.values)) expect(pdf.text).toContain(String(value).split(' ')[0]);
});

test('text that cannot fit is an error at that text', async () => {
  const found = await diagnosticsOf({ [DECK]: `- name: Long\n  tag: x\n  text: ${'word '.repeat(900)}\n` });
  expect(found).toMatchObject([{ code: 'text-overflow', line: 3 }]);
});

test.each(['None', 'transparent'])('the colour %s is named, on a card that looks as if it had none', async (color) => {
  const [clear, plain] = [await front({ name: 'Golem', color }), await front({ name: 'Golem', size: color })];
  expect(clear.text).toContain(color);
  const frameOf = async ({ pdf }) => (await pdf.pixels(0)).at(11, 60);
  expect(await frameOf(clear)).toEqual(await frameOf(plain));
});

test.each(['none', '#00000000', '#0000ff18', 'white', 'snow'])(
  'with the colour %s, names stand out on cards, backs, pieces, boards, the cover and the rulebook',
  async (color) => {
    const pdf = await built(
      {
        'data/games/g.yaml': stringify({ title: 'Zgame', color }),
        'data/rulebooks/g.md': '# Zrules\n\nPlay.',
        [DECK]: stringify({ title: 'Zdeck', color, cards: [{ name: 'Zone' }, { name: 'Ztwo', color }] }),
        'data/pieces/g/coins.yaml': stringify({ kind: 'token', size: '40mm', color, pieces: [{ name: 'Zcoin' }] }),
        'data/boards/g/map.yaml': stringify({
          title: 'Zmap',
          size: '150mm x 100mm',
          color,
          places: [{ name: 'Ztown', at: ['50%', '50%'] }],
        }),
      },
      { cover: true },
    );
    const seen = new Set();
    for (const [index, { runs }] of pdf.pages.entries()) {
      const { at } = await pdf.pixels(index, 5);
      for (const { text, x, y } of runs.filter(({ text, angle }) => /^Z[a-z]+$/.test(text) && angle === 0)) {
        const greens = Array.from({ length: 30 }, (_, step) => at(x + step / 5, y - 0.8)[1]);
        expect([text, Math.max(...greens) - Math.min(...greens) > 70]).toEqual([text, true]);
        seen.add(text);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['Zgame', 'Zdeck', 'Zone', 'Ztwo', 'Zcoin', 'Ztown']));
  },
);
