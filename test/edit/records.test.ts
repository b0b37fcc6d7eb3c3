import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { whyReadOnly } from '../../src/edit/writable.ts';
import { check, editRecords, UsageError } from '../../src/index.ts';
import { PIECE_KINDS } from '../../src/model/project/pieces.ts';
import { edited, gamesOf, made, read, records, refused, values } from '../support/edit.ts';
import { DECK, project } from '../support/project.ts';

const CSV = 'data/cards/g/deck.csv';
const CREW = `title: Crew
cards:
  # The best
  - name: Smuggler
    cost: 3   # too cheap?
    text: "Draw a card."
    flavor: Sly.

  - name: Deckhand
    cost: 1
    text: "Rest."
`;
const deckAfter = async (text, ...edits) => (await edited({ [DECK]: text }, records(...edits)))[DECK];
const csvAfter = async (text, ...edits) => (await edited({ [CSV]: text }, records(...edits)))[CSV];
const isQuiet = async ({ root }) => expect((await check({ root })).diagnostics).toEqual([]);

describe('editRecords', () => {
  const call = (root, ...edits) => editRecords({ root, game: 'g', component: 'deck', edits });

  test('sets, adds and removes', async () => {
    const root = project({ [DECK]: CREW });
    const result = await call(
      root,
      { id: 'smuggler', set: { cost: 4, text: 'Draw 2 cards.', flavor: null } },
      { add: { text: 'Steer.', name: 'Pilot', cost: 1 }, after: 'smuggler' },
      { id: 'deckhand', remove: true },
    );
    expect(result).toEqual({ ok: true, diagnostics: [], written: [DECK] });
    expect(read(root)).toBe(`title: Crew
cards:
  # The best
  - name: Smuggler
    cost: 4   # too cheap?
    text: "Draw 2 cards."

  - name: Pilot
    cost: 1
    text: "Steer."
`);
  });

  test('makes an edit that fails a rule, and none beside one that is refused', async () => {
    const text = `rules:\n  - every: card.cost < 5\n${CREW}`;
    const root = project({ [DECK]: text });
    const dear = { id: 'smuggler', set: { cost: 9 } };
    expect(await call(root, dear, { id: 'nobody', remove: true })).toMatchObject({ ok: false, written: [] });
    expect(read(root)).toBe(text);
    expect(await call(root, dear)).toMatchObject({ ok: true, diagnostics: [{ code: 'rule-failed' }] });
    await expect(call(root, { id: 'smuggler', sett: {} })).rejects.toThrow(UsageError);
  });
});

