import type { TextStyle } from '../../engine/box.ts';
import { shareColumns } from '../../engine/boxes/columns.ts';
import type { ShapedText } from '../../engine/text/shaped.ts';
import { narrowestWidth, wrapText } from '../../engine/text/wrap.ts';
import { MM } from '../../model/length.ts';
import type { Prose, Table } from '../../model/project/rulebook.ts';
import { sum } from '../../support/numbers.ts';
import {
  type Book,
  decorated,
  filled,
  fromStart,
  joined,
  keepTogether,
  type Measure,
  type Slice,
  widened,
} from './book.ts';
import { captionSlices, shapeProse, WrappedProse } from './prose.ts';

const PAD_X = 1.5 * MM;
const PAD_Y = 1.05 * MM;
const SMALLEST = 6.5;
/** Wrapped text reads well in a cell this wide. A table that cannot give that much spans the columns. */
const COMFORTABLE = 34 * MM;
/** A table of no more rows than this is not broken. */
const SHORT = 6;

interface TableCell {
  prose: Prose;
  text: ShapedText;
}

export function tableSlices(table: Table, column: Measure, book: Book): Slice[] {
  const { head, aligns } = table;
  if (aligns.length === 0) return [];
  const fontSize = book.body.fontSize * 0.9;
  const style: TextStyle = { ...book.body, fontSize, lineHeight: 1.25 };
  // A number has no direction of its own, and must stay under its heading.
  const alignOf = (index: number) =>
    aligns[index] === 'start' && book.isMirrored ? 'right' : (aligns[index] ?? 'start');
  const shape = (cells: Prose[], more?: Partial<TextStyle>): TableCell[] =>
    cells.map((prose, index) => ({
      prose,
      text: shapeProse(prose, { ...style, ...more, textAlign: alignOf(index) }, book),
    }));
  const rows = [
    ...(head ? [shape(head, { fontWeight: 'bold', color: book.ink })] : []),
    ...table.rows.map((cells) => shape(cells)),
  ];
  const widest = (widthOf: (text: ShapedText) => number) =>
    aligns.map((_, index) =>
      rows.reduce((most, row) => Math.max(most, widthOf((row[index] as TableCell).text)), fontSize),
    );
  const least = widest(narrowestWidth);
  const most = widest((text) => wrapText(text, fontSize, Infinity).width);
  const padding = 2 * PAD_X * aligns.length;
  const comfortable = sum(most.map((width, index) => Math.max(least[index] as number, Math.min(width, COMFORTABLE))));
  const isWide = !column.isNested && (table.wide ?? comfortable + padding > column.width);
  const measure = isWide ? widened(column, book) : column;
  const room = Math.max(1, measure.width - padding);
  const widths = shareColumns(
    room,
    least.map((width, index) => ({ least: width, most: most[index] as number })),
  );
  // Where even the longest words do not fit, the whole table is set smaller.
  const size = Math.max(SMALLEST, fontSize * Math.min(1, room / sum(least)));
  for (const { text } of rows.flat()) text.style = { ...text.style, fontSize: size, minFontSize: size };

  const lineSlices = rows.map((cells) => rowSlices(cells, widths, measure.left, book));
  const band = (y: number, x: number, height: number) => ({ x: x + measure.left, y, width: measure.width, height });
  const plainHead = head && joined(lineSlices.shift() as Slice[], { keepsWithNext: lineSlices.length > 0, isWide });
  const header =
    plainHead &&
    decorated(plainHead, (x, y, marks) => {
      marks.push(filled(band(y, x, plainHead.height), book.tint, 'tint'));
      marks.push(filled(band(y + plainHead.height - 0.8, x, 0.8), book.accent, 'solid'));
    });
  const body = lineSlices.flatMap((slices, index) => {
    const last = slices.pop() as Slice;
    const ruled = decorated(last, (x, y, marks) => {
      if (index === 0 && !head)
        marks.push(filled(band(y - sum(slices.map(({ height }) => height)), x, 0.5), book.rule, 'solid'));
      marks.push(filled(band(y + last.height - 0.5, x, 0.5), book.rule, 'solid'));
    });
    const isAtEnd = index === 0 || index === lineSlices.length - 2;
    ruled.keepsWithNext = index < lineSlices.length - 1 && (isAtEnd || lineSlices.length <= SHORT);
    return [...slices, ruled].map((slice) => ({ ...slice, header }));
  });
  const slices = [...(header ? [header] : []), ...body];
  const caption = captionSlices(table.caption, measure, book);
  keepTogether([...slices.slice(-1), ...caption]);
  return [...slices, ...caption].map((slice) => ({ ...slice, isWide }));
}

/** A slice for each line of a row, so that even a row taller than the page is printed whole. */
function rowSlices(row: TableCell[], widths: number[], left: number, book: Book): Slice[] {
  const hint = 'Show fewer columns, shorten the word, or use larger paper.';
  const room = { left, width: sum(widths) + 2 * PAD_X * widths.length };
  const cells = row.map(({ prose, text }, index) => ({
    lines: new WrappedProse(text, widths[index] as number).checked(prose, book, hint),
    left: fromStart(room, sum(widths.slice(0, index)) + (2 * index + 1) * PAD_X, widths[index] as number, book),
  }));
  const count = Math.max(...cells.map(({ lines }) => lines.count));
  return Array.from({ length: count }, (_, index) => {
    const lineHeight = Math.max(...cells.map(({ lines }) => lines.heightOf(index)));
    const above = index === 0 ? PAD_Y : 0;
    return {
      height: above + lineHeight + (index === count - 1 ? PAD_Y : 0),
      space: 0,
      keepsWithNext: true,
      draw(x, y, marks) {
        for (const cell of cells) cell.lines.draw(x + cell.left, y + above, marks, index);
      },
    };
  });
}
