import { type Color, lightness } from '../model/color.ts';
import type { Mark } from '../model/face/face.ts';
import { textOfRun } from '../model/face/text-run.ts';
import { colorsOf } from '../scene/colors.ts';
import type { Layer } from '../scene/layers.ts';
import type { Rgba } from '../scene/sample.ts';
import { isSigns } from '../scene/signs.ts';
import { groupBy } from '../support/group-by.ts';
import { memoized } from '../support/memoized.ts';
import { isFaint, isGrey, LIGHTNESS } from './tones.ts';

/** The other looks that a pip or an icon has on its Face, which it must be told from. */
export interface Twins {
  /** There are both light ones and dark or coloured ones, as in chess, so the light ones mean "white". */
  areRivals: boolean;
  /** Some are hollow or faint, so the rest mean "full". */
  areCounted: boolean;
}

const NONE: Twins = { areRivals: false, areCounted: false };

/** Equal for icons of one drawing, for signs of one kind, and for pips of one form and about one size. */
function formOf({ mark, left, top, right, bottom }: Layer): unknown {
  if (mark.kind === 'text') return isSigns(mark) ? textOfRun(mark)[0] : null;
  if (mark.kind === 'shape')
    return /^(pip|rule)$/.test(mark.role)
      ? mark.path.length * 1e4 + Math.round((right - left + bottom - top) / 4)
      : null;
  const part = mark.kind === 'group' && mark.role === 'icon' ? mark.marks[0] : undefined;
  return part?.kind === 'shape' ? part.path : part?.kind === 'image' ? part.picture.file : null;
}

const formsIn = memoized((layers: readonly Layer[]) =>
  groupBy([...layers.keys()], (at) => formOf(layers[at] as Layer)),
);
const known = new WeakMap<number[], Twins>();
const fillOf = (mark: Mark) => (mark.kind === 'shape' && !mark.fill ? undefined : colorsOf(mark)[0]);

export function twinsOf(layers: readonly Layer[], index: number, groundOf: (index: number) => Rgba): Twins {
  const alike = formsIn(layers).get(formOf(layers[index] as Layer)) ?? [];
  if (alike.length < 2) return NONE;
  let twins = known.get(alike);
  if (twins) return twins;
  const fills = alike.map((at) => fillOf((layers[at] as Layer).mark));
  const plain = fills.some((fill) => fill !== fills[0])
    ? fills.filter((fill, at) => fill && !isFaint(fill, groundOf(alike[at] as number)))
    : fills;
  const has = (test: (color: Color) => boolean) => plain.some((fill) => fill && test(fill));
  twins = {
    areRivals:
      has((fill) => isGrey(fill) && lightness(fill) > LIGHTNESS.white) &&
      has((fill) => !isGrey(fill) || lightness(fill) < LIGHTNESS.black),
    areCounted: plain.length < fills.length,
  };
  known.set(alike, twins);
  return twins;
}
