import type { Rect, Size } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { Mark } from '../../model/face/face.ts';
import type { Box } from '../box.ts';
import type { Canvas } from './canvas.ts';

/** The true size of the face that a box shows. Undefined, with a fault, if there is none of that name. */
export function shownSizeOf({ show, blame }: Box, { engine, faults }: Canvas): Size | undefined {
  try {
    return show ? engine.sizeOfShown(show) : undefined;
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    faults.push({ fault, blame, needle: show });
    return undefined;
  }
}

/** Whether its shadow is that of the face in it. A box with a ground or border of its own casts its own. */
export const isBareShow = (box: Box): boolean =>
  Boolean(box.show) && (box.background ?? box.image ?? box.borderWidth ?? box.borderColor) === undefined;

/** Leaves a gap for the face, which may not have been drawn yet. */
export function drawGap(box: Box, rect: Rect, { faults }: Canvas): Mark[] {
  const { show: name = '', side = 'front', blame } = box;
  const shadow = isBareShow(box) ? box.boxShadow : undefined;
  if (Math.min(rect.width, rect.height) >= 1)
    return [{ kind: 'group', marks: [], gap: { name, side, rect, shadow }, blame }];
  const hint = 'Give its box a size or `min-height`, or make room by shortening what is beside it.';
  faults.push({ fault: new Fault('box-overflow', `there is no room left for ${name}`, hint), blame });
  return [];
}

/** It keeps its shape. With no size given, it is as large as life where there is room. */
export function measureShown(shown: Size, hasWidth: boolean, width: number, height: number): Size {
  const across = Number.isFinite(width) ? Math.max(0, width) / shown.width : Infinity;
  const wanted = Number.isNaN(height) ? (hasWidth && across < Infinity ? across : 1) : height / shown.height;
  const scale = Math.min(across, wanted);
  return { width: shown.width * scale, height: shown.height * scale };
}
