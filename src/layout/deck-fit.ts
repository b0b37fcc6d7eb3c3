import { type DeckSizes, keepSmaller, withDeckSizes } from '../engine/boxes/deck-sizes.ts';
import type { Drawn } from '../engine/draw-face.ts';
import type { Face } from '../model/face/face.ts';
import type { LayoutContext } from './context.ts';
import type { FaultLog } from './faults.ts';
import type { Recall } from './memory.ts';

/** The sizes that a face's `fit: deck` text took by itself. They last as long as the preview remembers the face. */
const ownSizes = new WeakMap<Face, DeckSizes>();

/**
 * Gives each `fit: deck` box the smallest size that it takes on any face. `layOut` draws every face through the `recall`
 * that it is given, in the same order each time. It is called again only if some face must be drawn smaller.
 */
export function fitToDeck<T>(
  recall: Recall,
  context: LayoutContext,
  layOut: (recall: Recall, faults: Pick<FaultLog, 'add'>) => T,
): T {
  const least: DeckSizes = new Map();
  const firsts: Drawn[] = [];
  const held: Parameters<FaultLog['add']>[] = [];
  const drawAlone: Recall = (side, scope, draw) => {
    const drawn = recall(side, scope, () => {
      const [fresh, sizes] = withDeckSizes(context, undefined, draw);
      if (sizes.size > 0) ownSizes.set(fresh.face, sizes);
      return fresh;
    });
    for (const [key, size] of ownSizes.get(drawn.face) ?? []) keepSmaller(least, key, size);
    firsts.push(drawn);
    return drawn;
  };
  const result = layOut(drawAlone, { add: (...found) => void (found[0].length > 0 && held.push(found)) });

  const isTooLarge = ({ face }: Drawn) =>
    [...(ownSizes.get(face) ?? [])].some(([key, size]) => size !== least.get(key));
  if (least.size === 0 || !firsts.some(isTooLarge)) {
    for (const found of held) context.faults.add(...found);
    return result;
  }
  const variant = JSON.stringify([...least]);
  let next = 0;
  const drawAlike: Recall = (side, scope, draw) => {
    const first = firsts[next++] as Drawn;
    return isTooLarge(first) ? recall(side, scope, () => withDeckSizes(context, least, draw)[0], variant) : first;
  };
  return layOut(drawAlike, context.faults);
}
