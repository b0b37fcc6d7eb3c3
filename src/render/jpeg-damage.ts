// libjpeg only warns of lost data, and goes on with grey or shifted rows.
import { LIMITS } from '../model/diagnostics/limits.ts';
import { isFrame, jpegSegments } from '../support/jpeg.ts';
import { countJpegWarning, jpegWarningsSoFar, sharp } from './sharp.ts';

/** libjpeg's other warnings are of flaws that lose no pixels. */
const LOST_DATA = /premature end|bad Huffman code|instead of RST/i;
/** libvips has one place for all jobs' errors, so another job that ends may wipe the cause. */
const MOST_READINGS = 8;

/** Whether libjpeg reads it with no warning. Throws where pixels are lost. */
export async function isFlawless(jpeg: Buffer, reading = 1): Promise<boolean> {
  const frame = jpegSegments(jpeg).find(isFrame)?.bytes;
  if (!frame) return false;
  try {
    const [height, width] = [frame.readUInt16BE(5), frame.readUInt16BE(7)];
    // It reads all of the data to reach the last pixel.
    await sharp(jpeg, { failOn: 'warning', limitInputPixels: LIMITS.imagePixels })
      .extract({ left: width - 1, top: height - 1, width: 1, height: 1 })
      .raw()
      .toBuffer();
    return true;
  } catch (error) {
    countJpegWarning();
    const { message } = error as Error;
    if (LOST_DATA.test(message)) throw error;
    return !message.includes('VipsJpeg') && reading < MOST_READINGS && isFlawless(jpeg, reading + 1);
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
