import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build, check, editRecords } from '../../src/index.ts';
import { entriesIn, translated } from '../support/catalogue.ts';
import { previewOf } from '../support/preview.ts';
import { built, DECK, diagnosticsOf, project, writeFiles } from '../support/project.ts';

const BOOK = 'data/rulebooks/g.md';
const NOTE = /^The example beside this check may now be wrong\. \S/;
const deck = (cost) => `cards:\n  - { name: Salt, cost: 1 }\n  - { name: Silk, cost: ${cost} }\n`;
const fence = (yaml, before = '') =>
  ['```check', ...yaml.split('\n'), '```'].map((line) => `${before}${line}\n`).join('');
const SILK = '- every: card.cost == 4\n  in: deck\n  where: card.name == "Silk"';
const filesWith = (book, cost = 4) => ({ [DECK]: deck(cost), [BOOK]: `# Rules\n\nSilk costs four.\n\n${book}` });
const placed = ({ file, line, column, code }) => `${file}:${line}:${column} ${code}`;

test('a check that holds prints nothing, wherever it stands, and is counted', async () => {
  const checked = filesWith(
    `${fence(SILK)}\n${fence(SILK, '> ')}\n> Example.\n${fence(SILK, '> ')}\n- Item\n${fence(SILK, '  ')}`,
  );
  const [pdf, plain] = [await built(checked), await built(filesWith('> Example.\n\n- Item\n'))];
  expect(pdf.diagnostics).toEqual([]);
  expect(pdf.pages.map(({ text }) => text)).toEqual(plain.pages.map(({ text }) => text));
  expect(pdf.pages[0].text).toContain('Example.');
  expect((await check({ root: project(checked) })).checked.rules).toBe(4);
});

test('each failure points at its own rule, and names the record and its place', async () => {
  const found = await diagnosticsOf(
    filesWith(`${fence(SILK)}\n${fence(`- { count: 2, in: deck }\n${SILK}`, '> ')}`, 5),
  );
  expect(found.map(placed)).toEqual([`${BOOK}:6:3 rule-failed`, `${BOOK}:13:5 rule-failed`]);
  expect(found[0].message).toBe(`"Silk" fails card.cost == 4: card.cost is 5 (${DECK}:3)`);
  expect(found[0].records).toEqual(['deck/silk']);
  for (const { hint } of found) expect(hint).toMatch(NOTE);
});

test.each([
  ['- assert: [1', /^yaml/, 6],
  ['- count: 2\n  inn: deck', /unknown-key/, 7],
  ['- count: 2\n  in: dek', /broken-reference/, 7],
  ['- every: card.cots == 4\n  in: deck', /unknown-field/, 6],
  ['- count: 2', /bad-rule/, 6],
  ['assert: 1 == 1', /bad-rule/, 5],
  ['', /bad-rule/, 5],
])('the slip in %j is an error at its line, and hides no other block', async (yaml, code, line) => {
  const [slip, ...rest] = await diagnosticsOf(filesWith(`${fence(yaml)}\n${fence('- assert: 1 == 2')}`));
  expect(slip).toMatchObject({ severity: 'error', file: BOOK, line });
  expect(slip.code).toMatch(code);
  expect(slip.hint).toMatch(NOTE);
  expect(rest.map(({ message }) => message)).toEqual([expect.stringContaining('1 == 2 is false')]);
});

test('a misspelt block is an error, and a warning stays a warning', async () => {
  const [slip] = await diagnosticsOf(filesWith(fence(SILK).replace('check', 'checks')));
  expect([placed(slip), slip.hint]).toEqual([`${BOOK}:5:4 bad-rulebook`, expect.stringContaining('"check"')]);
  const found = await diagnosticsOf(filesWith(fence(`${SILK}\n  severity: warning`), 5));
  expect(found.map(({ severity }) => severity)).toEqual(['warning']);
});

test('a check inside another block is only text', async () => {
  const pdf = await built(filesWith(`\`\`\`\`\n${fence('- assert: 1 == 2')}\`\`\`\`\n`));
  expect(pdf.pages[0].text).toContain('assert');
});

test('checks hold for one deck, for --only and in an edition, and are never translated', async () => {
  const root = project(filesWith(fence(`${SILK}\n  because: the example says so`)));
  const catalogue = await translated(root);
  expect(entriesIn(catalogue).filter(({ msgid }) => /cost ==|says so/.test(msgid))).toEqual([]);
  writeFiles(root, { [DECK]: deck(5) });
  for (const options of [{ only: ['deck'] }, { targets: [DECK] }, { lang: 'de' }]) {
    const { ok, diagnostics } = await build({ root, ...options });
    expect([ok, diagnostics.map(placed)]).toEqual([false, [`${BOOK}:6:3 rule-failed`]]);
  }
});

test('the live page follows the data and the check', async () => {
  const site = await previewOf(project(filesWith(fence(SILK))));
  site.save({ [DECK]: deck(5) });
  const { problems } = await site.until((game) => expect(game.problems).toHaveLength(1));
  expect(problems[0]).toMatchObject({ file: BOOK, line: 6, things: expect.arrayContaining(['deck/silk']) });
  site.save(filesWith(fence(SILK.replace('4', '5')), 5));
  await site.until((game) => expect(game.problems).toEqual([]));
});

test("an expansion's checks see its base", async () => {
  const found = await diagnosticsOf({
    [DECK]: deck(5),
    'data/games/x.yaml': 'title: More\nextends: g\n',
    'data/cards/x/more.yaml': 'cards:\n  - { name: Tea, cost: 1 }\n',
    'data/rulebooks/x.md': `Text.\n\n${fence(SILK)}`,
  });
  expect(found.map(placed)).toEqual(['data/rulebooks/x.md:4:3 rule-failed']);
});

test.each(['', '> ', '   '])('a rename follows into a check that stands after %j', async (before) => {
  const rules = (name, id, quoted) =>
    `- { in: deck, covers: { name: [Salt, ${name}] } } # Silk\n\n- in: deck\n  every: >-\n    card.cost < 4 ||\n    card.id == "${id}"\n- assert: 'kit.deck.exists(c, c.name == "${quoted}")'`;
  const book = (name, id, quoted) =>
    `{deck/${id}}\n\n${fence(rules(name, id, quoted), before)}\n{deck/${id}}, or Silk.\n`;
  const root = project(filesWith(book('Silk', 'silk', 'Silk')));
  const edits = [{ id: 'silk', set: { name: "Queen's Silk" } }];
  expect(await editRecords({ root, game: 'g', component: 'deck', edits })).toMatchObject({ ok: true, diagnostics: [] });
  const now = readFileSync(join(root, BOOK), 'utf8');
  expect(now).toBe(filesWith(book("Queen's Silk", 'queens-silk', "Queen''s Silk"))[BOOK]);
});
