// A JPEG can go into the PDF without being decoded, scaled and compressed again.
import type { Cache } from '../model/cache.ts';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import { checksumOf } from '../model/seal.ts';
import { jpegSegments } from '../support/jpeg.ts';
import { memoized } from '../support/memoized.ts';
import { bareJpeg } from './bare-jpeg.ts';
import { isFlawless } from './jpeg-damage.ts';
import { remembered } from './remembered.ts';
import { pixelsIn } from './scale-picture.ts';
import { sharp } from './sharp.ts';

const [EXIF, PROFILE] = [0xe1, 0xe2];
/** An sRGB profile moves colours by this much at most, through rounding. */
const SAME_LEVEL = 2;
/** Of each colour, in the chart that a profile is tried on. */
const LEVELS = [0, 32, 64, 96, 128, 160, 192, 224, 255];

/** A JPEG's own data, if it is whole, and shows the same with no note of its orientation or colour profile. */
export async function asItCame(picture: Picture, cache: Cache | undefined): Promise<Bitmap | undefined> {
  const { file, format, width, height, mayBeSeenThrough, ...changes } = picture;
  if (format !== 'jpg' || Object.values(changes).some((change) => change !== undefined)) return undefined;
  return (await verdictOn(picture, picture, cache)).isFit ? bitmapOf(picture) : undefined;
}

const bitmapOf = memoized(({ file, width, height }: Picture): Bitmap | undefined => {
  const bare = bareJpeg(file.read());
  return bare && { width, height, encoding: 'jpeg', ...bare };
});

const verdictOn = remembered('jpeg', async (picture) => ({ isFit: await isFit(picture) }));

async function isFit(picture: Picture): Promise<boolean> {
  const bitmap = bitmapOf(picture);
  if (!bitmap) return false;
  // It is handed over before anything is awaited, so that it is read while layout goes on.
  const checks = await Promise.all([
    // A flaw that libjpeg passes over may stop a printer.
    isFlawless(bitmap.data),
    needsNoNotes(picture.file.read(), bitmap.isGrey).catch(() => false),
  ]);
  return checks.every(Boolean);
}

async function needsNoNotes(bytes: Buffer, isGrey?: boolean): Promise<boolean> {
  const segments = jpegSegments(bytes);
  const profile = segments.flatMap(({ marker, bytes }) => (marker === PROFILE ? bytes : []));
  if (segments.some(({ marker }) => marker === EXIF) && ((await sharp(bytes).metadata()).orientation ?? 1) !== 1)
    return false;
  return profile.length === 0 || changesNothing(Buffer.concat(profile), isGrey);
}

const profilesTried = new Map<string, Promise<boolean>>();

/** Whether a chart of colours shows the same with these segments of a JPEG as without. */
function changesNothing(profile: Buffer, isGrey = false): Promise<boolean> {
  const tryOnChart = async () => {
    const colors = LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.flatMap((blue) => [red, green, blue])));
    const chart = await sharp(Buffer.from(colors), { raw: { width: colors.length / 3, height: 1, channels: 3 } })
      .toColorspace(isGrey ? 'b-w' : 'srgb')
      .jpeg({ quality: 100, chromaSubsampling: '4:4:4' })
      .toBuffer();
    const tagged = Buffer.concat([chart.subarray(0, 2), profile, chart.subarray(2)]);
    const [plain, shown] = [await pixelsIn(sharp(chart)), await pixelsIn(sharp(tagged))];
    return plain.every((level, at) => Math.abs(level - (shown[at] as number)) <= SAME_LEVEL);
  };
  const key = `${isGrey} ${checksumOf([profile])} ${profile.length}`;
  if (!profilesTried.has(key)) profilesTried.set(key, tryOnChart());
  return profilesTried.get(key) as Promise<boolean>;
}
