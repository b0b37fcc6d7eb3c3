import { expect, test } from 'vitest';
import { problemsOf, SQUARE_SVG, templated } from './support/cards.ts';
import { built, DECK, diagnosticsOf } from './support/project.ts';

const FILES = {
  'data/games/g.yaml': 'title: G\nicons: { mana: ../../templates/a.svg }',
  'templates/a.svg': SQUARE_SVG.replace('<path', '<path id="wood"'),
};

test.each([
  [{ 'box-shadow': 'inset 0 0 2mm black' }, 'cannot be `inset`'],
  [{ 'font-variant': 'small-caps' }, 'font-feature-settings: smcp'],
  [{ text: '{mana2}' }, 'write {mana 2}'],
  [{ text: '{manaX}' }, 'write {mana X}'],
  [{ text: '{mana 🔥}' }, 'cannot be an emoji'],
  [{ color: 'linear-gradient(red, blue)' }, 'Only `background`'],
  [{ 'border-color': 'radial-gradient(red, blue)' }, 'Only `background`'],
  [{ image: 'a.svg#granite' }, 'It has wood.'],
  [{ text: 'a', color: '#0000' }, 'Did you mean "#000"?'],
])('%j is told %s', async (box, told) => {
  const found = await problemsOf({ stack: [box] }, undefined, FILES);
  expect(found.map(({ message, hint }) => `${message} ${hint}`)).toEqual([expect.stringContaining(told)]);
});

test.each([
  ['colors: { ink: "#0000" }', ''],
  ['color: "#0000"', ''],
  ['icons: { coin: { icon: game-icons:two-coins, color: "#0000" } }', ''],
  ['', 'color: "#0000"'],
])('an invisible colour is refused in the game %j or the deck %j', async (game, deck) => {
  const files = { 'data/games/g.yaml': `title: G\n${game}`, [DECK]: `cards: [{ name: A }]\n${deck}` };
  expect(await diagnosticsOf(files)).toMatchObject([{ hint: expect.stringContaining('Did you mean "#000"?') }]);
});

test('an unused field is not sent to a template that has no name', async () => {
  const deck = 'template: "{{kind}}"\nback: none\ncards: [{ name: A, kind: t, power: 2 }]';
  expect(await diagnosticsOf({ ...templated({ text: '{{name}}' }), [DECK]: deck })).toMatchObject([
    { code: 'unused-field', hint: expect.stringContaining("in the record's template") },
  ]);
});

test.each(['{mana 3}', '+3 {mana}'])("a token's value of %s is set large", async (value) => {
  const pieces = `size: 30mm\npieces: [{ value: "${value}" }]`;
  const { text, pages } = await built({ ...FILES, 'data/pieces/g/p.yaml': pieces }, { layout: 'single' });
  expect(text).not.toContain('Value');
  expect(pages[0].runs.find((run) => run.text.includes('3')).size).toBeGreaterThan(15);
});
