import { breaks, flows } from '../support/kits.ts';

const game = 'games/agency.yaml';
const champions = 'cards/agency/champions.yaml';
const decisions = 'cards/agency/decisions.yaml';

breaks('agency', [
  ['no champion is missing', champions, ', Hero]', ']', /missing: Wood x Hero, Earth x Hero.*every agent exactly once/],
  ['no champion comes twice', champions, 'matrix:', 'cards: [{ count: 2 }]\nmatrix:', /every agent exactly once/],
  ['no element beats itself', game, 'Wood: [Earth, Water]', 'Wood: [Wood, Water]', /Wood.*itself/],
  ['no agent beats itself', game, 'Hero: [Beast, Angel]', 'Hero: [Hero, Angel]', /Hero.*itself/],
  ['elements are decided one way', game, 'Earth: [Water, Fire]', 'Earth: [Wood, Fire]', /both beats.*pair of elements/],
  ['agents are decided one way', game, 'Demon: [Hero, Beast]', 'Demon: [Hero, Angel]', /both beats.*pair of agents/],
  [
    'each element beats two',
    game,
    'Wood: [Earth, Water]\n    Earth: [Water, Fire]',
    'Wood: [Water]\n    Earth: [Water, Fire, Wood]',
    /Earth.*\b3\b.*each beats two/,
  ],
  [
    'each agent beats two',
    game,
    'Demon: [Hero, Beast]\n    Hero: [Beast, Angel]',
    'Demon: [Beast]\n    Hero: [Beast, Angel, Demon]',
    /Hero.*\b3\b.*each beats two/,
  ],
  // Two members trade places, which leaves the chart fair.
  [
    'Fire beats Metal',
    game,
    /Fire: \[Metal, Wood\]\n {4}Metal: \[Wood, Earth\]|Earth: \[Water, Fire\]/g,
    (line) => line.replace(/Fire|Metal/g, (name) => (name === 'Fire' ? 'Metal' : 'Fire')),
    /Fire.*Metal.*Fire beats Metal/,
  ],
  [
    'Beast beats Angel',
    game,
    /Beast: \[Angel, Wizard\]\n {4}Angel: \[Wizard, Demon\]|Demon: \[Hero, Beast\]/g,
    (line) => line.replace(/Beast|Angel/g, (name) => (name === 'Beast' ? 'Angel' : 'Beast')),
    /Beast.*Angel.*Beast beats Angel/,
  ],
  ['each Decision set has each suit', decisions, 'matrix:', 'cards: [{ count: 2 }]\nmatrix:', /each suit once/],
  ['the pentagrams are true', game, /( {4}Wood: \[.*\n)( {4}Earth: \[.*\n)/, '$2$1', /the pentagrams show a chart/],
  ['the example of round two', game, 'Wizard: [Demon, Hero]', 'Wizard: [Demon, Beast]', /Blue wins round two/],
  ["the author's example", game, 'Fire: [Metal, Wood]', 'Fire: [Water, Wood]', /Red wins round one/],
  ['the ring of Wu Xing', game, 'Wood: [Earth, Water]', 'Wood: [Fire, Water]', /follow Wu Xing/],
  [
    'a marker that starts on elements',
    'pieces/agency/axis-marker.yaml',
    'chart: agents',
    'chart: elements',
    /starts on/,
  ],
  ['a character for each word', game, /.*Hero: 侠\n/, '', /a character of its own/],
  ['a portrait for each champion', game, 'art: bison', 'art: fox', /a portrait of its own/],
  ['a track with no 0', 'boards/agency/score-track.yaml', '0-10', '1-10', /starts at 0/],
  ['a name for each champion', game, 'Yellow Ox', 'Ember Fox', /a name of its own/],
  ['the track ends on the goal', game, 'points: 10', 'points: 12', /ends on the winning score/],
  ['the middle has each suit', 'cards/agency/middle.yaml', ', Spades]', ']', /middle row has each suit once/],
  ["the author's goal", game, 'points: 10', 'points: 9', /author's goals/],
  ["the author's streak", game, 'streak: 5', 'streak: 4', /author's goals/],
  ['a goal within the deck', game, 'streak: 5', 'streak: 26', /a deck must last/],
  ["the author's counts", champions, ', Hero]', ']', /50 champions and 12 Decision cards/],
  ['no suit on a Decision back', 'templates/agency/decision-back.yaml', 'lower set', 'lower suit', /pile "decisions"/],
  [
    'no element on a back',
    'templates/agency/champion-back.yaml',
    'icon: "{{lower seat',
    'icon: "{{lower element',
    /pile "champions"/,
  ],
]);

flows(
  'agency',
  'the goals follow the table',
  [
    [game, /(points:|points ==) 10/g, '$1 9'],
    [game, /(streak:|streak ==) 5/g, '$1 4'],
    ['boards/agency/score-track.yaml', '0-10', '0-9'],
  ],
  [
    ['references', /First to 9 points/],
    ['score-track', /First to 9 points/],
    ['rulebook', /first to 9 points.*4 rounds running/],
  ],
);
