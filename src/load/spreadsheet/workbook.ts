import { posix } from 'node:path';
import { checkLimit, LIMITS } from '../../model/limits.ts';
import { type Parts, walkXml, type XmlAttributes } from './archive.ts';
import { BUILT_IN_FORMATS, type NumberFormat, numberFormat } from './number-format.ts';

export type CellAddress = readonly [row: number, column: number];

export interface Worksheet {
  name: string;
  /** The text of each cell, as a spreadsheet program shows it. */
  shown: [...CellAddress, string][];
  dates: CellAddress[];
  /** Formulas that were saved without a value. */
  uncalculated: CellAddress[];
  merged: [first: CellAddress, last: CellAddress][];
  hiddenRows: Set<number>;
  hiddenColumns: [first: number, last: number][];
}

const LAST_ROW = 1_048_576;
const isSet = (flag?: string) => flag === '1' || flag === 'true';

/** The sheets that are not hidden. Throws a Fault where they are too large to read. */
export function readWorksheets(parts: Parts): Worksheet[] {
  const paths = new Map<string | undefined, string>();
  let stylesPath = 'xl/styles.xml';
  let textsPath = 'xl/sharedStrings.xml';
  walkXml(parts['xl/_rels/workbook.xml.rels'], {
    open(_, { Id, Type, Target = '' }) {
      const path = posix.resolve('/xl', Target).slice(1);
      if (Type?.endsWith('/worksheet')) paths.set(Id, path);
      if (Type?.endsWith('/styles')) stylesPath = path;
      if (Type?.endsWith('/sharedStrings')) textsPath = path;
    },
  });
  const names = new Map<string, string>();
  let isFrom1904 = false;
  walkXml(parts['xl/workbook.xml'], {
    open(tag, { name = '', id, state = 'visible', date1904 }) {
      const path = paths.get(id);
      if (tag === 'sheet' && state === 'visible' && path !== undefined) names.set(path, name);
      if (tag === 'workbookPr') isFrom1904 ||= isSet(date1904);
    },
  });
  const formats = readFormats(parts[stylesPath], isFrom1904);
  const texts = readSharedTexts(parts[textsPath]);
  const budget = { cells: 0 };
  return [...names].map(([path, name]) => readWorksheet(name, parts[path], formats, texts, budget));
}

/** The texts that cells refer to by number. `rPh` is a guide to pronouncing one, and no part of it. */
function readSharedTexts(part: Uint8Array | undefined): string[] {
  const texts: string[] = [];
  const open = new Set<string>();
  walkXml(part, {
    open(tag) {
      open.add(tag);
      if (tag === 'si') texts.push('');
    },
    close: (tag) => open.delete(tag),
    text(text) {
      if (open.has('t') && !open.has('rPh')) texts[texts.length - 1] += text;
    },
  });
  return texts;
}

/** A workbook writes a character that XML cannot hold as `_x000D_`. */
function unescaped(text: string): string {
  return text
    .replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}

/** The number format of each style. */
function readFormats(styles: Uint8Array | undefined, isFrom1904: boolean): NumberFormat[] {
  const patterns = new Map(Object.entries(BUILT_IN_FORMATS));
  const formats: NumberFormat[] = [];
  let section = '';
  walkXml(styles, {
    open(tag, { numFmtId = '0', formatCode = '' }) {
      if (/^(numFmts|cellXfs|cellStyleXfs|dxfs)$/.test(tag)) section = tag;
      if (section === 'numFmts' && tag === 'numFmt') patterns.set(numFmtId, formatCode);
      if (section === 'cellXfs' && tag === 'xf') formats.push(numberFormat(patterns.get(numFmtId), isFrom1904));
    },
  });
  return formats;
}

function cellAt(address = ''): CellAddress {
  const [, letters = '', digits = ''] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  if (!letters) throw new Error('a cell has no address');
  return [Number(digits) - 1, [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1];
}

function readWorksheet(
  name: string,
  part: Uint8Array | undefined,
  formats: NumberFormat[],
  texts: string[],
  budget: { cells: number },
): Worksheet {
  const sheet: Worksheet = {
    name,
    shown: [],
    dates: [],
    uncalculated: [],
    merged: [],
    hiddenRows: new Set(),
    hiddenColumns: [],
  };
  let cell: XmlAttributes & { value?: string; formula?: string } = {};
  let inside = '';
  let isGuide = false;
  let [height, width, rowsListed] = [0, 0, 0];

  const finishCell = () => {
    const { t: type = 'n', s: style = '0', value, formula, r } = cell;
    if (!value && formula === undefined && type !== 'inlineStr') return;
    const at = cellAt(r);
    [height, width] = [Math.max(height, at[0] + 1), Math.max(width, at[1] + 1)];
    const hint = 'Delete stray cells far below or to the right of the cards, or split the file.';
    checkLimit(budget.cells + height * width, LIMITS.spreadsheetCells, `cells up to ${r} of the sheet ${name}`, hint);
    if (formula !== undefined && (value === undefined || (value === '' && type !== 'str'))) sheet.uncalculated.push(at);
    if (!value) return;
    if (type !== 'n' && type !== 'd') {
      const text = type === 's' ? texts[Number(value)] : type === 'b' ? String(isSet(value)).toUpperCase() : value;
      if (text === undefined) throw new Error(`the text of ${r} is missing`);
      sheet.shown.push([...at, unescaped(text)]);
      return;
    }
    const format = formats[Number(style)] ?? numberFormat();
    sheet.shown.push([...at, format.show(type === 'd' ? value : Number(value))]);
    if (type === 'd' || format.isDate()) sheet.dates.push(at);
  };
  walkXml(part, {
    open(tag, attributes) {
      inside = tag;
      if (tag === 'c') cell = attributes;
      else if (tag === 'v' || tag === 'is') cell.value = '';
      else if (tag === 'rPh') isGuide = true;
      else if (tag === 'f') cell.formula = '';
      else if (tag === 'row') {
        rowsListed = Number(attributes.r ?? rowsListed + 1);
        checkLimit(rowsListed, LAST_ROW, `rows in the sheet ${name}`, 'Save it again from a spreadsheet program.');
        if (isSet(attributes.hidden)) sheet.hiddenRows.add(rowsListed - 1);
      } else if (tag === 'col' && isSet(attributes.hidden))
        sheet.hiddenColumns.push([Number(attributes.min) - 1, Number(attributes.max) - 1]);
      else if (tag === 'mergeCell') {
        const [first, last = first] = String(attributes.ref).split(':');
        sheet.merged.push([cellAt(first), cellAt(last)]);
      }
    },
    text(text) {
      if (inside === 'v' || (inside === 't' && !isGuide)) cell.value += text;
    },
    close(tag) {
      inside = '';
      if (tag === 'rPh') isGuide = false;
      if (tag === 'c') finishCell();
    },
  });
  // Rows that are only styled cost a little too.
  budget.cells += Math.max(height * width, rowsListed / 4);
  checkLimit(budget.cells, LIMITS.spreadsheetCells, 'cells in a workbook', 'Delete the unused rows.');
  return sheet;
}
