import type { Edges, Matrix, Rect } from '../../geometry/shapes.ts';
import { inset, intersection, mapEdges, reachPast, rectPath } from '../../geometry/shapes.ts';
import { type Color, WHITE } from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { mayOverlap } from '../../model/face/cut-edge.ts';
import type { Group } from '../../model/face/face.ts';
import { TOUCHING } from '../../model/face/face.ts';
import { withMirrors } from '../../model/face/picture.ts';
import { resolveLength } from '../../model/length.ts';
import type { Art } from '../art/art.ts';
import { blurOf, drawArt, scaleOf } from '../art/art.ts';
import { bleedWithin } from '../art/own-bleed.ts';
import type { Box } from '../box.ts';
import type { Canvas } from './canvas.ts';
import { outlineOf } from './outline.ts';

/** In points: about a pixel at 200 dpi. */
const OVERLAP = 0.4;

/** Where the whole picture lies, and the part of it that is not its own bleed. */
function place({ objectFit = 'cover', objectPosition, zoom = 1, imageBleed = 0 }: Box, art: Art, rect: Rect) {
  const scale = scaleOf(art, inset(rect, -imageBleed), objectFit) * zoom;
  const spare = Math.max(0, imageBleed) * zoom;
  const [width, height] = [art.width * scale - 2 * spare, art.height * scale - 2 * spare];
  const within = inset(rect, Math.max(0, -imageBleed));
  const x = within.x + resolveLength(objectPosition?.[0] ?? '50%', within.width - width);
  const y = within.y + resolveLength(objectPosition?.[1] ?? '50%', within.height - height);
  const trimmed = { x, y, width, height };
  return { scale, trimmed, whole: inset(trimmed, -spare) };
}

/** An `imageBleed` below zero is how far the picture falls short of a box that takes in a shaped piece's bleed. */
export function drawImage(
  box: Box,
  art: Art,
  rect: Rect,
  inherited: Color,
  bleed: Edges | undefined,
  canvas: Canvas,
): Group {
  const { blame, imageBleed = 0, zoom = 1 } = box;
  const { scale, trimmed, whole } = place(box, art, rect);
  const color = box.color ?? art.color ?? inherited;
  const role = box.lowInk === 'keep' ? 'kept-art' : 'art';
  const clipped = (marks: Group[], clip: Group['clip']): Group => ({
    kind: 'group',
    marks,
    clip,
    role,
    isDropped: box.lowInk === 'drop',
    blame,
  });
  const drawn = (shown: Art, at: Rect) => {
    notePicture(box, art, scale, canvas, shown);
    return drawArt(shown, at, color, undefined);
  };
  checkOwnBleed(box, art, rect, canvas);

  const isContained = box.objectFit === 'contain';
  const runsOn = imageBleed < 0 || (bleed && (!isContained || zoom > 1 || imageBleed > 0));
  if (!runsOn) {
    const image = drawn(art, whole);
    const cropped = imageBleed > 0 ? { ...image, clip: rectPath(trimmed) } : image;
    return clipped([cropped], outlineOf(box, rect));
  }

  // The picture bleeds only at the sides that it reaches: with its own bleed first, and then with mirror images.
  const seen = intersection(rect, trimmed);
  const reach = mapEdges(reachPast(seen, rect), (gap, side) => (gap > TOUCHING ? 0 : (bleed?.[side] ?? 0)));
  const outer = imageBleed < 0 ? rect : inset(seen, reach);
  const clip = imageBleed < 0 ? outlineOf(box, rect) : rectPath(outer);
  if (seen.width <= 0 || seen.height <= 0) return clipped([], outlineOf(box, rect));

  if (art.picture?.mayBeSeenThrough) {
    // Viewers round each copy out to whole pixels, which would show twice where two meet. So these are one picture.
    const pixel = whole.width / art.picture.width;
    const margins = mapEdges(reachPast(whole, outer), (lacking) => Math.max(0, Math.ceil(lacking / pixel - 1e-6)));
    const at = inset(
      whole,
      mapEdges(margins, (margin) => -margin * pixel),
    );
    // On bare paper, round corners and their mirror images would make a white star, which a drifted cut would show.
    const isBare = canvas.ground === WHITE && !box.background;
    const isSquared = canvas.engine.isBled === true && isBare && reach.every((side) => side < 0);
    const picture = withMirrors(art.picture, margins, isSquared);
    return clipped([drawn({ ...art, picture, width: at.width / scale, height: at.height / scale }, at)], clip);
  }
  const real = imageBleed === 0 ? seen : intersection(whole, outer);
  const image = clipped([drawn(art, whole)], rectPath(real));
  // A viewer that smooths both edges of a joint lets the ground through, so solid copies overlap.
  const mirrors = mirrorsOf(real, outer, mayOverlap(image) ? OVERLAP : 0).map(
    (transform): Group => ({ kind: 'group', marks: [image], transform }),
  );
  return clipped([...mirrors, image], clip);
}

function mirrorsOf(rect: Rect, outer: Rect, overlap: number): Matrix[] {
  const [top, right, bottom, left] = reachPast(rect, outer).map((reach) => reach > TOUCHING);
  const flips = (before: unknown, after: unknown, start: number, size: number) =>
    [
      [1, 0],
      ...(before ? [[-1, 2 * start + overlap]] : []),
      ...(after ? [[-1, 2 * (start + size) - overlap]] : []),
    ] as [number, number][];
  return flips(left, right, rect.x, rect.width)
    .flatMap(([a, e]) => flips(top, bottom, rect.y, rect.height).map(([d, f]): Matrix => [a, 0, 0, d, e, f]))
    .slice(1);
}

function checkOwnBleed({ blame, imageBleed, zoom = 1 }: Box, art: Art, rect: Rect, { trim, faults }: Canvas): void {
  if (!trim || imageBleed !== undefined || zoom > 1 || !art.picture || art.picture.format === 'svg') return;
  const isWholeFace = Math.abs(rect.width - trim.width) + Math.abs(rect.height - trim.height) < TOUCHING;
  const typed = isWholeFace && bleedWithin(art, trim);
  if (!typed) return;
  const fault = new Fault(
    'art-has-bleed',
    `${art.name} is ${art.width} x ${art.height} pixels, the size of this face with bleed, so its bleed will print inside the cut`,
    `Add \`image-bleed: ${typed}\` beside \`image\`. If only some pictures have bleed, write \`image-bleed: "{{bleed}}"\` and give their records that field. If it has none, add \`image-bleed: 0\`.`,
  );
  faults.push({ fault, blame, needle: typed, isStructural: true });
}

/** Tells the engine the size at which a bitmap prints, and warns if art may not print as it was drawn. */
export function notePicture({ blame }: Box, art: Art, scale: number, canvas: Canvas, shown = art): void {
  if (art.warning) canvas.faults.push({ fault: art.warning, blame });
  if (!shown.picture || shown.picture.format === 'svg') return;
  canvas.engine.onPicture?.(shown.picture, shown.width * scale);
  const fault = blurOf(art, scale);
  if (fault) canvas.faults.push({ fault, blame });
}
