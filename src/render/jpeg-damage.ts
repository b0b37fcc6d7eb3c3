// libjpeg only warns of lost data, and goes on with grey or shifted rows.
import { LIMITS } from '../model/diagnostics/limits.ts';
import { jpegWarningsSoFar, sharp } from './sharp.ts';

/** libjpeg's other warnings are of flaws that lose no pixels. */
const LOST_DATA = /premature end|bad Huffman code|instead of RST/i;

/** Whether libjpeg reads it with no warning. Throws where pixels are lost. */
export async function isFlawless(jpeg: Buffer): Promise<boolean> {
  try {
    const image = sharp(jpeg, { failOn: 'warning', limitInputPixels: LIMITS.imagePixels });
    const { width, height } = await image.metadata();
    // It reads all of the data to reach the last pixel.
    await image
      .extract({ left: width - 1, top: height - 1, width: 1, height: 1 })
      .raw()
      .toBuffer();
    return true;
  } catch (error) {
    if (LOST_DATA.test((error as Error).message)) throw error;
    return false;
  }
}

/**
 * Decodes a picture, and throws if it is a JPEG that has lost pixels. `failOn` misses the last rows of one that is shrunk as
 * it loads, which is where most losses show. A second reading is slow, so it is made only after some warning.
 */
export async function unlessDamaged<T>(decode: () => Promise<T>, jpeg: () => Buffer | false): Promise<T> {
  const before = jpegWarningsSoFar();
  const decoded = await decode();
  const suspect = jpegWarningsSoFar() > before && jpeg();
  if (suspect) await isFlawless(suspect);
  return decoded;
}
