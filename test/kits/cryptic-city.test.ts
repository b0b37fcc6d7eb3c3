import { breaks, flows } from '../support/kits.ts';

const game = 'games/cryptic-city.yaml';
const deck = (id) => `cards/cryptic-city/${id}.yaml`;
const pieces = (id) => `pieces/cryptic-city/${id}.yaml`;
const twice = (name) => [`- name: ${name}\n`, `- name: ${name}\n    count: 2\n`];

breaks('cryptic-city', [
  ['six agents', deck('agents'), ...twice('The Moth'), /agents.*\b7\b/],
  ['21 Secrets', deck('secrets'), ...twice('Platform Zero'), /secrets.*\b22\b/],
  ['24 Advantages', deck('advantages'), ...twice('Gumshoes'), /advantages.*\b25\b/],
  ['24 Actions', deck('actions'), ...twice('Wiretap'), /actions.*\b25\b/],
  ['48 Influence', pieces('influence'), 'count: 48', 'count: 47', /influence.*\b47\b/],
  ['one Omnipotence marker', pieces('omnipotence'), ...twice('Omnipotence'), /omnipotence.*\b2\b/],
  ['ten markers a set', pieces('basic-orders'), '  - { name: Fight }\n', '', /a basic set has ten markers/],
  [
    'the mix of a basic set',
    pieces('basic-orders'),
    'Control, count: 3 }\n  - { name: Fight }',
    'Control, count: 2 }\n  - { name: Fight, count: 2 }',
    /a basic set is 3 Control/,
  ],
  ['the mix of an advanced set', pieces('advanced-orders'), 'name: Bluff', 'name: Fight', /each of the six types/],
  ['set-up for five', game, 'actions: 2 }', 'actions: 5 }', /with 5 players.*actions/],
  ['46 points of Secrets', deck('secrets'), /points: 3/g, 'points: 2', /cannot all stall on 9/],
  ['every Secret can be met', deck('secrets'), 'combat: 7', 'combat: 14', /at most two Advantages and one Action/],
  ['no agent outclasses another', deck('agents'), 'combat: 4', 'combat: 1', /at least as good as another/],
  ['a fixed list of timings', deck('actions'), 'timing: Bid', 'timing: Dusk', /timing from the fixed list/],
  ['rewards follow difficulty', deck('secrets'), 'influence: 4', 'influence: 1', /rewards follow difficulty/],
  ['every Advantage is worth 2', deck('advantages'), 'combat: +2', 'combat: +3', /every Advantage is worth 2/],
  ["the author's goal", game, 'goal: 10', 'goal: 8', /the author's goal is 10/],
  ['a goal within the Secrets', game, 'goal: 10', 'goal: 12', /cannot all stall/],
  ["the author's income", game, 'income: 2', 'income: 3', /the author's income is 2/],
  ["the author's price", game, 'hire: 2', 'hire: 1', /a free agent costs 2/],
  ["the author's row", game, 'row: 3', 'row: 4', /the author starts with/],
  ["the author's first Influence", game, 'influence: 3,', 'influence: 4,', /the author starts with/],
  ["the author's order of orders", game, /( {4}- name: Fight\n.*\n)(.*\n.*\n)/, '$2$1', /as the author resolves them/],
  ["the author's counts", pieces('influence'), 'count: 48', 'count: 50', /the author lists 6 agents/],
  ['Advantages outlast the agents', game, 'carry: 3', 'carry: 4', /an Advantage is left to draw/],
  ["the author's crowd charge", game, 'crowd: 1', 'crowd: 2', /1 Influence for each order in a crowd/],
  ['a seat with no emblem', game, 'Purple, Orange]', 'Purple, Yellow]', /each seat has a name and an emblem/],
  ["The Moth's bonus against the example", deck('agents'), 'bonus: 3', 'bonus: 2', /the example is a tie/],
  ["The Moth's bonus typed over", deck('agents'), '+{value card.bonus}', '+2', /the bonus helps an agent/],
  ['an example that falls short', deck('actions'), 'technical: +2', 'stealth: +2', /the Action in the example/],
  ['an example with a bribe', deck('secrets'), 'technical: 5', 'technical: 4\n    bribe: 1', /needs only Stealth/],
  ...['secrets', 'advantages', 'actions'].map((pile) => [
    `no picture on the back of ${pile}`,
    'templates/cryptic-city/back.yaml',
    '{{@deck.icon}}',
    '{{icon}}',
    new RegExp(`pile "${pile}"`),
  ]),
]);

flows(
  'cryptic-city',
  'the price of an agent and the limits reach the turn cards, the agents and the rulebook',
  [
    [game, 'hire: 2', 'hire: 4'],
    [game, 'limits.hire == 2', 'limits.hire == 4'],
    [game, 'carry: 3', 'carry: 2'],
    [game, 'hand: 6', 'hand: 7'],
  ],
  [
    ['turn-cards', /Pay 4 .*Keep up to 7 Actions.*carries up to 2 Advantages/],
    ['agents', /may carry up to 4 Advantages/],
    ['rulebook', /down to 7 Actions.*pay 4 .*carries up to 2/],
  ],
);
