import type { LayoutMemory } from '../layout/memory.ts';
import type { Cache } from '../model/cache.ts';
import type { PrintSettings } from '../model/print.ts';
import type { Sheet } from '../model/sheet.ts';
import { prepareBitmaps } from '../render/bitmaps.ts';
import { PageMemory } from '../render/page-memory.ts';
import { memoized } from '../support/memoized.ts';
import type { Kit, ProjectOptions } from './kit.ts';

export interface PdfFile {
  name: string;
  pages: readonly Sheet[];
  side?: 'fronts' | 'backs';
  /** For backs: the first and last of the fronts' pages that go through the printer again. */
  behind?: [first: number, last: number];
}

export const pdfName = (stem: string, side?: PdfFile['side']) => `${stem}${side ? `-${side}` : ''}.pdf`;

/** One file; or, where sheets are turned by hand, the fronts and any backs. */
export function pdfFiles(stem: string, sheets: readonly Sheet[], { isManual }: PrintSettings): PdfFile[] {
  if (!isManual) return [{ name: pdfName(stem), pages: sheets }];
  const fronts: PdfFile = {
    name: pdfName(stem, 'fronts'),
    side: 'fronts',
    pages: sheets.filter(({ isReverse }) => !isReverse),
  };
  const pages = sheets.filter(({ isReverse }) => isReverse);
  const first = fronts.pages.findIndex(({ isFedAgain }) => isFedAgain) + 1;
  if (pages.length === 0) return [fronts];
  return [fronts, { name: pdfName(stem, 'backs'), side: 'backs', pages, behind: [first, first + pages.length - 1] }];
}

interface RenderOptions {
  onPage?(done: number, total: number): void;
  lang?: string;
  cache?: Cache;
  /** Of its art, where the PDF is only to be turned into pictures. */
  dpi?: number;
  memory?: PageMemory;
}

/** A page can be the same as before only where its Faces are remembered. */
const pagesOf = memoized((_: LayoutMemory) => new PageMemory());

export async function renderSheets(
  sheets: readonly Sheet[],
  title: string,
  { layout, flip, isManual }: PrintSettings,
  { onPage, lang, cache, dpi, memory }: RenderOptions = {},
): Promise<Uint8Array[]> {
  const faces = new Set(sheets.flatMap(({ placements }) => placements.map(({ face }) => face)));
  const [{ renderPdf }, { bitmaps }] = await Promise.all([
    import('../render/pdf.ts'),
    prepareBitmaps(faces, cache, dpi),
  ]);
  const edge = flip === 'long' ? 'DuplexFlipLongEdge' : 'DuplexFlipShortEdge';
  return renderPdf(sheets, {
    title,
    lang,
    duplex: layout === 'duplex' && !isManual ? edge : 'Simplex',
    bitmaps,
    memory,
    onPage,
  });
}

export function renderKit(
  { game, settings, cache, context }: Kit,
  sheets: readonly Sheet[],
  { onProgress }: ProjectOptions = {},
): Promise<Uint8Array[]> {
  return renderSheets(sheets, game.title, settings, {
    onPage: (done, total) => onProgress?.({ game: game.id, stage: 'writing pages', done, total }),
    lang: game.lang,
    cache,
    memory: context.memory && pagesOf(context.memory),
  });
}
