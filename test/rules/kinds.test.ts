import { describe, expect, it } from 'vitest';
import { checkKit, GEAR, said, summaries } from './support.ts';

describe('rules that hold', () => {
  it.each([
    { count: 9 },
    { count: '8-10' },
    { count: { min: 9, max: 9 } },
    { count: 2, where: 'card.bonus > 1' },
    { count: 4, where: '!(card.bonus > 1)', allow: 'skipped-records' },
    { count: { min: 2 }, per: 'tags' },
    { count: 0, where: 'card.name == "Joker"' },
    { sum: 10.3, of: 'card.cost' },
    { sum: 8, of: 'card.bonus' },
    { sum: 5, of: 'card.cost / 2', where: 'card.kind == "tool"' },
    { unique: 'name' },
    { unique: ['kind', 'cost'] },
    { unique: 'bonus' },
    { covers: { kind: ['tool', 'trick'] }, times: { min: 1 } },
    { covers: { bonus: '1-2' }, times: '2-4', where: 'has(card.bonus)' },
    { covers: { name: { expr: 'kit.gear.map(c, c.name)' } }, times: { min: 2 } },
    { every: 'card.kind != "tool" || has(card.bonus)' },
    { every: 'card.bonus > 0 || card.kind == "trick"' },
    { assert: 'size(kit.gear) == 9' },
    { chance: { min: '88%' }, draw: 3, where: 'card.cost == 1' },
    { chance: '44%', draw: 1, where: 'card.cost == 1' },
    { chance: 0, draw: 4, 'at-most': 0, where: 'card.kind == "tool"' },
  ])('%j', async (rule) => expect(await said(rule)).toEqual([]));
});

describe('a failure says what was expected, what was found, and which records', () => {
  it.each([
    [{ count: 10, because: 'ten fit a page' }, 'gear has 9 cards, expected 10 (because ten fit a page)'],
    [{ count: { min: 1 }, per: 'kind' }, 'gear has 0 cards with kind "contact", expected at least 1'],
    [
      { count: { max: 5 }, where: 'card.cost >= 1' },
      'gear has 6 cards where card.cost >= 1, expected at most 5: Picks (4), Saw (2)',
    ],
    [{ sum: '11-12', of: 'card.cost' }, 'card.cost adds up to 10.3 over gear, expected 11 to 12'],
    [{ unique: 'kind' }, '"Saw" shares kind "tool" with "Picks" (data/cards/g/gear.yaml:12)'],
    [{ every: 'card.cost < 3' }, '"Saw" fails card.cost < 3: card.cost is 3'],
    [{ every: '(card.cost + 1) * 2 < 8' }, '"Saw" fails (card.cost + 1) * 2 < 8: (card.cost + 1) * 2 is 8'],
    [{ every: 'card.bonus > 0' }, '"Feint" fails card.bonus > 0: there is no bonus'],
    [{ assert: 'size(kit.gear) == 2 * 5' }, 'size(kit.gear) == 2 * 5 is false: size(kit.gear) is 9 and 2 * 5 is 10'],
    [{ assert: 'kit.gear.all(c, c.cost < 3)' }, '"Saw" fails kit.gear.all(c, c.cost < 3): c.cost is 3'],
    [
      { chance: { min: 0.5 }, draw: 1, where: 'card.cost == 1' },
      'drawing 1 from gear gives at least 1 where card.cost == 1 with a chance of 44.44%, expected at least 50%; 4 of 9 cards match',
    ],
    [{ chance: { min: 0.5 }, draw: 10, where: 'card.cost == 1' }, 'gear has 9 cards, too few to draw 10'],
  ])('%j', async (rule, message) => expect(await said(rule)).toEqual([`rule-failed: ${message}`]));

  it('lists the combinations that are missing or repeated, and the strays', async () => {
    const cards = ['Fire Beast', 'Fire Beast', 'Ice Beast', 'Ice Angel', 'Mud Angel'].map((name) => {
      const [element, agent] = name.split(' ');
      return { name, element, agent };
    });
    expect(await said({ covers: { element: ['Fire', 'Ice'], agent: ['Beast', 'Angel'] } }, { cards })).toEqual([
      'rule-failed: gear must have each element x agent once; missing: Fire x Angel; twice: Fire x Beast (Fire Beast, Fire Beast)',
      'rule-failed: "Mud Angel" has element "Mud", expected one of Fire, Ice',
    ]);
  });

  it.each([{}, { fields: { rank: 'integer' } }])('finds the value that a matrix lacks, with %j', async (declared) => {
    const rule = { covers: { rank: '1-3' }, because: 'a run needs all three' };
    expect(await said(rule, { ...declared, matrix: { rank: '1-2' } })).toEqual([
      'rule-failed: gear must have each rank once; missing: 3 (because a run needs all three)',
    ]);
  });

  it('finds the group that is not equal', async () => {
    const cards = [
      { name: 'A', tests: ['wit', 'grit'] },
      { name: 'B', tests: ['luck', 'grit'] },
    ];
    expect(await said({ count: 'equal', per: 'tests' }, { cards })).toEqual([
      'rule-failed: gear has 2 cards with tests "grit", expected 1 like the others: A, B',
    ]);
  });

  it('points at the record where there is one, and else at the rule', async () => {
    const gear = 'cards:\n  - { name: A, cost: 1 }\n  - { name: B, cost: 5 }\nrules:\n  - count: 3\n';
    const found = await checkKit({ gear }, { rules: [{ assert: 'kit.gear.all(c, c.cost < 5)' }] });
    expect(found).toMatchObject([
      { file: 'data/cards/g/gear.yaml', line: 3, record: 'b', hint: expect.stringContaining('data/games/g.yaml:3') },
      { file: 'data/cards/g/gear.yaml', line: 5 },
    ]);
  });

  it('names the rest in one message when very many fail', async () => {
    const found = await said({ every: 'card.n < 0' }, { matrix: { n: '1-60' } });
    expect(found).toHaveLength(51);
    expect(found.at(-1)).toContain('10 more times: 51, 52');
  });
});

