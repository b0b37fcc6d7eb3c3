import type { BoxFault } from '../../engine/box.ts';
import { type Box, edges, isOverflow } from '../../engine/box.ts';
import { drawFace, measureBox } from '../../engine/draw-face.ts';
import type { TemplateScope } from '../../engine/template/evaluator.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import { Frame } from '../../geometry/frame.ts';
import type { Size } from '../../geometry/shapes.ts';
import { type Color, contrasting, mix, WHITE } from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { within } from '../../model/diagnostics/origin.ts';
import type { Item } from '../../model/face/item.ts';
import { MM } from '../../model/length.ts';
import { entriesInPlay } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import type { Form, Pieces } from '../../model/project/pieces.ts';
import { isFitted } from '../../model/project/pieces.ts';
import { formatSize } from '../../model/size.ts';
import { canBeTiled } from '../board/tile-plan.ts';
import type { ShownField } from '../builtin/shown-field.ts';
import { artOf, fieldBoxes, plainField } from '../builtin/shown-field.ts';
import { MUTED } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';
import type { RecordLook } from '../record-sides.ts';
import { recordScopes } from '../records.ts';
import { labelled } from './emblem.ts';
import { PART_GAP, PartDrawer } from './part-boxes.ts';
import type { PartList } from './parts.ts';
import { compileParts, fillParts } from './parts.ts';
import { withParts } from './parts-in-template.ts';
import { type BuiltIn, layoutSides, pieceRoles } from './sides.ts';

interface ComposedForm {
  root: Box;
  /** The least that its parts need. */
  width: number;
  faults: BoxFault[];
}

const PADDING = 4 * MM;
/** Two forms of this width lie side by side on A4 or Letter. */
const USUAL_WIDTH = 95 * MM;
const LEAST_WIDTH = 50 * MM;

/** Mats and forms: a heading over the component's `parts`. With no `size`, they are as large as those need. */
export async function layoutForms(component: Pieces, form: Form, context: LayoutContext): Promise<Item[]> {
  const { origin } = component;
  const parts = await compileParts(form.parts ?? [], component, context);
  const sheetOf = (scope: TemplateScope, entry: Entry) => compose(scope, entry, parts, component, context);
  const fitted = () =>
    sizeFor(
      recordScopes(component, context).map(({ scope, entry }) => sheetOf(scope, entry)),
      context,
    );
  const size = isFitted(component) ? context.problems.attempt(within(origin, 'parts'), fitted) : component.size;
  if (!size || !canBeTiled(component, { size }, context)) return [];
  const builtIn: BuiltIn = (scope, entry) => {
    const sheet = sheetOf(scope, entry);
    const { face, faults } = drawFace(sheet.root, size, context);
    const others = faults.filter((found) => !isOverflow(found));
    const needed = others.length < faults.length ? sizeFor([sheet], context, size.width) : size;
    if (needed.width <= size.width + MM && needed.height <= size.height)
      return { face, faults: [...sheet.faults, ...faults] };
    const message = `what it holds needs ${formatSize(needed)}, and it is ${formatSize(size)}`;
    const fault = new Fault('box-overflow', message, 'Enlarge `size`, or leave it out to have it fitted to the parts.');
    return { face, faults: [...sheet.faults, ...others, { fault, blame: { origin: within(origin, 'size') } }] };
  };
  const entries = entriesInPlay(component);
  const draw: RecordLook['draw'] = (root, _isBack, scope) => {
    if (!scope || !form.parts) return drawFace(root, size, context);
    const entry = entries[(scope.data.index as number) - 1] as Entry;
    const { box, faults } = drawParts(parts, scope, pieceRoles(scope.fields, entry, component, context).color, context);
    const drawn = drawFace(withParts(root, box, edges(PADDING), faults), size, context);
    return { face: drawn.face, faults: [...faults, ...drawn.faults] };
  };
  return layoutSides(component, new Frame(size), builtIn, context, { builtInReads: parts.reads, draw });
}

/** One record's parts, as a box that takes the room that it is given. */
function drawParts(list: PartList, scope: TemplateScope, color: Color, context: LayoutContext) {
  const { parts: filled, faults } = fillParts(list, scope);
  const parts = new PartDrawer(color, context, faults).column(filled);
  const box: Box = { ...parts.box, grow: 1, justifyContent: parts.deepens || parts.widens ? 'start' : 'space-around' };
  return { ...parts, box, faults };
}

function sizeFor(sheets: ComposedForm[], context: LayoutContext, least = LEAST_WIDTH): Size {
  const largest = (lengths: number[]) => {
    const length = Math.ceil(lengths.reduce((a, b) => Math.max(a, b), MM) / MM - 0.001);
    checkLimit(length, LIMITS.side / MM, 'millimetres along one side', 'Split it into several pieces.');
    return length * MM;
  };
  const width = largest([least, ...sheets.map((sheet) => sheet.width)]);
  const heightOf = ({ root }: ComposedForm) => measureBox({ column: [{ ...root, width }] }, width, context).height;
  return { width, height: largest(sheets.map(heightOf)) };
}

function compose(
  scope: TemplateScope,
  entry: Entry,
  list: PartList,
  component: Pieces,
  context: LayoutContext,
): ComposedForm {
  const isRead = (field: string) => list.reads.has(field) || list.reads.has(`${field}?`);
  const roles = pieceRoles(scope.fields, entry, component, context);
  const { color } = roles;
  const parts = drawParts(list, scope, color, context);
  const faults = [...roles.faults, ...parts.faults];
  const isUnread = ({ field }: ShownField) => !isRead(field) || field === roles.title?.field || field === 'seat';
  const words = (shown: ShownField[], separator: string, look: Box, format?: typeof labelled) =>
    fieldBoxes(shown.filter(isUnread), look, separator, format);
  const art = roles.art.map((one) => ({ ...artOf(one, contrasting(color)), width: 8 * MM, height: 8 * MM }));
  const title = roles.title ?? plainField(component.title);
  const facts = [roles.cost ?? [], roles.numbers, roles.facts].flat();
  const header: Box = {
    background: color,
    color: contrasting(color),
    padding: edges(3 * MM, PADDING, 2 * MM),
    gap: 2 * MM,
    alignItems: 'center',
    row: [
      ...art,
      ...words([title], '', { grow: 1, fontFamily: TITLE_FONT, fontWeight: 'bold', fontSize: 14, minFontSize: 8 }),
      ...words([...roles.kinds, ...facts], ' · ', { fontSize: 9.5, maxWidth: '55%', textAlign: 'end' }, (shown) =>
        facts.includes(shown) ? labelled(shown) : `**${shown.text}**`,
      ),
    ],
  };
  const body: Box = {
    grow: 1,
    padding: edges(PADDING),
    gap: PART_GAP,
    column: [
      ...words(roles.subtitles, '\n', { fontWeight: 'bold' }),
      ...words(roles.passages, '\n', {}),
      parts.box,
      ...words(roles.flavors, '\n', { fontStyle: 'italic', fontSize: 8, color: MUTED }),
    ],
  };
  const isMat = component.piece.kind === 'mat';
  const rule: Box = { height: 0.7 * MM, background: color, lowInk: 'keep' };
  const root: Box = {
    background: isMat ? mix(color, WHITE, 0.9) : WHITE,
    column: [{ ...header, lowInk: 'drop' }, rule, body],
  };
  const usual = parts.widens && !component.hasOwnSize ? USUAL_WIDTH : 0;
  return { root, width: Math.max(usual, parts.width + 2 * PADDING), faults };
}
