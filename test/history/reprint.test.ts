import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diff } from '../../src/index.ts';
import { timesIn } from '../support/pdf.ts';
import { built, DECK, writeFiles } from '../support/project.ts';
import { deck, edited, PLAIN, reprinted } from './support.ts';

const [BOLT, WARD] = ['name: Bolt, text: old, count: 3', 'name: Ward, text: same, count: 2'];
const square = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z" fill="${fill}"/></svg>`;

describe('build --since', () => {
  it('prints every copy of a changed card, and says to pull the old ones', async () => {
    const root = edited(deck(BOLT, WARD), deck('name: Bolt, text: new, count: 3', WARD));
    const { path, cover, body } = await reprinted(root);
    expect(path).toBe(join(root, 'out/g-changes.pdf'));
    expect(existsSync(join(root, 'out/g.pdf'))).toBe(false);
    expect(timesIn(body, 'Bolt new')).toBe(3);
    expect(cover).toContain('Changes since v1');
    expect(cover).toContain('Take out of the box 3 Bolt Spells');
    expect(cover + body).not.toContain('Ward');
  });

  it('prints just the added copies', async () => {
    const { cover, body } = await reprinted(edited(deck(BOLT), deck('name: Bolt, text: old, count: 5')));
    expect(timesIn(body, 'Bolt')).toBe(2);
    expect(cover).toContain('Take out of the box Nothing');
  });

  it('is a cover alone when there is only something to pull', async () => {
    const { cover, body } = await reprinted(edited(deck(BOLT, WARD), deck('name: Bolt, text: old')), { cover: false });
    expect(cover).toContain('2 Bolt Spells 2 Ward Spells');
    expect(body.trim()).toBe('');
  });

  it('reprints nothing for order, comments, notes or ids, and deletes the last changes file', async () => {
    const cards = (list) => ({ [DECK]: `cards:\n${list}`, 'data/rulebooks/g.md': '{contents}' });
    const root = edited(cards(`- { ${BOLT} }\n- { ${WARD} }`), cards(`- { ${BOLT} }`));
    const { path } = await reprinted(root);
    writeFiles(root, cards(`# a comment\n- { ${WARD}, notes: weak }\n- { id: zap, ${BOLT} }`));
    expect(await reprinted(root)).toBeUndefined();
    expect(existsSync(path)).toBe(false);
  });

  it('reprints the cards whose art changed, unless low ink drops it', async () => {
    const before = {
      ...deck('name: Bolt, art: a.svg', 'name: Ward, art: b.svg'),
      'templates/plain.yaml': 'column:\n  - { image: "{{art}}", height: 20mm }\n  - text: "{{name}}"\n',
      'data/cards/g/a.svg': square('red'),
      'data/cards/g/b.svg': square('red'),
    };
    const root = edited(before, { 'data/cards/g/a.svg': square('blue') });
    expect((await reprinted(root)).body.match(/Bolt|Ward/g)).toEqual(['Bolt']);
    expect(await reprinted(root, { ink: 'low' })).toBeUndefined();
  });

  it('names a whole deck once, when its template changed', async () => {
    const root = edited(deck(BOLT, WARD, 'name: C', 'name: D'), { 'templates/plain.yaml': 'text: "{{name}}"' });
    expect((await reprinted(root)).cover).toContain('Take out of the box 7 Spells all of them');
  });

  it('counts a changed back only where backs are printed', async () => {
    const root = edited(deck(BOLT), { [DECK]: deck(BOLT)[DECK].replace('Spells', 'Hexes') });
    expect(timesIn((await reprinted(root)).body, 'Bolt')).toBe(3);
    expect(await reprinted(root, { layout: 'fronts' })).toBeUndefined();
  });

  it('keeps the backs of a pile in `fronts`, where one of its decks brings them all', async () => {
    const pile = (text, word = 'Spells') => ({
      [DECK]: `pile: magic\nback: fixed\n${deck(`name: Bolt, text: ${text}`)[DECK]}`,
      'data/cards/g/more.yaml': `pile: magic\ntemplate: plain\nback: told\ncards: [{ name: Wolf, text: Bite, word: ${word} }]`,
      'templates/fixed.yaml': `text: ${word}\npadding: 5mm`,
      'templates/told.yaml': 'text: "{{word}}"\npadding: 5mm',
    });
    const printedFor = async (after) => (await reprinted(edited(pile('old'), after), { layout: 'fronts' })).body;
    expect((await printedFor(pile('new'))).match(/Bolt|Wolf|Spells/g).sort()).toEqual(['Bolt', 'Spells']);
    expect(timesIn(await printedFor(pile('old', 'Hexes')), 'Hexes')).toBe(2);
    const { text } = await built({ ...PLAIN, ...pile('old') }, { layout: 'fronts', only: ['deck'] });
    expect(text.match(/Bolt|Wolf|Spells/g).sort()).toEqual(['Bolt', 'Spells']);
  });

  it('tells cards of one name apart', async () => {
    const root = edited(deck('name: Bolt, text: weak', 'name: Bolt, text: strong'), deck('name: Bolt, text: strong'));
    expect((await reprinted(root)).cover).toContain('1 Bolt (text: weak)');
  });

  it('narrows both sides with --only and --players', async () => {
    const root = edited(deck(BOLT, WARD, 'name: Late, min-players: 3'), deck('name: Bolt, text: new', 'name: Fresh'));
    expect((await reprinted(root, { players: 2 })).cover).not.toContain('Late');
    const { cover, body } = await reprinted(root, { only: ['deck/fresh'] });
    expect((cover + body).match(/Bolt|Ward|Fresh/g)).toEqual(['Fresh']);
  });

  it('reprints one tile for one cell', async () => {
    const board = (middle) => {
      const rows = Array.from({ length: 12 }, (_, row) =>
        [...Array(12)].map((_, column) => (row === 2 && column === 2 ? middle : '.')),
      );
      const map = rows.map((row) => `  ${row.join(' ')}\n`).join('');
      return {
        'data/boards/g/yard.yaml': `title: Yard\ngrid: square\ncell: 1in\nlegend:\n  ".": {}\n  A: { label: Ann }\n  B: { label: Bee }\nmap: |\n${map}`,
      };
    };
    const root = edited(board('A'), board('B'));
    const [{ print, pull, changes }] = (await diff({ root, ref: 'v1' })).games;
    expect(print).toEqual([{ component: 'yard', id: 'a1', name: 'Yard A1', count: 1 }]);
    expect(pull).toEqual(print);
    expect(changes).toMatchObject([{ part: 'cells', id: 'c3' }]);
    const { cover, body } = await reprinted(root);
    expect(cover).toContain('1 Yard A1');
    expect(body).toContain('Bee');
  });

  it("reprints a rulebook's changed page, with the one on its back", async () => {
    const rules = (third) => ({
      'data/rulebooks/g.md': ['one', 'two', third, 'four', 'five'].join('\n\n{page-break}\n\n'),
    });
    const root = edited(rules('three'), rules('drei'));
    const duplex = await reprinted(root);
    expect(duplex.cover).toContain('Rulebook, p. 3–4');
    expect(duplex.body.trim()).toBe('drei Game 3 four Game 4');
    expect((await reprinted(root, { layout: 'fronts' })).body).toBe('drei Game 3');
  });

  it('always turns the old box into the new, printing nothing that it pulls', async () => {
    const box = fc.uniqueArray(fc.record({ name: fc.constantFrom(...'ABCD'), count: fc.integer({ min: 1, max: 4 }) }), {
      selector: ({ name }) => name,
      minLength: 1,
    });
    const files = (cards) => deck(...cards.map(({ name, count }) => `name: ${name}, count: ${count}`));
    const countIn = (list, name) => list.find((one) => one.name === name)?.count ?? 0;
    const holds = async (before, after) => {
      const { print = [], pull = [] } =
        (await diff({ root: edited(files(before), files(after)), ref: 'v1' })).games[0] ?? {};
      for (const name of 'ABCD') {
        const gain = countIn(after, name) - countIn(before, name);
        expect([countIn(print, name), countIn(pull, name)]).toEqual([Math.max(0, gain), Math.max(0, -gain)]);
      }
    };
    await fc.assert(fc.asyncProperty(box, box, holds), { seed: 6, numRuns: 12 });
  });
});

