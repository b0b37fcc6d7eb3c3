import { expect, test } from 'vitest';
import { faceHash } from '../src/model/face/face-hash.ts';
import { drawAhead } from '../src/pipeline/live/ahead.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { bytesOf, CARDS, namesIn, previewOf } from './support/preview.ts';
import { DECK, project, REPOSITORY } from './support/project.ts';

const looksOf = ({ front, back }) => [faceHash(front), back && faceHash(back)];

test.each(['improbable', 'stakeout'])(
  'a record of %s that is drawn ahead is as the whole layout draws it',
  async (game) => {
    const early = new Map();
    const beforeLayout = async (problems, contextWith) => {
      for (const { id, entries } of (await contextWith(problems)).game.components) {
        const record = entries.at(-1)?.id;
        const show = async (item) => item && early.set(`${id}/${record}`, looksOf(item));
        await drawAhead({ component: id, record, show }, problems, contextWith);
      }
    };
    const [{ items }] = (await prepareKits({ root: REPOSITORY, targets: [game] }, { beforeLayout })).kits;
    const whole = new Map(items.map((item) => [`${item.component.id}/${item.id}`, looksOf(item)]));
    expect(early.size).toBeGreaterThan(2);
    expect([...early]).toEqual([...early.keys()].map((key) => [key, whole.get(key)]));
  },
);

/** Asks for Knight's next picture, saves the files, and gives that answer with the picture that follows it. */
async function nextPicture(files, saved) {
  const live = await previewOf(project({ [DECK]: CARDS, ...files }));
  const query = { thing: 'deck/knight', side: 'front', width: 320 };
  // The second request ends the first, which shows that it has arrived.
  const asked = [live.get('next-picture', query), live.get('next-picture', query)];
  await Promise.race(asked);
  const { version } = await live.game();
  live.save(saved);
  const pictures = await Promise.all(asked.map(bytesOf));
  await live.until((view) => expect([view.version > version, namesIn(view)[1]]).toEqual([true, 'Knight']));
  return [Buffer.concat(pictures), await bytesOf(live.get('picture', query))];
}

test('the next picture is that of the files as they are saved', async () => {
  const [early, late] = await nextPicture({}, { [DECK]: CARDS.replace('Block 2', 'Block 9') });
  expect(early.equals(late)).toBe(true);
});

test.each([
  ['takes its size from the deck', 'text: "{{text}}"\nfit: deck\nfont-size: 40pt\nheight: 20mm\n'],
  ['shows another card', 'column: [{ text: "{{name}}" }, { show: other/x, height: 9mm }]\n'],
  ['has a broken template', 'column: ['],
])('there is none for a card that %s', async (_, template) => {
  const files = {
    [DECK]: `template: t\n${CARDS}`,
    'templates/t.yaml': 'text: "{{name}}"',
    'data/cards/g/other.yaml': 'cards: [{ name: X }]',
  };
  const [early, late] = await nextPicture(files, { 'templates/t.yaml': template });
  expect([early.length, late.includes('IEND')]).toEqual([0, true]);
});
