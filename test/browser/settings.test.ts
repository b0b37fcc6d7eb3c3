import { expect, test } from 'vitest';
import { DECK } from '../support/project.ts';
import { openEditor } from './support.ts';

const [FILE, BOOK, GERMAN] = ['data/games/g.yaml', 'data/rulebooks/g.md', 'data/translations/g/de.po'];
const GAME = `title: Game # working title
colors:
  gold: "#c90" # warm
icons:
  coin: game-icons:two-coins
keywords:
  Flying: It flies.
tables:
  limits: { hand: 3, goal: 12 }
`;
const CARDS = 'title: Army\ncards:\n  - { name: Knight, text: "Gain 2 {coin}." }\n  - { name: Dragon, text: Flying }\n';

async function editor(files = {}) {
  const site = await openEditor({ [DECK]: CARDS, [FILE]: GAME, ...files });
  const box = (name) =>
    site.page.getByRole('textbox', { name, exact: true }).or(site.page.getByRole('combobox', { name, exact: true }));
  const retype = async (name, text) => {
    await box(name).press('Control+a');
    await site.press('Backspace');
    await site.page.keyboard.type(text, { delay: 30 });
  };
  return { ...site, box, retype, saved: (file) => expect.poll(() => site.read(file)) };
}

test('a game’s settings are typed, added, renamed and deleted, and a deck’s are chosen', async () => {
  const { page, box, retype, click, press, saved, read, barriers } = await editor();
  await click('Settings of Army');
  await box('Size').selectOption('tarot');
  await page.getByLabel('Landscape').check();
  await box('Back').selectOption({ label: 'None' });
  await saved(DECK).toMatch(/size: tarot landscape\n[\s\S]*back: none/);
  expect(await barriers()).toEqual([]);
  await press('Escape');

  await click('Game settings');
  await retype('Title', 'Harbour');
  await retype('gold', 'teal');
  await retype('Flying', 'It soars.');
  await click('All of limits');
  await retype('hand', '5');
  const typed = GAME.replace('Game', 'Harbour')
    .replace('#c90', 'teal')
    .replace('flies', 'soars')
    .replace('hand: 3', 'hand: 5');
  await saved(FILE).toBe(typed);

  await retype('Players', 'lots');
  await page
    .locator('.field', { has: box('Players') })
    .getByText('is not a number of players')
    .waitFor();
  expect(await barriers()).toEqual([]);
  await press('Control+z');
  await saved(FILE).toBe(typed);

  await click('Add a keyword');
  await page.keyboard.type('Haste\n');
  await page.locator('[aria-label=Haste]:focus').waitFor();
  await page.keyboard.type('At once.');
  await saved(FILE).toContain('  Haste: At once.\n');
  await click('All of coin');
  await box('Colour').fill('gold');
  await saved(FILE).toMatch(/coin:\s+\{? ?icon: "?game-icons:two-coins"?,?\s+color: gold/);

  await click('Rename coin');
  await box('New name').fill('ducat');
  await press('Enter');
  await saved(DECK).toContain('Gain 2 {ducat}.');
  await click('Delete ducat');
  await page.getByRole('dialog').getByText('how these print: Knight').waitFor();
  await click('Cancel');
  expect(read(FILE)).toContain('ducat:');
});

test('a rulebook is started, completed and checked, and takes in outside changes round the caret', async () => {
  const { page, box, click, press, saved, read, save, barriers } = await editor();
  await click('Write the rules');
  await click('Start a rulebook');
  await page.locator('.book-pages img').waitFor();
  await page.getByText('Say what a player does.').click();
  await press('End');
  await page.keyboard.type(' Draw {value tables.limits.h');
  await page.getByRole('option', { name: 'limits.hand', selected: true }).click();
  await saved(BOOK).toContain('does. Draw {value tables.limits.hand}\n');

  await page.keyboard.type(' or');
  await saved(BOOK).toContain('hand} or\n');
  save({ [BOOK]: `${read(BOOK).replace('Shuffle', 'Mix')}\nFrom outside.\n` });
  await page.getByText('From outside.').waitFor();
  await page.keyboard.type(' {nothing}');
  await saved(BOOK).toMatch(/Mix the[\s\S]*hand\} or \{nothing\}\n[\s\S]*wins\.\n\nFrom outside\.\n$/);
  await expect.poll(() => page.locator('.cm-lintRange').allTextContents()).toEqual(['{nothing}']);
  await page.locator('.at-caret .trouble').waitFor();
  expect(await barriers()).toEqual([]);

  await click('Figure');
  await box('Show').selectOption('deck/knight');
  await click('Add the figure');
  await saved(BOOK).toContain('{nothing}\n\n```figure\nshow: deck/knight\n```\n\n## The end');
  await page.locator('.passage').first().waitFor();
  await page.getByText('From outside.').click();
  await click('Heading');
  await saved(BOOK).toContain('\n## From outside.\n');
  await page.locator('.passage.here').first().waitFor();
});

