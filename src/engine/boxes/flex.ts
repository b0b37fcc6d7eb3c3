import type { Node as YogaNode } from 'yoga-layout/load';
import type { Size } from '../../geometry/shapes.ts';
import { narrowestWidth } from '../text/wrap.ts';
import { isFlex, type Node } from './node.ts';
import type { Standing } from './yoga.ts';
import {
  flexbox,
  flexboxConfig,
  givesWay,
  isSameContainer,
  isSamePlacing,
  setContainer,
  setPlacing,
  standingOf,
} from './yoga.ts';

type MeasureNode = (node: Node, width: number, height: number) => Size;

/** A Yoga node, and the box that it stands for just now. */
interface YogaSlot {
  yoga: YogaNode;
  node: Node;
  children: YogaSlot[];
  standing: Standing;
  isMeasured: boolean;
  givesWay: boolean;
  /** Text in a row must not be squeezed below its longest word. */
  guardsWords: boolean;
  /** What Yoga has asked of this box since it was last marked dirty, and the answers. */
  asked: { width: number; height: number; isWidthSet: boolean; size: Size }[];
}

const MOST_TREES_KEPT = 200;
const MOST_ANSWERS_KEPT = 4;
const NOT_SET = Number.NaN;

let depth = 0;
/** Building a tree costs far more than laying it out, and most cards of a deck share one. The last used is first. */
const trees: YogaSlot[] = [];

/** A row or column that is part of its parent's Yoga tree, and so is arranged along with it. */
export function isNestedFlex(child: Node, parent: Node): boolean {
  return isFlex(parent) && isFlex(child) && !child.isSideways;
}

/** Lays out a row or column: in exactly this size, or else in at most this width. */
export function arrangeFlex(node: Node, width: number, height: number, isExact: boolean, measure: MeasureNode): Size {
  if (depth === 0) for (const tree of trees.splice(MOST_TREES_KEPT)) tree.yoga.freeRecursive();
  const run = (across: number): YogaSlot => {
    const root = treeFor(
      node,
      { parent: undefined, hasWidth: !Number.isNaN(across), hasHeight: !Number.isNaN(height) },
      measure,
    );
    fill(root, node, measure);
    root.yoga.calculateLayout(across, height, flexbox.DIRECTION_LTR);
    return root;
  };
  depth++;
  try {
    const natural = isExact ? undefined : run(NOT_SET);
    const root = natural && natural.yoga.getComputedWidth() <= width ? natural : run(width);
    if (isExact) readPlaces(root);
    return { width: root.yoga.getComputedWidth(), height: root.yoga.getComputedHeight() };
  } finally {
    depth--;
  }
}

function treeFor(node: Node, standing: Standing, measure: MeasureNode): YogaSlot {
  const index = trees.findIndex(
    (tree) =>
      tree.standing.hasWidth === standing.hasWidth &&
      tree.standing.hasHeight === standing.hasHeight &&
      holdsAlike(tree, node),
  );
  if (index !== 0)
    trees.unshift(index < 0 ? createSlot(node, standing, measure) : (trees.splice(index, 1)[0] as YogaSlot));
  return trees[0] as YogaSlot;
}

/** Whether Yoga would be told the same of this row or column as of the one that the slot was made for. */
function holdsAlike({ node: model, children }: YogaSlot, node: Node): boolean {
  return (
    children.length === node.children.length &&
    isSameContainer(model, node) &&
    children.every((child, index) => standsAlike(child, node.children[index] as Node, node))
  );
}

function standsAlike(slot: YogaSlot, node: Node, parent: Node): boolean {
  return (
    isSamePlacing(slot.node.box, node.box) &&
    slot.isMeasured !== isNestedFlex(node, parent) &&
    slot.givesWay === givesWay(node, parent.flow) &&
    (slot.isMeasured
      ? !slot.node.text === !node.text && slot.node.isSideways === node.isSideways
      : holdsAlike(slot, node))
  );
}

function createSlot(node: Node, standing: Standing, measure: MeasureNode): YogaSlot {
  const { parent } = standing;
  const { box, text, isSideways } = node;
  const yoga = flexbox.Node.create(flexboxConfig);
  const isMeasured = parent !== undefined && !isNestedFlex(node, parent);
  const guardsWords =
    parent?.flow === 'row' &&
    text !== undefined &&
    !isSideways &&
    !box.grow &&
    (box.width ?? box.minWidth) === undefined;
  const slot: YogaSlot = {
    yoga,
    node,
    children: [],
    standing,
    isMeasured,
    givesWay: givesWay(node, parent?.flow),
    guardsWords,
    asked: [],
  };
  if (parent) setPlacing(yoga, node, parent.flow, standing);
  if (isMeasured) {
    yoga.setMeasureFunc((across, widthMode, down, heightMode) => {
      const width = widthMode === flexbox.MEASURE_MODE_UNDEFINED ? Infinity : across;
      const height = heightMode === flexbox.MEASURE_MODE_EXACTLY ? down : NOT_SET;
      const size = measure(slot.node, width, height);
      slot.asked.push({ width, height, isWidthSet: widthMode === flexbox.MEASURE_MODE_EXACTLY, size });
      return size;
    });
    return slot;
  }
  setContainer(yoga, node);
  slot.children = node.children.map((child) => createSlot(child, standingOf(child, node, standing), measure));
  for (const [index, child] of slot.children.entries()) yoga.insertChild(child.yoga, index);
  return slot;
}

/** Points a kept tree at this card's boxes. */
function fill(slot: YogaSlot, node: Node, measure: MeasureNode): void {
  slot.node = node;
  if (slot.isMeasured && !answersAlike(slot, measure)) {
    slot.asked = [];
    slot.yoga.markDirty();
  }
  if (slot.guardsWords && node.text) slot.yoga.setMinWidth(narrowestWidth(node.text) + node.insets[1] + node.insets[3]);
  for (let index = 0; index < slot.children.length; index++)
    fill(slot.children[index] as YogaSlot, node.children[index] as Node, measure);
}

/** A call from Yoga costs more than the measuring, and a box that would answer as before needs none. */
function answersAlike({ node, asked }: YogaSlot, measure: MeasureNode): boolean {
  return (
    asked.length <= MOST_ANSWERS_KEPT &&
    asked.every(({ width, height, isWidthSet, size }) => {
      const now = measure(node, width, height);
      return now.height === size.height && (isWidthSet || now.width === size.width);
    })
  );
}

function readPlaces(slot: YogaSlot): void {
  for (const child of slot.children) {
    const { yoga, node } = child;
    node.x = yoga.getComputedLeft();
    node.y = yoga.getComputedTop();
    node.width = yoga.getComputedWidth();
    node.height = yoga.getComputedHeight();
    readPlaces(child);
  }
}
