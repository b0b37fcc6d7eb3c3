import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { Portion } from '../../model/face/portion.ts';
import { parseMarkup } from '../../syntax/markup.ts';
import { splitAtTables, type TextOrTable } from '../../syntax/pipe-tables.ts';
import { type Box, inheritStyle, type TextStyle } from '../box.ts';
import { wholeText } from '../text/portion.ts';
import { resolveLines } from '../text/prepare.ts';
import { type KeywordUse, type Phrase, Resolver } from '../text/resolve.ts';
import { smallestSize } from '../text/wrap.ts';
import type { Canvas } from './canvas.ts';

/** A box that shows only some of its text. */
export type PortionedBox = Box & { portion?: Portion; parts?: PortionedPart[] };
type PortionedPart = TextOrTable & { portion?: Portion };

/** What this face shows of a box that runs on. */
export function withPortion(
  box: Box,
  inherited: TextStyle,
  keywords: KeywordUse,
  { engine, faults }: Canvas,
): PortionedBox {
  if (box.row ?? box.column ?? box.stack ?? box.table ?? box.icon ?? box.qr ?? box.show) {
    const fault = new Fault(
      'bad-template',
      'only text can run on',
      'Move `overflow: run-on` to the box that has `text`.',
    );
    faults.push({ fault, blame: box.blame, isStructural: true });
    return { ...box, overflow: undefined };
  }
  if (!engine.runOn || !box.text) return box;
  const { portion, found } = engine.runOn;
  const parts = splitAtTables(box.text);
  if (!found && !parts) return { ...box, portion };
  const style = inheritStyle(inherited, box);
  const linesOf = (text: string) =>
    resolveLines(
      parseMarkup(text),
      new Resolver(style, engine, keywords, () => {}, portion.hasSpareReminders ? Infinity : 0),
    );
  const { lines, shown } = parts ? cutParts(parts, portion, linesOf) : { lines: linesOf(box.text), shown: undefined };
  const mostShrink = style.fontSize - smallestSize({ style });
  const size = style.fontSize - Math.min(mostShrink, portion.shrink);
  // A table's cells have no portion to shrink by, so the whole box takes the size.
  const cut = shown ? { ...box, parts: shown, fontSize: size } : { ...box, portion };
  found?.set(box, { lines, mostShrink, blame: box.blame });
  return found ? { ...cut, minFontSize: size } : cut;
}

/** Stands for a row among the lines of a text. It is one word, so that no face ends inside a row. */
const ROW: Phrase[] = [{ text: 'a\u00a0row\u00a0of\u00a0its\u00a0table', bold: false, italic: false }];

/** A text with tables as lines, and what a portion shows of it. A table has its header on every face. */
function cutParts(parts: TextOrTable[], portion: Portion, linesOf: (text: string) => Phrase[][]) {
  const { from, to = Infinity } = portion;
  const lines: Phrase[][] = [];
  let at = 0;
  const reaches = (added: Phrase[][]) => {
    const start = at;
    lines.push(...added);
    at += wholeText({ lines: added }).length + 1;
    return start < to && at > from;
  };
  const shown = parts.flatMap((part): PortionedPart[] => {
    const start = at;
    if ('text' in part)
      return reaches(linesOf(part.text))
        ? [{ ...part, portion: { ...portion, shrink: 0, from: from - start, to: to - start } }]
        : [];
    const rows = part.rows.filter(() => reaches([ROW]));
    return (part.rows.length > 0 ? rows.length > 0 : reaches([ROW])) ? [{ ...part, rows }] : [];
  });
  return { lines, shown };
}
