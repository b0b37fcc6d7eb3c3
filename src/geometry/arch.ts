import { between, distance } from './collide.ts';
import { type Matrix, type Point, rotation } from './shapes.ts';

const STEPS = 180;

/** A point from the centre, and how far along the edge it is. */
interface Stop extends Point {
  length: number;
}

/** An ellipse, measured along its edge to the left and right from the middle of its top or bottom. */
export class Arch {
  /** From the middle, round the right side, to the opposite middle. */
  readonly #stops: Stop[] = [];

  /** `down` is negative for the top. */
  constructor(
    readonly center: Point,
    readonly across: number,
    readonly down: number,
  ) {
    for (let step = 0; step <= STEPS; step++) {
      const angle = (Math.PI * step) / STEPS;
      const [point, last] = [{ x: across * Math.sin(angle), y: down * Math.cos(angle) }, this.#stops.at(-1)];
      this.#stops.push({ ...point, length: last ? last.length + distance(last, point) : 0 });
    }
  }

  /** The length of this share of the ellipse about the middle, stopping short of any bend of less than `radius`. */
  span(share: number, radius: number): number {
    const { across, down } = this;
    const radiusAt = ({ x, y }: Point) =>
      Math.hypot((across * y) / down, (down * x) / across) ** 3 / Math.abs(across * down);
    const end = this.#stops.find((stop, step) => step >= share * STEPS || radiusAt(stop) < radius);
    return 2 * (end as Stop).length;
  }

  /** Lays what is level at `from` on the edge, this far to the right of the middle. */
  carry(from: Point, along: number): Matrix {
    const { center, across, down } = this;
    const [side, far] = [along < 0 ? -1 : 1, Math.abs(along)];
    const step = this.#stops.findIndex(({ length }, index) => length > far || index === STEPS);
    const [before, after] = this.#stops.slice(step - 1) as [Stop, Stop];
    const { x, y } = between(before, after, (far - before.length) / (after.length - before.length));
    const angle = Math.atan2((-side * down * x) / across, (across * y) / down);
    return rotation((180 * angle) / Math.PI, from, { x: center.x + side * x, y: center.y + y });
  }
}
