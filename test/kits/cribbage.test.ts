import { breaks, flows } from '../support/kits.ts';

const game = 'games/cribbage.yaml';
const corporations = 'cards/cribbage/corporations.yaml';
const board = 'boards/cribbage/board.yaml';
const missions = 'cards/cribbage/missions.yaml';
const scenarios = 'cards/cribbage/scenarios.yaml';
const pieces = (id) => `pieces/cribbage/${id}.yaml`;

breaks('cribbage', [
  ['at least 5 Scenarios', missions, '      - The Darkroom\n', '', /5 to 10 Scenarios/],
  ['at most 10 Scenarios', missions, '      - The Masked Ball\n', '$&      - Blackout\n', /5 to 10 Scenarios/],
  ['listed Scenarios exist', missions, '- The Darkroom', '- The Dorkroom', /Dorkroom/],
  ['the opener is listed', missions, 'opener: The Card Room', 'opener: Blackout', /suggested opener/],
  ['each Scenario is used', missions, '      - The Masked Ball\n', '', /each Scenario is used/],
  ['the End of Mission is on the board', missions, 'end: 90', 'end: 125', /total is on the board/],
  ['120 holes', board, 'spaces: 120', 'spaces: 115', /all lanes have 120 holes/],
  ['a lane each', board, 'lanes: seats', 'lanes: 3', /every player needs a lane/],
  ['two pegs each', pieces('pegs'), 'name: Peg, count: 2', 'name: Peg, count: 1', /every lane needs two pegs/],
  ['a Dossier each', pieces('dossiers'), 'per-player: true\n', '', /every player needs a Dossier/],
  ['three Leads', scenarios, '      Tech: Turn every light red\n', '', /three Leads/],
  ['a Mission too long for its Scenarios', missions, 'end: 45', 'end: 90', /needs a longer list/],
  ['a changed Scenario Test', game, 'test: 5', 'test: 4', /the author's numbers/],
  ['a changed reward for sharing', game, 'shared: 6', 'shared: 7', /the author's numbers/],
  ['a changed Rating', game, 'rating: 3', 'rating: 4', /the author's numbers/],
  ['a renamed sample', scenarios, 'name: Chase Scene', 'id: chase-scene\n    name: Car Chase', /four samples/],
  ['too few dice', game, 'six-sided dice: 8', 'six-sided dice: 6', /dice for the largest Test/],
  ['a Skill with no dice', game, '[4, 4, 3, 3, 2, 2]', '[4, 4, 3, 3, 2]', /dice in every Skill/],
  ['a Skill that starts at its limit', game, 'skill: 6', 'skill: 4', /every Skill can be raised/],
  ['a Success that skips a face', game, '[5, 6]', '[4, 6]', /any face from some number/],
  ['a strong first Aspect', game, 'strength: 2', 'strength: 4', /no better than one from a deal/],
  ['a tie that drains nothing', game, 'tie: 1', 'tie: 0', /every Scenario ends/],
  ['a renamed Skill', game, 'name: Speed,', 'id: speed, name: Pace,', /each Lead names a Skill/],
  ['the usual End of Mission', board, '60: {', '65: {', /the board marks the End/],
  ['the Mission in the picture', missions, 'end: 60', 'end: 55', /marker after hole 60/],
  ['the Successes of the example', game, '[5, 6]', '[6]', /for two Successes/],
  ['the Twist of the example', scenarios, 'Test with Speed', 'Test with Force', /the Twist touches no Skill/],
  ['the Perk of the example', corporations, 'the Test is tied', 'you lose', /waits for a tie/],
  ['too few tokens', pieces('tokens'), 'count: 60 }', 'count: 40 }', /leave tokens for Leads/],
  ['a number on a Scenario back', 'templates/cribbage/back.yaml', '@game.title', 'number', /pile "scenarios"/],
]);

flows(
  'cribbage',
  'new dice reach every card, the board and the rulebook',
  [
    [game, 'tie: 1', 'tie: 2'],
    [game, 'negative: 1', 'negative: 2'],
    [game, '[5, 6]', '[4, 5, 6]'],
    [game, '[4, 4, 3, 3, 2, 2], strength: 2', '[5, 4, 3, 2, 2, 2], strength: 3'],
  ],
  [
    ['rulebook', /Each 4 or 5 or 6 is.*is drained of 2\..*add 2 dice.*roll 5 \+ 3 dice/],
    ['board', /Peg each 4 or 5 or 6.*defender of 2/],
    ['reference', /Each 4 or 5 or 6.*defender of 2/],
    ['scenarios', /adds 4 dice, not 2.*drains 3, not 2/],
    ['corporations', /Start with 5 dice.*Strength 3/],
    ['dossiers', /5, 4, 3, 2, 2, 2/],
  ],
);
