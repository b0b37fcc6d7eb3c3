// The face on the canvas, with its guides. What is dragged over it is drawn by its children.
import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../../../../geometry/shapes.ts';
import type { TurnedRect } from '../../../editor/design-protocol.ts';
import type { FacePicture } from '../../../protocol.ts';
import { FaceView } from '../../gallery/face.tsx';
import { useSize } from '../../parts/use-size.ts';
import { type GalleryTile, game } from '../../state/game.ts';

/** How far inside the cut a drifting blade may come, in millimetres. */
export const SAFE_MM = 3;
const PADDING = 36;
const LARGEST_SCALE = 16;
const ZOOM_STEP = 1.25;

const stageZoom = signal(0);

export function zoomStage(steps: number): void {
  stageZoom.value = steps && Math.max(-3, Math.min(8, stageZoom.peek() + steps));
}

/** A point of the window, in millimetres from the top left of the cut. Undefined if it is off the stage. */
export function onFace({ x, y }: Point, mayBeOff = true): Point | undefined {
  const matrix = document.querySelector<SVGSVGElement>('.design-stage svg')?.getScreenCTM();
  if (!matrix || (!mayBeOff && !document.elementFromPoint(x, y)?.closest('.design-stage .face'))) return undefined;
  const point = new DOMPoint(x, y).matrixTransform(matrix.inverse());
  return { x: point.x, y: point.y };
}

/** The attributes of an SVG rectangle. One with no width is still drawn, as a line. */
export const drawn = ({ x, y, width, height, angle }: TurnedRect) => ({
  x: -width / 2,
  y: -height / 2,
  width: Math.max(width, 0.01),
  height: Math.max(height, 0.01),
  transform: `translate(${x} ${y}) rotate(${angle})`,
});

interface StageProps {
  tile: GalleryTile;
  picture: FacePicture;
  label: string;
  onKeyDown?(event: KeyboardEvent): void;
  /** Is given the size of a pixel, in millimetres. */
  children?(pixel: number): ComponentChildren;
}

export function Stage({ tile, picture, label, onKeyDown, children }: StageProps) {
  const stage = useRef<HTMLElement>(null);
  const room = useSize(stage);
  const bleed = tile.group.kind === 'board' ? 0 : (game.value?.bleed ?? 0);
  const [width, height] = [picture.width + 2 * bleed, picture.height + 2 * bleed];
  const fitted = Math.min(LARGEST_SCALE, (room.width - 2 * PADDING) / width, (room.height - 2 * PADDING) / height);
  const scale = Math.max(0.2, fitted) * ZOOM_STEP ** stageZoom.value;
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomStage(Math.max(-1, Math.min(1, -event.deltaY / 50)));
  };
  return (
    <section
      ref={stage}
      class="design-stage"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys move its boxes
      tabIndex={0}
      data-own-keys
      data-key={tile.thing.key}
      onKeyDown={onKeyDown}
      onWheel={onWheel}
    >
      {room.width > 0 && (
        <FaceView
          tile={tile}
          picture={picture}
          width={Math.floor(width * scale)}
          bleed={bleed}
          leads={picture === tile.thing.back ? 'back' : 'front'}
        >
          {bleed > 0 && (
            <path
              class="bleed"
              d={`M${-bleed} ${-bleed}h${width}v${height}h${-width}Z${picture.outline ?? `M0 0H${picture.width}V${picture.height}H0Z`}`}
            />
          )}
          {bleed > 0 && !picture.outline && (
            <rect
              class="safe"
              x={SAFE_MM}
              y={SAFE_MM}
              width={Math.max(0, picture.width - 2 * SAFE_MM)}
              height={Math.max(0, picture.height - 2 * SAFE_MM)}
            />
          )}
          {children?.(1 / scale)}
        </FaceView>
      )}
    </section>
  );
}
