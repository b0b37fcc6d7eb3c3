// What is see-through becomes an opaque colour where it lies on just one, and otherwise a picture of all that is under it.
import { type Extent, extentsMeet } from '../../geometry/region.ts';
import { type Color, fade, seenOn, WHITE } from '../../model/color.ts';
import type { Mark } from '../../model/face/face.ts';
import { groupBy } from '../../support/group-by.ts';
import { areSolid, type Coat, coverOf } from './coats.ts';

/** Coats that can be painted in turn: opaque ones, and then see-through ones that no later opaque one lies under. */
export interface Tier {
  opaque: Coat[];
  seeThrough: Coat[];
}

/** Each coat goes in the lowest tier that keeps it over what it overlaps, so that few pictures are needed. */
export function tiersOf(given: readonly Coat[]): Tier[] {
  const coats: Coat[] = [];
  const raised: { coat: Coat; level: number }[] = [];
  const levels = new Map<Coat, number>();
  for (const typed of given) {
    const coat = (typed.isSeeThrough && blended(typed, coats)) || typed;
    // Even levels are opaque.
    let level = 0;
    for (const below of raised) if (below.level > level && extentsMeet(below.coat, coat)) level = below.level;
    if (level % 2 !== Number(coat.isSeeThrough)) level++;
    if (level > 0) raised.push({ coat, level });
    coats.push(coat);
    levels.set(coat, level);
  }
  const byLevel = groupBy(coats, (coat) => levels.get(coat) as number);
  return Array.from({ length: (Math.max(0, ...byLevel.keys()) >> 1) + 1 }, (_, tier) => ({
    opaque: byLevel.get(2 * tier) ?? [],
    seeThrough: byLevel.get(2 * tier + 1) ?? [],
  }));
}

function groundOf(extent: Extent, below: readonly Coat[]): Color | undefined {
  const top = below.findLast((coat) => coverOf(coat, extent) !== 'none');
  if (!top) return WHITE;
  const { mark, isSeeThrough } = top;
  const isFlat = !isSeeThrough && mark.kind === 'shape' && coverOf(top, extent) === 'all';
  return isFlat && typeof mark.fill === 'string' ? mark.fill : undefined;
}

function blended(coat: Coat, below: readonly Coat[]): Coat | undefined {
  const { mark } = coat;
  if (mark.kind === 'underlay' ? mark.blur : mark.kind === 'image') return undefined;
  const ground = groundOf(coat, below);
  if (!ground) return undefined;
  if (mark.kind === 'underlay')
    return { ...coat, isSeeThrough: false, mark: { ...mark, color: seenOn(ground, mark.color) } };
  const isSimple =
    mark.kind === 'group' ? areSolid(mark.marks) : mark.kind !== 'shape' || typeof mark.fill !== 'object';
  return isSimple ? { ...coat, isSeeThrough: false, mark: seenAs(mark, ground, 1) } : undefined;
}

function seenAs(mark: Mark, ground: Color, share: number): Mark {
  const seen = (color: Color) => seenOn(ground, fade(color, share));
  switch (mark.kind) {
    case 'text':
      return { ...mark, color: seen(mark.color) };
    case 'group': {
      const marks = mark.marks.map((part) => seenAs(part, ground, share * (mark.opacity ?? 1)));
      return { ...mark, marks, opacity: 1 };
    }
    case 'shape': {
      const { fill, stroke } = mark;
      const paint =
        typeof fill === 'object'
          ? { ...fill, stops: fill.stops.map(({ at, color }) => ({ at, color: seen(color) })) }
          : fill && seen(fill);
      return { ...mark, fill: paint, stroke: stroke && seen(stroke) };
    }
    default:
      return mark;
  }
}
