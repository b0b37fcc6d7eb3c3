import { expect, test } from 'vitest';
import { editorOf } from '../support/editor.ts';
import { DECK, project } from '../support/project.ts';
import { visit } from './support.ts';

const CREW = `cards:
  - { name: Knight, cost: 3, text: Block. } # the first
  - { name: Archer, cost: 1, text: Shoot. }
  - { name: Mage, cost: 2, text: Cast., count: 0 }
`;

const COSTS = ['3', '1', '2', ''];

async function tableOf(files) {
  const site = await visit(await editorOf(project(files)));
  const { page } = site;
  await page.getByRole('button', { name: 'Table', exact: true }).click();
  await page.locator('#current-cell').waitFor();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  return {
    ...site,
    deck: () => site.read(DECK),
    cell: (row, column) => page.locator(`[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`),
    column: (column) => page.locator(`[role=gridcell][aria-colindex="${column + 1}"]`).allTextContents(),
    type: (text) => page.keyboard.type(text),
    toast: () => page.locator('#stage > .toast').textContent(),
    async paste(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('Control+v');
    },
  };
}

test('the keys of a spreadsheet change the file, each as one step', async () => {
  const { page, press, type, deck, cell, column, save, barriers } = await tableOf({ [DECK]: CREW });
  const undone = async (changed) => {
    await expect.poll(deck).toBe(changed);
    await expect.poll(() => column(3)).not.toEqual(COSTS);
    await press('Control+z');
    await expect.poll(() => column(3)).toEqual(COSTS);
    expect(deck()).toBe(CREW);
  };
  expect(await barriers()).toEqual([]);
  await press('Tab', 'ArrowRight');
  await type('007\n+1\n');
  await expect.poll(deck).toMatch(/Knight, cost: "?007"?,.* # the first\n.*Archer, cost: "?\+1"?,/);
  await press('Control+z', 'Control+z');
  await expect.poll(() => column(3)).toEqual(COSTS);

  await cell(1, 3).click();
  await press('Shift+ArrowDown', 'Shift+ArrowDown', 'Control+d');
  await undone(CREW.replace(/cost: \d/g, 'cost: 3'));
  await type('12');
  await expect.poll(deck).toContain('cost: 12');
  await press('Control+Enter');
  await undone(CREW.replace(/cost: \d/g, 'cost: 12'));
  await press('Delete');
  await undone(CREW.replace(/cost: \d, /g, ''));
  await type('99');
  await expect.poll(deck).toContain('cost: 99');
  await press('Escape');
  await expect.poll(deck).toBe(CREW);

  // Neither a rename nor a row that comes in from outside takes the open cell away.
  await cell(2, 1).dblclick();
  await type(' of');
  await expect.poll(deck).toContain('Archer of,');
  expect(await barriers()).toEqual([]);
  save({ [DECK]: deck().replace('cards:\n', 'cards:\n  - { name: Page }\n') });
  await expect.poll(() => cell(1, 1).textContent()).toBe('Page');
  await type(' Elm');
  await press('Tab');
  await expect.poll(deck).toContain('{ name: Archer of Elm, cost: 1');
  await type('x\n');
  await page.locator('[aria-rowindex="4"] [data-problem=error]').waitFor();
  await cell(3, 2).click();
  await expect.poll(() => page.locator('#cell-notes').textContent()).toContain('whole number');
  await type('2\n');
  await expect.poll(deck).toMatch(/Archer of Elm.*count: 2/);
});

test('a paste goes to the rows on show, adds records, and is refused whole where it does not fit', async () => {
  const start = `derive:\n  twice: { expr: card.cost * 2 }\n${CREW}`;
  const { page, press, paste, deck, cell, column, click, toast, barriers } = await tableOf({ [DECK]: start });
  await cell(1, 3).click();
  await press('Shift+F10');
  expect(await barriers()).toEqual([]);
  await click('Least first');
  await expect.poll(() => column(1)).toEqual(['Archer', 'Mage', 'Knight', 'New card']);
  await paste('1\ta\t5\r\n');
  await expect.poll(toast).toMatch(/Nothing was changed. Twice of Archer is locked/);
  await paste('1\ta\t2\tb\r\n');
  await expect.poll(toast).toMatch(/4 columns, and there is room for 3/);
  expect(deck()).toBe(start);

  await cell(3, 1).click();
  await paste('Sir\t\t0\t"One\r\n""Two"""\r\nThief\t2\t4\t"Mine."\r\n');
  await expect.poll(() => column(1)).toEqual(['Archer', 'Mage', 'Sir', 'Thief', 'New card']);
  expect(await column(4)).toEqual(['Shoot.', 'Cast.', 'One ↵ "Two"', '"Mine."', '']);
  expect(deck()).toMatch(/name: Sir, cost: 0.* # the first/);
  await press('Control+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'Sir\t\t0\t"One\n""Two"""\nThief\t2\t4\t"""Mine."""\n',
  );
  await press('Control+z');
  await expect.poll(deck).toBe(start);

  await click('Sorted by Cost: clear');
  await cell(1, 1).click();
  await press('Alt+ArrowDown');
  await expect.poll(() => column(1)).toEqual(['Archer', 'Knight', 'Mage', 'New card']);
  await click('Duplicate the row');
  await expect.poll(() => page.locator('#current-cell').textContent()).toBe('Knight copy');
  await page.getByRole('searchbox').fill('block');
  await cell(1, 1).click();
  await press('Shift+ArrowDown');
  await click('Delete 2 rows');
  await expect.poll(() => deck().match(/name: \w+/g)).toEqual(['name: Archer', 'name: Mage']);
});

test('an empty deck is filled by a paste, and a long one keeps its place', async () => {
  const { page, press, paste, type, deck, cell } = await tableOf({ [DECK]: 'cards: []\n' });
  const lines = Array.from({ length: 120 }, (_, index) => `Card ${index + 1}\t${index}\n`);
  await paste(`Name\tPower\n${lines.join('')}`);
  await cell(2, 3).waitFor();
  await press('Control+End');
  await expect.poll(() => page.locator('#current-cell').textContent()).toBe('119');
  expect(await page.getByRole('row').count()).toBeLessThan(60);
  await press('ArrowDown', 'Home');
  await type('Last');
  await expect.poll(deck).toMatch(/power: 119\b[\s\S]*name: Last\b/);
  await press('Enter');
  await expect.poll(() => cell(121, 1).textContent()).toBe('Last');
  const { y } = await cell(121, 1).boundingBox();
  expect(y).toBeGreaterThan(400);
  expect(y).toBeLessThan(750);
});

test('a card whose name the game hides opens from its row, and stays open while it is typed in', async () => {
  const game = 'title: G\nprint: { hide: [name] }\n';
  const { page, press, type, deck } = await tableOf({ [DECK]: CREW, 'data/games/g.yaml': game });
  await press('Alt+Enter');
  const picture = () => page.locator('#inspector img').first().getAttribute('src');
  const before = await picture();
  await page.getByRole('textbox', { name: 'Text', exact: true }).press('Control+End');
  await type(' Twice.');
  await expect.poll(deck).toContain('Block. Twice.');
  await expect.poll(picture).not.toBe(before);
  await expect.poll(() => page.locator('#inspector-size').textContent()).toContain('mm');
});

test('rows are typed faster than they are added, and the table can be left', async () => {
  const { page, press, type, deck, cell, click, tile } = await tableOf({ [DECK]: CREW });
  await page.route('**/edit', (route) => setTimeout(() => route.continue(), 200), { times: 2 });
  await cell(4, 1).click();
  await type('Imp');
  await press('Tab', '2', 'Tab', '7', 'Enter');
  await type('Ogre\n');
  await expect.poll(deck).toMatch(/name: Imp, cost: 7, count: 2 }\n.*name: Ogre }\n$/);
  await click('Add a field');
  await type('Speed\n');
  await page.locator('#current-cell[aria-colindex="6"]').waitFor();
  await click('In the box');
  await tile('ogre').waitFor();
});

