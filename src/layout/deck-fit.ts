import { keepSmaller } from '../engine/boxes/deck-sizes.ts';
import type { Drawn } from '../engine/draw-face.ts';
import type { DeckSizes } from '../model/face/face.ts';
import type { LayoutContext } from './context.ts';
import type { FaultLog } from './faults.ts';
import type { Recall } from './memory.ts';

/** One pass over a component's faces: how each is drawn or recalled, and where its faults go. */
export interface Pass {
  recall: Recall;
  faults: Pick<FaultLog, 'add'>;
}

/**
 * Gives each `fit: deck` box the smallest size that it takes on any face. `layOut` draws every face through the pass
 * that it is given, in the same order each time. It is called again only if some face must be drawn smaller.
 */
export function fitToDeck<T>(recall: Recall, context: LayoutContext, layOut: (pass: Pass) => T): T {
  const firsts: Drawn[] = [];
  const held: Parameters<FaultLog['add']>[] = [];
  const drawAlone: Recall = (side, scope, draw, variant) => {
    const drawn = recall(side, scope, () => drawAtSizes(undefined, draw, context), variant);
    firsts.push(drawn);
    return drawn;
  };
  const result = layOut({
    recall: drawAlone,
    faults: { add: (...found) => void (found[0].length > 0 && held.push(found)) },
  });

  const least: DeckSizes = new Map();
  for (const { face } of firsts) for (const [key, size] of face.deckSizes ?? []) keepSmaller(least, key, size);
  const isTooLarge = ({ face }: Drawn) => [...(face.deckSizes ?? [])].some(([key, size]) => size !== least.get(key));
  if (least.size === 0 || !firsts.some(isTooLarge)) {
    for (const found of held) context.faults.add(...found);
    return result;
  }
  const sizes = JSON.stringify([...least]);
  let next = 0;
  const drawAlike: Recall = (side, scope, draw, variant = '') => {
    const first = firsts[next++] as Drawn;
    return isTooLarge(first) ? recall(side, scope, () => drawAtSizes(least, draw, context), variant + sizes) : first;
  };
  return layOut({ recall: drawAlike, faults: context.faults });
}

/** Draws a face, and notes on it the sizes that its `fit: deck` text took. */
function drawAtSizes(given: DeckSizes | undefined, draw: () => Drawn, { deckFit }: LayoutContext): Drawn {
  const [drawn, deckSizes] = deckFit.draw(given, draw);
  return deckSizes.size === 0 ? drawn : { ...drawn, face: { ...drawn.face, deckSizes } };
}
