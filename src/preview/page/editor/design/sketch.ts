import type { Point } from '../../../../geometry/shapes.ts';
import type { Position } from '../../../../model/diagnostics/origin.ts';
import { type Fields, isFields } from '../../../../model/value.ts';
import { groupBy } from '../../../../support/group-by.ts';
import type { DesignBox, DesignView, PlacedBox, TurnedRect, YamlPlace } from '../../../editor/design-protocol.ts';
import { carried, holds, insideOf, rectIn, roomOf, seenFrom } from './geometry.ts';

/** A place among a box's children. `mark` is where to show it, in a row or column. */
export interface Opening {
  parent: DesignBox;
  index: number;
  mark?: TurnedRect;
}

export const keysOf = ({ typed, list }: DesignBox): Fields =>
  Object.assign({}, ...typed.toReversed().map(({ keys }) => keys), list && { [list.flow]: [] });

/** A template's tree, and where its boxes lie on the face on show. */
export class Sketch {
  readonly boxes: DesignBox[] = [];
  readonly #parents = new Map<DesignBox, DesignBox>();
  readonly #placed: Map<string, PlacedBox[]>;

  constructor(
    readonly view: DesignView,
    readonly root: DesignBox,
  ) {
    const walk = (box: DesignBox) => {
      this.boxes.push(box);
      for (const child of box.children) {
        this.#parents.set(child, box);
        walk(child);
      }
    };
    walk(root);
    this.#placed = groupBy(view.placed, ({ id }) => id);
  }

  find(id?: string): DesignBox | undefined {
    return this.boxes.find((box) => box.id === id);
  }

  typedAt({ file, path }: YamlPlace): DesignBox | undefined {
    return this.boxes.find(({ typed: [own] }) => own.file === file && own.path.join() === path.join());
  }

  parentOf(box: DesignBox): DesignBox | undefined {
    return this.#parents.get(box);
  }

  indexOf(box: DesignBox): number {
    return this.parentOf(box)?.children.indexOf(box) ?? 0;
  }

  isWithin(box: DesignBox | undefined, outer: DesignBox): boolean {
    return box !== undefined && (box === outer || this.isWithin(this.parentOf(box), outer));
  }

  /** Undefined where this record leaves it out. Of a box that repeats, the first. */
  placed(box?: DesignBox): PlacedBox | undefined {
    return this.#placed.get(box?.id ?? '')?.[0];
  }

  /** A template may be drawn several times, as on the sides of a box. Whichever a point is on, it is measured on the first. */
  onFirst(point: Point): Point {
    const [first, ...others] = this.#placed.get(this.root.id) ?? [];
    const under = others.find((copy) => holds(copy, point));
    return first && under ? carried(point, under, first) : point;
  }

  room(box: DesignBox): TurnedRect | undefined {
    const placed = this.placed(box);
    return placed && roomOf(placed, this.placed(this.parentOf(box))?.angle);
  }

  /** What a box's offsets and percentages are measured in, if it is in `parent`. */
  area(parent: DesignBox | undefined, box?: DesignBox): TurnedRect | undefined {
    const outer = this.placed(parent);
    const margin = this.placed(box)?.margin;
    return outer && (margin ? insideOf({ ...outer, ...insideOf(outer), insets: margin }) : insideOf(outer));
  }

  /** As `rectIn`, for a box as it lies now. */
  rect(box: DesignBox, parent = this.parentOf(box)) {
    const [area, room] = [this.area(parent, box), this.room(box)];
    return area && room && rectIn(area, room);
  }

  /** The boxes that a place in a file is in: one, or one for each use of a part. */
  boxesAt({ file, line, column }: { file: string } & Position): DesignBox[] {
    const earlier = this.boxes
      .flatMap((box) => box.typed.map((typed) => ({ box, ...typed })))
      .filter(({ start, ...own }) => own.file === file && (start.line - line || start.column - column) <= 0)
      .sort((a, b) => b.start.line - a.start.line || b.start.column - a.start.column);
    return earlier.filter(({ path }) => path.join() === earlier[0]?.path.join()).map(({ box }) => box);
  }

  /** The plain values that `with` names, on a box or round it. */
  namesFor(box: DesignBox | undefined): string[] {
    if (!box) return [];
    const named = box.typed.flatMap(({ keys }) => (isFields(keys.with) ? Object.entries(keys.with) : []));
    const plain = named.flatMap(([name, value]) => (typeof value === 'object' ? [] : name));
    return [...new Set([...this.namesFor(this.parentOf(box)), ...plain])];
  }

  unitOf({ file }: YamlPlace): string {
    return this.view.templates[file]?.unit ?? 'mm';
  }

  /** In the innermost box of this template's own file that has children and lies under a point. */
  openingAt(point: Point): Opening {
    const isOwn = ({ list }: DesignBox) => list?.file === this.root.list?.file;
    const under = (box: DesignBox) =>
      box.list && isOwn(box) && this.#placed.get(box.id)?.length === 1 && holds(this.placed(box) as PlacedBox, point);
    return this.openingIn(this.boxes.findLast(under) ?? this.root, point);
  }

  /** In a stack, that is on top. */
  openingIn(parent: DesignBox, point: Point): Opening {
    const [area, flow] = [this.area(parent), parent.list?.flow];
    if (!area || !flow || flow === 'stack') return { parent, index: parent.children.length };
    const [axis, length] = flow === 'row' ? (['x', 'width'] as const) : (['y', 'height'] as const);
    const shown = parent.children.flatMap((child, index) => {
      const room = this.room(child);
      return room ? { index, room, middle: seenFrom(area, room)[axis] } : [];
    });
    const next = shown.find(({ middle }) => middle > seenFrom(area, point)[axis]);
    const beside = next ?? shown.at(-1);
    const edge = beside ? beside.room[axis] + ((next ? -1 : 1) * beside.room[length]) / 2 : area[axis];
    return { parent, index: next?.index ?? parent.children.length, mark: { ...area, [axis]: edge, [length]: 0 } };
  }
}
