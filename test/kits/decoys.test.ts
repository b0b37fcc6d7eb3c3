import { expect, test } from 'vitest';
import { breaks, copyOfKit, flows } from '../support/kits.ts';
import { built } from '../support/project.ts';

const game = 'games/decoys.yaml';
const gallery = 'boards/decoys/gallery.yaml';
const hall = 'boards/decoys/grand-hall.yaml';
const visitors = 'pieces/decoys/visitors.yaml';

const onEachBoard = (file) => [
  [`one Exit in ${file}`, file, 'R . . . . .', 'R . E . . .', /has one Exit/],
  [`three starts in ${file}`, file, '. B\n', '. .\n', /three start squares/],
  [`three of a number in ${file}`, file, '. 1 .', '. 2 .', /three exhibits of each number/],
  [`one feature a square in ${file}`, file, 'seat: Red', 'seat: Red, number: 1', /no square has two features/],
];

breaks('decoys', [
  ...onEachBoard(gallery),
  ...onEachBoard(hall),
  ['7 by 7', gallery, '  . . . . . . .\n', '', /7 squares by 7/],
  ['9 by 9', hall, '  . . . . F . . 1 .\n', '', /9 squares by 9/],
  ['a square behind the Exit', gallery, '3 . E . 2 .\n', '3|. E . 2 .\n      -\n', /without crossing the Exit/],
  ['a corner shut off', hall, '. . .|. . .|. . .\n', '.|. .|. . .|. . .\n  -\n', /without crossing the Exit/],
  ['fair to both players in the Gallery', gallery, 'R . . 2 . . B', '. R . 2 . . B', /same for both players/],
  ['fair to both players in the Hall', hall, 'R . . 3', '. R . 3', /same for both players/],
  [
    'fair to each number in the Gallery',
    gallery,
    'R . . 2 . . B\n  . . 3 . 1 . .\n  . 1 . . . 2 .',
    'R . 2 2 . . B\n  . . 3 . 1 . .\n  . 1 . . . . .',
    /within a step for all numbers/,
  ],
  ['fair to each number in the Hall', hall, '. . 3|. . .|. . .', '3 . .|. . .|. . .', /within a step for all numbers/],
  ['the length in the rulebook', gallery, 'kind: floor', 'kind: floor, cost: 2', /every shortest route is 15/],
  [
    'no poor start',
    gallery,
    '. . . . . . .\n  R . 1 . 3 . B\n  R . . . . . B',
    'R . . . . . .\n  R . 1 . 3 . B\n  . . . . . . B',
    /marks its visitor as a Decoy/,
  ],
  ['three visitors each', visitors, 'Shades, seat: Red', 'Shades, seat: Blue', /has three visitors/],
  ['six names', visitors, 'name: Shades', 'id: shades, name: Fedora', /names one visitor/],
  ['six symbols', visitors, 'icon: shades', 'icon: fedora', /told apart by symbol/],
  ['no copies', visitors, 'icon: shades', 'icon: shades, count: 2', /all six visitors are different/],
  ['slips match the visitors', 'pieces/decoys/slips.yaml', '[fedora,', '[bowler,', /its own player's visitors/],
  ["the author's steps", game, 'steps: 3', 'steps: 4', /the author gives a turn 3 steps/],
  ["the author's numbers", game, 'number: 3,', 'number: 4,', /the author numbers the objectives/],
  ['captures within the exhibits', game, 'captures: 3', 'captures: 4', /no more than there are/],
  ['a picture for each number', hall, 'icon: fossil', 'icon: painting', /picture that the slips give/],
  ['the example is true', gallery, '. 1 . . . 2 .', '1 . . . . 2 .', /example stops on these exhibits/],
  ['the wall in the picture', hall, '. . .|. . .|. . 2', '. . . . . .|. . 2', /a wall shields D3/],
  ['a wall between the pair in the picture', hall, '. . .|. . .|. . 2', '. .|.|. . .|. . 2', /C3 and B3 are adjacent/],
  ['any other wall', hall, '. . 3|. . .|. . .', '. . 3|. . . . . .', /walled alike/],
  ['a wall across the example', gallery, '. . 3 . 1 . .', '. . 3 . 1|. .', /crosses an open floor/],
  ['the players change sides', gallery, /R(.{11})B/g, 'B$1R', /start on these squares/],
  ['a shape for each player', game, 'Blue: octagon', 'Blue: circle', /a shape of their own/],
]);

flows(
  'decoys',
  'the steps in a turn reach the boards and the rulebook',
  [
    [game, 'steps: 3', 'steps: 4'],
    [game, 'steps == 3', 'steps == 4'],
  ],
  [
    ['gallery', /up to 4 steps/],
    ['rulebook', /up to 4 steps.*up to 5 squares away/],
  ],
);

const INCH = 25.4;
const root = copyOfKit('decoys');

test.each(['a4', 'letter'])('the Gallery is one page of %s, at one inch a square', async (paper) => {
  const { pages } = await built(root, { paper, only: ['gallery'] });
  const printed = pages.filter(({ text }) => /\b[A-G][1-7]\b/.test(text));
  expect(printed).toHaveLength(1);
  const [{ runs, width, height }] = printed;
  const labelOf = (name) => runs.find(({ text }) => text === name);
  const first = labelOf('A1');
  for (const [column, letter] of [...'ABCDEFG'].entries()) {
    for (let row = 0; row < 7; row++) {
      const { x, y } = labelOf(`${letter}${row + 1}`);
      expect(x - first.x).toBeCloseTo(column * INCH, 2);
      expect(y - first.y).toBeCloseTo(row * INCH, 2);
    }
  }
  // The squares reach a little left of their labels, and an inch above them.
  expect(Math.min(first.x - 2, first.y - INCH)).toBeGreaterThan(5);
  expect(Math.min(width - first.x - 7 * INCH, height - first.y - 6 * INCH - 2)).toBeGreaterThan(5);
});

test.each(['a4', 'letter'])('the Grand Hall is two tiles of %s', async (paper) => {
  const { pages } = await built(root, { paper, only: ['grand-hall'], layout: 'fronts' });
  expect(pages).toHaveLength(2);
});
