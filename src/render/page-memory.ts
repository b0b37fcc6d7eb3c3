import type { Face, FontFile, Glyph, Mark } from '../model/face/face.ts';
import type { Sheet } from '../model/sheet.ts';
import { memoized } from '../support/memoized.ts';
import type { Resource, Resources } from './resources.ts';

export interface PaintedPage {
  /** Deflated. */
  content: Promise<Uint8Array>;
  used: Iterable<Resource>;
}

interface KeptPage {
  faces: Face[];
  arrangement: string;
  content: Promise<Uint8Array>;
  /** What it called each thing that it used. */
  names: Pick<Resource, 'key' | 'name'>[];
  /** In the order that it first used them, which gives a font its codes. */
  glyphs: { glyph: Glyph; file: FontFile; encoded: string }[];
}

const describe = memoized((marks: readonly Mark[]) =>
  marks.every(({ kind }) => kind === 'shape') ? JSON.stringify(marks) : undefined,
);

/** The pages of earlier PDFs. One is used again only where painting it would give the same bytes. */
export class PageMemory {
  readonly #pages = new WeakMap<Face, KeptPage>();

  /** `forms` are the Faces that this PDF stores once. */
  recall(sheet: Sheet, forms: ReadonlySet<Face>, resources: Resources, paint: () => PaintedPage): PaintedPage {
    const faces = sheet.placements.map(({ face }) => face);
    const [first] = faces;
    const arrangement = arrangementOf(sheet, forms);
    if (!first || !arrangement) return paint();
    const kept = this.#pages.get(first);
    if (kept?.arrangement === arrangement && kept.faces.every((face, index) => face === faces[index])) {
      // The first page to use a font or a picture is always painted, since that is what stores it.
      const used = kept.names.flatMap(({ key, name }) => resources.named(key, name) ?? []);
      const isAlike = ({ glyph, file, encoded }: KeptPage['glyphs'][number]) =>
        resources.glyph(glyph, file) === encoded;
      if (used.length === kept.names.length && kept.glyphs.every(isAlike)) return { content: kept.content, used };
    }
    const { result: page, words } = resources.noteWords(paint);
    const files = new Map<Glyph, FontFile>();
    for (const { glyphs, font } of words) for (const glyph of glyphs) files.set(glyph, font.file);
    this.#pages.set(first, {
      faces,
      arrangement,
      content: page.content,
      names: [...page.used].map(({ key, name }) => ({ key, name })),
      glyphs: [...files].map(([glyph, file]) => ({ glyph, file, encoded: resources.glyph(glyph, file) })),
    });
    return page;
  }
}

/** All that is painted besides the Faces. Undefined where that is more than lines. */
function arrangementOf({ height, placements, ground = [], guides }: Sheet, forms: ReadonlySet<Face>) {
  const [under, over] = [describe(ground), describe(guides)];
  const places = placements.map(({ face, x, y, width, height, turn, clip }) =>
    [forms.has(face), x, y, width, height, turn, clip.x, clip.y, clip.width, clip.height].join(),
  );
  return under && over && `${height} ${places.join(' ')} ${under} ${over}`;
}
