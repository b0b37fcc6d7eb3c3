import { TEXT_PROPERTIES } from '../box-properties.ts';
import { BACK_ORDERS, LAYOUTS, MARKS } from '../print.ts';
import { LINE_KEYS } from '../project/vocabulary.ts';
import { choice, flag, keys, length, listOf, mapOf, names, orText, text, whole } from './parts.ts';
import { rulesSchema, setupSchema } from './rules.ts';

const font = keys(
  {
    regular: text('A TTF, OTF, TTC, WOFF or WOFF2 file, or an installed package such as "@fontsource/cinzel".'),
    bold: text('The bold file.'),
    italic: text('The italic file.'),
    'bold-italic': text('The bold italic file.'),
  },
  'A font family: its files, just the regular one, or an installed package such as "@fontsource/cinzel".',
  ['regular'],
);

const styleKeys = Object.entries(TEXT_PROPERTIES)
  .filter(([key]) => !LINE_KEYS.includes(key))
  .map(([key, [kind, description]]) => [
    key,
    {
      ...text(description.replace(/ ?Inherited\.$/, '') || 'As in a box.'),
      ...(typeof kind !== 'string' && { examples: kind }),
    },
  ]);

// The schema accepts the keys that shape whole lines, so that the loader can refuse them with a better message.
const style = (description: string) => ({
  ...keys(Object.fromEntries(styleKeys), description),
  patternProperties: { [`^(${LINE_KEYS.join('|')})$`]: {} },
});

const keyword = keys(
  {
    text: text('What it means: its reminder, and its entry in the glossary.'),
    style: text("One of the game's styles. It is bold by default."),
    also: names('Its other spellings.'),
  },
  'What it means, or that with a style and other spellings.',
);

const icon = keys(
  {
    icon: text('A file, or game-icons:NAME.'),
    color: text('The colour that it has in text.'),
    label: style('How the 2 of {name 2} is set on it.'),
  },
  'A file or game-icons:NAME, or that with a colour.',
  ['icon'],
);

const print = keys(
  {
    paper: text('a4, letter, ..., or W x H.'),
    margin: length('What the printer cannot reach at each edge.'),
    layout: choice(LAYOUTS, 'How backs meet fronts.'),
    flip: choice(['long', 'short'], 'The edge that the printer turns the sheet on.'),
    'back-order': choice(BACK_ORDERS, 'For manual-duplex: the order of the backs, against that of the fronts.'),
    'back-offset': { type: ['string', 'array'], description: 'X,Y: moves every back page.' },
    bleed: length('Gives each card this much bleed of its own.'),
    gap: {
      type: ['string', 'number', 'array'],
      description: 'The least room between cards, or X,Y for across and down.',
    },
    grid: { type: 'string', description: 'Fixed places across and down, as in 3x3, for labels or perforated cards.' },
    origin: { type: ['string', 'array'], description: "X,Y: from the paper's top left to the grid's." },
    marks: choice(MARKS, 'How cuts are marked.'),
    ink: choice(['full', 'low'], 'Low drops fills and art.'),
    hide: names('Fields to leave off.'),
    cover: flag('Whether to print the cover.'),
  },
  'Defaults for the build options.',
);

export const gameSchema = keys(
  {
    title: text("The game's name."),
    extends: text('The id of the game that this is an expansion of.'),
    description: text('A line or two for the cover.'),
    credit: text('Who made it; printed on the cover.'),
    license: text('Its terms; printed on the cover.'),
    version: text('Printed on the cover.'),
    color: text('The accent of the cover and the rulebook.'),
    icon: text('The emblem on the cover.'),
    templates: keys(
      { cover: text("The template of the kit's cover."), rulebook: text("The template of the rulebook's pages.") },
      'Templates for pages, each with one box that has content: true.',
    ),
    players: { type: ['string', 'integer'], description: 'A number, or a range such as 2-4.' },
    seats: listOf(text("A player's colour or name."), 'The players, in the order they join.'),
    colors: mapOf(text('A CSS name or "#rrggbb".'), 'Colours by name, for templates and records.'),
    icons: mapOf(orText(icon), 'Icons by name; {name} prints one in text.'),
    fonts: mapOf(orText(font), 'Font families by name; body is the default, and heading is for built-in titles.'),
    lang: text('A BCP 47 tag such as en or pt-BR: for hyphens, capitals, quotes and the PDF.'),
    'smart-quotes': flag("Whether straight quotes print as the language's own."),
    styles: mapOf(style('Text keys, as in a box.'), 'Styles by name; {name some words} prints in one.'),
    keywords: mapOf(orText(keyword), 'Words that are styled wherever they appear.'),
    languages: mapOf(
      keys({ fonts: mapOf(orText(font), 'Font families that replace those of the same name.') }, 'One edition.'),
      'What differs in the edition that --lang names.',
    ),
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
