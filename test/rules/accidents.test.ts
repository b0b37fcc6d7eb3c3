import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { nearest } from '../../src/model/diagnostics/message.ts';
import { composed } from '../../src/model/names.ts';
import { Meter } from '../../src/syntax/cel/meter.ts';
import { compileExpression } from '../../src/syntax/expression.ts';
import { built, DECK, diagnosticsOf, REPOSITORY } from '../support/project.ts';
import { checkKit, said, summaries } from './support.ts';

const evaluate = (source) => compileExpression(source, { globals: new Map() }, new Meter()).evaluate({});
const codes = (found) => found.map(({ code }) => code);

describe('chance', () => {
  const cards = [
    { name: 'A', type: 'x', count: 4, 'min-players': 4 },
    { name: 'B', type: 'y', count: 6 },
  ];
  const chance = (bounds, where) => said({ chance: bounds, draw: 3, where }, { cards }, { players: '2-4' });

  it('holds at every size of table', async () => {
    expect(await chance({ min: '50%' }, 'card.type == "x"')).toEqual([expect.stringMatching(/2 or 3 players.* of 0%/)]);
    expect(await chance({ min: '50%' }, 'card.type == "y"')).toEqual([]);
  });

  it('says only once that nothing matches', async () => {
    expect(await chance({ min: '50%' }, 'card.count > 9')).toEqual([expect.stringMatching(/^empty-rule/)]);
  });
});

describe('skipped-records', () => {
  const cards = [
    { name: 'A', type: 'x', rare: true, tags: ['a'], cost: 1, power: 2 },
    { name: 'B', cost: 9 },
  ];
  const warned = [expect.stringMatching(/^skipped-records: .* skips "B", which has no/)];
  const counting = (where, more = {}, deck = { cards }) => said({ count: { max: 5 }, where, ...more }, deck);

  it.each([
    'card.type != "x"',
    '!(card.type == "x")',
    '!card.rare',
    'card.rare == false',
    '!("a" in card.tags)',
    'size(card.tags) == 0',
    '2 > card.tags.size()',
    'card.tags.all(t, t == "a")',
    'card.cost > 1 && card.type != "x"',
    'card.type != "x" || card.rare',
    'card.power < 2',
    '2 >= card.power',
    'card.power < card.cost',
    'card.power == 0',
    'card.power != 0',
  ])('warns of %s', async (where) => expect(await counting(where)).toEqual(warned));

  it.each([
    'card.type == "x"',
    '"a" in card.tags',
    'size(card.tags) > 0',
    'size(card.tags) != 0',
    'card.power > 1',
    'card.power > card.cost',
    'card.power == 2',
    'card.cost < 5 && card.power < 2',
    '!(card.type != "x")',
    'has(card.type) && card.type != "x"',
    '!has(card.type) || card.type != "x"',
    'card.?type.orValue("") != "x"',
    'card.cost < 5 && card.type != "x"',
    'card.rare && card.type != "x"',
  ])('is quiet on %s', async (where) => expect(await counting(where)).toEqual([]));

  it('covers `per`, unless the field is declared as optional', async () => {
    const rule = { count: 1, per: 'type' };
    expect(await said(rule, { cards })).toEqual(warned);
    expect(await said({ unique: 'cost', per: 'type' }, { cards })).toEqual(warned);
    expect(await said({ ...rule, where: 'has(card.type)' }, { cards })).toEqual([]);
    expect(await said({ ...rule, allow: 'skipped-records' }, { cards })).toEqual([]);
    const fields = { type: 'text?', rare: 'boolean?', tags: { optional: true }, cost: 'integer', power: 'integer?' };
    expect(await said(rule, { cards, fields })).toEqual([]);
  });

  it('covers a `sum` that would lose the rest of its formula', async () => {
    const summing = (sum, of) => said({ sum, of }, { cards });
    expect(await summing({ max: 5 }, 'card.cost + card.power')).toEqual(warned);
    expect(await summing(12, 'card.cost + card.?power.orValue(0)')).toEqual([]);
    expect(await summing(2, 'card.power')).toEqual([]);
    expect(await summing(1, 'size(card.tags)')).toEqual([]);
  });

  it('covers loops and the set-up', async () => {
    expect(await said({ assert: '!kit.gear.exists(c, c.type != "x")' }, { cards })).toEqual(warned);
    expect(await said({ assert: 'kit.gear.filter(c, !c.rare) == []' }, { cards })).toEqual(warned);
    const setup = [{ deal: 0, from: 'd', where: '!card.rare' }];
    expect(summaries(await checkKit({ d: { cards } }, { setup }))).toEqual(warned);
  });

  it('can be allowed on the rule, the record or the deck', async () => {
    const allow = 'skipped-records';
    expect(await counting('!card.rare', { allow })).toEqual([]);
    expect(await counting('!card.rare', {}, { cards, allow })).toEqual([]);
    expect(await counting('!card.rare', {}, { cards: [cards[0], { ...cards[1], allow }] })).toEqual([]);
    expect(await counting('!card.rare', { allow: 'suspect-value' })).toEqual(warned);
  });
});

