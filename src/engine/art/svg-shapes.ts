import { boundsOf, inset, type Path, type Rect, rectOf, type Size } from '../../geometry/shapes.ts';
import { alpha, type Color, fade, findColor } from '../../model/color.ts';
import type { ArtShape } from './art.ts';
import {
  grownExtentOf,
  halfWidthsReached,
  known,
  lengthOf,
  mitresOf,
  numberOf,
  pathOf,
  stretchOf,
  svgList,
  transformOf,
  unlessUnknown,
  withoutBareLines,
} from './svg-geometry.ts';
import { isCurrent, PAINTED, type SvgDrawing, type SvgPart } from './svg-parts.ts';

const PDF_MITRE_LIMIT = 10;
/** A join with a shorter mitre is no corner. */
const SMOOTH = 1.01;
const GROUP = /^(g|a|use|switch)$/;
const COLOR = /^(#[\da-f]+|[a-z]+|rgb\( *\d+ *, *\d+ *, *\d+ *\)|rgba\(( *\d+ *,){3} *(0?\.\d+|0|1) *\))$/i;
/** Attributes that the code below reads, and checks as it does. */
const READ =
  /^(transform|d|points|c?[xy]|[xy][12]|r[xy]?|width|height|href|viewBox|preserveAspectRatio|color|opacity|clip-path|(fill|stroke)(-opacity)?|stroke-(width|dasharray|miterlimit))$/;
/** These name things, or bear only on text, gradients, filters, clips or a web page. */
const HARMLESS =
  /^(id|class|style|version|baseProfile|role|focusable|tabindex|cursor|pointer-events|overflow|position|clip-rule|enable-background|isolation|direction|writing-mode|white-space|inline-size|line-height|(letter|word)-spacing|(baseline-shift|dominant-baseline)|shape-(padding|margin)|(image|color)-rendering|color-interpolation-filters|font|(data|aria|font|text|stop|solid|flood|-inkscape)-.+|.+:.+)$/;
/** The values that plain shapes can show, for each other property that is known. */
const VALUES = new Map(
  Object.entries({
    display: /^(inline|block|inline-block)$/,
    visibility: /^(visible|hidden|collapse)$/,
    'fill-rule': /^(nonzero|evenodd)$/,
    'stroke-linecap': /^(butt|round|square)$/,
    'stroke-linejoin': /^(miter|round|bevel)$/,
    'stroke-dashoffset': /^0(px)?$/,
    'paint-order': /^(normal|(fill|stroke|markers)(?!.*\2)( (fill|stroke|markers)(?!.*\4)){0,2})$/,
    'mix-blend-mode': /^normal$/,
    'shape-rendering': /^(auto|geometricPrecision)$/,
    'color-interpolation': /^(auto|sRGB)$/,
    ...Object.fromEntries(
      ['filter', 'mask', 'vector-effect', 'marker', 'marker-start', 'marker-mid', 'marker-end'].map((key) => [
        key,
        /^none$/,
      ]),
    ),
  }),
);

export interface Vectors {
  shapes: ArtShape[];
  spills: boolean;
}

/** A drawing as plain shapes. Undefined unless every element, attribute and value in it is known to print rightly so. */
export function svgShapes({ root, isRead, tinted }: SvgDrawing, size: Size, transform: string): Vectors | undefined {
  const page = rectOf(size);
  const margin = inset(page, -Math.min(size.width, size.height) / 100);
  let spills = false;

  const read = (part: SvgPart, outer: string): ArtShape[] => {
    const { name, own, children } = part;
    checkValues(part);
    const moved = transformOf(part, outer);
    if ((own['clip-path'] ?? 'none') !== 'none') known(clipsNothing(known(part.clip), moved, page));
    let shapes: ArtShape[];
    if (part === root || GROUP.test(name)) {
      known(name !== 'switch' || children.length <= 1);
      shapes = children.flatMap((child) => read(child, moved));
    } else {
      known(PAINTED.test(name) && children.length === 0);
      shapes = paint(part, moved, tinted === 'all');
      for (const { path, stroke, strokeWidth = 0 } of shapes) {
        const reach = stroke ? (strokeWidth / 2) * halfWidthsReached(path, part.style) : 0;
        spills ||= !holds(margin, grownExtentOf(path, reach, inset(margin, reach)));
      }
    }
    const opacity = shareOf(own.opacity);
    if (opacity === 1) return shapes;
    // A group's opacity can be moved on to its paint only if it has just one, since several would show through each
    // other.
    known(shapes.length <= 1 && !(shapes[0]?.fill && shapes[0].stroke));
    return shapes.map((shape) => ({
      ...shape,
      fill: faded(shape.fill, opacity),
      stroke: faded(shape.stroke, opacity),
    }));
  };
  return unlessUnknown(() => {
    known(isRead && root.own.transform === undefined);
    const shapes = read(root, transform);
    return { shapes, spills };
  });
}

function checkValues({ own }: SvgPart): void {
  for (const key in own) {
    const value = own[key];
    known(value === undefined || READ.test(key) || (VALUES.get(key)?.test(value.trim()) ?? HARMLESS.test(key)));
  }
}

function holds(outer: Rect, inner: Rect): boolean {
  const [right, bottom] = [outer.x + outer.width, outer.y + outer.height];
  return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.width <= right && inner.y + inner.height <= bottom;
}

/** Figma clips a whole drawing to its frame, as the page does already. */
function clipsNothing(clip: SvgPart, transform: string, page: Rect): boolean {
  const rect = known(clip.children[0]);
  checkValues({ ...clip, own: { ...clip.own, clipPathUnits: undefined } });
  checkValues(rect);
  known(clip.name === 'clipPath' && clip.own.clipPathUnits !== 'objectBoundingBox' && clip.children.length === 1);
  known(rect.name === 'rect' && !clip.clip && !rect.clip && (rect.style.visibility ?? 'visible') === 'visible');
  const path = pathOf(rect, transformOf(rect, transformOf(clip, transform)));
  const [from, to] = path;
  const isUpright = path.length === 5 && (from?.[1] === to?.[1] || from?.[2] === to?.[2]);
  const isSquare = path[1]?.[1] === path[2]?.[1] || path[1]?.[2] === path[2]?.[2];
  return isUpright && isSquare && holds(boundsOf(path), inset(page, Math.min(page.width, page.height) / 1000));
}

const shareOf = (typed?: string) => (typed === undefined ? 1 : Math.max(0, Math.min(1, numberOf(typed))));
const faded = (color: Color | undefined, share: number) => color && fade(color, share);

function paint(part: SvgPart, transform: string, isIcon: boolean): ArtShape[] {
  const { name, style } = part;
  const path = pathOf(part, transform);
  const colorOf = (typed: string, opacity?: string): [color?: Color, isTinted?: boolean] => {
    const stated = isCurrent(typed) ? style.color : typed;
    known(
      stated === undefined || (COLOR.test(stated) && (stated === 'none' ? typed === 'none' : !/none/i.test(stated))),
    );
    const color = fade(known(findColor(stated ?? '#000000')), shareOf(opacity));
    return alpha(color) > 0 ? [color, isIcon || stated === undefined] : [];
  };
  const [fill, tintsFill] = name === 'line' ? [] : colorOf(style.fill ?? '#000000', style['fill-opacity']);
  const width = lengthOf(style['stroke-width'] ?? '1');
  known(width >= 0);
  // A line of no width is unseen in SVG, and a hairline in PDF.
  const [stroke, tintsStroke] = style.stroke && width > 0 ? colorOf(style.stroke, style['stroke-opacity']) : [];
  if (path.length === 0 || (style.visibility ?? 'visible') !== 'visible') return [];

  const plain = { kind: 'shape', role: 'solid', path } as const;
  const area = fill ? withoutBareLines(path) : [];
  const evenOdd = style['fill-rule'] === 'evenodd';
  const filled = area.length > 0 ? [{ ...plain, path: area, fill, tintsFill, evenOdd }] : [];
  if (!stroke) return filled;
  const stroked = { ...plain, stroke, tintsStroke, ...lineOf(part, path, width, transform) };
  if (/^(markers )?stroke/.test(style['paint-order'] ?? '')) return [stroked, ...filled];
  // Viewers disagree on whether a shape's fill shows through its own see-through line.
  return alpha(stroke) < 1 || area !== path ? [...filled, stroked] : [{ ...filled[0], ...stroked }];
}

function lineOf({ style }: SvgPart, path: Path, width: number, transform: string): Partial<ArtShape> {
  const [least, most] = stretchOf(transform);
  // A line that is stretched more one way than the other has no single width.
  known(least > 0 && most / least < 1.01);
  const typed = style['stroke-dasharray'] ?? 'none';
  let dash = typed === 'none' ? [] : svgList(typed).map((part) => lengthOf(part) * most);
  const isDashed = dash.some((part) => part !== 0);
  known(!isDashed || dash.every((part) => part > 0));
  const cap = (['round', 'square'] as const).find((name) => name === style['stroke-linecap']);
  let join = (['round', 'bevel'] as const).find((name) => name === style['stroke-linejoin']);
  const mitres = mitresOf(path);
  known(!cap || !mitres.some(Number.isNaN));
  // PDFium does not join the dashes that meet at the first corner of a closed outline.
  known(!isDashed || !path.some(([kind]) => kind === 'Z') || mitres.every((mitre) => mitre < SMOOTH));
  const limit = numberOf(style['stroke-miterlimit'] ?? '4');
  // A sharp corner is cut off past a limit, which a Shape cannot state.
  if (!join && mitres.some((mitre) => mitre > limit !== mitre > PDF_MITRE_LIMIT)) {
    known(limit >= 1 && mitres.every((mitre) => mitre > limit || mitre < SMOOTH));
    join = 'bevel';
  }
  // PDFium does not repeat an odd number of lengths as SVG does.
  if (dash.length % 2 === 1) dash = [...dash, ...dash];
  return { strokeWidth: width * most, dash: isDashed ? dash : undefined, cap, join };
}
