import { flag, keys, mapOf, names, orText, type Schema, text } from './parts.ts';
import { rulesSchema } from './rules.ts';

/** What decks, pieces and boards all take. */
export const componentKeys: Record<string, Schema> = {
  title: text('Defaults to the ID.'),
  size: text('A preset such as poker, W x H, or one length for both.'),
  template: text('The name of a file in templates/. Left out, a built-in one is used.'),
  color: text('The accent of the built-in look.'),
  fields: mapOf(
    {
      type: ['string', 'array', 'object'],
      description:
        'text, integer, number, boolean, color, icon, image, a list of values, { ref: ID }, { list: TYPE }, or JSON Schema. text? is optional.',
    },
    'The fields of a record. Once given, any other key is an error.',
  ),
  derive: mapOf(
    orText(keys({ expr: text('A CEL expression.') }, 'A Handlebars string, or { expr: EXPR }.', ['expr'])),
    'Computed fields.',
  ),
  hide: names('Fields that the built-in template leaves out.'),
  allow: names('Warning codes to silence.'),
  rules: rulesSchema,
};

/** What decks and pieces take besides. */
export const collectionKeys: Record<string, Schema> = {
  ...componentKeys,
  sheet: text('Which sheet of a workbook holds the records.'),
  header: {
    type: ['integer', 'string', 'object'],
    additionalProperties: { type: ['integer', 'string'] },
    description:
      "The row of a spreadsheet's header, as in 3, or two, as in 2-3. Where files differ, a map of that by file.",
  },
  include: names('Further files of records, which follow the others.'),
  where: text('An expression: only the records of which it is true are kept.'),
  columns: mapOf(
    text('A field, such as count; notes is not printed.'),
    'By its heading, what a column of a spreadsheet is.',
  ),
  source: text('The link of the Google Sheet that `kitpress pull` saves as the file of records.'),
  back: text('The template of the back, or none.'),
  icon: text('The emblem on the built-in back.'),
  pile: text('A name shared by components that are shuffled together unseen.'),
  matrix: mapOf(
    { type: ['array', 'string'], minItems: 1, description: 'A list, or a range such as 1-6.' },
    'Repeats each record for every combination.',
  ),
  'per-player': flag('Repeats the records for each seat, as the field seat.'),
};

export const records = (description: string): Schema => ({
  type: ['array', 'string'],
  description: `${description}: a list, or the path of a CSV, TSV, XLSX, ODS, JSON or YAML file that holds one.`,
});

export const deckSchema = keys(
  {
    ...collectionKeys,
    'run-on': {
      enum: ['back', 'cards'],
      description: 'Where text with `overflow: run-on` goes: the back (the default), or further cards.',
    },
    cards: records('The cards'),
  },
  'A deck of cards.',
);
