import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote } from '../../model/diagnostics/message.ts';

export type Attributes = Record<string, string | undefined>;

export interface SvgElement {
  name: string;
  attributes: Attributes;
  children: (SvgElement | string)[];
}

const SVG = 'http://www.w3.org/2000/svg';
const XLINK = 'http://www.w3.org/1999/xlink';
const OUTSIDE_URL = /url\(\s*["']?\s*(?!#|data:|["'\s])([^)]*)|@import/i;
const ENTITY = /<!ENTITY\s+([\w.-]+)\s+(?:"([^"<&]*)"|'([^'<&]*)')\s*>/g;

export function damagedSvg(file: string, reason: string): Fault {
  return new Fault('bad-image', `${file} is not a sound SVG: ${reason}`, 'Export it again as plain SVG, or as a PNG.');
}

export function childrenOf({ children }: SvgElement): SvgElement[] {
  return children.filter((child) => typeof child !== 'string');
}

export function textInElement({ children }: SvgElement): string {
  return children.map((child) => (typeof child === 'string' ? child : textInElement(child))).join('');
}

/** An element and all that is inside it, in order. */
export function elementsOf(element: SvgElement, found: SvgElement[] = []): SvgElement[] {
  found.push(element);
  for (const child of childrenOf(element)) elementsOf(child, found);
  return found;
}

/** An SVG's elements, without an editor's own. One that reaches for another file or the network is refused. */
export function parseSvg(bytes: Buffer, file: string): SvgElement {
  const checkSize = (size: number) =>
    checkLimit(size, LIMITS.svgBytes, `bytes in ${file}`, 'Simplify it, or export it as a PNG.');
  let size = bytes.length;
  checkSize(size);
  let root: XmlElement | null;
  try {
    const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
    const entities = new Map([...text.matchAll(ENTITY)].map(([, name, a, b]) => [`&${name};`, a ?? b]));
    const resolveUndefinedEntity = (entity: string) => {
      const value = entities.get(entity);
      size += value?.length ?? 0;
      checkSize(size);
      return value;
    };
    root = parseXml(text, { resolveUndefinedEntity }).root;
  } catch (error) {
    throw error instanceof Fault ? error : damagedSvg(file, (error as Error).message.split('\n')[0] as string);
  }
  const svg = root && convert(root, {}, file, 0);
  if (svg?.name !== 'svg') throw damagedSvg(file, 'it has no <svg> element');
  return svg;
}

function encodingOf(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 100);
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';
  return /^<\?xml[^>]*encoding=["']((?:iso|windows|shift|euc|gb)[\w-]*)/i.exec(start)?.[1] ?? 'utf-8';
}

function convert(element: XmlElement, outer: Attributes, file: string, depth: number): SvgElement | undefined {
  checkLimit(depth, LIMITS.nesting, `depth of groups in ${file}`, 'Flatten its groups.');
  const attributes: Attributes = {};
  let spaces = outer;
  for (const [key, value] of Object.entries(element.attributes)) {
    if (/^xmlns(:|$)/.test(key)) spaces = { ...spaces, [key]: value };
    else attributes[key] = value;
  }
  const [name = '', prefix] = element.name.split(':').reverse();
  if (prefix && spaces[`xmlns:${prefix}`] !== SVG) return undefined;
  const link = Object.keys(attributes).find((key) => key.endsWith(':href'));
  if (link) attributes.href ??= attributes[link];
  if (attributes.href?.includes(';base64,')) attributes.href = attributes.href.replace(/\s+/g, '');
  if (link) delete attributes[link];

  const linked = name === 'a' || /^\s*(#|data:)/.test(attributes.href ?? '#') ? undefined : attributes.href;
  const styles = [name === 'style' ? element.text : '', ...Object.values({ ...attributes, d: '' })].join(' ');
  const outside = linked ?? OUTSIDE_URL.exec(styles)?.[0];
  if (outside !== undefined) {
    const hint = 'Embed the linked file in the SVG when you export it.';
    throw new Fault('outside-project', `${file} links to ${quote(outside)}, and links are not followed`, hint);
  }
  const children = element.children.flatMap((child) => {
    if (child.type === 'element') return convert(child as XmlElement, spaces, file, depth + 1) ?? [];
    return 'text' in child ? child.text : [];
  });
  return { name, attributes, children };
}

/** The file that sharp is given. It holds only what has been read here, so the two cannot see different drawings. */
export function writeSvg(root: SvgElement): Buffer {
  const escaped = (text: string) => text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const write = ({ name, attributes, children }: SvgElement, start = ''): string => {
    const pairs = Object.entries(attributes).map(([key, value]) =>
      value === undefined || /^(?!xml:).*:/.test(key)
        ? ''
        : ` ${key === 'href' ? 'xlink:href' : key}="${escaped(value)}"`,
    );
    const inside = children.map((child) => (typeof child === 'string' ? escaped(child) : write(child)));
    return `<${name}${start}${pairs.join('')}>${inside.join('')}</${name}>`;
  };
  return Buffer.from(write(root, ` xmlns="${SVG}" xmlns:xlink="${XLINK}"`));
}