it('names the one tile of a mat that has changed', async () => {
  const mat = (text) => ({
    'data/pieces/g/mat.yaml': `kind: mat\nsize: 350mm x 400mm\ntemplate: mat\npieces: [{ name: Farm, text: ${text} }]`,
    'templates/mat.yaml': 'padding: 20mm\ntext: "{{text}}"',
  });
  const { games } = await diff({ root: edited(mat('Barn'), mat('Mill')), ref: 'v1' });
  expect([games[0].print, games[0].pull]).toMatchObject([[{ name: 'Farm A1' }], [{ name: 'Farm A1' }]]);
});

describe.each([
  ['cards', { pile: 'p' }],
  ['cards', {}],
  ['pieces', {}],
])('a stamp on the backs of %s with %j', (key, keys) => {
  const version = (number, name) => ({
    'data/games/g.yaml': `title: Game\nversion: ${number}`,
    'templates/b.yaml': 'padding: 4mm\nstack: [{ text: "{{@game.version}}", stamp: true }]',
    [`data/${key}/g/d.yaml`]: JSON.stringify({ ...keys, back: 'b', [key]: [{ name: 'A', count: 9 }, { name }] }),
  });
  it.each([
    ['v2', 'C', ['9 A', '1 C'], ['9 A', '1 B']],
    ['v1', 'C', ['1 C'], ['1 B']],
    ['v2', 'B', [], []],
  ])('at %s, with B called %s, prints %j', async (number, name, print, pull) => {
    const { games } = await diff({ root: edited(version('v1', 'B'), version(number, name)), ref: 'v1' });
    const listed = (copies) => copies.map(({ count, name }) => `${count} ${name}`);
    expect([listed(games[0].print), listed(games[0].pull)]).toEqual([print, pull]);
  });
});

