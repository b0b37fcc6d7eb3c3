import { useMemo, useRef, useState } from 'preact/hooks';
import type { Point } from '../../../../geometry/shapes.ts';
import type { BoardGrid } from '../../../editor/board-protocol.ts';
import { onFace } from '../design/stage.tsx';
import { useDrag } from '../design/use-drag.ts';

export type GridCell = BoardGrid['cells'][number];

/** A cell, and for a wall, which of its sides. */
export interface Dab {
  cell: GridCell;
  side?: number;
}

interface GridLayerProps {
  grid: BoardGrid;
  isWalling: boolean;
  /** The cell that the keys are on. */
  cursor?: GridCell;
  onStroke(dabs: Dab[]): Promise<unknown>;
}

const middleOf = (points: readonly Point[]) => ({
  x: points.reduce((total, { x }) => total + x, 0) / points.length,
  y: points.reduce((total, { y }) => total + y, 0) / points.length,
});
const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const edgeOf = ({ corners }: GridCell, side: number) =>
  [corners[side], corners[(side + 1) % corners.length]] as Point[];

const outlineOf = ({ cell, side }: Dab) =>
  `M${(side === undefined ? cell.corners : edgeOf(cell, side)).map(({ x, y }) => `${x} ${y}`).join('L')}${side === undefined ? 'Z' : ''}`;

/** Paints cells, or walls, along the pointer's way. A stroke is saved when it ends. */
export function GridLayer({ grid, isWalling, cursor, onStroke }: GridLayerProps) {
  const layer = useRef<SVGGElement>(null);
  const stroke = useRef(new Map<string, Dab>());
  const last = useRef<Point>(undefined);
  const [shown, setShown] = useState<Dab[]>([]);
  const centres = useMemo(() => grid.cells.map((cell) => ({ cell, ...middleOf(cell.corners) })), [grid]);
  const dabAt = (point?: Point, isStrict = false): Dab | undefined => {
    const candidates = isWalling ? centres.filter(({ cell }) => !cell.isGap) : centres;
    if (!point || candidates.length === 0) return undefined;
    const { cell, ...centre } = candidates.reduce((best, one) => (apart(one, point) < apart(best, point) ? one : best));
    const radius = apart(centre, cell.corners[0] as Point);
    if (apart(centre, point) > radius * 1.1) return undefined;
    if (!isWalling) return { cell };
    const gaps = cell.corners.map((_, side) => apart(middleOf(edgeOf(cell, side)), point));
    const gap = Math.min(...gaps);
    // A stroke along one line must not catch the walls that cross it.
    return isStrict && gap > radius * 0.35 ? undefined : { cell, side: gaps.indexOf(gap) };
  };
  const add = (dab?: Dab) => {
    if (dab) stroke.current.set(outlineOf(dab), dab);
    setShown([...stroke.current.values()]);
  };
  const finish = async (isWanted: boolean) => {
    const dabs = [...stroke.current.values()];
    stroke.current.clear();
    if (isWanted && dabs.length > 0) await onStroke(dabs);
    if (stroke.current.size === 0) setShown([]);
  };
  const wasDragged = useRef(false);
  useDrag(layer, {
    onMove: ({ to }) => {
      wasDragged.current = true;
      const [from, now] = [last.current, onFace(to)];
      // A quick pointer skips cells.
      const steps = from && now ? Math.ceil(apart(from, now) / 2) : 0;
      for (let step = 1; from && now && step <= steps; step++)
        add(
          dabAt({ x: from.x + ((now.x - from.x) * step) / steps, y: from.y + ((now.y - from.y) * step) / steps }, true),
        );
      last.current = now;
    },
    onEnd: (drag) => finish(drag !== undefined),
  });
  const pointOf = ({ clientX: x, clientY: y }: MouseEvent) => onFace({ x, y });
  const onPointerDown = (event: PointerEvent) => {
    wasDragged.current = false;
    last.current = pointOf(event);
    if (event.button === 0) add(dabAt(last.current));
  };
  const onPointerMove = (event: PointerEvent) =>
    stroke.current.size === 0 && setShown([dabAt(pointOf(event)) ?? []].flat());
  return (
    <g
      ref={layer}
      class="handles painting"
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={() => wasDragged.current || finish(true)}
      onPointerLeave={() => stroke.current.size === 0 && setShown([])}
    >
      <path class="hit" d={grid.cells.map((cell) => outlineOf({ cell })).join('')} />
      <path class="gaps" d={grid.cells.flatMap((cell) => (cell.isGap ? outlineOf({ cell }) : [])).join('')} />
      <path class={isWalling ? 'walls' : 'dabs'} d={shown.map(outlineOf).join('')} />
      {cursor && <path class="cursor" d={outlineOf({ cell: cursor })} />}
    </g>
  );
}
