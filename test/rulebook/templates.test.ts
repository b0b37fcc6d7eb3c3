import { describe, expect, it, test } from 'vitest';
import { check } from '../../src/index.ts';
import { built, DECK, diagnosticsOf, project } from '../support/project.ts';
import { BOOK, words } from './support.ts';

const filesOf = (key, template, more = {}) => ({
  'data/games/g.yaml': `title: Game\ncredit: By us\ntemplates: { ${key}: page }`,
  'templates/page.yaml': template,
  [DECK]: 'cards: [{ name: Ace, icon: "game-icons:anchor" }]',
  [BOOK]: 'Words.',
  ...more,
});
const numbered = (from, count) => Array.from({ length: count }, (_, index) => `w${from + index}`);
const paragraphs = (count, each) =>
  Array.from({ length: count }, (_, index) => numbered(index * each, each).join(' ')).join('\n\n');
const bookOf = (template, text, options = {}) =>
  built(filesOf('rulebook', template, { [BOOK]: text }), { only: ['rulebook'], layout: 'fronts', ...options });
const FOLIO = '{ text: "Folio {{@page}} of {{@pages}}", left: 0, bottom: 0 }';

describe("a rulebook's template", () => {
  it.each([
    ['a short first page', 'top: "{{#if (eq @page 1)}}70%{{else}}0{{/if}}", left: 0', 30, 80, 'a4'],
    ['a narrow first page', 'top: 0, left: "{{#if (eq @page 1)}}50%{{else}}0{{/if}}"', 30, 80, 'a5'],
    ['a narrow last page', 'top: 0, left: "{{#if (eq @page @pages)}}50%{{else}}0{{/if}}"', 25, 80, 'letter'],
    ['a paragraph longer than a page', 'top: 0, left: "{{#if (eq @page 3)}}50%{{else}}0{{/if}}"', 2, 1200, 'a5'],
  ])('prints each word once, inside the box, with %s', async (name, place, count, each, paper) => {
    const template = `stack: [{ content: true, ${place}, right: 0, bottom: 10mm }, ${FOLIO}]`;
    const { pages, text, diagnostics } = await bookOf(template, paragraphs(count, each), { paper });
    expect(diagnostics).toEqual([]);
    expect(text.match(/w\d+/g)).toEqual(numbered(0, count * each));
    const special = pages[name.includes('first') ? 0 : name.includes('last') ? pages.length - 1 : 2];
    const isInBox = ({ x, y }) => (name.includes('short') ? y > special.height * 0.68 : x > special.width * 0.49);
    const runs = special.runs.filter((run) => /w\d/.test(run.text));
    expect(runs.length).toBeGreaterThan(0);
    expect(runs.filter((run) => !isInBox(run))).toEqual([]);
    for (const [index, page] of pages.entries())
      expect(words(page.text)).toContain(`Folio ${index + 1} of ${pages.length}`);
  });

  it('keeps a typed title, and cites the right pages after an empty first one', async () => {
    expect((await bookOf('content: true', '# Own title\n\nWords.')).text).toContain('Own title');
    const { pages } = await bookOf('content: true', '{page-break}\n\n[See](#end)\n\n{page-break}\n\n## End');
    expect(pages.map(({ text }) => words(text).trim())).toEqual(['', 'See (page 3)', 'End']);
  });
});

describe.each(['cover', 'rulebook'])('the template of a %s', (key) => {
  it.each([
    ['background: pink', 'no box'],
    ['row: [{ content: true, grow: 1 }, { content: true, grow: 1 }]', 'more than one'],
    ['column: [{ content: true }]', 'is only'],
    ['{ content: true, text: Hello }', 'nothing else'],
    ['{ content: true, use: "{{@game.id}}" }', 'chosen by a value'],
    ['stack: [{ content: true, top: 20mm }, { text: "{{title}}" }]', 'no "title"'],
    ['stack: [{ content: true }, { background: navy }]', 'is hidden by a box'],
  ])('is refused: %s', async (template, message) => {
    const { diagnostics } = await check({ root: project(filesOf(key, template)) });
    expect(diagnostics.map((found) => found.message).join()).toContain(message);
  });

  it.each(['full', 'low'])('can be dark, and show a card, in %s ink', async (ink) => {
    const template =
      'background: navy\ncolor: white\ncolumn: [{ show: deck, height: 30% }, { content: true, grow: 1 }]';
    const book = '## Head\n\n{contents}\n\n> Note\n\n| a | b |\n| - | - |\n| 1 | 2 |\n\n![Caption](deck)';
    const root = project(filesOf(key, template, { [BOOK]: book }));
    expect((await check({ root, ink })).diagnostics).toEqual([]);
  });
});

test('a card cannot have a content box', async () => {
  const found = await diagnosticsOf({ [DECK]: 'template: t\ncards: [{ id: a }]', 'templates/t.yaml': 'content: true' });
  expect(found.map(({ code }) => code)).toContain('bad-template');
});

test.each(['a4', 'a5'])("a cover's template loses nothing on %s", async (paper) => {
  const template =
    'column: [{ text: "{{@game.title}} {{@page}}/{{@pages}}", height: 60% }, { content: true, grow: 1 }]';
  const { pages } = await built(filesOf('cover', template), { cover: true, paper });
  for (const part of ['Game 1/1', 'How to print', 'Actual size', 'By us', 'game-icons.net', 'exactly 100 mm'])
    expect(words(pages[0].text)).toContain(part);
});

test.each([
  ['black', 'full', 'en', /takes a lot of ink/],
  ['black', 'full', 'de', /viel Tinte/],
  ['black', 'full', 'fi', undefined],
  ['black', 'low', 'en', undefined],
  ['ivory', 'full', 'en', undefined],
])('the cover of %s cards in %s ink and %s advises %s', async (color, ink, lang, advice) => {
  const files = {
    'data/games/g.yaml': `title: Game\nlang: ${lang}`,
    'templates/t.yaml': `background: ${color}`,
    [DECK]: 'template: t\nback: none\ncards: [{ id: a, count: 36 }]',
  };
  const { pages } = await built(files, { cover: true, ink });
  if (advice) expect(words(pages[0].text)).toMatch(advice);
  else expect(words(pages[0].text)).not.toContain('--ink');
});

test.each(['lime', '#00cccc', '#00b8ff', 'gray', 'white'])('the built-in cover can be read in %s', async (color) => {
  const files = {
    'data/games/g.yaml': `title: Game\ndescription: Words\ncolor: "${color}"`,
    [DECK]: 'cards: [{ name: Ace }]',
  };
  expect((await check({ root: project(files) })).diagnostics).toEqual([]);
});

test('a card has no page number', async () => {
  const found = await diagnosticsOf({
    [DECK]: 'template: t\ncards: [{ id: a }]',
    'templates/t.yaml': 'text: "{{@page}}"',
  });
  expect(found.map(({ message }) => message)).toEqual(['@page is blank here']);
});

test("an expansion has its base's templates", async () => {
  const more = {
    'data/games/more.yaml': 'title: More\nextends: g',
    'data/cards/more/extra.yaml': 'cards: [{ name: Two }]',
  };
  const template = 'column: [{ text: "Head of {{@game.title}}" }, { content: true, grow: 1 }]';
  const { pages } = await built(filesOf('cover', template, more), { targets: ['more'], cover: true });
  expect(pages[0].text).toContain('Head of More');
});
