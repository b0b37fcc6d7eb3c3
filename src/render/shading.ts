import type { Color } from '../model/color.ts';
import { alpha } from '../model/color.ts';
import type { ColorStop, Gradient } from '../model/face/paint.ts';
import type { Inks } from './inks.ts';
import type { Resource, Resources } from './resources.ts';

/** Wide enough for any shape, in a gradient's own units. */
const MASK_BOUNDS = [-1000, -1000, 1000, 1000];

/** The gradient's colours, in its own units. */
export function shadingOf(gradient: Gradient, resources: Resources, inks: Inks): Resource {
  return resources.once(keyOf('colours', gradient), 'Shading', () =>
    resources.writer.add(shading({ ...gradient, stops: inks.stopsOf(gradient.stops) }, inks.space, inks.levelsOf)),
  );
}

/** Its opacity, as a soft mask. */
export function maskOf(gradient: Gradient, resources: Resources): Resource {
  return resources.once(keyOf('mask', gradient), 'ExtGState', () => {
    const { writer } = resources;
    const Shading = { S: writer.add(shading(gradient, 'DeviceGray', (color) => [alpha(color)])) };
    const Group = { S: 'Transparency', CS: 'DeviceGray' };
    const form = { Type: 'XObject', Subtype: 'Form', BBox: MASK_BOUNDS, Group, Resources: { Shading } };
    return writer.add({ Type: 'ExtGState', SMask: { S: 'Luminosity', G: writer.add(form, Buffer.from('/S sh\n')) } });
  });
}

const keyOf = (what: string, { kind, stops }: Gradient) => JSON.stringify([what, kind, stops]);

function shading({ kind, stops }: Gradient, ColorSpace: string, valuesOf: (color: Color) => number[]): object {
  const padded = [{ ...(stops[0] as ColorStop), at: 0 }, ...stops, { ...(stops.at(-1) as ColorStop), at: 1 }];
  const runs = padded
    .slice(1)
    .map((to, index) => ({ from: padded[index] as ColorStop, to }))
    .filter(({ from, to }) => to.at - from.at > 1e-5);
  return {
    ShadingType: kind === 'linear' ? 2 : 3,
    ColorSpace,
    Coords: kind === 'linear' ? [0, 0, 1, 0] : [0, 0, 0, 0, 0, 1],
    Extend: [true, true],
    Function: {
      FunctionType: 3,
      Domain: [0, 1],
      Bounds: runs.slice(1).map(({ from }) => from.at),
      Encode: runs.flatMap(() => [0, 1]),
      Functions: runs.map(({ from, to }) => ({
        FunctionType: 2,
        Domain: [0, 1],
        N: 1,
        C0: valuesOf(from.color),
        C1: valuesOf(to.color),
      })),
    },
  };
}
