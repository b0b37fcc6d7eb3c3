// Flexbox shrinks boxes in proportion, and does not know that text can only shrink so far. This finds the boxes that it
// shrank too much.
import { sum } from '../../support/numbers.ts';
import { NO_EDGES } from '../box.ts';
import { smallestSize, wrapText } from '../text/wrap.ts';
import type { MeasureNode, Node } from './node.ts';
import { givesWay, isNestedFlex } from './yoga.ts';

/** Yoga works in single precision. */
const SLACK = 0.01;

/** Whether any column here has two boxes that can shrink, so that one could give its room to the other. */
export function isContested(node: Node): boolean {
  return (
    (node.flow === 'column' && node.children.filter((child) => givesWay(child, 'column')).length > 1) ||
    node.children.some((child) => isNestedFlex(child, node) && isContested(child))
  );
}

/** The boxes of an arranged row or column that have less height than their text needs at its smallest, and that need. */
export function crushedIn(root: Node, width: number, height: number, measure: MeasureNode): Map<Node, number> {
  const crushed = new Map<Node, number>();

  /**
   * A stack's children have no place yet, so each is taken to have its full width. The answer may be too small, never
   * too large.
   */
  const leastOf = (node: Node, across: number, down: number | undefined): number => {
    const { box, text, insets, flow, children } = node;
    const inner = across - insets[1] - insets[3];
    if (node.isSideways && node !== root) return 0;
    if (text) return wrapText(text, smallestSize(text), inner).height + insets[0] + insets[2];
    if (flow === 'table') return measure(node, across, 0).height;
    const isPlaced = down !== undefined && flow !== 'stack';
    const needs = children.map((child) => {
      const { height: stated, maxHeight } = child.box;
      const isRigid = isPlaced && flow === 'column' && !givesWay(child, flow);
      if (isRigid && !child.flow) return child.height;
      const least = isPlaced ? leastOf(child, child.width, child.height) : leastOf(child, inner, undefined);
      if (isRigid) return child.height;
      const most = stated ?? maxHeight ?? Infinity;
      return typeof most === 'number' ? Math.min(least, most) : 0;
    });
    const spaced = children.map(
      ({ box: { margin = NO_EDGES } }, index) => (needs[index] as number) + margin[0] + margin[2],
    );
    const isColumn = flow === 'column' && box.flexWrap !== 'wrap';
    const content = isColumn ? sum(spaced) + (box.gap ?? 0) * Math.max(0, children.length - 1) : Math.max(0, ...spaced);
    const least = content + insets[0] + insets[2];
    if (isPlaced && isColumn) {
      // If not all can fit, the tallest is left without its room, so that it alone is reported.
      const giving = needs.map((need, index) => (givesWay(children[index] as Node, flow) ? need : 0));
      const loser = least > down + SLACK ? giving.indexOf(Math.max(...giving)) : -1;
      for (const [index, child] of children.entries())
        if (index !== loser && (giving[index] as number) > child.height + SLACK)
          crushed.set(child, giving[index] as number);
    }
    const mayCrop = box.overflow === 'visible' || (box.overflow === 'hidden' && !children.some((child) => child.text));
    return mayCrop || children.length === 0 ? 0 : least;
  };

  leastOf(root, width, height);
  return crushed;
}
