import { expect, test } from 'vitest';
import { docPages } from '../../scripts/doc-examples.mjs';
import { stats } from '../../src/index.ts';
import { DECK, folder, kitpress, project } from '../support/project.ts';

const root = project({
  'data/games/g.yaml': 'title: Game\nplayers: 2-4\n',
  [DECK]: `cards:
  - { name: Imp, type: Beast, cost: 1, attack: 1, tags: [small] }
  - { name: Ogre, type: Beast, cost: 2, attack: 6, count: 3 }
  - { name: Wisp, type: Spirit, cost: 0, attack: 1 }
  - { name: Troll, type: Beast, cost: 3, attack: 9, min-players: 4 }
  - { name: Storm, type: Spell, cost: X }
  - { name: Cut, type: Spell, cost: 9, attack: 99, count: 0 }
`,
  'data/cards/g/other.yaml': 'cards: [{ name: Inn, beds: 2 }]',
});

async function ranked(query) {
  const { decks } = await stats({ root, ...query });
  expect(decks.map(({ id }) => id)).toEqual(['deck']);
  const { records, unranked } = decks[0].ranking;
  return [
    ...records.map(({ place, name, value }) => `${place} ${name} ${value}`),
    ...unranked.map(({ name, reason }) => `${name}: ${reason}`),
  ];
}

test('the greatest comes first, ties share a place, and the rest are named', async () => {
  expect(await ranked({ rank: 'card.attack / card.cost' })).toEqual([
    '1 Ogre 3',
    '1 Troll 3',
    '3 Imp 1',
    expect.stringMatching(/^Wisp: .*zero/),
    'Storm: it has no attack',
  ]);
  expect((await ranked({ rank: 'card.cost' })).slice(-2)).toEqual(['4 Wisp 0', 'Storm: "X" is not a number']);
});

test('text goes by the alphabet, and true before false', async () => {
  expect((await ranked({ rank: 'card.type' })).slice(-2)).toEqual(['4 Storm Spell', '5 Wisp Spirit']);
  expect((await ranked({ rank: 'card.type == "Spirit"' })).slice(0, 2)).toEqual(['1 Wisp true', '2 Imp false']);
});

test('it goes with where, only and players', async () => {
  const query = { rank: 'card.attack * players', where: 'card.type == "Beast"', only: ['deck'], players: 2 };
  expect(await ranked(query)).toEqual(['1 Ogre 12', '2 Imp 2']);
  expect(await ranked({ ...query, draw: 1 })).toEqual(['1 Ogre 12', '2 Imp 2']);
});

test.each([
  [{ rank: 'card.atack' }, /^--rank: .*Did you mean "attack"/],
  [{ rank: 'attack' }, /^--rank: .*Write card.attack/],
  [{ rank: 'card.attack /' }, /^--rank: /],
  [{ rank: '' }, /^--rank: /],
  [{ rank: 'card.tags' }, /^--rank: this gives a list.*size/],
  [{ rank: 'card.type * 2' }, /^--rank: .*for "Imp"/],
  [{ rank: 'card.type == "Spel" ? 1 : 0' }, /^--rank: .*Did you mean "Spell"/],
  [{ rank: 'card.attack', only: ['other'] }, /^--rank: "attack" is not in/],
  [{ rank: 'card.attack', where: 'card.cots > 1' }, /^--where: /],
])('the slip in %j teaches', async (query, message) => {
  await expect(stats({ root, ...query })).rejects.toThrow(message);
});

test('the command prints it as the manual shows, names the rest, and gives JSON', () => {
  const { files, text } = docPages().find(({ name }) => name === 'rules');
  const { stdout } = kitpress(folder(files), 'stats', 'heist', '--only', 'gear', '--rank', 'card.count / card.cost');
  expect(text).toContain(`\`\`\`\n${stdout}\`\`\``);
  expect(kitpress(root, 'stats', '--rank', 'card.attack').stdout).toContain('not ranked\n    Storm: it has no attack');
  const { decks } = JSON.parse(kitpress(root, 'stats', '--rank', 'card.attack', '--format', 'json').stdout);
  expect(decks[0].ranking.records[1]).toEqual({ id: 'ogre', name: 'Ogre', count: 3, place: 2, value: 6 });
});
