import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import type { Path, Size } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/limits.ts';
import { quote } from '../../model/wording.ts';
import type { Art } from './art.ts';
import { childElements, svgShapes } from './svg-shapes.ts';

export interface SvgArt extends Art {
  hasText: boolean;
}

/** A drawing in finer units is scaled down, since PDF bounds the coordinates of what it stores once. */
const MOST_UNITS = 10_000;
const OUTSIDE_URL = /url\(\s*["']?\s*(?!#|data:|["'\s])([^)]*)|@import/;

/** Plain SVGs stay vectors. One with gradients, filters or text becomes a picture, drawn at print resolution. */
export function readSvg(bytes: Buffer, name: string): SvgArt {
  checkLimit(bytes.length, LIMITS.svgBytes, `bytes in ${name}`, 'Simplify it, or export it as a PNG.');
  const damaged = (reason: string) =>
    new Fault('bad-image', `${name} is not a sound SVG: ${reason}`, 'Export it again as plain SVG, or as a PNG.');
  let root: XmlElement | null;
  try {
    root = parseXml(new TextDecoder().decode(bytes), { ignoreUndefinedEntities: true }).root;
  } catch (error) {
    throw damaged((error as Error).message.split('\n')[0] as string);
  }
  if (root?.name !== 'svg') throw damaged('it has no <svg> element');
  const names = new Set<string>();
  inspect(root, name, names, 0);

  const { viewBox, width: statedWidth = '', height: statedHeight = '' } = root.attributes;
  const [x = 0, y = 0, width = 0, height = 0] = viewBox
    ?.trim()
    .split(/[\s,]+/)
    .map(Number) ?? [0, 0, pixels(statedWidth), pixels(statedHeight)];
  if (!(width > 0 && height > 0 && Number.isFinite(x + y + width + height)))
    throw damaged('it has no viewBox, and no width and height');
  const scale = Math.min(1, MOST_UNITS / Math.max(width, height));
  const size = { width: width * scale, height: height * scale };
  const transform = `${scale < 1 ? `scale(${scale})` : ''} ${x || y ? `translate(${-x} ${-y})` : ''}`;
  const shapes = names.has('style') ? undefined : svgShapes(root, transform);
  const color = /currentcolor/i.test(bytes.toString('latin1')) ? '#000000' : undefined;
  return {
    name,
    ...size,
    shapes,
    spills: shapes?.some(({ path }) => spills(path, size)),
    picture: shapes ? undefined : { bytes, format: 'svg', ...size, color },
    hasText: names.has('text'),
  };
}

/** Whether a path's ends, which are always on it, go noticeably past the drawing's edge. */
function spills(path: Path, { width, height }: Size): boolean {
  const isPast = (value: number, side: number) => Math.abs(value / side - 0.5) > 0.51;
  return path.some(
    (step) => step[0] !== 'Z' && (isPast(step.at(-2) as number, width) || isPast(step.at(-1) as number, height)),
  );
}

function pixels(length: string): number {
  const perUnit = { mm: 96 / 25.4, cm: 96 / 2.54, in: 96, pt: 96 / 72 }[length.slice(-2)] ?? 1;
  return Number.parseFloat(length) * perUnit;
}

/** Notes the elements used, and refuses an SVG that reaches for another file or the network. */
function inspect(element: XmlElement, file: string, names: Set<string>, depth: number): void {
  checkLimit(depth, LIMITS.nesting, `depth of groups in ${file}`, 'Flatten its groups.');
  names.add(element.name);
  const values = Object.entries(element.attributes);
  const linked =
    element.name === 'a'
      ? undefined
      : values.find(([key, value]) => /(^|:)href$/.test(key) && !/^\s*(#|data:)/.test(value))?.[1];
  const styled = OUTSIDE_URL.exec(
    [element.name === 'style' ? element.text : '', ...values.map(([, value]) => value)].join(' '),
  )?.[0];
  if ((linked ?? styled) !== undefined) {
    throw new Fault(
      'outside-project',
      `${file} links to ${quote(linked ?? styled)}, and links are not followed`,
      'Embed the linked file in the SVG when you export it.',
    );
  }
  for (const child of childElements(element)) inspect(child, file, names, depth + 1);
}
