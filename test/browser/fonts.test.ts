import { expect, test } from 'vitest';
import { INTER, installInter, interFile } from '../support/fonts.ts';
import { openEditor } from './support.ts';

const GAME = 'data/games/g.yaml';

test('fonts are dropped on a card, joined by another style, and chosen from those installed', async () => {
  const { page, root, tile, drop, click, read, barriers } = await openEditor();
  await drop(tile('archer'), { 'one.woff2': interFile('normal') });
  await page.getByRole('dialog', { name: 'Add Inter' }).waitFor();
  expect(await barriers()).toEqual([]);
  await click('Add');
  await page.getByRole('img', { name: 'A sample of Headings' }).waitFor();
  expect(read(GAME)).toContain('heading: ../fonts/g/one.woff2');

  await drop(page.locator('.font-drop'), { 'two.woff2': interFile('italic') });
  await page.getByRole('dialog').waitFor();
  await click('Add');
  await expect
    .poll(() => read(GAME))
    .toMatch(/regular: \.\.\/fonts\/g\/one\.woff2,?\s+italic: \.\.\/fonts\/g\/two\.woff2/);

  installInter(root);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await click('Use Inter for body text');
  await click('Add Inter as a family');
  await page.getByRole('img', { name: 'A sample of inter', exact: true }).waitFor();
  expect(read(GAME)).toMatch(new RegExp(`body: .${INTER}.\\s+inter: .${INTER}.`));
  expect(await barriers()).toEqual([]);

  await click('Delete inter');
  await click('Go back to the usual font for body text');
  await expect.poll(() => read(GAME)).not.toContain(INTER);
});
