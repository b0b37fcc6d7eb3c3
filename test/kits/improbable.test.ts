import { breaks, flows } from '../support/kits.ts';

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
  ['more dice', game, 'dice: 20', 'dice: 24', /the author's numbers/],
  ['supplies of 12 dice', game, 'six-sided dice: 20', 'six-sided dice: 12', /out of the 20/],
  ['a weaker Gadget', game, 'gadget: 2', 'gadget: 1', /a Gadget removes 2/],
  ['a longer rest', game, 'gain: 2', 'gain: 3', /rest adds 2/],
  ['an example that fails its roll', game, 'roll: [2, 5]', 'roll: [4, 5]', /roll is a pass/],
  ['another die on the bomb', deck('challenges'), /(?<=time-bomb\n.*\n +dice: )3/, '4', /one discard leaves/],
  ['another Team card', deck('challenges'), '[Stamina, Speed]', '[Speed, Visual]', /pays in Stamina and Speed/],
  ['a renamed card', deck('challenges'), 'Rooftop Chase', 'Roof Chase', /rooftop-chase/],
  ["another attribute's icon", deck('gadgets'), '{speed} Speed', '{visual} Speed', /followed by its own name/],
  ['a loss of no attribute', deck('challenges'), '2 {stamina} Stamina', '2 Luck', /without its icon/],
  ['an attribute ranked twice', deck('characters'), 'Speed, Visual]', 'Speed, Speed]', /each attribute once/],
  ['fail limits out of order', game, '[8, 4, 3, 2]', '[4, 8, 3, 2]', /no more fails/],
  ['a sixth attribute', game, 'Verbal, Visual]', 'Verbal, Visual, Luck]', /the author's five/],
  ['a spread that is a point short', game, '"6, 5, 4"', '"6, 5, 3"', /a first spread/],
  ['a 7 on a die', game, '"6, 5, 4"', '"7, 4, 4"', /a first spread/],
  ['a team with no row', game, /.*players: 3, dice.*\n/, '', /has its row/],
  ['a team with no fail limit', game, '[8, 4, 3, 2]', '[8, 4, 3]', /a limit for each size of team/],
  ['no fail allowed', game, '[8, 4, 3, 2]', '[8, 4, 3, 1]', /at least one fail/],
  ['a set on the backs of the stacks', 'templates/improbable/back.yaml', 'MISSION:', '{{set}}', /pile "stacks"/],
]);

flows(
  'improbable',
  'a Gadget, a rest and the example follow the tables',
  [
    [game, 'gadget: 2', 'gadget: 3'],
    [game, 'removes.gadget == 2', 'removes.gadget == 3'],
    [game, 'up-to: 4', 'up-to: 3'],
    [game, 'up_to == 4', 'up_to == 3'],
    [game, 'speed: 3', 'speed: 4'],
  ],
  [
    ['gadgets', /Remove 3 dice/],
    ['reference', /of 3 or less.*3 dice off/],
    ['rulebook', /of 3 or less.*to remove 3 dice.*target of 9.*38%.*83%/],
  ],
);
