import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flatten, segmentPath } from '../../src/geometry/outlines.ts';
import { boundsOf } from '../../src/geometry/shapes.ts';
import { faceHash } from '../../src/model/face/face-hash.ts';
import { segmentHeights } from '../../src/model/project/pieces.ts';
import { timesIn } from '../support/pdf.ts';
import { built, diagnosticsOf } from '../support/project.ts';
import { errorsOf, game, inMm, itemsOf, PIECES, runsOf } from './support.ts';

const SHAPES = ['rect', 'circle', 'hex', 'hex-flat', 'diamond', 'triangle', 'octagon', 'star', 'shield'];

describe('shapes', () => {
  test.each([
    ['circle', '20mm', [20, 20]],
    ['square', '1in', [25.4, 25.4]],
    ['hex', '30mm', [30, 34.64]],
    ['hex-flat', '30mm', [34.64, 30]],
    ['hex', '30mm x 30mm', [30, 30]],
    ['triangle', '30mm', [30, 25.98]],
  ])('a %s of %s', async (shape, size, expected) => {
    const [{ front }] = await itemsOf(`{ shape: ${shape}, size: ${size}, pieces: [{ name: A }] }`);
    expect(inMm(front)).toEqual(expected);
  });

  test.each([
    [undefined, 1.5],
    ['3mm', 3],
  ])('with bleed %s, a round token has %f mm of it all round', async (bleed, reach) => {
    const pdf = await built(game('{ shape: circle, pieces: [{ name: X, color: "#ff0000" }] }'), {
      bleed,
      paper: '60mm',
      margin: '17mm',
    });
    const { at } = await pdf.pixels(0, 10);
    for (let angle = 0; angle < 6.28; angle += 0.4) {
      const atRadius = (radius) => at(30 + radius * Math.cos(angle), 30 + radius * Math.sin(angle));
      expect(atRadius(10 + reach - 0.3)).toEqual([255, 0, 0]);
      expect(atRadius(10 + reach + 0.3)).toEqual([255, 255, 255]);
    }
  });

  test.each([...SHAPES.slice(1).map((shape) => `shape: ${shape}`), 'path: "M0 0L0 9L9 9L9 6L3 6L3 0Z"'])(
    'with %s, a root picture reaches just as far as a background does',
    async (shape) => {
      const red = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path fill="red" d="M0 0h1v1H0z"/></svg>';
      const pixelsOf = async (template) => {
        const files = { 'templates/t.yaml': template, 'templates/red.svg': red };
        const pieces = `{ ${shape}, size: 20mm, template: t, pieces: [{ id: x }] }`;
        return (await (await built(game(pieces, files), { paper: '60mm', margin: '10mm' })).pixels(0)).data;
      };
      const [picture, fill] = [await pixelsOf('image: red.svg'), await pixelsOf('background: red')];
      expect(fill.filter((value) => value === 0).length).toBeGreaterThan(4000);
      expect(picture.filter((value, index) => Math.abs(value - fill[index]) > 160).length).toBe(0);
    },
  );

  test.each(['full', 'low'])('every shape shows every field, in %s ink', async (ink) => {
    const record = (shape) => `{ name: ${shape}, icon: eye, value: 7, text: Go on., reach: 2, notes: Secret }`;
    const files = SHAPES.map((shape) => [
      `data/pieces/g/${shape}.yaml`,
      `{ shape: ${shape}, size: 45mm, pieces: [${record(shape)}] }`,
    ]);
    const { text } = await built(game('pieces: [{ name: A }]', Object.fromEntries(files)), { ink });
    for (const words of ['7', 'Go on.', 'Reach 2']) expect(timesIn(text, words)).toBe(SHAPES.length);
    expect(text).not.toContain('Secret');
  });

  test('low ink keeps a token’s colour as a ring, and nothing more of it', async () => {
    const options = { ink: 'low', paper: '60mm', margin: '17mm' };
    const { at } = await (
      await built(game('{ shape: circle, pieces: [{ name: X, color: "#ff0000" }] }'), options)
    ).pixels(0, 10);
    expect([at(30 + 8.9, 30), at(30 + 7, 30)]).toEqual([
      [255, 0, 0],
      [255, 255, 255],
    ]);
  });

  test('text that cannot fit is an error at its field', async () => {
    const errors = await errorsOf(`shape: circle\npieces:\n  - name: Busy\n    text: ${'Many words. '.repeat(30)}`);
    expect(errors).toMatchObject([{ code: 'text-overflow', file: PIECES, line: 4, record: 'busy' }]);
  });

  test('tokens of several components share a sheet', async () => {
    const others = { 'data/pieces/g/more.yaml': '{ shape: hex, size: 25mm, pieces: [{ name: Hex, count: 9 }] }' };
    const { pages } = await built(game('{ shape: circle, pieces: [{ name: Disc, count: 20 }] }', others), {
      layout: 'fronts',
    });
    expect(pages.map(({ text }) => [timesIn(text, 'Hex'), timesIn(text, 'Disc')])).toEqual([[9, 20]]);
  });
});

