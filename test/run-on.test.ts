import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { exported } from './export/support.ts';
import { SQUARE_SVG } from './support/cards.ts';
import { translated } from './support/catalogue.ts';
import { namesIn, previewOf } from './support/preview.ts';
import { built, DECK, diagnosticsOf, project } from './support/project.ts';
import { expectReference, picturesOf } from './support/references.ts';
import { Room } from './support/room.ts';

const TEXT = { text: '{{text}}', overflow: 'run-on', 'font-size': '10pt' };
const STORY = { padding: '4mm', column: [{ text: '{{name}} {{@part}}/{{@parts}}' }, TEXT] };
const LATE = { ...STORY, column: [STORY.column[0], { ...TEXT, if: '{{gt @part 1}}' }] };
const sentences = (count, from = 0) =>
  Array.from({ length: count }, (_, index) => `The long road number ${from + index} winds slowly uphill.`).join(' ');

function deck(cards, keys = {}, template = STORY, files = {}) {
  return {
    [DECK]: JSON.stringify({ template: 't', ...keys, cards }, null, 1),
    'templates/t.yaml': JSON.stringify(template, null, 1),
    ...files,
  };
}
const tale = (count, more = {}) => [{ name: 'Tale', text: sentences(count), ...more }];
const CARDS = { 'run-on': 'cards', back: 'none' };
const print = (files, options = {}) => built(files, { layout: 'single', bleed: '0', ...options });
const wordsOn = ({ runs }) => runs.flatMap(({ text }) => text.split(/\s+/)).filter(Boolean);
const sizesOf = ({ pages }) => pages.map(({ runs }) => runs.at(-1).size);
const said = async (files) =>
  (await diagnosticsOf(files)).map(({ code, message, hint }) => `${code} ${message} ${hint}`);

test('text goes on to the back at full size, and breaks at a sentence', async () => {
  const result = await print(deck(tale(22)));
  const [front, back] = result.pages.map((page) => wordsOn(page).join(' '));
  expect(front).toMatch(/^Tale 1\/2 The .* uphill\.$/);
  expect(`${front.slice(9)} ${back.replace('Tale 2/2 ', '')}`).toBe(sentences(22));
  expect(sizesOf(result)).toEqual([10, 10]);
});

test('it breaks at a paragraph that is near the end of the face', async () => {
  const { pages } = await print(deck([{ name: 'Tale', text: `${sentences(10)}\n\n${sentences(12, 10)}` }]));
  expect(wordsOn(pages[1]).slice(2).join(' ')).toBe(sentences(12, 10));
});

test('it shrinks only where that saves a face, and then alike on each', async () => {
  for (const [count, faces] of [
    [16, 1],
    [32, 2],
  ]) {
    const sizes = sizesOf(await print(deck(tale(count), CARDS)));
    expect([sizes.length, new Set(sizes).size]).toEqual([faces, 1]);
    expect(sizes[0]).toBeLessThan(10);
  }
});

test('no word is lost or doubled, whatever the text and however the faces differ', async () => {
  let seed = 7;
  const random = (most) => (seed = (seed * 48271) % 2147483647) % most;
  let serial = 0;
  const some = (most, make) => Array.from({ length: 1 + random(most) }, make);
  const word = () => `w${serial++}${'x'.repeat(random(7))}`;
  const mark = (text) => [`**${text}**`, `*${text}*`, text, text][random(4)];
  const line = () => ['', '', '- ', '\n'][random(4)] + mark(some(5, () => `W${some(25, word).join(' ')}.`).join(' '));
  const cards = Array.from({ length: 20 }, () => ({ name: 'Tale', text: some(9, line).join('\n') }));
  const template = {
    padding: '4mm',
    column: [
      { if: '{{eq @part 1}}', height: '35mm', background: 'teal' },
      { ...TEXT, 'text-transform': '{{#if (eq @part 2)}}uppercase{{/if}}' },
      { if: '{{lt @part @parts}}', height: '12mm', text: 'Read on' },
    ],
  };
  const { pages } = await print(deck(cards, CARDS, template));
  const wordsIn = (text) => text.toLowerCase().match(/w\d+x*/g);
  expect(pages.length).toBeGreaterThan(40);
  expect(wordsIn(pages.flatMap(wordsOn).join(' '))).toEqual(wordsIn(cards.map(({ text }) => text).join(' ')));
  expect(pages.filter((page) => !wordsOn(page).includes('Read'))).toHaveLength(cards.length);
});

test('a list item has its number once, and keeps its indent', async () => {
  const { pages } = await print(deck([{ name: 'Tale', text: `1. Go.\n2. **${sentences(18)}**\n3. Stop.` }]));
  expect(pages.map((page) => wordsOn(page).filter((word) => /^\d\.$/.test(word)))).toEqual([['1.', '2.'], ['3.']]);
  const [before, after] = [pages[0].runs.at(-1), pages[1].runs[1]];
  expect(after.x).toBe(before.x);
});

