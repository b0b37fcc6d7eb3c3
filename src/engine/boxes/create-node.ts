import { mapEdges } from '../../geometry/shapes.ts';
import { seenOn, WHITE } from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { LIMITS } from '../../model/diagnostics/limits.ts';
import { parseMarkup } from '../../syntax/markup.ts';
import type { Box, TextStyle } from '../box.ts';
import { edges, inheritStyle, NO_EDGES } from '../box.ts';
import { shapeText } from '../text/prepare.ts';
import type { ShapedText } from '../text/shaped.ts';
import type { Canvas } from './canvas.ts';
import type { Node } from './node.ts';
import { evenBorderOf, unevenBorderOf } from './node.ts';
import { type PortionedBox, withPortion } from './run-on.ts';
import { shownSizeOf } from './show.ts';
import { withTextTables } from './text-table.ts';

const NO_CHILDREN: Node[] = [];
const NAMING_FIELDS = ['name', 'title', ''];

export function createNode(
  typed: Box,
  inherited: TextStyle,
  canvas: Canvas,
  outer?: Pick<Node, 'lowInk' | 'ground' | 'flow' | 'isInTable' | 'isPartOfText'>,
): Node {
  const shown = typed.overflow === 'run-on' ? withPortion(typed, inherited, keywordsIn(typed), canvas) : typed;
  const style = inheritStyle(inherited, shown);
  const under = outer?.ground ?? canvas.ground ?? WHITE;
  const ground = typeof shown.background === 'string' ? seenOn(under, shown.background) : under;
  const box = withTextTables(shown, style, ground, canvas);
  const held = box.stack ? 'stack' : box.row ? 'row' : box.column ? 'column' : box.table ? 'table' : undefined;
  const flow = held === 'row' && outer?.flow === 'table' ? 'cells' : held;
  const isInTable = outer !== undefined && (outer.isInTable || outer.flow === 'table');
  const isPartOfText = outer?.isPartOfText || box.table !== shown.table;
  const border = evenBorderOf(box);
  const sides = unevenBorderOf(box) ?? (border === 0 ? undefined : edges(border));
  const padding = box.padding ?? NO_EDGES;
  const lowInk = box.lowInk ?? outer?.lowInk;

  return {
    box,
    style,
    lowInk,
    ground,

    insets: sides ? mapEdges(padding, (length, side) => length + sides[side]) : padding,
    flow,
    isInTable,
    isPartOfText: outer?.isPartOfText,
    children: held
      ? (box[held] as Box[]).map((child) =>
          createNode(child, style, canvas, { lowInk, ground, flow, isInTable, isPartOfText }),
        )
      : NO_CHILDREN,
    text: box.text ? preparedText(box, box.text, style, canvas) : undefined,
    shown: shownSizeOf(box, canvas),
    isSideways: Math.abs((box.rotate ?? 0) % 180) === 90,

    x: 0,
    y: 0,
    width: 0,
    height: 0,
  };
}

/**
 * Whether text is a name or a title, or kitpress's own words, which have no `blame`. Keywords are not looked for in
 * these.
 */
function isName(blame: Box['blame']): boolean {
  if (blame?.fields?.length) return blame.fields.every((field) => NAMING_FIELDS.includes(field));
  return !blame?.origin || blame.origin.path.at(-1) === 'title';
}

const keywordsIn = ({ blame }: Box) => (isName(blame) ? 'plain' : 'reminded');

function preparedText(
  box: PortionedBox,
  text: string,
  style: TextStyle,
  { engine, faults, record }: Canvas,
): ShapedText | undefined {
  const { blame, portion } = box;
  if (text.length <= LIMITS.textLength)
    return shapeText(
      parseMarkup(text),
      style,
      engine,
      { blame, record },
      (fault, needle) => faults.push({ fault, blame, needle }),
      keywordsIn(box),
      portion,
    );
  faults.push({
    fault: new Fault(
      'over-limit',
      `a text of ${text.length} characters is past the limit of ${LIMITS.textLength}`,
      'Shorten the text.',
    ),
    blame,
  });
  return undefined;
}
