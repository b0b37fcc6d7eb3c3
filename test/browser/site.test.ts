import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { DECK, project } from '../support/project.ts';
import { exportSite } from '../support/site.ts';
import { openEditor, visit } from './support.ts';

const ODD = '</title><img src=x onerror=a()>"&lt;';
const FILES = {
  'data/games/g.yaml': JSON.stringify({ title: ODD, description: ODD, credit: ODD, color: '#e8590c' }),
  [DECK]: JSON.stringify({
    cards: [
      { name: 'Spy', type: 'Crook', cost: 1, text: 'Steal a card.', count: 2 },
      { name: 'Cook', type: 'Staff', cost: 3, text: 'Draw a card.' },
      { name: 'Maid', type: 'Staff', cost: 1, text: ODD },
    ],
  }),
  'data/rulebooks/g.md': '## One\n\nSee [two](#two). `<b>`\n\n| | A |\n| - | - |\n| b | c |\n\n## Two\n\n> - Win.\n',
};

async function openSite(more) {
  const url = `${pathToFileURL((await exportSite({ root: project(FILES) })).path)}/`;
  return visit({ url, address: `${url}index.html`, ...more });
}

test('a site is searched and read from a disk, by keyboard', async () => {
  const { page, press, barriers } = await openSite();
  const names = () => page.locator('.tile:visible .name').allTextContents();
  expect([await page.title(), await page.locator('h1').textContent()]).toEqual([ODD, ODD]);
  expect(await barriers()).toEqual([]);

  await page.getByRole('searchbox').fill('cost<2');
  expect(await names()).toEqual(['Spy', 'Maid']);
  await page.getByLabel('type', { exact: true }).selectOption('Staff');
  expect([await names(), await page.locator('#found').textContent()]).toEqual([['Maid'], '1 of 3']);
  await page.getByRole('searchbox').fill('cots:1');
  expect(await page.getByRole('status').textContent()).toMatch(/Nothing matches.*"cost"/);
  await page.getByRole('searchbox').fill('');

  await page.locator('.tile:visible a').first().focus();
  await press('Enter', 'ArrowRight');
  expect(await page.locator('#look-name').textContent()).toBe('Maid');
  expect(await page.locator('.facts').textContent()).toContain('<img src=x');
  expect(await page.locator('#inspector-faces img').count()).toBe(2);
  expect(await barriers()).toEqual([]);
  await press('Escape');
  await expect
    .poll(() => page.evaluate(() => [location.hash, document.activeElement.parentElement.id]))
    .toEqual(['', 't1-3']);

  await page.goto(`${page.url()}#look-t1-1`);
  await page.reload();
  expect(await page.locator('#look-name').textContent()).toBe('Spy');
  await page.getByRole('button', { name: 'Close' }).click();

  await page.setViewportSize({ width: 400, height: 800 });
  await page.emulateMedia({ colorScheme: 'dark' });
  const isNarrow = () => page.evaluate(() => document.documentElement.scrollWidth <= 400);
  expect([await barriers(), await isNarrow()]).toEqual([[], true]);
  await page.getByRole('link', { name: 'Rulebook' }).click();
  expect(await page.locator('article p').first().textContent()).toContain('<b>');
  expect([await barriers(), await isNarrow()]).toEqual([[], true]);
});

test('a site shows its cards with scripts off', async () => {
  const { page } = await openSite({ isScripted: false });
  expect([await page.locator('.tile img:visible').count(), await page.locator('#search').isVisible()]).toEqual([
    3,
    false,
  ]);
  await page.locator('.tile a').first().click();
  await page.waitForURL(/pictures\/\w+\.png$/);
});

test('the editor exports a site', async () => {
  const { page, click } = await openEditor();
  await click('Print and export');
  await page.getByLabel('Website').check();
  await page.getByLabel('Paper').waitFor();
  await click('Export');
  await page.getByText('out/g/site').waitFor({ timeout: 40_000 });
});
