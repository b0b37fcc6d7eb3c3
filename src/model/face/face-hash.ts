import { createHash } from 'node:crypto';
import { memoized } from '../../support/memoized.ts';
import { digestOf, type StoredFile } from '../stored-file.ts';
import type { Face, Mark, TextRun, Word } from './face.ts';

const digest = (content: string | Buffer) => createHash('sha1').update(content).digest('hex').slice(0, 20);
const fileDigest = memoized((bytes: Buffer) => digest(bytes));

/** The fields that say where a mark came from, or how it reads. They do not affect how it looks. */
const UNPRINTED = { source: undefined, blame: undefined, unbent: undefined };

/** Every field of a Face and its marks counts, whenever it was added, unless it is named in `ignored`. */
function hasher(
  ignored: object,
  identify: (file: StoredFile) => string,
  counts: (mark: Mark) => boolean = () => true,
): (face: Face) => string {
  const summarise = (mark: Mark): object => {
    switch (mark.kind) {
      case 'group':
        return {
          ...mark,
          marks: marksDigest(mark.marks),
          ...UNPRINTED,
          inLowInk: mark.inLowInk && marksDigest(mark.inLowInk),
          ...ignored,
        };
      case 'image':
        return { ...mark, picture: { ...mark.picture, file: identify(mark.picture.file) }, ...ignored };
      case 'text':
        return summaryOfRun(mark);
      default:
        return { ...mark, ...UNPRINTED, ...ignored };
    }
  };
  const marksDigest = memoized((marks: readonly Mark[]): string =>
    digest(JSON.stringify(marks.filter(counts).map(summarise))),
  );
  return memoized((face: Face) =>
    digest(
      JSON.stringify({
        ...face,
        marks: marksDigest(face.marks),
        deckSizes: undefined,
        portions: undefined,
        ...ignored,
      }),
    ),
  );
}

/** Runs are most of all marks, and spreading one is slow. A field that is left out here fails to compile. */
function summaryOfRun({ kind, x, y, size, color, stretch, stroke, shadow, font, words }: TextRun): unknown[] {
  const summary: Record<Exclude<keyof TextRun, 'source'>, unknown> = {
    kind,
    x,
    y,
    size,
    color,
    stretch,
    stroke,
    shadow,
    font: fontDigest(font),
    words: words.map(wordDigest).join(),
  };
  return Object.values(summary);
}

const fontDigest = memoized((font: TextRun['font']) =>
  digest(JSON.stringify({ ...font, file: fileDigest(font.file.bytes) })),
);
const wordDigest = memoized((word: Word) => digest(JSON.stringify({ ...word, font: undefined })).slice(0, 10));

/** Equal for two Faces that are alike in every ink, and show the same files. It says what the preview must draw again. */
export const faceHash = hasher({}, ({ stamp }) => stamp);

const UNSEEN = {
  role: undefined,
  isDropped: undefined,
  inLowInk: undefined,
  name: undefined,
  hasOwnColor: undefined,
  isStamp: undefined,
};

/** Equal for two Faces that print alike as they are. It says which backs match. */
export const printHash = hasher(UNSEEN, digestOf);

/** As `printHash`, but for their stamps. It says what to reprint. */
export const reprintHash = hasher(UNSEEN, digestOf, (mark) => mark.kind !== 'group' || !mark.isStamp);
