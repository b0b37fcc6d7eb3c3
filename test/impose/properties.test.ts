import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundsOf, ellipsePath, inset, intersection, rectOf } from '../../src/geometry/shapes.ts';
import { imposeItems } from '../../src/impose/index.ts';
import { fitsPaper } from '../../src/impose/paper.ts';
import { MM } from '../../src/model/length.ts';
import { printableArea, printSettings } from '../../src/model/print.ts';
import { placementMatrix } from '../../src/model/sheet.ts';

const SLACK = 0.05;

const lengths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10);
const mm = (min, max) => lengths(min, max).map((length) => `${length}mm`);

const options = fc.record({
  paper: fc.oneof(
    fc.constantFrom('a4', 'letter', 'a4-landscape', 'a3'),
    fc.tuple(mm(120, 400), mm(120, 400)).map((sides) => sides.join(' x ')),
  ),
  margin: mm(0, 15),
  layout: fc.constantFrom('duplex', 'fold', 'fronts'),
  flip: fc.constantFrom('long', 'short'),
  bleed: fc.option(mm(0, 5), { nil: undefined, freq: 2 }),
  backOffset: fc.tuple(mm(-3, 3), mm(-3, 3)).map(String),
});

const side = fc.oneof(lengths(8, 40), lengths(40, 190), fc.constantFrom(20, 63.5, 88.9));
const things = fc.array(
  fc.record({
    size: fc.oneof(fc.tuple(side, side), fc.constant([63.5, 88.9])),
    cut: fc.constantFrom('straight', 'straight', 'round', 'own'),
    count: fc.integer({ min: 1, max: 30 }),
    backEdge: fc.constantFrom(undefined, '#aa0000', '#aa0000', '#0000aa'),
    keepBack: fc.boolean(),
  }),
  { minLength: 1, maxLength: 9, size: 'max' },
);

function itemOf({ size: [across, down], cut, count, backEdge, keepBack }, index) {
  const size = { width: across * MM, height: down * MM };
  const outline = { round: ellipsePath(rectOf(size)), own: [] }[cut];
  const face = (edge) => ({ ...size, marks: [], ground: edge, edge, outline });
  const back = backEdge && face(backEdge);
  return { component: { title: `Part ${index}` }, count, front: face('#00aa00'), back, keepBack };
}

