interface CodeInfo {
  severity: 'error' | 'warning';
  summary: string;
  /** `allow` can silence it. */
  mayBeAllowed: boolean;
}

const error = (summary: string): CodeInfo => ({ severity: 'error', summary, mayBeAllowed: false });
const warning = (summary: string): CodeInfo => ({ severity: 'warning', summary, mayBeAllowed: true });

/** An error that a designer may have meant. */
const allowableError = (summary: string): CodeInfo => ({ ...error(summary), mayBeAllowed: true });

/** Every diagnostic code. A code is a promise to users: add freely, never rename. */
export const CODES = {
  // Files and values
  'no-games': error('The folder holds no game.'),
  'no-game': error('A component or rulebook has no game file.'),
  'stray-file': error('A component or rulebook has a place or a name with which it would not be printed.'),
  'missing-file': error('A file that the project names does not exist, or cannot be read.'),
  'outside-project': error('A path, or a link that it follows, leads out of the project.'),
  'not-utf8': error('A text file is not saved as UTF-8.'),
  'over-limit': error('An input is past one of the stated limits.'),
  'yaml-syntax': error('A file is not valid YAML.'),
  'needs-quotes': error('YAML would change or refuse this text unless it is quoted.'),
  'duplicate-key': error('One key is given twice.'),
  'unknown-key': error('A key is not one that this place takes.'),
  'missing-key': error('A key or field that is needed is absent.'),
  'bad-value': error('A value is not of the kind that its key or field takes.'),
  'duplicate-id': error('Two records of a component, or two components of a game, have one id.'),
  'broken-reference': error('A reference names a component or record that does not exist.'),
  'ambiguous-reference': error('A reference names several records.'),
  'contents-mismatch': error('`contents` disagrees with what the components hold.'),
  'no-copies': warning('Every `count` of a component is 0.'),
  'preview-failed': error('The live preview could not follow a change.'),
  'cannot-write': error('The output cannot be written.'),
  'not-editable': error('An edit cannot be written here. The hint says where to make it.'),
  'edit-conflict': error('An edit was not made, since the file has been changed meanwhile.'),

  // Spreadsheets
  'bad-spreadsheet': error('A CSV, TSV, XLSX or ODS file is damaged, or is in another format.'),
  'bad-header': error('A spreadsheet has no header row, or a column has no name or the name of another.'),
  'bad-cell': error("A cell holds a formula's error, or a formula whose value was not saved."),
  'unknown-sheet': error('A workbook has no sheet of this name, or has several that could be the deck.'),
  'file-exists': error('`import` would have to overwrite a file.'),
  'pull-failed': error(
    'A Google Sheet did not arrive whole, is still loading, or holds no records. Its file is as it was.',
  ),
  'local-edits': error('A spreadsheet may hold edits that its Google Sheet lacks, so `pull` left it alone.'),
  'loading-cell': warning('A cell says "Loading...", as Google Sheets does until a formula has its value.'),
  'guessed-header': warning("Nothing shows whether a spreadsheet's first row is its header or a card."),
  'skipped-cells': warning('A sheet, row or side table that holds data is not read as cards.'),
  'ambiguous-column': warning('A column may be the number of copies, or part of another table.'),
  'ambiguous-row': warning('A row that is printed may be the heading of a section, or a sum.'),
  'foreign-markup': warning("Text has another program's markup, or a cell has formatting that cannot be kept."),
  'date-cell': warning('A cell holds a date, which a spreadsheet program may have made of 1/2 or 2-4.'),
  'ambiguous-number': warning('In a file with semicolons, 1.200 may mean 1200 or 1.2.'),
  'hidden-cells': warning('Rows or columns that a workbook hides are printed all the same.'),

  // Templates, text and pictures
  'bad-template': error('A template has faulty Handlebars, includes itself, or asks one box to do two things.'),
  'unknown-template': error('No template has this name.'),
  'unknown-color': error("A colour is neither the game's, nor a CSS name, nor a hex code."),
  'unknown-icon': error("An icon is neither the game's, nor a file, nor in the bundled set."),
  'unknown-font': error("A font family is not among the game's fonts."),
  'missing-font': error('A font package is not installed.'),
  'bad-font': error('A font file is damaged, is not a font, or is a colour font.'),
  'bad-image': error('A picture or SVG is damaged, or in a format that cannot be printed.'),
  'missing-glyph': error('A character is in none of the fonts.'),
  'text-overflow': error('Text does not fit its box at the smallest size allowed.'),
  'box-overflow': error('A box is pushed out of its parent, or has no room left.'),
  'pile-mismatch': error('Components of one pile differ in size or back.'),
  'larger-than-paper': error('A card or piece does not fit on the paper.'),
  'unscannable-qr': allowableError('A QR code is too small to print, or is not dark on light.'),
  'art-has-bleed': warning('A picture is the size of its card with bleed, and its box has no `image-bleed`.'),
  'no-bleed': warning('Something along the cut cannot run on into the bleed.'),
  'low-resolution': warning('A picture prints at under 150 dpi, or for a press under 300.'),
  'svg-text': warning("An SVG holds live text, which is drawn with the machine's own fonts."),

  // Words
  'misspelt-keyword': warning('A word looks like a misspelling of a keyword.'),
  'no-hyphenation': warning("`hyphens: auto` has no patterns for the game's `lang`."),
  'guessed-language': warning('Text may be Japanese, Chinese or Korean, and the game has no `lang` to say which.'),
  'missing-feature': warning('A font lacks an OpenType feature that `font-feature-settings` asks for.'),

  // Proofs
  'hidden-text': allowableError(
    'Text, an icon or a QR code cannot be seen: something lies on it, it is clipped or cut off, or its ground is its own colour.',
  ),
  'low-contrast': warning('Text is so near the colour of its ground that it is hard to read.'),
  'alike-in-low-ink': warning('Two faces that differ in colour print alike in low ink.'),
  'off-grid': warning(
    "Something is not the size of a `grid`'s places, or the grid is off centre or in the printer's margin.",
  ),
  'marked-back': warning('Cards that are shuffled together would differ from behind.'),

  // Rules and set-up
  'rule-failed': error('The kit breaks one of its rules.'),
  'bad-rule': error('A rule or set-up step has keys or values that do not go together.'),
  'empty-rule': error('A rule applies to no record, so it would prove nothing.'),
  'bad-expression': error('An expression cannot be read, or cannot be worked out.'),
  'unknown-field': error('A rule or formula names a field that no record has.'),
  'impossible-value': error('A rule compares a field with a value that the field cannot hold.'),
  'setup-failed': error('`setup` cannot be dealt out for some number of players, or after some shuffle.'),
  'suspect-value': warning('A rule compares a field with text that no record has.'),
  'skipped-records': warning(
    'A test, a `per` or a `sum` leaves out records that lack a field, though they may be meant.',
  ),
  'duplicate-card': warning('Two cards have the same text and numbers under different names.'),
  'misspelt-field': warning('A field looks like a misspelling of one that the other records have.'),
  'absent-field': warning('A template, `derive` or `hide` names a field that no record, or no item of a loop, has.'),
  'unused-field': warning('A field is never printed or used, or no record takes a `derive`.'),
  'list-for-text': warning('Square brackets made a list where the other records have text.'),

  // Boards
  'ragged-map': error('The rows of a map differ in length.'),
  'unknown-symbol': error('A map has a symbol that is not in its legend.'),
  'bad-wall': error('A wall does not lie along the side of a cell.'),
  'bad-link': error('A link does not join two different places, or repeats another.'),
  'off-board': error('A part of a board reaches past its edge.'),
  'overlapping-places': warning('Two places of a map overlap.'),
  'overlapping-parts': warning("A board's grid, track, slot or place lies on another."),
  'crossing-links': warning('A link crosses another, or runs through a place that it does not join.'),
  'crowded-link': warning('A link is too short for its spots or its label.'),
  'crowded-label': warning("There is no free room for a place's name, or for the heading."),

  // Pieces
  'outside-cut': error('Text or an icon on a shaped piece crosses the line that it is cut along.'),
  'ring-incomplete': warning('There are too few tiles to close their ring.'),

  // Rulebooks
  'bad-rulebook': error('A part of the rulebook is written so that some of it would not print.'),

  // Translations
  'bad-catalogue': error('A catalogue is not a valid PO file.'),
  untranslated: allowableError('A printed text has no translation, or one made for an earlier wording.'),
  'translation-mismatch': allowableError('A translation has other numbers, icons or references than its source.'),
  'unused-translation': warning('A catalogue translates a text that is not printed.'),

  // Reprinting
  'errors-at-ref': warning(
    'The snapshot or commit that is compared with has errors, so the comparison may list too much.',
  ),
  'bad-snapshot': error('A snapshot is damaged, has been edited, or is of a later format.'),

  // Exports
  'size-not-sold': error('The print shop does not sell cards of this size.'),
  'stand-in-art': warning('A card for a print shop shows its `image-fallback`, for want of its own picture.'),
  'outside-safe-zone': warning("Text is so near a card's edge that the print shop may cut into it."),
  'color-shift': warning("A colour is beyond a press's inks, and will print as a plainly different one."),
};

export type Code = keyof typeof CODES;
