const [BASELINE, PROGRESSIVE, SCAN, JFIF, ADOBE] = [0xc0, 0xc2, 0xda, 0xe0, 0xee];
const END = Buffer.of(0xff, 0xd9);

/**
 * A JPEG without its notes, profile and thumbnails, which may say where a photo was taken. Undefined for any but the
 * grey and colour kinds that every PDF viewer reads.
 */
export function bareJpeg(file: Buffer): { data: Buffer; isGrey: boolean } | undefined {
  const kept = [file.subarray(0, 2)];
  let channels = 0;
  for (let at = 2, next = 0; at + 4 <= file.length && file[at] === 0xff; at = next) {
    const marker = file[at + 1] as number;
    next = at + 2 + file.readUInt16BE(at + 2);
    if (marker >= BASELINE && marker <= PROGRESSIVE && file[at + 4] === 8) channels = file[at + 9] ?? 0;
    if (marker === SCAN) {
      const end = file.indexOf(END, next);
      if (end < 0 || (channels !== 1 && channels !== 3)) return undefined;
      return { data: Buffer.concat([...kept, file.subarray(at, end + END.length)]), isGrey: channels === 1 };
    }
    if (marker <= JFIF || marker === ADOBE) kept.push(file.subarray(at, next));
  }
  return undefined;
}