function forAnyKit(check) {
  const property = fc.property(options, things, (typed, described) => {
    const settings = printSettings(typed);
    const items = described.map(itemOf).filter(({ front }) => fitsPaper(front, settings));
    check(imposeItems(items, settings), items, settings);
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
}

const overlaps = (a, b) => Math.min(intersection(a, b).width, intersection(a, b).height) > SLACK;
const holds = (outer, { x, y, width, height }) =>
  Math.min(x - outer.x, y - outer.y, outer.x + outer.width - x - width, outer.y + outer.height - y - height) > -SLACK;
const pairsOf = (list) => list.flatMap((a, index) => list.slice(index + 1).map((b) => [a, b]));

function onPage(placement, x, y) {
  const [a, b, c, d, e, f] = placementMatrix(placement);
  return [a * x + c * y + e, b * x + d * y + f];
}

test('each copy is printed once, with its back wherever the layout keeps backs', () => {
  forAnyKit((sheets, items, { layout }) => {
    const faces = sheets.flatMap(({ placements }) => placements.map(({ face }) => face));
    for (const { front, back, keepBack, count } of items) {
      expect(faces.filter((face) => face === front)).toHaveLength(count);
      const backs = back && (keepBack || layout !== 'fronts') ? count : 0;
      expect(faces.filter((face) => face === back)).toHaveLength(backs);
    }
    expect(sheets.filter(({ placements, isReverse }) => !isReverse && placements.length === 0)).toEqual([]);
  });
});

test('nothing overlaps, and no bleed covers a neighbour', () => {
  forAnyKit((sheets) => {
    const pairs = sheets.flatMap(({ placements }) => pairsOf(placements));
    expect(pairs.find(([a, b]) => overlaps(a.clip, b) || overlaps(b.clip, a) || overlaps(a, b))).toBeUndefined();
  });
});

test('every piece is true to size, and in the printable area with its marks and the bleed that was asked for', () => {
  forAnyKit((sheets, _, settings) => {
    const area = printableArea(settings);
    for (const { placements, guides, isReverse, width, height } of sheets) {
      expect({ width, height }).toEqual(settings.paper);
      expect(guides.every(({ path }) => holds(inset(area, -SLACK), boundsOf(path)))).toBe(true);
      const isWrong = (placement) => {
        const { face, turn, clip } = placement;
        const bleed = face.outline?.length === 0 ? 0 : (settings.bleed ?? (face.outline ? 1.5 * MM : 0));
        const isTrueToSize = Math.abs(placement.width - (turn % 180 === 0 ? face.width : face.height)) < SLACK;
        return !(isTrueToSize && (isReverse || (holds(area, clip) && holds(clip, inset(placement, -bleed)))));
      };
      expect(placements.find(isWrong)).toBeUndefined();
    }
  });
});

test('once the paper is turned or folded, each back lies upright behind its own front', () => {
  forAnyKit((sheets, items, { paper, flip, layout, backOffset }) => {
    const frontOf = new Map(items.map(({ front, back }) => [back, front]));
    const overLongEdge = paper.height >= paper.width ? 'sideways' : 'upwards';
    const overShortEdge = overLongEdge === 'sideways' ? 'upwards' : 'sideways';
    for (const [index, sheet] of sheets.entries()) {
      if (layout === 'duplex') expect(Boolean(sheet.isReverse)).toBe(index % 2 === 1);
      if (!sheet.isReverse && !sheet.isFolded) continue;
      const fronts = (sheet.isReverse ? sheets[index - 1] : sheet).placements;
      const isFoldUpright = sheet.isFolded && boundsOf(sheet.guides.at(-1).path).width === 0;
      const duplexTurn = flip === 'long' ? overLongEdge : overShortEdge;
      const isSideways = sheet.isFolded ? isFoldUpright : duplexTurn === 'sideways';
      const drift = sheet.isFolded ? { x: 0, y: 0 } : backOffset;
      const through = ([x, y]) =>
        isSideways ? [paper.width - (x - drift.x), y - drift.y] : [x - drift.x, paper.height - (y - drift.y)];
      const meet = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < SLACK;
      const isBehind = (back, front) =>
        front.face === frontOf.get(back.face) &&
        meet(through(onPage(back, 0, 0)), onPage(front, front.face.width, 0)) &&
        meet(through(onPage(back, back.face.width, back.face.height)), onPage(front, 0, front.face.height));
      const backs = sheet.placements.filter(({ face }) => frontOf.has(face));
      expect(backs.find((back) => !fronts.some((front) => isBehind(back, front)))).toBeUndefined();
    }
  });
});

test('with no bleed asked for, backs of different colours are 3 mm apart or more', () => {
  forAnyKit((sheets, _, { bleed }) => {
    const backs = sheets.filter(({ isReverse }) => isReverse && bleed === undefined);
    const pairs = backs.flatMap(({ placements }) => pairsOf(placements));
    expect(pairs.find(([a, b]) => a.face.edge !== b.face.edge && overlaps(inset(a, -3 * MM), b))).toBeUndefined();
  });
});

function comesApart(rects) {
  if (rects.length <= 1) return true;
  for (const [start, extent] of [
    ['x', 'width'],
    ['y', 'height'],
  ]) {
    for (const cut of rects.map((rect) => rect[start] + rect[extent])) {
      const before = rects.filter((rect) => rect[start] + rect[extent] <= cut + SLACK);
      const after = rects.filter((rect) => rect[start] >= cut - SLACK);
      if (after.length > 0 && before.length + after.length === rects.length)
        return comesApart(before) && comesApart(after);
    }
  }
  return false;
}

test('every sheet comes apart by straight cuts from edge to edge', () => {
  forAnyKit((sheets) => expect(sheets.find(({ placements }) => !comesApart(placements))).toBeUndefined());
});

test('sharing sheets never takes more of them than printing each component by itself', () => {
  forAnyKit((sheets, items, settings) => {
    const apart = items.reduce((total, item) => total + imposeItems([item], settings).length, 0);
    expect(sheets.length).toBeLessThanOrEqual(apart);
  });
});

test('single gives each side a page of its own, a back straight after its front', () => {
  fc.assert(
    fc.property(things, (described) => {
      const items = described.map(itemOf);
      const sheets = imposeItems(items, printSettings({ layout: 'single' }));
      const sides = items.flatMap(({ front, back, count }) =>
        Array(count)
          .fill(back ? [front, back] : [front])
          .flat(),
      );
      expect(sheets.map(({ placements }) => placements.length)).toEqual(sides.map(() => 1));
      expect(sheets.every(({ placements }, index) => placements[0].face === sides[index])).toBe(true);
    }),
    { seed: 4, numRuns: 30 },
  );
});

const sheetsFor = (typed, ...described) =>
  imposeItems(
    described.map(([size, count, rest], index) => itemOf({ size, count, cut: 'straight', ...rest }, index)),
    printSettings({ layout: 'fronts', ...typed }),
  );

test.each([
  ['a4', [63.5, 88.9], undefined, 9],
  ['letter', [63.5, 88.9], undefined, 9],
  ['a4', [63.5, 88.9], '1.5mm', 9],
  ['a4', [63.5, 88.9], '3mm', 8],
  ['letter', [63.5, 88.9], '1mm', 8],
  ['letter', [63.5, 88.9], '3mm', 6],
  ['a4', [57.15, 88.9], undefined, 10],
  ['a4', [41, 63], undefined, 21],
  ['letter', [44, 68], undefined, 18],
  ['letter', [88.9, 50.8], undefined, 12],
  // Nine upright, and two turned below them.
  ['legal', [63.5, 88.9], undefined, 11],
])('on %s, cards of %j with a bleed of %s go %i to a sheet', (paper, size, bleed, count) => {
  expect(sheetsFor({ paper, bleed }, [size, count * 4])).toHaveLength(4);
});

test('tokens fill the gap in a short row of cards', () => {
  expect(sheetsFor({}, [[63.5, 88.9], 7], [[20, 20], 15, { cut: 'round' }])).toHaveLength(1);
});

test('a component is kept on one sheet where spreading it would save nothing', () => {
  const sheets = sheetsFor({}, [[63.5, 88.9], 8], [[20, 20], 60]);
  expect(sheets.map(({ sections }) => sections.map(({ title }) => title))).toEqual([['Part 0'], ['Part 1']]);
});

test('a few one-sided tokens share a fold-over', () => {
  const sheets = sheetsFor({ layout: 'fold' }, [[63.5, 88.9], 2, { backEdge: '#aa0000' }], [[20, 20], 5]);
  expect(sheets.map(({ isFolded }) => isFolded)).toEqual([true]);
});

test('things that fold only one way each get their own way', () => {
  const twoSided = { backEdge: '#aa0000' };
  const sheets = sheetsFor({ layout: 'fold' }, [[80, 250], 1, twoSided], [[130, 190], 1, twoSided]);
  expect(sheets.map(({ isFolded }) => isFolded)).toEqual([true, true]);
});
