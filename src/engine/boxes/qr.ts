import { centeredOn, centerOf, inset, type Rect, rectOf, rectPath, translation } from '../../geometry/shapes.ts';
import { type Color, INK, lightness, seenOn, WHITE } from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { LIMITS } from '../../model/diagnostics/limits.ts';
import type { Group, Mark } from '../../model/face/face.ts';
import { formatMm, MM } from '../../model/length.ts';
import { qrCodeOf } from '../art/qr.ts';
import type { Canvas } from './canvas.ts';
import type { Node } from './node.ts';

/** A module of a code with no size, and the least that a home printer and a phone can be trusted with. */
const USUAL_MODULE = 0.5 * MM;
const LEAST_MODULE = 0.3 * MM;
/** How much lighter than its modules a code's ground must be, from 0 to 1. */
const LEAST_CONTRAST = 0.4;
/** Left clear in low ink, for the line that stands for a box's background. */
const OUTLINE = 0.3;

/** The side that a code asks for. */
export function qrSide(text: string): number {
  return (qrCodeOf(text)?.side ?? 0) * USUAL_MODULE;
}

const scans = (color: Color, ground: Color) => lightness(ground) - lightness(seenOn(ground, color)) >= LEAST_CONTRAST;

/** The code brings its own ground, so that its quiet zone is clear whatever it lies on. */
export function drawQr({ box, style, lowInk }: Node, text: string, content: Rect, { faults }: Canvas): Mark[] {
  const { blame, background } = box;
  const report = (...parts: ConstructorParameters<typeof Fault>) => faults.push({ fault: new Fault(...parts), blame });
  const code = qrCodeOf(text);
  if (!code) {
    const message = `a QR code of ${Buffer.byteLength(text)} bytes is past the limit of ${LIMITS.qrBytes}`;
    report('over-limit', message, 'Put the text on a web page, and give its address.');
    return [];
  }
  const side = Math.max(0, Math.min(content.width, content.height));
  const module = side / code.side;
  const ground = typeof background === 'string' ? seenOn(WHITE, background) : WHITE;
  // Pale text, as on a dark card, would not scan, so the code takes the text's colour only if that is dark enough.
  const color = box.color ?? (scans(style.color, ground) ? style.color : INK);
  if (module < LEAST_MODULE - 1e-6) {
    const message = `the squares of this QR code are ${(module / MM).toFixed(2)}mm wide, too small to print and scan`;
    const least = formatMm(Math.ceil((code.side * LEAST_MODULE) / MM) * MM);
    report('unscannable-qr', message, `Give it at least ${least} each way, or shorten its text.`);
  } else if (!scans(color, ground)) {
    const hint = 'Give its box a dark `color`, and a pale `background` or none.';
    report('unscannable-qr', `a QR code in ${color} on ${ground} is not dark on light, as scanners need`, hint);
  }
  const { x, y } = centeredOn(centerOf(content), { width: side, height: side });
  const drawn = (role: Group['role'], fill: Color, paper: Color, margin = 0): Group => ({
    kind: 'group',
    role,
    blame,
    modules: code.side,
    transform: translation(x, y, module),
    marks: [
      {
        kind: 'shape',
        role: 'solid',
        path: rectPath(inset(rectOf({ width: code.side, height: code.side }), margin / module)),
        fill: paper,
      },
      { kind: 'shape', role: 'solid', path: code.path, fill },
    ],
  });
  if (side === 0) return [];
  const sparing = lowInk === 'drop' ? [] : [drawn('kept-art', scans(color, WHITE) ? color : INK, WHITE, OUTLINE)];
  if (lowInk === 'keep') return [drawn('kept-art', color, ground)];
  return [{ kind: 'group', marks: [drawn('icon', color, ground)], inLowInk: sparing }];
}
