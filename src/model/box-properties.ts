export const SHAPES = [
  'rect',
  'circle',
  'hex',
  'hex-flat',
  'diamond',
  'triangle',
  'octagon',
  'star',
  'shield',
] as const;
export type ShapeName = (typeof SHAPES)[number];
const ALIGNMENTS = ['stretch', 'start', 'center', 'end', 'flex-start', 'flex-end'] as const;

export type PropertyKind =
  | 'offset'
  | 'extent'
  | 'length'
  | 'signed-length'
  | 'font-size'
  | 'edges'
  | 'sides'
  | 'corners'
  | 'columns'
  | 'number'
  | 'amount'
  | 'color'
  | 'paint'
  | 'stroke'
  | 'shadow'
  | 'features'
  | 'position'
  | 'zoom'
  | 'flag'
  | 'font'
  | 'text'
  | 'reference'
  | 'icon'
  | 'image'
  | 'path'
  | 'line'
  | readonly string[];

type PropertyTable = Record<string, readonly [kind: PropertyKind, description: string]>;

/** What a box passes on to those in it. */
export const TEXT_PROPERTIES = {
  color: ['color', 'Of text and icons. Inherited.'],
  'font-family': ['font', "One of the game's fonts. Inherited."],
  'font-size': ['font-size', 'Inherited.'],
  'min-font-size': ['font-size', 'How far text may shrink to fit. Inherited.'],
  'font-weight': [['normal', 'bold'], 'Inherited.'],
  'font-style': [['normal', 'italic'], 'Inherited.'],
  'line-height': ['amount', 'A multiple of the font size. Inherited.'],
  'letter-spacing': ['signed-length', 'Added after each letter. Inherited.'],
  'paragraph-spacing': ['length', 'Added at each typed line break. Inherited.'],
  'text-align': [['start', 'left', 'center', 'right', 'end', 'justify'], 'Inherited.'],
  'text-transform': [['none', 'uppercase', 'lowercase'], 'Changes the letters, and leaves icons alone. Inherited.'],
  'vertical-align': [['top', 'middle', 'bottom'], 'Where text sits in a taller box. Inherited.'],
  'text-stroke': ['stroke', 'WIDTH COLOR: an outline outside the letters and inline icons. Inherited.'],
  'text-shadow': ['shadow', 'X Y COLOR, or X Y BLUR COLOR. Inherited.'],
  'text-decoration': [['none', 'underline', 'line-through'], 'Inherited.'],
  'font-feature-settings': ['features', 'OpenType tags, such as lnum, tnum, smcp. Inherited.'],
  hyphens: [['manual', 'auto', 'none'], "Whether words break by the game's lang, only at U+00AD, or never. Inherited."],
  reminders: [['never', 'always', 'fit'], "Whether a keyword's text follows it in brackets. Inherited."],
} as const satisfies PropertyTable;

/** Everything that a template's box can say about itself. The schema, the parser and the type Box all follow from this. */
export const BOX_PROPERTIES = {
  ...TEXT_PROPERTIES,
  width: ['extent', 'A stated width never shrinks.'],
  height: ['extent', 'A stated height never shrinks.'],
  'min-width': ['extent', 'The least width.'],
  'min-height': ['extent', 'The least height.'],
  'max-width': ['extent', 'The greatest width.'],
  'max-height': ['extent', 'The greatest height.'],
  left: ['offset', "In a stack, the distance from the parent's left."],
  top: ['offset', "In a stack, the distance from the parent's top."],
  right: ['offset', "In a stack, the distance from the parent's right."],
  bottom: ['offset', "In a stack, the distance from the parent's bottom."],
  padding: ['edges', 'Space inside the box: one to four lengths, as in CSS.'],
  margin: ['edges', 'Space outside the box: one to four lengths, as in CSS.'],
  gap: ['length', "Space between the children of a row or column, or a table's rows and cells."],
  columns: ['columns', 'With table, a width for each column, such as auto 1fr 12mm. The default is auto.'],
  grow: ['amount', "This box's share of the room left in its row or column."],
  'flex-wrap': [['nowrap', 'wrap'], 'Whether children go on to a new line.'],
  'align-items': [ALIGNMENTS, 'Where children sit across a row or column.'],
  'align-self': [ALIGNMENTS, "Overrides the parent's align-items."],
  'justify-content': [
    ['start', 'center', 'end', 'flex-start', 'flex-end', 'space-between', 'space-around', 'space-evenly'],
    'Where children sit along a row or column.',
  ],
  overflow: [
    ['error', 'visible', 'hidden', 'run-on'],
    'What happens to a child that leaves this box. With run-on, text that does not fit goes on to the next face.',
  ],
  rotate: ['number', 'Degrees clockwise. A quarter turn keeps the box in place and turns what is in it.'],
  opacity: ['amount', 'From 0 to 1.'],
  background: ['paint', "A colour, linear-gradient(...) or radial-gradient(...). A root's runs out into the bleed."],
  'border-width': ['sides', 'Drawn inside the box: one to four lengths, clockwise from the top.'],
  'border-color': ['color', 'Defaults to the text colour.'],
  'border-radius': [
    'corners',
    'Rounds the corners: one to four lengths, clockwise from the top left. 50% makes a circle.',
  ],
  'border-style': [['solid', 'dashed', 'dotted'], 'The pattern of a border or line.'],
  shape: [SHAPES, 'The outline of the box.'],
  path: ['path', 'An outline of your own: SVG path data, where the box is 100 by 100.'],
  line: ['line', 'A line in the box, as x1 y1 x2 y2, drawn with the border settings.'],
  arrow: [['none', 'end', 'both'], 'Arrowheads on a line.'],
  'low-ink': [['auto', 'keep', 'drop'], "What low ink does with this box's fill and border."],
  text: ['text', 'Text, with **bold**, *italic*, lists, {icons} and {deck/references}.'],
  icon: ['icon', "A game icon's name, a file, or game-icons:NAME. It takes the box's colour."],
  image: ['image', 'An SVG, PNG, JPEG or WebP file.'],
  'object-position': ['position', 'The part of the image that stays in view: 30% 20%, or top, left...'],
  zoom: ['zoom', 'Enlarges the image: a number from 1.'],
  'image-bleed': ['length', 'How much bleed the image already has on each side.'],
  'image-fallback': ['image', 'A picture for records whose own is absent, or not there yet.'],
  qr: ['text', 'Text to draw as a QR code.'],
  show: ['reference', 'The live face of a component, or of a record as ID/RECORD, fitted inside the box.'],
  side: [['front', 'back'], 'Which side of it show draws.'],
  content: ['flag', "kitpress's own content goes in this box: that of a cover or a rulebook, or a mat's parts."],
  stamp: ['flag', 'Whether diff and --since ignore this box.'],
  'box-shadow': ['shadow', 'X Y COLOR, or X Y BLUR COLOR.'],
  'object-fit': [['cover', 'contain'], 'Whether an image fills the box or fits inside it.'],
  'max-lines': ['amount', 'Text shrinks to stay within this many lines.'],
  'text-curve': [['top', 'bottom'], "The text follows this edge of the box's ellipse, and reads upright."],
  fit: [
    ['card', 'deck'],
    'With deck, each text in this box has one size on every card: the largest that fits them all.',
  ],
  'wrap-around': ['length', "In a stack, other boxes' text flows round this box's outline at this distance."],
} as const satisfies PropertyTable;
