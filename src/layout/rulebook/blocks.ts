import type { TextStyle } from '../../engine/box.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import { MM } from '../../model/length.ts';
import type { Block, Heading } from '../../model/project/rulebook.ts';
import {
  type Book,
  blank,
  decorated,
  fromStart,
  heightOf,
  keepTogether,
  type Measure,
  ruleSlice,
  type Slice,
  spaced,
  widened,
} from './book.ts';
import { dataTable } from './data-table.ts';
import { figureSlices } from './figure.ts';
import { contentsSlices, glossarySlices, tocSlices } from './listings.ts';
import { breakProse, plainProse, proseSlices } from './prose.ts';
import { tableSlices } from './table.ts';

/** By level, in ems of the body text. */
const HEADING_SIZES = [2, 1.5, 1.15, 1, 1, 1];
/** In ems: three lines. */
const OPENING = 3.5;
const BULLETS = ['•', '–'];
const PANEL_PADDING = 2.4 * MM;
const NARROWEST = 15 * MM;
const TEXT: readonly Block['kind'][] = ['paragraph', 'list'];

export function blockSlices(blocks: readonly Block[], measure: Measure, book: Book): Slice[] {
  const em = measure.style.fontSize;
  const parts = blocks.map((block) => slicesOf(block, measure, book));
  // Backwards, since a heading goes with what follows it, which may be another heading.
  for (let index = blocks.length - 2; index >= 0; index--) {
    const [block, next] = [blocks[index], blocks[index + 1]] as [Block, Block];
    const following = parts[index + 1] as Slice[];
    const isWide = following[0]?.isWide && book.columns > 1;
    const isShort = block.kind === 'paragraph' && (parts[index] as Slice[]).length <= 4;
    const introduces = isShort && (block.prose.lines.at(-1)?.spans.at(-1)?.text.trimEnd().endsWith(':') ?? false);
    // A heading or short introduction before a wide block spans the columns too, since it is too short to split between
    // them. A short section that ends at the next heading introduces nothing.
    const opensSection = blocks[index - 1]?.kind === 'heading' && next.kind !== 'heading';
    const leadsIn = block.kind === 'heading' || (isShort && (introduces || opensSection));
    if (isWide && leadsIn) {
      parts[index] = keepTogether(slicesOf(block, widened(measure, book), book));
      for (const slice of parts[index] as Slice[]) slice.isWide = true;
    }
    const last = parts[index]?.at(-1);
    if (last && following[0] && (block.kind === 'heading' || introduces || (isWide && leadsIn)))
      last.keepsWithNext = true;
    const isText = TEXT.includes(block.kind) && TEXT.includes(next.kind);
    const textGap = next.kind === 'list' && (measure.depth > 0 || introduces) ? 0.28 : 0.55;
    spaced(following, em * (block.kind === 'heading' ? 0.45 : isText ? textGap : 1.15));
    if (block.kind === 'page-break' && following[0]) following[0].startsPage = true;
  }
  for (const [index, part] of parts.entries()) for (const slice of part) slice.block = blocks[index];
  return keepOpenings(parts.flat(), em);
}

/** Keeps a heading in the same column as the first few lines of its section. */
function keepOpenings(slices: Slice[], em: number): Slice[] {
  let wanted = 0;
  for (const [index, slice] of slices.entries()) {
    const next = slices[index + 1];
    wanted = slice.heading ? OPENING * em : wanted - slice.height;
    if (!next || next.heading || next.startsPage || !next.isWide !== !slice.isWide) wanted = 0;
    if (wanted > 0) slice.keepsWithNext = true;
  }
  return slices;
}

function slicesOf(block: Block, measure: Measure, book: Book): Slice[] {
  switch (block.kind) {
    case 'heading':
      return headingSlices(block, measure, book);
    case 'paragraph':
      return proseSlices(block.prose, measure, book).map((line, index, { length }) => ({
        ...line,
        runsOn: index < length - 1,
      }));
    case 'list':
      return listSlices(block, measure, book);
    case 'quote':
      return panelSlices(measure, book, block.origin, (inner) => blockSlices(block.blocks, inner, book));
    case 'literal':
      return panelSlices(measure, book, block.prose.locate(), (inner) => proseSlices(block.prose, inner, book));
    case 'table':
      return tableSlices(block, measure, book);
    case 'data-table': {
      const table = block.query && dataTable(block.query, book.context);
      return table ? tableSlices(table, measure, book) : [];
    }
    case 'figure':
      return block.figure ? figureSlices(block.figure, measure, book) : [];
    case 'contents':
      return contentsSlices(measure, book);
    case 'toc':
      return tocSlices(measure, book);
    case 'glossary':
      return glossarySlices(block.origin, measure, book);
    case 'rule':
      return [ruleSlice(measure, 0.6, book.rule)];
    case 'page-break':
      return [];
  }
}