describe('two sides', () => {
  test.each(['duplex', 'fold', 'fronts', 'single'])('%s prints both', async (layout) => {
    const pawns =
      '{ per-player: true, matrix: { number: 1-2 }, pieces: [{ name: Use, reverse: { name: Watch, icon: eye } }] }';
    const { text } = await built(game(pawns), { layout });
    expect(['Use', 'Watch', 'Red'].map((word) => timesIn(text, word))).toEqual([4, 4, 4]);
  });

  test('a reverse is drawn by the template, and needs no declaring', async () => {
    const pieces =
      '{ template: t, fields: { side: text }, pieces: [{ side: Day, reverse: { side: Night } }, { side: Dusk }] }';
    const { pages } = await built(game(pieces, { 'templates/t.yaml': 'text: "{{side}}"' }));
    expect(pages.map(({ text }) => text)).toEqual(['Day Dusk', 'Night']);
  });

  test('a pile’s back shows the seat and nothing of the record', async () => {
    const markers = (name) => `{ per-player: true, pile: orders, pieces: [{ name: ${name} }, { name: Bluff }] }`;
    const { pages } = await built(game(markers('Fight'), { 'data/pieces/g/more.yaml': markers('Trade') }));
    expect(pages[1].runs.map(({ text }) => text).sort()).toEqual([...Array(4).fill('Blue'), ...Array(4).fill('Red')]);
  });

  test('a plain back is one for all', async () => {
    const items = await itemsOf('{ back: plain, pieces: [{ name: A, color: red }, { name: B, color: blue }] }');
    expect(new Set(items.map(({ back }) => faceHash(back))).size).toBe(1);
  });

  test.each(['back: same', 'back: plain', 'back: t'])(
    'with %s, an uneven outline’s back is its mirror',
    async (back) => {
      const flag = `{ path: "M0 0 L9 0 L0 9", size: 40mm, ${back}, pieces: [{ name: A }] }`;
      const pdf = await built(game(flag, { 'templates/t.yaml': 'background: navy' }), {
        paper: '80mm',
        margin: '18mm',
      });
      const sides = [await pdf.pixels(0), await pdf.pixels(1)];
      const isInked = ({ at }, x) => at(x, 55)[0] < 200;
      expect(sides.map((side) => [isInked(side, 22), isInked(side, 58)])).toEqual([
        [true, false],
        [false, true],
      ]);
    },
  );
});