describe('a rule cannot pass by accident', () => {
  it.each([
    [{ count: 0, where: 'card.cots > 3' }, 'unknown-field'],
    [{ every: 'true || has(card.bonsu)' }, 'unknown-field'],
    [{ assert: '!kit.gear.exists(c, c.cots > 9)' }, 'unknown-field'],
    [{ assert: '!(kit.gear + kit.gear).filter(c, true).exists(c, c.cots > 9)' }, 'unknown-field'],
    [{ assert: 'size(kit.gaer) >= 0' }, 'unknown-field'],
    [{ count: { min: 0 }, per: 'knid' }, 'unknown-field'],
    [{ unique: 'nmae' }, 'unknown-field'],
    [{ count: 0, where: 'card.kind == "tol"' }, 'impossible-value'],
    [{ count: 0, where: 'card.kind in ["contact", "tol"]' }, 'impossible-value'],
    [{ count: 0, where: 'card.cost == "3"' }, 'impossible-value'],
    [{ count: 0, where: 'card.tags == "loud"' }, 'impossible-value'],
    [{ covers: { kind: ['tool', 'trik'] } }, 'impossible-value'],
    [{ count: 0, where: '"luod" in card.tags' }, 'suspect-value'],
    [{ every: 'card.name != "Hammer" || card.cost > 9' }, 'suspect-value'],
    [{ every: 'card.cost > 99', where: 'card.kind == "contact"' }, 'empty-rule'],
    [{ sum: 0, of: 'card.bonus', where: 'card.kind == "trick"' }, 'empty-rule'],
    [{ every: 'card.cost' }, 'bad-expression'],
    [{ count: 9, where: 'kind == "tool"' }, 'bad-expression'],
    [{ count: 9, where: 'card.kind = "tool"' }, 'bad-expression'],
    [{ count: 9, wher: 'card.cost > 1' }, 'unknown-key'],
    [{ count: 9, times: 2 }, 'bad-rule'],
    [{ count: 9, unique: 'name' }, 'bad-rule'],
    [{ count: 'equal' }, 'bad-rule'],
    [{ count: { min: 9, max: 1 } }, 'bad-rule'],
    [{ because: 'why not' }, 'bad-rule'],
    [{ sum: 3 }, 'bad-rule'],
    [{ chance: { max: 95 }, draw: 1, where: 'true' }, 'bad-rule'],
    [{ count: 9, in: 'gaer' }, 'broken-reference'],
  ])('%j', async (rule, code) => expect((await said(rule)).map((line) => line.split(':')[0])).toEqual([code]));

  it.each([{ from: 'kinds.tool' }, { from: 'kinds', expr: '["tool", "trick"]' }])('covers %j', async (kind) => {
    const game = { tables: { kinds: { tool: ['saw'], trick: ['feint'] } } };
    expect(await said({ covers: { kind }, times: { min: 1 } }, GEAR, game)).toEqual([
      expect.stringMatching(/^bad-rule/),
    ]);
  });

  it('lets a doubt be silenced', async () => {
    expect(await said({ every: 'card.name != "Hammer"', allow: 'suspect-value' })).toEqual([]);
  });

  it('says nothing more of a deck that could not be read', async () => {
    const rules = [{ count: 9, in: 'gear' }, { assert: 'size(kit.gear) == 9' }];
    const found = await checkKit(
      { gear: { cards: 'lost.csv', rules: [{ count: 9 }] } },
      { rules, setup: [{ deal: 1, from: 'gear' }] },
    );
    expect(found.map(({ code }) => code)).toEqual(['missing-file']);
  });
});

