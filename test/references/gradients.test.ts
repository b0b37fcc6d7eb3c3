import { expect, test } from 'vitest';
import { printed, problemsOf, templated } from '../support/cards.ts';
import { project } from '../support/project.ts';
import { expectReference, inBothInks } from '../support/references.ts';

const near = (pixel) => pixel.map((channel) => expect.toSatisfy((found) => Math.abs(found - channel) <= 8));

test.each([
  ['linear-gradient(#f00, #00f)', [20, 10], [191, 0, 64]],
  ['linear-gradient(to left, #f00, #0f0, #00f)', [30, 5], [128, 128, 0]],
  ['linear-gradient(90deg, #f00 10mm 50%, #00f 50%)', [19, 5], [255, 0, 0]],
  ['linear-gradient(0.25turn, #f00 50%, #00f 10%)', [21, 5], [0, 0, 255]],
  ['linear-gradient(to bottom right, #000, #fff)', [30, 10], [128, 128, 128]],
  ['linear-gradient(to right, #000, #fff 200%)', [20, 10], [64, 64, 64]],
  ['linear-gradient(transparent, #f00)', [20, 20], [255, 128, 128]],
  ['linear-gradient(rgba(0, 0, 255, 0.2), #f00)', [20, 20], [230, 102, 128]],
  ['linear-gradient(#000, 25%, #fff)', [20, 10], [128, 128, 128]],
  ['linear-gradient(#000, 10mm, #fff)', [20, 30], [221, 221, 221]],
  ['linear-gradient(#000 50%, 0%, #fff)', [20, 22], [255, 255, 255]],
  ['radial-gradient(closest-side, #000, #fff)', [30, 20], [128, 128, 128]],
  ['radial-gradient(circle 20mm at top left, #000, #fff)', [6, 8], [128, 128, 128]],
])('%s has at %j mm the colour that CSS gives', async (background, [x, y], expected) => {
  const { pixels } = await printed({ stack: [{ left: '5mm', top: '5mm', width: '40mm', height: '40mm', background }] });
  expect((await pixels(0)).at(5 + x, 5 + y)).toEqual(near(expected));
});

test.each([
  ['linear-gradient(red)', 'two colours'],
  ['linear-gradient(red, blue', 'close its bracket'],
  ['linear-gradient(red, 20%)', 'between two colours'],
  ['linear-gradient(red, 20%, 30%, blue)', 'between two colours'],
  ['conic-gradient(red, blue)', 'linear-gradient'],
  ['linear-gradient(to middle, red, blue)', '45deg'],
  ['linear-gradient(to left right, red, blue)', '45deg'],
  ['linear-gradient(45, red, blue)', '45deg'],
  ['linear-gradient(red, bleu)', '"blue"'],
  ['linear-gradient(red 10, blue)', 'Add a unit'],
  ['radial-gradient(circle at above, red, blue)', 'top left'],
])('%s is an error that says what to write', async (background, hint) => {
  const problems = await problemsOf({ background, text: '{{name}}' });
  expect(problems).toMatchObject([{ file: 'templates/t.yaml', line: 2, hint: expect.stringContaining(hint) }]);
});

test('gradients run into the bleed of cards and shaped pieces, and lie under a board', async () => {
  const template = {
    background: 'linear-gradient(160deg, teal, navy)',
    color: 'white',
    stack: [
      {
        left: '25%',
        top: '15%',
        width: '50%',
        height: '35%',
        shape: 'circle',
        background: 'radial-gradient(at 30% 30%, gold, crimson)',
      },
      {
        bottom: 0,
        height: '45%',
        background: 'linear-gradient(transparent, black)',
        text: 'Dusk',
        'text-align': 'center',
      },
    ],
  };
  const root = project({
    ...templated(template),
    'templates/plain.yaml': 'background: linear-gradient(to right, gold, crimson)\nstack: []',
    'data/pieces/g/hex.yaml': '{ shape: hex, size: 30mm, template: plain, pieces: [{ name: A }] }',
    'data/boards/g/board.yaml': '{ size: 60mm, template: plain, places: [{ name: Inn, at: [30mm, 25mm] }] }',
  });
  await expectReference('effects/gradients', await inBothInks(root, { bleed: '3mm' }));
});
