import type { XmlElement } from '@rgrove/parse-xml';
import { alpha, fade, findColor } from '../../model/color.ts';
import type { Shape } from '../../model/face.ts';
import { parseSvgPath } from '../../syntax/svg-path.ts';
import { TINT } from './art.ts';

type Attributes = Record<string, string | undefined>;

const UNSEEN = /^(title|desc|metadata|defs|\w+:.*)$/;
const INHERITED = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-dasharray',
  'fill-rule',
  'fill-opacity',
  'stroke-opacity',
  'color',
];
/** What plain shapes cannot show. */
const EFFECTS = [
  'clip-path',
  'mask',
  'filter',
  'marker-start',
  'marker-mid',
  'marker-end',
  'mix-blend-mode',
  'visibility',
  'paint-order',
  'vector-effect',
  'transform-origin',
  'stroke-dashoffset',
];
const PLAIN_VALUES = [undefined, 'none', 'normal', 'visible', '0'];

class NeedsRenderer extends Error {}

export function childElements(element: XmlElement): XmlElement[] {
  return element.children.filter((child): child is XmlElement => child.type === 'element');
}

/** The shapes of an SVG made only of plain paths. Undefined if it has gradients, text, filters or the like. */
export function svgShapes(root: XmlElement, transform: string): Shape[] | undefined {
  try {
    const shapes = shapesOf(root, {}, transform, true);
    // A drawing that is all black is an icon waiting for a colour.
    const isBlack = shapes.every(({ fill, stroke }) =>
      [fill, stroke].every((paint) => paint === undefined || paint === '#000000'),
    );
    return isBlack
      ? shapes.map((shape) => ({ ...shape, fill: shape.fill && TINT, stroke: shape.stroke && TINT }))
      : shapes;
  } catch (error) {
    if (error instanceof NeedsRenderer) return undefined;
    throw error;
  }
}

function shapesOf(element: XmlElement, inherited: Attributes, outer: string, isRoot = false): Shape[] {
  const styles = (element.attributes.style ?? '').split(';').map((rule) => rule.split(':').map((part) => part.trim()));
  const attributes: Attributes = { ...element.attributes, ...Object.fromEntries(styles) };
  if (UNSEEN.test(element.name) || attributes.display === 'none') return [];
  if (Number(attributes.opacity ?? 1) !== 1 || EFFECTS.some((name) => !PLAIN_VALUES.includes(attributes[name])))
    throw new NeedsRenderer();
  const style = Object.fromEntries(INHERITED.map((name) => [name, attributes[name] ?? inherited[name]]));
  const transform = `${outer} ${attributes.transform ?? ''}`;
  if (isRoot || element.name === 'g')
    return childElements(element).flatMap((child) => shapesOf(child, style, transform));

  const path = parseSvgPath(pathData(element.name, attributes), transform);
  const strokeWidth = number(style['stroke-width'] ?? '1');
  // A line of no width is unseen in SVG, and a hairline in PDF.
  const stroke = strokeWidth > 0 ? paint(style.stroke ?? 'none', style['stroke-opacity'], style.color) : undefined;
  if (!path) throw new NeedsRenderer();
  const across = stroke ? strokeScale(transform) : 1;
  const fill = paint(style.fill ?? '#000000', style['fill-opacity'], style.color);
  if (path.length === 0 || !(fill || stroke)) return [];
  const dash = style['stroke-dasharray']
    ?.replace('none', '')
    .match(/[^\s,]+/g)
    ?.map((part) => number(part) * across);
  const cap = (['round', 'square'] as const).find((name) => name === style['stroke-linecap']);
  const join = (['round', 'bevel'] as const).find((name) => name === style['stroke-linejoin']);
  return [
    {
      kind: 'shape',
      role: 'solid',
      path,
      fill,
      stroke,
      strokeWidth: strokeWidth * across,
      dash: dash?.some((part) => part > 0) ? dash : undefined,
      cap,
      join,
      evenOdd: style['fill-rule'] === 'evenodd',
    },
  ];
}

/** How much a transform widens a line. One that stretches more one way than the other has no single width. */
function strokeScale(transform: string): number {
  const [, across, down] = (parseSvgPath('M0 0L1 0L0 1', transform) ?? []).map(([, x = 0, y = 0], _, [origin]) =>
    Math.hypot(x - (origin?.[1] ?? 0), y - (origin?.[2] ?? 0)),
  );
  if (!across || !down || Math.abs(across / down - 1) > 0.01) throw new NeedsRenderer();
  return across;
}

function number(typed = '0'): number {
  const value = Number(typed.replace(/px$/, ''));
  if (!Number.isFinite(value)) throw new NeedsRenderer();
  return value;
}

function paint(typed: string, opacity: string | undefined, current: string | undefined): string | undefined {
  const share = Math.max(0, Math.min(1, number(opacity ?? '1')));
  if (typed === TINT && current === undefined) return share < 1 ? `${TINT}${share}` : TINT;
  const color = findColor(typed === TINT ? current : typed);
  if (!color) throw new NeedsRenderer();
  const faded = fade(color, share);
  return alpha(faded) > 0 ? faded : undefined;
}

function pathData(name: string, attributes: Attributes): string {
  const [x, y, width, height, cx, cy] = ['x', 'y', 'width', 'height', 'cx', 'cy'].map((key) =>
    number(attributes[key]),
  ) as [number, number, number, number, number, number];
  const rx = number(attributes.r ?? attributes.rx ?? attributes.ry);
  const ry = number(attributes.r ?? attributes.ry ?? attributes.rx);
  switch (name) {
    case 'path':
      return attributes.d ?? '';
    case 'circle':
    case 'ellipse':
      return `M${cx - rx} ${cy}a${rx} ${ry} 0 0 1 ${2 * rx} 0a${rx} ${ry} 0 0 1 ${-2 * rx} 0z`;
    case 'rect': {
      const [a, b] = [Math.min(rx, width / 2), Math.min(ry, height / 2)];
      const corner = (dx: number, dy: number) => (a > 0 && b > 0 ? `a${a} ${b} 0 0 1 ${dx} ${dy}` : `l${dx} ${dy}`);
      return `M${x + a} ${y}H${x + width - a}${corner(a, b)}V${y + height - b}${corner(-a, b)}H${x + a}${corner(-a, -b)}V${y + b}${corner(a, -b)}z`;
    }
    case 'line':
      return `M${number(attributes.x1)} ${number(attributes.y1)}L${number(attributes.x2)} ${number(attributes.y2)}`;
    case 'polyline':
    case 'polygon':
      return `M${attributes.points}${name === 'polygon' ? 'z' : ''}`;
    default:
      throw new NeedsRenderer();
  }
}
