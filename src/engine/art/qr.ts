import { createRequire } from 'node:module';
import type * as Uqr from 'uqr';
import { type Path, rectPath } from '../../geometry/shapes.ts';
import { LIMITS } from '../../model/diagnostics/limits.ts';

/** A QR code, in modules. Its side takes in the quiet zone. */
export interface QrCode {
  side: number;
  path: Path;
}

const QUIET_ZONE = 4;
const MOST_KEPT = 500;
const encoded = new Map<string, QrCode>();

/** Undefined for a text past the limit. */
export function qrCodeOf(text: string): QrCode | undefined {
  if (Buffer.byteLength(text) > LIMITS.qrBytes) return undefined;
  if (encoded.size > MOST_KEPT) encoded.clear();
  const code = encoded.get(text) ?? encode(text);
  encoded.set(text, code);
  return code;
}

/** One path for all the modules, so that no viewer shows a hairline between two. */
function encode(text: string): QrCode {
  const uqr = createRequire(import.meta.url)('uqr') as typeof Uqr;
  // Half of a surrogate pair would make it throw.
  const whole = Buffer.from(text).toString();
  // Scanners guess the encoding, so an address is spelt in ASCII, as a browser would send it.
  const spelt = /^https?:\/\//i.test(whole) ? whole.replace(/\P{ASCII}+/gu, (run) => encodeURI(run)) : whole;
  const { data, size } = uqr.encode(spelt, { ecc: 'M', boostEcc: true, border: QUIET_ZONE });
  const path = data.flatMap((row, y) =>
    row.flatMap((isDark, x) =>
      isDark && !row[x - 1] ? rectPath({ x, y, width: row.indexOf(false, x) - x, height: 1 }) : [],
    ),
  );
  return { side: size, path };
}
