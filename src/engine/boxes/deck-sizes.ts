// The engine's half of `fit: deck`: it says what size such text took, and sets it at a size that it is given.
import type { Engine } from '../engine.ts';
import type { ShapedText } from '../text/shaped.ts';
import { smallestSize } from '../text/wrap.ts';
import type { Node } from './node.ts';

/** Font sizes, by a key that one box of a template has on every face and in every run. */
export type DeckSizes = Map<string, number>;

const watched = new WeakMap<Engine, { given: DeckSizes | undefined; taken: DeckSizes }>();

/** Draws with `fit: deck` text at the sizes given, if any, and tells the sizes that it took. */
export function withDeckSizes<T>(engine: Engine, given: DeckSizes | undefined, draw: () => T): [T, DeckSizes] {
  const [outer, taken] = [watched.get(engine), new Map()];
  watched.set(engine, { given, taken });
  try {
    return [draw(), taken];
  } finally {
    if (outer) watched.set(engine, outer);
    else watched.delete(engine);
  }
}

export function keepSmaller(sizes: DeckSizes, key: string, size: number): void {
  sizes.set(key, Math.min(size, sizes.get(key) ?? Infinity));
}

/** A template that is used twice, for other fields or at another size, gives two boxes. */
function keyOf({ source: { blame }, style }: ShapedText): string {
  return JSON.stringify([blame?.origin?.source.file, blame?.origin?.path, blame?.fields, style.fontSize]);
}

export function noteDeckSizes(engine: Engine, sizes: ReadonlyMap<ShapedText, number>): void {
  const taken = watched.get(engine)?.taken;
  if (taken) for (const [text, size] of sizes) keepSmaller(taken, keyOf(text), size);
}

export function applyDeckSizes(root: Node, engine: Engine): void {
  const given = watched.get(engine)?.given;
  if (!given) return;
  const visit = ({ box, text, children }: Node, outer: Node['box']['fit']) => {
    const fit = box.fit ?? outer;
    const size = text && fit === 'deck' && given.get(keyOf(text));
    // With no range left, it neither shrinks nor gives way.
    if (text && size) text.style.minFontSize = text.sizeLimit = Math.max(size, smallestSize(text));
    for (const child of children) visit(child, fit);
  };
  visit(root, 'card');
}
