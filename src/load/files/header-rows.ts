import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';

/** The first and last row of a spreadsheet's header, counted from 0. */
export type HeaderRows = readonly [top: number, row: number];

/** Reads `3` or `2-3`. Throws a Fault. */
export function parseHeaderRows(typed: unknown): HeaderRows {
  const [, first, last = first] = /^([1-9]\d{0,5})(?: *[-–] *(\d{1,6}))?$/.exec(String(typed).trim()) ?? [];
  const [top, row] = [Number(first) - 1, Number(last) - 1];
  if (row === top || row === top + 1) return [top, row];
  throw new Fault(
    'bad-value',
    `${quote(typed)} is not a row, or two rows next to each other`,
    'Give the number that the spreadsheet shows, as in 3, or 2-3.',
  );
}
