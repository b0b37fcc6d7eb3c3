import { LAYOUTS } from '../print.ts';
import { choice, flag, keys, length, listOf, mapOf, names, orText, text, whole } from './parts.ts';
import { rulesSchema, setupSchema } from './rules.ts';

const font = keys(
  {
    regular: text('A TTF, OTF, TTC, WOFF or WOFF2 file.'),
    bold: text('The bold file.'),
    italic: text('The italic file.'),
    'bold-italic': text('The bold italic file.'),
  },
  'A font family: its files, or just the regular one.',
  ['regular'],
);

const icon = keys(
  { icon: text('A file, or game-icons:NAME.'), color: text('The colour that it has in text.') },
  'A file or game-icons:NAME, or that with a colour.',
  ['icon'],
);

const print = keys(
  {
    paper: text('a4, letter, ..., or W x H.'),
    margin: length('What the printer cannot reach at each edge.'),
    layout: choice(LAYOUTS, 'How backs meet fronts.'),
    flip: choice(['long', 'short'], 'The edge that the printer turns the sheet on.'),
    'back-offset': { type: ['string', 'array'], description: 'X,Y: moves every back page.' },
    bleed: length('Gives each card this much bleed of its own.'),
    ink: choice(['full', 'low'], 'Low drops fills and art.'),
    hide: names('Fields to leave off.'),
    cover: flag('Whether to print the cover.'),
  },
  'Defaults for the build options.',
);

export const gameSchema = keys(
  {
    title: text("The game's name."),
    description: text('A line or two for the cover.'),
    credit: text('Who made it; printed on the cover.'),
    license: text('Its terms; printed on the cover.'),
    version: text('Printed on the cover.'),
    color: text('The accent of the cover and the rulebook.'),
    icon: text('The emblem on the cover.'),
    players: { type: ['string', 'integer'], description: 'A number, or a range such as 2-4.' },
    seats: listOf(text("A player's colour or name."), 'The players, in the order they join.'),
    colors: mapOf(text('A CSS name or "#rrggbb".'), 'Colours by name, for templates and records.'),
    icons: mapOf(orText(icon), 'Icons by name; {name} prints one in text.'),
    fonts: mapOf(orText(font), 'Font families by name; body is the default, and heading is for built-in titles.'),
    tables: { type: 'object', description: 'Data that rules, templates and the rulebook read.' },
    contents: mapOf(whole('Its count at the fullest table; a board is 1.'), 'Every component, with its count.'),
    supplies: mapOf(text('How many.'), 'What players bring: dice, pawns.'),
    setup: setupSchema,
    rules: rulesSchema,
    print,
    allow: names('Warning codes to silence, anywhere in the game.'),
  },
  'A game.',
  ['title'],
);
