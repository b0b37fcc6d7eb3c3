import interact from 'interactjs';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../../geometry/shapes.ts';

/** Points are in the window's pixels. */
export interface Dragging {
  /** What was pressed on. */
  pressed: Element;
  from: Point;
  to: Point;
  shiftKey: boolean;
  altKey: boolean;
}

interface DragListeners {
  onMove(drag: Dragging): void;
  /** With nothing, Esc called it off. */
  onEnd(drag?: Dragging): void;
}

interact.pointerMoveTolerance(3);

/** Follows the drags that start in an element. Give it `touch-action: none`. */
export function useDrag(ref: RefObject<HTMLElement | SVGElement | null>, listeners: DragListeners): void {
  const latest = useRef(listeners);
  latest.current = listeners;
  useLayoutEffect(() => {
    let drag: Dragging | undefined;
    let start: Pick<Dragging, 'pressed' | 'from'> | undefined;
    const finish = (result?: Dragging) => {
      if (drag) latest.current.onEnd(result);
      [drag, start] = [undefined, undefined];
    };
    const callOff = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || !drag) return;
      event.stopPropagation();
      finish();
    };
    addEventListener('keydown', callOff, true);
    const dragged = interact(ref.current as HTMLElement)
      .styleCursor(false)
      .on(
        'down',
        ({ target, clientX, clientY }: PointerEvent) =>
          (start = { pressed: target as Element, from: { x: clientX, y: clientY } }),
      )
      .draggable({
        onmove: ({ clientX, clientY, shiftKey, altKey }) => {
          drag = start && { ...start, to: { x: clientX, y: clientY }, shiftKey, altKey };
          if (drag) latest.current.onMove(drag);
        },
        onend: () => finish(drag),
      });
    return () => {
      removeEventListener('keydown', callOff, true);
      dragged.unset();
    };
  }, [ref]);
}
