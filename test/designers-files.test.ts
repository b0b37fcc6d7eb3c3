import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importSpreadsheet } from '../src/index.ts';
import { loadProjects } from '../src/load/index.ts';
import { Problems } from '../src/model/diagnostics/diagnostic.ts';
import { built, DECK, folder, project } from './support/project.ts';

/** The first component of a target, or of the game. */
async function load(files, target) {
  const problems = new Problems();
  const projects = await loadProjects(target ? folder(files) : project(files), target ? [target] : [], problems);
  const { games } = projects[0];
  const { entries } = games[0].components[0];
  const counts = entries.map(({ count }) => count);
  return { games, entries, counts, cards: entries.map(({ fields }) => fields), found: problems.list() };
}
const lone = (text, name = 'a.csv') => load({ [name]: text }, name);
const inDeck = (text, deck, more = {}, name = 'a.csv') =>
  load({ [name]: text, 'deck.yaml': `cards: ${name}\n${deck}`, ...more }, 'deck.yaml');
const gear = (heading) => `Name,Text,${heading}\nLantern,Light.,3\nRope,Climb.,0\nPole,Poke.,2\n`;
const gearJson = (key) => JSON.stringify([3, 0, 2].map((copies, at) => ({ Title: `T${at}`, [key]: copies })));
const pageText = async (name, text, options = {}) =>
  (await built(folder({ [name]: text }), { targets: [name], ...options })).pages.map((page) => page.text);

describe('the number of copies', () => {
  test.each(['Card Quantity', '@count', 'card-count', '# of Copies', 'No. of cards', 'numCopies', 'Quantity'])(
    '%s is plain, in CSV and JSON',
    async (heading) => {
      expect(await lone(gear(heading))).toMatchObject({ counts: [3, 0, 2], found: [] });
      expect(await lone(gearJson(heading), 'a.json')).toMatchObject({ counts: [3, 0, 2], found: [] });
    },
  );

  test.each(['Amount', 'Anzahl', '#', 'Quantité', 'Nb', 'Ilość', 'Кол-во', '枚数', 'Count (2p)'])(
    '%s is in doubt, and either line of the hint settles it',
    async (heading) => {
      const { counts, found } = await lone(gear(heading));
      expect(counts).toEqual([1, 1, 1]);
      expect(found).toMatchObject([{ code: 'ambiguous-column', line: 1, column: 11 }]);
      const [yes, no] = found[0].hint.match(/columns: \{.*?\}/g);
      expect(await inDeck(gear(heading), yes)).toMatchObject({ counts: [3, 0, 2], found: [] });
      expect(await inDeck(gear(heading), no)).toMatchObject({ counts: [1, 1, 1], found: [] });
      expect(await inDeck(gearJson(heading), yes, {}, 'a.json')).toMatchObject({ counts: [3, 0, 2], found: [] });
    },
  );

  test('counts that are typed oddly are still seen', async () => {
    expect((await lone('Name,Card Quantity\nA,3.0\nB,2.0\n')).counts).toEqual([3, 2]);
    expect((await lone('Name,Card Quantity\nA,3x\n')).found).toMatchObject([{ code: 'bad-value' }]);
    expect((await lone('Name,Amount\nA,3x\nB,2.0\n')).found).toMatchObject([{ code: 'ambiguous-column' }]);
  });

  test.each([
    ['serial numbers', 'Name,#\nA,1\nB,2\nC,3\nD,4\n'],
    ['words', 'Nombre,Text\nSol,Go\nLuna,Stop\n'],
    ['another count', 'Name,Count,Card Count,Amount\nA,1,2,3\n'],
  ])('%s leave no doubt', async (_, text) => {
    const { counts, found } = await lone(text);
    expect([new Set(counts), found]).toEqual([new Set([1]), []]);
  });

  test.each([
    ['template: t', { 'templates/t.yaml': 'text: "Draw {{card-count}}"' }],
    ['fields: { text: text, card-count: integer }', {}],
    ['hide: card-count', {}],
  ])('a column that %s uses stays a field', async (deck, more) => {
    expect(await inDeck(gear('Card Count'), deck, more)).toMatchObject({ counts: [1, 1, 1], found: [] });
  });

  test('a JSON key that a template spells keeps its spelling, and a problem finds its key', async () => {
    const json = '[{"Name": "A", "attackPower": 2,\n"Qty": "lots"}]';
    const template = { 'templates/t.yaml': 'text: "{{Name}} {{attackPower}}"' };
    const { cards, found } = await inDeck(json, 'template: t', template, 'a.json');
    expect(cards).toEqual([{ Name: 'A', attackPower: 2, count: 'lots' }]);
    expect(found).toMatchObject([{ code: 'bad-value', line: 2, column: 8 }]);
  });
});

