import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { SCHEMAS } from '../../src/model/schema/index.ts';
import { DECK, project, REPOSITORY } from '../support/project.ts';
import { expectReference, inBothInks } from '../support/references.ts';

const CASES = parse(readFileSync(new URL('boxes.yaml', import.meta.url), 'utf8'));
const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">${body}</svg>`;
const SHADED = svg(
  '<linearGradient id="a"><stop stop-color="#f80"/><stop offset="1" stop-color="#00a"/></linearGradient>' +
    '<rect width="20" height="20" fill="url(#a)"/><circle cx="6" cy="6" r="4" fill="#fff"/>',
);

const FILES = {
  'data/games/g.yaml': JSON.stringify({
    title: 'Game',
    keywords: { Haste: 'It acts at once.' },
    fonts: { single: '../../fonts/single.ttf' },
    icons: { coin: { icon: 'game-icons:two-coins', color: '#a87400' }, ring: '../../art/ring.svg' },
  }),
  [DECK]:
    'template: t\nback: none\nsize: 40mm x 26mm\ncards: [{ name: Ace, cost: 3, traits: [Swift, Sly] }]\n' +
    'allow: [unused-field, absent-field]\n',
  'templates/badge.yaml': '{ text: "{{cost}}", width: 9mm, height: 9mm, background: pink, text-align: center }',
  'fonts/single.ttf': readFileSync(join(REPOSITORY, 'assets/fonts/DejaVuSans.ttf')),
  // Both squares run the same way round, so only the even-odd rule leaves the hole.
  'art/ring.svg': svg('<path fill-rule="evenodd" d="M0 0h20v20H0zM5 5h10v10H5z"/>'),
  'art/shaded.svg': SHADED,
  'art/photo.png': await sharp(Buffer.from(SHADED)).resize(600, 400, { fit: 'fill' }).png().toBuffer(),
};

const SHOWN = {
  'data/cards/g/hand.yaml': 'cards: [{ name: Imp }, { name: Drake, cost: 4, color: darkred, text: It flies. }]',
  'data/pieces/g/coins.yaml': 'shape: hex\npieces: [{ name: Gold, color: gold }]',
};

// A card cannot have `content`.
const MAT = {
  'data/pieces/g/mat.yaml': 'kind: mat\ntemplate: t\nsize: 60mm x 34mm\nparts: [{ label: Fame, track: 1-3 }]',
  [DECK]: 'cards: [{ name: Ace }]',
};

test('every key of a box has a case that uses it', () => {
  const isShown = (key) => JSON.stringify(CASES[key] ?? {}).includes(`"${key}":`);
  expect(Object.keys(SCHEMAS.template.properties).filter((key) => !isShown(key))).toEqual([]);
});

test.each(Object.entries(CASES))('%s', async (key, box) => {
  const root = project({
    ...FILES,
    ...(['show', 'side'].includes(key) && SHOWN),
    ...(key === 'content' && MAT),
    'templates/t.yaml': JSON.stringify({ padding: '2mm', ...box }),
  });
  await expectReference(
    `boxes/${key}`,
    await inBothInks(root, { only: [key === 'content' ? 'mat' : 'deck'] }, { perMm: 5 }),
  );
});
