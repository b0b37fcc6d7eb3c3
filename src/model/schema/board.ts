import { SHAPES } from '../box-properties.ts';
import { GRID_SIDES } from '../project/grid.ts';
import { componentKeys, records } from './component.ts';
import { choice, flag, keys, length, listOf, mapOf, names, orText, type Schema, text, whole } from './parts.ts';

const at: Schema = {
  type: 'array',
  items: length('A length, or a percentage of the board.'),
  description: '[X, Y]: its centre, from the top left of the board. Left out, it is placed for you.',
};

const panelKeys = {
  name: text('Printed on the board.'),
  id: text('What rules call it. Defaults to the name as a slug.'),
  text: text('A note, printed with the name.'),
  icon: text('Printed with the name.'),
  color: text("Defaults to the board's."),
  background: text('Of each slot or space: a colour, which may be see-through, transparent, or a gradient.'),
  for: text('The deck or pieces that it is sized for.'),
  at,
  rotate: { enum: [0, 90, 180, 270], description: 'Degrees clockwise.' },
  notes: text('Never printed.'),
  allow: names('Warning codes to silence.'),
};

const mark = keys(
  {
    label: text('Printed in the space, or beside the hole.'),
    icon: text('Printed in the space.'),
    background: text("The space's colour, linear-gradient(...) or radial-gradient(...)."),
    color: text('Of the label and icon.'),
  },
  'A label, or a label, icon and colours.',
);

const track = keys(
  {
    ...panelKeys,
    shape: choice(['straight', 'snake', 'edge', 'pegs'], 'Straight by default.'),
    spaces: {
      type: ['integer', 'string', 'array'],
      items: text('A number or word.'),
      description: 'How many, a range such as 0-20, or a list.',
    },
    space: text('The size of one space; for pegs, from one hole to the next.'),
    lanes: { type: ['integer', 'string', 'array'], items: text('A name.'), description: 'How many, a list, or seats.' },
    'per-row': whole('Spaces in each row of a snake or a peg track.', 1),
    group: whole('Every so many spaces, one stands out; holes are grouped so. 5 by default.'),
    direction: choice(['right', 'left', 'down', 'up'], 'The way that a straight track or a snake sets off.'),
    marks: mapOf(orText(mark), 'Special spaces, by their number or word.'),
  },
  'A track.',
  ['spaces'],
);

const slot = keys(
  {
    ...panelKeys,
    size: text('Its own size, in place of `for`.'),
    shape: choice(SHAPES, 'Defaults to that of what it holds.'),
    count: whole('How many, side by side.'),
    labels: {
      type: ['array', 'string'],
      items: text('A label.'),
      description: 'One slot for each: a list or a range.',
    },
    'per-row': whole('How many in each row.', 1),
    gap: length('Between the slots.'),
  },
  'A place to put cards or pieces.',
);

export const boardSchema = keys(
  {
    ...componentKeys,
    size: text('W x H. Left out, it follows from what is on the board.'),
    template: text('A template that is drawn under everything else.'),
    background: text("The board's colour, linear-gradient(...) or radial-gradient(...)."),
    padding: length('Between the edge and whatever is placed for you.'),
    heading: flag('Whether the title is printed on the board.'),
    grid: choice(Object.keys(GRID_SIDES), 'Square by default. A hex has a point at the top.'),
    cell: length('From one side of a cell to the opposite one. 1in by default.'),
    legend: mapOf(
      { type: ['object', 'string'], description: 'A record, or none for a gap in the grid.' },
      'What each symbol of the map stands for.',
    ),
    map: text('The cells, a row a line, after `map: |`. Walls are | and -.'),
    walls: listOf(listOf(text('A cell, or a side.'), '[c3, d3], or [c3, north].'), 'Walls, besides those of the map.'),
    coordinates: { enum: [true, false, 'inside'], description: 'Letters and numbers round the grid, or in each cell.' },
    key: flag("Whether the legend's named entries are explained under the grid."),
    'grid-at': at,
    'cell-template': text('A template for each cell, in place of the built-in look.'),
    places: records('The places of a map'),
    'place-size': text('The size of each place that has none of its own. 22mm by default.'),
    'place-shape': choice(SHAPES, 'The shape of each place that has none of its own. A circle by default.'),
    'place-template': text('A template for each place, in place of the built-in look and name.'),
    links: records('Pairs of places, or records with `between`'),
    'link-fields': componentKeys.fields as Schema,
    spots: whole('How many numbered spots each link has.'),
    'spot-size': length('The width of a spot. 9mm by default.'),
    tracks: listOf(track, 'Score tracks and peg boards.'),
    'track-template': text('A template for each space of a track, in place of the built-in look.'),
    slots: listOf(slot, 'Labelled places for cards and pieces.'),
    'slot-template': text('A template for each slot, in place of the built-in look.'),
  },
  'A board.',
);
