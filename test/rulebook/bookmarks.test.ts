import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { exported } from '../export/support.ts';
import { getDocument } from '../support/pdfjs.ts';
import { built, DECK } from '../support/project.ts';

const LONG = 'What to do when the last card has been drawn and nobody at the table is able to play';
const FILES = {
  [DECK]: 'cards: [{ name: A, count: 3 }]\n',
  'data/rulebooks/g.md': `# The game

## Set-up for **{count deck}** cards

#### Café 🎲

Text.

> ### Spend {game-icons:anchor}
> Text.

{page-break}

# Play

## ${LONG}

Text.
`,
};

/** Each bookmark as its title and page, with those under it set in. */
async function outlineOf(bytes) {
  const document = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const lines = [];
  const read = async (items, indent) => {
    for (const { title, dest, items: under } of items) {
      lines.push(`${indent}${title}, ${(await document.getPageIndex(dest[0])) + 1}`);
      await read(under, `${indent}  `);
    }
  };
  await read(await document.getOutline(), '');
  await document.destroy();
  return lines;
}

const headingsFrom = (page) => [
  `Set-up for 3 cards, ${page}`,
  `  Café 🎲, ${page}`,
  `  Spend anchor, ${page}`,
  `Play, ${page + 1}`,
  `  ${LONG}, ${page + 1}`,
];

test.each([
  [{ layout: 'duplex' }, 3],
  [{ layout: 'fronts', ink: 'low' }, 2],
])('with %o, headings are bookmarks under the rulebook, nested by level', async (options, page) => {
  const { bytes } = await built(FILES, { ...options, cover: true });
  const headings = headingsFrom(page).map((line) => `  ${line}`);
  expect(await outlineOf(bytes)).toEqual(['Cover, 1', `Rulebook, ${page}`, ...headings, `deck, ${page + 2}`]);
});

test("so are they in Tabletop Simulator's rulebook", async () => {
  const { json } = await exported(FILES, 'tts', { dpi: 40 });
  const { CustomPDF } = json('g.json').ObjectStates.find((object) => object.CustomPDF);
  expect(await outlineOf(readFileSync(fileURLToPath(CustomPDF.PDFUrl)))).toEqual(headingsFrom(1));
});
