import { expect, test } from 'vitest';
import { DECK } from '../support/project.ts';
import { open, openEditor } from './support.ts';

const deckWith = (dragon) => `cards:
  - { name: Imp, cost: 1, attack: 1, speed: 3 }
  - { name: Rat, cost: 1, attack: 1, speed: 4 }
  - { name: Dog, cost: 2, attack: 2, speed: 2 }
  - { name: Orc, cost: 3, attack: 3, speed: 5 }
  - { name: Ogre, cost: 4, attack: 4, speed: 1 }
  - { name: <i>Dragon</i>, id: dragon, cost: 3, attack: ${dragon}, speed: 2 }
  - { name: Giant, cost: 6, attack: 6, speed: 1 }
  - { name: Storm, cost: X, attack: 2, speed: 9 }
`;

test.each([
  ['dev', open],
  ['edit', openEditor],
])('in %s, a plot names its outlier, opens cards by pointer and keys, and follows edits', async (_, start) => {
  const { page, click, press, save, barriers } = await start({ [DECK]: deckWith(9) });
  await click('Charts');
  const [plot, findings] = [page.locator('.plot'), page.locator('.findings')];
  const texts = (selector) => () => plot.locator(selector).allTextContents();
  const expectOpened = async (name) => {
    await expect.poll(() => page.locator('#inspector-name').textContent()).toBe(name);
    await press('Escape');
    await page.locator('#inspector').waitFor({ state: 'detached' });
  };
  await expect.poll(texts('.name')).toEqual(['<i>Dragon</i>']);
  expect(await texts('.count')()).toEqual(['2']);
  expect(await findings.textContent()).toMatch(
    /For each 1 more cost, attack rises.*Far from the trend.*1 card not plotted/,
  );

  const { x, y, width, height } = await plot.locator('.far').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expectOpened('<i>Dragon</i>');

  // The keys come back to the plot. Two cards share its first dot.
  await press('Home', 'ArrowRight');
  await expect.poll(texts('.tip')).toEqual(['Dog cost 2, attack 2']);
  await press('Enter');
  await expectOpened('Dog');
  await press('ArrowLeft', 'Enter');
  await findings.getByText('2 cards at this point').waitFor();
  expect(await barriers()).toEqual([]);
  await press('Tab', 'Enter');
  await expectOpened('Rat');

  save({ [DECK]: deckWith(3) });
  await expect.poll(texts('.name')).toEqual([]);
  expect(await texts('.count')()).toEqual(['2', '2']);
  await page.getByLabel('Up the side').selectOption('speed');
  await expect.poll(texts('.axis')).toEqual(['cost', 'speed']);
  await click('Swap the two');
  await expect.poll(texts('.axis')).toEqual(['speed', 'cost']);
});