describe('across components', () => {
  const rooms = {
    cards: [
      { name: 'Chem Lab', number: 1 },
      { name: 'Office', number: 2 },
    ],
  };
  const jobs = (...places) => ({
    fields: { room: { ref: 'rooms' } },
    cards: places.map((room, index) => ({ name: `Job ${index + 1}`, room })),
  });
  const across = async (rule, deck) => summaries(await checkKit({ rooms, jobs: deck }, { rules: [rule] }));

  it.each([
    { in: 'jobs', matches: 'rooms', by: { room: 'id' } },
    { in: 'jobs', covers: { room: { from: 'rooms' } } },
    { in: 'jobs', covers: { room: ['Chem Lab', 'Office'] } },
    { in: 'jobs', count: 1, per: 'room' },
  ])('%j holds only when each is used once', async (rule) => {
    expect(await across(rule, jobs('Chem Lab', 'office'))).toEqual([]);
    for (const deck of [jobs('office'), jobs('office', 'office', 'chem-lab')]) {
      expect(await across(rule, deck)).toEqual([expect.stringMatching(/^rule-failed/)]);
    }
  });

  it('names what has no match', async () => {
    expect(await across({ in: 'jobs', matches: 'rooms', by: { room: 'id' } }, jobs('office'))).toEqual([
      'rule-failed: "Chem Lab" has no match: no card of jobs has room "chem-lab"',
    ]);
  });

  it('takes several components together', async () => {
    expect(await across({ in: ['jobs', 'rooms'], count: 2, per: 'component' }, jobs('office'))).toEqual([
      'rule-failed: jobs and rooms has 1 card with component "jobs", expected 2: Job 1',
    ]);
  });

  it('checks a table as it does a deck', async () => {
    const game = {
      tables: {
        powers: [
          { name: 'Fly', cost: 1 },
          { name: 'Dig', cost: 0 },
        ],
      },
      rules: [{ in: 'powers', every: 'row.cost > 0' }],
    };
    expect(summaries(await checkKit({ rooms }, game))).toEqual([
      'rule-failed: "Dig" fails row.cost > 0: row.cost is 0',
    ]);
  });

  it('says at which player counts an assert fails', async () => {
    const game = {
      players: '2-5',
      rules: [{ assert: 'size(kit.gear) >= 3 * players' }, { assert: 'size(kit.pawns) > 2' }],
    };
    expect(summaries(await checkKit({ gear: GEAR, pawns: { 'per-player': true } }, game))).toEqual([
      expect.stringMatching(/with 4 players, .* is 9 and 3 \* players is 12$/),
      expect.stringMatching(/with 5 players, .* is 15$/),
      expect.stringMatching(/with 2 players, .*pawns\) is 2$/),
    ]);
  });
});

