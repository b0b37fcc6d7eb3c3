import { findColor } from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { type Attributes, childrenOf, damagedSvg, elementsOf, type SvgElement, textInElement } from './svg-document.ts';
import { readStyles } from './svg-style.ts';

/** An element that shows, with its styles worked out. What a `<use>` names is its child. */
export interface SvgPart {
  name: string;
  own: Attributes;
  /** The inherited properties, whether it states them or not. */
  style: Attributes;
  children: SvgPart[];
  clip?: SvgPart;
}

export interface SvgDrawing {
  root: SvgPart;
  /** All of its CSS was understood. */
  isRead: boolean;
  hasText: boolean;
  /** What takes the box's colour: its `currentColor`, or all of it, since an all-black drawing is an icon. */
  tinted?: 'current' | 'all';
}

const INHERITED = /^(fill|stroke|marker)(-|$)|^(color|visibility|paint-order)$/;
/** Elements that draw nothing at their own place in the document. */
const UNSEEN =
  /^(title|desc|metadata|defs|style|script|view|symbol|clipPath|mask|filter|marker|pattern|hatch|(linear|radial|mesh)[gG]radient)$/;
export const PAINTED = /^(path|rect|circle|ellipse|line|polyline|polygon|text|tspan)$/;
/** What librsvg leaves blank, and how to do without it. */
const UNDRAWABLE = new Map<string, [what: string, remedy: string]>([
  ['meshgradient', ['a mesh gradient', 'Use a linear or radial gradient']],
  ['hatch', ['a hatch fill', 'Use a pattern']],
  ['flowroot', ['flowed text', 'Turn the text into outlines']],
  ['textpath', ['text on a path', 'Turn the text into outlines']],
  [
    'foreignobject',
    ['HTML, in a <foreignObject>', 'Remove the text, background blur or angular gradient that makes it'],
  ],
]);

export const isCurrent = (paint?: string) => paint?.trim().toLowerCase() === 'currentcolor';

/** Finds what an SVG shows, whichever way it is then drawn. Throws a Fault for what neither way can draw. */
export function readDrawing(svg: SvgElement, file: string): SvgDrawing {
  const elements = elementsOf(svg);
  const byId = new Map(elements.toReversed().map((element) => [element.attributes.id, element]));
  const target = (link?: string) => byId.get(/^\s*(?:url\(\s*["']?)?#([^"')]+)/.exec(link ?? '')?.[1]?.trim() ?? '');
  const sheet = readStyles(elements);
  let count = 0;
  let hasText = false;

  const refuseUndrawable = (element?: SvgElement) => {
    const [what, remedy] = UNDRAWABLE.get(element?.name.toLowerCase() ?? '') ?? [];
    if (what)
      throw new Fault('bad-image', `${file} holds ${what}, which cannot be drawn`, `${remedy}, or export it as a PNG.`);
  };
  const read = (element: SvgElement, inherited: Attributes, depth: number): SvgPart[] => {
    checkLimit(++count, LIMITS.svgShapes, `shapes in ${file}`, 'Simplify it, or export it as a PNG.');
    if (depth > 2 * LIMITS.nesting) throw damagedSvg(file, 'a part of it uses itself');
    const { name } = element;
    const own = sheet.valuesOf(element);
    const isWords = /^(text|flowRoot)$/.test(name);
    // Inkscape leaves empty frames of text behind. Illustrator offers its own data first, and then the drawing.
    const isEmpty = isWords && textInElement(element).trim() === '';
    const isOffer = name === 'foreignObject' && (own.requiredExtensions ?? own.requiredFeatures) !== undefined;
    if (own.display === 'none' || isEmpty || isOffer) return [];
    const style = { ...inherited };
    for (const key in own) {
      const isPassedOn = own[key] === 'inherit' || (key === 'color' && isCurrent(own[key]));
      if (INHERITED.test(key) && !isPassedOn) style[key] = own[key]?.trim();
    }
    refuseUndrawable(element);
    if (PAINTED.test(name)) for (const paint of [style.fill, style.stroke]) refuseUndrawable(target(paint));
    hasText ||= isWords;
    const used = name === 'use' ? target(own.href) : undefined;
    if (name === 'use' && own.href && !used) throw damagedSvg(file, `it uses ${own.href.slice(0, 40)}, which it lacks`);
    const inside = used ? [used] : childrenOf(element).filter((child) => !UNSEEN.test(child.name));
    const clip = target(own['clip-path']);
    const children = inside.flatMap((child) => read(child, style, depth + 1));
    return [{ name, own, style, children, clip: clip && read(clip, {}, depth + 1)[0] }];
  };
  const [root = { name: 'svg', own: {}, style: {}, children: [] }] = read(svg, {}, 0);
  const unread = sheet.unread.join(';');
  const inks = inksOf(root, true, new Set());
  const isBlack = inks.has('black') && !inks.has('other') && !inks.has('current');
  const isIcon = isBlack && !/fill|stroke|color|filter/i.test(unread);
  // It may also be in a gradient, a marker, or CSS that was not read.
  const hasCurrent = () =>
    root.style.color === undefined &&
    elements.some((element) =>
      /currentcolor/i.test(
        element.name === 'style' ? textInElement(element) : Object.values(element.attributes).join(),
      ),
    );
  const tinted = isIcon ? 'all' : inks.has('current') || hasCurrent() ? 'current' : undefined;
  return { root, isRead: sheet.unread.length === 0, hasText, tinted };
}

/** The kinds of paint in a drawing. See-through black is a `shade`: with no solid black, that is a shadow and no icon. */
function inksOf({ name, own, style, children }: SvgPart, isInSolid: boolean, inks: Set<string>): Set<string> {
  const isWhole = (opacity = '1') => Number.parseFloat(opacity) >= (opacity.endsWith('%') ? 100 : 1);
  const isSet = (value = 'none') => value !== 'none';
  const isSolid = isInSolid && isWhole(own.opacity);
  if (name === 'image' || isSet(own.filter) || isSet(own['mix-blend-mode']?.replace('normal', 'none')))
    inks.add('other');
  if (PAINTED.test(name) && (style.visibility ?? 'visible') === 'visible') {
    if (['', '-start', '-mid', '-end'].some((end) => isSet(style[`marker${end}`]))) inks.add('other');
    for (const key of name === 'line' ? ['stroke'] : ['fill', 'stroke']) {
      const paint = style[key] ?? (key === 'fill' ? 'black' : 'none');
      const amounts = [own.opacity, style[`${key}-opacity`], key === 'stroke' ? style['stroke-width'] : '1'];
      const color = findColor(isCurrent(paint) ? style.color : paint);
      if (amounts.some((amount) => Number.parseFloat(amount ?? '1') === 0) || color?.slice(7) === '00') continue;
      if (isCurrent(paint) && style.color === undefined) inks.add('current');
      else if (!color?.startsWith('#000000')) inks.add('other');
      else inks.add(isSolid && isWhole(style[`${key}-opacity`]) && /^(ff)?$/.test(color.slice(7)) ? 'black' : 'shade');
    }
  }
  for (const child of children) inksOf(child, isSolid, inks);
  return inks;
}
