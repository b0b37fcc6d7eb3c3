import { overlaps } from '../../geometry/collide.ts';
import { boundsOf, rectOf, type Size } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { StoredFile } from '../../model/stored-file.ts';
import { fileOf } from '../../model/stored-file.ts';
import type { Art } from './art.ts';
import { type Attributes, damagedSvg, elementsOf, parseSvg, type SvgElement, writeSvg } from './svg-document.ts';
import { boxesOf, grownExtentOf, pixels, svgList, unlessUnknown } from './svg-geometry.ts';
import { layerOf } from './svg-layer.ts';
import { readDrawing, type SvgDrawing } from './svg-parts.ts';
import { svgShapes, type Vectors } from './svg-shapes.ts';

/** A drawing in finer units is scaled down, since PDF bounds the coordinates of what it stores once. */
const MOST_UNITS = 10_000;
/** The longer side that sharp is told of. It rounds the other to a whole number, and then draws at any size. */
const NOMINAL_SIDE = 4000;

/** A sheet of icons is parsed once for all its layers. */
const sheets = new WeakMap<StoredFile, SvgElement>();

interface Page extends Size {
  viewBox: string;
  /** From the drawing's units to the page's. */
  transform: string;
}

function elementOf(stored: StoredFile, file: string, layer: string | undefined): SvgElement {
  const whole = sheets.get(stored) ?? parseSvg(stored.read(), file);
  if (layer === undefined) return whole;
  sheets.set(stored, whole);
  return layerOf(whole, layer, file);
}

/** An SVG, or one layer of it. What is fully known stays vectors; the rest is a picture, which sharp draws. */
export function readSvg(stored: StoredFile, file: string, layer?: string): Art {
  const svg = elementOf(stored, file, layer);
  const name = layer === undefined ? file : `${file}#${layer}`;
  const drawing = readDrawing(svg, name);
  if (drawing.root.children.length === 0 && elementsOf(svg).some((element) => element.name === 'symbol'))
    throw new Fault('bad-image', `${name} holds only symbols, and shows nothing`, `Name one, as in ${file}#ID.`);
  const { viewBox: _, transform, ...size } = pageOf(svg.attributes, name);
  const vectors = svgShapes(drawing, size, transform);
  if (vectors?.spills !== false && isOffPage(drawing, vectors, size, transform)) {
    const hint = 'Move the drawing on to its page, or fit the page (the viewBox) to the drawing.';
    throw new Fault('bad-image', `${name} is drawn wholly off its page, and shows nothing`, hint);
  }
  if (vectors) return { name, ...size, ...vectors };

  const { tinted, hasText } = drawing;
  const tint = tinted && { color: '#000000', isStencil: tinted === 'all' };
  const picture = {
    file: forLibrsvg(stored, file, layer),
    format: 'svg',
    mayBeSeenThrough: true,
    usesSystemFonts: hasText,
    ...size,
    ...tint,
  };
  const hint = 'Turn the text into outlines when you export it.';
  const warning = new Fault('svg-text', `${name} holds text, which each machine draws with its own fonts`, hint);
  return { name, ...size, picture, warning: hasText ? warning : undefined };
}

/** It is written afresh whenever it is read, since it may have large pictures in it. */
function forLibrsvg(stored: StoredFile, file: string, layer: string | undefined): StoredFile {
  const read = () => {
    const svg = elementOf(stored, file, layer);
    const { viewBox, width, height } = pageOf(svg.attributes, file);
    const nominal = (side: number) => String(Math.max(1, (side * NOMINAL_SIDE) / Math.max(width, height)));
    return writeSvg({
      ...svg,
      attributes: { ...svg.attributes, viewBox, width: nominal(width), height: nominal(height) },
    });
  };
  return { size: stored.size, stamp: JSON.stringify([stored.stamp, layer]), isFresh: stored.isFresh, read };
}

/** False where the drawing cannot be measured. */
function isOffPage({ root }: SvgDrawing, vectors: Vectors | undefined, size: Size, transform: string): boolean {
  const measured = () => {
    const corners = unlessUnknown(() => boxesOf(root, transform, true)) ?? [];
    return corners.flatMap(([kind], at) => (kind === 'M' ? boundsOf(corners.slice(at, at + 4)) : []));
  };
  const boxes = vectors?.shapes.map(({ path, strokeWidth = 0 }) => grownExtentOf(path, strokeWidth / 2)) ?? measured();
  return boxes.length > 0 && !boxes.some((box) => overlaps(box, rectOf(size)));
}

/** The page has the shape of `width` and `height`, and the units of the `viewBox` that is fitted to it. */
function pageOf({ viewBox, preserveAspectRatio = '', ...root }: Attributes, name: string): Page {
  const stated = [pixels(root.width) ?? 0, pixels(root.height) ?? 0] as const;
  const box = viewBox === undefined ? [0, 0, ...stated] : svgList(viewBox).map(Number);
  const [x = 0, y = 0, across = 0, down = 0] = box;
  if (!(across > 0 && down > 0 && Number.isFinite(x + y + across + down)))
    throw damagedSvg(name, 'it has no viewBox, and no width and height');
  const widening = stated[0] > 0 && stated[1] > 0 ? stated[0] / stated[1] / (across / down) : 1;
  let [width, height] = [across, down];
  if (Math.abs(widening - 1) > 0.001) {
    if (widening > 1 !== preserveAspectRatio.includes('slice')) width *= widening;
    else height /= widening;
  }
  const share = (axis: string) =>
    preserveAspectRatio.includes(`${axis}Min`) ? 0 : preserveAspectRatio.includes(`${axis}Max`) ? 1 : 0.5;
  const [left, top] = preserveAspectRatio.includes('none')
    ? [x, y]
    : [x + (across - width) * share('x'), y + (down - height) * share('Y')];
  const longest = Math.max(width, height);
  const scale = Math.min(MOST_UNITS, Math.max(1, longest)) / longest;
  const [wide, tall] = preserveAspectRatio.includes('none') ? [width / across, height / down] : [1, 1];
  const scaling = wide * scale === 1 && tall * scale === 1 ? '' : `scale(${wide * scale} ${tall * scale})`;
  return {
    width: width * scale,
    height: height * scale,
    viewBox: `${x} ${y} ${across} ${down}`,
    transform: left || top ? `${scaling} translate(${-left} ${-top})` : scaling,
  };
}

/** An entry of an Iconify set. */
export function readSetIcon({ body, width, height }: Size & { body: string }, name: string): Art {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
  return readSvg(fileOf(Buffer.from(svg)), name);
}