describe('CEL', () => {
  it.each([
    '"😀Joy".indexOf("J") == 1 && "😀Joy".substring(1, 2) == "J" && "😀a".split("") == ["😀", "a"]',
    '"a".indexOf("b") == -1',
  ])('%s', (source) => expect(evaluate(source)).toBe(true));

  it('takes number keys as numbers', async () => {
    const tables = { pay: { 2: 5, 10: 9 }, mods: { '+2': 'a', '+10': 'b' } };
    const rules = [
      'max(tables.pay.map(k, k)) == 10 && tables.pay.map(k, k + k) == [4, 20] && tables.pay.all(k, tables.pay[k] > 4)',
      '2 in tables.pay && "2" in tables.pay && tables.mods[2] == "a" && max(tables.mods.map(k, k)) == "+10"',
    ].map((assert) => ({ assert }));
    expect(await checkKit({ d: { cards: [{ name: 'A' }] } }, { tables, rules })).toEqual([]);
  });

  it('offers `contains` for `in` on text', async () => {
    const d = { cards: [{ text: 'Draw a card.' }], rules: [{ count: 0, where: '"Draw" in card.text' }] };
    expect(await checkKit({ d })).toMatchObject([
      { code: 'bad-expression', hint: expect.stringContaining('contains') },
    ]);
  });

  it('takes a lone value among lists as a list of one', async () => {
    const cards = [
      { name: 'A', tags: ['Free'] },
      { name: 'B', tags: 'Freezing' },
    ];
    for (const where of ['"Free" in card.tags', 'card.tags.contains("Free")'])
      expect(await said({ count: 1, where }, { cards })).toEqual([]);
    expect(await said({ every: 'size(card.tags) == 1' }, { cards })).toEqual([]);
  });

  it('differs from the specification as the manual says', () => {
    const [table] = /### Differences from CEL[\s\S]*?###/.exec(readFileSync(`${REPOSITORY}/docs/rules.md`, 'utf8'));
    const here = table.split('\n').flatMap((row) => row.split(' | ')[1] ?? []);
    const examples = here
      .flatMap((cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, code]) => code.replaceAll('\\|', '|')))
      .filter((code) => /[ (]/.test(code));
    const errors = ['1.0 / 0.0', 'false < true', '1 / 0 > 0 || true', '"Draw" in "Draw 2"'];
    expect(examples).toEqual(expect.arrayContaining(errors));
    for (const source of examples) {
      if (errors.includes(source)) expect(() => evaluate(source), source).toThrow();
      else expect(evaluate(source), source).toBe(true);
    }
  });
});

describe('derive', () => {
  const derived = async (derive, ...cards) => summaries(await checkKit({ d: { cards, derive } }));

  it('comes before `where` just when that reads a derived field', async () => {
    const cards = [1, 2].map((n) => ({ name: `N${n}`, n }));
    const kept = (where, derive, every) => checkKit({ d: { cards, where, derive, rules: [{ every }] } });
    expect(await kept('card.is_big', { 'is-big': { expr: 'card.n > 1' } }, 'card.n == 2')).toEqual([]);
    expect(await kept('card.name == "N2"', { me: '{{@index}}' }, 'card.me == 1')).toEqual([]);
  });

  it('warns of a formula that no record takes', async () => {
    const wolf = { name: 'Wolf', de: 'Wolfshund' };
    expect(await derived({ name: '{{de}}' }, wolf)).toEqual([expect.stringMatching(/^unused-field.*its own name/)]);
    expect(await derived({ x: { expr: '{"a": 1}[card.de]' } }, wolf)).toEqual([expect.stringContaining('nothing')]);
    expect(await derived({ name: '{{de}}' }, wolf, { de: 'Katze' })).toEqual([]);
    expect(await derived({ x: '{{fr}}' }, wolf)).toEqual([expect.stringMatching(/^absent-field/)]);
  });
});

describe.each([
  ['Caf\u00e9', 'Cafe\u0301'],
  ['Cafe\u0301', 'Caf\u00e9'],
])('two Unicode forms %#', (one, other) => {
  const both = (field) => ({ cards: [one, other].map((value, index) => ({ name: `N${index}`, [field]: value })) });

  it('are one value to rules', async () => {
    for (const field of ['name', 'kind'])
      expect(await said({ unique: field }, both(field))).toEqual([expect.stringMatching(/^rule-failed/)]);
    const rules = [
      { count: 2, per: 'kind' },
      { covers: { kind: [other] }, times: 2 },
      { every: `card.kind == "${other}" && tables.t[card.kind] == 1 && tables.t["${one}"] == 1` },
      { every: `card.kind.matches("^${other}$") && size(card.kind) == size("${one}") && card.kind in seats` },
    ];
    const game = { tables: { t: { [other]: 1 } }, seats: [one], players: 1 };
    expect(await checkKit({ d: { ...both('kind'), fields: { kind: [one] }, rules } }, game)).toEqual([]);
  });

  it('are one name of a field, a file or a record', async () => {
    const rules = [{ unique: other }, { every: `card["${other}"] == 1` }, { covers: { [other]: [1] } }];
    expect(await checkKit({ d: { cards: [{ name: 'A', [one]: 1 }], rules } })).toEqual([]);
    expect(await checkKit({ d: { cards: `../../../${one}.csv` } }, {}, { [`${other}.csv`]: 'name\nA\n' })).toEqual([]);
    const jobs = { fields: { at: { ref: 'd' } }, cards: [{ name: 'J', at: other }] };
    expect(await checkKit({ d: { cards: [{ id: one, name: 'A' }] }, jobs })).toEqual([]);
  });

  it('are one value to the checks that need no rule', async () => {
    expect(codes(await checkKit({ d: both('id') }))).toEqual(['duplicate-id']);
    expect(codes(await checkKit({ d: both('text') }))).toEqual(['duplicate-card']);
  });
});

