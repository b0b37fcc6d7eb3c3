import type { Size } from '../../geometry/shapes.ts';
import { type Length, PRINT_PIXEL, resolveLength } from '../../model/length.ts';
import { aspectOf } from '../art/art.ts';
import { NO_EDGES } from '../box.ts';
import { shrinkToFit } from '../text/wrap.ts';
import { measureCurve } from './draw-curve.ts';
import { arrangeFlex } from './flex.ts';
import { isFlex, type Node } from './node.ts';
import { qrSide } from './qr.ts';
import { measureShown } from './show.ts';
import { arrangeTable, measureTable } from './table.ts';

/** An icon with no size is as tall as this many ems. */
const ICON_EMS = 1.2;
const SHARES: Record<string, number> = { center: 0.5, end: 1 };

/** Gives each child of a box its place and size. Nested rows and columns are settled along with it. */
export function arrange(node: Node, width: number, height: number): void {
  if (isFlex(node)) arrangeFlex(node, width, height, true, measure);
  else if (node.flow === 'table') arrangeTable(node, width, height, measure);
  else if (node.flow === 'stack') for (const child of node.children) placeInStack(child, node, width, height);
}

/** The size that a box's content asks for, given at most `width` across. `height` is NaN unless it is settled. */
export function measure(node: Node, width: number, height: number): Size {
  if (!node.isSideways) return measureUpright(node, width, height);
  const size = measureUpright(node, Number.isNaN(height) ? Infinity : height, Number.NaN);
  return { width: size.height, height: size.width };
}

function measureUpright(node: Node, width: number, height: number): Size {
  if (isFlex(node)) return arrangeFlex(node, width, height, false, measure);
  const [top, right, bottom, left] = node.insets;
  const content = measureContent(node, width - left - right, height - top - bottom);
  return { width: content.width + left + right, height: content.height + top + bottom };
}

function measureContent(node: Node, width: number, height: number): Size {
  const { box, text, style } = node;
  if (node.flow === 'table') return measureTable(node, width, height, measure);
  if (text && box.textCurve) return measureCurve(text, width, height);
  if (text) {
    const plain = shrinkToFit(text, width, Infinity, box.maxLines);
    return text.askedHeight ? { width: plain.width, height: Math.max(plain.height, text.askedHeight) } : plain;
  }
  if (node.shown) return measureShown(node.shown, box.width !== undefined, width, height);
  const side = box.qr && Math.max(style.fontSize * ICON_EMS, qrSide(box.qr));
  const art = side ? { width: side, height: side } : (box.icon ?? (node.flow ? undefined : box.image));
  if (art) {
    // A picture's own bleed is no part of its shape.
    const spare = art === box.image ? 2 * (box.imageBleed ?? 0) : 0;
    const natural =
      (side || box.icon) && box.width === undefined
        ? side || style.fontSize * ICON_EMS * aspectOf(art)
        : Number.isFinite(width)
          ? width
          : art.width * PRINT_PIXEL;
    return Number.isNaN(height)
      ? { width: natural, height: Math.max(0, (natural + spare) / aspectOf(art) - spare) }
      : { width: Math.min(width, Math.max(0, (height + spare) * aspectOf(art) - spare)), height };
  }
  const size = { width: 0, height: 0 };
  for (const child of node.children) {
    const fixed = (length?: Length) => (typeof length === 'number' ? length : 0);
    const [top, right, bottom, left] = child.box.margin ?? NO_EDGES;
    const across = fixed(child.box.left) + fixed(child.box.right) + left + right;
    const down = fixed(child.box.top) + fixed(child.box.bottom) + top + bottom;
    const { width: statedWidth, height: statedHeight, minWidth, maxWidth, minHeight, maxHeight } = child.box;
    const within = (side: number, least?: Length, most?: Length) =>
      Math.max(fixed(least), Math.min(side, fixed(most) || Infinity));
    const room = within(fixed(statedWidth) || width - across, minWidth, maxWidth);
    const asked = measure(child, room, fixed(statedHeight) || Number.NaN);
    size.width = Math.max(size.width, across + within(fixed(statedWidth) || asked.width, minWidth, maxWidth));
    size.height = Math.max(size.height, down + within(fixed(statedHeight) || asked.height, minHeight, maxHeight));
  }
  return size;
}

const resolve = (length: Length | undefined, whole: number) =>
  length === undefined ? undefined : resolveLength(length, whole);

function clamp(size: number, least: Length | undefined, most: Length | undefined, whole: number): number {
  return Math.max(resolve(least, whole) ?? 0, Math.min(size, resolve(most, whole) ?? Infinity));
}

/** Held at both sides or at neither, a child stretches. Held at one, it is as large as its content. */
function placeInStack(child: Node, parent: Node, outerWidth: number, outerHeight: number): void {
  const { box } = child;
  const { insets } = parent;
  const margin = box.margin ?? NO_EDGES;
  const width = outerWidth - insets[1] - insets[3];
  const height = outerHeight - insets[0] - insets[2];
  const left = resolve(box.left, width);
  const right = resolve(box.right, width);
  const top = resolve(box.top, height);
  const bottom = resolve(box.bottom, height);
  const roomAcross = width - (left ?? 0) - (right ?? 0) - margin[1] - margin[3];
  const roomDown = height - (top ?? 0) - (bottom ?? 0) - margin[0] - margin[2];
  const alignAcross = box.alignSelf ?? parent.box.alignItems ?? 'stretch';
  const alignDown = parent.box.justifyContent ?? 'stretch';
  const hasContent = (child.flow ?? box.text ?? box.icon ?? box.image ?? box.qr ?? box.show) !== undefined;
  const stretches = (start: unknown, end: unknown, align: string) =>
    !hasContent || (start === undefined ? end === undefined && align === 'stretch' : end !== undefined);

  const statedHeight = resolve(box.height, height) ?? (stretches(top, bottom, alignDown) ? roomDown : Number.NaN);
  const askedWidth =
    resolve(box.width, width) ??
    (stretches(left, right, alignAcross)
      ? roomAcross
      : Math.min(roomAcross, measure(child, roomAcross, statedHeight).width));
  child.width = clamp(askedWidth, box.minWidth, box.maxWidth, width);
  const askedHeight = Number.isNaN(statedHeight)
    ? Math.min(roomDown, measure(child, child.width, statedHeight).height)
    : statedHeight;
  child.height = clamp(askedHeight, box.minHeight, box.maxHeight, height);
  child.x =
    insets[3] +
    margin[3] +
    (left ?? (roomAcross - child.width) * (right === undefined ? (SHARES[alignAcross] ?? 0) : 1));
  child.y =
    insets[0] + margin[0] + (top ?? (roomDown - child.height) * (bottom === undefined ? (SHARES[alignDown] ?? 0) : 1));
}
