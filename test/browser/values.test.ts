import { expect, test } from 'vitest';
import { CARDS } from '../support/preview.ts';
import { DECK } from '../support/project.ts';
import { openEditor } from './support.ts';

test('values are completed, and are shown as they were typed', async () => {
  const game = 'title: Game\ntables: { limits: { hand: 5 } }\n';
  const { page, tile, read } = await openEditor({ [DECK]: CARDS, 'data/games/g.yaml': game });
  await tile('knight').click();
  const text = page.getByRole('textbox', { name: 'Text', exact: true });
  const choose = async (typed, offer) => {
    await page.keyboard.type(typed);
    await page.getByRole('option', { name: offer }).first().click();
  };
  await text.press('Control+End');
  await choose(' {val', 'value');
  await choose('', 'card.cost');
  await choose(' {value deck/arc', 'deck/archer');
  await choose('', 'deck/archer.cost');
  await choose(' {plural tables.l', 'tables.limits.hand');
  await page.keyboard.type('one | #');
  await page.keyboard.press('Control+End');
  await choose(' {hand', 'tables.limits.hand');
  const typed =
    'Block 2 damage. {value card.cost} {value deck/archer.cost} {plural tables.limits.hand: one | #} {value tables.limits.hand}';
  await expect.poll(() => read(DECK)).toContain(typed);
  await page.reload();
  await expect.poll(() => text.textContent()).toBe(typed);
});
