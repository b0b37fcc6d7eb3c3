import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { edit } from '../../src/index.ts';
import { CARDS, square } from '../support/preview.ts';
import { DECK } from '../support/project.ts';
import { openEditor } from './support.ts';

const GAME = 'title: Game\nicons:\n  coin: game-icons:two-coins\nkeywords:\n  Flying: It flies.\n';

/** The editor, with the Knight in the close look. */
async function knight(files = {}) {
  const site = await openEditor({ [DECK]: CARDS, 'data/games/g.yaml': GAME, ...files });
  await site.tile('knight').click();
  const box = (name) => site.page.getByRole('textbox', { name, exact: true });
  const append = async (name, text) => {
    await box(name).press('Control+End');
    await site.page.keyboard.type(text);
  };
  return { ...site, box, append, deck: () => site.read(DECK) };
}

test('typing changes the file and the picture, completes names, and is undone and redone', async () => {
  const { page, box, append, press, deck, barriers } = await knight();
  const picture = () => page.locator('#inspector img').first().getAttribute('src');
  const before = await picture();
  const complete = async (typed, offer) => {
    await append('Text', typed);
    await page.getByRole('option', { name: offer, selected: true }).click();
  };
  await complete(' Gain {coi', 'coin');
  await complete(' and Fly', 'Flying');
  await complete(' like {deck/ar', 'deck/archer');
  const typed = CARDS.replace('Block 2 damage.', 'Block 2 damage. Gain {coin} and Flying like {deck/archer}');
  await expect.poll(deck).toBe(typed);
  await expect.poll(picture).not.toBe(before);
  expect(await barriers()).toEqual([]);
  await box('Cost').press('ArrowUp');
  await expect.poll(deck).toBe(typed.replace('cost: 3', 'cost: 4'));
  await press('Control+z');
  await expect.poll(() => box('Cost').inputValue()).toBe('3');
  await press('Control+Shift+z');
  await expect.poll(deck).toBe(typed.replace('cost: 3', 'cost: 4'));
});

test('a rename keeps the close look and the keys, and a problem shows at its field', async () => {
  const { page, append, deck } = await knight();
  await append('Name', ' of the Round Table');
  await page.getByRole('dialog', { name: 'Knight of the Round Table' }).waitFor();
  await append('Text', ' {sheild} ');
  await page.locator('[data-field="text"]').getByText('There is no icon "sheild"').waitFor();
  expect(deck()).toContain('name: Knight of the Round Table\n');
});

test('a value that was changed meanwhile is shown beside the typed one, for the user to choose', async () => {
  const { page, append, save, deck } = await knight();
  const theirs = CARDS.replace('Block 2', 'Block 7');
  const saveFirst = (route) => {
    save({ [DECK]: theirs });
    return route.continue();
  };
  await page.route('**/type', saveFirst, { times: 1 });
  await append('Text', '!');
  const clash = page.locator('#inspector .trouble');
  await expect.poll(() => clash.locator('q').allTextContents()).toEqual(['Block 7 damage.', 'Block 2 damage.!']);
  expect(deck()).toBe(theirs);
  await clash.getByRole('button', { name: 'Keep mine' }).click();
  await expect.poll(deck).toBe(CARDS.replace('Block 2 damage.', 'Block 2 damage.!'));
});

test('typing outlasts a broken file, and is saved once that is mended', async () => {
  const { page, box, append, save, deck } = await knight();
  await box('Text').waitFor();
  const broken = `${CARDS}  - [name: 1\n   x: {\n`;
  save({ [DECK]: broken });
  await page.locator('#problems').waitFor();
  await append('Text', ' More.');
  await page.locator('#inspector').getByText('Not saved yet.').waitFor();
  expect([deck(), await box('Text').textContent()]).toEqual([broken, 'Block 2 damage. More.']);
  save({ [DECK]: CARDS });
  await expect.poll(deck).toBe(CARDS.replace('Block 2 damage.', 'Block 2 damage. More.'));
});

test('typing outlasts a stopped server and a closed page', async () => {
  const { page, root, url, box, append, close, deck } = await knight();
  await box('Text').waitFor();
  await close();
  await append('Text', ' Kept.');
  await page.locator('#inspector').getByText('Not saved yet.').waitFor();
  const again = await edit({ root, port: Number(new URL(url).port) });
  onTestFinished(again.close);
  await page.goto(again.url);
  await expect.poll(deck).toBe(CARDS.replace('Block 2 damage.', 'Block 2 damage. Kept.'));
});

