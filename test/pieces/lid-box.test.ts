import { describe, expect, test } from 'vitest';
import { chained, endOf, transformPoint } from '../../src/geometry/shapes.ts';
import { imposeForMachine } from '../../src/impose/machine.ts';
import { REGISTRATIONS } from '../../src/impose/registration.ts';
import { inInk } from '../../src/ink/low-ink.ts';
import { pack } from '../../src/layout/pieces/box-packing.ts';
import { textOfRun } from '../../src/model/face/text-run.ts';
import { MM } from '../../src/model/length.ts';
import { printSettings } from '../../src/model/print.ts';
import { prepareKits } from '../../src/pipeline/prepare.ts';
import { printedItems } from '../../src/pipeline/printed.ts';
import { colorsOf } from '../../src/scene/colors.ts';
import { translated } from '../support/catalogue.ts';
import { built, DECK, diagnosticsOf, project } from '../support/project.ts';
import { expectReference, inBothInks } from '../support/references.ts';
import { errorsOf, game, inMm, itemsOf } from './support.ts';

const deck = (count = 54) => ({ [DECK]: `cards: [{ name: Card, count: ${count} }]` });
const SIDES = { 'templates/s.yaml': '{ text: "{{@side}}", font-size: 6pt, padding: 1mm }' };
const lid = (keys = '') => `{ kind: box, style: lid, ${keys} }`;

function between(seed) {
  let state = seed * 7919;
  return (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + (state % (most - least + 1));
  };
}

/** Each text of a net: where it starts, and the points just along it and just above it. */
function textsOn(marks, matrix = [1, 0, 0, 1, 0, 0]) {
  return marks.flatMap((mark) => {
    if (mark.kind === 'group') return textsOn(mark.marks, mark.transform ? chained(matrix, mark.transform) : matrix);
    if (mark.kind !== 'text') return [];
    const at = (x, y) => transformPoint({ x: mark.x + x, y: mark.y + y }, matrix);
    return { text: textOfRun(mark), start: at(0, 0), along: at(1, 0), above: at(0, -1) };
  });
}

const round = (vector) => vector.map((one) => Math.round(one * 1000) / 1000 + 0);
const step = (from, to) => round(to.map((one, axis) => one - from[axis]));
const cross = ([a, b, c], [d, e, f]) => round([b * f - c * e, c * d - a * f, a * e - b * d]);
/** x is right and y is up, as the front is seen; z comes out of the front. */
const OUTWARDS = { top: [0, 1, 0], right: [1, 0, 0], bottom: [0, -1, 0], left: [-1, 0, 0] };

/** Folds a tray along its own fold lines, print outside, about the middle of its panel. A base is then turned over like a page. */
function foldTray({ folds }, isBase) {
  const [upper, , lower, , west, , east] = folds.map(endOf);
  const [width, height] = [east.x - west.x, lower.y - upper.y];
  const fold = (point) => {
    const [x, y] = [point.x - west.x - width / 2, upper.y + height / 2 - point.y];
    const [pastX, pastY] = [Math.max(0, Math.abs(x) - width / 2), Math.max(0, Math.abs(y) - height / 2)];
    // A tab goes down with its wall, and then round the corner.
    const inX = Math.sign(x) * (Math.abs(x) - pastX - (pastX > 1e-6 ? pastY : 0));
    const [inY, z] = [y - Math.sign(y) * pastY, -(pastX > 1e-6 ? pastX : pastY)];
    return isBase ? [-inX, inY, -z] : [inX, inY, z];
  };
  return { width, height, fold };
}

describe('folded up', () => {
  test.each([1, 2, 3, 4, 5, 6])('a lid and a base of size %i close, nest and read upright', async (seed) => {
    const any = between(seed);
    const [width, height, depth, wall] = [any(30, 300), any(30, 300), any(8, 90), any(2, 20) / 10];
    const keys = `size: ${width}mm x ${height}mm, depth: ${depth}mm, wall: ${wall}mm, sides: s`;
    const nets = (await itemsOf(lid(keys), SIDES)).map(({ front }) => front);
    const trays = nets.map((net, index) => foldTray(net, index === 1));
    for (const [index, tray] of trays.entries()) {
      const points = nets[index].outline.filter(([verb]) => verb !== 'Z').map((one) => round(tray.fold(endOf(one))));
      const [x, y, rim] = round([tray.width / 2, tray.height / 2, (depth + wall) * MM]);
      // Two walls meet at each corner of the rim, and every tab lies against a wall.
      const corners = points.filter((one) => String(one.map(Math.abs)) === String([x, y, rim]));
      expect([corners.length, new Set(corners.map(String)).size]).toEqual([8, 4]);
      for (const [px, py, pz] of points.map((one) => one.map(Math.abs)))
        expect([px <= x, py, pz <= rim]).toEqual([true, y, true]);
      const walls = textsOn(nets[index].marks).filter(({ text }) => text in OUTWARDS);
      expect(walls).toHaveLength(4);
      for (const { text, start, along, above } of walls) {
        const [right, up] = [along, above].map((to) => step(tray.fold(start), tray.fold(to)));
        expect([up, cross(right, up)]).toEqual([[0, 0, 1], OUTWARDS[text]]);
      }
    }
    // Inside each tray are two walls and, at worst, two tabs.
    const [top, base] = trays;
    for (const [side, stated] of Object.entries({ width, height })) {
      expect(base[side] / MM - 4 * wall).toBeCloseTo(stated);
      expect((top[side] - base[side]) / MM - 4 * wall).toBeCloseTo(1);
    }
  });

  test('a tuck box has each side in its place, reading as a book does', async () => {
    const [{ front }] = await itemsOf('{ kind: box, size: 60mm x 90mm, depth: 20mm, sides: s }', SIDES);
    const placed = textsOn(front.marks)
      .filter(({ text }) => text in OUTWARDS)
      .map(({ text, start, along }) => [
        text,
        [8, 68, 88, 148].findLastIndex((fold) => start.x > fold * MM),
        [15, 35, 125].findLastIndex((fold) => start.y > fold * MM),
        step([start.x, start.y], [along.x, along.y]),
      ]);
    expect(placed).toEqual([
      ['top', 0, 0, [1, 0]],
      ['bottom', 0, 2, [1, 0]],
      ['right', 1, 1, [0, 1]],
      ['left', 3, 1, [0, 1]],
    ]);
  });
});