test('a back with text prints even where backs are left out', async () => {
  const { pages } = await built(deck(tale(22)), { layout: 'fronts' });
  expect(pages.flatMap(wordsOn)).toContain('2/2');
});

test('further cards have backs and copies, follow --only, and may have a template of their own', async () => {
  const keys = { 'run-on': 'cards', back: 'b', template: '{{#if (gt @part 2)}}late{{else}}t{{/if}}' };
  const files = deck([...tale(50, { count: 2 }), { name: 'Other', text: 'Short.' }], keys, STORY, {
    'templates/b.yaml': 'text: Behind',
    'templates/late.yaml': JSON.stringify({ ...STORY, column: [{ text: 'Late' }, TEXT] }),
  });
  const { pages } = await print(files, { only: ['deck/tale'] });
  const firsts = pages.map((page) => wordsOn(page)[0]);
  const counts = ['Tale', 'Late', 'Behind', 'Other'].map((word) => firsts.filter((one) => one === word).length);
  expect(counts).toEqual([4, 2, 6, 0]);
});

test('text that cannot run on says why', async () => {
  const column = (...boxes) => ({ column: boxes });
  const cases = [
    [deck(tale(50)), /text-overflow.*needs 3 faces.*run-on: cards/],
    [deck(tale(22, { reverse: { text: 'Short.' } })), /shows its `reverse`.*run-on: cards/],
    [deck(tale(22), { back: 'b' }, STORY, { 'templates/b.yaml': 'text: "{{name}}"' }), /words of its own/],
    [deck(tale(22), {}, column(TEXT, TEXT)), /two boxes/],
    [deck(tale(1), { ...CARDS, template: undefined }), /not run on from the built-in card/],
    [deck(tale(1, { reverse: { text: 'Short.' } }), {}, LATE), /shows its `reverse`/],
    [deck(tale(22), {}, column({ ...TEXT, height: '1mm' })), /face 1 has no room even for "The"/],
    [deck(tale(60), CARDS, column({ ...TEXT, text: '{{@part}} {{text}}' })), /face 2 lacks the text/],
    [deck(tale(60), CARDS, column({ ...TEXT, height: '5mm' })), /over-limit.*32 faces/],
    [deck(tale(1), {}, { overflow: 'run-on', column: [{ text: '{{text}}' }] }), /only text can run on/],
    [
      deck(
        tale(1),
        {},
        { ...TEXT, text: sentences(9) },
        { 'data/pieces/g/p.yaml': 'template: t\nsize: 30mm\npieces: [{}]' },
      ),
      /only from the front of a card/,
    ],
  ];
  for (const [files, message] of cases) expect(await said(files)).toContainEqual(expect.stringMatching(message));
});

test('a shuffled deck is never marked in silence, and rules count a card once', async () => {
  const cards = [...tale(22), { name: 'Saga', text: sentences(23) }];
  const dealt = { 'data/games/g.yaml': 'title: Game\nsetup:\n  - { deal: 1, from: deck }\n' };
  const cases = [
    [deck(cards, {}, STORY, dealt), /^marked-back.*"Tale".* the back/],
    [deck(cards, { pile: 'p' }), /^pile-mismatch.* the back/],
    [deck(cards, { 'run-on': 'cards', pile: 'p', rules: [{ count: 2 }] }), /^marked-back.*further cards/],
  ];
  for (const [files, message] of cases) expect(await said(files)).toEqual([expect.stringMatching(message)]);
  expect(await said(deck(cards, { allow: 'marked-back' }, STORY, dealt))).toEqual([]);
});

test('styles, keywords, icons and values carry across a break', async () => {
  const text = `You are Weary. *${sentences(5)}*\n**Choose:**\n1. Pay {value card.cost} {coin}.\n2. **${sentences(9)} Stay Weary.**\n3. Rest.`;
  const template = {
    ...STORY,
    reminders: 'always',
    column: [{ if: '{{eq @part 1}}', image: '../art/a.svg', height: '20mm' }, ...STORY.column],
  };
  const files = deck([{ name: 'Tale', cost: 3, text }], {}, template, {
    'art/a.svg': SQUARE_SVG,
    'data/games/g.yaml': 'title: G\nicons: { coin: game-icons:two-coins }\nkeywords: { Weary: You cannot rest. }',
  });
  await expectReference('effects/run-on', await picturesOf(project(files)));
});

test('it does not shrink a title or crush a picture to get more on a face', async () => {
  const title = { text: '{{name}}', 'font-size': '30pt', 'min-font-size': '6pt' };
  const column = [{ if: '{{eq @part 1}}', image: '../art/a.svg' }, title, TEXT];
  const { pages } = await print(deck(tale(16), {}, { padding: '4mm', column }, { 'art/a.svg': SQUARE_SVG }));
  expect(pages[0].runs[0].size).toBe(30);
  expect(pages[0].runs[0].y).toBeGreaterThan(35);
});

