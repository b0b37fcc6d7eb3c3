import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { check, stats } from '../../src/index.ts';
import { built, DECK, kitpress, project } from '../support/project.ts';
import { checkKit, GEAR, said } from './support.ts';

const withRules = (...rules) => project({ [DECK]: stringify({ ...GEAR, rules }) });

describe('severity: warning', () => {
  const BUDGET = { every: 'card.cost < 3', severity: 'warning' };

  it('is reported, fails only a strict check, and lets the card print', async () => {
    const root = withRules(BUDGET);
    const pdf = await built(root);
    expect(pdf.diagnostics).toMatchObject([{ severity: 'warning', code: 'rule-failed', record: 'saw' }]);
    expect(JSON.stringify(pdf.pages)).toContain('Saw');
    expect([(await check({ root })).ok, (await check({ root, strict: true })).ok]).toEqual([true, false]);
  });

  it.each([
    ['pretty', /warning\[rule-failed\]/],
    ['json', /"severity": "warning"/],
    ['github', /^::warning /m],
    ['sarif', /"ruleIndex": 0,\s+"level": "warning"/],
    ['junit', /failures="0"[\s\S]*warning: /],
  ])('is a warning in %s', (format, pattern) => {
    const { status, stdout, stderr } = kitpress(withRules(BUDGET), 'check', '--format', format);
    expect([status, stdout + stderr]).toEqual([0, expect.stringMatching(pattern)]);
  });

  it('covers the failures that share a message', async () => {
    const found = await checkKit({ many: { matrix: { cost: '3-70' }, rules: [BUDGET] } });
    expect([found.length, new Set(found.map(({ severity }) => severity))]).toEqual([51, new Set(['warning'])]);
  });

  it.each([
    [[BUDGET, { every: BUDGET.every }]],
    [[{ every: BUDGET.every }, BUDGET]],
    [[{ ...BUDGET, every: 'card.cots < 3' }]],
    [[{ ...BUDGET, severity: 'warn' }]],
  ])('hides no error in %j', async (rules) => expect((await check({ root: withRules(...rules) })).ok).toBe(false));
});

describe('chance with all', () => {
  const all = [
    { where: 'card.kind == "tool"', 'at-most': 1 },
    { where: '"quiet" in card.tags', 'at-least': 2 },
  ];

  it('says what was wanted and found', async () => {
    // Of 36 pairs, 3 are two Feints and 12 are a Feint with Picks.
    expect(await said({ chance: '41.67%', draw: 2, all })).toEqual([]);
    expect(await said({ chance: { min: 0.5 }, draw: 2, all })).toEqual([
      'rule-failed: drawing 2 from gear gives at most 1 where card.kind == "tool", and at least 2 where "quiet" in card.tags ' +
        'with a chance of 41.67%, expected at least 50%; 6 and 7 of 9 cards match',
    ]);
  });

  it('gives what dealing every possible hand does', async () => {
    let seed = 14;
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    const handsOf = (cards, size) =>
      size === 0
        ? [[]]
        : cards.flatMap((card, at) => handsOf(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]));
    let uncertain = 0;
    for (let trial = 0; trial < 200; trial++) {
      const cards = Array.from({ length: 3 + below(4) }, (_, at) => ({
        name: `C${at}`,
        count: 1 + below(2),
        n: below(16),
      }));
      const copies = cards.flatMap((card) => Array(card.count).fill(card));
      const draw = 1 + below(copies.length);
      const all = Array.from({ length: 1 + below(4) }, (_, bit) => {
        const atLeast = below(Math.min(draw, 2) + 1);
        return {
          where: `floor(card.n / ${2 ** bit}) % 2 == 1`,
          atLeast,
          atMost: below(2) ? atLeast + below(4) : undefined,
        };
      });
      const hands = handsOf(copies, draw);
      const good = hands.filter((hand) =>
        all.every(({ atLeast, atMost = draw }, bit) => {
          const hits = hand.filter(({ n }) => (n >> bit) & 1).length;
          return hits >= atLeast && hits <= atMost;
        }),
      );
      const { decks } = await stats({ root: project({ [DECK]: stringify({ cards }) }), draw, all });
      expect(decks[0].joint.chance, JSON.stringify({ cards, draw, all })).toBeCloseTo(good.length / hands.length, 10);
      if (all.length > 1 && good.length % hands.length > 0) uncertain++;
    }
    expect(uncertain).toBeGreaterThan(30);
  });

  it('holds at every size of table', async () => {
    const cards = [
      { name: 'A', n: 1, count: 2 },
      { name: 'B', n: 2, 'min-players': 3 },
    ];
    const rule = { chance: { min: 0.5 }, draw: 2, all: [{ where: 'card.n == 1' }, { where: 'card.n == 2' }] };
    expect(await said(rule, { cards }, { players: '2-3' })).toEqual([expect.stringMatching(/with 2 players.* of 0/)]);
  });

  it.each([
    [{ all, where: 'true' }, /^bad-rule: `where` does not go beside `all`/],
    [{ all: [{ where: 'true', 'at-least': 3 }] }, /^bad-rule: at-least is 3/],
    [{ all: [all[0], { where: 'card.cots > 1' }] }, /^unknown-field/],
    [{ all: [all[0], { where: 'card.cost > 50' }] }, /^empty-rule.*card.cost > 50/],
    [{ all: [{ 'at-least': 1 }] }, /^missing-key/],
    [{ all: Array(9).fill(all[0]) }, /^over-limit: conditions on one draw: 9/],
  ])('refuses %j', async (keys, pattern) =>
    expect(await said({ chance: 0.5, draw: 2, ...keys })).toEqual([expect.stringMatching(pattern)]),
  );

  it('refuses a draw that would take long', async () => {
    const wide = [2, 3, 5, 7, 11, 13].map((step) => ({ where: `card.n % ${step} == 0`, 'at-most': 40 }));
    expect(await said({ chance: 0.5, draw: 60, all: wide }, { matrix: { n: '1-100' } })).toEqual([
      expect.stringMatching(/^over-limit: steps to work out one chance/),
    ]);
  });
});

describe('stats', () => {
  const run = (...args) => kitpress(withRules(), 'stats', ...args);
  const TOOL = ['--where', 'card.kind == "tool"'];

  it('names the cards that match, with or without a draw', () => {
    for (const more of [[], ['--draw', '2']])
      expect(run(...TOOL, ...more).stdout).toMatch(/matches\n +4 × Picks\n +2 × Saw\n$/);
  });

  it('gives each bound to the --where before it', () => {
    const { stdout } = run(
      '--draw',
      '2',
      ...TOOL,
      '--at-most',
      '1',
      '--where',
      '"quiet" in card.tags',
      '--at-least',
      '2',
    );
    expect(stdout).toMatch(/all of these: 41.67%\n +at most 1 where card.kind[\s\S]*3 × Feint/);
    expect(run('--draw', '2', '--at-most', '0', ...TOOL).stdout).toContain('all of these: 8.33%');
  });

  it.each([
    [[...TOOL, ...TOOL], 'need --draw'],
    [['--draw', '2', '--at-least', '1'], 'need --where'],
    [['--draw', '2', ...TOOL, '--at-least', '3'], 'more than `draw`'],
    [['--draw', '2', ...TOOL, '--at-least', '1', '--at-least', '2'], 'once after each --where'],
  ])('refuses %j', (args, words) =>
    expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) }),
  );
});
