import type { DeckSizes } from '../../model/face/face.ts';
import type { ShapedText } from '../text/shaped.ts';
import { smallestSize } from '../text/wrap.ts';
import type { Node } from './node.ts';

/** The engine's half of `fit: deck`: it says what size such text took, and sets it at a size that it is given. */
export class DeckFit {
  /** Absent outside `draw`, where such text fits its own face alone. */
  #drawing?: { given: DeckSizes | undefined; taken: DeckSizes };

  /** Draws with `fit: deck` text at the sizes given, if any, and returns the sizes that it took. */
  draw<T>(given: DeckSizes | undefined, draw: () => T): [T, DeckSizes] {
    const [outer, taken] = [this.#drawing, new Map()];
    this.#drawing = { given, taken };
    try {
      return [draw(), taken];
    } finally {
      this.#drawing = outer;
    }
  }

  /** What has been drawn so far will not be printed. */
  forgetTaken(): void {
    this.#drawing?.taken.clear();
  }

  noteTaken(sizes: ReadonlyMap<ShapedText, number>): void {
    const taken = this.#drawing?.taken;
    if (taken) for (const [text, size] of sizes) keepSmaller(taken, keyOf(text), size);
  }

  applyGiven(root: Node): void {
    const given = this.#drawing?.given;
    if (!given) return;
    const visit = ({ box, text, children }: Node, outer: Node['box']['fit']) => {
      const fit = box.fit ?? outer;
      const size = text && fit === 'deck' && given.get(keyOf(text));
      // With its least and greatest size equal, the text cannot shrink any further.
      if (text && size) text.style.minFontSize = text.sizeLimit = Math.max(size, smallestSize(text));
      for (const child of children) visit(child, fit);
    };
    visit(root, 'card');
  }
}

export function keepSmaller(sizes: DeckSizes, key: string, size: number): void {
  sizes.set(key, Math.min(size, sizes.get(key) ?? Infinity));
}

/** A template that is used twice, for other fields or at another size, gives two boxes. */
function keyOf({ source: { blame }, style }: ShapedText): string {
  return JSON.stringify([blame?.origin?.source.file, blame?.origin?.path, blame?.fields, style.fontSize]);
}
