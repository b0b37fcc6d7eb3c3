import { expect, test } from 'vitest';
import { printed, problemsOf, templated } from './support/cards.ts';
import { hashesIn, previewOf } from './support/preview.ts';
import { built, DECK, project } from './support/project.ts';

const TITLE = { text: '{{name}}', 'font-size': '20pt', 'min-font-size': '6pt', 'max-lines': 1 };
const LONG = { name: 'Keeper of the Seventh Lantern' };
const CARDS = [{ name: 'Imp' }, LONG, { name: 'Warden of the Deep Wood' }];
const sizesIn = ({ pages }, run = 0) => pages.map(({ runs }) => runs.at(run).size);

test('a box has the size of its tightest card on every card, and other boxes keep their own', async () => {
  const result = await printed({ column: [{ ...TITLE, fit: 'deck' }, TITLE] }, CARDS);
  const own = sizesIn(result, 1);
  expect(new Set(own).size).toBe(3);
  expect(sizesIn(result)).toEqual([own[1], own[1], own[1]]);
});

test('it reaches the texts inside a box, unless they say card', async () => {
  const result = await printed({ fit: 'deck', column: [TITLE, { ...TITLE, fit: 'card' }] }, CARDS);
  expect([new Set(sizesIn(result)).size, new Set(sizesIn(result, 1)).size]).toEqual([1, 3]);
});

test('it holds in a crowded column', async () => {
  const text = (field) => ({ text: `{{${field}}}`, 'font-size': '14pt', 'min-font-size': '4pt' });
  const cards = [
    [30, 10],
    [28, 60],
    [3, 3],
  ].map(([a, b]) => ({ name: 'word '.repeat(a), text: 'more '.repeat(b) }));
  const result = await printed(
    { column: [{ height: '40mm', column: [{ ...text('name'), fit: 'deck' }, text('text')] }] },
    cards,
  );
  expect(new Set(sizesIn(result)).size).toBe(1);
});

test('pieces share a size too', async () => {
  const pieces = JSON.stringify({ shape: 'hex', size: '50mm', template: 't', pieces: CARDS });
  const files = { ...templated({ column: [{ ...TITLE, fit: 'deck' }] }), 'data/pieces/g/tiles.yaml': pieces };
  const { pages } = await built(files, { layout: 'single' });
  const sizes = pages.flatMap(({ runs }) => runs.filter(({ text }) => CARDS.some(({ name }) => name === text)));
  expect([sizes.length, new Set(sizes.map(({ size }) => size)).size]).toEqual([3, 1]);
});

test('a card that cannot fit is reported once', async () => {
  const problems = await problemsOf({ column: [{ ...TITLE, fit: 'deck' }] }, [...CARDS, { name: LONG.name.repeat(5) }]);
  expect(problems).toMatchObject([{ code: 'text-overflow', file: DECK, line: 8 }]);
});

test('the preview redraws the other cards when the tightest changes, and only then', async () => {
  const files = (...cards) => templated({ column: [{ ...TITLE, fit: 'deck' }] }, cards);
  const site = await previewOf(project(files(...CARDS)));
  let last = hashesIn(await site.game());
  const keptAfter = async (...cards) => {
    const before = last;
    site.save({ [DECK]: files(...cards)[DECK] });
    last = hashesIn(await site.until((view) => expect(hashesIn(view)).not.toEqual(before)));
    return last.map((hash, index) => hash === before[index]);
  };
  const first = last;
  expect(await keptAfter({ name: 'Elf' }, LONG, CARDS[2])).toEqual([false, true, true]);
  expect(await keptAfter({ name: 'Elf' }, { name: 'Orc' }, CARDS[2])).toEqual([false, false, false]);
  await keptAfter(...CARDS);
  expect(last).toEqual(first);
});

test.each([
  ['cells', { 'cell-template': 't', cell: '50mm', legend: { A: CARDS[0], B: LONG }, map: 'A B' }],
  [
    'places',
    {
      'place-template': 't',
      size: '180x100mm',
      places: [
        { ...CARDS[0], at: ['45mm', '50mm'], size: '50mm' },
        { ...LONG, at: ['130mm', '50mm'], size: '50mm' },
      ],
    },
  ],
])("a board's %s share a size", async (_, board) => {
  const files = {
    'templates/t.yaml': JSON.stringify({ ...TITLE, fit: 'deck' }),
    'data/boards/g/b.yaml': JSON.stringify(board),
  };
  const { pages } = await built(files);
  const sizeOf = ({ name }) => pages[0].runs.find(({ text }) => text === name).size;
  expect(sizeOf(CARDS[0])).toBeCloseTo(sizeOf(LONG));
});
