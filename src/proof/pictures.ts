import type { Problems } from '../model/diagnostics/diagnostic.ts';
import type { Origin } from '../model/diagnostics/origin.ts';
import type { Picture } from '../model/face/picture.ts';
import type { Bitmaps } from '../render/bitmaps.ts';

/** Reports pictures whose header could be read, but not their pixels. */
export function proofPictures(
  damaged: Bitmaps['damaged'],
  uses: ReadonlyMap<Picture, { name: string; origin: Origin }>,
  problems: Problems,
): void {
  const reasons = new Map([...damaged].map(([{ file }, reason]) => [file, reason]));
  for (const [{ file }, { name, origin }] of uses) {
    const hint = 'Check that it opens in an image viewer, and save it again.';
    if (reasons.has(file)) problems.add('bad-image', origin, `${name} is damaged: ${reasons.get(file)}`, hint);
  }
}
