import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, diff, editRecords, exportKits, snapshot, stats } from '../src/index.ts';
import { LayoutMemory } from '../src/layout/memory.ts';
import { faceHash } from '../src/model/face/face-hash.ts';
import { causesOf } from '../src/model/project/change-subject.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { read } from './support/edit.ts';
import { built, DECK, diagnosticsOf, project, writeFiles } from './support/project.ts';

const [GAME, BOOK, GOODS, TEMPLATE] = [
  'data/games/g.yaml',
  'data/rulebooks/g.md',
  'data/cards/g/goods.yaml',
  'templates/t.yaml',
];
const json = JSON.stringify;
const words = (text) => text.replace(/\s+/g, ' ').trim();
const game = (more = {}) => ({
  [GAME]: json({
    title: 'Game',
    players: '2-4',
    styles: { fire: { color: 'red' } },
    icons: { mana: 'game-icons:stone-sphere' },
    supplies: { Dice: 2 },
    tables: { limits: { hand: 5, most: '{calc record.hand + 2}' }, costs: { Spell: '+1' } },
    ...more,
  }),
  [GOODS]: json({
    cards: [
      { name: 'Fine silk', cost: 4, kind: 'Luxury', count: 3 },
      { name: 'Salt', cost: '{calc 3 - 2}', kind: 'Staple', text: 'Worth {value card.cost}.' },
    ],
  }),
});
const CARD = { name: 'Ann', gain: 3, one: 1, kind: 'Spell', traits: ['Fast', 'Sly'], sum: '1 + 1', good: 'salt' };
const withText = (text, { card, deck, template = '{{text}}', ...more } = {}) => ({
  ...game(more),
  [DECK]: json({ template: 't', allow: 'unused-field', ...deck, cards: [{ ...CARD, text, ...card }] }),
  [TEMPLATE]: json({ padding: '5mm', text: template }),
});
const printedBy = async (files, options) =>
  words((await built(files, { only: ['deck'], layout: 'single', backs: 'none', ...options })).pages[0].text);
const errorsOf = async (files) => (await diagnosticsOf(files)).filter(({ severity }) => severity === 'error');

const SHARED = [
  ['{value goods/fine-silk.cost} {value goods/Fine silk.cost} {value goods/salt.text}', '4 4 Worth 1.'],
  ['{value tables.limits.most} {value game.players} {value tables.costs.Spell}', '7 2-4 +1'],
  ['{count goods} {count goods cost=1} {count goods kind=Luxury}', '4 1 3'],
  [
    '{calc tables.limits.most * 2} {calc 0.1 + 0.2} {calc size(kit.goods)} {calc supplies.Dice * players}',
    '14 0.3 4 8',
  ],
  ['{calc {count goods} + {value goods/salt.cost}}', '5'],
  ['{plural goods/salt.cost: a card | # cards}, {plural {count goods}: a good | **#** goods}', 'a card, 4 goods'],
  ['{plural tables.limits.hand > 2 ? 0 : 1: x | {fire # at \\#1}}', '0 at #1'],
  ['{fire Burn {value tables.limits.hand}} {mana {count goods}} \\{value x}', 'Burn 5 4 {value x}'],
];

