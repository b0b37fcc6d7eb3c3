import { between, distance } from './collide.ts';
import { type Matrix, type Point, rotation } from './shapes.ts';

const STEPS = 180;
const HALF_CIRCLE = Array.from({ length: STEPS + 1 }, (_, step) => (Math.PI * step) / STEPS).map((angle) => ({
  x: Math.sin(angle),
  y: Math.cos(angle),
}));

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
    let last: Stop | undefined;
    for (const { x, y } of HALF_CIRCLE) {
      const stop = { x: across * x, y: down * y, length: 0 };
      if (last) stop.length = last.length + distance(last, stop);
      this.#stops.push(stop);
      last = stop;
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
    const [before, after] = this.#stops.slice(step - 1, step + 1) as [Stop, Stop];
    const { x, y } = between(before, after, (far - before.length) / (after.length - before.length));
    const angle = Math.atan2((-side * down * x) / across, (across * y) / down);
    return rotation((180 * angle) / Math.PI, from, { x: center.x + side * x, y: center.y + y });
  }
}
