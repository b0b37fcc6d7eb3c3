import type { Node as YogaNode } from 'yoga-layout/load';
import type { Size } from '../../geometry/shapes.ts';
import { narrowestWidth } from '../text/wrap.ts';
import { crushedIn, isContested } from './crowding.ts';
import type { MeasureNode, Node } from './node.ts';
import type { Standing } from './yoga.ts';
import {
  flexbox,
  flexboxConfig,
  givesWay,
  isNestedFlex,
  isSameContainer,
  isSamePlacing,
  setContainer,
  setPlacing,
  standingOf,
} from './yoga.ts';

/** A Yoga node, and the box that it currently lays out. */
interface YogaSlot {
  yoga: YogaNode;
  node: Node;
  children: YogaSlot[];
  standing: Standing;
  isMeasured: boolean;
  givesWay: boolean;
  /** Text in a row must not be squeezed below its longest word. */
  guardsWords: boolean;
  /** Set on a root in which one box might be shrunk too far while another has room to spare. */
  isContested: boolean;
  /** The sizes that Yoga has had measured since this node was last marked dirty. */
  asked: { width: number; height: number; isWidthSet: boolean; size: Size }[];
}

const MOST_TREES_KEPT = 200;
const MOST_ANSWERS_KEPT = 4;
const MOST_RELIEFS = 8;
const NOT_SET = Number.NaN;

/** The trees being laid out now. A box inside one may have the same structure, and must not reuse that tree. */
const busy: YogaSlot[] = [];
/** Building a tree costs far more than laying it out, and most cards of a deck share one. The last used is first. */
const trees: YogaSlot[] = [];

/** Lays out a row or column: in exactly this size, or else in at most this width. */
export function arrangeFlex(node: Node, width: number, height: number, isExact: boolean, measure: MeasureNode): Size {
  const depth = busy.length;
  if (depth === 0) for (const tree of trees.splice(MOST_TREES_KEPT)) tree.yoga.freeRecursive();
  const run = (across: number): YogaSlot => {
    busy.length = depth;
    const root = treeFor(
      node,
      { parent: undefined, hasWidth: !Number.isNaN(across), hasHeight: !Number.isNaN(height) },
      measure,
    );
    busy[depth] = root;
    fill(root, node, measure);
    root.yoga.calculateLayout(across, height, flexbox.DIRECTION_LTR);
    return root;
  };
  try {
    const natural = isExact ? undefined : run(NOT_SET);
    const root = natural && natural.yoga.getComputedWidth() <= width ? natural : run(width);
    if (isExact) readPlaces(root);
    if (isExact && root.isContested) relieve(root, width, height, measure);
    return { width: root.yoga.getComputedWidth(), height: root.yoga.getComputedHeight() };
  } finally {
    busy.length = depth;
  }
}

/**
 * Lays out again with each over-shrunk box held at the height that it needs, so that the others shrink more. It leaves
 * the cached tree as it is.
 */
function relieve({ node, standing }: YogaSlot, width: number, height: number, measure: MeasureNode): void {
  let crushed = crushedIn(node, width, height, measure);
  if (crushed.size === 0) return;
  const root = createSlot(node, standing, measure);
  fill(root, node, measure);
  const hold = (slot: YogaSlot): void => {
    const least = crushed.get(slot.node);
    if (least !== undefined) {
      slot.yoga.setFlexGrow(0);
      slot.yoga.setFlexShrink(0);
      slot.yoga.setFlexBasis(least);
      slot.yoga.setHeight(least);
    }
    slot.children.forEach(hold);
  };
  for (let round = 0; crushed.size > 0 && round < MOST_RELIEFS; round++) {
    hold(root);
    root.yoga.calculateLayout(width, height, flexbox.DIRECTION_LTR);
    readPlaces(root);
    crushed = crushedIn(node, width, height, measure);
  }
  root.yoga.freeRecursive();
}

function treeFor(node: Node, standing: Standing, measure: MeasureNode): YogaSlot {
  const index = trees.findIndex(
    (tree) =>
      tree.standing.hasWidth === standing.hasWidth &&
      tree.standing.hasHeight === standing.hasHeight &&
      holdsAlike(tree, node) &&
      !busy.includes(tree),
  );
  if (index !== 0)
    trees.unshift(index < 0 ? createSlot(node, standing, measure) : (trees.splice(index, 1)[0] as YogaSlot));
  return trees[0] as YogaSlot;
}

/** Whether this row or column has the same Yoga settings as the one that the slot was made for. */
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
    isContested: !parent && isContested(node),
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

/** Whether the box measures as the last one did. If so it is not marked dirty, which saves a costly call from Yoga. */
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
