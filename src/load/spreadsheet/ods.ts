import { LIMITS } from '../../model/diagnostics/limits.ts';
import { type Parts, type Visitor, walkXml, type XmlAttributes } from './archive.ts';
import { type CellFont, type CellRun, plainOf } from './rich-text.ts';
import { spendCharacters, type WorkbookBudget, Worksheet } from './worksheet.ts';

interface OdsStyle extends CellFont {
  isHidden?: boolean;
}

interface OdsCell {
  column: number;
  attributes: XmlAttributes;
  runs: CellRun[];
}

/** Comments, drawings and cells under a merged one have paragraphs that the sheet does not show. */
const UNSHOWN =
  /^(annotation|frame|shapes|custom-shape|g|rect|ellipse|line|covered-table-cell|tracked-changes|dde-links|content-validations)$/;
const BLANKS: Record<string, string> = { s: ' ', tab: '\t', 'line-break': '\n' };

function times(typed = '1'): number {
  if (!/^[1-9]\d*$/.test(typed)) throw new Error(`${typed} is not a number of repeats`);
  return Number(typed);
}

const isCollapsed = ({ visibility = 'visible' }: XmlAttributes) => visibility !== 'visible';

/** Empty rows and cells are only counted, however often they repeat. */
export function readOdsSheets(parts: Parts, budget: WorkbookBudget): Worksheet[] {
  const sheets: Worksheet[] = [];
  const styles = new Map<string | undefined, OdsStyle>();
  const columnStyles: { end: number; name?: string }[] = [];
  /** The style of the cell, and of each span that is open in it. */
  let open: OdsStyle[] = [];
  let defined: OdsStyle = {};
  let sheet: Worksheet | undefined;
  let rowAttributes: XmlAttributes = {};
  let cells: OdsCell[] = [];
  let cell: OdsCell | undefined;
  let [row, column, skipped, paragraphs, isInText] = [0, 0, 0, 0, false];
  const write = (text: string) => cell?.runs.push({ text, ...open.at(-1) });
  const inherited = () => {
    const name = cell?.attributes['style-name'] ?? rowAttributes['default-cell-style-name'];
    return styles.get(name ?? columnStyles.find(({ end }) => end > (cell?.column ?? 0))?.name) ?? {};
  };

  const visitor: Visitor = {
    open(tag, attributes) {
      if (skipped > 0) skipped++;
      else if (tag === 'table-cell' || tag === 'covered-table-cell') {
        if (tag === 'table-cell') cell = { column, attributes, runs: [] };
        else skipped = 1;
        column += times(attributes['number-columns-repeated']);
        paragraphs = 0;
      } else if (tag === 'p' || tag === 'h') {
        if (paragraphs++ > 0) write('\n');
        else open = [inherited()];
        isInText = true;
      } else if (tag === 'table-row') [rowAttributes, cells, column] = [attributes, [], 0];
      else if (tag === 'span') open.push({ ...open.at(-1), ...styles.get(attributes['style-name']) });
      else if (Object.hasOwn(BLANKS, tag)) {
        const count = times(attributes.c);
        spendCharacters(budget, count);
        write((BLANKS[tag] as string).repeat(count));
      } else if (tag === 'table-column') {
        const start = columnStyles.at(-1)?.end ?? 0;
        const end = start + times(attributes['number-columns-repeated']);
        if (columnStyles.length < LIMITS.spreadsheetColumns)
          columnStyles.push({ end, name: attributes['default-cell-style-name'] });
        if (isCollapsed(attributes)) sheet?.hiddenColumns.push([start, end - 1]);
      } else if (tag === 'table' && !styles.get(attributes['style-name'])?.isHidden) {
        sheet = new Worksheet(attributes.name ?? '', budget);
        sheets.push(sheet);
        [row, columnStyles.length] = [0, 0];
      } else if (tag === 'table') {
        sheets.push(new Worksheet(attributes.name ?? '', budget, true));
        skipped = 1;
      } else if (UNSHOWN.test(tag)) skipped = 1;
      else if (tag === 'style') {
        defined = { ...styles.get(attributes['parent-style-name'] ?? '') };
        styles.set(attributes.name, defined);
      } else if (tag === 'table-properties') defined.isHidden = attributes.display === 'false';
      else if (tag === 'text-properties') {
        const { 'font-weight': weight, 'font-style': slant, 'text-position': shift } = attributes;
        const strike = attributes['text-line-through-type'] ?? attributes['text-line-through-style'];
        const line = attributes['text-underline-style'];
        if (weight) defined.bold = weight === 'bold' || Number(weight) >= 600;
        if (slant) defined.italic = slant !== 'normal';
        if (strike) defined.struck = strike !== 'none';
        if (line) defined.underlined = line !== 'none';
        if (shift) defined.shifted = Number.parseFloat(shift) !== 0;
      }
    },
    text(text) {
      if (isInText && skipped === 0) write(text);
    },
    close(tag) {
      if (skipped > 0) skipped--;
      else if (tag === 'p' || tag === 'h') isInText = false;
      else if (tag === 'table-cell') {
        const { formula, value } = cell?.attributes ?? {};
        if (cell && (paragraphs > 0 ? cell.runs.length > 0 : (formula ?? value) !== undefined)) cells.push(cell);
        cell = undefined;
      } else if (tag === 'span') open.pop();
      else if (tag === 'style') defined = {};
      else if (tag === 'table') sheet?.finish();
      else if (tag === 'table-row' && sheet) {
        const end = row + times(rowAttributes['number-rows-repeated']);
        if (cells.length > 0) sheet.list(end);
        for (; cells.length > 0 && row < end; row++) {
          if (isCollapsed(rowAttributes)) sheet.hiddenRows.add(row);
          for (const one of cells) place(one, row, sheet);
        }
        row = end;
      }
    },
  };
  for (const part of ['styles.xml', 'content.xml']) walkXml(parts[part], visitor);
  return sheets;
}

function place({ column: first, attributes, runs }: OdsCell, row: number, sheet: Worksheet): void {
  const {
    'value-type': type,
    value,
    formula,
    'number-rows-spanned': down,
    'number-columns-spanned': across,
  } = attributes;
  // As in XLSX, a plain number has an English point, whatever the language that it was saved in.
  const isPlainNumber = value !== undefined && (runs.length === 0 || plainOf(runs).replace(',', '.') === value);
  const end = first + times(attributes['number-columns-repeated']);
  for (let column = first; column < end; column++) {
    sheet.set(row, column, isPlainNumber ? value : runs);
    if (type === 'date' || type === 'time') sheet.dates.push([row, column]);
    if (formula !== undefined && type === undefined && runs.length === 0) sheet.uncalculated.push([row, column]);
    if (down ?? across)
      sheet.merged.push([
        [row, column],
        [row + times(down) - 1, column + times(across) - 1],
      ]);
  }
}