it('joins Korean letters, and swaps no Chinese character for another', () => {
  expect(composed(`${'한글'.normalize('NFD')} \ufa10`)).toBe('한글 \ufa10');
});

describe("a record's field inside a loop", () => {
  const LOOP = '{{#each moves}}{{hit}} {{name}}{{/each}}';
  const printing = (text, moves, more = {}) => {
    const cards = moves.map((each, index) => ({ name: `N${index}`, moves: each }));
    return checkKit({ d: { template: 't', cards, ...more } }, {}, { 'templates/t.yaml': JSON.stringify({ text }) });
  };
  const offering = (path) => [{ code: 'absent-field', hint: expect.stringContaining(`write ${path}.`) }];

  it.each([
    [LOOP, [{ hit: 1 }], '../name'],
    ['{{#with moves}}{{upper name}}{{/with}}', { hit: 1 }, '../name'],
    ['{{#each moves}}{{#each hit}}{{name}}{{/each}}{{/each}}', [{ hit: [1, 2] }], '../../name'],
  ])('is offered in %s', async (text, moves, path) => {
    expect(await printing(text, [moves])).toMatchObject(offering(path));
    expect(await printing(text, [moves], { allow: 'absent-field' })).toEqual([]);
    const pdf = await built({
      [DECK]: JSON.stringify({ template: 't', cards: [{ name: 'WOLF', moves }] }),
      'templates/t.yaml': JSON.stringify({ text: text.replace('name', path) }),
    });
    expect(pdf.text).toContain('WOLF');
  });

  it('is offered in a derived field', async () => {
    const d = { cards: [{ name: 'A', moves: [{ hit: 1 }] }], derive: { text: LOOP } };
    expect(await checkKit({ d })).toMatchObject(offering('../name'));
  });

  it('is quiet where some item has it, or items are plain', async () => {
    const moves = [[{ hit: 1 }], [{ name: 'Bite' }]];
    expect(await printing(LOOP, moves)).toEqual([]);
    expect(await printing('{{#each moves}}{{#if hit}}{{name}}{{/if}}{{/each}}', moves)).toEqual([]);
    expect(await printing(LOOP, [['bite']])).toEqual([]);
  });
});

it.each([
  ['pad', 'and', false],
  ['cost', 'count', false],
  ['color', 'cover', false],
  ['pokr', 'poker', true],
  ['nmae', 'name', true],
  ['cnt', 'count', true],
  ['eqq', 'eq', true],
  ['colour', 'color', true],
  ['hieght', 'height', true],
  ['strngh', 'strength', true],
])('whether %s is a slip for %s', (typed, name, isSlip) => expect(nearest(typed, [name]) === name).toBe(isSlip));

describe('what was plainly meant', () => {
  const cards = [
    { name: 'A', rare: 'yes', count: 11 },
    { name: 'B', rare: 'no', count: 9 },
  ];
  const hints = async (deck, game = '') =>
    (await diagnosticsOf({ [DECK]: JSON.stringify({ cards, ...deck }), 'data/games/g.yaml': `title: G\n${game}` })).map(
      ({ hint }) => hint,
    );

  it('takes one percent sign for both ends of a range', async () => {
    const chance = (range) => said({ chance: range, draw: 1, where: 'card.name == "A"' }, { cards });
    for (const range of ['50-60%', '50%-60%', '0.5-60%', '1-60%']) expect(await chance(range)).toEqual([]);
    expect(await chance('56-60%')).toEqual([expect.stringContaining('expected 56% to 60%')]);
  });

  it('says how to make yes and no into true and false', async () => {
    const rules = [{ count: 11, where: 'card.rare' }];
    expect(await hints({ rules })).toEqual([expect.stringContaining('`boolean`')]);
    expect(await hints({ rules, fields: { name: 'text', rare: 'boolean' } })).toEqual([]);
  });

  it('says how to round a deal', async () => {
    const setup = (deal) => `players: 2-4\nsetup: [{ deal: "${deal}", from: deck, to: market }]`;
    expect(await hints({}, setup('players / 2'))).toEqual([expect.stringContaining('floor(players / 2)')]);
    expect(await hints({}, setup('floor(players / 2)'))).toEqual([]);
  });
});
