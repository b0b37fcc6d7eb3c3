import { choice, flag, keys, listOf, mapOf, names, orText, type Schema, text, whole } from './parts.ts';

const end = (description: string): Schema => ({ type: ['number', 'string'], description });

/** A number, a range such as 2-5, or { min, max }. */
const bounds = (description: string): Schema => ({
  ...keys({ min: end('The least.'), max: end('The most.') }, `${description} A number, or { min, max }.`),
  type: ['number', 'string', 'object'],
});

const values: Schema = {
  ...keys(
    {
      from: text('A component or table, ID.FIELD for one of its fields, or seats.'),
      expr: text('An expression that gives a list.'),
    },
    'A list, a range such as 1-6, { from: ID } or { expr: EXPR }.',
  ),
  type: ['array', 'string', 'number', 'boolean', 'object'],
  minItems: 1,
};

const where = text('An expression: only the records of which it is true.');
const because = text('Why; printed on failure.');
const allow = names('Warning codes to silence: suspect-value or skipped-records.');

const wanted = {
  'at-least': whole('The fewest matches that `chance` wants.'),
  'at-most': whole('The most matches that `chance` wants.'),
};

const ends = (description: string) => names(`${description}: an expression, or a list of ids.`);

const jump = orText(
  keys(
    {
      between: ends('The cells or places, each a jump from every other'),
      from: ends('Where a jump that goes one way starts'),
      to: ends('Where it ends'),
      cost: { type: 'number', minimum: 0, description: 'In steps. By default, what entering its far end costs.' },
      per: names('Fields: it joins only the ends that share their values.'),
    },
    'A jump, or an expression for what it is `between`.',
  ),
);

const laidBoard = orText(
  keys(
    {
      board: text('Its id.'),
      turn: { enum: [0, 90, 180, 270], description: 'Degrees clockwise.' },
      as: text('What this copy is called, where a board is laid twice.'),
    },
    'A board with a square grid, or . for a gap.',
    ['board'],
  ),
);

const orList = (schema: Schema, description: string): Schema => ({
  ...schema,
  ...listOf(schema, description),
  type: [schema.type, 'array'].flat(),
  minItems: 1,
});

const ruleKeys: Record<string, Schema> = {
  count: bounds('How many records match, or equal for as many in every group.'),
  sum: bounds('The total of `of`, or equal for the same in every group.'),
  unique: names('No two different records share a value of these fields.'),
  covers: { ...mapOf(values, 'Every combination appears once, and nothing else does.'), minProperties: 1 },
  every: text('An expression that is true of each record.'),
  assert: text('An expression that is true for every player count.'),
  chance: bounds('The chance of drawing matches, from 0 to 1 or as a percentage.'),
  matches: text('A component or table whose records pair off one to one with these.'),
  beats: text('A table, or a field, that lists what each member beats.'),
  connected: { enum: [true], description: 'All open cells or places of a board are joined.' },
  reachable: text('An expression for the cells or places that can be reached `from` others; true for all open ones.'),
  degree: bounds('How many links each place has, or open neighbours each cell.'),
  symmetric: choice(
    ['mirror', 'left-right', 'top-bottom', 'diagonal', 'rotate', 'quarter'],
    'What leaves a board unchanged.',
  ),
  distance: bounds('The shortest way `from` some cells or places `to` others; or any, or equal.'),
  tour: bounds('As `distance`, visiting everything that matches `through`.'),
  joins: names('Boards, any two of which can be laid side by side.'),
  in: names('The components or tables that the rule is about.'),
  where,
  because,
  severity: choice(['error', 'warning'], 'A warning is reported, and does not stop a build.'),
  per: names('Fields: the rule holds in each group of records that share them.'),
  of: text(
    'What `sum` adds up, as an expression; for another rule, the cells, walls, places, links, tracks or slots of a board.',
  ),
  times: bounds('How often `covers` wants each combination.'),
  draw: whole('How many cards `chance` draws.', 1),
  ...wanted,
  all: {
    ...listOf(keys({ where, ...wanted }, 'A condition.', ['where']), 'What `chance` wants of one draw, all at once.'),
    minItems: 1,
  },
  by: {
    type: ['string', 'array', 'object'],
    items: text('A field.'),
    additionalProperties: text('A field of the other component.'),
    description: 'The fields that `matches` or `symmetric` compares: names, or { HERE: THERE }.',
  },
  each: bounds('How many others each member `beats`. By default all beat equally many.'),
  ties: flag('Lets `beats` leave a pair undecided.'),
  includes: mapOf(names('What it must beat.'), 'Results that `beats` must include.'),
  from: text('An expression: where a route may start.'),
  through: text('An expression: what a tour must visit.'),
  to: text('An expression: where a route may end.'),
  avoid: text('An expression: what a route may end on, but not cross.'),
  jumps: orList(jump, 'Further steps that a route may take, as by a tube, a portal or a ladder.'),
  boards: {
    ...listOf(
      orList(laidBoard, 'A board, or a row of them.'),
      'Boards that a route may cross, as they lie on the table.',
    ),
    minItems: 1,
  },
  fair: mapOf(
    { type: 'number', minimum: 0, description: 'A number of steps.' },
    'By field, how much routes may differ.',
  ),
  swap: mapOf(text('Its counterpart.'), 'Symbols or values that change places in the other half of a symmetric board.'),
  crossings: bounds('How many openings meet where two boards join, or all.'),
  turn: flag('Whether boards may be turned before they are joined. True by default.'),
  allow,
};

const step = keys(
  {
    deal: { type: ['integer', 'string'], minimum: 0, description: 'A number, all, or an expression over players.' },
    from: names('A component or pile, or several that are shuffled together.'),
    to: text('each player, or any other place, such as the market.'),
    where,
    leaves: bounds('What must be left after this step.'),
    because,
    allow,
  },
  'A step of the set-up.',
  ['deal', 'from'],
);

export const rulesSchema = listOf(keys(ruleKeys, 'A rule.'), 'Checks that the kit must pass.');
export const setupSchema = listOf(step, 'What is dealt out at the start.');
