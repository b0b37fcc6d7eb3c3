import { readFileSync, realpathSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPdf } from '../support/pdf.ts';
import { CARDS } from '../support/preview.ts';
import { DECK } from '../support/project.ts';
import { open } from './support.ts';

const BOXES = `padding: 5mm
column:
  - { text: "{{name}}", height: 10mm }
  - { text: "{{text}}", height: 10mm }
`;

test('a saved edit replaces one picture, with no reload', async () => {
  const { page, save, source, requests } = await open();
  const before = await Promise.all(['archer', 'knight', 'café-rogue'].map(source));
  requests.length = 0;
  save({ [DECK]: CARDS.replace('Block 2', 'Block 5') });
  await expect.poll(() => source('knight')).not.toBe(before[1]);
  expect(await page.locator('.toast').textContent()).toBe('Updated Knight');
  expect(requests.map((url) => new URL(url).pathname).filter((path) => !['/game', '/search'].includes(path))).toEqual([
    '/picture',
  ]);
});

test('search and filters', async () => {
  const { page, names } = await open();
  await page.getByRole('searchbox').fill('damage');
  await expect.poll(names).toEqual(['Archer', 'Knight']);
  await page.getByLabel('Filter by type').selectOption('Melee');
  await expect.poll(names).toEqual(['Knight']);
  await page.getByRole('searchbox').fill('cots>2');
  await page.getByText('Did you mean "cost"?').waitFor();
  await page.getByRole('button', { name: 'Clear the filters' }).click();
  expect(await names()).toHaveLength(3);
});

