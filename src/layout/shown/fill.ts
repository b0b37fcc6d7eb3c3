import { shadowOf } from '../../engine/boxes/decorate.ts';
import { centeredOn, centerOf, transformPath, translation } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import type { Face, Gap, Group, Mark } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { memoized } from '../../support/memoized.ts';
import { sum } from '../../support/numbers.ts';
import { homeOf, type LayoutContext } from '../context.ts';
import { drawSpecimen, edgeOfSpecimen, sideOf } from '../rulebook/specimen.ts';
import { findShown, itemsShown } from './lookup.ts';

/** Marks with no gap left, and how many faces they show, those within others included. */
interface FilledMarks {
  marks: readonly Mark[];
  faces: number;
}

/** Puts each shown face in the gap that its box left. What has no gap stays the same object. */
class GapFiller {
  readonly #filled = new Map<readonly Mark[], FilledMarks>();
  readonly #faces = new Map<Face, Face>();
  /** The faces that are being filled, each shown by the one before. */
  readonly #chain: { face: Face; name: string }[] = [];

  constructor(readonly context: LayoutContext) {}

  face(face: Face, item?: Item): Face {
    const { marks } = this.#marks(face.marks, item);
    if (marks === face.marks) return face;
    if (!this.#faces.has(face)) this.#faces.set(face, { ...face, marks });
    return this.#faces.get(face) as Face;
  }

  item(item: Item): Item {
    const filled = (face: Face) => this.face(face, item);
    return {
      ...item,
      front: filled(item.front),
      back: item.back && filled(item.back),
      panels: item.panels?.map(filled),
    };
  }

  #marks(marks: readonly Mark[], owner?: Item): FilledMarks {
    const known = this.#filled.get(marks);
    if (known) return known;
    const parts = marks.map((mark) => (mark.kind === 'group' ? this.#group(mark, owner) : { marks: [mark], faces: 0 }));
    const isSame = parts.every((part, index) => part.marks[0] === marks[index]);
    const faces = sum(parts.map((part) => part.faces));
    const filled = { marks: isSame ? marks : parts.flatMap((part) => part.marks), faces };
    this.#filled.set(marks, filled);
    return filled;
  }

  #group(group: Group, owner?: Item): FilledMarks {
    const { gap, blame } = group;
    if (!gap) {
      const { marks, faces } = this.#marks(group.marks, owner);
      return { marks: [marks === group.marks ? group : { ...group, marks }], faces };
    }
    try {
      return this.#gap(gap, group);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      this.context.faults.add([{ fault, blame, needle: gap.name }], owner?.component, owner?.entry);
      return { marks: [], faces: 0 };
    }
  }

  #gap({ name, side, rect, shadow }: Gap, { blame }: Group): FilledMarks {
    const thing = findShown(name, this.context.game);
    const home = homeOf(thing.component, this.context);
    const [item] = itemsShown(thing, home.showcase.laidOut.get(thing.component) ?? []);
    if (!item) return { marks: [], faces: 0 };
    const face = sideOf(item, side);
    const { marks, faces } = fillerOf(home).#inside(face, side === 'back' ? `the back of ${name}` : name, item);
    checkLimit(faces, LIMITS.thingsInFigure, 'faces within a shown face', 'Show something that shows fewer.');
    const scale = Math.min(rect.width / face.width, rect.height / face.height);
    const { x, y } = centeredOn(centerOf(rect), { width: face.width * scale, height: face.height * scale });
    const transform = translation(x, y, scale);
    const cast = shadow ? [shadowOf(transformPath(edgeOfSpecimen(face), transform), shadow, blame)] : [];
    return { marks: [...cast, { ...drawSpecimen({ ...face, marks }, transform), blame }], faces: faces + 1 };
  }

  #inside(face: Face, name: string, item: Item): FilledMarks {
    const start = this.#chain.findIndex((link) => link.face === face);
    if (start >= 0) {
      const circle = [...this.#chain.slice(start).map((link) => link.name), name].join(' shows ');
      throw new Fault('bad-template', `a face shows itself: ${circle}`, 'Show another record, or its other `side`.');
    }
    checkLimit(this.#chain.length, LIMITS.nesting, 'faces within faces', 'Let one of them show nothing.');
    this.#chain.push({ face, name });
    try {
      return this.#marks(face.marks, item);
    } finally {
      this.#chain.pop();
    }
  }
}

export const fillerOf = memoized((context: LayoutContext): GapFiller => new GapFiller(context));
