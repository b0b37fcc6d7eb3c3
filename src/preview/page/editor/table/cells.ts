// Values as the text of cells, and blocks of cells as the clipboard's text.
import { parse } from 'csv-parse/browser/esm/sync';
import { printed, type Value } from '../../../../model/value.ts';
import type { ControlSpec } from '../../../editor/protocol.ts';
import { valueOfText } from '../controls/props.ts';

/** `null` is an empty cell. */
export type CellValue = Value | null;

export const isSameCell = (one: CellValue, other: CellValue) => JSON.stringify(one) === JSON.stringify(other);

/** Passages have commas of their own, so a list of them has a line for each. */
export const textOfCell = (value: CellValue, { kind }: ControlSpec) =>
  kind === 'prose' && Array.isArray(value) ? value.map(printed).join('\n') : printed(value);

export function valueOfCell(text: string, spec: ControlSpec): CellValue {
  const one = (typed: string) =>
    spec.choices?.find(({ value }) => printed(value) === typed)?.value ?? valueOfText(typed, spec);
  if (!spec.isList) return one(text);
  const items = text.split(spec.kind === 'prose' ? '\n' : /[,;\n]/).flatMap((item) => one(item.trim()) ?? []);
  return items.length > 0 ? items : null;
}

export const isYes = (value: CellValue) => /^(yes|true)$/i.test(printed(value));

export function toClipboard(block: readonly string[][]): string {
  const quoted = (text: string) => (/^"|[\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return block.map((cells) => `${cells.map(quoted).join('\t')}\n`).join('');
}

/** A spreadsheet quotes only the cells that need it, so the quotes round any other are the designer's own. */
export function fromClipboard(text: string): string[][] {
  const lines = text.replace(/\r\n?/g, '\n');
  const options = { delimiter: '\t', record_delimiter: '\n', relax_column_count: true, relax_quotes: true };
  try {
    return parse(lines, {
      ...options,
      cast: (cell, { quoting }) => (quoting && !/["\t\n]/.test(cell) ? `"${cell}"` : cell),
    });
  } catch {
    // A quote that is never closed is only a letter.
    return parse(lines, { ...options, quote: false });
  }
}