describe('columns', () => {
  test('renames, and sends any number of columns to the notes', async () => {
    const { cards, found } = await inDeck('Nom,Qui,Quand\nA,x,y\n', 'columns: { nom: name, Qui: notes, Quand: notes }');
    expect([cards, found]).toEqual([[{ name: 'A', notes: 'x, y' }], []]);
  });

  test('a heading that no file has is an error', async () => {
    const { found } = await inDeck(gear('Stock'), 'columns: { Stok: count }');
    expect(found).toMatchObject([{ code: 'unknown-key', file: 'deck.yaml', line: 2, hint: 'Did you mean "stock"?' }]);
  });

  test('an ID prints from a bare file; in a deck, repeats are offered columns', async () => {
    const units = 'Nation,Kind,ID,Strength\nNorth,Foot,7,3\nSouth,Foot,7,2\n';
    expect((await pageText('a.csv', units))[0].match(/7/g)).toHaveLength(2);
    expect((await pageText('a.csv', 'Name,ID,Text\nFlood,C1,Rise.\n'))[0]).toContain('C1');
    expect((await lone('id,name\nc1,Flood\n')).entries[0].id).toBe('c1');
    const { found } = await inDeck(units, '');
    expect(found).toMatchObject([{ code: 'duplicate-id' }]);
    expect((await inDeck(units, /columns: \{.*?\}/.exec(found[0].hint)[0])).found).toEqual([]);
  });

  test('Front and Back are two sides, unless the deck says otherwise', async () => {
    const quiz = 'Front,Back\nCapital of Peru,Lima\n';
    expect(await lone(quiz)).toMatchObject({
      cards: [{ text: 'Capital of Peru', reverse: { text: 'Lima' } }],
      found: [],
    });
    const [front, back] = await pageText('a.csv', quiz);
    expect([front.includes('Lima'), back.includes('Lima'), back.includes('Peru')]).toEqual([false, true, false]);
    expect((await inDeck(quiz, 'back: none')).cards).toEqual([{ front: 'Capital of Peru', back: 'Lima' }]);
    expect((await lone('Name,Front,Back\nTank,5,2\n')).cards).toEqual([{ name: 'Tank', front: 5, back: 2 }]);
  });

  test.each([
    ',Costs,,Gives,,\nName,Wood,Ore,Wood,Ore,Text',
    'Name,Costs,,Gives,,Text\n,Wood,Ore,Wood,Ore,',
    'Name,Costs,,Gives,,Text\nName,Wood,Ore,Wood,Ore,Text',
  ])('two rows of headings are joined: %j', async (header) => {
    const { cards, found } = await lone(`${header}\nMill,2,1,0,3,Turn.\n`);
    expect(found).toEqual([]);
    expect(cards).toEqual([
      { name: 'Mill', 'costs-wood': 2, 'costs-ore': 1, 'gives-wood': 0, 'gives-ore': 3, text: 'Turn.' },
    ]);
  });
});

describe('what is not a card', () => {
  test.each([
    ['a bare sum', 'Name,Qty,Weight\nA,3,1\nB,2,2\n,,\n,5,\n', 'AB', ['skipped-cells']],
    ['subtotals', 'Name,Qty\nA,3\nB,2\nSubtotal,5\nC,1\nSubtotal,1\nTotal,6\n', 'ABC', Array(3).fill('skipped-cells')],
    ['a total that does not add up', 'Name,Qty\nA,3\nB,2\nTotal,9\n', 'ABTotal', ['ambiguous-row']],
    ['a deck of numbers', 'Value,Count\n1,1\n2,1\n3,2\n', '', []],
    ['sections', 'name,text,count\nX,,\nA,Go.,2\nY,,\nB,Stop.,1\n', 'XAYB', ['ambiguous-row']],
    ['a card with no text', 'name,text\nA,Go.\nB,\nC,Stop.\n', 'ABC', []],
    ['a side table', 'Name,Cost,,,\nA,1,,Average,1.5\nB,2,,,\n,,,Most,2\n', 'AB', ['skipped-cells']],
    ['a side table with headings', 'Name,Cost,,Stat\nA,1,,1.5\nB,2,,\n', 'AB', ['ambiguous-column']],
    ['an empty column', 'Name,Cost,,Text\nA,1,,Go.\nB,2,,Stop.\n', 'AB', []],
  ])('%s', async (_, text, names, codes) => {
    const { cards, found } = await lone(text);
    expect([cards.map(({ name }) => name).join(''), found.map(({ code }) => code)]).toEqual([names, codes]);
  });

  test('under any named cards, a sum is left out and no card is', async () => {
    const property = fc.asyncProperty(fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2 }), async (counts) => {
      const rows = counts.map((count, at) => `Card ${at},${count}\n`).join('');
      expect((await lone(`Name,Qty\n${rows},${counts.reduce((a, b) => a + b)}\n`)).counts).toEqual(counts);
    });
    await fc.assert(property, { seed: 14, numRuns: 40 });
  });
});

