import { expect, test } from 'vitest';
import { editorOf } from '../support/editor.ts';
import { CARDS } from '../support/preview.ts';
import { DECK, folder } from '../support/project.ts';
import { openEditor, visit } from './support.ts';

async function emptyFolder() {
  const site = await visit(await editorOf(folder()));
  await site.page.locator('#start').waitFor();
  return site;
}

test('a blank game starts on a card to type in, and a dropped spreadsheet adds a deck', async () => {
  const { page, press, click, drop, read, names, barriers } = await emptyFolder();
  expect(await barriers()).toEqual([]);
  await page.getByRole('button', { name: 'Start a blank game' }).click();
  await page.keyboard.type('Tides\n');
  await page.locator('#inspector .cm-focused').waitFor();
  await page.keyboard.type('Ebb');
  await expect.poll(() => read('data/cards/tides/cards.yaml')).toContain('name: Ebb\n');
  await page.getByRole('textbox', { name: 'Text', exact: true }).click();
  await page.keyboard.type('Go out.\nCome in.');
  await expect.poll(() => read('data/cards/tides/cards.yaml')).toMatch(/text: \|-\s+Go out.\n\s+Come in.\n/);
  await page.locator('#inspector').getByRole('button', { name: 'Close' }).click();

  await drop(page.locator('#stage'), { 'winds.csv': 'Name,Amount,Code\n<b>Gale,3,Storm\nCalm,2,Lull\n' });
  await page.getByText('Say what the column “Amount” is.').waitFor();
  expect(await barriers()).toEqual([]);
  await page.getByLabel('What Amount is').selectOption('How many');
  await page.getByText('1 deck · 2 cards · 5 copies').waitFor();
  await page.getByLabel('What Code is').selectOption('The name');
  await expect.poll(() => page.getByLabel('What Name is').inputValue()).toBe('field');
  await click('Add the deck');
  await expect.poll(names).toEqual(['Storm', 'Lull']);
  await press('Control+z');
  await expect.poll(() => page.locator('[id="part:winds"]').count()).toBe(0);
});

test('print options are saved, and only what changed since a snapshot is printed', async () => {
  const { page, click, read, save, barriers } = await openEditor(undefined, { ink: 'low' });
  const downloaded = async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), page.locator('.made a').click()]);
    return download.suggestedFilename();
  };
  await click('Print and export');
  await page.getByText('started with --ink low').waitFor();
  await page.getByLabel('Paper', { exact: true }).selectOption('Letter');
  await click('Make the PDF');
  expect(await downloaded()).toBe('g.pdf');
  expect(read('data/games/g.yaml')).toContain('paper: letter');
  expect(await barriers()).toEqual([]);
  await click('Close');

  await click('Playtests');
  await click('Take a snapshot');
  await page.getByLabel('Note').fill('<i>Four</i> of us');
  await click('Take it');
  await page.getByText('Nothing to print').waitFor();
  save({ [DECK]: CARDS.replace('Block 2', 'Block <img src=x>') });
  await page.frameLocator('iframe').locator('ins', { hasText: '<img src=x>' }).waitFor();
  await click('Print only the changes');
  expect(await downloaded()).toBe('g-changes.pdf');
  expect(await page.locator('.pull-list li').textContent()).toContain('Knight');
  expect(await barriers()).toEqual([]);
});

test('a spreadsheet says which icons and pictures it needs, and dropped pictures go to the cards that name them', async () => {
  const { page, click, drop, read, barriers } = await openEditor();
  const rows = 'Name,Text,Art,Notes\nGale,Pay {B} or \\{C},scans/07.svg,{D}\nCalm,Rest,,\n';
  await drop(page.locator('#stage'), { 'winds.csv': rows });
  await page.getByText('The game has no icon for {B}.').waitFor();
  await page.getByText('It names pictures: scans/07.svg.').waitFor();
  expect(await barriers()).toEqual([]);
  await click('Add the deck');
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>';
  await drop(page.locator('.heading[data-group=winds]'), { '07.svg': svg });
  await expect.poll(() => read('data/cards/g/winds.csv')).toBe(rows.replace('scans', '../../art/g'));

  await page.setViewportSize({ width: 400, height: 700 });
  const boxes = await Promise.all((await page.locator('#views button').all()).map((tab) => tab.boundingBox()));
  expect(boxes.filter(({ x, y, width }) => x + width > 400 || y !== boxes[0].y)).toEqual([]);
  const settings = page.getByRole('button', { name: 'Settings of Winds' });
  await expect.poll(async () => (await settings.boundingBox()).x).toBeLessThan(370);
});
