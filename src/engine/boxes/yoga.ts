import type { Yoga, Node as YogaNode } from 'yoga-layout/load';
import type { Edges } from '../../geometry/shapes.ts';
import type { Box } from '../box.ts';
import { largestSize } from '../text/wrap.ts';
import { isFlex, type Node } from './node.ts';

/** How a box sits in its parent, and which of its dimensions are fixed whatever its content. */
export interface Standing {
  parent: Node | undefined;
  hasWidth: boolean;
  hasHeight: boolean;
}

export let flexbox: Yoga;

export let flexboxConfig: ReturnType<Yoga['Config']['create']>;

/** Loads Yoga. `createEngine` awaits this, so all drawing can take it as loaded. */
export async function loadFlexbox(): Promise<void> {
  if (flexbox) return;
  const loaded = await (await import('yoga-layout/load')).loadYoga();
  if (flexbox) return;
  flexbox = loaded;
  flexboxConfig = flexbox.Config.create();
  flexboxConfig.setPointScaleFactor(0);
}

/** A row or column that is part of its parent's Yoga tree, and so is arranged along with it. */
export function isNestedFlex(child: Node, parent: Node): boolean {
  return isFlex(parent) && isFlex(child) && !child.isSideways;
}

export function standingOf({ box }: Node, parent: Node, outer: Standing): Standing {
  const stretches =
    (box.alignSelf ?? parent.box.alignItems ?? 'stretch') === 'stretch' && parent.box.flexWrap !== 'wrap';
  const follows = (flow: Node['flow']) => (parent.flow === flow ? Boolean(box.grow) : stretches);
  return {
    parent,
    hasWidth: box.width !== undefined || (outer.hasWidth && follows('row')),
    hasHeight: box.height !== undefined || (outer.hasHeight && follows('column')),
  };
}

/** Whether a box shrinks when its row or column is short of room. */
export function givesWay(node: Node, flow: Node['flow']): boolean {
  const { box, text, style, children } = node;
  if ((flow === 'row' ? box.width : box.height) !== undefined) return false;
  if (box.grow) return true;
  if (text) return flow === 'row' || (style.minFontSize ?? Infinity) < largestSize(text, 1);
  return node.flow === undefined
    ? (box.image ?? box.show) !== undefined
    : children.some((child) => givesWay(child, flow));
}

const sameEdges = (a?: Edges, b?: Edges) =>
  a === b || (a !== undefined && b !== undefined && a[0] === b[0] && a[1] === b[1] && a[2] === b[2] && a[3] === b[3]);

const sides = () => [flexbox.EDGE_TOP, flexbox.EDGE_RIGHT, flexbox.EDGE_BOTTOM, flexbox.EDGE_LEFT];

const alignments = () => ({
  stretch: flexbox.ALIGN_STRETCH,
  start: flexbox.ALIGN_FLEX_START,
  center: flexbox.ALIGN_CENTER,
  end: flexbox.ALIGN_FLEX_END,
});

export function setPlacing(yoga: YogaNode, node: Node, flow: Node['flow'], standing: Standing): void {
  const { box } = node;
  if (box.width !== undefined) yoga.setWidth(box.width);
  if (box.height !== undefined) yoga.setHeight(box.height);
  if (box.minWidth !== undefined) yoga.setMinWidth(box.minWidth);
  if (box.minHeight !== undefined) yoga.setMinHeight(box.minHeight);
  if (box.maxWidth !== undefined) yoga.setMaxWidth(box.maxWidth);
  if (box.maxHeight !== undefined) yoga.setMaxHeight(box.maxHeight);
  if (box.margin) for (const [index, side] of sides().entries()) yoga.setMargin(side, box.margin[index]);
  if (box.alignSelf) yoga.setAlignSelf(alignments()[box.alignSelf]);
  if (givesWay(node, flow)) yoga.setFlexShrink(1);
  if (!box.grow) return;
  yoga.setFlexGrow(box.grow);
  // A growing box takes the room that is left, whatever its content, unless that content is what sizes its parent.
  const [stated, isSettled] = flow === 'row' ? [box.width, standing.hasWidth] : [box.height, standing.hasHeight];
  if (stated === undefined && isSettled) yoga.setFlexBasis(0);
}

export function setContainer(yoga: YogaNode, { box, flow, insets }: Node): void {
  const justifications = {
    start: flexbox.JUSTIFY_FLEX_START,
    center: flexbox.JUSTIFY_CENTER,
    end: flexbox.JUSTIFY_FLEX_END,
    'space-between': flexbox.JUSTIFY_SPACE_BETWEEN,
    'space-around': flexbox.JUSTIFY_SPACE_AROUND,
    'space-evenly': flexbox.JUSTIFY_SPACE_EVENLY,
  };
  yoga.setFlexDirection(flow === 'row' ? flexbox.FLEX_DIRECTION_ROW : flexbox.FLEX_DIRECTION_COLUMN);
  for (const [index, side] of sides().entries()) if (insets[index]) yoga.setPadding(side, insets[index]);
  if (box.gap) yoga.setGap(flexbox.GUTTER_ALL, box.gap);
  if (box.flexWrap === 'wrap') yoga.setFlexWrap(flexbox.WRAP_WRAP);
  if (box.alignItems) yoga.setAlignItems(alignments()[box.alignItems]);
  if (box.justifyContent) yoga.setJustifyContent(justifications[box.justifyContent]);
}

/** Whether `setContainer` would say the same of both. */
export function isSameContainer(a: Node, b: Node): boolean {
  return (
    a.flow === b.flow &&
    sameEdges(a.insets, b.insets) &&
    a.box.gap === b.box.gap &&
    a.box.flexWrap === b.box.flexWrap &&
    a.box.alignItems === b.box.alignItems &&
    a.box.justifyContent === b.box.justifyContent
  );
}

/** Whether `setPlacing` would read the same from both. */
export function isSamePlacing(a: Box, b: Box): boolean {
  return (
    a.width === b.width &&
    a.height === b.height &&
    a.grow === b.grow &&
    a.alignSelf === b.alignSelf &&
    a.minWidth === b.minWidth &&
    a.minHeight === b.minHeight &&
    a.maxWidth === b.maxWidth &&
    a.maxHeight === b.maxHeight &&
    sameEdges(a.margin, b.margin)
  );
}
