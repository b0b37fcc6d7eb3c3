// A rulebook whose pages come from a template, so that each may have other room for its text, and another style.
import { TOLERANCE } from '../../geometry/shapes.ts';
import { Fault, HeldProblems } from '../../model/diagnostics/diagnostic.ts';
import { MM } from '../../model/length.ts';
import type { Block } from '../../model/project/rulebook.ts';
import { FaultLog } from '../faults.ts';
import { pageColorsOf } from '../pages/page-colors.ts';
import type { PageFrame, PageTemplate } from '../pages/page-template.ts';
import { blockSlices } from './blocks.ts';
import { type Book, columnMeasure, columnsIn, heightOf } from './book.ts';
import { type Column, paginate } from './paginate.ts';

export interface FramedPage {
  columns: Column[];
  book: Book;
  frame: PageFrame;
}

const LEAST = { width: 40 * MM, height: 20 * MM };

/** Sets every block, in pages that say that there are `total`. If the text takes fewer, the rest are empty. Throws a Fault. */
export function setInFrames(
  blocks: readonly Block[],
  plain: Book,
  template: PageTemplate,
  total?: number,
): FramedPage[] {
  const frames: PageFrame[] = [];
  // Until the total is known, no page is the last.
  const frameAt = (index: number) =>
    (frames[index] ??= template.frame(index + 1, total ?? index + 2, plain.body, LEAST));
  const settingAt = (index: number) => {
    const { area, style } = frameAt(index);
    return JSON.stringify([area.width.toFixed(1), style, pageColorsOf(plain.context.game, frameAt(index))]);
  };
  // Figures are sized for the usual page, and wait for one if the first is too short.
  const height = Math.min(frameAt(1).area.height, frameAt(2).area.height);
  const pages: FramedPage[] = [];
  const bookAt = (index: number, width = frameAt(index).area.width): Book => {
    const frame = frameAt(index);
    const area = { ...frame.area, width, height };
    const body = { ...frame.style, verticalAlign: 'top' as const };
    return { ...plain, area, ...columnsIn(width), body, ...pageColorsOf(plain.context.game, frame) };
  };
  const set = (some: readonly Block[], book: Book) =>
    paginate(blockSlices(some, columnMeasure(book), book), book, (index) => frameAt(pages.length + index).area.height);
  const add = (columns: Column[], book = bookAt(pages.length)) => {
    const frame = frameAt(pages.length);
    if (columns.some(({ y, slices }) => y + heightOf(slices) > frame.area.height + TOLERANCE)) {
      const message = `the box for the content of page ${pages.length + 1} is too short for a figure or a line`;
      throw new Fault('bad-template', message, 'Make it as tall as on the other pages, or the figure smaller.');
    }
    pages.push({ columns, frame, book: { ...book, area: frame.area } });
  };

  if (blocks[0]?.kind === 'page-break') add([]);
  for (let rest = blocks; rest.some(({ kind }) => kind !== 'page-break'); ) {
    const first = pages.length;
    const trial = set(rest, quiet(bookAt(first)));
    // Lines are broken for one width and style, so a page that differs starts with a new block.
    const change = trial.findIndex((_, index) => settingAt(first + index) !== settingAt(first));
    const later = new Set(
      trial.slice(change).flatMap((page) => page.flatMap(({ slices }) => slices.map(({ block }) => block))),
    );
    const straddler = change < 0 ? -1 : rest.findIndex((block) => later.has(block));
    let taken = straddler < 0 ? rest.length : straddler;
    // A rulebook's title may be alone on its first page.
    while (straddler >= 0 && taken > Number(first === 0) && rest[taken - 1]?.kind === 'heading') taken--;
    let book = bookAt(first);
    if (first > 0 && rest.slice(0, taken).every(({ kind }) => kind === 'page-break')) {
      // One that is longer than these pages is set for the narrowest that it may reach.
      taken = straddler + 1;
      book = bookAt(
        first,
        Math.min(...Array.from({ length: trial.length + 1 }, (_, index) => frameAt(first + index).area.width)),
      );
    }
    for (const columns of set(rest.slice(0, taken), book)) add(columns, book);
    rest = rest.slice(taken);
  }
  while (pages.length < (total ?? 0)) add([]);
  return pages;
}

/** For a trial, whose faults may be those of a page that the text will not be on. */
function quiet(book: Book): Book {
  const problems = new HeldProblems();
  return { ...book, context: { ...book.context, problems, faults: new FaultLog(book.context.game, problems) } };
}