describe('a value prints', () => {
  const all = [SHARED.map(([typed]) => typed).join(' / '), SHARED.map(([, printed]) => printed).join(' / ')];
  // A label is drawn after the words of its line.
  const sorted = (text) => words(text).split(' ').sort();
  test('the same in a record, a template and a rulebook', async () => {
    expect(sorted(await printedBy(withText(all[0])))).toEqual(sorted(all[1]));
    expect(sorted(await printedBy(withText('', { template: all[0] })))).toEqual(sorted(all[1]));
    const { pages } = await built({ ...game(), [BOOK]: all[0] }, { only: ['rulebook'] });
    expect(sorted(pages[0].text)).toEqual(sorted(`Game ${all[1]} Game 1`));
  });

  test.each([
    ['{value card.gain} {value record.traits} {value card.id} {value card.count}', '3 Fast, Sly ann 1'],
    [
      '{calc card.gain * 2} {calc card.missing.orValue(9)}',
      '6 9',
      { deck: { derive: { missing: '{{none}}' }, allow: ['absent-field', 'unused-field'] } },
    ],
    ['{value tables.costs.{value card.kind}}', '+1'],
    ['{plural card.one: {plural card.gain: a | # b} | # c}', '3 b'],
    ['{plural card.gain: # karta | # karty | # kart}', '3 karty', { lang: 'pl' }],
    ['{plural card.gain - 3: # carte | # cartes}', '0 carte', { lang: 'fr' }],
    ['{plural card.gain / 2: # karta | # karty | # kart}', '1.5 kart', { lang: 'pl' }],
    ['{calc {value card.sum}} {value card.brace}', '1 + 1 {{name}}', { card: { brace: '\\{\\{name}}' } }],
    [
      '{value card.good}: {value card.good.text}',
      'Salt: Worth 1.',
      {
        deck: {
          fields: {
            ...Object.fromEntries(Object.keys(CARD).map((key) => [key, {}])),
            text: 'text',
            good: { ref: 'goods' },
          },
        },
      },
    ],
    [
      'Gain {value card.gain} {plural card.gain: coin | coins}',
      'GAIN 3 COINS',
      { deck: { derive: { loud: '{{upper text}}' } }, template: '{{loud}}' },
    ],
    [
      '',
      '10 big',
      {
        card: { cost: '{value tables.limits.hand}' },
        deck: { derive: { twice: { expr: 'card.cost * 2' }, size: '{{#if (gt twice 9)}}big{{/if}}' } },
        template: '{{twice}} {{size}}',
      },
    ],
    ['{value card.twice}', '14', { deck: { derive: { twice: { expr: 'tables.limits.most * 2' } } } }],
    ['{value card.gain}', 'card.gain', { styles: { value: { color: 'red' } }, tables: {} }],
  ])('%s as %s', async (typed, printed, more) => {
    const files = withText(typed, more);
    if (more?.styles) delete files[GOODS];
    expect(await printedBy(files)).toBe(printed);
  });

  test('in a spreadsheet, on pieces, boards and forms, in keywords, supplies and the cover', async () => {
    const { text } = await built(
      {
        ...game({
          description: 'Hold {value tables.limits.hand} cards.',
          supplies: { Cubes: '{calc tables.limits.hand * 11}' },
          keywords: { Ward: 'Pay {value tables.limits.most} to aim.' },
        }),
        'data/cards/g/sheet.csv': 'Name,Gold Gain,Text\nBob,2,Take {plural card.gold_gain: a coin | # coins}.',
        'data/pieces/g/bits.yaml': json({
          size: '50mm',
          pieces: [{ name: 'Up {value piece.n}', n: 8, reverse: { n: 9 } }],
        }),
        'data/pieces/g/form.yaml': json({
          kind: 'form',
          size: '100mm',
          parts: [{ heading: 'Score {value piece.n} of {count goods}' }],
          pieces: [{ name: 'Pad', n: 6 }],
        }),
        'data/boards/g/map.yaml': json({
          size: '150mm',
          places: [{ name: 'Toll {value place.toll}', toll: 12, at: ['40mm', '40mm'] }],
          slots: [{ name: 'Row', at: ['30mm', '90mm'], size: '40mm', labels: ['Max {value tables.limits.most}'] }],
        }),
        [BOOK]: '{glossary}\n\n```table\nfrom: limits\n```',
      },
      { cover: true },
    );
    for (const wanted of [
      'Hold 5 cards.',
      '55',
      'Pay 7 to aim.',
      'Take 2 coins.',
      'Up 8',
      'Up 9',
      'Score 6 of 4',
      'Toll 12',
      'Max 7',
      'most 7',
    ])
      expect(words(text)).toContain(wanted);
    expect(text).not.toContain('{');
  });

  test('on a back, on each face of a die, and beside references that go round', async () => {
    const { text } = await built({
      [DECK]: json({
        template: 't',
        back: 'b',
        fields: { 'gold-gain': 'integer', foe: { ref: 'deck' } },
        cards: [
          { name: 'Ann', 'gold-gain': 11, foe: 'bob' },
          { name: 'Bob', 'gold-gain': 22, foe: 'ann' },
        ],
      }),
      [TEMPLATE]: json({ padding: '5mm', column: [{ text: '{{foe}}' }, { text: 'vs {value card.foe.foe}' }] }),
      'templates/b.yaml': json({ padding: '5mm', text: 'Back {value card.gold_gain}' }),
      'data/pieces/g/die.yaml': json({
        kind: 'die',
        size: '30mm',
        pieces: [{ faces: [{ n: 77, face: '+{value piece.n}' }, 1, 2, 3, 4, 5] }],
      }),
      [BOOK]: '| a |\n| - |\n| {plural deck/ann.gold-gain: a coin \\| # coins} |',
    });
    for (const wanted of ['Bob vs Ann', 'Back 11', 'Back 22', '+77', '11 coins']) expect(words(text)).toContain(wanted);
  });

  test('and a rulebook still counts where an icon is called count', async () => {
    const files = { ...game({ icons: { count: 'game-icons:abacus' } }), [BOOK]: '{count goods} goods {count 7}' };
    expect(sorted((await built(files, { only: ['rulebook'] })).pages[0].text)).toEqual(sorted('Game 4 goods 7 Game 1'));
  });

  test('for any whole number, the form that Intl chooses', async () => {
    const FORMS = { ar: 'zero one two few many other', ru: 'one few many', cs: 'one few other', ja: 'other' };
    for (const [lang, forms] of Object.entries(FORMS)) {
      const numbers = fc.sample(fc.oneof(fc.nat(12), fc.nat(999)), { seed: 7, numRuns: 30 });
      const cards = numbers.map((n, id) => ({ id, n, text: `{plural card.n: ${forms.replaceAll(' ', ' | ')}}` }));
      const { kits } = await prepareKits({ root: project({ [GAME]: json({ lang }), [DECK]: json({ cards }) }) });
      const rules = new Intl.PluralRules(lang);
      expect(kits[0].items.map(({ entry }) => entry.fields.text)).toEqual(numbers.map((n) => rules.select(n)));
    }
  });
});

