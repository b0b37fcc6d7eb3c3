import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundsOf, ellipsePath, inset, intersection, rectOf, rectPath } from '../../src/geometry/shapes.ts';
import { cutoutsOf, imposeItems } from '../../src/impose/index.ts';
import { placeBlocks, planPages } from '../../src/impose/pack.ts';
import { fitsPaper } from '../../src/impose/paper.ts';
import { MM } from '../../src/model/length.ts';
import { printableArea, printSettings } from '../../src/model/print.ts';
import { placementMatrix } from '../../src/model/sheet.ts';
import { groupBy } from '../../src/support/group-by.ts';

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
  gap: fc.option(mm(0, 9), { nil: undefined, freq: 2 }),
  marks: fc.constantFrom('crosses', 'edges', 'lines', 'none'),
});

const side = fc.oneof(lengths(8, 40), lengths(40, 190), fc.constantFrom(20, 63.5, 88.9));
const things = fc.array(
  fc.record({
    size: fc.oneof(fc.tuple(side, side), fc.constantFrom([63.5, 88.9], [63.5, 88.9], [41, 63], [57.15, 88.9])),
    cut: fc.constantFrom('straight', 'straight', 'round', 'own'),
    count: fc.integer({ min: 1, max: 30 }),
    backEdge: fc.constantFrom(undefined, '#aa0000', '#aa0000', '#0000aa', 'uneven'),
    kind: fc.constantFrom('deck', 'pieces'),
    records: fc.integer({ min: 1, max: 3 }),
    keepBack: fc.boolean(),
  }),
  { minLength: 1, maxLength: 9, size: 'max' },
);

/** An `uneven` back is coloured only along its top. */
function itemOf({ size: [across, down], cut, count, backEdge, keepBack, kind }, index) {
  const size = { width: across * MM, height: down * MM };
  const outline = { round: ellipsePath(rectOf(size)), own: [] }[cut];
  const face = (look) => {
    const [fill, height] = look === 'uneven' ? ['#aa0000', size.height / 3] : [look, size.height];
    const marks = [{ kind: 'shape', role: 'tint', path: rectPath(rectOf({ ...size, height })), fill }];
    return { ...size, marks, ground: fill, look, outline };
  };
  const back = backEdge && face(backEdge);
  const component = { title: `Part ${index}`, kind: cut === 'own' ? 'board' : kind };
  return { component, count, front: face('#00aa00'), back, keepBack };
}

/** A component's records. A board's are its tiles, which differ in size. */
function itemsOf(described, index) {
  const { size, cut, records, count } = described;
  const { component } = itemOf(described, index);
  return Array.from({ length: records }, (_, record) => ({
    ...itemOf({ ...described, size: cut === 'own' ? [size[0] / (record + 1), size[1]] : size }, index),
    component,
    count: Math.ceil(count / records),
  }));
}

/** Each gap as it is, or only across, or only down, or twice as far down. */
const withAnyGap = fc.tuple(options, fc.nat(3)).map(([typed, way]) => {
  const { gap = '0mm' } = typed;
  return { ...typed, gap: [gap, `${gap},0mm`, `0mm,${gap}`, `${gap},${Number.parseFloat(gap) * 2}mm`][way] };
});

