import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { bledMarks } from '../model/face/bleed.ts';
import type { Face } from '../model/face/face.ts';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import type { KitSection } from '../model/sheet.ts';
import { placementMatrix, type Sheet } from '../model/sheet.ts';
import { matrixOperator, num } from './operators.ts';
import type { PageMemory, PaintedPage } from './page-memory.ts';
import { Painter } from './painter.ts';
import { type DocumentOptions, type PdfPage, PdfWriter } from './pdfkit.ts';
import { Resources, resourceDictionary } from './resources.ts';

export interface PdfOptions extends DocumentOptions {
  bitmaps: ReadonlyMap<Picture, Bitmap>;
  memory?: PageMemory;
  onPage?(done: number, total: number): void;
}

/** Pages are deflated on other threads while the next are painted; this many may be waiting. */
const PAGES_IN_FLIGHT = 16;
/** Storing a form costs about as much as writing this many marks again. */
const MARKS_WORTH_A_FORM = 10;
const DEFLATE = { level: 3, chunkSize: 32 * 1024 };
const deflateAsync = promisify(deflate);

/** Gives the file in parts. */
export async function renderPdf(sheets: readonly Sheet[], options: PdfOptions): Promise<Uint8Array[]> {
  const writer = new PdfWriter(options);
  const resources = new Resources(writer, options.bitmaps);
  const repeated = repeatedFaces(sheets);
  const marked = new Set<KitSection>();
  const waiting: Promise<PdfPage>[] = [];
  for (const [index, sheet] of sheets.entries()) {
    const paint = () => paintSheet(sheet, repeated, resources);
    const { content, used } = options.memory?.recall(sheet, repeated, resources, paint) ?? paint();
    const sections = sheet.sections.filter((section) => !marked.has(section) && marked.add(section));
    const bookmarks = [
      ...sections.map(({ title }) => ({ title, level: 0 })),
      ...sheet.placements.flatMap(({ face }) => face.bookmarks ?? []),
    ];
    const page = {
      width: sheet.width,
      height: sheet.height,
      trim: sheet.trim,
      bookmarks,
      resources: resourceDictionary(used),
    };
    waiting.push(content.then((content) => ({ ...page, content })));
    if (waiting.length > PAGES_IN_FLIGHT) writer.addPage(await (waiting.shift() as Promise<PdfPage>));
    options.onPage?.(index + 1, sheets.length);
  }
  for (const page of waiting) writer.addPage(await page);
  return writer.finish();
}

/** The faces that are drawn often enough to be worth storing once. */
function repeatedFaces(sheets: readonly Sheet[]): Set<Face> {
  const uses = new Map<Face, number>();
  const repeated = new Set<Face>();
  for (const { placements } of sheets) {
    for (const { face } of placements) {
      const earlier = uses.get(face) ?? 0;
      uses.set(face, earlier + 1);
      if (earlier * face.marks.length >= MARKS_WORTH_A_FORM) repeated.add(face);
    }
  }
  return repeated;
}

function paintSheet(
  { height, ground = [], placements, guides }: Sheet,
  repeated: Set<Face>,
  resources: Resources,
): PaintedPage {
  const painter = new Painter(resources);
  painter.content = `1 0 0 -1 0 ${num(height)}cm\n`;
  painter.paint(ground);
  for (const placement of placements) {
    const { face, clip } = placement;
    painter.content += `q ${num(clip.x)}${num(clip.y)}${num(clip.width)}${num(clip.height)}re W n ${matrixOperator(placementMatrix(placement))}`;
    const marks = bledMarks(placement, resources.bitmaps);
    if (repeated.has(face)) painter.paintShared(marks);
    else painter.paint(marks);
    painter.content += 'Q\n';
  }
  painter.paint(guides);
  return { content: deflateAsync(painter.bytes(), DEFLATE), used: painter.used };
}