describe('in YAML', () => {
  test('a record moves with its comments, and a copy has a name of its own', async () => {
    const { outcome, [DECK]: text } = await edited(
      { [DECK]: CREW },
      records({ id: 'smuggler', moveAfter: 'deckhand' }, { id: 'deckhand', duplicate: true }),
    );
    const [smuggler, deckhand] = CREW.slice(CREW.indexOf('  #')).split(/(?<=\n)\n/);
    expect(text).toBe(
      `title: Crew\ncards:\n${[deckhand, deckhand.replace('Deckhand', 'Deckhand copy'), smuggler].join('\n')}`,
    );
    expect(outcome.added).toEqual(['deckhand-copy']);
  });

  test.each([
    ['- Why?\n- How? # mine\n', { add: { text: 'Who?' } }, '- Why?\n- How? # mine\n- Who?\n'],
    [
      '- Why?\n- How? # mine\n',
      { add: { text: 'Who?', count: 2 } },
      '- text: Why?\n- text: How? # mine\n- text: Who?\n  count: 2\n',
    ],
    ['cards: []\n', { add: { name: 'A' } }, 'cards:\n  - name: A\n'],
    ['title: T\n', { add: { name: 'A' } }, 'title: T\ncards:\n  - name: A\n'],
    ['cards:\n  - name: A\ntitle: T\n', { id: 'a', remove: true }, 'cards: []\ntitle: T\n'],
    ['- { name: A, n: 1 }\n', { add: { n: 2, name: 'B' }, after: null }, '- { name: B, n: 2 }\n- { name: A, n: 1 }\n'],
    [
      'derive: { n: 1 }\ncards: [{ name: A }]\n',
      { id: 'a', set: { n: 2 } },
      'derive: { n: 1 }\ncards: [{ name: A, n: 2 }]\n',
    ],
    [
      'fields:\n  n: integer\ncards:\n  - { name: A, n: 1 }\n',
      { id: 'a', set: { m: 'x' } },
      'fields:\n  n: integer\n  m: text?\ncards:\n  - { name: A, n: 1, m: x }\n',
    ],
    [
      'where: card.set == "x"\ncards:\n  - { name: A, set: x }\n',
      { add: { name: 'B' } },
      'where: card.set == "x"\ncards:\n  - { name: A, set: x }\n  - { name: B, set: x }\n',
    ],
  ])('%j takes %j', async (text, edit, expected) => {
    expect(await deckAfter(text, edit)).toBe(expected);
  });

  test.each([
    [DECK, '- Why?\n- How?\n'],
    [DECK, 'derive: { long: "{{text}}!" }\ncards: [{ text: Why? }, { text: How? }]\n'],
    [CSV, 'Text,Cost\nWhy?,1\nHow?,2\n'],
  ])('a record with no name gets another id with each change (%#)', async (file, text) => {
    const root = project({ [file]: text });
    const idOf = async () => (await gamesOf(root))[0].components[0].entries[1].id;
    const id = await idOf();
    const { ids } = await made(root, [records({ id, set: { text: file === CSV ? '12' : 12 } })]);
    expect([ids, read(root, file)]).toEqual([{ [id]: await idOf() }, text.replace('How?', '12')]);
  });

  test('a record is not left with nothing', async () => {
    for (const files of [{ [DECK]: '- Why?\n' }, { [CSV]: 'Text,Cost\nWhy?,\nHow?,2\n' }]) {
      const root = project(files);
      const [{ id }] = (await gamesOf(root))[0].components[0].entries;
      expect((await refused(root, records({ id, set: { text: '' } }))).message).toContain('no text');
    }
  });

  test('a merged value is overridden or left blank, and what others share is refused', async () => {
    const text = '- &base\n  name: A\n  n: 1\n- <<: *base\n  name: B\n  text: &t Hi\n- { name: C, text: *t }\n';
    expect(await deckAfter(text, { id: 'b', set: { n: 2 } })).toBe(text.replace('Hi\n', 'Hi\n  n: 2\n'));
    expect(await deckAfter(text, { id: 'b', set: { n: null } })).toBe(text.replace('Hi\n', 'Hi\n  n: ""\n'));
    for (const [edit, line] of [
      [{ id: 'a', set: { n: 2 } }, 1],
      [{ id: 'a', remove: true }, 1],
      [{ id: 'c', set: { text: 'Ho' } }, 6],
    ])
      expect(await refused({ [DECK]: text }, records(edit))).toMatchObject({ code: 'not-editable', line });
    await refused({ [DECK]: text }, records({ id: 'b', moveAfter: null }));
  });

  test('an included file is edited where it is', async () => {
    const files = { [DECK]: 'include: [more.yaml]\ncards: [{ name: A }]\n', 'data/cards/g/more.yaml': '- name: B\n' };
    const after = await edited(files, records({ id: 'b', set: { n: 1 } }, { add: { name: 'C' } }));
    expect([after.outcome.written, after['data/cards/g/more.yaml']]).toEqual([
      ['data/cards/g/more.yaml'],
      '- name: B\n  n: 1\n- name: C\n',
    ]);
  });

  test('a single piece is retitled, or becomes a list of one', async () => {
    const file = 'data/pieces/g/deck.yaml';
    const after = async (set) =>
      (await edited({ [file]: 'title: Mat\nkind: mat\n' }, records({ id: 'deck', set })))[file];
    expect(await after({ name: 'Desk' })).toBe('title: Desk\nkind: mat\n');
    expect(await after({ count: 2 })).toBe(
      'title: Mat\nkind: mat\npieces:\n  - id: deck\n    name: Mat\n    count: 2\n',
    );
  });
});

