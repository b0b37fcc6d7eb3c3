import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { contentsOf, edited, gamesOf, made, records, refused } from '../support/edit.ts';
import { DECK, project } from '../support/project.ts';

/** A game that names one card in every way that there is. */
const filesFor = (name, id) => ({
  'data/games/g.yaml': `title: Game
description: Meet {deck/${id}}.
tables:
  mottos: { ${name}: Hush, Cook: Eat }
rules:
  - assert: kit.deck.exists(c, c.id == "${id}")
setup:
  - { deal: 1, from: deck, to: the table, where: 'card.name in ["${name}"]' }
`,
  [DECK]: `fields:
  text: text
  cost: integer
derive:
  motto: { expr: "tables.mottos[card.name]" }
rules:
  - covers: { name: [${name}, Cook] }
  - every: >-
      card.name in ["Cook",
        "${name}"]
cards:
  - { name: ${name}, cost: 1, text: "A smuggler, or Smuggler. See {deck/${id}}." }
  - { name: Cook, cost: 2, text: "Feed {deck/${name}} and {deck/cook}." }
`,
  'data/cards/g/jobs.yaml': `fields:
  boss: { ref: deck }
  crew: { list: { ref: deck } }
rules:
  - every: card.boss != "${id}" || card.name == "Raid" || card.name == "Heist"
cards:
  - { name: Raid, boss: &boss ${id}, crew: [cook, ${name}] }
  - { name: Heist, boss: *boss, crew: [cook] }
`,
  'data/games/x.yaml': 'title: More\nextends: g\n',
  'data/cards/x/more.yaml': 'fields: { ally: { ref: deck } }\ncards: more.csv\n',
  'data/cards/x/more.csv': `Name,Ally\nParrot,${id}\n`,
  'data/rulebooks/g.md': `# Rules

The Smuggler, {deck/${id}}, costs {value deck/${id}.cost}. {count deck/${id}} and {count jobs boss=${id}}.

> \`\`\`figure
> show: [deck/${id}, deck/cook]
> \`\`\`

\`\`\`table
from: jobs
where: { boss: ${id} }
\`\`\`
`,
  'data/translations/g/de.po': `#. deck/${id}/text\nmsgctxt "deck/${id}"\nmsgid "See {deck/${id}}."\nmsgstr "Siehe {deck/${id}}."\n`,
});
const [BEFORE, AFTER] = [filesFor('Smuggler', 'smuggler'), filesFor('Sea Wolf', 'sea-wolf')];
const rename = (id, name) => records({ id, set: { name } });

test('a rename keeps every reference, and no other word changes', async () => {
  const after = await edited(BEFORE, rename('smuggler', 'Sea Wolf'));
  expect({ ...after }).toEqual(AFTER);
  expect(after.outcome.ids).toEqual({ smuggler: 'sea-wolf' });
  expect((await check({ root: after.root })).diagnostics).toEqual([]);
});

test('so does a name that is typed key by key, with games that lag behind', async () => {
  const root = project(BEFORE);
  let [id, games] = ['smuggler', await gamesOf(root)];
  for (const [index, name] of ['S', 'Se', 'Sea', 'Sea ', 'Sea W', 'Sea Wolf'].entries()) {
    id = (await made(root, [rename(id, name)], games)).ids[id] ?? id;
    if (index % 2) games = await gamesOf(root);
  }
  expect(contentsOf(root)).toEqual(AFTER);
});

test('and one among other edits', async () => {
  const after = await edited(
    BEFORE,
    records(
      { id: 'smuggler', set: { name: 'Sea Wolf' } },
      { id: 'sea-wolf', moveAfter: 'cook' },
      { id: 'cook', moveAfter: 'sea-wolf' },
    ),
  );
  expect({ ...after }).toEqual(AFTER);
});

test.each([
  ['', 'bad-value'],
  [' ', 'bad-value'],
  [null, 'bad-value'],
  ['cook', 'duplicate-id'],
])('the name %j is refused', async (name, code) => {
  expect(await refused(BEFORE, rename('smuggler', name))).toMatchObject({ code, file: DECK, line: 12 });
});

test('an id that is typed stays, and a name that is derived follows its fields', async () => {
  const book = 'data/rulebooks/g.md';
  const typed = await edited(
    { [DECK]: '- { id: a1, name: Axe }\n', [book]: '{deck/a1} {deck/Axe}\n' },
    rename('a1', 'Adze'),
  );
  expect([typed[book], typed.outcome.ids]).toEqual(['{deck/a1} {deck/Adze}\n', {}]);
  const files = {
    [DECK]: 'derive: { name: "{{rank}} of Cups" }\ncards: [{ rank: Ace }]\n',
    [book]: '{deck/ace-of-cups}\n',
  };
  expect((await edited(files, records({ id: 'ace-of-cups', set: { rank: 'Two' } })))[book]).toBe(
    '{deck/two-of-cups}\n',
  );
});

test('a key that only shares its name with a `ref` field is left alone', async () => {
  const filesWith = (id) => ({
    'data/cards/g/jobs.yaml': `color: red\ntemplate: t\nfields: { color: { ref: deck } }\ncards: [{ name: A, color: ${id} }]\n`,
    'templates/t.yaml': 'color: red\n',
  });
  expect(await edited({ [DECK]: '- name: Red\n', ...filesWith('red') }, rename('red', 'Rust'))).toMatchObject(
    filesWith('rust'),
  );
});

test('two records may swap names', async () => {
  const files = { [DECK]: '- name: A\n- name: B\n', 'data/rulebooks/g.md': '{deck/a} {deck/b}\n' };
  const after = await edited(files, records({ id: 'a', set: { name: 'B' } }, { id: 'b', set: { name: 'A' } }));
  expect(after['data/rulebooks/g.md']).toBe('{deck/b} {deck/a}\n');
});

test('a reference that cannot be written stops the rename', async () => {
  const files = {
    ...BEFORE,
    'data/cards/x/more.yaml': `source: https://docs.google.com/spreadsheets/d/abc/edit\n${BEFORE['data/cards/x/more.yaml']}`,
  };
  expect(await refused(files, rename('smuggler', 'Wolf'))).toMatchObject({
    code: 'not-editable',
    file: 'data/cards/x/more.csv',
  });
});
