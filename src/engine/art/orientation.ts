const ORIENTATION = 0x112;

/** The EXIF orientation of a PNG or WebP, which image-size reads only from a JPEG. */
export function orientationOf(bytes: Buffer, format: string): number | undefined {
  try {
    const exif = format === 'png' ? pngExif(bytes) : format === 'webp' ? webpExif(bytes) : undefined;
    return exif && readOrientation(exif.toString('latin1', 0, 4) === 'Exif' ? exif.subarray(6) : exif);
  } catch (error) {
    // Truncated EXIF data is ignored. Whether the picture itself is sound is for sharp to say.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** An EXIF chunk after the pixel data is ignored, as it is by sharp and by browsers. */
function pngExif(bytes: Buffer): Buffer | undefined {
  for (let at = 8; ; at += 12 + bytes.readUInt32BE(at)) {
    const kind = bytes.toString('latin1', at + 4, at + 8);
    if (kind === 'IDAT') return undefined;
    if (kind === 'eXIf') return bytes.subarray(at + 8);
  }
}

function webpExif(bytes: Buffer): Buffer | undefined {
  for (let at = 12; at < bytes.length; at += 8 + 2 * Math.ceil(bytes.readUInt32LE(at + 4) / 2))
    if (bytes.toString('latin1', at, at + 4) === 'EXIF') return bytes.subarray(at + 8);
  return undefined;
}

function readOrientation(tiff: Buffer): number | undefined {
  const read = (at: number, size: number) => (tiff[0] === 0x49 ? tiff.readUIntLE(at, size) : tiff.readUIntBE(at, size));
  const start = read(4, 4);
  for (let index = 0; index < read(start, 2); index++) {
    const at = start + 2 + 12 * index;
    if (read(at, 2) === ORIENTATION) return read(at + 8, 2);
  }
  return undefined;
}
