// A large board has thousands of layers. Filed by where they lie, each is compared with its neighbours alone.
// What these functions give is from the bottom up. It has every layer that touches, and may have others.
import { type Extent, grownExtent } from '../geometry/region.ts';
import { textStrokeOf } from '../model/face/effects.ts';
import { memoized } from '../support/memoized.ts';
import type { Layer } from './layers.ts';

/** So few are sooner looked through than filed. */
const FEW = 200;
const LAYERS_IN_A_CELL = 8;

const gridOf = memoized((layers: readonly Layer[]) => {
  const side = Math.ceil(Math.sqrt(layers.length / LAYERS_IN_A_CELL));
  // What lies past an edge of the grid is in the cells along it.
  const scaleTo = (edge: keyof Extent) => {
    const end = layers.reduce((most, layer) => Math.max(most, layer[edge]), 1);
    return (at: number) => Math.max(0, Math.min(side - 1, Math.floor((side * at) / end)));
  };
  const [columnOf, rowOf] = [scaleTo('right'), scaleTo('bottom')];
  const cells = Array.from({ length: side * side }, (): number[] => []);
  const cellsOf = ({ left, top, right, bottom }: Extent) => {
    const found: number[][] = [];
    for (let row = rowOf(top); row <= rowOf(bottom); row++)
      for (let column = columnOf(left); column <= columnOf(right); column++)
        found.push(cells[row * side + column] as number[]);
    return found;
  };
  for (const [index, layer] of layers.entries())
    for (const cell of cellsOf(grownExtent(layer, textStrokeOf(layer.mark)?.width ?? 0))) cell.push(index);
  return cellsOf;
});

/** Of the indexes from `start` up to `end`, those of the layers that are near a box. */
function indexesNear(layers: readonly Layer[], box: Extent, start: number, end: number): number[] {
  if (layers.length <= FEW) return [...layers.keys()].slice(start, end);
  const found = new Set<number>();
  for (const cell of gridOf(layers)(box)) for (const at of cell) if (at >= start && at < end) found.add(at);
  return [...found].sort((a, b) => a - b);
}

function layersNear(layers: readonly Layer[], box: Extent, start: number, end: number): Layer[] {
  if (layers.length <= FEW) return layers.slice(start, end);
  return indexesNear(layers, box, start, end).map((at) => layers[at] as Layer);
}

export const indexesUnder = (layers: readonly Layer[], index: number) =>
  indexesNear(layers, layers[index] as Layer, 0, index);

export const indexesOver = (layers: readonly Layer[], index: number) =>
  indexesNear(layers, layers[index] as Layer, index + 1, layers.length);

export const layersUnder = (layers: readonly Layer[], index: number, box: Extent = layers[index] as Layer) =>
  layersNear(layers, box, 0, index);

export const layersOver = (layers: readonly Layer[], index: number, box: Extent = layers[index] as Layer) =>
  layersNear(layers, box, index + 1, layers.length);
