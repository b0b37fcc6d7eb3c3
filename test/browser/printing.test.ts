import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openEditor } from './support.ts';

test('the editor prints on a grid, and exports with the marks and corners that are chosen', async () => {
  const { page, click, root } = await openEditor();
  await click('Print and export');
  await page.getByText('More options').click();
  await page.getByLabel('Grid', { exact: true }).fill('3x3');
  await page.getByLabel('Corner of the grid').focus();
  await expect.poll(() => readFileSync(join(root, 'data/games/g.yaml'), 'utf8')).toContain('grid: 3x3');
  await click('Make the PDF');
  await page.getByText('on your labels or perforated card').waitFor({ timeout: 40_000 });

  await page.getByLabel('Cutting machine').check();
  await page.getByLabel('Registration marks').selectOption('four');
  await page.getByLabel('Round corners').fill('0');
  await click('Export');
  await page.getByText('Each DXF is 190 x 277mm').waitFor({ timeout: 40_000 });
  const read = (name) => readFileSync(join(root, 'out/g/cut', name), 'utf8');
  expect(read('cut-1.svg')).not.toMatch(/ d="[^"]*C/);
  expect(read('cut-1.dxf')).toMatch(/VERTEX\n {2}8\nmarks\n 10\n200\n 20\n10\n/);
});

test('the editor exports for a press, and names the control of a faulty option', async () => {
  const { page, click, root } = await openEditor();
  await click('Print and export');
  await page.getByLabel('Printing press').check();
  await page.getByLabel('Ink limit').fill('24%');
  await click('Export');
  await page.getByText('“Ink limit”: "24%" is not an ink limit').waitFor({ timeout: 40_000 });
  await page.getByLabel('Ink limit').fill('300%');
  await page.getByLabel('Order of a deck’s pages').selectOption('front-first');
  await click('Export');
  await page.getByText('out/g/press').waitFor({ timeout: 40_000 });
  expect(readFileSync(join(root, 'out/g/press/quote.txt'), 'utf8')).toMatch(/300% ink.*front 1, back 1/s);
});
