import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crosses, linesAlong, overlaps, spanInRect } from '../../src/geometry/collide.ts';
import { inset } from '../../src/geometry/shapes.ts';
import { translate } from '../../src/index.ts';
import { placeLeaders } from '../../src/layout/rulebook/leaders.ts';
import { built, project, writeFiles } from '../support/project.ts';
import { expectReference, inBothInks } from '../support/references.ts';
import { BOOK, book, fence, problemsOf, runOf } from './support.ts';

const FILES = {
  'data/cards/g/wells.yaml':
    'cards: [{ name: Brine Well, cost: 2, kind: Building, icon: game-icons:well, attack: 3, defence: 4, speed: 1, text: Gain 4 coins. }]',
  'data/cards/g/beasts.yaml': 'template: beast\ncards: [{ name: Drake, kind: Beast, rank: Rare, pips: 3, power: 7 }]',
  'templates/beast.yaml': `{ background: "#223", color: white, padding: 4mm, gap: 3mm, font-size: 14pt, column: [
    { text: "{{name}}" }, { text: "{{kind}}, {{rank}}" },
    { gap: 1mm, row: [{ repeat: "{{pips}}", width: 4mm, height: 4mm, shape: circle, background: gold }] },
    { grow: 1 }, { use: badge, align-self: end, with: { number: "{{power}}" } }] }`,
  'templates/badge.yaml': '{ text: "{{number}}", background: crimson, padding: 2mm 4mm }',
  'data/pieces/g/coins.yaml': 'pieces: [{ name: Coin, value: 5 }]',
  'data/pieces/g/mats.yaml': 'kind: mat\nparts: [{ track: "1-{{health}}" }]\npieces: [{ name: Hero, health: 6 }]',
};
const figure = (yaml) => fence('figure', yaml);

test('call-outs find their fields on built-in cards, templates, parts and pieces', async () => {
  const text = [
    'show: wells\ncallouts: { name: Name, cost: What you *pay*, icon: Art, attack: Hit, defence: Guard, speed: Pace, text: Effect }',
    'show: beasts\ncallouts: { kind: Kind, rank: Rarity, pips: Level, power: Power }',
    'show: [{ show: coins, callouts: { value: Worth } }, { show: mats, label: Yours, callouts: { health: Health } }]',
    'show: [{ show: wells, turn: 10, with: [{ at: [35%, 9%], label: Its name }, { at: [80%, 30%], label: A spot }] }]',
  ].map(figure);
  const root = project({ ...FILES, [BOOK]: text.join('\n') });
  expect((await built(root)).diagnostics).toEqual([]);
  await expectReference('callouts', await inBothInks(root, { only: ['rulebook'] }, { perMm: 4, most: 1100 }));
});

test('a label follows its field to a new layout', async () => {
  for (const align of ['top', 'bottom']) {
    const files = { 'templates/plain.yaml': `{ text: "{{name}}", padding: 4mm, vertical-align: ${align} }` };
    const [page] = (await book(figure('show: goods\ncallouts: { name: Here }'), files)).pages;
    expect(Math.abs(runOf(page, 'Here').y - runOf(page, 'Salt').y)).toBeLessThan(1);
  }
});

test('labels are translated', async () => {
  const root = project({ ...FILES, [BOOK]: figure('show: wells\ncallouts: { name: Here }') });
  await translate({ root, lang: 'fr' });
  const path = 'data/translations/g/fr.po';
  const filled = readFileSync(join(root, path), 'utf8').replace(/msgid "(.+)"\nmsgstr ""/g, 'msgid "$1"\nmsgstr "$1"');
  writeFiles(root, { [path]: filled.replace('msgstr "Here"', 'msgstr "Ici"') });
  expect((await built(root, { lang: 'fr', only: ['rulebook'] })).text).toContain('Ici');
});

test.each([
  ['callouts: { nmae: X }', 'unknown-field', /no field "nmae"/],
  ['callouts: { cost: X }', 'bad-rulebook', /cost does not print/],
  ['callouts: { name: X }\nside: back', 'bad-rulebook', /name does not print/],
])('%s is reported', async (keys, code, message) => {
  expect(await problemsOf(figure(`show: goods\n${keys}`))).toMatchObject([
    { code, file: BOOK, line: 3, message: expect.stringMatching(message) },
  ]);
});

test('the call-out of a hidden field is left out, with a warning', async () => {
  const { text, diagnostics } = await book(figure('show: wells\ncallouts: { text: Effect }'), FILES, {
    hide: ['text'],
  });
  expect(text).not.toContain('Effect');
  expect(diagnostics).toMatchObject([{ code: 'absent-field', message: expect.stringContaining('hidden') }]);
});

test('no lines cross, and labels cover nothing', () => {
  const card = { x: 0, y: 0, width: 120, height: 170 };
  const upTo = (max, min = 0) => fc.integer({ min, max });
  // Coarse places, so that many share a row or a column.
  const place = fc.record({
    x: upTo(9).map((x) => x * 10),
    y: upTo(7).map((y) => y * 20),
    width: upTo(30),
    height: upTo(20),
  });
  const label = fc.record({ target: place, size: fc.record({ width: upTo(70, 5), height: upTo(40, 9) }) });
  const holds = (labels, writing) => {
    const leaders = placeLeaders(labels, card, writing);
    const lines = leaders.map(({ route }) => linesAlong(route));
    return leaders.every(
      ({ rect }, index) =>
        !overlaps(rect, card) &&
        !lines.flat().some((line) => spanInRect(line, inset(rect, 0.01))) &&
        leaders
          .slice(0, index)
          .every(
            (other, at) =>
              !overlaps(rect, other.rect) && !lines[index].some((a) => lines[at].some((b) => crosses(a, b))),
          ),
    );
  };
  fc.assert(fc.property(fc.array(label, { minLength: 2, maxLength: 14 }), fc.array(place), holds), {
    seed: 26,
    numRuns: 400,
  });
});