describe('a slip is one error, where it was typed', () => {
  test.each([
    ['{value card.gian}', 'card has no "gian"', 'gain'],
    ['{value gain}', 'not the path', '{value card.gain}'],
    ['{value card.gain * 2}', 'has no', '{calc'],
    ['{value goods/slat.cost}', 'goods has no "slat"', 'salt'],
    ['{calc card.gian * 2}', '"gian" is not in', 'gain'],
    ['{calc card.gain / 0}', 'divides by zero', 'Test'],
    ['{plural card.gain: a | b | c}', '3 forms, and English has 2', 'one (1) | other (0, 2, 3)'],
    ['{plural card.gain a | b}', 'no forms', 'colon'],
    ['{plural card.kind: a | b}', 'not a number', 'number'],
    ['{plural card.gain: {value card.gian} | b}', 'gian', 'gain'],
    ['{value card.gain', 'never closed', 'Close'],
    ['{value card.text}', 'circle: deck/ann.text → deck/ann.text', 'Type'],
    [`${'{calc '.repeat(9)}1${'}'.repeat(9)}`, 'past the limit of 8', 'field'],
    ['Gain {{gain}} coins.', '{{gain}} is for templates', '{value card.gain}'],
    ['Gain {gain} coins.', 'no icon', '{value card.gain}'],
    ['Gain {card.gain} coins.', 'no icon', '{value card.gain}'],
    ['Gain {Value card.gain} coins.', 'no icon', '{value card.gain}'],
    ['Gain {value: gain} coins.', 'no icon', '{value card.gain}'],
  ])('%s', async (typed, message, hint) => {
    const deck = `cards:\n  - name: Ann\n    gain: 3\n    kind: Spell\n    text: ${json(typed)}`;
    expect(await errorsOf({ ...game(), [DECK]: deck })).toMatchObject([
      {
        file: DECK,
        line: 5,
        record: 'ann',
        message: expect.stringContaining(message),
        hint: expect.stringContaining(hint),
      },
    ]);
  });

  test.each([
    ['a template', withText('', { template: '{value card.gian}' }), TEMPLATE, 'gian'],
    ['Handlebars in an expression', withText('', { template: '{calc {count goods} * {{sum}}}' }), TEMPLATE, 'no {{ }}'],
    ['a keyword', withText('', { keywords: { Ward: 'Pay {value card.gain}.' } }), GAME, 'belongs to no card'],
    ['a table that a card reads', withText('{value tables.a}', { tables: { a: '{count good}' } }), GAME, 'good'],
    [
      'a circle through a table',
      withText('{value tables.a}', { tables: { a: '{value deck/ann.text}' } }),
      DECK,
      'circle',
    ],
    ['a formula', withText('{count goods}', { deck: { derive: { a: { expr: 'card.text / 0' } } } }), DECK, 'zero'],
    ['a rulebook', { ...game(), [BOOK]: '{plural 2: a}' }, BOOK, '1 form'],
  ])('%s', async (_, files, file, message) => {
    expect(await errorsOf(files)).toMatchObject([{ file, message: expect.stringContaining(message) }]);
  });

  test('texts that double, or each read the next, stop at a limit', async () => {
    const chain = (length, text) =>
      Object.fromEntries(
        Array.from({ length }, (_, n) => [`a${n}`, text(`{value tables.a${n + 1}}`)]).concat([[`a${length}`, 'x']]),
      );
    for (const tables of [chain(40, (next) => next + next), chain(3000, String)])
      expect(
        new Set(
          (await errorsOf({ [GAME]: json({ title: 'Game', tables }), [DECK]: 'cards: [{ name: A }]' })).map(
            ({ code }) => code,
          ),
        ),
      ).toEqual(new Set(['over-limit']));
  });
});

