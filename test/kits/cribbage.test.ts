import { breaks } from '../support/kits.ts';

const game = 'games/cribbage.yaml';
const reference = 'cards/cribbage/reference.yaml';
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
  ['other dice on the board', game, 'Roll 5 dice', 'Roll 4 dice', /the board gives the same numbers/],
  ['other dice on the reference card', reference, '**6 dice**', '**7 dice**', /card gives the same numbers/],
  ['a Rating of exactly 3', reference, 'at most 3', '3', /card gives the same numbers/],
  ['too few tokens', pieces('tokens'), 'count: 60 }', 'count: 40 }', /leave tokens for Leads/],
  ['a number on a Scenario back', 'templates/cribbage/back.yaml', '@game.title', 'number', /pile "scenarios"/],
]);
