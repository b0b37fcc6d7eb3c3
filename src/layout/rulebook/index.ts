import { drawArt } from '../../engine/art/art.ts';
import type { TextStyle } from '../../engine/box.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import { rectPath } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { within } from '../../model/diagnostics/origin.ts';
import type { Bookmark, Face, Mark } from '../../model/face/face.ts';
import { pageFace } from '../../model/face/face.ts';
import { wordsOn } from '../../model/face/face-text.ts';
import type { Item } from '../../model/face/item.ts';
import { MM } from '../../model/length.ts';
import { printableArea } from '../../model/print.ts';
import type { Block, Heading, Prose } from '../../model/project/rulebook.ts';
import { MUTED } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';
import { onBanner } from '../pages/page-colors.ts';
import type { PageTemplate } from '../pages/page-template.ts';
import { blockSlices } from './blocks.ts';
import {
  type Book,
  type Callout,
  columnMeasure,
  createBook,
  filled,
  heightOf,
  type Slice,
  spaced,
  stacked,
} from './book.ts';
import { setInFrames } from './framed.ts';
import { type Column, paginate } from './paginate.ts';
import { breakProse, plainProse } from './prose.ts';

/** A page number can move a line, and so a heading. It settles at once in practice. */
const MOST_PASSES = 4;
/** A last page that is less full than this is removed, if tighter line spacing can do that. */
const RUNT = 0.3;
const TIGHT_LEADING = 1.27;
const PANEL_BAR = 2.5;
const ENDLESS_LINE = 1e6;

/** The rulebook's pages, each the size of the printable area. `items` is everything that it can show. */
export function layoutRulebook(
  all: readonly Block[],
  items: readonly Item[],
  context: LayoutContext,
  template?: PageTemplate,
): Face[] {
  if (all.length === 0) return [];
  const { width, height } = printableArea(context.settings);
  const page = { width, height };
  const framed =
    template &&
    context.problems.attempt(template.origin, () => framedPages(all, createBook(page, items, context), template));
  if (framed) return framed;
  let setting = setPages(all, createBook(page, items, context));
  const { book, pages } = setting;
  const isRunt = pages.at(-1)?.every(({ y, slices }) => y + heightOf(slices) < book.area.height * RUNT);
  if (isRunt && pages.length > 1) {
    const body = { ...book.body, lineHeight: TIGHT_LEADING };
    const tight = setPages(all, { ...createBook(page, items, context), body });
    if (tight.pages.length < pages.length) setting = tight;
  }
  return setting.pages.map((columns, index) => {
    const marks = drawColumns(columns, setting.book);
    drawFooter(index + 1, setting.book, marks);
    return { ...pageFace(page, marks), bookmarks: bookmarksOf(columns, setting.book) };
  });
}

/** The template takes the place of the banner and the footer. A title that was typed prints as a heading. */
function framedPages(all: readonly Block[], plain: Book, template: PageTemplate): Face[] {
  noteHeadings(all, plain);
  let total: number | undefined;
  for (let pass = 1; ; pass++) {
    const pages = setInFrames(all, plain, template, total);
    const hasMoved = notePages(
      pages.map(({ columns }) => columns),
      plain,
    );
    const isCounted = !template.readsTotal || total === pages.length;
    if (isCounted && (!hasMoved || pass >= MOST_PASSES))
      return pages.map(({ columns, frame, book }) => ({
        ...frame.filled(drawColumns(columns, book)),
        bookmarks: bookmarksOf(columns, book),
      }));
    if (pass > 2 * MOST_PASSES)
      throw new Fault(
        'bad-template',
        'the number of pages never settles',
        'Let the size of the box for the content depend less on @pages.',
      );
    if (template.readsTotal) total = pages.length;
  }
}

const titleIn = ([first]: readonly Block[]) => (first?.kind === 'heading' && first.level === 1 ? first : undefined);

function noteHeadings(all: readonly Block[], book: Book): void {
  book.headings = headingsIn(all.slice(titleIn(all) ? 1 : 0));
  for (const { anchor } of headingsIn(all)) book.pages.set(anchor, 1);
}

function setPages(all: readonly Block[], book: Book): { book: Book; pages: Column[][] } {
  const own = titleIn(all);
  const blocks = own ? all.slice(1) : all;
  const title = own?.prose ?? gameTitle(book.context);
  noteHeadings(all, book);
  let pages: Column[][] = [];
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const body = spaced(blockSlices(blocks, columnMeasure(book), book), book.body.fontSize * 1.7);
    pages = paginate([banner(title, book), ...body], book);
    if (!notePages(pages, book)) break;
  }
  return { book, pages };
}