describe('new cards that join old ones', () => {
  const version = (number, name, stamp, text) => ({
    'data/games/g.yaml': `title: Game\nversion: ${number}`,
    'templates/b.yaml': `padding: 6mm\ncolumn: [{ text: "{{@game.version}}", stamp: ${stamp} }]`,
    [DECK]: JSON.stringify({
      back: 'b',
      cards: [
        { name: 'A', count: 9 },
        { name, text },
      ],
    }),
  });
  const marked = (says) => [
    { code: 'marked-back', message: expect.stringContaining(`${says} from that of the 9 others`) },
  ];
  it.each([
    ['a stamp that the box may not have caught up with', 'v1', true, {}, marked('may differ')],
    ['a new stamp, on all of them', 'v2', true, {}, []],
    ['a back that is as it was', 'v1', false, {}, []],
    ['a new back, on all of them', 'v2', false, {}, []],
    ['a stamp on a back that is not printed', 'v1', true, { layout: 'fronts' }, []],
  ])('with %s', async (_, number, stamp, options, diagnostics) => {
    const root = edited(version('v1', 'B', stamp), version(number, 'C', stamp));
    expect(await reprinted(root, options)).toMatchObject({ diagnostics });
  });
  it.each([true, false])('with --only and a new version, stamp: %s', async (stamp) => {
    const root = edited(version('v1', 'B', stamp), version('v2', 'B', stamp, 'New'));
    expect(await reprinted(root, { only: ['deck/b'] })).toMatchObject({ diagnostics: marked('differs') });
  });
});