describe('what comes after sees the text as it prints', () => {
  test('rules, declared types, keywords and stats', async () => {
    const root = project({
      ...game({ keywords: { Fast: 'First.' } }),
      [DECK]: json({
        fields: { cost: 'integer', trait: 'text', text: 'text' },
        rules: [{ every: 'card.cost == 5 && card.text == "5 Fast" && "Fast" in keywordsOf(card)' }],
        cards: [
          {
            name: 'A',
            cost: '{value tables.limits.hand}',
            trait: 'Fast',
            text: '{value card.cost} {value card.trait}',
          },
        ],
      }),
    });
    expect((await check({ root })).diagnostics).toEqual([]);
    expect(json(await stats({ root }))).not.toContain('{value');
  });

  test('a field that only a value reads is not unused', async () => {
    const files = (text) => ({
      [DECK]: json({ template: 't', cards: [{ name: 'A', gain: 1, text }] }),
      [TEMPLATE]: 'text: "{{text}}"\npadding: 5mm',
    });
    expect(await diagnosticsOf(files('{value card.gain}'))).toEqual([]);
    expect(await diagnosticsOf(files('gain'))).toMatchObject([{ code: 'unused-field' }]);
  });

  test('the built-in card prints a field once, but keeps its name and its cost', async () => {
    const cards = [
      {
        name: 'Ann',
        cost: 2,
        gain: 3,
        range: 7,
        text: '{value card.name} pays {value card.cost} for {value card.gain}.',
      },
    ];
    expect((await printedBy({ [DECK]: json({ cards }) })).split(' ').sort()).toEqual(
      'Ann 2 Ann pays 2 for 3. Range 7'.split(' ').sort(),
    );
  });

  test('--hide leaves a gap for a hidden field, wherever it is read', async () => {
    const text =
      'a {value card.gain} b {calc card.gain + 1} c {plural card.gain: x | y} d {count deck gain=3} e {value card.one}';
    expect(await printedBy(withText(text), { hide: ['gain'] })).toBe('a b c d e 1');
  });

  test("an expansion reads its base's cards as the base prints them", async () => {
    const files = {
      ...withText('{value tables.limits.hand}'),
      'data/games/x.yaml': json({ title: 'X', extends: 'g', tables: { limits: { hand: 9 } } }),
      'data/cards/x/more.yaml': json({
        cards: [{ name: 'Z', text: '{value deck/ann.text} then {value tables.limits.hand}' }],
      }),
    };
    for (const hide of [[], ['gain']])
      expect(words((await built(files, { targets: ['x'], hide })).text)).toContain('5 then 9');
  });

  const READERS = {
    'a record': withText('{value goods/fine-silk.cost}'),
    'a template': withText('', { template: '{value goods/fine-silk.cost}' }),
    'a sum in a template': withText('', { template: '{calc kit.goods[0].cost}' }),
    'a table': withText('', { template: '{value tables.a}', tables: { a: '{value goods/fine-silk.cost}' } }),
    'a reminder': {
      ...withText('Ward', { keywords: { Ward: '{value goods/fine-silk.cost}' } }),
      [TEMPLATE]: 'text: "{{text}}"\npadding: 5mm\nreminders: always',
    },
  };
  test.each(Object.entries(READERS))('the live page and diff follow a value that %s reads', async (_, files) => {
    const [root, memory] = [project(files), new LayoutMemory()];
    const drawn = async (memory) =>
      (await prepareKits({ root }, { memory })).kits[0].items.map(({ front }) => faceHash(front));
    await snapshot({ root, name: 'v1' });
    const before = await drawn(memory);
    writeFiles(root, { [GOODS]: files[GOODS].replace('"cost":4', '"cost":6') });
    const after = await drawn(memory);
    expect(after[0]).not.toBe(before[0]);
    expect(after).toEqual(await drawn());
    const [{ changes, effects }] = (await diff({ root, ref: 'v1' })).games;
    expect(changes.map(({ id }) => id)).toEqual(['fine-silk']);
    expect(effects.map((effect) => [causesOf(effect.causes), effect.changes.map(({ id }) => id)])).toEqual([
      ['goods: Fine silk', ['ann']],
    ]);
  });

  test('--since reprints, and an export describes a card by what it prints', async () => {
    const files = withText('Worth {value goods/fine-silk.cost} gold');
    const root = project(files);
    await snapshot({ root, name: 'v1' });
    writeFiles(root, { [GOODS]: files[GOODS].replace('"cost":4', '"cost":6') });
    const { text } = await built(root, { since: 'v1' });
    expect([words(text).includes('Worth 6 gold'), text.includes('Salt')]).toEqual([true, false]);
    const { folders } = await exportKits({ root, format: 'tts', dpi: 10 });
    const save = readdirSync(folders[0].path).find((name) => name.endsWith('.json'));
    expect(read(folders[0].path, save)).toContain('Worth 6 gold');
  });

  test('a rename follows into values, and an edit leaves them as typed', async () => {
    const text = (id) => `{value goods/${id}.cost} {plural goods/${id}.cost: a {mana} | # {count goods/${id}}}`;
    const root = project(withText(text('salt')));
    const edits = [{ id: 'salt', set: { name: 'Pepper' } }];
    expect(await editRecords({ root, game: 'g', component: 'goods', edits })).toMatchObject({
      ok: true,
      diagnostics: [],
    });
    expect([JSON.parse(read(root)).cards[0].text, read(root, GOODS)]).toEqual([
      text('pepper'),
      expect.stringContaining('{calc 3 - 2}'),
    ]);
  });
});
