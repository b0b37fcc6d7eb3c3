import { BUNDLED_PREFIX } from '../../model/project/assets.ts';
import { artFace, bundledSvg } from '../../pipeline/inspect/art.ts';
import { Pictures } from '../pictures.ts';
import type { Reply } from '../reply.ts';
import type { Question } from './editor.ts';

const THUMBNAIL_PIXELS = 160;
const ENDINGS = ['', '.png', '.jpg', '.jpeg', '.webp', '.svg'];

const thumbnails = new Pictures(8 * 1024 * 1024);

/** A small picture of `value`, as it would print if it were typed in the file `from`. */
export async function thumbnailOf({ query, state }: Question): Promise<Reply | undefined> {
  const value = query.get('value') ?? '';
  if (value.startsWith(BUNDLED_PREFIX)) {
    const body = bundledSvg(value.slice(BUNDLED_PREFIX.length));
    return body === undefined
      ? undefined
      : { type: 'image/svg+xml', body, headers: { 'cache-control': 'max-age=86400' } };
  }
  const { kit } = state ?? {};
  // A field with a `folder` may leave out a picture's ending.
  const [drawn] = ENDINGS.flatMap((ending) => (kit && artFace(value + ending, query.get('from') ?? '', kit)) ?? []);
  const body =
    drawn && (await thumbnails.png(drawn.hash, drawn.face, { width: THUMBNAIL_PIXELS, bleed: 0, ink: 'full' }));
  return body && { type: 'image/png', body };
}
