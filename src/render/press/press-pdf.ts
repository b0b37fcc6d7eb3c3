import { deflateSync } from 'node:zlib';
import { contains } from '../../geometry/collide.ts';
import { type Extent, movedExtent } from '../../geometry/region.ts';
import { inverted, rectPath } from '../../geometry/shapes.ts';
import { bledMarks } from '../../model/face/bleed.ts';
import type { Face, Image } from '../../model/face/face.ts';
import type { Bitmap, Picture } from '../../model/face/picture.ts';
import { type Placement, placementMatrix, type Sheet } from '../../model/sheet.ts';
import { memoized } from '../../support/memoized.ts';
import { num } from '../operators.ts';
import { Painter } from '../painter.ts';
import { type DocumentOptions, PdfWriter } from '../pdfkit.ts';
import { type PicturePool, THREADS } from '../picture-pool.ts';
import { type Resource, Resources, resourceDictionary } from '../resources.ts';
import { chooseBlacks, type InkedCoat } from './black.ts';
import { type Coat, coatsOf, extentOfRect, paintCoat, paintCoats, rectOfExtent } from './coats.ts';
import { tiersOf } from './flatten.ts';
import { Patcher } from './patches.ts';
import { type PlatePicture, writePlatePicture } from './plate-picture.ts';
import type { Separation } from './separation.ts';

export interface PressOptions extends Pick<DocumentOptions, 'title' | 'lang'> {
  bitmaps: ReadonlyMap<Picture, Bitmap>;
  separation: Separation;
  pool: PicturePool;
  /** Takes the file as it is made, so that no page is held. */
  write(part: Uint8Array): void;
  onPage?(): void;
}

export const DIE_COLOR = 'die-cut';
/** So many faces are being separated while one is written. */
const FACES_AHEAD = 2 * THREADS;

const deflatedProfile = memoized((bytes: Buffer) => deflateSync(bytes));

/** PDF/X-1a. The sheets' guides are its die lines. Each Face must have the same bleed wherever it is placed. */
export async function renderPressPdf(sheets: readonly Sheet[], options: PressOptions): Promise<void> {
  const { title, lang, bitmaps, separation, pool } = options;
  const { name, bytes } = separation.profile;
  const writer = new PdfWriter({ title, lang, press: { name, profile: deflatedProfile(bytes) } });
  const plates = new Plates(new Resources(writer, bitmaps), separation, pool);
  const firsts = [...new Map(sheets.flatMap(({ placements }) => placements.map((one) => [one.face, one]))).values()];
  const waiting: Promise<InkedCoat[]>[] = [];
  const forms = new Map<Face, Resource>();
  for (const { width, height, trim, placements, guides } of sheets) {
    const painter = new Painter(plates.resources);
    painter.content = `1 0 0 -1 0 ${num(height)}cm\n`;
    for (const placement of placements) {
      if (!forms.has(placement.face)) {
        for (const next of firsts.splice(0, FACES_AHEAD + 1 - waiting.length)) {
          waiting.push(plates.ink(next));
          // A failure is thrown when its turn comes.
          waiting.at(-1)?.catch(() => {});
        }
        forms.set(placement.face, plates.store(await (waiting.shift() as Promise<InkedCoat[]>)));
      }
      painter.enter({ clip: rectPath(placement.clip), transform: placementMatrix(placement) });
      painter.content += `${painter.use(forms.get(placement.face) as Resource)}Do Q\n`;
    }
    if (guides.length > 0) plates.startDie(painter).paint(guides);
    const content = deflateSync(painter.bytes());
    writer.addPage({ width, height, trim, content, resources: resourceDictionary(painter.used), bookmarks: [] });
    for (const part of writer.drain()) options.write(part);
    options.onPage?.();
  }
  for (const part of writer.finish()) options.write(part);
}

/** The Faces of one file, in ink. */
class Plates {
  readonly #patcher: Patcher;

  constructor(
    readonly resources: Resources,
    readonly separation: Separation,
    readonly pool: PicturePool,
  ) {
    this.#patcher = new Patcher(resources.bitmaps, separation.table, pool);
  }

  readonly #separated = memoized((bitmap: Bitmap) => this.pool.run('separateBitmap', bitmap, this.separation.table));

  /** A placed Face, with nothing see-through left. It writes nothing, so its timing cannot change the file. */
  async ink(placement: Placement): Promise<InkedCoat[]> {
    const { bitmaps } = this.resources;
    const page: Extent = movedExtent(extentOfRect(placement.clip), inverted(placementMatrix(placement)));
    const below: Coat[] = [];
    let coats: InkedCoat[] = [];
    for (const { opaque, seeThrough } of tiersOf(coatsOf(bledMarks(placement, bitmaps), page, bitmaps))) {
      for (const coat of opaque) for (const list of [below, coats]) list.push(coat);
      for (const { rect, clip, isWhole, picture } of await this.#patcher.patchesFor(seeThrough, below, page)) {
        if (isWhole) coats = coats.filter((coat) => !contains(rect, rectOfExtent(coat)));
        const mark = { kind: 'image', ...rect } as Image;
        coats.push({ ...extentOfRect(rect), mark, picture, nests: isWhole ? [] : [{ clip }], isSeeThrough: false });
      }
      for (const coat of seeThrough) below.push(coat);
    }
    const separated = async (coat: InkedCoat) => {
      if (coat.mark.kind === 'image') coat.picture ??= await this.#separated(bitmaps.get(coat.mark.picture) as Bitmap);
    };
    await Promise.all(coats.map(separated));
    chooseBlacks(coats, this.separation);
    return coats;
  }

  store(coats: readonly InkedCoat[]): Resource {
    const { resources, separation } = this;
    const painter = new Painter(resources);
    paintCoats(painter, coats, (coat) => {
      const { mark, picture, isBlack, overprints } = coat;
      if (picture) return painter.place(this.#image(picture), mark as Image);
      painter.inks = isBlack ? separation.black : separation.process;
      if (overprints) painter.content += `q ${this.#overprint(painter)}`;
      paintCoat(painter, coat);
      if (overprints) painter.content += 'Q\n';
    });
    return resources.once(Symbol(), 'XObject', () => painter.asForm());
  }

  /** From here on, whatever the painter strokes is the die's spot colour. */
  startDie(painter: Painter): Painter {
    const tint = { FunctionType: 2, Domain: [0, 1], N: 1, C0: [0, 0, 0, 0], C1: [0, 1, 0, 0] };
    const { resources } = this;
    const space = resources.once(DIE_COLOR, 'ColorSpace', () =>
      resources.writer.add(['Separation', DIE_COLOR, 'DeviceCMYK', tint]),
    );
    painter.content += this.#overprint(painter);
    painter.inks = { ...this.separation.process, stroke: () => `${painter.use(space)}CS 1 SCN ` };
    return painter;
  }

  #image(picture: PlatePicture): Resource {
    return this.resources.once(picture, 'XObject', () => writePlatePicture(picture, this.resources.writer));
  }

  #overprint(painter: Painter): string {
    const state = { Type: 'ExtGState', OP: true, op: true, OPM: 1 };
    return `${painter.use(this.resources.once('overprint', 'ExtGState', () => this.resources.writer.add(state)))}gs `;
  }
}
