import { describe, expect, it } from 'vitest';
import { diff, snapshot } from '../../src/index.ts';
import { causesOf } from '../../src/model/project/change-subject.ts';
import { DECK, kitpress, project, writeFiles } from '../support/project.ts';
import { deck, PLAIN } from './support.ts';

const GAME = 'data/games/g.yaml';
const headed = (head, ...cards) => ({ [DECK]: `${head}\n${deck(...cards)[DECK]}` });
const svg = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="${fill}" d="M0 0h9v9z"/></svg>`;

async function edited(before, after) {
  const root = project({ ...PLAIN, ...before });
  await snapshot({ root, name: 'v1' });
  return writeFiles(root, after);
}

/** The edits, and the ids that follow from each cause. */
async function explained(before, after) {
  const { games, diagnostics } = await diff({ root: await edited(before, after), ref: 'v1' });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const [{ changes, effects }] = games;
  return [
    changes.map(({ status, id }) => `${status} ${id}`),
    Object.fromEntries(effects.map((effect) => [causesOf(effect.causes), effect.changes.map(({ id }) => id)])),
  ];
}

describe('a removed card and a new one', () => {
  it('are not paired by their derived fields', async () => {
    const derive = 'derive: { a: one, b: two, c: three }';
    expect(
      await explained(headed(derive, 'name: Gone, text: lost'), headed(derive, 'name: Fresh, text: found')),
    ).toEqual([['added fresh', 'removed gone'], {}]);
  });

  it('are paired by a like text, and not by a kind and a cost', async () => {
    const card = (name, text) => deck(`name: ${name}, kind: Spell, cost: 1, text: ${text}`);
    const old = card('Gone', 'Draw two cards at once');
    expect((await explained(old, card('Fresh', 'Steal a coin from anyone')))[0]).toEqual([
      'added fresh',
      'removed gone',
    ]);
    expect((await explained(old, card('Fresh', 'Draw six cards at once')))[0]).toEqual(['changed fresh']);
  });
});

describe('what follows from an edit', () => {
  it('is a value from a formula, or from a table that it reads', async () => {
    const version = (price, word) => ({
      [GAME]: `title: Game\ntables: { price: { low: ${price} } }`,
      ...headed(`derive: { text: "${word} {{@tables.price.low}}" }`, 'name: A', 'name: B, text: own'),
    });
    expect(await explained(version(1, 'Pay'), version(1, 'Spend'))).toEqual([['changed deck'], { deck: ['a'] }]);
    expect(await explained(version(1, 'Pay'), version(2, 'Pay'))).toEqual([
      ['changed g'],
      { "the game's tables.price": ['a'] },
    ]);
  });

  it('is the other records of a row, or of a new value of a matrix', async () => {
    const version = (suits, card) => headed(`matrix: { suit: [${suits}] }`, card);
    const old = version('x, y', 'name: A, text: old');
    expect(await explained(old, version('x, y', 'name: B, text: old'))).toEqual([
      ['changed b-x'],
      { 'deck: B': ['b-y'] },
    ]);
    expect(await explained(old, version('x, z', 'name: A, text: old'))).toEqual([
      ['changed deck'],
      { deck: ['a-z', 'a-y'] },
    ]);
  });

  it('is each card of a new deck, and a card that names a renamed one', async () => {
    const version = (name) => deck(`id: a, name: ${name}`, 'name: B, text: "See {deck/a}"', 'name: C');
    expect(
      await explained(version('Old'), { ...version('New'), 'data/cards/g/more.yaml': 'cards: [{ name: X }]' }),
    ).toEqual([['changed a', 'added more'], { 'deck: New': ['b'], more: ['x'] }]);
  });

  it('is the cells of a legend, and their tile', async () => {
    const board = (label) => ({
      'data/boards/g/town.yaml': `grid: square\ncell: 20mm\nlegend:\n  A: { label: ${label} }\nmap: A A\n`,
    });
    expect(await explained(board('Inn'), board('Mill'))).toEqual([['changed town'], { town: ['a1', 'b1', 'a1'] }]);
  });

  it('is a card whose stand-in gave way to its picture', async () => {
    const before = {
      'templates/plain.yaml': 'image: "../art/{{id}}.svg"\nimage-fallback: game-icons:sun\n',
      ...deck('name: A', 'name: B'),
    };
    expect(await explained(before, { 'art/a.svg': svg('red') })).toEqual([['added art/a.svg'], { 'art/a.svg': ['a'] }]);
  });

  it('is a page of the rulebook, which follows from its text only if that changed it', async () => {
    const version = (ending, color) => ({
      [GAME]: `title: Game\ncolor: ${color}`,
      'data/rulebooks/g.md': `# Rules\n\nDraw two.${ending}`,
    });
    const old = version('', 'navy');
    expect((await explained(old, version('\n', 'maroon')))[1]).toEqual({ 'the edits as a whole': ['1'] });
    expect((await explained(old, { 'data/rulebooks/g.md': '# Rules\n\nDraw six.' }))[1]).toEqual({
      'the rulebook': ['1'],
    });
  });

  const round = (fill, color, padding, cost) => ({
    [GAME]: `title: Game\nicons: { coin: coin.svg }\ncolors: { ink: ${color} }`,
    'data/games/coin.svg': svg(fill),
    'templates/tinted.yaml': 'text: "{{name}}"\npadding: 5mm\ncolor: ink\n',
    'templates/roomy.yaml': `text: "{{name}}"\npadding: ${padding}\n`,
    'data/cards/g/tints.yaml': 'template: tinted\ncards: [{ name: T }]',
    'data/cards/g/rooms.yaml': 'template: roomy\ncards: [{ name: R1 }, { name: R2 }, { name: R3 }, { name: R4 }]',
    ...headed(
      'derive: { text: "Pay {{cost}}" }',
      'name: Rich, text: "{coin}"',
      'name: Poor, text: coin',
      `name: Bolt, cost: ${cost}`,
    ),
  });
  const ROUND = [round('red', 'navy', '5mm', 1), round('blue', 'maroon', '6mm', 2)];

  it('is told apart for art, a colour and a template', async () => {
    expect(await explained(...ROUND)).toEqual([
      ['changed g', 'changed roomy', 'changed bolt', 'changed data/games/coin.svg'],
      { 'data/games/coin.svg': ['rich'], 'template roomy': ['r1', 'r2', 'r3', 'r4'], "the game's colors.ink": ['t'] },
    ]);
  });

  it('comes after the edits, in every format', async () => {
    const root = await edited(...ROUND);
    const shown = (format) => kitpress(root, 'diff', 'v1', '--format', format).stdout;
    expect(shown('pretty')).toMatch(
      /cost: 1 → 2\n {6}so text: "Pay 1" → "Pay 2"\n {2}~ data.games.coin.svg\n.*From template roomy: 4 changes\n.*R3\n {6}and 1 more\n.*To print/s,
    );
    expect(shown('markdown')).toMatch(
      /4 edits.*so `text`.*\*\*Replaced\*\* `data.games.coin.svg`.*What follows: 6 changes.*From `template roomy`: 4 changes/s,
    );
    expect(shown('html')).toMatch(
      /4 edits.*coin.svg<.bdi><span>replaced.*deck: Bolt.*What follows: 6 changes.*template roomy.*R2.*<summary>2 more.*R3.*To print/s,
    );
    expect(JSON.parse(shown('json')).games[0].changes[2]).toMatchObject({
      fields: [{ field: 'cost' }],
      derived: [{ field: 'text' }],
    });
  });
});
