import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assembleSheets } from '../../src/pipeline/assemble.ts';
import { prepareKits } from '../../src/pipeline/prepare.ts';
import { renderKit } from '../../src/pipeline/render.ts';
import { REPOSITORY } from '../support/project.ts';
import { pagePictures, pixelHash, referenceLines, saveDifference } from '../support/references.ts';

const MM = 72 / 25.4;
const GAMES = readdirSync(join(REPOSITORY, 'data/games')).map((file) => file.replace('.yaml', ''));
const MOST_SHOWN = 24;

/** Each side of each record once, and each page of the rulebook. */
async function facesOf(prepared, ink) {
  const kit = { ...prepared, settings: { ...prepared.settings, ink } };
  const all = await assembleSheets({ ...kit, items: kit.items.map((item) => ({ ...item, count: 1 })) });
  const sheets = all.filter(({ placements }) => placements.length > 0);
  const names = [
    ...kit.rulebook.map((_, index) => `rulebook/${index + 1}`),
    ...kit.items.flatMap(({ component, id, back }) =>
      ['', ...(back ? [':back'] : [])].map((side) => `${component.id}/${id}${side}`),
    ),
  ];
  const pages = sheets.map(({ width, height }) => ({ width: width / MM, height: height / MM }));
  const faces = [];
  for await (const picture of pagePictures(Buffer.concat(await renderKit(kit, sheets)), pages, 3, 900))
    faces.push({ name: names[faces.length], picture, hash: pixelHash(picture) });
  return faces;
}

test.each(GAMES)('every face of %s has the pixels that it had, in colour and in low ink', async (game) => {
  const options = { root: REPOSITORY, targets: [game], layout: 'single', bleed: '1mm', cover: false };
  const [kit] = (await prepareKits(options)).kits;
  expect(kit.context.problems.list().filter(({ code }) => code === 'no-bleed')).toEqual([]);
  const [full, low] = [await facesOf(kit, 'full'), await facesOf(kit, 'low')];
  const found = full.map(({ name, hash }, index) => `${hash} ${low[index].hash} ${name}`);
  const expected = referenceLines(`kits/${game}`, found);
  const changed = found.flatMap((line, index) => (expected.includes(line) ? [] : [full[index], low[index]]));
  const pictures = changed.slice(0, MOST_SHOWN).map(({ picture }) => picture);
  const shown = changed.length > 0 && (await saveDifference(`kits/${game}`, pictures));
  expect(found, `See ${shown}. If it is right, run npm run references.`).toEqual(expected);
});
