import { PictureQueue } from '../../export/picture-queue.ts';
import { compact, cutPicture, dpiWithin } from '../../export/picture-requests.ts';
import type { Face } from '../../model/face/face.ts';
import { printHash } from '../../model/face/face-hash.ts';
import { PicturePool } from '../../render/picture-pool.ts';
import type { ProjectOptions } from '../kit.ts';
import type { FacePair } from './explain.ts';
import type { Difference, Review } from './review.ts';

export const MOST_PICTURES = 300;
const DPI = 170;
/** Of a picture's longer side. */
const PIXELS = { least: 300, most: 1200 };

export interface ReviewPictures {
  /** Each drawn Face, as a `data:` address. */
  addresses: Map<Face, string>;
  /** Backs that changed just as an earlier one did, with the name of that one. */
  repeats: Map<FacePair, string>;
  /** Those that the limit left without pictures. */
  undrawn: Set<Difference>;
}

export const facesOf = ({ before, after }: FacePair) => [before ?? [], after ?? []].flat();

export async function drawReview({ games }: Review, { onProgress }: ProjectOptions): Promise<ReviewPictures> {
  const pictures: ReviewPictures = { addresses: new Map(), repeats: new Map(), undrawn: new Set() };
  const backs = new Map<string, string>();
  const faces: Face[] = [];
  // One edit to a template must not crowd out the cards that were edited, nor one game or cause the others.
  const ranked = games
    .flatMap(({ edits, effects }) =>
      [edits, ...effects.map(({ differences }) => differences)].flatMap((group) =>
        group.map((difference, place) => ({ difference, place, isEdit: group === edits })),
      ),
    )
    .filter(({ difference }) => difference.faces.length > 0)
    .sort((a, b) => Number(b.isEdit) - Number(a.isEdit) || a.place - b.place);
  for (const { difference } of ranked) {
    const keyOf = ({ before, after }: FacePair) => [before, after].map((face) => face && printHash(face)).join();
    const fresh = difference.faces.filter((pair) => {
      const first = pair.isBack && backs.get(keyOf(pair));
      if (first) pictures.repeats.set(pair, first);
      return !first;
    });
    const wanted = fresh.flatMap(facesOf);
    if (faces.length + wanted.length > MOST_PICTURES) pictures.undrawn.add(difference);
    else {
      faces.push(...wanted);
      for (const pair of fresh) if (pair.isBack) backs.set(keyOf(pair), difference.name);
    }
  }
  if (faces.length === 0) return pictures;
  const pool = new PicturePool();
  try {
    const game = games.map(({ title }) => title).join(', ');
    const queue = new PictureQueue(pool, (done, total) => onProgress?.({ game, stage: 'drawing', done, total }));
    for (const face of faces) {
      const request = compact(cutPicture(face, dpiWithin(face, DPI, PIXELS.least, PIXELS.most)));
      const type = request.spec.format === 'jpg' ? 'jpeg' : 'png';
      queue.add(request, (file) =>
        pictures.addresses.set(face, `data:image/${type};base64,${Buffer.from(file).toString('base64')}`),
      );
    }
    await queue.draw(DPI);
  } finally {
    await pool.close();
  }
  return pictures;
}
