import { allowableError, error, warning } from './severity.ts';

export const LAYOUT_CODES = {
  'bad-template': error('A template has faulty Handlebars, includes itself, or asks one box to do two things.'),
  'unknown-template': error('No template has this name.'),
  'unknown-color': error("A colour is neither the game's, nor a CSS name, nor a hex code."),
  'unknown-icon': error("An icon is neither the game's, nor a file, nor in the bundled set."),
  'unknown-font': error("A font family is not among the game's fonts."),
  'bad-font': error('A font file is damaged, is not a font, or is a colour font.'),
  'bad-image': error('A picture or SVG is damaged, or in a format that cannot be printed.'),
  'missing-glyph': error('A character is in none of the fonts.'),
  'text-overflow': error('Text does not fit its box at the smallest size allowed.'),
  'box-overflow': error('A box is pushed out of its parent, or has no room left.'),
  'pile-mismatch': error('Components of one pile differ in size or back.'),
  'larger-than-paper': error('A card or piece does not fit on the paper.'),
  'unscannable-qr': allowableError('A QR code is too small to print, or is not dark on light.'),
  'art-has-bleed': warning('A picture is the size of its card with bleed, and its box has no `image-bleed`.'),
  'low-resolution': warning('A picture prints at under 150 dpi.'),
  'svg-text': warning("An SVG holds live text, which is drawn with the machine's own fonts."),
};
