import { BOX_PROPERTIES } from '../box-properties.ts';
import { keys, listOf, mapOf, names, type Schema, text } from './parts.ts';

const children = (description: string) => listOf({ $ref: '#' }, description);

// Any value may be Handlebars, so a property's own parser judges it; the choices here are for completion.
const properties = Object.entries(BOX_PROPERTIES).map(([name, [kind, description]]): [string, Schema] => [
  name,
  { ...text(description), ...(typeof kind !== 'string' && { examples: kind }) },
]);

export const templateSchema = keys(
  {
    row: children('Boxes side by side.'),
    column: children('Boxes one under another.'),
    stack: children('Boxes on top of one another, placed by left, top, right and bottom.'),
    table: children('Boxes one under another, each with a row, whose cells line up.'),
    if: text('Drops the box when absent, empty or false.'),
    unless: text('Drops the box when if would keep it.'),
    each: { type: ['string', 'array'], description: 'Repeats the box for each item of a list.' },
    as: text("The item's name inside each; item by default."),
    repeat: text('Repeats the box this many times.'),
    use: text(
      "Another template's name: it is drawn here, with this box's keys on top of its own. A record may give it: {{kind}}.",
    ),
    with: mapOf({}, 'Values that this box, and a template that it uses, can read by name.'),
    allow: names('Codes to silence, for this box and those in it.'),
    ...Object.fromEntries(properties),
  },
  'A box, such as { text: Roll }.',
);
