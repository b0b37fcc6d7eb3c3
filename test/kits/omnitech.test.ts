import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { breaks, copyOfKit, flows } from '../support/kits.ts';
import { kitpress } from '../support/project.ts';

const game = 'games/omnitech.yaml';
const missions = 'cards/omnitech/missions.yaml';
const initiative = 'cards/omnitech/initiative.yaml';
const pieces = (id) => `pieces/omnitech/${id}.yaml`;
const twice = (name) => [`- name: ${name}\n`, `- name: ${name}\n    count: 2\n`];

breaks('omnitech', [
  ['36 missions', missions, ...twice('Crack the Safe'), /missions.*\b37\b/],
  ['16 Initiative cards', initiative, 'number: 1-16\n', 'number: 1-15\n', /initiative.*\b15\b/],
  ['eight rooms', pieces('rooms'), ...twice('Vault'), /rooms.*\b9\b/],
  ['16 items', pieces('items'), ...twice('Cash'), /items.*\b17\b/],
  ['four agents', pieces('agents'), 'name: Black,', 'name: Black, count: 2,', /agents.*\b5\b/],
  ['a board for each player', pieces('orders-boards'), 'per-player: true\n', '', /orders-boards.*\b1\b/],
  ['a place for each agent', pieces('orders-boards'), ', violet]', ']', /a place for each agent/],
  ['ten tokens a player', pieces('orders'), 'Drop\n    count: 2', 'Drop\n    count: 3', /orders.*\b44\b/],
  [
    'Initiative has no gap',
    initiative,
    'number: 1-16\n',
    'number: [1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]\n',
    /with no gap/,
  ],
  [
    'Initiative deals out exactly',
    initiative,
    'card.number / 4',
    'card.number / 5',
    /deals out its Initiative cards exactly/,
  ],
  [
    'the low cards serve small tables',
    initiative,
    'card.number / 4',
    '(17 - card.number) / 4',
    /two players use 1 to 8/,
  ],
  ['missions last for four', game, 'missions: 7', 'missions: 10', /must last for seven each/],
  [
    'spare missions replace those of Orange',
    game,
    'missions: 7',
    'missions: 9',
    /replace every mission that names Orange/,
  ],
  ['items are twice the rooms', pieces('rooms'), ...twice('Office'), /items are twice the rooms/],
  ['rooms exist', missions, 'room: vault', 'room: vaults', /vaults/],
  ['items exist', missions, 'items: [bug]', 'items: [crowbar]', /crowbar/],
  ['agents exist', missions, 'agent: black', 'agent: green', /green/],
  ['two items at most', missions, '[camera, bug]', '[camera, bug, cash]', /no mission needs more than the two items/],
  ['each room is wanted', missions, /room: reactor/g, 'room: vault', /each room is wanted/],
  ['each item is wanted', missions, /(items: \[.*)wire-cutters/g, '$1scrambler', /each item is wanted/],
  [
    'five orders twice',
    pieces('orders'),
    /(Up\n +count: )2(.*Drop\n +count: )2/s,
    '$13$21',
    /cover the five orders twice/,
  ],
  ['grades follow conditions', missions, 'grade: Covert', 'grade: Routine', /a Routine mission has two conditions/],
  ['easy missions have a cost', missions, '    effect: Drop the {items/bug}.\n', '', /a Routine mission has a cost/],
  ['a goal beyond the hand', game, 'goal: 5', 'goal: 12', /a hand must hold enough to win/],
  ['a changed goal', game, 'goal: 5', 'goal: 4', /the author's numbers/],
  ['a changed hand', game, 'missions: 7', 'missions: 6', /the author's numbers/],
  ['a changed load', game, 'carry: 2', 'carry: 3', /the author's numbers/],
  [
    'a sample with another item',
    missions,
    '[descrambler, flash-disk]',
    '[scrambler, flash-disk]',
    /as the author wrote/,
  ],
  ['a sample with another effect', missions, ' and is removed from the game', '', /as the author wrote/],
  [
    "one of the author's items renamed",
    pieces('items'),
    '- name: Bug\n',
    '- id: bug\n    name: Wire\n',
    /the author named/,
  ],
  ['both Black and nobody else', missions, 'when: [witness]', 'when: [alone]', /more agents in the room than/],
  ['a third agent and none', missions, 'when: [witness]', 'when: [witness, private]', /more agents in the room than/],
  ['"they" with nobody', missions, 'when: [lookout]', 'when: [loaded]', /needs a second agent/],
  ['an effect that spells out a room', missions, '{rooms/vault}', 'Laundry', /by a reference in braces/],
  [
    'a title that names no room',
    missions,
    'Seize the Control Room',
    'Seize the Boiler Room',
    /a room in a mission's name/,
  ],
  ['a title that names another agent', missions, 'Tail the Violet', 'Tail the Black', /named after the agent/],
  [
    'an effect on an item not carried',
    missions,
    'Put the {items/cash}',
    'Put the {items/pistol}',
    /uses only the items/,
  ],
  ['an example that drops nothing', missions, 'Drop the {items/bug}.', 'Move one room.', /the mission in the example/],
  ['a name on a mission back', 'templates/omnitech/mission-back.yaml', '@game.title', 'name', /pile "missions"/],
  [
    'a number on an Initiative back',
    'templates/omnitech/initiative-back.yaml',
    'text: INITIATIVE',
    'text: "{{number}}"',
    /pile "initiative"/,
  ],
  ['a name on an item back', 'templates/omnitech/item-back.yaml', 'ITEM', '"{{name}}"', /pile "items"/],
  ['a name on an order back', 'templates/omnitech/order-back.yaml', 'upper seat', 'name', /pile "orders"/],
]);

flows(
  'omnitech',
  'a new name for a room or an agent reaches the missions and the rulebook',
  [
    [pieces('rooms'), '- name: Loading Dock', '- id: loading-dock\n    name: Garage'],
    [pieces('agents'), 'name: Violet,', 'id: violet, name: Indigo,'],
    [missions, /the Violet Agent/g, 'the Indigo Agent'],
  ],
  [
    ['missions', /Explosives in the Garage.*Indigo takes/],
    ['rulebook', /Stand one in the Garage/],
  ],
);

test("omnitech: with the author's items, which lack a Descrambler, the checker points at the mission that needs one", async () => {
  const root = copyOfKit('omnitech');
  const read = (file) => readFileSync(join(root, 'data', file), 'utf8');
  writeFileSync(
    join(root, 'data', pieces('items')),
    read(pieces('items')).replace(/ {2}- name: Descrambler\n.*\n/, ''),
  );
  const lines = read(missions).split('\n');
  const mission = lines.indexOf('  - name: Intercept Communications');
  const line = lines.findIndex((text, index) => index > mission && text.includes('items:'));

  const { status, stdout } = await kitpress(root, 'check', 'omnitech', '--format', 'json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).diagnostics).toContainEqual(
    expect.objectContaining({
      severity: 'error',
      code: 'broken-reference',
      file: `data/${missions}`,
      line: line + 1,
      column: lines[line].indexOf('descrambler') + 1,
      message: expect.stringMatching(/descrambler/i),
    }),
  );
});

test('omnitech: an effect that refers to a room which does not exist fails the check', async () => {
  const root = copyOfKit('omnitech');
  const path = join(root, 'data', missions);
  writeFileSync(path, readFileSync(path, 'utf8').replace('{rooms/vault}', '{rooms/laundry}'));
  const { status, stdout } = await kitpress(root, 'check', 'omnitech', '--format', 'json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).diagnostics).toEqual([
    expect.objectContaining({ file: `data/${missions}`, message: expect.stringMatching(/laundry/) }),
  ]);
});
