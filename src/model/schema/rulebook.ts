import { choice, flag, keys, length, listOf, mapOf, names, orText, text } from './parts.ts';

const look = {
  side: choice(['front', 'back', 'both'], 'Which side is up.'),
  count: { type: ['integer', 'string'], minimum: 1, description: 'How many, or all.' },
  as: choice(['row', 'pile', 'fan', 'space'], 'How they lie. A space is an empty outline.'),
  turn: { type: 'number', description: 'Degrees clockwise.' },
  width: length('How wide a picture or icon is, before the figure is scaled.'),
};

const placed = {
  show: names('A component, a record as ID/RECORD, a picture or an icon; or a list of those.'),
  ...look,
  label: text('Printed beside it.'),
  callouts: mapOf(text('Its label.'), 'Labels beside it, by field, each with a line to where that field prints.'),
  at: {
    ...orText(listOf(length('A length.'), 'Its centre: [X, Y], or a cell, place or slot of the board below.')),
    minItems: 2,
    maxItems: 2,
  },
};

const things = listOf(
  orText(
    keys(
      { ...placed, with: listOf(keys(placed, 'Something on top.', ['at']), 'What lies on it.') },
      'Something on the table.',
    ),
  ),
  'Things on the table.',
);

const block = { caption: text('Printed below it.'), wide: flag('Whether it spans both columns.') };

export const figureSchema = keys(
  {
    show: orText(things),
    rows: listOf(things, 'Rows of things, from the far side of the table to the near.'),
    ...look,
    callouts: placed.callouts,
    scale: length('A percentage of true size. It shrinks further if the page is too small.'),
    ...block,
  },
  'A figure in the rulebook.',
);

export const tableSchema = keys(
  {
    from: text('A component, or one of the tables.'),
    columns: {
      ...mapOf(text('Its heading.'), 'The fields to show: a list, or a map from field to heading.'),
      type: ['array', 'object'],
      items: text('A field.'),
    },
    where: mapOf({ type: ['string', 'number', 'boolean', 'array'] }, 'The values that a row must have.'),
    sort: names('Fields to sort by; -FIELD puts the greatest first.'),
    ...block,
  },
  'A table in the rulebook, from the data.',
  ['from'],
);
