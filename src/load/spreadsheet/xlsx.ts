import { posix } from 'node:path';
import { own } from '../../model/value.ts';
import { type Parts, type Visitor, walkXml, type XmlAttributes } from './archive.ts';
import type { CellAddress } from './grid.ts';
import { BUILT_IN_FORMATS, type NumberFormat, numberFormat } from './number-format.ts';
import type { CellFont, CellRun } from './rich-text.ts';
import { type WorkbookBudget, Worksheet } from './worksheet.ts';

interface CellStyle {
  format: NumberFormat;
  font?: CellFont;
}

const isSet = (flag?: string) => flag === '1' || flag === 'true';

/** Throws a Fault where they are too large to read. */
export function readXlsxSheets(parts: Parts, budget: WorkbookBudget): Worksheet[] {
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
  const hidden: Worksheet[] = [];
  let isFrom1904 = false;
  walkXml(parts['xl/workbook.xml'], {
    open(tag, { name = '', id, state = 'visible', date1904 }) {
      const path = paths.get(id);
      if (tag === 'sheet' && state === 'visible' && path !== undefined) names.set(path, name);
      else if (tag === 'sheet' && state !== 'visible') hidden.push(new Worksheet(name, budget, true));
      if (tag === 'workbookPr') isFrom1904 ||= isSet(date1904);
    },
  });
  const styles = readStyles(parts[stylesPath], isFrom1904);
  const shared = new TextReader();
  walkXml(parts[textsPath], shared);
  return [...names]
    .map(([path, name]) => fillSheet(new Worksheet(name, budget), parts[path], styles, shared.texts))
    .concat(hidden);
}

const FONT_TAGS = { b: 'bold', i: 'italic', strike: 'struck', u: 'underlined', vertAlign: 'shifted' } as const;
const PLAIN: CellFont = Object.fromEntries(Object.values(FONT_TAGS).map((style) => [style, false]));

/** Notes a tag that describes a font. One with no `val` switches its style on. */
function noteFont(font: CellFont | undefined, tag: string, { val = '1' }: XmlAttributes): void {
  const style = own(FONT_TAGS, tag);
  if (font && style) font[style] = !/^(0|false|none|baseline)$/.test(val);
}

/** Gathers the runs of one text after another. `rPh` is a guide to pronouncing one, and no part of it. */
class TextReader implements Visitor {
  readonly texts: CellRun[][] = [];
  #font?: CellFont;
  #isInText = false;
  #isGuide = false;

  open(tag: string, attributes: XmlAttributes): void {
    if (tag === 'si' || tag === 'is') this.texts.push([]);
    else if (tag === 't') this.#isInText = !this.#isGuide;
    else if (tag === 'rPh') this.#isGuide = true;
    else if (tag === 'rPr') this.#font = { ...PLAIN };
    else noteFont(this.#font, tag, attributes);
  }

  text(text: string): void {
    if (this.#isInText) this.texts.at(-1)?.push({ text: unescaped(text), ...this.#font });
  }

  close(tag: string): void {
    this.#isInText = false;
    if (tag === 'rPh') this.#isGuide = false;
    if (tag === 'r') this.#font = undefined;
  }
}

/** A workbook writes a character that XML cannot hold as `_x000D_`. */
function unescaped(text: string): string {
  return text
    .replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}

function readStyles(part: Uint8Array | undefined, isFrom1904: boolean): CellStyle[] {
  const patterns = new Map(Object.entries(BUILT_IN_FORMATS));
  const fonts: CellFont[] = [];
  const styles: CellStyle[] = [];
  let section = '';
  walkXml(part, {
    open(tag, attributes) {
      const { numFmtId = '0', formatCode = '', fontId } = attributes;
      if (/^(numFmts|fonts|cellXfs|cellStyleXfs|dxfs)$/.test(tag)) section = tag;
      if (section === 'numFmts' && tag === 'numFmt') patterns.set(numFmtId, formatCode);
      if (section === 'fonts' && tag === 'font') fonts.push({});
      if (section === 'fonts') noteFont(fonts.at(-1), tag, attributes);
      if (section === 'cellXfs' && tag === 'xf')
        styles.push({ format: numberFormat(patterns.get(numFmtId), isFrom1904), font: fonts[Number(fontId)] });
    },
  });
  return styles;
}

function cellAt(address = ''): CellAddress {
  const [, letters = '', digits = ''] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  if (!letters) throw new Error('a cell has no address');
  return [Number(digits) - 1, [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1];
}

function fillSheet(sheet: Worksheet, part: Uint8Array | undefined, styles: CellStyle[], texts: CellRun[][]): Worksheet {
  const inline = new TextReader();
  let cell: XmlAttributes & { value?: string; formula?: string } = {};
  let isInValue = false;
  let rowsListed = 0;

  const finishCell = () => {
    const { t: type = 'n', s: style = '0', value, formula, r } = cell;
    const runs = type === 's' && value ? texts[Number(value)] : inline.texts.pop();
    if (!value && formula === undefined && !runs) return;
    const at = cellAt(r);
    const { format = numberFormat(), font } = styles[Number(style)] ?? {};
    // A run with no font of its own has the cell's.
    if (runs) sheet.set(...at, runs.length > 1 || font?.struck ? runs.map((run) => ({ ...font, ...run })) : runs);
    else if (!value) {
      sheet.set(...at, '');
      if (value === undefined || type !== 'str') sheet.uncalculated.push(at);
    } else if (type === 's') throw new Error(`the text of ${r} is missing`);
    else if (type !== 'n' && type !== 'd')
      sheet.set(...at, type === 'b' ? String(isSet(value)).toUpperCase() : unescaped(value));
    else {
      sheet.set(...at, format.show(type === 'd' ? value : Number(value)));
      if (type === 'd' || format.isDate()) sheet.dates.push(at);
    }
  };
  walkXml(part, {
    open(tag, attributes) {
      isInValue = tag === 'v';
      if (tag === 'c') cell = attributes;
      else if (tag === 'v') cell.value = '';
      else if (tag === 'f') cell.formula = '';
      else if (tag === 'row') {
        rowsListed = Number(attributes.r ?? rowsListed + 1);
        sheet.list(rowsListed);
        if (isSet(attributes.hidden)) sheet.hiddenRows.add(rowsListed - 1);
      } else if (tag === 'col' && isSet(attributes.hidden))
        sheet.hiddenColumns.push([Number(attributes.min) - 1, Number(attributes.max) - 1]);
      else if (tag === 'mergeCell') {
        const [first, last = first] = String(attributes.ref).split(':');
        sheet.merged.push([cellAt(first), cellAt(last)]);
      } else inline.open(tag, attributes);
    },
    text(text) {
      if (isInValue) cell.value += text;
      else inline.text(text);
    },
    close(tag) {
      isInValue = false;
      inline.close(tag);
      if (tag === 'c') finishCell();
    },
  });
  sheet.finish();
  return sheet;
}