test.each([
  ['a row', 2, /name: Être, cost: 1/],
  ['the row for a new card', 4, /name: Être }\n$/],
])('a word that starts with a dead key replaces what is in %s', async (_, row, wanted) => {
  const { page, type, deck, cell } = await tableOf({ [DECK]: CREW });
  // Playwright knows only an American keyboard. On a French one, this is ^ and then E.
  const session = await page.context().newCDPSession(page);
  await cell(row, 1).click();
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Dead' });
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Ê', text: 'Ê' });
  await type('tre\n');
  await expect.poll(deck).toMatch(wanted);
});

test('selected rows are dragged by their numbers', async () => {
  const { page, cell, column, deck } = await tableOf({ [DECK]: CREW });
  await cell(1, 0).click();
  await cell(1, 0).hover();
  await page.mouse.down();
  await cell(3, 1).hover();
  await page.locator('[aria-rowindex="4"][data-drop=below]').waitFor();
  await page.mouse.up();
  await expect.poll(() => column(1)).toEqual(['Archer', 'Mage', 'Knight', 'New card']);
  await cell(2, 0).dragTo(cell(3, 0));
  await cell(3, 0).dragTo(cell(1, 0));
  await expect.poll(() => deck().match(/(?<=name: )\w+/g)).toEqual(['Mage', 'Knight', 'Archer']);
});