describe('on the built-in card', () => {
  test('labels keep their capitals', async () => {
    const [text] = await pageText('a.csv', 'Name,ValueR,ATK,Side A,Hit Points\nScout,4,2,x,y\n');
    for (const label of ['ValueR', 'ATK', 'Side A', 'Hit points']) expect(text).toContain(label);
  });

  test('all of a nested map prints, but for what is hidden', async () => {
    const deck = '- name: Ferryman\n  powers: [{ name: Cross, text: Row., cost: 2, secret: Sink }]\n  secret: x\n';
    const [text] = await pageText('a.yaml', deck, { hide: ['secret'] });
    expect(text).toMatch(/Cross.*Row\..*Cost: 2/s);
    expect(text).not.toContain('Sink');
  });

  test('a label stands at the right of right-to-left text', async () => {
    const root = folder({ 'a.csv': 'name,text,misc\nA,Go.,"این کارت را کنار بگذارید."\n' });
    const { runs } = (await built(root, { targets: ['a.csv'] })).pages[0];
    const xs = (pattern) => runs.filter(({ text }) => pattern.test(text)).map(({ x }) => x);
    expect(xs(/Misc/)[0]).toBeGreaterThan(Math.max(...xs(/\p{sc=Arabic}/u)));
  });

  test('a list of texts is a card for each', async () => {
    const { cards, found } = await lone('- Name a bird.\n- 7\n', 'a.yaml');
    expect([cards, found]).toEqual([[{ text: 'Name a bird.' }, { text: 7 }], []]);
  });

  test('an address is text, and import leaves it as typed', async () => {
    const root = folder({ 'a.csv': 'name,source\nA,https://example.org/a.png\n' });
    expect((await built(root, { targets: ['a.csv'] })).pages[0].text).toContain('example.org');
    const { path } = await importSpreadsheet({ root, file: 'a.csv', out: 'sub/a.yaml' });
    expect(readFileSync(path, 'utf8')).toContain('source: https://example.org/a.png');
    expect((await built(root, { targets: [path] })).diagnostics).toEqual([]);
  });
});

describe("other programs' markup", () => {
  const TYPED = 'name,text\nA,Light.\\nRest.\nB,<b>Climb:</b><br/>Go <i>up</i> &amp; over&hellip;\nC,POKE%nTest.\n';

  test('is reported once for each kind, and can be allowed', async () => {
    const { found } = await lone(TYPED);
    expect(found.map(({ code, message }) => `${code} ${message.split(' ')[0]}`)).toEqual(
      ['"\\n"', '"<b>"', '"<i>"', '"&amp;"'].map((sign) => `foreign-markup ${sign}`),
    );
    expect((await inDeck(TYPED, 'allow: foreign-markup')).found).toEqual([]);
  });

  test.each(['art\\new.png', 'If a < b > c', 'R&D; then', '50%now', 'Pay [B] or [I]', 'Gain <2>'])(
    '%s is none',
    async (text) => {
      expect((await lone(`name,x\nA,${text}\n`)).found).toEqual([]);
    },
  );

  test('is converted by import', async () => {
    const root = folder({ 'a.csv': TYPED });
    await importSpreadsheet({ root, file: 'a.csv' });
    const { cards, found } = await lone(readFileSync(join(root, 'a.yaml')), 'a.yaml');
    expect(cards.map(({ text }) => text)).toEqual(['Light.\nRest.', '**Climb:**\nGo *up* & over…', 'POKE\nTest.']);
    expect(found).toEqual([]);
  });
});

describe('include and where', () => {
  const lists = {
    'data/cards/g/a.csv': 'Name,Set\nA,base\nB,promo\n',
    'data/cards/g/b.yaml': '- { name: C, set: base }\n',
  };
  const deck = (text) => load({ ...lists, [DECK]: `include: [a.csv, b.yaml]\n${text}` });

  test('included files follow the cards, and are not decks themselves', async () => {
    const { games, cards, found } = await deck('cards: [{ name: Z }]');
    expect([games[0].components.length, cards.map(({ name }) => name), found]).toEqual([1, ['Z', 'A', 'B', 'C'], []]);
  });

  test('a game keeps the file that another includes', async () => {
    const more = { 'data/games/h.yaml': 'title: H', 'data/cards/h/x.yaml': 'include: ../g/a.csv' };
    const { games } = await load({ ...lists, ...more });
    expect(games.map(({ components }) => components.map(({ id }) => id))).toEqual([['a', 'b'], ['x']]);
  });

  test('formulas number only the records that stay, and where can read one', async () => {
    const numbered = await deck('where: card.set == "base"\nderive: { no: "{{@index}}/{{@total}}" }');
    expect(numbered.cards.map(({ name, no }) => name + no)).toEqual(['A1/2', 'C2/2']);
    const derived = await deck('where: card.tag == "Bpromo"\nderive: { tag: "{{name}}{{set}}" }');
    expect(derived.cards.map(({ name }) => name)).toEqual(['B']);
  });

  test.each([
    ['cards: [{ name: Z }]\nwhere: card.set == "base"', 'skipped-records'],
    ['where: card.set', 'bad-expression'],
    ['where: size(card.set) > 9', 'bad-value'],
    ['cards: ./a.csv', 'duplicate-key'],
  ])('%j is %s', async (text, code) => {
    expect((await deck(text)).found).toMatchObject([{ code, file: DECK }]);
  });
});

test('a CSV with a huge cell is refused at its row', async () => {
  const { found } = await lone(`name,text\nA,b\nB,${'x'.repeat(20e6)}\n`);
  expect(found).toMatchObject([{ code: 'over-limit', line: 3, source: undefined }]);
});
