import { error, warning } from './severity.ts';

export const SPREADSHEET_CODES = {
  'bad-spreadsheet': error('A CSV, TSV, XLSX or ODS file is damaged, or is in another format.'),
  'bad-header': error('A spreadsheet has no header row, or a column has no name or the name of another.'),
  'bad-cell': error("A cell holds a formula's error, or a formula whose value was not saved."),
  'unknown-sheet': error('A workbook has no sheet of this name, or has several that could be the deck.'),
  'file-exists': error('`import` would have to overwrite a file.'),
  'guessed-header': warning("Nothing shows whether a spreadsheet's first row is its header or a card."),
  'skipped-cells': warning('A sheet, row or side table that holds data is not read as cards.'),
  'ambiguous-column': warning('A column may be the number of copies, or part of another table.'),
  'ambiguous-row': warning('A row that is printed may be the heading of a section, or a sum.'),
  'foreign-markup': warning("Text has another program's markup, or a cell has emphasis that cannot be kept."),
  'date-cell': warning('A cell holds a date, which a spreadsheet program may have made of 1/2 or 2-4.'),
  'ambiguous-number': warning('In a file with semicolons, 1.200 may mean 1200 or 1.2.'),
  'hidden-cells': warning('Rows or columns that a workbook hides are printed all the same.'),
};
