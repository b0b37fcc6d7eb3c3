// A text that holds pipe tables, as boxes.
import { type Color, mix, opaque } from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { LIMITS } from '../../model/diagnostics/limits.ts';
import { plural } from '../../model/diagnostics/message.ts';
import { sum } from '../../support/numbers.ts';
import { foldedTableIn, type PipeTable, splitAtTables } from '../../syntax/pipe-tables.ts';
import { type Box, edges, type TextStyle } from '../box.ts';
import { directionsOf } from '../text/bidi.ts';
import type { Canvas } from './canvas.ts';
import type { PortionedBox } from './run-on.ts';

const MOST_CELLS = 2000;
const JUSTIFIED = { top: 'start', middle: 'center', bottom: 'end' } as const;

/** Blank cells past the header's make no column. */
const columnsOf = ({ head, aligns, rows }: PipeTable) =>
  Math.max(head.length, aligns.length, ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));

/** The box itself, unless its text has a table. Then it is a table too, so that all its parts shrink together. */
export function withTextTables(box: PortionedBox, style: TextStyle, ground: Color, canvas: Canvas): Box {
  const { text = '', textCurve } = box;
  const parts = box.parts ?? (textCurve || text.length > LIMITS.textLength ? undefined : splitAtTables(text));
  if (!parts) {
    checkUnfolded(box, canvas);
    return box;
  }
  const { blame, maxLines } = box;
  const cells = sum(parts.map((part) => ('rows' in part ? (part.rows.length + 1) * columnsOf(part) : 0)));
  if (cells > MOST_CELLS) {
    const message = `a text with ${cells} cells in its tables is past the limit of ${MOST_CELLS}`;
    canvas.faults.push({ fault: new Fault('over-limit', message, 'Use fewer rows or columns.'), blame });
    return { ...box, text: undefined };
  }
  const words = (text: string): Box => ({ text, blame, maxLines, verticalAlign: 'top' });
  for (const part of parts) if ('rows' in part) checkRows(part, box, canvas);
  return {
    ...box,
    text: undefined,
    overflow: undefined,
    maxLines: undefined,
    gap: Math.max(style.paragraphSpacing, 0.4 * style.fontSize),
    justifyContent: JUSTIFIED[style.verticalAlign],
    table: parts.map((part) =>
      'text' in part ? { ...words(part.text), ...part } : { blame, table: rowsOf(part, words, style, ground) },
    ),
  };
}

function rowsOf(table: PipeTable, words: (text: string) => Box, style: TextStyle, ground: Color): Box[] {
  const { head, rows, aligns } = table;
  const lines = [...(head.some(Boolean) ? [head] : []), ...rows.map(({ cells }) => cells)];
  const count = columnsOf(table);
  const isMirrored = directionsOf(lines.flat().join(' '))?.isRightToLeft;
  const faint = mix(opaque(style.color), ground, 0.65);
  return lines.map((cells, index): Box => {
    const row = Array.from({ length: count }, (_, column) => ({
      ...words(cells[column] ?? ''),
      // A number has no direction of its own, and must stay under its heading.
      textAlign: aligns[column] ?? (isMirrored ? ('right' as const) : ('left' as const)),
    }));
    const isHead = cells === head;
    return {
      row: isMirrored ? row.reverse() : row,
      blame: row[0]?.blame,
      minHeight: style.fontSize,
      padding: edges(0.16 * style.fontSize, 0),
      fontWeight: isHead ? 'bold' : undefined,
      ...(index < lines.length - 1 && {
        borderWidth: edges(0, 0, isHead ? 0.7 : 0.4, 0),
        borderColor: isHead ? style.color : faint,
      }),
    };
  });
}

function checkRows({ head, rows, aligns }: PipeTable, { blame }: Box, { faults }: Canvas): void {
  const columns = Math.max(head.length, aligns.length);
  const long = rows.find(({ cells }) => cells.slice(columns).some(Boolean));
  if (!long) return;
  const message = `this row has ${plural(long.cells.length, 'cell')}, and the table has ${plural(columns, 'column')}`;
  const hint = 'Add a column to the first two lines of the table, or write \\| to print a bar.';
  faults.push({ fault: new Fault('bad-value', message, hint), blame, needle: long.typed });
}

function checkUnfolded({ text = '', blame }: Box, { faults }: Canvas): void {
  const needle = foldedTableIn(text);
  if (!needle) return;
  const hint = 'Give each row a line. In YAML, start the text with `|`, since `>` and quotes join its lines.';
  faults.push({ fault: new Fault('bad-value', 'the rows of this table are all on one line', hint), blame, needle });
}
