export interface JpegSegment {
  marker: number;
  /** Where it starts in the file. */
  at: number;
  /** All of it: two bytes of marker, two of length, and its content. */
  bytes: Buffer;
}

export const SCAN = 0xda;
/** Huffman tables, a reserved marker, and arithmetic tables lie among the frames' markers. */
const NOT_FRAMES = [0xc4, 0xc8, 0xcc];

/** A frame's header gives the picture's size, and its marker says how the pixels are coded. */
export const isFrame = ({ marker }: JpegSegment) => marker >> 4 === 0xc && !NOT_FRAMES.includes(marker);

/** What comes before a JPEG's pixels, as far as it can be followed. */
export function jpegSegments(file: Buffer): JpegSegment[] {
  const segments: JpegSegment[] = [];
  for (let at = 2; at + 4 <= file.length && file[at] === 0xff && segments.at(-1)?.marker !== SCAN; ) {
    const next = at + 2 + file.readUInt16BE(at + 2);
    segments.push({ marker: file[at + 1] as number, at, bytes: file.subarray(at, next) });
    at = next;
  }
  return segments;
}