describe('beats', () => {
  const FAIR = { Rock: ['Scissors'], Scissors: ['Paper'], Paper: ['Rock'] };
  const chart = async (changes, options = {}) =>
    (
      await checkKit(
        { gear: GEAR },
        { tables: { hands: { ...FAIR, ...changes } }, rules: [{ beats: 'hands', ...options }] },
      )
    ).map(({ message }) => message);

  it('passes a fair chart', async () =>
    expect(await chart({}, { each: 1, includes: { Rock: 'Scissors' } })).toEqual([]));

  it.each([
    [{ Rock: ['Rock', 'Scissors'] }, {}, 'Rock beats itself'],
    [{ Rock: ['Paper'] }, {}, 'Paper both beats and is beaten by Rock'],
    [{ Rock: ['Paper'] }, {}, 'Scissors neither beats nor is beaten by Rock'],
    [{ Rock: ['Scissors', 'Paper'], Paper: [] }, { each: 1 }, 'Rock beats 2 (Scissors, Paper), expected 1'],
    [{ Paper: [] }, { ties: true }, 'Paper beats nothing, expected 1 like the others'],
    [{ Rock: ['Scisors'] }, {}, '"Scisors" is not in the chart'],
    [{}, { includes: { Rock: 'Paper' } }, 'Rock must beat Paper, and does not'],
  ])('%j %j', async (changes, options, message) => expect(await chart(changes, options)).toContain(message));

  it('reads a field of the records', async () => {
    const cards = Object.entries(FAIR).map(([name, prey]) => ({ name, prey }));
    expect(await said({ beats: 'prey' }, { cards })).toEqual([]);
    expect(await said({ beats: 'prey', each: 2 }, { cards })).toHaveLength(3);
  });
});

describe('setup', () => {
  const order = {
    cards: Array.from({ length: 16 }, (_, n) => ({ name: n + 1, 'min-players': Math.max(2, Math.ceil((n + 1) / 4)) })),
  };
  const dealt = async (...setup) =>
    summaries(await checkKit({ gear: GEAR, order, pawns: { 'per-player': true } }, { players: '2-4', setup }));
  const to = 'each player';

  it('deals what each table has', async () => {
    expect(
      await dealt(
        { deal: 4, from: 'order', to, leaves: 0 },
        { deal: 'all', from: 'pawns', to },
        { deal: '9 - players', from: 'gear' },
      ),
    ).toEqual([]);
  });

  it('gives the player count and the shortfall', async () => {
    expect(await dealt({ deal: 2, from: 'gear', to }, { deal: 3, from: 'gear' })).toEqual([
      'setup-failed: with 4 players, this deals 3 cards from gear, but 1 is left after the earlier steps, of 9: 2 short',
    ]);
  });

  it('wants an even deal, and the stated remainder', async () => {
    expect(await dealt({ deal: 'all', from: 'gear', to })).toEqual(
      [2, 4].map((n) => `setup-failed: with ${n} players, 9 cards from gear cannot be shared out evenly`),
    );
    expect(await dealt({ deal: 2, from: 'gear', to, leaves: { min: 2 } })).toEqual([
      'setup-failed: with 4 players, this leaves 1 card in gear, expected at least 2',
    ]);
  });

  it('does not deal one card twice through different filters', async () => {
    const tools = { deal: 5, from: 'gear', where: 'card.kind == "tool"' };
    expect(await dealt(tools, { deal: 4, from: 'gear' })).toEqual([]);
    expect(await dealt(tools, { deal: 5, from: 'gear' })).toHaveLength(3);
    expect(await dealt({ deal: 5, from: 'gear' }, tools)).toHaveLength(3);
    expect(await dealt(tools, { deal: 5, from: 'gear', where: 'card.cost <= 1' })).toHaveLength(3);
  });

  it.each(['each playr', 'every player', 'all'])('refuses to: %s', async (slip) => {
    expect(await dealt({ deal: 1, from: 'gear', to: slip })).toEqual([expect.stringMatching(/^bad-rule/)]);
  });
});
