import type { Drawn } from '../../engine/draw-face.ts';
import type { TemplateScope } from '../../engine/template/evaluator.ts';
import type { Frame } from '../../geometry/frame.ts';
import type { Item } from '../../model/face/item.ts';
import type { Entry } from '../../model/project/entry.ts';
import type { Pieces } from '../../model/project/pieces.ts';
import { shapeOf } from '../../model/project/pieces.ts';
import { SIDE_FIELDS } from '../../model/project/sides.ts';
import { groupBy } from '../../support/group-by.ts';
import type { Scope } from '../../syntax/scope.ts';
import { type Roles, rolesOf } from '../builtin/roles.ts';
import { accentOf } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';
import type { RecordLook } from '../record-sides.ts';
import { layoutRecords } from '../records.ts';
import { drawPlainBack } from './emblem.ts';
import { drawShaped } from './shaped.ts';

/** Draws a side that has no template. */
export type BuiltIn = (scope: TemplateScope, entry: Entry, frame: Frame) => Drawn;

/** A record's roles, with its colour settled. The component's icon stands in where the record has no art. */
export function pieceRoles(fields: Scope['fields'], entry: Entry, component: Pieces, context: LayoutContext) {
  const shown = Object.fromEntries(Object.entries(fields).filter(([name]) => !SIDE_FIELDS.includes(name)));
  const roles: Roles = rolesOf(shown, entry, component, context);
  const { color } = roles;
  // A piece has little room, and its colour shows without being named.
  roles.facts = roles.facts.filter(({ field }) => !(color && /^colou?r$/i.test(field)));
  const emblem = roles.art.length === 0 && !component.pile && component.back !== 'plain';
  const art = emblem ? context.art.attempt(component.icon) : undefined;
  if (art) roles.art.push({ field: '', art, isIcon: true });
  return { ...roles, color: color ?? accentOf(component) };
}

function lookOf(component: Pieces, front: Frame, back: Frame, builtIn: BuiltIn, context: LayoutContext): RecordLook {
  return {
    size: front,
    draw: (root, isBack) => drawShaped(root, isBack ? back : front, context),
    builtIn: (scope, entry, isBack) => builtIn(scope, entry, isBack ? back : front),
    builtInBack: (seat) => drawPlainBack(component, seat, back, context),
    hasDefaultBack: component.pile !== undefined,
    isAlwaysDrawn: 'parts' in component.piece && component.piece.parts !== undefined,
  };
}

/** One more side for each record, drawn as its front is: an Item, or one for each copy where those differ. */
export async function layoutVariants(
  component: Pieces,
  vary: (entry: Entry) => Entry,
  frame: Frame,
  builtIn: BuiltIn,
  context: LayoutContext,
): Promise<Item[][]> {
  const entries = component.entries.map(vary);
  const varied: Pieces = { ...component, entries, back: 'none' };
  const look = { ...lookOf(component, frame, frame, builtIn, context), isAlwaysDrawn: true };
  const items = await layoutRecords(varied, look, context);
  const { spoilt } = context.faults;
  for (const [index, entry] of component.entries.entries()) if (spoilt.has(entries[index] as Entry)) spoilt.add(entry);
  return [...groupBy(items, ({ entry }) => entry).values()];
}

/** The front of each record and its back, which is cut as the front's mirror. */
export function layoutSides(
  component: Pieces,
  frame: Frame,
  builtIn: BuiltIn,
  context: LayoutContext,
  more?: Pick<RecordLook, 'builtInReads' | 'draw'>,
): Promise<Item[]> {
  const isUneven = shapeOf(component.piece) === 'path';
  const look = lookOf(component, frame, isUneven ? frame.mirrored() : frame, builtIn, context);
  return layoutRecords(component, { ...look, isUneven, ...more }, context);
}