function gameTitle({ game }: LayoutContext): Prose {
  return plainProse(game.title, within(game.origin, 'title'));
}

function headingsIn(blocks: readonly Block[]): Heading[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'heading') return block;
    return block.kind === 'quote'
      ? headingsIn(block.blocks)
      : block.kind === 'list'
        ? headingsIn(block.items.flat())
        : [];
  });
}

/** Records the page of each heading, and says whether any has moved where pages are cited. */
function notePages(pages: Column[][], book: Book): boolean {
  let hasMoved = false;
  for (const [index, columns] of pages.entries()) {
    for (const { heading } of columns.flatMap(({ slices }) => slices)) {
      if (!heading) continue;
      hasMoved ||= book.pages.get(heading.anchor) !== index + 1;
      book.pages.set(heading.anchor, index + 1);
    }
  }
  return hasMoved && book.cited.size > 0;
}

function banner(title: Prose, book: Book): Slice {
  const { area, accent, body, context } = book;
  const color = onBanner(accent);
  const fontSize = Math.min(30, area.width / 13);
  const padding = fontSize * 0.6;
  const emblem = context.art.ofGame(context.game.icon);
  const side = emblem ? fontSize * 1.7 : 0;
  const style: TextStyle = {
    ...body,
    fontFamily: TITLE_FONT,
    fontWeight: 'bold',
    fontSize,
    minFontSize: 8,
    lineHeight: 1.1,
    color,
  };
  const lines = breakProse(title, style, area.width - (emblem ? 3 : 2) * padding - side, book);
  const height = Math.max(lines.height + 2 * padding, side + padding);
  const draw: Slice['draw'] = (x, y, marks) => {
    marks.push({
      kind: 'shape',
      path: rectPath({ x, y, width: area.width, height }, 2.5 * MM),
      fill: accent,
      role: 'ground',
    });
    lines.draw(x + padding, y + (height - lines.height) / 2, marks);
    const rect = { x: x + area.width - padding - side, y: y + (height - side) / 2, width: side, height: side };
    if (emblem) marks.push(drawArt(emblem, rect, color, 'icon'));
  };
  return { height, space: 0, draw, isWide: true };
}

function drawColumns(columns: Column[], book: Book): Mark[] {
  const { area } = book;
  const grounds: Mark[] = [];
  const marks: Mark[] = [];
  for (const column of columns) {
    const x = area.x + column.x;

    const panels = new Map<Callout, { top: number; bottom: number }>();
    for (const { slice, y } of stacked(column.slices, area.y + column.y)) {
      slice.draw(x, y, marks);
      for (const panel of slice.panels ?? [])
        panels.set(panel, { top: panels.get(panel)?.top ?? y, bottom: y + slice.height });
    }
    for (const [{ left, width }, { top, bottom }] of panels) {
      const rect = { x: x + left, y: top, width, height: bottom - top };
      grounds.push(filled(rect, book.tint, 'tint'), filled({ ...rect, width: PANEL_BAR }, book.accent, 'solid'));
    }
  }
  return [...grounds, ...marks];
}

function bookmarksOf(columns: Column[], book: Book): Bookmark[] {
  const headings = columns.flatMap(({ slices }) => slices.flatMap(({ heading }) => heading ?? []));
  return headings.flatMap((heading) => (book.headings.includes(heading) ? bookmarkOf(heading, book) : []));
}

/** A heading is set on one line and read back, so that its bookmark has the values that the page has. */
function bookmarkOf({ prose, level }: Heading, book: Book): Bookmark {
  const marks: Mark[] = [];
  breakProse({ ...prose, keywords: 'plain' }, book.body, ENDLESS_LINE, book).draw(0, 0, marks);
  return { title: wordsOn({ marks }).replaceAll('\n', ' '), level };
}

/** The footer gives no page total, so that a page added at the end changes no other. */
function drawFooter(number: number, book: Book, marks: Mark[]): void {
  const { area, body, context } = book;
  const y = area.y + area.height + 5 * MM;
  const style: TextStyle = { ...body, fontSize: 8, minFontSize: 2, lineHeight: 1.1, color: MUTED };
  const title = breakProse(gameTitle(context), style, area.width - 9 * MM, book);
  // A title too long for one line is on the first page, and need not be repeated.
  if (title.count === 1) title.draw(area.x, y, marks);
  const folio: TextStyle = { ...style, fontWeight: 'bold', color: book.ink, textAlign: 'right' };
  breakProse(plainProse(String(number), context.game.origin), folio, area.width, book).draw(area.x, y, marks);
}
