import { SHAPES } from '../box-properties.ts';
import { BOX_STYLES, PIECE_KINDS, SLEEVES, STOCKS } from '../project/pieces.ts';
import { collectionKeys, records } from './component.ts';
import { choice, keys, length, listOf, names, orText, type Schema, text, whole } from './parts.ts';

const upTo = (maximum: number, description: string, minimum = 1): Schema => ({
  ...whole(description, minimum),
  maximum,
});
const parts = (description: string): Schema => ({ $ref: '#/properties/parts', description });

const part = keys(
  {
    label: text('Printed with the part.'),
    heading: text('Starts a section.'),
    text: text('Words to read.'),
    lines: upTo(100, 'Lines to write on, or the empty rows of a table.'),
    ticks: { type: ['integer', 'string', 'array'], description: 'Tick boxes: how many, or a list of their labels.' },
    track: {
      type: ['string', 'array'],
      description: 'Cells to mark or put a token on: a range such as 0-10, or a list.',
    },
    table: listOf(text('A heading.'), 'A table to fill in: the heading of each column.'),
    rows: {
      type: ['integer', 'string', 'array'],
      description: "The label of each of a table's rows, in a column of their own: a list, or a range such as 1-10.",
    },
    slot: text('A place for a card or piece: the id of its component, or a size.'),
    area: length('An empty box of at least this height.'),
    row: parts('Parts side by side.'),
    column: parts('Parts one under another.'),
    size: length('The side of a tick box or of a cell of a track, or the height of a line.'),
    count: upTo(100, 'Repeats the part this many times.'),
    each: {
      type: ['string', 'array'],
      description: 'Repeats the part for each {{item}} of a list, a range, a component or a table.',
    },
  },
  'A part of a mat or form. Plain text is the label of a line to write on.',
);

export const piecesSchema = keys(
  {
    ...collectionKeys,
    kind: choice(PIECE_KINDS, 'What the pieces are; token by default.'),
    back: text('The template of the back; or same, plain (the built-in back, which hides the record) or none.'),
    shape: choice([...SHAPES, 'square'], 'The outline to cut.'),
    path: text('An outline of your own: SVG path data, stretched to the size.'),
    ring: upTo(60, 'How many of these tiles close into a ring.', 3),
    base: length("The depth of each of a standee's two feet."),
    parts: listOf(orText(part), 'What a mat or form holds, from the top down.'),
    style: choice(BOX_STYLES, 'A tuck box, which is the default, or a lid and a base.'),
    sides: text("The template of a box's narrow sides. {{@side}} is top, right, bottom or left."),
    wall: length('The thickness of the card that a lid and a base are cut from; 0.4mm by default.'),
    holds: names('What goes in a box. One with a lid holds the whole game by default.'),
    stock: { ...length('The thickness of one card in a box: a length or a name.'), examples: Object.keys(STOCKS) },
    sleeves: choice(Object.keys(SLEEVES), 'The sleeves on the cards in a box.'),
    depth: length('The inside depth of a box, where it is not to be worked out.'),
    pieces: records('The pieces'),
  },
  'Tokens, tiles, standees, mats, forms, dice, boxes or pages.',
);
