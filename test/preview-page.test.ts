import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CAPTION, flow } from '../src/preview/page/gallery/flow.ts';
import { EDITORS } from '../src/preview/page/parts/text-editors.ts';

const linksTo = (path) =>
  Object.fromEntries([...EDITORS].map(([name, link]) => [name, link({ path, line: 5, column: 10 })]));

test("each editor's link has its documented form", () => {
  expect(linksTo('/my game/a#1&é?.yaml')).toEqual({
    'VS Code': 'vscode://file/my%20game/a%231%26%C3%A9%3F.yaml:5:10',
    VSCodium: 'vscodium://file/my%20game/a%231%26%C3%A9%3F.yaml:5:10',
    Cursor: 'cursor://file/my%20game/a%231%26%C3%A9%3F.yaml:5:10',
    Zed: 'zed://file/my%20game/a%231%26%C3%A9%3F.yaml:5:10',
    'IntelliJ IDEA': 'idea://open?file=/my%20game/a%231%26%C3%A9%3F.yaml&line=5&column=10',
    WebStorm: 'webstorm://open?file=/my%20game/a%231%26%C3%A9%3F.yaml&line=5&column=10',
    TextMate: 'txmt://open?url=file:///my%20game/a%231%26%C3%A9%3F.yaml&line=5&column=10',
  });
  expect(linksTo('c:\\game\\deck.yaml')).toMatchObject({
    'VS Code': 'vscode://file/c:/game/deck.yaml:5:10',
    WebStorm: 'webstorm://open?file=c:/game/deck.yaml&line=5&column=10',
  });
});

test('tiles of any sizes never overlap, and fit the window until zoomed', () => {
  const side = fc.integer({ min: 8, max: 900 });
  const kind = fc.constantFrom('deck', 'pieces', 'board', 'sheets');
  const tile = fc.record({
    thing: fc.record({ front: fc.record({ width: side, height: side }) }),
    group: fc.record({ kind }),
  });
  const sections = fc.array(
    fc.record({ title: fc.string(), detail: fc.string(), tiles: fc.array(tile, { minLength: 1 }) }),
  );
  const property = fc.property(sections, fc.integer({ min: 320, max: 2500 }), (shown, width) => {
    const { cells, height } = flow(shown, { width, height: 800, zoom: 0, bleedOf: () => 3 });
    expect(cells).toHaveLength(shown.flatMap(({ tiles }) => tiles).length);
    const bottom = (cell) => cell.y + cell.height + CAPTION;
    const overlap = (a, b) =>
      a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < bottom(b) && b.y < bottom(a);
    expect(
      cells.filter((a) => a.x + a.width > width || bottom(a) > height || cells.some((b) => overlap(a, b))),
    ).toEqual([]);
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
});
