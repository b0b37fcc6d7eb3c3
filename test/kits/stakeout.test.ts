import { breaks, flows } from '../support/kits.ts';

const game = 'games/stakeout.yaml';
const board = (id) => `boards/stakeout/${id}.yaml`;
const deck = (id) => `cards/stakeout/${id}.yaml`;
const pieces = (id) => `pieces/stakeout/${id}.yaml`;
const city = board('city');
const twice = (name) => [`- name: ${name}\n`, `- name: ${name}\n    count: 2\n`];

breaks('stakeout', [
  ['three controllers', pieces('controllers'), ...twice('Director'), /one shared pawn/],
  ['an agent each', pieces('agents'), ...twice('Agent'), /each player has one agent/],
  ['round HQ markers', pieces('round-markers'), 'count: 2', 'count: 3', /a round HQ marker and a spare/],
  ['square HQ markers', pieces('square-markers'), 'count: 2', 'count: 1', /a square HQ marker and a spare/],
  ['stakeout markers', pieces('stakeout-markers'), 'count: 15', 'count: 14', /15 stakeout markers/],
  ['alliance tokens', pieces('alliance-tokens'), 'count: 3', 'count: 2', /three alliance tokens/],
  ['20 locations', deck('locations'), ...twice('Casino'), /one location card for each number/],
  ['12 targets', deck('targets'), ...twice('The Mole'), /three targets are worth each/],
  ['12 preparations', deck('preparations'), ...twice('Cut the Alarm'), /preparations.*\b13\b/],
  ['eight TAG cards a kind', deck('tags'), 'kind: Gadget', 'kind: Associate', /eight TAG cards of each kind/],
  ['cards match the map', deck('locations'), 'number: 15', 'number: 14', /names one location of the map/],
  ['the map is numbered 1 to 20', city, 'number: 20', 'number: 21', /each face of the D20/],
  ['equal districts', city, 'district: Downtown', 'district: Old Town', /districts are of one size/],
  ['32 connections', city, '  - [embassy, memorial-park]\n', '', /32 connections/],
  ['a connected map', city, / {2}# The four bridges\n(.+\n)+/, '', /reach any location/],
  ['no dead end', city, '  - [observatory, embassy]\n', '', /no location is a dead end/],
  ['no hub of six', city, '[embassy, ministry]', '[Corner Café, ministry]', /none commands the map/],
  [
    'three spots',
    city,
    '[cemetery, casino]',
    '{ between: [cemetery, casino], spots: 2 }',
    /each connection three spots/,
  ],
  [
    'the first road of the example',
    city,
    '[tv-tower, central-bank]',
    '[tv-tower, newsroom]',
    /by these two connections/,
  ],
  ['the second road of the example', city, '[central-bank, newsroom]', '[central-bank, grand-hotel]', /by these two/],
  [
    'a TAG card of the example',
    deck('tags'),
    'matches: Lose the Tail',
    'matches: Cut the Alarm',
    /of the example match/,
  ],
  ['a full connection that is cheap', game, 'full: 4', 'full: 3', /costs more than any spot/],
  ['a full connection that is shut', game, 'full: 4', 'full: 7', /but can be crossed/],
  ["the Director's step", game, 'director: 1', 'director: 2', /1 AP for the Director/],
  ['a renamed track', game, '- name: Director', '- id: director\n      name: Chief', /named as its track is/],
  ['a place for the wrong deck', board('case-files'), 'for: targets', 'for: locations', /the deck that it takes/],
  ['two matches', deck('tags'), 'matches: Lose the Tail', 'matches: Scale the Wall', /exactly two TAG cards match/],
  ['matches of two kinds', deck('tags'), 'kind: Technique', 'kind: Associate', /of different kinds/],
  ['the listed matches', deck('preparations'), '[Judo,', '[Forgery,', /lists just the TAG cards/],
  ['colour x track', deck('hq-cards'), '  - name: Agent\n', '', /one HQ card for each track/],
  ['letter x card', pieces('mission-markers'), ', Preparation 3]', ']', /each card of each mission/],
  ['targets outweigh tokens', pieces('alliance-tokens'), 'count: 3', 'count: 4', /whoever completes a mission scores/],
  ['a track an action', game, '- name: Agent', '- name: Courier', /one track for each action/],
  ['positions 0 to 6', board('headquarters'), '0-6', '1-6', /positions run from 0 to 6/],
  ['ten places for cards', board('case-files'), 'labels: 1-3', 'labels: 1-2', /five cards each/],
  ['a long enough score track', board('case-files'), '0-14', '0-13', /two richest targets/],
  ["the author's mission cards", deck('targets'), ...twice('The Mole'), /the author lists 20 locations/],
  ["the author's HQ markers", pieces('round-markers'), 'count: 2', 'count: 1', /the author lists 6 agents/],
  ["the author's TAG row", game, 'tag-row: 2', 'tag-row: 3', /the author turns up two/],
  ['three preparations', game, '3, symbol: preparation', '3, symbol: target', /a mission is a location, a target/],
  [
    'room for the mission markers',
    pieces('mission-markers'),
    '[A, B]',
    '[A, B, C, D, E]',
    /no two mission markers share/,
  ],
  ...['locations', 'targets', 'preparations'].map((pile) => [
    `no name on the back of ${pile}`,
    'templates/stakeout/mission-back.yaml',
    'Seen by:',
    '{{name}}',
    new RegExp(`pile "${pile}"`),
  ]),
  ['no kind on a TAG back', 'templates/stakeout/tag-back.yaml', '{{@game.title}}', '{{kind}}', /pile "tags"/],
  ['no track on an HQ back', 'templates/stakeout/hq-back.yaml', /text: "{{seat}}.*?"/, 'text: "{{name}}"', /pile "hq"/],
]);

flows(
  'stakeout',
  'a new toll reaches the map and the rulebook',
  [[game, 'full: 4', 'full: 5']],
  [
    ['city', /full of others: ?5 AP/],
    ['rulebook', /Others fill it 5/],
  ],
);

flows(
  'stakeout',
  "a board's new name reaches the rules",
  [[game, 'files: Case Files', 'files: Archives']],
  [
    ['case-files', /Archives/i],
    ['rulebook', /^(?!.*Case Files).*each place in the Archives/],
  ],
);
