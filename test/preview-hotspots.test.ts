import { describe, expect, test } from 'vitest';
import { previewOf, square } from './support/preview.ts';
import { DECK, project } from './support/project.ts';

const CARD = 'template: card\ncards:\n  - name: Imp\n    cost: 2\n    kind: badge\n    allow: hidden-text\n';

async function hotspotsOf(templates, deck = CARD) {
  const files = Object.entries(templates).map(([name, text]) => [`templates/${name}`, text]);
  const site = await previewOf(project({ [DECK]: deck, ...Object.fromEntries(files) }));
  return (await site.json('source', { thing: 'deck/imp' })).sides[0];
}

const linksOf = ({ links }) =>
  links.map(({ kind, field, file, line }) => field ?? `${kind} ${/(\w+)\.yaml/.exec(file)[1]}:${line}`).join(', ');

/** The hotspot that takes the pointer at a point, in millimetres. */
function at(hotspots, x, y) {
  return hotspots.findLast(({ outline }) => {
    const [left, top, right, , , bottom] = outline.match(/[\d.]+/g).map(Number);
    return x > left && x < right && y > top && y < bottom;
  });
}

describe('a box made with `use`', () => {
  const PARTS = {
    'badge.yaml':
      '# A badge\nbackground: "#eee"\ncolumn:\n  - text: "{{amount}}"\n  - { use: word, with: { say: Cost } }\n',
    'word.yaml': '# A word\n\ntext: "{{say}}"\n',
  };

  test.each(['badge', '"{{kind}}"'])('leads to the use of %s, its part and its fields', async (name) => {
    const card = `column:\n  - text: Title\n  - height: 20mm\n    use: ${name}\n    with: { amount: "{{cost}}" }\n`;
    expect((await hotspotsOf({ 'card.yaml': card, ...PARTS })).map(linksOf).sort()).toEqual([
      'box card:1',
      'box card:2',
      'box card:4, part badge:1, cost',
      'box card:4, part badge:4, cost',
      'box card:4, part badge:5, part word:1',
    ]);
  });

  test('each use of one part leads to its own place, and has its own faults', async () => {
    const card = `column:
  - { use: word, with: { say: "{{name}}" } }
  - { use: word, text: "{{cost}}" }
  - { use: word, height: 3mm, with: { say: ${'Long '.repeat(40)}} }
  - { use: word, color: "{{kind}}", with: { say: Hi } }
`;
    const spots = await hotspotsOf({ 'card.yaml': card, ...PARTS });
    expect(spots.map((spot) => [linksOf(spot), ...spot.faults]).sort()).toEqual([
      ['box card:1'],
      ['box card:2, part word:1, name'],
      ['box card:3, part word:1, cost'],
      ['box card:4, part word:1', 'text-overflow'],
      ['box card:5, part word:1', 'unknown-color'],
    ]);
  });

  test("the user's own children are not the part's, and a repeated box leads to what repeats it", async () => {
    const card = 'use: panel\ncolumn:\n  - { use: pips, with: { times: "{{cost}}" } }\n';
    const pips = 'row:\n  - { repeat: "{{times}}", width: 5mm, height: 5mm, background: red }\n';
    expect(
      (await hotspotsOf({ 'card.yaml': card, 'panel.yaml': 'padding: 5mm\n', 'pips.yaml': pips })).map(linksOf),
    ).toEqual([
      'box card:1, part panel:1',
      'box card:3, part pips:1, cost',
      'box card:3, part pips:2, cost',
      'box card:3, part pips:2, cost',
    ]);
  });
});

describe('the pointer goes to what is seen', () => {
  const SMALL = '{ left: 20mm, top: 20mm, width: 10mm, height: 10mm, background: red }';
  const RING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0zM1 1v7h7V1z"/></svg>';

  test.each([
    ['a fill', 'background: blue', 3],
    ['an icon that has a hole', 'icon: ./ring.svg', 3],
    ['a picture', 'image: ./solid.svg', 3],
    ['words', 'text: Wide words, text-align: center, vertical-align: middle', 3],
    ['words that are elsewhere', 'text: Up', 2],
    ['nothing', 'padding: 1mm', 2],
    ['a border', 'border-width: 1mm', 2],
    ['a veil', 'background: blue, opacity: 0.2', 2],
    ['a frame', 'image: ./ring.svg', 2],
  ])('where a larger box with %s is drawn over a small one', async (_, keys, line) => {
    const card = `stack:\n  - ${SMALL}\n  - { left: 10mm, top: 10mm, width: 30mm, height: 30mm, ${keys} }\n`;
    const spots = await hotspotsOf({ 'card.yaml': card, 'solid.svg': square('green'), 'ring.svg': RING });
    expect(linksOf(at(spots, 25, 25))).toBe(`box card:${line}`);
    expect(linksOf(at(spots, 12, 12))).toBe('box card:3');
  });

  test('what lies on the larger box is over it too', async () => {
    const card = `stack:
  - ${SMALL}
  - left: 10mm
    top: 10mm
    width: 30mm
    height: 30mm
    background: white
    stack:
      - { left: 5mm, top: 5mm, width: 20mm, height: 20mm, text: Up }
  - { border-width: 1mm }
`;
    expect(linksOf(at(await hotspotsOf({ 'card.yaml': card }), 25, 25))).toBe('box card:9');
  });
});
