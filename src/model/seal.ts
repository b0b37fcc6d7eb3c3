import { crc32 } from 'node:zlib';

// A file that kitpress may later replace carries a checksum of itself, so that any edit shows, wherever it was copied to.

/** It guards against accidents, and must keep up with the disk. */
export function checksumOf(parts: readonly (string | Uint8Array)[], earlier = '0'): string {
  const sum = parts.reduce((sofar, part) => (part.length > 0 ? crc32(part, sofar) : sofar), Number(`0x${earlier}`));
  return sum.toString(16).padStart(8, '0');
}

/** pdfkit's, to the letter. It gives the same id twice, and the seal takes the end of the second. */
const PDF_END = /\n\/ID \[<([\da-f]{24})([\da-f]{8})> <\1([\da-f]{8})>\]\n>>\nstartxref\n(\d+)\n%%EOF\n$/;
const PDF_END_BYTES = 120;

/** Changes the last part in place. */
export function sealPdf(parts: readonly Uint8Array[], last: Buffer): Uint8Array[] {
  const at = last.lastIndexOf('>]') - 8;
  last.write(checksumOf([...parts, last.subarray(0, at), last.subarray(at + 8)]), at, 'latin1');
  return [...parts, last];
}

export function isUntouchedPdf(bytes: Buffer): boolean {
  const [, , unsealed, seal, table] = PDF_END.exec(bytes.subarray(-PDF_END_BYTES).toString('latin1')) ?? [];
  if (seal === undefined) return false;
  const at = bytes.lastIndexOf('>]') - 8;
  if (seal !== unsealed) return seal === checksumOf([bytes.subarray(0, at), bytes.subarray(at + 8)]);
  // Up to 1.1 there was no seal. A program that saves a PDF ends it in its own way, or moves its table of objects.
  return (
    bytes.toString('latin1', Number(table), Number(table) + 5) === 'xref\n' &&
    bytes.includes('\n(kitpress)\nendobj\n') &&
    bytes.indexOf('\n%%EOF') === bytes.lastIndexOf('\n%%EOF')
  );
}

/** Only the values count, since git and formatters change the spacing. */
const sealOf = (values: object) => `Written by kitpress: ${checksumOf([JSON.stringify(values)])}`;

export function sealedSchema(schema: object): string {
  return `${JSON.stringify({ ...schema, $comment: sealOf(schema) }, null, 2)}\n`;
}

export function isUntouchedSchema(bytes: Buffer): boolean {
  try {
    const { $comment, ...schema } = JSON.parse(bytes.toString());
    // Up to 1.1 there was no seal, and the title was the mark.
    return $comment === undefined ? /^kitpress /.test(schema.title) : $comment === sealOf(schema);
  } catch {
    return false;
  }
}
