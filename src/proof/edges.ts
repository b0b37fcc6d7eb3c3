import { gapsBetween, inBoth, joined, lengthOfAll, type Reach } from '../geometry/cover.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import type { Blame } from '../model/face/blame.ts';
import type { CutEdge, CutSide, EdgeCoat, Enclosure } from '../model/face/cut-edge.ts';
import {
  coatOfPicture,
  coatsOf,
  coveredAt,
  cutEdgeOf,
  isSolidPicture,
  mayMeet,
  settingWithin,
} from '../model/face/cut-edge.ts';
import { FAINTEST, type Face, type Mark, THINNEST_FRAME } from '../model/face/face.ts';
import { isOpaque } from '../model/face/paint.ts';
import { formatMm, MM } from '../model/length.ts';

/** A wider gap is a margin, and is meant. */
const SLIVER = 0.75 * MM;
/** On a smaller piece, even that is a margin. */
const SMALLEST_FACE = 30 * MM;
/** Less of an edge than this is not seen to be uneven. */
const LEAST_STRETCH = 8 * MM;
const GAP_STEP = 0.05 * MM;

interface NearCoat extends EdgeCoat {
  blame?: Blame;
  isSolid: boolean;
  /** For a stroke that is not carried on: what it is. */
  broken?: 'dashed' | 'thin';
}

/** The boxes that lie along a Face's cut and cannot run on into its bleed, so that a cut that drifts would show. */
export function stoppedAtCut(face: Face): { fault: Fault; blame?: Blame; isStructural: true }[] {
  const edge = cutEdgeOf(face);
  const coats = coatsNear(face.marks, { clips: [] }, edge, 1).reverse();
  const found = new Map<Blame, Fault>();
  for (const side of edge.loops.flat()) {
    let hidden: Reach[] = [];
    for (const coat of coats) {
      const seen = (depth: number) => inBoth(coveredAt(side, coat.areas, depth), gapsBetween(hidden));
      const isOwn = coat.blame?.origin && coat.paint !== face.ground && !found.has(coat.blame);
      const fault = isOwn ? faultOf(coat, seen, side, edge) : undefined;
      if (fault) found.set(coat.blame as Blame, fault);
      if (coat.isSolid && !coat.broken)
        hidden = joined([...hidden, ...inBoth(seen(edge.skin), seen(SLIVER))].sort((a, b) => a[0] - b[0]));
    }
  }
  return [...found].map(([blame, fault]) => ({ fault, blame, isStructural: true }));
}

function faultOf(
  { broken, paint }: NearCoat,
  seen: (depth: number) => Reach[],
  { length }: CutSide,
  { skin, region }: CutEdge,
): Fault | undefined {
  const onCut = seen(skin);
  if (broken) {
    if (onCut.every(([from, to]) => to - from < length / 2)) return undefined;
    return new Fault(
      'no-bleed',
      `a ${broken} line lies along the cut and cannot run on into the bleed, so it will be cut unevenly`,
      `Make it solid and ${formatMm(THINNEST_FRAME)} thick, or move it 3mm inwards. If it is a line to cut along, give its box \`allow: no-bleed\`.`,
    );
  }
  if (Math.min(region.right - region.left, region.bottom - region.top) < SMALLEST_FACE) return undefined;
  const short = inBoth(seen(SLIVER), gapsBetween(onCut)).filter(([from, to]) => to - from > LEAST_STRETCH);
  const isAlong = (depth: number, share: number) =>
    lengthOfAll(inBoth(seen(depth), short)) > share * lengthOfAll(short);
  // A curve that only comes near the cut is much wider further in.
  const isStraight = () => lengthOfAll(seen(2 * SLIVER)) < 1.15 * lengthOfAll(seen(SLIVER));
  if (!isAlong(2 * SLIVER, 0.9) || !isStraight()) return undefined;
  let gap = GAP_STEP;
  while (gap < SLIVER && !isAlong(gap + GAP_STEP / 2, 0.5)) gap += GAP_STEP;
  return new Fault(
    'no-bleed',
    `a ${paint ? 'box' : 'picture'} stops ${formatMm(gap)} short of the cut, so it does not run on into the bleed, and leaves a sliver`,
    'Take it right to the edge, with no border or padding between, or keep it 3mm inside. If that is meant, give its box `allow: no-bleed`.',
  );
}

/** From the bottom up. */
function coatsNear(marks: readonly Mark[], setting: Enclosure, edge: CutEdge, opacity: number): NearCoat[] {
  if (opacity < FAINTEST) return [];
  return marks.flatMap((mark): NearCoat[] => {
    if (!mayMeet(mark, setting, edge, SLIVER)) return [];
    if (mark.kind === 'group') {
      if (!mark.role) return coatsNear(mark.marks, settingWithin(mark, setting), edge, opacity * (mark.opacity ?? 1));
      return isSolidPicture(mark)
        ? [{ ...coatOfPicture(mark, setting), blame: mark.blame, isSolid: opacity === 1 }]
        : [];
    }
    if (mark.kind !== 'shape' || mark.cast) return [];
    const { fill, stroke } = coatsOf(mark, setting);
    const broken = mark.dash ? 'dashed' : (mark.strokeWidth ?? 1) < THINNEST_FRAME ? 'thin' : undefined;
    return [fill, stroke].flatMap((coat) =>
      coat?.paint
        ? {
            ...coat,
            blame: mark.blame,
            isSolid: opacity === 1 && isOpaque(coat.paint),
            ...(coat === stroke && { broken }),
          }
        : [],
    );
  });
}
