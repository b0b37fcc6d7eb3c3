import { endOf, transformPath } from '../geometry/shapes.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import type { Face } from '../model/face/face.ts';
import { FAINTEST } from '../model/face/face.ts';
import type { Layer } from '../scene/layers.ts';
import { isCutAt, layersOf } from '../scene/layers.ts';

/** Whether a template's icon crosses the outline of a shaped piece. Art is decoration, and may run off the edge. */
export function isIconCut({ mark, placing }: Layer, face: Face): boolean {
  if (!face.outline?.length || mark.kind !== 'group' || mark.role !== 'icon' || !mark.blame?.origin) return false;
  const isCut = ({ mark: part, placing: { matrix } }: Layer) =>
    part.kind === 'shape' &&
    (matrix ? transformPath(part.path, matrix) : part.path).some(
      (step) => step[0] !== 'Z' && isCutAt(face, endOf(step)),
    );
  return placing.opacity >= FAINTEST && layersOf([{ ...mark, role: undefined }], placing).some(isCut);
}

export function outsideCut(what: string): Fault {
  return new Fault(
    'outside-cut',
    `${what} crosses the edge of the piece, and would be cut off`,
    'Move it inwards or make it smaller. A root row or column with no padding keeps inside the shape by itself.',
  );
}