function headingSlices(heading: Heading, column: Measure, book: Book): Slice[] {
  const { level } = heading;
  const em = column.style.fontSize;
  const isWide = level === 1 && !column.isNested;
  const style: TextStyle = {
    ...column.style,
    fontFamily: TITLE_FONT,
    fontWeight: 'bold',
    fontStyle: level > 4 ? 'italic' : 'normal',
    fontSize: em * (HEADING_SIZES[column.isNested ? Math.max(2, level - 1) : level - 1] as number),
    lineHeight: level > 3 ? column.style.lineHeight : 1.18,
    color: level > 3 && !column.isNested ? column.style.color : book.ink,
  };
  const measure = { ...(isWide ? widened(column, book) : column), style };
  const slices = proseSlices(heading.prose, measure, book);
  if (level <= 2 && !column.isNested)
    slices.push(ruleSlice(measure, level === 1 ? 1.6 : 0.8, book.accent, { space: 2 }));
  Object.assign(slices[0] as Slice, { heading, space: em * (level <= 2 ? 1.7 : 1.15) });
  return keepTogether(slices).map((slice) => ({ ...slice, isWide }));
}

/** The room inside a list or call-out. It stops narrowing once deep nesting has left none. */
function narrowed(measure: Measure, left: number, right: number, at: Origin, book: Book): Measure | undefined {
  const width = measure.width - left - right;
  if (width >= NARROWEST) return { ...measure, left: measure.left + left, width, isNested: true };
  book.context.problems.add('text-overflow', at, 'this is nested too deeply to leave room for text', 'Nest it less.');
  return undefined;
}

function listSlices({ start, items, origin }: Block & { kind: 'list' }, measure: Measure, book: Book): Slice[] {
  const em = measure.style.fontSize;
  const indent = em * (start === undefined ? 1.15 : 0.95 + 0.6 * String(start + items.length - 1).length);
  const inner = narrowed(
    { ...measure, depth: measure.depth + 1 },
    book.isMirrored ? 0 : indent,
    book.isMirrored ? indent : 0,
    origin,
    book,
  );
  if (!inner) return [];
  const style: TextStyle = {
    ...measure.style,
    color: book.ink,
    fontWeight: 'bold',
    textAlign: book.isMirrored ? 'left' : 'right',
  };
  const slices = items.flatMap((blocks, index) => {
    const text = start === undefined ? (BULLETS[measure.depth % BULLETS.length] as string) : `${start + index}.`;
    const marker = breakProse(plainProse((book.isMirrored ? '\u200f' : '') + text, origin), style, indent * 2, book);
    const [first = blank(marker.height), ...rest] = blockSlices(blocks, inner, book);
    const left = fromStart(inner, -0.45 * em - marker.width, marker.width, book);
    return spaced([decorated(first, (x, y, marks) => marker.draw(x + left, y, marks)), ...rest], em * 0.28);
  });
  keepTogether(slices.slice(0, 2));
  keepTogether(slices.slice(-2));
  return slices;
}

/** A call-out. A short one is not broken. */
function panelSlices(measure: Measure, book: Book, at: Origin, content: (inner: Measure) => Slice[]): Slice[] {
  const style = { ...measure.style, fontSize: book.body.fontSize * 0.95 };
  const inner = narrowed({ ...measure, style }, PANEL_PADDING + 3, PANEL_PADDING, at, book);
  const slices = inner ? content(inner) : [];
  if (!slices[0]) return [];
  slices[0].space = 0;
  (slices.at(-1) as Slice).keepsWithNext = true;
  const padded = [blank(PANEL_PADDING * 0.8, { keepsWithNext: true }), ...slices, blank(PANEL_PADDING * 0.8)];
  if (heightOf(padded) < book.area.height * 0.4) keepTogether(padded);
  const panel = { left: measure.left, width: measure.width };
  for (const slice of padded) slice.panels = [panel, ...(slice.panels ?? [])];
  return padded;
}
