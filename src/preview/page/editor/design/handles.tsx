// The boxes over the picture. While one is dragged, only its outline moves.
import { signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { Point } from '../../../../geometry/shapes.ts';
import { roundNumber } from '../../../../support/numbers.ts';
import type { DesignBox, TurnedRect } from '../../../editor/design-protocol.ts';
import type { FacePicture } from '../../../protocol.ts';
import { classes } from '../../parts/words.ts';
import { commit } from './commit.tsx';
import { type Grip, holds, linesOf, moved, resized, type SnapLines, snapped, snappedAngle } from './geometry.ts';
import { type BoxPlan, canFloat, float, move, place, turn } from './plans.ts';
import type { Sketch } from './sketch.ts';
import { drawn, onFace, SAFE_MM } from './stage.tsx';
import { choose, chosen, chosenBoxes, hovered, sketch as sketchNow } from './subject.ts';
import { type Dragging, useDrag } from './use-drag.ts';

/** What a drag would do if it ended now. */
export interface Ghost {
  room?: TurnedRect;
  /** Where a box would go, in a row or column. */
  mark?: TurnedRect;
  met?: SnapLines;
  says?: string;
  deed?: [label: string, plan?: BoxPlan];
}

export const ghost = signal<Ghost | undefined>(undefined);

const GRIPS: Grip[] = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const CURSORS = ['nwse', 'ns', 'nesw', 'ew'];
/** In pixels. */
const [HANDLE, SNAP, STALK] = [9, 6, 24];

/** How far past its row or column a box may be dragged, and still only be reordered. */
const LEEWAY_MM = 4;

const tenths = (length: number) => roundNumber(length, 1);

function linesFor(sketch: Sketch, box: DesignBox, { width, height }: FacePicture): SnapLines {
  const cut = { x: width / 2, y: height / 2, width, height, angle: 0 };
  const parent = sketch.parentOf(box);
  const near = [
    sketch.area(parent),
    ...(parent?.children ?? []).map((other) => (other === box ? undefined : sketch.room(other))),
  ];
  return linesOf([
    cut,
    { ...cut, width: width - 2 * SAFE_MM, height: height - 2 * SAFE_MM },
    ...near.filter((one) => one !== undefined),
  ]);
}

/** Whether a drag to this point takes a box clear of its row or column, to elsewhere on the face. */
function isPulledOut(sketch: Sketch, box: DesignBox, to: Point): boolean {
  const parent = sketch.parentOf(box);
  const [near, whole] = [sketch.placed(parent), sketch.placed(sketch.root)];
  if (!near || !whole || parent?.list?.flow === 'table' || !canFloat(sketch, box)) return false;
  const reach = { ...near, width: near.width + 2 * LEEWAY_MM, height: near.height + 2 * LEEWAY_MM };
  return holds(whole, to) && !holds(reach, to);
}

function ghostOf(
  sketch: Sketch,
  box: DesignBox,
  drag: Dragging,
  picture: FacePicture,
  pixel: number,
): Ghost | undefined {
  const [room, own, parent] = [sketch.room(box), sketch.placed(box), sketch.parentOf(box)];
  const [from, to] = [onFace(drag.from), onFace(drag.to)];
  if (!room || !own || !parent || !from || !to) return undefined;
  const handle = drag.pressed.getAttribute('data-handle');
  if (handle === 'turn') {
    const bearing = (point: Point) => (Math.atan2(point.y - room.y, point.x - room.x) * 180) / Math.PI;
    const base = sketch.placed(parent)?.angle ?? 0;
    const degrees = snappedAngle(own.angle - base + bearing(to) - bearing(from), drag.altKey);
    return {
      room: { ...own, angle: base + degrees },
      says: `${degrees}°`,
      deed: ['Turn a box', turn(sketch, box, degrees)],
    };
  }
  const grip = handle === null ? undefined : GRIPS[Number(handle)];
  const pulled = { x: to.x - from.x, y: to.y - from.y };
  const floats = !grip && isPulledOut(sketch, box, to);
  if (!grip && !floats && parent.list?.flow !== 'stack') {
    const opening = sketch.openingIn(parent, to);
    return { room: moved(room, pulled), mark: opening.mark, deed: ['Reorder a box', move(sketch, box, opening)] };
  }
  const straight = Math.abs(pulled.x) > Math.abs(pulled.y) ? { ...pulled, y: 0 } : { ...pulled, x: 0 };
  const wanted = drag.shiftKey && !grip ? straight : pulled;
  const { by, met } = drag.altKey
    ? { by: wanted, met: undefined }
    : snapped(room, wanted, grip, linesFor(sketch, box, picture), SNAP * pixel);
  const now = grip ? resized(room, grip, by, drag.shiftKey) : moved(room, by);
  const corner = { x: now.x - now.width / 2, y: now.y - now.height / 2 };
  const says = grip ? `${tenths(now.width)} × ${tenths(now.height)} mm` : `${tenths(corner.x)}, ${tenths(corner.y)} mm`;
  if (floats) return { room: now, met, says, deed: ['Float a box', float(sketch, box, now)] };
  return { room: now, met, says, deed: [grip ? 'Resize a box' : 'Move a box', place(sketch, box, now)] };
}

/** Carries out what the ghost shows. It stays in sight until the new picture is on its way. */
export async function settleGhost(): Promise<void> {
  const last = ghost.peek();
  if (last?.deed) await commit(...last.deed);
  if (ghost.peek() === last) ghost.value = undefined;
}

export function Handles({ sketch, picture, pixel }: { sketch: Sketch; picture: FacePicture; pixel: number }) {
  const layer = useRef<SVGGElement>(null);
  const wasDragged = useRef(false);
  const saving = useRef(Promise.resolve());
  useDrag(layer, {
    onMove: (drag) => {
      wasDragged.current = true;
      const box = chosen.peek();
      ghost.value = box && ghostOf(sketch, box, drag, picture, pixel);
    },
    // A drag may end before the last one is saved, so it is worked out again on what that leaves.
    onEnd: (drag) => {
      const id = chosen.peek()?.id;
      const settle = () => {
        const latest = sketchNow.peek();
        const box = latest?.find(id);
        ghost.value = drag && latest && box && ghostOf(latest, box, drag, picture, pixel);
        return settleGhost();
      };
      saving.current = saving.current.then(settle, settle);
    },
  });
  const boxAt = ({ clientX, clientY }: MouseEvent) =>
    sketch.find(
      document
        .elementsFromPoint(clientX, clientY)
        .find((one) => one.matches('.hit'))
        ?.getAttribute('data-box') ?? '',
    );
  // The chosen box takes a drag even where others lie on it, and a click goes through to those.
  const onPointerDown = (event: PointerEvent) => {
    wasDragged.current = false;
    if ((event.target as Element).matches('.hit') && !event.shiftKey) choose(boxAt(event));
  };
  const onClick = (event: MouseEvent) => {
    if (!wasDragged.current && !(event.target as Element).matches('[data-handle]'))
      choose(boxAt(event), event.shiftKey);
  };
  const box = chosen.value;
  const now = ghost.value;
  const room = box && box !== sketch.root ? (now?.room ?? sketch.room(box)) : undefined;
  const far = Math.max(picture.width, picture.height) + 20;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: by keys, the tree chooses boxes
    <g
      ref={layer}
      class="handles"
      onPointerDown={onPointerDown}
      onClick={onClick}
      onPointerLeave={() => (hovered.value = undefined)}
    >
      {sketch.view.placed.map((placed, index) => (
        <rect
          key={index}
          {...drawn(placed)}
          data-box={placed.id}
          class={classes(
            'hit',
            placed.id === hovered.value && !now && 'hovered',
            chosenBoxes.value.some(({ id }) => id === placed.id) && 'chosen',
          )}
          onPointerEnter={() => (hovered.value = placed.id)}
        />
      ))}
      {now?.met?.x.map((x) => (
        <path key={x} class="met" d={`M${x} -20V${far}`} />
      ))}
      {now?.met?.y.map((y) => (
        <path key={y} class="met" d={`M-20 ${y}H${far}`} />
      ))}
      {now?.mark && <rect class="mark" {...drawn(now.mark)} />}
      {now?.room && !room && <rect class="grab" {...drawn(now.room)} />}
      {room && <Frame room={room} pixel={pixel} says={now?.says} />}
    </g>
  );
}

function Frame({ room, pixel, says }: { room: TurnedRect; pixel: number; says?: string }) {
  const { transform, ...rect } = drawn(room);
  const [size, top] = [HANDLE * pixel, -room.height / 2];
  // On a small box the handles stand off, so that it can still be taken by its middle.
  const reach = (length: number) => Math.max(length / 2, 1.3 * size);
  return (
    <g transform={transform}>
      <rect class="grab" {...rect} />
      <path class="stalk" d={`M0 ${top}V${-reach(room.height) - STALK * pixel}`} />
      <circle class="handle turn" data-handle="turn" cy={-reach(room.height) - STALK * pixel} r={size * 0.6} />
      {GRIPS.map(([across, down], index) => (
        <rect
          key={index}
          class="handle"
          data-handle={index}
          x={across * reach(room.width) - size / 2}
          y={down * reach(room.height) - size / 2}
          width={size}
          height={size}
          style={{ cursor: `${CURSORS[(((index + Math.round(room.angle / 45)) % 4) + 4) % 4]}-resize` }}
        />
      ))}
      {says && (
        <text class="says" y={reach(room.height) + 22 * pixel} font-size={13 * pixel} stroke-width={4 * pixel}>
          {says}
        </text>
      )}
    </g>
  );
}
