import type { Edges, Matrix, Rect } from '../../geometry/shapes.ts';
import { inset, rectPath } from '../../geometry/shapes.ts';
import type { Color } from '../../model/color.ts';
import type { Group } from '../../model/face.ts';
import type { Art } from '../art/art.ts';
import { blurOf, drawArt, scaleOf } from '../art/art.ts';
import type { Box } from '../box.ts';
import type { Canvas } from './canvas.ts';
import { outlineOf } from './outline.ts';

export function drawImage(
  box: Box,
  art: Art,
  rect: Rect,
  color: Color,
  bleed: Edges | undefined,
  canvas: Canvas,
): Group {
  const fit = box.objectFit ?? 'cover';
  notePicture(box, art, scaleOf(art, rect, fit), canvas);
  const role = box.lowInk === 'keep' ? 'kept-art' : 'art';
  const image: Group = {
    kind: 'group',
    marks: [drawArt(art, rect, box.color ?? art.color ?? color, undefined, fit)],
    clip: outlineOf(box, rect),
    role,
    blame: box.blame,
  };
  if (!bleed || fit === 'contain') return image;

  // Mirror images fill the bleed, so the picture inside the trim keeps its size and crop.
  const flips = (before: number, after: number, start: number, size: number) =>
    [[1, 0], ...(before ? [[-1, 2 * start]] : []), ...(after ? [[-1, 2 * (start + size)]] : [])] as [number, number][];
  const matrices = flips(bleed[3], bleed[1], rect.x, rect.width).flatMap(([a, e]) =>
    flips(bleed[0], bleed[2], rect.y, rect.height).map(([d, f]): Matrix => [a, 0, 0, d, e, f]),
  );
  const mirrors = matrices.slice(1).map((transform): Group => ({ kind: 'group', marks: [image], transform }));
  return { kind: 'group', marks: [...mirrors, image], clip: rectPath(inset(rect, bleed)), role, blame: box.blame };
}

/** Announces a bitmap's printed size, and warns if art may not print as it was drawn. */
export function notePicture({ blame }: Box, art: Art, scale: number, canvas: Canvas): void {
  if (art.warning) canvas.faults.push({ fault: art.warning, blame });
  if (!art.picture || art.picture.format === 'svg') return;
  canvas.engine.onPicture?.(art.picture, art.width * scale);
  const fault = blurOf(art, scale);
  if (fault) canvas.faults.push({ fault, blame });
}