describe('in a spreadsheet', () => {
  test("a cell is set under its heading, in the file's own manner", async () => {
    const text = 'My cards;;\r\nName;Qty;Text\r\n"Axe";1;"Chop"\r\n"Bow";2;"Shoot"\r\n';
    const edits = [{ id: 'axe', set: { count: 3, text: 'A; "b"' } }, { add: { name: 'Cape', text: 'Hide' } }];
    expect(await csvAfter(text, ...edits)).toBe(
      'My cards;;\r\nName;Qty;Text\r\n"Axe";3;"A; ""b"""\r\n"Bow";2;"Shoot"\r\n"Cape";;"Hide"\r\n',
    );
  });

  test('a new field is a new column, and a new record goes above the totals', async () => {
    expect(
      await csvAfter(
        'Name,Cost\nAxe,1\nBow,2\nTotal,3',
        { id: 'bow', set: { flavor: 'Twang' } },
        { add: { name: 'Cape' } },
      ),
    ).toBe('Name,Cost,Flavor\nAxe,1,\nBow,2,Twang\nCape,,\nTotal,3,');
  });

  test('`columns`, lists, backs and a file with only a header', async () => {
    const deck = 'cards: deck.csv\ncolumns: { Titel: name }\nfields: { tags: { list: text } }\n';
    const after = await edited(
      { [DECK]: deck, [CSV]: 'Titel,Tags\n' },
      records({ add: { name: 'Axt', tags: ['a', 'b'] } }),
    );
    expect(after[CSV]).toBe('Titel,Tags\nAxt,"a, b"\n');
    expect(
      await csvAfter('Name,Front Text,Back Text\nA,one,two\n', { id: 'a', set: { reverse: { text: 'three' } } }),
    ).toBe('Name,Front Text,Back Text\nA,one,three\n');
  });

  test('a heading that would be read as another field is refused', async () => {
    const { message } = await refused({ [CSV]: 'Name,Cost\nAxe,1\n' }, records({ id: 'axe', set: { qty: 2 } }));
    expect(message).toContain('another field');
  });

  test('JSON keeps its keys and its layout', async () => {
    const file = 'data/cards/g/deck.json';
    const typed = (cards) => `${JSON.stringify(cards, null, '\t')}\n`;
    const after = await edited(
      { [file]: typed([{ Name: 'A', Qty: 1 }]) },
      records({ id: 'a', set: { count: 2, text: 'Hi' } }, { add: { name: 'B', count: 3 } }),
    );
    expect(after[file]).toBe(
      typed([
        { Name: 'A', Qty: 2, text: 'Hi' },
        { Name: 'B', Qty: 3 },
      ]),
    );
  });
});

test.each([
  ['derive: { n: { expr: 1 + 1 } }\ncards: [{ name: A }]\n', 'n', /formula/],
  ['matrix: { n: [1] }\ncards: [{ name: A }]\n', 'n', /matrix/],
  ['per-player: true\ncards: [{ name: A }]\n', 'seat', /per-player/],
  ['source: https://docs.google.com/spreadsheets/d/abc/edit\ncards: deck.csv\n', 'name', /kitpress pull/],
])('%j says why %s cannot be written', async (deck, field, reason) => {
  const root = project({
    'data/games/g.yaml': 'title: G\nplayers: 1\n',
    [DECK]: deck,
    ...(deck.includes('csv') && { [CSV]: 'Name,Cost\nA,1\n' }),
  });
  const [game] = await gamesOf(root);
  const [component] = game.components;
  expect(whyReadOnly(game, component, component.entries[0], field).reason).toMatch(reason);
  expect((await refused(root, records({ id: 'a', set: { [field]: 'x' } }))).code).toBe('not-editable');
});

test("an expansion edits its own records, and not its base's", async () => {
  const files = {
    [DECK]: CREW,
    'data/games/x.yaml': 'title: X\nextends: g\n',
    'data/cards/x/more.yaml': '- name: A\n',
  };
  const { message } = await refused(files, { ...records({ id: 'smuggler', set: { cost: 1 } }), game: 'x' });
  expect(message).toContain('base game');
  const after = await edited(files, { ...records({ id: 'a', set: { cost: 1 } }), game: 'x', component: 'more' });
  expect(after['data/cards/x/more.yaml']).toBe('- name: A\n  cost: 1\n');
});