test('whatever is packed fits', () => {
  for (let seed = 1; seed <= 60; seed++) {
    const any = between(seed);
    const some = (most, make) => Array.from({ length: any(0, most) }, (_, index) => make(index));
    const stacks = some(3, (index) => ({
      width: 110 + index * 30,
      height: any(200, 350),
      depth: 1,
      count: any(1, 400),
    }));
    const loose = some(2, () => ({ width: 50, height: 60, depth: 6, count: any(1, 80) }));
    const flats = some(2, () => ({ width: any(100, 400), height: any(400, 800), depth: any(3, 20) }));
    const stated = [{}, { depth: 150 }, { width: 900, height: 820 }][seed % 3];
    const box = pack({ stacks, loose, flats }, stated);
    expect(box).toMatchObject(stated);
    const { places } = box;
    const cover = flats.reduce((total, { depth }) => total + depth, 0);
    const short = ({ width, height }) => Math.min(width, height);
    const long = ({ width, height }) => Math.max(width, height);
    for (const flat of flats) expect(short(flat) < short(box) && long(flat) < long(box)).toBe(true);
    for (const one of places) {
      const spare = [box.width - one.x - one.width, box.height - one.y - one.height, box.depth - one.depth - cover];
      expect(Math.min(...spare)).toBeGreaterThan(-0.03);
      const meets = (other, at, size) =>
        other[at] + other[size] > one[at] + 1e-6 && one[at] + one[size] > other[at] + 1e-6;
      expect(places.filter((other) => meets(other, 'x', 'width') && meets(other, 'y', 'height'))).toEqual([one]);
    }
    const isFor = (stack) => (place) => Math.abs(short(place) - stack.width - 2 * MM) < 1e-6;
    for (const stack of stacks)
      expect(places.filter(isFor(stack)).reduce((total, { depth }) => total + depth, 0)).toBeGreaterThanOrEqual(
        stack.count,
      );
    const heap = places.find((place) => !stacks.some((stack) => isFor(stack)(place)));
    const volume = loose.reduce((total, { count }) => total + count * 50 * 60 * 6, 0);
    expect(heap ? heap.width * heap.height * heap.depth : 0).toBeGreaterThanOrEqual(2 * volume);
  }
});

describe('the inside', () => {
  const board = { 'data/boards/g/map.yaml': 'size: 400mm x 500mm\nplaces: [{ name: Home, at: [50mm, 50mm] }]' };
  test.each([
    ['one deck', '', deck(), '66 × 91 × 20'],
    ['sleeved cards', 'sleeves: premium', deck(), '69 × 94 × 32'],
    ['a deck in two piles', 'depth: 35mm', deck(200), '91 × 131 × 35'],
    ['a board folded in four', '', { ...deck(), ...board }, '202 × 252 × 15'],
    ['a board folded to a stated size', 'size: 130mm x 210mm, holds: map', { ...deck(), ...board }, '130 × 210 × 18'],
    ['a rulebook', '', { ...deck(), 'data/rulebooks/g.md': '# Rules\nPlay.' }, '110 × 151 × 15'],
  ])('is worked out for %s', async (_, keys, files, size) => {
    const [{ front }] = await itemsOf(lid(keys), files);
    expect(
      textsOn(front.marks)
        .map(({ text }) => text)
        .join(' ')
        .replace(/\s+/g, ' '),
    ).toContain(size);
  });

  test.each([
    ['size: 50mm x 50mm', /66 ?x ?91 ?mm and 20 ?mm deep/],
    ['size: 70mm x 95mm, depth: 10mm, holds: deck', /20 ?mm deep/],
    ['holds: bits', /Name what goes in/],
  ])('%s is an error', async (keys, hint) => {
    expect(await errorsOf(lid(keys), deck())).toMatchObject([{ code: 'bad-value', hint: expect.stringMatching(hint) }]);
  });
});