function forAnyKit(check, anyOptions = options) {
  const property = fc.property(anyOptions, things, (typed, described) => {
    const settings = printSettings(typed);
    const items = described.flatMap(itemsOf).filter(({ front }) => fitsPaper(front, settings));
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

test('trims are at least the gap apart', () => {
  forAnyKit((sheets, _, { gap }) => {
    const pairs = sheets.flatMap(({ placements, isFolded }) => (isFolded ? [] : pairsOf(placements)));
    expect(pairs.find(([a, b]) => overlaps(inset(a, [-gap.y, -gap.x, -gap.y, -gap.x]), b))).toBeUndefined();
  }, withAnyGap);
});

test('with bleed, a gap or marks at the edges, no mark touches what is cut straight', () => {
  forAnyKit((sheets, _, { bleed, gap, marks }) => {
    const isShared = marks === 'lines' ? !gap.x || !gap.y : !gap.x && !gap.y;
    if (!bleed && isShared && marks !== 'edges') return;
    for (const { placements, guides } of new Map(sheets.map((sheet) => [sheet.guides, sheet])).values()) {
      const cards = placements.filter(({ face }) => !face.outline);
      const strokes = guides.flatMap(({ path, strokeWidth }) =>
        path.flatMap((step, index) => {
          if (step[0] !== 'L' || path[index - 1][0] !== 'M' || (path[index + 1] ?? 'M')[0] !== 'M') return [];
          const line = boundsOf([path[index - 1], step]);
          const [across, down] = line.width === 0 ? [-strokeWidth / 2, 0] : [0, -strokeWidth / 2];
          return inset(line, [down, across, down, across]);
        }),
      );
      expect(strokes.find((stroke) => cards.some((card) => overlaps(stroke, card)))).toBeUndefined();
    }
  }, withAnyGap);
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

test('with no bleed asked for, backs whose edges differ are 3 mm apart or more', () => {
  forAnyKit((sheets, _, { bleed }) => {
    const backs = sheets.filter(({ isReverse }) => isReverse && bleed === undefined);
    const pairs = backs.flatMap(({ placements }) => pairsOf(placements));
    const differ = (a, b) => a.face.look !== b.face.look || a.face.look === 'uneven';
    expect(pairs.find(([a, b]) => differ(a, b) && overlaps(inset(a, -3 * MM), b))).toBeUndefined();
  });
});

/** How each copy of these items lies: its turn, and the line that its sheet folds about. */
function waysOf(items, sheets, side) {
  const faces = new Set(items.map((item) => item[side]));
  return new Set(
    sheets.flatMap(({ placements, isFolded, guides }) => {
      const fold = isFolded && boundsOf(guides.at(-1).path).width === 0;
      return placements.filter(({ face }) => faces.has(face)).map(({ turn }) => `${turn} ${isFolded} ${fold}`);
    }),
  );
}

test('a deck lies one way, with or without its backs', () => {
  forAnyKit((sheets, items) => {
    const cards = items.filter(({ component }) => component.kind === 'deck');
    for (const deck of groupBy(cards, ({ component }) => component).values())
      expect(waysOf(deck, sheets, 'front').size).toBe(1);
  });
});

test('backs that look alike lie one way, whatever they belong to', () => {
  forAnyKit((sheets, items) => {
    const backed = items.filter(({ back, component }) => back && component.kind !== 'board');
    for (const alike of groupBy(backed, ({ back }) => JSON.stringify(back)).values())
      expect(waysOf(alike, sheets, 'back').size).toBeLessThanOrEqual(1);
  });
});

test('a pile lies one way across its components, even where only some of its backs must print', () => {
  fc.assert(
    fc.property(options, things, (typed, [first, ...rest]) => {
      const settings = printSettings(typed);
      const alike = { size: first.size, cut: 'straight', backEdge: first.backEdge };
      const pile = [first, ...rest.slice(0, 2)].map((one, index) => itemOf({ ...one, ...alike }, index));
      for (const { component } of pile) component.pile = 'draw';
      const items = [...pile, ...rest.slice(2).flatMap(itemsOf)].filter(({ front }) => fitsPaper(front, settings));
      expect(waysOf(pile, imposeItems(items, settings), 'front').size).toBe(Number(items.includes(pile[0])));
    }),
    { seed: 4, numRuns: 100 },
  );
});

test('a deck, and the tiles of a board, are on neighbouring sheets', () => {
  forAnyKit((sheets, items) => {
    const fronts = sheets.filter(({ isReverse }) => !isReverse);
    for (const { component } of items.filter(({ component }) => component.kind !== 'pieces')) {
      const pages = fronts.flatMap(({ sections }, index) => (sections.includes(component) ? index : []));
      expect(pages.at(-1) - pages[0] + 1).toBe(pages.length);
    }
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
    const components = [...groupBy(items, ({ component }) => component).values()];
    const apart = components.reduce((total, own) => total + imposeItems(own, settings).length, 0);
    expect(sheets.length).toBeLessThanOrEqual(apart);
  });
});

test('keeping each kind of piece together takes no more sheets than the tightest plan, and scatters less', () => {
  let tidied = 0;
  forAnyKit(
    (sheets, items, settings) => {
      const area = printableArea(settings);
      const tightest = planPages(cutoutsOf(items, settings), area, settings);
      const kinds = tightest.flatMap((page) => [
        ...new Set(placeBlocks(page, area).map(({ cutout }) => cutout.section)),
      ]);
      const scatter = sheets.flatMap(({ sections }) => sections).length;
      expect(sheets.length / 2).toBeLessThanOrEqual(tightest.length);
      expect(scatter).toBeLessThanOrEqual(kinds.length);
      if (scatter < kinds.length) tidied++;
    },
    options.map((typed) => ({ ...typed, layout: 'duplex' })),
  );
  expect(tidied).toBeGreaterThan(10);
});

test('single gives each side a page of its own, with every front on an odd page once anything has a back', () => {
  fc.assert(
    fc.property(things, (described) => {
      const items = described.map(itemOf);
      const sheets = imposeItems(items, printSettings({ layout: 'single' }));
      const isTwoSided = items.some(({ back, count }) => back && count > 0);
      const sides = items.flatMap(({ front, back, count }) =>
        Array(count)
          .fill(isTwoSided ? [front, back] : [front])
          .flat(),
      );
      expect(sheets.map(({ placements }) => placements.length)).toEqual(sides.map((side) => (side ? 1 : 0)));
      expect(sheets.every(({ placements }, index) => placements[0]?.face === sides[index])).toBe(true);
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

test('a deck does not turn its last cards to save a sheet', () => {
  expect(sheetsFor({ paper: 'legal' }, [[63.5, 88.9], 11, { kind: 'deck' }])).toHaveLength(2);
});

test('a small deck is turned whole, where that fits it beside another', () => {
  const deck = { kind: 'deck' };
  const sheets = sheetsFor({ paper: 'legal' }, [[63.5, 88.9], 9, deck], [[57.15, 88.9], 2, deck]);
  expect(sheets.map(({ placements }) => placements.slice(-3).map(({ turn }) => turn))).toEqual([[0, 90, 90]]);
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
