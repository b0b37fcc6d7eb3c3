import { boundsOf } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { listSome, quote, suggest } from '../../model/diagnostics/message.ts';
import { MisspeltPath } from '../../model/project/document.ts';
import { childrenOf, elementsOf, type SvgElement } from './svg-document.ts';
import { boxesOf, unlessUnknown } from './svg-geometry.ts';
import { PAINTED, readDrawing, type SvgPart } from './svg-parts.ts';

const DRAWN = /^(g|a|symbol|svg|use|image|switch)$/;
/** An editor's name for a layer need not be its id. */
const NAMES = ['id', 'inkscape:label', 'data-name'];

/** After a layer's name, it asks for the whole page round the layer. */
const ON_PAGE = '@page';

/**
 * An SVG that shows only the element that is named, even if that is hidden. A symbol has its own frame, and an Inkscape layer
 * keeps the page. Anything else is cut to its size, where that can be measured.
 */
export function layerOf(svg: SvgElement, typed: string, file: string): SvgElement {
  const isOnPage = typed.endsWith(ON_PAGE);
  const id = isOnPage ? typed.slice(0, -ON_PAGE.length) : typed;
  const layer = findLayer(svg, id, file);
  if (layer === svg) return svg;
  const { viewBox, width, height, preserveAspectRatio } = layer.attributes;
  if (isOnPage && layer.name === 'symbol') {
    const hint = `Take ${ON_PAGE} away, or name a \`use\` of it.`;
    throw new Fault('bad-image', `${quote(id)} in ${file} is a symbol, which has no place on the page`, hint);
  }
  const hasFrame = !isOnPage && /^(symbol|svg)$/.test(layer.name) && (viewBox ?? (width && height)) !== undefined;

  const isolate = (element: SvgElement): SvgElement | undefined => {
    let { name, attributes, children } = element;
    if (element !== layer) {
      const inside = childrenOf(element);
      const isolated = inside.map(isolate);
      const at = isolated.findIndex(Boolean);
      if (at < 0) return undefined;
      // The other elements move into `<defs>`, which draws nothing but keeps their gradients and styles in reach.
      const unseen = (rest: SvgElement[]) => ({ name: 'defs', attributes: {}, children: rest });
      children = [unseen(inside.slice(0, at)), isolated[at] as SvgElement, unseen(inside.slice(at + 1))];
    }
    const isFrame = element !== svg && (/^(defs|symbol|switch)$/.test(name) || (hasFrame && name === 'svg'));
    const style = `${attributes.style ?? ''};`.replace(/(display|width|height)\s*:[^;]*;/g, (found, key, index, all) =>
      all[index - 1] === '-' || (key !== 'display' && element !== svg) ? found : '',
    );
    attributes = { ...attributes, style: `${style}display:inline`, ...(hasFrame && { transform: undefined }) };
    return { name: isFrame ? 'g' : name, attributes, children };
  };
  const alone = isolate(svg) as SvgElement;
  const framed = (frame: SvgElement['attributes']) => ({ ...alone, attributes: { ...alone.attributes, ...frame } });
  if (hasFrame) return framed({ viewBox, width, height, preserveAspectRatio });

  const { root } = readDrawing(alone, file);
  const boxes = unlessUnknown(() => boxesOf(withoutOuterClips(root, layer), '', true));
  if (boxes?.length === 0)
    throw new Fault('bad-image', `${quote(id)} in ${file} is empty`, 'Draw in it, or name another layer.');
  const box = boxes && !isOnPage && layer.attributes['inkscape:groupmode'] !== 'layer' ? boundsOf(boxes) : undefined;
  if (!box?.width || !box.height) return alone;
  return framed({ viewBox: `${box.x} ${box.y} ${box.width} ${box.height}`, width: undefined, height: undefined });
}

/** The clip of a whole sheet says nothing of the size of one thing on it. */
function withoutOuterClips(part: SvgPart, layer: SvgElement): SvgPart {
  if (NAMES.every((key) => part.own[key] === layer.attributes[key])) return part;
  return { ...part, clip: undefined, children: part.children.map((child) => withoutOuterClips(child, layer)) };
}

/** In an id, Illustrator writes a space as `_` and other signs as `_x5F_`, and numbers a name that is used twice. */
function illustratorName(id: string): string {
  return id
    .replace(/_\d+_$/, '')
    .replace(/_x([\dA-F]{2,4})_|_/g, (_, code) => (code ? String.fromCharCode(Number.parseInt(code, 16)) : ' '));
}

function findLayer(svg: SvgElement, id: string, file: string): SvgElement {
  const drawn = elementsOf(svg).filter(({ name }) => DRAWN.test(name) || PAINTED.test(name));
  for (const key of NAMES) {
    const found = drawn.find(({ attributes }) => attributes[key] === id);
    if (found) return found;
  }
  const escaped = drawn.find(({ attributes }) => attributes.id && illustratorName(attributes.id) === id);
  if (escaped) return escaped;
  const namesOf = (elements: SvgElement[]) => [
    ...new Set(
      elements.flatMap(({ attributes }) =>
        NAMES.flatMap((key) => attributes[key] ?? []).map((name) =>
          /_x[\dA-F]{2,4}_/.test(name) ? illustratorName(name) : name,
        ),
      ),
    ),
  ];
  const groups = namesOf(drawn.filter(({ name }) => name === 'g' || name === 'symbol'));
  const [names, message] = [namesOf(drawn), `${file} has no layer ${quote(id)}`];
  const twin = names.find((name) => name.toLowerCase() === id.toLowerCase());
  if (twin) throw new MisspeltPath(message, twin);
  const otherwise =
    names.length > 0
      ? `It has ${listSome(groups.length > 0 ? groups : names, 8)}.`
      : 'Nothing drawn in it has an id. Name the layer, and export the SVG with its ids.';
  throw new Fault('missing-file', message, suggest(id, names, otherwise));
}
