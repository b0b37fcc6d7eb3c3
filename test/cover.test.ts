import { expect, test } from 'vitest';
import { assembleSheets } from '../src/pipeline/assemble.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { renderKit } from '../src/pipeline/render.ts';
import { readPdf } from './support/pdf.ts';
import { built, DECK, project } from './support/project.ts';

test.each([
  ['duplex', 150, 5],
  ['duplex', 60, 3],
  ['fronts', 150, 4],
])('in %s, a list of %i runs on, and the cards start on page %i', async (layout, length, first) => {
  const { kits } = await prepareKits({ root: project({ [DECK]: 'cards: [{ name: Ace }]' }), layout, cover: true });
  const rows = Array.from({ length }, (_, index) => ['1', `Card${index}x`, 'Deck']);
  const sheets = await assembleSheets(kits[0], { lists: [{ heading: 'Take out', rows }] });
  const { pages, text } = await readPdf(Buffer.concat(await renderKit(kits[0], sheets)));
  expect(rows.filter(([, name]) => !text.includes(name))).toEqual([]);
  expect(pages.findIndex((page) => page.text.includes('Ace')) + 1).toBe(first);
  expect(pages[0].text).toContain(`p. ${first}`);
});

test.each([
  ['fold', '180mm x 200mm', true],
  ['duplex', '180mm x 200mm', false],
  ['duplex', '300mm x 300mm', true],
  ['fold', '80mm x 80mm', false],
])('in %s, the cover says whether to glue the sides of a mat of %s', async (layout, size, isApart) => {
  const mat = `kind: mat\ntitle: Desk\nsize: ${size}\npieces: [{ name: Day, reverse: { name: Night } }]`;
  const { pages } = await built({ 'data/pieces/g/desk.yaml': mat }, { layout, cover: true });
  expect(/back\s+to\s+back\s*:\s+Desk/.test(pages[0].text)).toBe(isApart);
});