describe('templates', () => {
  const round = '{ shape: circle, size: 30mm, template: t, pieces: [{ name: Corner }] }';

  test('a root’s text keeps inside the shape', async () => {
    const { pages } = await built(game(round, { 'templates/t.yaml': 'text: "{{name}}"' }), {
      paper: '70mm',
      margin: '18mm',
    });
    const [{ x, y }] = runsOf(pages[0], 'Corner');
    expect(Math.hypot(x - 35, y - 2.3 - 35)).toBeLessThan(15);
  });

  const LOW = 'text: "{{name}}", font-size: 16pt, text-align: center, vertical-align: bottom';
  test.each([
    ['hex', `{ ${LOW}, padding: 2mm }`],
    ['circle', `{ stack: [{ ${LOW} }], padding: 1mm }`],
    ['hex', `{ background: gold, column: [{ ${LOW}, grow: 1, background: white }], padding: 1mm }`],
  ])('text follows the cut of a %s with %s', async (shape, template) => {
    const pieces = `{ shape: ${shape}, size: 30mm, template: t, pieces: [{ name: "Hart #1" }, { name: Stronghold }] }`;
    const files = { [PIECES]: pieces, 'templates/t.yaml': template };
    const { pages } = await built(files, { layout: 'single' });
    const [{ y }] = runsOf(pages[0], 'Hart #1');
    const moved = await built(
      { ...files, 'templates/t.yaml': `{ allow: hidden-text,${template.slice(1)}` },
      { layout: 'single' },
    );
    expect(y).toBeLessThan(runsOf(moved.pages[0], 'Hart #1')[0].y - 1);
  });

  test.each([
    ['{ text: Fixed, left: 0, top: 0, width: 9mm, height: 4mm }', 'templates/t.yaml'],
    ['{ text: "{{name}}", left: 0, top: 0, rotate: 45 }', PIECES],
    ['{ icon: eye, left: 0, top: 0, width: 6mm, height: 6mm }', 'templates/t.yaml'],
  ])('%s crosses the cut', async (box, file) => {
    expect(await errorsOf(round, { 'templates/t.yaml': `stack: [${box}]` })).toMatchObject([
      { code: 'outside-cut', file },
    ]);
  });

  test('a picture that low ink keeps may cross the cut', async () => {
    const files = {
      'templates/t.yaml': 'stack: [{ image: frame.svg, low-ink: keep }]',
      'templates/frame.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0z"/></svg>',
    };
    expect(await errorsOf(round, files)).toEqual([]);
  });

  test('decoration may cross the cut', async () => {
    const faded = 'stack: [{ icon: eye, left: 0, top: 0, width: 6mm, height: 6mm, opacity: 0.2 }]';
    expect(await errorsOf(round, { 'templates/t.yaml': faded })).toEqual([]);
  });
});

describe('rings', () => {
  test('any segment, turned about the centre by its share, meets itself edge to edge', () => {
    const share = fc.double({ min: 0.05, max: 0.95, noNaN: true });
    const property = fc.property(fc.integer({ min: 3, max: 60 }), share, fc.boolean(), (ring, part, isCurved) => {
      const [least, most] = segmentHeights(200, ring, isCurved);
      const height = least + part * (most - least);
      const path = segmentPath({ width: 200, height }, ring, isCurved);
      const bounds = boundsOf(flatten(path)[0].map(({ x, y }) => ['L', x, y]));
      for (const [key, value] of Object.entries({ x: 0, y: 0, width: 200, height }))
        expect(bounds[key]).toBeCloseTo(value, 1);
      const corners = flatten(path)[0];
      const outer = corners.reduce((a, b) => (b.x < a.x ? b : a));
      const slant = Math.atan2(corners[0].x - outer.x, outer.y - corners[0].y);
      expect(2 * slant * ring).toBeCloseTo(2 * Math.PI, 5);
    });
    fc.assert(property, { seed: 4, numRuns: 100 });
  });

  test('too few tiles is a warning', async () => {
    const diagnostics = await diagnosticsOf(game('{ kind: tile, ring: 8, pieces: [{ name: Room, count: 7 }] }'));
    expect(diagnostics).toMatchObject([{ code: 'ring-incomplete', severity: 'warning' }]);
  });
});

test.each([
  ['ring: 8', 'unknown-key', /kind: tile/],
  ['kind: tile\nring: 4\nsize: 60mm', 'bad-value', /height from 2mm to 29.9mm/],
  ['kind: tile\nring: 4\nshape: star', 'unknown-key', /use circle/],
  ['kind: standy\nbase: 5mm', 'bad-value', /standee/],
  ['path: nonsense', 'bad-value', /SVG path/],
  ['shape: hex\npath: M0 0 L1 0 L0 1', 'unknown-key', /Remove one/],
  ['kind: die\nsize: 10mm x 20mm', 'bad-value', /one length/],
  ['kind: standee\nbase: 5', 'bad-value', /unit/],
  ['size: 400mm', 'larger-than-paper', /--paper/],
])('%j is one error, with a remedy', async (keys, code, hint) => {
  const errors = await errorsOf(`${keys}\npieces: [{ name: A, count: 4 }]`);
  expect(errors).toMatchObject([{ code, file: PIECES, hint: expect.stringMatching(hint) }]);
});