test('records are added, duplicated, moved and deleted, and a field and a deck are added', async () => {
  const { page, focused, click, press, names, deck, read, barriers } = await knight();
  // What is typed before the card is there goes into its name.
  await page.route('**/edit', (route) => setTimeout(() => route.continue(), 300), { times: 1 });
  await click('New card');
  await page.keyboard.type('Pa x');
  await press('Backspace', 'Backspace', 'g', 'e');
  await expect.poll(names).toEqual(['Archer', 'Knight', 'Page', 'Café Rogue']);
  await click('Move earlier');
  await expect.poll(names).toEqual(['Archer', 'Page', 'Knight', 'Café Rogue']);
  await click('Duplicate');
  await expect.poll(names).toHaveLength(5);
  await click('Delete this card');
  await expect.poll(names).toEqual(['Archer', 'Page', 'Knight', 'Café Rogue']);
  await click('Add a field');
  await page.keyboard.type('Hit points');
  await page.getByRole('radio', { name: 'Number' }).check();
  expect(await barriers()).toEqual([]);
  await click('Add field');
  await expect.poll(focused).toBe('Hit points');
  await page.keyboard.type('+2');
  await expect.poll(deck).toMatch(/Block 2 damage.\n {4}hit-points: "?\+2/);
  await press('Escape');
  await click('Add a deck or pieces');
  await page.keyboard.type('Loot & more\n');
  await page.getByRole('heading', { name: 'Loot & more' }).waitFor();
  expect(read('data/cards/g/loot-more.yaml')).toContain('title: Loot & more');
});

test('the icon picker searches, and puts its choice into the text', async () => {
  const { page, box, press, deck, barriers } = await knight();
  await box('Text').press('Control+End');
  await page.getByRole('button', { name: 'Insert an icon' }).click();
  await page.keyboard.type('broadsw');
  await expect.poll(() => page.locator('.icon-grid .name').allTextContents()).toEqual(['broadsword']);
  expect(await barriers()).toEqual([]);
  await press('ArrowDown', 'Enter');
  await expect.poll(deck).toContain('Block 2 damage.{game-icons:broadsword}');
  expect(await page.locator('#inspector').isVisible()).toBe(true);
});

test('a picture is dropped on a card, and several on a deck by their names', async () => {
  const { page, root, tile, drop, read, click } = await openEditor();
  await drop(tile('archer'), { 'IMG 1.svg': square('red') });
  await expect.poll(() => read(DECK)).toContain('    art: ../../art/g/img-1.svg\n');
  await drop(page.locator('.heading'), {
    'KNIGHT.svg': square('blue'),
    'cafe_rogue.svg': square('green'),
    'imp.svg': square('gold'),
    'notes.txt': '',
  });
  await expect
    .poll(() => page.getByRole('dialog', { name: '2 cards got a picture' }).locator('li').allTextContents())
    .toEqual(['imp.svg ', expect.stringContaining('notes.txt is not')]);
  expect(read(DECK).match(/art: \.\.\S+/g)).toEqual(
    ['img-1', 'knight', 'cafe-rogue'].map((name) => `art: ../../art/g/${name}.svg`),
  );
  await click('Close');
  await click('Undo');
  await expect.poll(() => readdirSync(join(root, 'data/art/g'))).toEqual(['img-1.svg']);
});

test('a value that cannot be written says why, and takes no keys', async () => {
  const files = { [DECK]: `derive:\n  shout: "{{upper name}}"\n${CARDS}` };
  const { page, box, append } = await knight(files);
  await append('Shout', 'x');
  expect(await box('Shout').textContent()).toBe('KNIGHT');
  expect(await page.locator('[data-field="shout"] .lock').textContent()).toMatch(/formula.*deck\.yaml:2/);
});

test('a new card starts with numbers that pass the rules, and the close look pans and stays closed', async () => {
  const cards = 'fields: { steps: number }\ncards:\n  - { name: Creep, steps: 2 }\n';
  const { page, tile, click, press, read, names } = await openEditor({ [DECK]: cards });
  await tile('creep').click();
  await click('New card');
  await expect.poll(() => read(DECK)).toContain('{ name: New card, steps: 2 }');
  await page.locator('#inspector .cm-focused').waitFor();
  const faces = page.locator('#inspector-faces');
  await faces.focus();
  await press('+', '+', '+');
  await expect.poll(() => faces.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await press(...Array(6).fill('Shift+ArrowUp'));
  await expect.poll(() => faces.evaluate(({ scrollTop }) => scrollTop)).toBe(0);

  const asked = new Promise((held) => page.route('**/edit', held));
  await click('Delete this card');
  await press('Escape');
  await page.locator('#inspector').waitFor({ state: 'detached' });
  await (await asked).continue();
  await expect.poll(names).toEqual(['Creep']);
  expect(await page.locator('#inspector').count()).toBe(0);
});
