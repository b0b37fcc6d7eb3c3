import { isFrame, jpegSegments, SCAN } from '../support/jpeg.ts';

const [PROGRESSIVE, JFIF, ADOBE] = [0xc2, 0xe0, 0xee];
const END = Buffer.of(0xff, 0xd9);

/**
 * A JPEG without its notes, profile and thumbnails, which may say where a photo was taken. Undefined for any but the
 * grey and colour kinds that every PDF viewer reads.
 */
export function bareJpeg(file: Buffer): { data: Buffer; isGrey: boolean } | undefined {
  const segments = jpegSegments(file);
  const [frame, scan] = [segments.find(isFrame), segments.pop()];
  if (!frame || frame.marker > PROGRESSIVE || frame.bytes[4] !== 8 || scan?.marker !== SCAN) return undefined;
  const channels = frame.bytes[9];
  const end = file.indexOf(END, scan.at + scan.bytes.length);
  if (end < 0 || (channels !== 1 && channels !== 3)) return undefined;
  // Channels may be red, green and blue by their names, or by Adobe's note. Viewers differ on which of these to believe.
  const names = String.fromCharCode(...[10, 13, 16].map((at) => frame.bytes[at] ?? 0));
  const isRgb = /rgb/i.test(names) || segments.some(({ marker, bytes }) => marker === ADOBE && bytes[15] === 0);
  if (channels === 3 && isRgb) return undefined;
  const kept = segments.filter(({ marker }) => marker <= JFIF || marker === ADOBE).map(({ bytes }) => bytes);
  const data = Buffer.concat([file.subarray(0, 2), ...kept, file.subarray(scan.at, end + END.length)]);
  return { data, isGrey: channels === 1 };
}
