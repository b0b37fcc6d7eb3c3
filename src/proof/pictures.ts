import type { Problems } from '../model/diagnostic.ts';
import type { Face } from '../model/face.ts';
import type { Origin } from '../model/origin.ts';
import type { Picture } from '../model/picture.ts';
import { prepareBitmaps } from '../render/bitmaps.ts';

/** A header can be sound while the pixels are not. What is decoded here is kept for rendering. */
export async function proofPictures(
  faces: Iterable<Face>,
  uses: ReadonlyMap<Picture, { name: string; origin: Origin }>,
  problems: Problems,
): Promise<void> {
  if (uses.size === 0) return;
  const { damaged } = await prepareBitmaps(faces);
  const reasons = new Map([...damaged].map(([{ bytes }, reason]) => [bytes, reason]));
  for (const [{ bytes }, { name, origin }] of uses) {
    const hint = 'Check that it opens in an image viewer, and save it again.';
    if (reasons.has(bytes)) problems.add('bad-image', origin, `${name} is damaged: ${reasons.get(bytes)}`, hint);
  }
}