test('a net that is larger than the paper is tiled at its true size', async () => {
  const keys = lid('size: 200mm x 260mm, depth: 40mm');
  expect(inMm((await itemsOf(keys))[1].front)).toEqual([282.4, 342.4]);
  const { text } = await built(game(keys), { layout: 'fronts' });
  for (const half of ['(1/2), tile A1', '(2/2), tile A1']) expect(text).toContain(half);
});

async function tilesOf(files) {
  const { kits } = await prepareKits({ root: project(files) });
  return (await printedItems(kits[0])).map(({ front }) => front);
}

const leavesOf = (marks) =>
  marks.flatMap((mark) => (mark.kind === 'group' && mark.role !== 'icon' ? leavesOf(mark.marks) : mark));

test('a seam goes round a top that fits the paper', async () => {
  const files = game(lid('size: 110mm x 150mm, depth: 50mm, template: top'), { 'templates/top.yaml': 'text: Top' });
  const tiles = await tilesOf(files);
  expect(tiles.length).toBeGreaterThan(2);
  expect(tiles.filter(({ marks }) => textsOn(marks).some(({ text }) => text === 'Top'))).toHaveLength(1);
  expect(Math.max(...tiles.map(({ width }) => width))).toBeGreaterThan(160 * MM);
});

test('in low ink, every tile keeps its fold lines, and an icon is alike on both sides of a seam', async () => {
  const keys = lid('size: 300mm x 300mm, depth: 20mm, icon: "game-icons:two-coins", color: navy');
  const tiles = (await tilesOf(game(keys))).map((face) => leavesOf(inInk(face, 'low').marks));
  for (const marks of tiles) expect(marks.filter(({ dash }) => dash).map(({ stroke }) => stroke)).toContain('#000000');
  const icons = tiles.flat().filter(({ role }) => role === 'icon');
  expect(icons.length).toBeGreaterThan(1);
  expect(new Set(icons.map((icon) => String(colorsOf(icon)))).size).toBe(1);
});

test('a box is the same on any paper', async () => {
  const files = { ...deck(), 'data/rulebooks/g.md': '# Rules\nPlay.' };
  const sizeOn = async (paper) => inMm((await itemsOf(lid(), files, { paper }))[0].front);
  expect(await sizeOn('a3')).toEqual(await sizeOn('letter'));
});

test("a box with no title has the game's, in an edition too", async () => {
  const root = project(game(lid(), deck()));
  await translated(root, (text) => (text === 'Game' ? 'Spiel' : text.toUpperCase()), 'de');
  const { kits } = await prepareKits({ root, lang: 'de' });
  const { front } = kits[0].items.find(({ component }) => component.id === 'bits');
  expect(textsOn(front.marks).filter(({ text }) => text === 'Spiel')).toHaveLength(5);
});

test('a cutting machine gets the cuts and folds of both nets', async () => {
  const sheets = imposeForMachine(await itemsOf(lid(), deck()), {
    ...printSettings({}),
    registration: REGISTRATIONS.compact,
  });
  const starts = (kind) => sheets.flatMap((sheet) => sheet[kind]).filter(([verb]) => verb === 'M').length;
  expect([starts('cuts'), starts('folds')]).toEqual([2, 8]);
});

describe.each(['tuck', 'lid'])('the sides of a %s box', (style) => {
  const files = (template) =>
    game(`{ kind: box, style: ${style}, holds: deck, sides: s, pieces: [{ name: Box, motto: Secret }] }`, {
      ...deck(),
      'templates/s.yaml': template,
    });

  test('are proofread', async () => {
    const codes = async (template) => (await diagnosticsOf(files(template))).map(({ code }) => code);
    expect(await codes('text: "{{motto}}"')).toEqual([]);
    expect(await codes('{ text: "{{motto}}", font-size: 90pt, min-font-size: 90pt }')).toContain('text-overflow');
  });

  test('keep what is hidden to themselves', async () => {
    const textOf = async (hide) => (await built(files('text: "{{motto}}"'), { hide })).text;
    expect(await textOf([])).toContain('Secret');
    expect(await textOf(['motto'])).not.toContain('Secret');
  });
});

test('boxes look as they did', async () => {
  const root = project({
    'data/games/g.yaml':
      'title: Night Market\nplayers: 2-4\ndescription: Haggle for **silk**.\nicon: game-icons:two-coins',
    'data/cards/g/goods.yaml': 'title: Goods\ncards: [{ name: Silk, count: 60 }]',
    'data/pieces/g/plain.yaml': lid('holds: goods'),
    'data/pieces/g/own.yaml': lid('title: Own, holds: goods, back: under, sides: s'),
    'data/pieces/g/tuck.yaml': '{ kind: box, title: Tuck, holds: goods, sides: s }',
    'templates/under.yaml': '{ background: wheat, padding: 8mm, show: goods }',
    'templates/s.yaml': '{ background: "linear-gradient(gold, tomato)", padding: 3mm, text: "{{name}} {{@side}}" }',
  });
  await expectReference('effects/game-boxes', await inBothInks(root, { only: ['plain', 'own', 'tuck'], bleed: '3mm' }));
});