test('a change that was made meanwhile is kept, though the games were loaded before it', async () => {
  const root = project({ [DECK]: CREW });
  const games = await gamesOf(root);
  const theirs = CREW.replace('cards:\n', 'cards:\n  - name: Cook\n').replace('cost: 1', 'cost: 2');
  writeFileSync(join(root, DECK), theirs);
  await made(root, [records({ id: 'smuggler', set: { cost: 5 }, was: { cost: '3', notes: null } })], games);
  expect(read(root)).toBe(theirs.replace('cost: 3', 'cost: 5'));
  const { conflicts } = await refused(root, records({ id: 'deckhand', set: { cost: 7 }, was: { cost: 1 } }));
  expect(conflicts).toEqual([{ id: 'deckhand', field: 'cost', theirs: 2 }]);
});

describe('fields and components', () => {
  const field = (name, type) => ({ do: 'add-field', game: 'g', component: 'deck', field: name, type });

  test('a new field is declared, and with it those that were not', async () => {
    const after = await edited({ [DECK]: CREW }, field('suit', ['Red', 'Black']));
    const declared =
      'fields:\n  cost: integer?\n  text: text?\n  flavor: text?\n  suit:\n    enum: [Red, Black]\n    optional: true\n';
    expect(after[DECK]).toBe(CREW.replace('cards:', `${declared}cards:`));
    await isQuiet(after);
    expect((await edited({ [CSV]: 'Name,Cost\nA,1\n' }, field('side-effect')))[CSV]).toBe(
      'Name,Cost,Side effect\nA,1,\n',
    );
    expect((await refused({ [DECK]: CREW }, field('cost'))).code).toBe('duplicate-key');
  });

  test('a field is renamed, unless something may read it', async () => {
    const action = { do: 'rename-field', game: 'g', component: 'deck', field: 'cost', to: 'price' };
    const deck = `hide: [cost]\nfields: { cost: integer, text: text, flavor: text? }\n${CREW}`;
    expect((await edited({ [DECK]: deck }, action))[DECK]).toBe(deck.replaceAll('cost', 'price'));
    expect((await edited({ [CSV]: 'Name,Cost\nA,1\n' }, action))[CSV]).toBe('Name,Price\nA,1\n');
    const files = { [DECK]: `template: t\n${CREW}`, 'templates/t.yaml': 'text: "{{cost}}"\n' };
    expect((await refused(files, action)).file).toBe('templates/t.yaml');
    await refused({ [DECK]: `rules: [{ every: card.cost > 0 }]\n${CREW}` }, action);
  });

  test('a bare list or spreadsheet is given a place for a key of its own', async () => {
    const size = { path: ['size'], set: 'tarot' };
    expect((await edited({ [DECK]: '# Mine\n- name: A\n' }, values(DECK, size)))[DECK]).toBe(
      '# Mine\nsize: tarot\ncards:\n- name: A\n',
    );
    const after = await edited(
      { [CSV]: 'Name,Cost\nA,1\n' },
      values(CSV, size),
      records({ id: 'a', set: { cost: 2 } }),
    );
    expect([after[DECK], after[CSV]]).toEqual(['cards: deck.csv\nsize: tarot\n', 'Name,Cost\nA,2\n']);
  });

  test('a new game takes a component of every kind, and passes its checks', async () => {
    const kinds = ['deck', ...PIECE_KINDS];
    const after = await edited(
      { [DECK]: CREW },
      { do: 'add-game', title: 'G' },
      values('data/games/g-2.yaml', { path: ['contents'], set: {} }),
      ...kinds.map((kind) => ({ do: 'add-component', game: 'g-2', title: `My: ${kind}`, kind })),
    );
    expect(after.outcome.added).toEqual(['g-2', ...kinds.map((kind) => `my-${kind}`)]);
    await isQuiet(after);
  });
});
