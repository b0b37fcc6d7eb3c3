import { useRef, useState } from 'preact/hooks';
import type { Point, Size } from '../../../../geometry/shapes.ts';
import type { BoardSpot, BoardView } from '../../../editor/board-protocol.ts';
import { classes } from '../../parts/words.ts';
import { holds, linesOf, type SnapLines, snapped } from '../design/geometry.ts';
import { drawn, onFace } from '../design/stage.tsx';
import { type Dragging, useDrag } from '../design/use-drag.ts';
import { addLink, moveSpot } from './map-edits.ts';

interface MapLayerProps {
  board: BoardView;
  size: Size;
  pixel: number;
  isLinking: boolean;
  /** The id of a spot or a link. */
  chosen?: string;
  onChoose(id?: string): void;
  /** A double click on the open board. */
  onOpenGround(at: Point): void;
}

const SNAP_PIXELS = 6;
const upright = (spot: BoardSpot) => ({ ...spot, angle: 0 });
const centreOf = ({ x, y }: Point) => ({ x, y, width: 0, height: 0, angle: 0 });
const through = (points: readonly Point[]) => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;

/** A board's places, tracks and slots, to drag, and its links, to draw. */
export function MapLayer({ board, size, pixel, isLinking, chosen, onChoose, onOpenGround }: MapLayerProps) {
  const layer = useRef<SVGGElement>(null);
  const [pull, setPull] = useState<{
    spot: BoardSpot;
    to: Point;
    isLink: boolean;
    target?: BoardSpot;
    met?: SnapLines;
  }>();
  const pullOf = ({ pressed, altKey, ...drag }: Dragging): typeof pull => {
    const spot = board.spots[Number(pressed.getAttribute('data-spot') ?? -1)];
    const [from, to] = [onFace(drag.from), onFace(drag.to)];
    if (!spot || !from || !to) return undefined;
    if (spot.isPlace && (isLinking || pressed.matches('.handle')))
      return {
        spot,
        to,
        isLink: true,
        target: board.spots.find((other) => other !== spot && other.isPlace && holds(upright(other), to)),
      };
    const lines = linesOf(
      [{ x: size.width / 2, y: size.height / 2 }, ...board.spots.filter((other) => other !== spot)].map(centreOf),
    );
    const wanted = { x: to.x - from.x, y: to.y - from.y };
    const { by, met } = altKey
      ? { by: wanted, met: undefined }
      : snapped(centreOf(spot), wanted, undefined, lines, SNAP_PIXELS * pixel);
    return { spot, to: { x: spot.x + by.x, y: spot.y + by.y }, isLink: false, met };
  };
  useDrag(layer, {
    onMove: (drag) => setPull(pullOf(drag)),
    onEnd: async (drag) => {
      const last = drag && pullOf(drag);
      if (last?.target) await addLink(board, last.spot, last.target);
      else if (last && !last.isLink) await moveSpot(board, last.spot, last.to, size);
      setPull(undefined);
    },
  });
  const openGround = ({ clientX: x, clientY: y }: MouseEvent) => {
    const at = onFace({ x, y });
    if (at) onOpenGround({ x: Math.round(at.x), y: Math.round(at.y) });
  };
  const current = board.spots.findIndex(({ id, isPlace }) => isPlace && id === chosen);
  const place = board.spots[current];
  const carried = pull && !pull.isLink ? board.links.filter(({ ends }) => ends.includes(pull.spot.id)) : [];
  return (
    <g ref={layer} class="handles">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the panel has a button for it */}
      <rect class="hit" {...size} onPointerDown={() => onChoose()} onDblClick={openGround} />
      {board.links.map(({ id, route }, index) => (
        <path
          key={index}
          class={classes('road', id === chosen && 'chosen')}
          data-link={id}
          d={through(route)}
          onPointerDown={() => onChoose(id)}
        />
      ))}
      {board.spots.map((spot, index) => (
        <rect
          key={index}
          {...drawn(upright(spot))}
          data-spot={index}
          class={classes('hit', 'spot-of-board', (spot.id === chosen || spot === pull?.target) && 'chosen')}
          onPointerDown={() => onChoose(spot.id)}
        />
      ))}
      {pull?.met?.x.map((x) => (
        <path key={x} class="met" d={`M${x} 0V${size.height}`} />
      ))}
      {pull?.met?.y.map((y) => (
        <path key={y} class="met" d={`M0 ${y}H${size.width}`} />
      ))}
      {pull?.isLink && <path class="mark" d={through([pull.spot, pull.target ?? pull.to])} />}
      {carried.map(({ id, ends, route }) => (
        <path key={id} class="stalk" d={through(route.with(ends[0] === pull?.spot.id ? 0 : -1, pull?.to as Point))} />
      ))}
      {pull && !pull.isLink && <rect class="grab" {...drawn({ ...upright(pull.spot), ...pull.to })} />}
      {place && (
        <circle
          class="handle turn"
          data-spot={current}
          cx={place.x + place.width / 2 + 10 * pixel}
          cy={place.y}
          r={6 * pixel}
        >
          <title>Drag to another place, to link them</title>
        </circle>
      )}
    </g>
  );
}
