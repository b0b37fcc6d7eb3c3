import { outlineOf } from '../../engine/boxes/outline.ts';
import { Frame } from '../../geometry/frame.ts';
import { extentOf, segmentPath } from '../../geometry/outlines.ts';
import type { Path, Size } from '../../geometry/shapes.ts';
import { rectOf, transformPath } from '../../geometry/shapes.ts';
import type { Component } from '../../model/project/component.ts';
import { pieceOf } from '../../model/project/project.ts';

/** The front of a component's cards or pieces. */
export function frameOf(component: Component): Frame {
  const { size } = component;
  const piece = pieceOf(component);
  if (!piece || !('shape' in piece) || piece.shape === 'rect') return new Frame(size);
  const { shape, ring, path } = piece;
  if (shape === 'segment') return new Frame(size, ring && segmentPath(size, ring.segments, ring.isCurved));
  return new Frame(size, shape === 'path' ? path && stretched(path, size) : outlineOf({ shape }, rectOf(size)));
}

function stretched(path: Path, size: Size): Path {
  const { x, y, width, height } = extentOf(path);
  const [across, down] = [size.width / width, size.height / height];
  return transformPath(path, [across, 0, 0, down, -x * across, -y * down]);
}
