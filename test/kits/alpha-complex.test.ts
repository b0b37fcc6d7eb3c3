import { breaks, flows } from '../support/kits.ts';

const deck = (id) => `cards/alpha-complex/${id}.yaml`;
const board = (id) => `boards/alpha-complex/${id}.yaml`;
const pieces = (id) => `pieces/alpha-complex/${id}.yaml`;
const game = 'games/alpha-complex.yaml';
const hall = board('hall-of-records');
const dump = board('waste-dump');
const security = board('security-central');
const vats = board('food-vats');

breaks('alpha-complex', [
  ['144 squares', security, '  . . . L . . . . L . . C\n', '', /a board has 144 squares/],
  ['no wall in Security Central', security, 'C . . L', 'C .|. L', /no wall blocks sight/],
  [
    'no machinery in Security Central',
    security,
    'kind: laser',
    'kind: laser, blocks: true',
    /no machinery blocks sight/,
  ],
  ['six kiosks', security, 'L L . K . . . . K', 'L L . . . . . . .', /many kiosks/],
  ['24 lasers', security, / L L/g, ' . .', /dozens of lasers/],
  ['the most waste', security, 'kind: laser', 'kind: waste', /has the most waste/],
  ['the most Psion symbols', security, 'kind: laser', 'kind: symbol, society: psion', /most Psion symbols/],
  ['an open board can be walked', vats, 'P . . . #', '.|P|# . #', /every square can be reached/],
  ['only sealed squares are shut off', dump, 'kiosk, sealed: true', 'kiosk', /outside a sealed/],
  ['boards join', vats, 'P . . . # . . # . . . K', '# # # # # . . # # # # #', /any two boards join/],
  ['Upgrades are even', deck('upgrades'), 'colour: Red', 'colour: Gold', /cover category and colour evenly/],
  ['the curve of weapons', deck('upgrades'), 'range: 2', 'range: 3', /come to 4 if red/],
  ['a Directive has a group', deck('directives'), 'group: Gold', 'group: Bronze', /targets a group that exists/],
  ['a group has a Directive', deck('directives'), /group: Gold/g, 'group: Red', /every group is targeted/],
  [
    'a society has a symbol',
    game,
    '    psion: { motto',
    '    gardeners: { motto: Dig in }\n$&',
    /symbol is on some board/,
  ],
  ['the curve of power-ups', deck('purge'), 'damage: 1', 'damage: 2', /damage equal to its rank/],
  ['pawns cover colour and number', pieces('pawns'), '{ number: 1-4 }', '{ number: 1-3 }', /every colour and number/],
  ['an organiser a pawn', pieces('organisers'), 'number: 1-4', 'number: 2-5', /each pawn has an organiser/],
  ...['hand: 4', 'play: 4', 'move: 3', 'watch: 3', 'hit-points: 3', 'treason: 1'].map((limit) => [
    `the author's ${limit}`,
    game,
    limit,
    limit.replace(/\d/, '2'),
    /the author has 4 Directives/,
  ]),
  ['the first sample', deck('directives'), 'its full distance', '1 square', /author's Infantry Wellness Program/],
  ['the second sample', deck('directives'), /group: Red(?=\n +timing: Act)/, 'group: Gold', /author's Red Squad/],
  ['Armor is always on', deck('upgrades'), /Always on(?=\n.*armor-vest)/, 'Use', /author's Armor/],
  ['2 to 4 agents', game, 'crowded: 2', 'crowded: 1', /2 to 4 agents/],
  ['a terminal a board', vats, '. T .', '. . .', /each board has one terminal/],
  ['no cabinet on an archive', hall, '# 2 .', '# # .', /an open archive of its number/],
  ['equal errands', hall, '# 2 .', '# . 2', /as many steps from lift to terminal/],
  ['an equal errand in the Dump', dump, '. 3 . K', '. . 3 K', /as many steps from lift to terminal/],
  ['no tube is a short cut to a File', hall, '1 . . . . T', '1 O . . . T', /by any tube or board/],
  ['no tube is a short cut to a terminal', hall, '1 . . . . T', '1 . . . O T', /equally far from its own terminal/],
  ['a tube serves the next board too', dump, /(W: \{ kind: )waste/, '$1tube', /no rival's terminal is nearer/],
  ['the tubes join the corners', hall, 'O . .|', '. . .|', /far corners within one move/],
  ['the other lift saves no move', dump, '. E .', 'E . .', /saves no agent a move/],
  ['the chase has one floor', security, /^( {2}(?:\S ){11})\S$/gm, '$1.|', /Runaway Ralph are one floor/],
  ['the Paperwork has one floor', hall, /^( {2}[^-\n]{22})[^\s#]$/gm, '$1#', /Paperwork are one floor/],
  ['the Inspection has one floor', hall, /^( {2})[^\s-](?=[ |][^-\n]{21}$)/gm, '$1#', /Inspection are one floor/],
  ['the boards are turned as pictured', game, 'turn: 180', 'turn: 90', /each lift is one move from the next/],
  ['a goal within the Files', game, 'goal: 9', 'goal: 12', /one File for each agent is enough/],
  ['time for the errands', game, 'rounds: 10', 'rounds: 8', /time to fetch a File again/],
  ['a File an agent', pieces('markers'), 'count: 12', 'count: 6', /every agent can carry a File/],
  ...[security, hall, vats, dump].map((file) => [
    `an equal way to the terminal in ${file}`,
    file,
    'T .',
    '. T',
    /equally far from its own terminal/,
  ]),
  ['a straight belt reversed', vats, '> > > >', '> < > >', /each arrow leads on/],
  ['a corner of the belt reversed', vats, '> > v #', '> > ^ #', /each arrow leads on/],
  ['every east belt reversed', vats, 'turn: 90', 'turn: 270', /each arrow leads on/],
  ['a deal that fills the hand', game, 'directives: 2', 'directives: 4', /discard on the first turn/],
  ['a deal that the picture does not show', game, 'directives: 2', 'directives: 3', /a hand of two Directives/],
  ['two Upgrades a clone', game, 'upgrades: 1 }', 'upgrades: 2 }', /starts each agent with one Upgrade/],
  ['the short cut', game, '&short-cut 13', '&short-cut 14', /short cut is by archive 2/],
  ['a box a hit point', game, 'Fine, Still fine,', 'Fine,', /a box for each hit point/],
  ['the pistol of the example', deck('upgrades'), /range: 2(\n.*\n +perk:) 0/, 'range: 1$1 1', /reaches two squares/],
  ['the blast of the example', deck('purge'), 'Blast a square in range', 'Attack one target', /Firecracker/],
  ['an Act that is stamped Move', deck('directives'), 'timing: Act', 'timing: Move', /says how to move/],
  ['the text of another group', deck('directives'), 'a gold Upgrade', 'a silver Upgrade', /no group but its own/],
  ['no waste on the way', dump, /Y(\|\. W.*\n.*\n.*?)\.\|\. \.\|W/, 'W$1.|. W|W', /free of waste/],
  ['the lifts meet', vats, '. E .', 'E . .', /lifts meet in the middle/],
  ['an Inspection that can be won', game, 'goal: 10', 'goal: 20', /one is enough/],
  ['an Inspection that leaves home', game, 'goal: 10', 'goal: 7', /needs a rival's terminal/],
  [
    'no group on a Directive back',
    'templates/alpha-complex/directive-back.yaml',
    'YOU HAVE VOLUNTEERED',
    '"{{group}}"',
    /pile "directives"/,
  ],
  [
    'no colour on an Upgrade back',
    'templates/alpha-complex/back.yaml',
    'Sign here first',
    '"{{colour}}"',
    /pile "upgrades"/,
  ],
  ...['corpore-metal', 'purge', 'psion'].map((pile) => [
    `no picture on the back of ${pile}`,
    'templates/alpha-complex/power-up-back.yaml',
    'emblem: "{{@deck.id}}"',
    'emblem: "{{icon}}"',
    new RegExp(`pile "${pile}"`),
  ]),
]);

flows(
  'alpha-complex',
  "the floor's numbers and Ralph's reach the cards and the rulebook",
  [
    [game, 'laser: 1, waste: 1, belt: 3', 'laser: 2, waste: 1, belt: 4'],
    [game, 'charge: 4', 'charge: 5'],
    [pieces('ralph'), '- name: RLF 209', '- id: rlf-209\n    name: RLF 210'],
  ],
  [
    ['rulebook', /Stop here: take 2 damage.*ride 4 squares.*mech RLF 210.*charges 5 steps/],
    ['desk-cards', /Stop here: take 2 damage.*ride 4 squares/],
    ['shift-log', /Damage to RLF 210/],
  ],
);

flows(
  'alpha-complex',
  "a board's new name reaches the scenarios",
  [[game, 'vats: Food Vats', 'vats: Algae Tanks']],
  [
    ['food-vats', /Algae Tanks/],
    ['rulebook', /^(?!.*Food Vats).*the Algae Tanks to the east/],
  ],
);

flows(
  'alpha-complex',
  "the mech's new nickname reaches the whole rulebook",
  [[pieces('markers'), '{ name: Ralph,', '{ id: ralph, name: Rupert,']],
  [['rulebook', /^(?!.*Ralph).*known as Rupert.*Runaway Rupert/]],
);
