import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prepareKits } from '../../src/pipeline/prepare.ts';
import { layersOf } from '../../src/scene/layers.ts';
import { project, REPOSITORY } from '../support/project.ts';
import { BOOK, book, fence, words } from './support.ts';

const kitOf = async (files) => (await prepareKits({ root: project(files) })).kits[0];
const marksOf = ({ marks }) => layersOf(marks).map(({ mark }) => mark);

test('a heading font with no bold is thickened only where a template asks for bold', async () => {
  const { rulebook, items } = await kitOf({
    'data/games/g.yaml': 'title: Game\nfonts: { heading: ../../one.ttf }',
    'one.ttf': readFileSync(join(REPOSITORY, 'assets/fonts/DejaVuSans.ttf')),
    'templates/t.yaml': '{ text: "{{name}}", font-family: heading, font-weight: bold }',
    'data/cards/g/a.yaml': 'cards: [{ name: Ace }]',
    'data/cards/g/b.yaml': 'template: t\ncards: [{ name: Bee }]',
    [BOOK]: '# Rules\n\n## Play\n\nWords.',
  });
  const isThickened = (face) => marksOf(face).some(({ font }) => font?.embolden);
  expect([rulebook[0], items[0].front, items[0].back, items[1].front].map(isThickened)).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test('the contents add a front to a back that is like another', async () => {
  const deck = (back) => `back: ${back}\ncards: [{ name: Ace }]`;
  const { rulebook, items } = await kitOf({
    'data/games/g.yaml': 'title: Game',
    'templates/navy.yaml': '{ background: navy, color: white, text: "{{@deck.title}}" }',
    'templates/gold.yaml': 'background: gold',
    'data/cards/g/a.yaml': deck('navy'),
    'data/cards/g/b.yaml': deck('navy'),
    'data/cards/g/c.yaml': deck('gold'),
    [BOOK]: '{contents}',
  });
  const shown = marksOf(rulebook[0]).flatMap(({ role, marks }) => (role === 'specimen' ? [marks[1].marks] : []));
  const [a, b, c] = items;
  expect(shown).toEqual([a.back, a.front, b.back, b.front, c.back].map(({ marks }) => marks));
});

test.each([
  ['Put the ![Pic](goods/salt) card down. Then go.', 'Put the card down. Then go. Salt Pic'],
  ['Put the\n![Pic](goods/salt)\ncard down.', 'Put the card down. Salt Pic'],
  ['Put it down. ![Pic](goods/salt) Then go.', 'Put it down. Salt Pic Then go.'],
  ['Set-up\n![Pic](goods/salt)\nThen go.', 'Set-up Salt Pic Then go.'],
])('a picture splits no sentence: %j', async (typed, printed) => {
  expect(words((await book(typed)).text)).toContain(printed);
});

test.each([2, 3, 4])('a figure that waits for the next page comes between paragraphs (%i)', async (count) => {
  const paragraphs = (length) => `Start ${'some more words '.repeat(6 * count)}stop.\n\n`.repeat(length);
  const figure = fence('figure', 'rows: [[goods/salt], [goods/silk]]\nscale: 90%\nwide: true\ncaption: Caption');
  const { pages } = await book(`${paragraphs(24 / count)}${figure}\n${paragraphs(20)}`);
  const [first, second] = pages.map(({ text }) => words(text));
  expect(first.match(/Start/g).length).toBeGreaterThan(24 / count);
  expect(first).toMatch(/stop\. Game 1$/);
  expect(second).toMatch(/^Salt Silk Caption Start/);
});
