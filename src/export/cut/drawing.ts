import type { Path, Size } from '../../geometry/shapes.ts';
import { MM } from '../../model/length.ts';

/** What a machine does to one sheet, from the paper's top left. */
export interface CutDrawing extends Size {
  cuts: Path;
  folds: Path;
}

export const millimetres = (points: number) => String(Number((points / MM).toFixed(3)));

/** Each line or outline by itself, so that a cutter's program can pick it out. */
export function subpathsOf(path: Path): Path[] {
  const starts = path.flatMap(([verb], index) => (verb === 'M' ? index : []));
  return starts.map((start, index) => path.slice(start, starts[index + 1]));
}