test('each edition is broken anew', async () => {
  const root = project(deck(tale(8), CARDS));
  const longer = sentences(8).replaceAll(
    'uphill.',
    'uphill, past the mill and the old well, and on over the moor, by the ruined tower and the three black pines, down to the sea.',
  );
  await translated(root, { [sentences(8)]: longer });
  expect((await print(root)).pages).toHaveLength(1);
  const { pages } = await print(root, { lang: 'de' });
  expect(pages.map((page) => wordsOn(page).slice(2).join(' ')).join(' ')).toBe(longer);
  expect(pages).toHaveLength(2);
});

test('with `fit: deck`, text that runs on shrinks no other card, and follows one that must', async () => {
  const template = { ...STORY, column: [STORY.column[0], { ...TEXT, fit: 'deck' }] };
  const sizesWith = async (count) =>
    sizesOf(await print(deck([...tale(22), { name: 'Saga', text: sentences(count) }], CARDS, template)));
  expect(await sizesWith(2)).toEqual([10, 10, 10]);
  const sizes = await sizesWith(16);
  expect(sizes).toEqual(Array(3).fill(sizes[2]));
  expect(sizes[2]).toBeLessThan(10);
});

test('the preview lists further cards, and keeps them through edits to this card and others', async () => {
  const files = (count, name) => deck([...tale(count), { name, text: 'Short.' }], CARDS);
  const site = await previewOf(project(files(22, 'Imp')));
  expect(namesIn(await site.game())).toEqual(['Tale (1/2)', 'Tale (2/2)', 'Imp']);
  site.save({ [DECK]: files(22, 'Elf')[DECK] });
  await site.until((view) => expect(namesIn(view)).toEqual(['Tale (1/2)', 'Tale (2/2)', 'Elf']));
  site.save({ [DECK]: files(2, 'Elf')[DECK] });
  await site.until((view) => expect(namesIn(view)).toEqual(['Tale', 'Elf']));
});

test('on a virtual table, further cards lie apart from the deck', async () => {
  const { read, files } = await exported(deck([...tale(50), { name: 'Imp', text: 'Short.' }], CARDS), 'vtt', {
    dpi: 10,
  });
  const { _meta, ...widgets } = JSON.parse(Buffer.from(unzipSync(read(files[0]))['0.json']).toString());
  expect(new Room(Object.values(widgets)).names('deck').toSorted()).toEqual(['Imp', 'Tale']);
});

test('a table of any length runs on by whole rows, shrunk or not', async () => {
  const rows = (length) => Array.from({ length }, (_, index) => `r${index} | s${index}`);
  const cards = Array.from({ length: 40 }, (_, index) => ({
    name: 'Tale',
    text: [sentences(2), 'Roll | What', '--- | ---', ...rows(index + 1), '', sentences(2)].join('\n'),
  }));
  const { pages } = await print(deck(cards, CARDS));
  const cellsIn = (text) => text.match(/\b[rs]\d+/g) ?? [];
  expect(pages.flatMap(({ text }) => cellsIn(text))).toEqual(cards.flatMap(({ text }) => cellsIn(text)));
  expect(pages.filter(({ text }) => cellsIn(text).length % 2)).toEqual([]);
});

test('text may start on a later face, and a card with none has no such face', async () => {
  const facesOf = async (files) => (await print(files)).pages.map((page) => wordsOn(page).join(' '));
  expect(await facesOf(deck([...tale(2), { name: 'Mute' }], { back: 'none' }, LATE))).toEqual([
    'Tale 1/2',
    `Tale 2/2 ${sentences(2)}`,
    'Mute 1/1',
    '',
  ]);
  const [first, ...rest] = await facesOf(deck(tale(24), CARDS, LATE));
  expect([first, rest.join(' ').replace(/Tale \d\/3 /g, '')]).toEqual(['Tale 1/3', sentences(24)]);
});

test('a hidden field takes no room, and leaves no face behind', async () => {
  const template = { padding: '4mm', column: [{ ...TEXT, text: '{{text}} {{answer}}' }] };
  const files = deck(tale(2, { answer: sentences(24, 2) }), CARDS, template);
  expect((await print(files)).pages).toHaveLength(2);
  const { pages } = await print(files, { hide: ['answer'] });
  expect(pages.map((page) => wordsOn(page).join(' '))).toEqual([sentences(2)]);
});

test('right-to-left text runs on in its order, and no face starts with a Latin word that would turn it', async () => {
  const lines = Array.from({ length: 44 }, (_, index) => `${index > 0 ? 'Ab ' : ''}הדרך הארוכה ${100 + index} עולה.`);
  const { pages } = await print(deck([{ name: 'Tale', text: lines.join(' ') }], CARDS, { padding: '4mm', ...TEXT }));
  const numbers = pages.map((page) => wordsOn(page).join(' ').match(/\d{3}/g).map(Number).sort());
  expect(pages).toHaveLength(2);
  expect(numbers.flat()).toEqual(lines.map((_, index) => 100 + index));
  const { runs } = pages[1];
  const top = runs.filter(({ y }) => y === runs[0].y);
  expect(top.reduce((a, b) => (b.x > a.x ? b : a)).text).toMatch(/^\p{Script=Hebrew}/u);
});
