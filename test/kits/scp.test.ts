import { breaks, flows } from '../support/kits.ts';

const GAME = 'games/scp.yaml';
const TASK = 'cards/scp/task-force.yaml';
const DEEP = 'cards/scp/deep-storage.yaml';
const MISSIONS = 'cards/scp/missions.yaml';

breaks('scp', [
  ['a cost over 12', TASK, 'p-cost: 7', 'p-cost: 13', /P-Cost is 0 to 12/],
  ['an SCP with no class', TASK, '    class: Euclid\n', '', /exactly the SCPs have a class/],
  ['Staff with a class', TASK, 'type: Staff', 'type: Staff\n    class: Safe', /exactly the SCPs have a class/],
  ['a Keter with no D-Cost', TASK, '    d-cost: 3\n', '', /exactly the Keter cards/],
  ['a Safe with a D-Cost', TASK, 'class: Safe', 'class: Safe\n    d-cost: 1', /exactly the Keter cards/],
  ['a thirteenth Power', TASK, '[Free]', '[Flying]', /Flying/],
  ['an unused Power', DEEP, /Dreadful/g, 'Famous', /each of the twelve Powers is used/],
  ['a third Dreadful card', TASK, '[Free]', '[Dreadful]', /Dreadful is on at most two/],
  ['copies of a unique card', TASK, '[Fighting, Non Unique]', '[Fighting]', /only Non Unique cards have copies/],
  ['a Free Location', TASK, '[Location]', '[Location, Free]', /no Location is Free/],
  ['a Base that is not Tough', DEEP, /\[Location, Tough\]/g, '[Location]', /resist attack/],
  ['a changed sample', DEEP, 'strength: 12', 'strength: 11', /the author's numbers/],
  ['too much Strength', TASK, 'strength: 1\n', 'strength: 9\n', /each point of Strength/],
  ['too many Powers', TASK, '[Free]', '[Free, Tough, Healing, Stealing]', /pass the P-Cost by at most 2/],
  ['cheap upkeep', DEEP, 'd-cost: 3', 'd-cost: 1', /a quarter of the P-Cost/],
  ['a unique card in both decks', DEEP, 'name: Amnestics', 'name: Panacea', /no unique card in common/],
  ['one SCP on two cards', DEEP, '"999"', '"500"', /on one card only/],
  ['too few mortal SCPs', DEEP, /powers: \[/g, 'powers: [Immortal, ', /third way to win is dead/],
  ['a dear opening hand', TASK, /p-cost: [1-3]\n/g, 'p-cost: 5\n', /an opening hand holds/],
  ['too few Missions', MISSIONS, /duration: 3/g, 'duration: 3\n    count: 0', /one more must be there/],
  ['a Mission off the curve', MISSIONS, 'total: 4', 'total: 12', /4 to 9 Personnel/],
  ['too few Personnel', 'pieces/scp/personnel.yaml', /count: \d+/g, 'count: 9', /Personnel for two players/],
  ['too few duration markers', 'pieces/scp/duration.yaml', 'count: 25', 'count: 24', /all five Missions/],
  ['a short row', 'boards/scp/mat.yaml', 'count: 5', 'count: 4', /five by five/],
  ["a Mission that ends on the opponent's turn", MISSIONS, 'duration: 5', 'duration: 4', /durations are 3 and 5/],
  ['16 Missions to win out of 30', GAME, 'missions: 10', 'missions: 16', /one more must be there/],
  ['more Uncontained than a deck has', GAME, 'uncontained: 10', 'uncontained: 25', /third way to win is dead/],
  ['a changed goal', GAME, 'missions: 10', 'missions: 8', /the author's limits/],
  ['a changed breaking point', GAME, 'uncontained: 10', 'uncontained: 9', /the author's limits/],
  ['a changed Administration', GAME, 'personnel: 30', 'personnel: 25', /the author's limits/],
  ['a changed income', GAME, 'class-d: 3', 'class-d: 4', /the author's limits/],
  ['a changed hand', GAME, 'hand: 7', 'hand: 6', /the author's limits/],
  ['a changed Healing', GAME, 'amount: 2', 'amount: 3', /Healing each give back 2/],
  ['a changed Base', GAME, 'regain: 2', 'regain: 1', /Healing each give back 2/],
  ['a sixth column', GAME, 'columns: 5', 'columns: 6', /five Missions in a row/],
  ['granting a Power that does not exist', TASK, 'bearer has Free', 'bearer has Flying', /Cap of Neglect.*is a Power/],
  ['taking away such a Power', DEEP, 'Tough and Immortal', 'Tough and Undying', /Reality Anchor.*is a Power/],
  ['a Mission that seeks such a Power', MISSIONS, 'for a Location', 'for a Vehicle', /Polar Dig.*is a Power/],
  ['a Power in small letters', TASK, 'bearer has Tough', 'bearer has tough', /has its capital/],
  ['a price in Personnel', TASK, '{class-d}: Draw 3', '{personnel}: Draw 3', /is in Class-D/],
  ['a counter of four', 'pieces/scp/class-d.yaml', 'value: 5', 'value: 4', /ones and fives/],
  ["a sample's article", DEEP, '"682"', '"683"', /sample cards have/],
  ['a Henchman who falls short', MISSIONS, /(?<=Viral Video\n.*\n.*\n +total: )4/, '5', /meets the total alone/],
  ['an example of another length', MISSIONS, /(?<=Viral Video\n.*\n +duration: )3/, '5', /three turns/],
  ['a Henchman who cannot use the knife', TASK, '[Fighting, Non Unique]', '[Non Unique]', /the knife counts/],
  ['a renamed Power', GAME, 'name: Famous', 'id: famous, name: Known', /the author's twelve/],
  ['a sample with one more Power', TASK, 'powers: [Fighting]', 'powers: [Fighting, Tough]', /the author's numbers/],
  ...['task-force', 'deep-storage', 'missions'].map((pile) => [
    `an icon on the backs of ${pile}`,
    'templates/scp/back.yaml',
    '@deck.icon',
    'icon',
    new RegExp(`pile "${pile}"`),
  ]),
]);

flows(
  'scp',
  'Healing, the Base and the income follow the tables',
  [
    [GAME, 'amount: 2', 'amount: 4'],
    [GAME, '["Healing", 2]', '["Healing", 4]'],
    [GAME, /(regain:|regain ==) 2/g, '$1 3'],
    [GAME, /(class-d:|class_d ==) 3/g, '$1 5'],
  ],
  [
    ['reference', /Regains 4.*Take 5.*regain 3/],
    ['mat', /regain 3/],
    ['rulebook', /Take 5.*Base regains 3.*Healing cards 4.*both regains 7.*Regains 4/],
  ],
);