test('a language is added and translated, with its mismatches, its new texts and its card', async () => {
  const { page, box, click, press, saved, save, barriers } = await editor();
  await click('Translations');
  await click('Add a language');
  await page.keyboard.type('German\n');
  await page.getByRole('button', { name: /^Missing/ }).waitFor();
  await page.locator('main:focus-within').waitFor();
  await page.getByRole('button', { name: /^Missing/ }).click();
  await box('Translation of Knight').click();
  await page.keyboard.type('Ritter');
  await page.locator('.edition-sample img').first().waitFor();
  await saved(GERMAN).toContain('msgid "Knight"\nmsgstr "Ritter"');
  await press('Alt+ArrowDown');
  await page.locator('[aria-label^="Translation of Gain"]:focus').waitFor();
  await page.keyboard.type('Nimm 3 {coin}.');
  await page.locator('.text-row.current').getByText('has 3 and lacks 2').waitFor();
  expect(await barriers()).toEqual([]);

  save({ [DECK]: CARDS.replace('Gain 2', 'Gain 3').replace('Dragon', 'Wyrm') });
  await page.getByRole('button', { name: /^All/ }).click();
  await box('Translation of Wyrm').fill('Wurm');
  await click('Use this translation');
  await click('Bring up to date');
  await page.getByText('The game has changed.').waitFor({ state: 'detached' });
  await saved(GERMAN).toMatch(/msgid "Gain 3 \{coin\}."\nmsgstr "Nimm 3 \{coin\}."[\s\S]*msgid "Wyrm"\nmsgstr "Wurm"/);
});

test('a value that is added to a table takes the keys', async () => {
  const { page, click, saved } = await editor();
  await click('Game settings');
  await click('All of limits');
  await click('Add a value');
  await page.keyboard.type('Lamp cost\n');
  await page.locator('[aria-label="Lamp cost"]:focus').waitFor();
  await page.keyboard.type('5');
  await saved(FILE).toContain('goal: 12, Lamp cost: 5 }');
});

test('a new line in a rulebook’s block keeps its indent', async () => {
  const start = '```figure\nshow: deck/knight\ncallouts:\n  name: Who';
  const { page, click, press, saved } = await editor({ [BOOK]: `${start}\n\`\`\`\n` });
  await click('Write the rules');
  await page.getByText('name: Who').click();
  await press('End', 'Enter');
  await page.keyboard.type('text: What');
  await saved(BOOK).toBe(`${start}\n  text: What\n\`\`\`\n`);
});

test('the cover is given a template, and then the built-in look again', async () => {
  const { click, retype, saved } = await editor({ 'templates/front.yaml': 'content: true' });
  await click('Game settings');
  await retype('Cover', 'front');
  await saved(FILE).toMatch(/templates:\s+(\{ )?cover: front/);
  await retype('Cover', '');
  await saved(FILE).toBe(GAME);
});

test('a deck is deleted once what refers to it has been said, and comes back', async () => {
  const { page, click, press, names, read, barriers } = await editor({
    'data/cards/g/other.yaml': 'title: Quests\ncards: [{ name: Hunt }]',
    [BOOK]: '# Game\n\nShuffle the {count deck} cards.\n',
  });
  await click('Settings of Army');
  await page.getByRole('button', { name: 'Delete Army' }).waitFor();
  await click('Delete Army');
  await page.locator('.consequences').getByText('g.md').waitFor();
  expect(await barriers()).toEqual([]);
  await click('Delete anyway');
  await expect.poll(names).not.toContain('Knight');
  await page.locator('main:focus-within').waitFor();
  await press('Control+z');
  await expect.poll(names).toContain('Knight');
  expect(read(DECK)).toBe(CARDS);
});
