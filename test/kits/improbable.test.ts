import { breaks } from '../support/kits.ts';

const game = 'games/improbable.yaml';
const deck = (id) => `cards/improbable/${id}.yaml`;

breaks('improbable', [
  ['five Objectives a set', deck('objectives'), 'set: Baccarat', 'set: Snowblind', /each set has 5 Objectives/],
  ['three real Objectives', deck('objectives'), /(icons:rocket\n) +slack: 0\n/, '$1', /at least 3 of a set's/],
  ['5, 4 and 3 real Objectives', game, 'real: 4', 'real: 5', /5, 4 and 3 real Objectives/],
  ['at most four dice', deck('challenges'), 'dice: 4', 'dice: 5', /uses 1 to 4 dice/],
  ['at least one die', deck('specials'), 'dice: 1', 'dice: 0', /uses 1 to 4 dice/],
  ['known attributes', deck('challenges'), 'tests: [Verbal]', 'tests: [Charm]', /Charm/],
  ['no attribute twice', deck('specials'), 'tests: [Visual]', 'tests: [Visual, Visual]', /known attributes, each once/],
  ['attributes tested equally', deck('challenges'), 'tests: [Verbal]', 'tests: [Speed]', /tested equally often/],
  ['a Gadget for each attribute', deck('gadgets'), /(?<=matches: \[.*)Visual/g, 'Verbal', /matched by a Gadget/],
  ['twenty dice are enough', game, 'players: 4, dice: 4', 'players: 4, dice: 5', /out of the 20/],
  ['no empty stack', game, 'hand: 3', 'hand: 11', /none is empty/],
  ['nothing is certain', deck('challenges'), 'tests: [Stamina]', 'tests: [Stamina, Speed]', /certain or hopeless/],
  ['nothing is hopeless', deck('challenges'), 'dice: 1', 'dice: 4', /certain or hopeless/],
  ['long shots pay', deck('challenges'), '    pass: Skip the Team phase.\n', '', /always pays a reward/],
  [
    'every Gadget is worth the same',
    deck('gadgets'),
    /\n +text: Then draw a card\./,
    '',
    /two attributes and has an extra/,
  ],
  ['40 points over three dice', game, 'points: 15', 'points: 40', /must fit on their dice/],
  ['changed points', game, 'points: 15', 'points: 16', /the author's numbers/],
  ['a changed hand', game, 'hand: 3', 'hand: 4', /the author's numbers/],
  ['more dice', game, '    dice: 20', '    dice: 24', /the author's numbers/],
  ['a sixth attribute', game, 'Verbal, Visual]', 'Verbal, Visual, Luck]', /the author's five/],
  ['a spread that is a point short', game, '"6, 5, 4"', '"6, 5, 3"', /a first spread/],
  ['a 7 on a die', game, '"6, 5, 4"', '"7, 4, 4"', /a first spread/],
  ['a team with no row', game, /.*players: 3, dice.*\n/, '', /has its row/],
  ['a team with no fail limit', game, '[8, 4, 3, 2]', '[8, 4, 3]', /a limit for each size of team/],
  ['no fail allowed', game, '[8, 4, 3, 2]', '[8, 4, 3, 1]', /at least one fail/],
  ['a set on the backs of the stacks', 'templates/improbable/back.yaml', 'MISSION:', '{{set}}', /pile "stacks"/],
]);
