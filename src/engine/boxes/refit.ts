// Boxes are arranged as rectangles. Where an outline then moves text, they are arranged again to suit it.
import type { Mark } from '../../model/face/face.ts';
import { isOverflow } from '../box.ts';
import { closeIn, wholeBetween } from '../fit.ts';
import { largestSize, smallestSize } from '../text/wrap.ts';
import type { Canvas } from './canvas.ts';
import { type Node, textsIn } from './node.ts';

/** One text that grows pushes the next, which may then need to grow. */
const MOST_ROUNDS = 6;
const SHRINK_STEPS = 8;

/** Calls `draw` once; and again, undoing what it drew, while text that met an outline needs more height or less size. */
export function drawUntilSettled(root: Node, canvas: Canvas, marks: Mark[], draw: () => void): void {
  const { faults, refit } = canvas;
  const before = [marks.length, faults.length] as const;
  draw();
  if (refit.holders.size === 0 && faults.length === before[1]) return;

  const redraw = () => {
    [marks.length, faults.length] = before;
    refit.hasGrown = false;
    draw();
  };
  const settle = () => {
    for (let round = 0; refit.hasGrown && round < MOST_ROUNDS; round++) redraw();
    return !faults.slice(before[1]).some((found) => isOverflow(found) || found.fault.code === 'outside-cut');
  };
  // Optional reminders are dropped before any text shrinks.
  for (const text of textsIn(root).reverse()) {
    while (text.dropReminder && !settle()) {
      text.dropReminder();
      text.askedHeight = undefined;
      redraw();
    }
  }
  if (!settle() && refit.holders.size > 0) {
    const sizes = new Map([...refit.holders].flatMap(textsIn).map((text) => [text, largestSize(text, 1)]));
    const shrunkBy = (steps: number) => {
      for (const text of textsIn(root)) text.askedHeight = undefined;
      for (const [text, size] of sizes) text.sizeLimit = size - ((size - smallestSize(text)) * steps) / SHRINK_STEPS;
      redraw();
      return settle() ? steps : undefined;
    };
    if (shrunkBy(SHRINK_STEPS)) shrunkBy(closeIn(SHRINK_STEPS, 0, wholeBetween, shrunkBy) ?? SHRINK_STEPS);
  }
  refit.holders.clear();
  refit.hasGrown = false;
}
