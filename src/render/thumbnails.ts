import { promisify } from 'node:util';
import { inflate } from 'node:zlib';
import type { Bitmap } from '../model/face/picture.ts';
import type { Pixels } from './raster.ts';
import { remembered } from './remembered.ts';
import { sharp } from './sharp.ts';

/** About a quarter of a millimetre a pixel on a card, and so several to a letter. */
const SIDE = 320;
const inflateAsync = promisify(inflate);

/** A small copy of a picture, from the pixels that were scaled for print. */
export const thumbnailOf = remembered(
  'thumbnail',
  async (_, { width, height, encoding, data, alpha }: Bitmap): Promise<Pixels> => {
    const shrunk = async (bytes: Buffer, channels: 1 | 3) => {
      const image =
        encoding === 'jpeg' && channels === 3
          ? sharp(bytes)
          : sharp(await inflateAsync(bytes), { raw: { width, height, channels } });
      const small = image.resize(SIDE, SIDE, { fit: 'inside', withoutEnlargement: true, kernel: 'linear' });
      return small.ensureAlpha().toColorspace('srgb').raw().toBuffer({ resolveWithObject: true });
    };
    const [colors, mask] = await Promise.all([shrunk(data, 3), alpha && shrunk(alpha, 1)]);
    if (mask)
      for (let at = 0; at < colors.data.length; at += 4)
        colors.data[at + 3] = mask.data[(at / 4) * mask.info.channels] as number;
    return { data: colors.data, width: colors.info.width, height: colors.info.height };
  },
);