test('flip, bleed, low ink and zoom', async () => {
  const { page, tile, source, game } = await open();
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  const width = async () => (await tile('archer').boundingBox()).width;
  const trimmed = await width();
  await click('Backs');
  await expect.poll(() => source('archer')).toContain((await game()).groups[0].things[0].back.hash);
  await click('Bleed');
  await expect.poll(() => source('archer')).toContain('bleed=3');
  expect((await width()) / trimmed).toBeCloseTo(69.5 / 63.5, 1);
  await click('Low ink');
  await expect.poll(() => source('archer')).toContain('ink=low');
  await page.getByRole('slider', { name: 'Zoom' }).fill('5');
  expect(await width()).toBeGreaterThan(2 * trimmed);
  await expect
    .poll(() =>
      tile('archer')
        .locator('img')
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(await width());
});

test('everything works by keyboard', async () => {
  const other = { 'data/games/h.yaml': 'title: Other\n', 'data/cards/h/deck.yaml': 'cards: [{ name: Imp }]\n' };
  const { page, press, focused, names } = await open({ [DECK]: CARDS, ...other });
  await press('Tab', 'Enter', 'ArrowRight');
  expect(await focused()).toBe('Knight');
  await press('f');
  expect(await focused()).toBe('Knight, back');
  await press('Enter', 'ArrowRight');
  expect(await page.getByRole('dialog').getByRole('heading').textContent()).toBe('Café Rogue');
  await page.getByRole('link', { name: `${DECK}:12` }).waitFor();
  await press('Escape');
  await expect.poll(focused).toBe('Café Rogue');
  await press('/', 'a', 'r', 'c', 'h', 'Enter');
  await expect.poll(async () => [await names(), await focused()]).toEqual([['Archer'], 'Archer']);
  await press('2');
  await expect.poll(names).toContain('3 · Heroes');
  await press('1', ']');
  await expect.poll(names).toEqual(['Imp']);
  await page.reload();
  await expect.poll(names).toEqual(['Imp']);
  await press('?');
  expect(await page.getByRole('dialog', { name: 'Keys' }).isVisible()).toBe(true);
});

test("a hand is dealt from every copy, at the size that the game's setup gives", async () => {
  const game = 'title: Game\nplayers: 2\nsetup:\n  - { deal: 2, from: deck, to: each player }\n';
  const { page, names, press } = await open({ [DECK]: CARDS, 'data/games/g.yaml': game });
  await page.getByRole('button', { name: 'Sample hand' }).click();
  await expect.poll(names).toHaveLength(2);
  await press('n', 'n', 'n', 'n');
  expect((await names()).sort()).toEqual(['Archer', 'Archer', 'Archer', 'Café Rogue', 'Knight']);
  expect(await page.getByRole('button', { name: 'Draw one' }).isDisabled()).toBe(true);
});

test('the charts count copies, and follow edits', async () => {
  const { page, save } = await open();
  await page.getByRole('button', { name: 'Charts' }).click();
  const amounts = () => page.locator('figure:has(h3:text-is("cost")) .amount').allTextContents();
  await expect.poll(amounts).toEqual(['3', '0', '2']);
  save({ [DECK]: CARDS.replace('cost: 3', 'cost: 2') });
  await expect.poll(amounts).toEqual(['3', '1', '1']);
});

test('the PDF downloads', async () => {
  const { page } = await open();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download PDF').click()]);
  expect(download.suggestedFilename()).toBe('g.pdf');
  expect((await readPdf(readFileSync(await download.path()))).text).toContain('Knight');
});

test('a problem shows on its card, with a link to its line', async () => {
  const { page, root, save, tile, names, press } = await open();
  save({ [DECK]: CARDS.replace('Block 2', 'Block {sheild}') });
  const link = tile('knight').getByRole('link', { name: 'deck.yaml:11' });
  expect(await link.getAttribute('href')).toBe(`vscode://file${realpathSync(root)}/${DECK}:11:11`);
  expect(await tile('knight').textContent()).toContain('there is no icon "sheild"');
  await press('p');
  expect(await names()).toEqual(['Knight']);
  await page.getByLabel('Open files in').selectOption('WebStorm');
  expect(await link.getAttribute('href')).toMatch(/^webstorm:.*deck\.yaml&line=11/);
});

test('a broken file keeps its pictures and shows the error', async () => {
  const { page, save, source } = await open();
  const before = await source('knight');
  save({ [DECK]: CARDS.replace('    cost: 3', '   cost: [3') });
  await page.getByText('Last good pictures').waitFor();
  expect(await source('knight')).toBe(before);
  expect(await page.locator('#problems').textContent()).toContain('yaml-syntax');
  expect(await page.getByText('Download PDF').getAttribute('href')).toBe(null);
  save({ [DECK]: CARDS });
  await page.locator('#problems').waitFor({ state: 'hidden' });
});

test('markup in a project stays text', async () => {
  const markup = '<b id="made">x</b>';
  const cards = [markup, markup, 'Other'].map((type, index) => ({
    name: `${markup}${index}`,
    type,
    text: `{${markup}}`,
  }));
  const { page, press, names } = await open({
    'data/games/g.yaml': JSON.stringify({ title: markup }),
    [DECK]: JSON.stringify({ title: markup, cards }),
  });
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(markup);
  expect((await names())[0]).toBe(`${markup}0`);
  for (const [keys, shown] of [
    [['Home', 'Enter'], '#inspector dd'],
    [['Escape', '3'], '#deal'],
    [['4'], 'figure'],
  ]) {
    await press(...keys);
    await page.locator(shown).first().waitFor();
    expect(await page.locator('#made').count()).toBe(0);
  }
});

test('of 5,000 cards, only those near the window are made and drawn', async () => {
  const deck = `template: card\ncards:\n${Array.from({ length: 5000 }, (_, at) => `  - name: Card ${at + 1}\n`).join('')}`;
  const { page, press, tile, requests, names, save } = await open({
    [DECK]: deck,
    'templates/card.yaml': 'text: "{{name}}"\n',
  });
  await press('End');
  await tile('card-5000').locator('img').waitFor();
  expect((await names()).length).toBeLessThan(40);
  expect(requests.filter((url) => url.includes('/picture')).length).toBeLessThan(80);
  save({ [DECK]: deck.replace('Card 2500\n', 'Changed\n') });
  await tile('changed').locator('img').waitFor();
  await page.getByRole('searchbox').fill('4321');
  await expect.poll(names).toEqual(['Card 4321']);
});

test('the page says when the server has gone', async () => {
  const { page, close } = await open();
  await close();
  await page.getByText('not connected').waitFor();
  expect(await page.locator('.tile').count()).toBe(3);
  await page.getByRole('button', { name: 'Charts' }).click();
  await page.locator('.empty').getByText('The preview has stopped').waitFor();
});

test('the close look leads from a box to its template and its field, and outlines a problem', async () => {
  const { page, tile, press, save } = await open({ [DECK]: `template: card\n${CARDS}`, 'templates/card.yaml': BOXES });
  await tile('knight').click();
  const spots = page.locator('.spot');
  const links = () => page.locator('#inspector-box a').allTextContents();
  await spots.nth(2).hover();
  expect(await links()).toEqual(['card.yaml:4', 'deck.yaml:12']);
  await spots.nth(2).click();
  await spots.nth(1).hover();
  expect(await links()).toEqual(['card.yaml:3', 'deck.yaml:9']);
  await page.locator('#inspector-name').hover();
  expect(await links()).toEqual(['card.yaml:4', 'deck.yaml:12']);

  const [text, before] = [await spots.nth(2).getAttribute('d'), await spots.first().boundingBox()];
  await press('+');
  expect((await spots.first().boundingBox()).width / before.width).toBeCloseTo(1.25, 1);
  save({ [DECK]: `template: card\n${CARDS.replace('Block 2', 'Block '.repeat(60))}` });
  expect(await page.locator('.spot.error').getAttribute('d')).toBe(text);
});

test('a rulebook page is no smaller in the close look', async () => {
  const { page } = await open({
    [DECK]: CARDS,
    'data/games/g.yaml': 'title: Game\n',
    'data/rulebooks/g.md': 'Play.',
  });
  await page.locator('[id="part:/rulebook"]').click();
  const small = await page.locator('.tile .face').boundingBox();
  await page.locator('.tile').click();
  expect((await page.locator('#inspector .face').first().boundingBox()).width).toBeGreaterThan(small.width);
});

test('a slash in the close look starts a search', async () => {
  const { page, tile, press, names } = await open();
  await tile('knight').click();
  await press('/');
  await page.keyboard.type('gold card', { delay: 30 });
  await expect.poll(names).toEqual(['Café Rogue']);
  expect(await page.getByRole('searchbox').inputValue()).toBe('gold card');
});

test('a card that is opened again links to the editor that is chosen now', async () => {
  const { page, tile, press } = await open();
  const href = () => page.locator('#inspector-place a').getAttribute('href');
  await tile('knight').click();
  expect(await href()).toMatch(/^vscode:/);
  await press('Escape');
  await page.getByLabel('Open files in').selectOption('Zed');
  await tile('knight').click();
  expect(await href()).toMatch(/^zed:/);
});

test('a reload keeps low ink and the menus', async () => {
  const { page, names, source } = await open();
  await page.getByRole('button', { name: 'Low ink' }).click();
  await page.getByLabel('Filter by type').selectOption('Ranged');
  await page.reload();
  await expect.poll(names).toEqual(['Archer']);
  expect(await source('archer')).toContain('ink=low');
});

test('a narrow window names the game, offers the others, and brings a drawn card into sight', async () => {
  const other = {
    'data/games/h.yaml': 'title: Other\n',
    'data/cards/h/deck.yaml': 'cards: [{ name: Imp, count: 20 }]\n',
  };
  const { page, names } = await open({ [DECK]: CARDS, ...other });
  await page.setViewportSize({ width: 700, height: 700 });
  await page.getByLabel('Game', { exact: true }).selectOption('Other');
  await expect.poll(names).toEqual(['Imp']);
  await page.getByRole('button', { name: 'Sample hand' }).click();
  for (let drawn = 0; drawn < 6; drawn++) await page.getByRole('button', { name: 'Draw one' }).click();
  await page.getByText('11 drawn').waitFor({ state: 'attached' });
  const { y, height } = await page.locator('.tile').last().boundingBox();
  expect(
    await page
      .locator('.tile')
      .last()
      .evaluate(({ offsetTop }) => offsetTop),
  ).toBeGreaterThan(700);
  expect(y + height).toBeLessThanOrEqual(700);
});

test('at 400 px nothing sticks out, the controls take a quarter of the height, and two cards fit across', async () => {
  const { page, tile } = await open();
  await page.setViewportSize({ width: 400, height: 800 });
  const tops = async () => new Set([(await tile('archer').boundingBox()).y, (await tile('knight').boundingBox()).y]);
  await expect.poll(async () => (await tile('archer').boundingBox()).x).toBe(12);
  expect((await tops()).size).toBe(1);
  expect((await page.locator('#stage').boundingBox()).y).toBeLessThanOrEqual(200);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(400);
});

test('a close look stays closed, even if the page is drawn again just as it closes', async () => {
  const { page, tile } = await open();
  await tile('knight').click();
  await page.evaluate(() => {
    document.getElementById('inspector').close();
    document.getElementById('bleed').click();
  });
  await page.locator('#inspector').waitFor({ state: 'detached' });
});

test('the sidebar marks what the view shows', async () => {
  const { page, press } = await open();
  const marked = () => page.locator('#games [aria-current="true"]').getAttribute('id');
  await page.locator('[id="part:deck"]').click();
  expect(await marked()).toBe('part:deck');
  await press('2');
  expect(await marked()).toBe('game:g');
});

test('a hint keeps its spaces', async () => {
  const { page, save } = await open();
  save({ [DECK]: CARDS.replace('    cost: 3', '     cost: 3') });
  const hint = page.locator('#problems .hint').first();
  expect(await hint.textContent()).toContain('  ');
  expect(await hint.innerText()).toBe(await hint.textContent());
});

test('the page says when a hand leaves the set-up, a term does nothing, or a stray file makes a draft', async () => {
  const { page, press, names } = await open({
    'data/games/g.yaml': `title: G\nplayers: 1\nsetup: [{ deal: 4, from: deck, where: 'card.name == "A"', to: each player }]`,
    [DECK]: 'cards: [{ name: A, count: 4 }, { name: B, count: 90 }]',
    'data/cards/nowhere/lost.yaml': 'cards: [{ name: C }]',
  });
  await expect.poll(() => page.locator('#download').textContent()).toBe('Download draft');
  await page.locator('#search').fill('-nmae:a');
  await expect.poll(() => page.locator('#search-hint').textContent()).toContain('Did you mean "name"');
  await page.getByRole('button', { name: 'Sample hand' }).click();
  const heading = () => page.locator('.heading').first().textContent();
  await expect.poll(heading).toContain('4 drawn');
  await page.locator('#hand-size').fill('5');
  await press('Enter');
  await expect.poll(heading).toMatch(/5 drawn.*not by the set-up, which deals 4/);
  await page.locator('#hand-size').fill('4');
  await press('Enter');
  await expect.poll(names).toEqual(['A', 'A', 'A', 'A']);
  expect(await heading()).not.toContain('set-up');
});

const RULES = { [DECK]: CARDS, 'data/rulebooks/g.md': 'The box holds {count deck} cards.' };

test('deleting a card leaves the view where it is, though the rulebook changes with it', async () => {
  const many = Array.from({ length: 40 }, (_, at) => `  - name: Card ${at}\n`).join('');
  const { page, save } = await open({ ...RULES, [DECK]: CARDS + many });
  save({ [DECK]: CARDS + many.replace('  - name: Card 0\n', '') });
  await page.getByText('Removed Card 0').waitFor();
  expect(await page.locator('#gallery').evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});

test('the close look follows a rename, and says when its card has gone', async () => {
  const { page, tile, save } = await open();
  await tile('knight').click();
  save({ [DECK]: CARDS.replace('Knight', 'Paladin') });
  await page.getByRole('dialog', { name: 'Paladin' }).waitFor();
  save({ [DECK]: CARDS.replace('Knight', 'Paladin\n    count: 0') });
  await page.getByRole('dialog', { name: 'Paladin' }).getByText('No longer printed').waitFor();
});

test('a bookmark works in a tab that is open', async () => {
  const { page, url, names } = await open();
  await page.goto(`${url}#game=g&view=box&search=archer`);
  await expect.poll(names).toEqual(['Archer']);
  await page.goto(`${url}#game=g&look=deck/knight`);
  await page.getByRole('dialog', { name: 'Knight' }).waitFor();
});

test('an open hand follows a changed count', async () => {
  const { page, press, names, save } = await open();
  await press('h');
  await expect.poll(names).toHaveLength(5);
  save({ [DECK]: CARDS.replace('count: 3', 'count: 1') });
  await expect.poll(async () => (await names()).sort()).toEqual(['Archer', 'Café Rogue', 'Knight']);
  expect(await page.locator('.heading').textContent()).toContain('0 left');
});

test('at 400 px the close look is larger than the gallery', async () => {
  const { page, tile } = await open();
  await page.setViewportSize({ width: 400, height: 800 });
  await expect.poll(async () => (await tile('archer').boundingBox()).x).toBe(12);
  const small = await tile('archer').locator('.face').boundingBox();
  await tile('archer').click();
  expect((await page.locator('#inspector .face').first().boundingBox()).width).toBeGreaterThan(1.5 * small.width);
});

test("keys pan the close look, and reach every field's links", async () => {
  const { page, tile, press } = await open({ [DECK]: `template: card\n${CARDS}`, 'templates/card.yaml': BOXES });
  await tile('knight').click();
  await page.locator('.spot').first().waitFor();
  await press('+', '+', '+');
  const scrolled = () =>
    page.locator('#inspector-faces').evaluate(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
  const [left, top] = await scrolled();
  await press('Shift+ArrowLeft', 'PageDown');
  const [newLeft, newTop] = await scrolled();
  expect([newLeft < left, newTop > top]).toEqual([true, true]);
  const reached = [];
  for (let tabs = 0; tabs < 5; tabs++) {
    await press('Tab');
    reached.push(await page.evaluate(() => document.activeElement.textContent));
  }
  expect(reached.slice(1)).toEqual(['card.yaml:3', 'deck.yaml:9', 'card.yaml:4', 'deck.yaml:12']);
});

test('axe-core finds nothing wrong with any view, light or dark', async () => {
  const { page, press, tile, barriers } = await open({ ...RULES, [DECK]: CARDS.replace('Block 2', 'Block {sheild}') });
  await tile('knight').click();
  await page.locator('.spot').first().waitFor();
  expect(await barriers()).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  for (const [key, shown] of [
    ['Escape', '.flag'],
    ['3', '.dealt'],
    ['4', 'figure'],
    ['?', '#keys'],
  ]) {
    await press(key);
    await page.locator(shown).first().waitFor();
    expect(await barriers()).toEqual([]);
  }
});
