import { fitsIn, type Size } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { sidesOf } from '../../model/face/item-sides.ts';
import { formatMm, MM } from '../../model/length.ts';
import { type Component, copiesOf } from '../../model/project/component.ts';
import type { GameBox, Pieces } from '../../model/project/pieces.ts';
import { type AnyComponent, pieceOf } from '../../model/project/project.ts';
import { formatSize } from '../../model/size.ts';
import { groupBy } from '../../support/group-by.ts';
import { sum } from '../../support/numbers.ts';
import type { LayoutContext } from '../context.ts';
import { EASE, type Inside, type Load, pack, upright } from './box-packing.ts';

const LEAST_TUCK_DEPTH = 6 * MM;
/** Of a token, a tile or a board, once it is mounted. */
const MOUNTED = 2 * MM;
/** A4 or Letter, in four. It does not follow `--paper`, since a box is often printed on larger paper than its game. */
const FOLDED_RULEBOOK = { width: 108 * MM, height: 149 * MM, depth: 3 * MM };
/** A larger tile is stacked, and a smaller one lies loose. */
const LARGEST_LOOSE = 40 * MM;
/** A board or mat is folded until it fits this, or the floor that is stated. */
const LARGEST_FLAT = { width: 300 * MM, height: 300 * MM };
const MOST_FOLDS = 4;

export function tuckInside({ size, hasOwnSize }: Pieces, { holds, thickness, margin, depth: stated }: GameBox): Inside {
  const cards = holds.reduce((total, deck) => total + copiesOf(deck), 0);
  const depth = stated ?? Math.max(LEAST_TUCK_DEPTH, cards * thickness + EASE);
  if (hasOwnSize || holds.length === 0) return { ...size, depth };
  const largest = (pick: typeof Math.max) =>
    Math.max(...holds.map((deck) => pick(deck.size.width, deck.size.height))) + margin + EASE;
  return { width: largest(Math.min), height: largest(Math.max), depth };
}

/** The inside of a base. What it holds has been laid out. Throws a Fault if that cannot go in. */
export function baseInside(component: Pieces, box: GameBox, context: LayoutContext): Inside {
  const floor = component.hasOwnSize ? component.size : undefined;
  const { depth } = box;
  if (floor && depth !== undefined && box.holdsAll) return { ...floor, depth };
  const load = loadOf(box, floor, context);
  if (Object.values(load).flat().length === 0) return { ...component.size, depth: depth ?? 20 * MM };
  const packed = pack(load, { ...floor, depth });
  const whole = (length: number) => Math.ceil(length / MM - 1e-6) * MM;
  if (packed)
    return { width: whole(packed.width), height: whole(packed.height), ...floor, depth: depth ?? whole(packed.depth) };
  const enough = (floor && pack(load, floor)) ?? (pack(loadOf(box, undefined, context)) as Inside);
  const size = formatSize({ width: whole(enough.width), height: whole(enough.height) });
  throw new Fault(
    'bad-value',
    `${component.id} is too small for what it holds`,
    `${size} and ${formatMm(whole(enough.depth))} deep would do. Or give both \`size\` and \`depth\`, and no \`holds\`, to pack it your own way.`,
  );
}

function loadOf(box: GameBox, floor: Size | undefined, { showcase }: LayoutContext): Load {
  const load: Load = { stacks: [], loose: [], flats: [] };
  const room = floor ? upright({ width: floor.width - EASE, height: floor.height - EASE }) : LARGEST_FLAT;
  const tucked = box.holds.flatMap((one) => boxOf(one)?.holds ?? []);
  for (const component of box.holds.filter((one) => !tucked.includes(one))) {
    const [item] = showcase.laidOut.get(component as AnyComponent) ?? [];
    const size = upright(item ? sidesOf(item).front : component.size);
    const [count, kind, tuck] = [copiesOf(component), pieceOf(component)?.kind ?? component.kind, boxOf(component)];
    if (count === 0) continue;
    if (tuck) {
      const { width, height, depth } = tuckInside(component as Pieces, tuck);
      load.stacks.push({ ...upright({ width: width + MM, height: height + MM }), depth: depth + MM, count });
    } else if (kind === 'deck')
      load.stacks.push({
        width: size.width + box.margin,
        height: size.height + box.margin,
        depth: box.thickness,
        count,
      });
    else if (kind === 'board') load.flats.push(folded({ ...size, depth: MOUNTED }, room));
    else if (['mat', 'form', 'page'].includes(kind))
      load.flats.push(folded({ ...size, depth: count * box.thickness }, room));
    else if (kind === 'die') load.loose.push({ ...size, depth: size.width, count });
    else if (kind === 'standee' || size.height <= LARGEST_LOOSE) load.loose.push({ ...size, depth: MOUNTED, count });
    else load.stacks.push({ ...size, depth: MOUNTED, count });
  }
  if (box.holdsRulebook) load.flats.push(FOLDED_RULEBOOK);
  // Decks of one size share their piles.
  const alike = groupBy(load.stacks, ({ width, height, depth }) => `${width} ${height} ${depth}`);
  const stacks = [...alike.values()].map((some) => ({ ...some[0], count: sum(some.map(({ count }) => count)) }));
  return { ...load, stacks };
}

function boxOf(component: Component): GameBox | undefined {
  const piece = pieceOf(component);
  return piece?.kind === 'box' ? piece : undefined;
}

function folded(flat: Inside, room: Size, folds = 0): Inside {
  if (fitsIn(flat, room) || folds === MOST_FOLDS) return flat;
  return folded({ ...upright({ width: flat.width, height: flat.height / 2 }), depth: 2 * flat.depth }, room, folds + 1);
}
