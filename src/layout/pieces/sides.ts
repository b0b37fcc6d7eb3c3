import type { Item } from '../../model/item.ts';
import { type Origin, within } from '../../model/origin.ts';
import { SIDE_FIELDS } from '../../model/pieces.ts';
import { type Component, type Entry, originOfField } from '../../model/project.ts';
import { type Fields, isFields } from '../../model/value.ts';
import type { Scope } from '../../syntax/interpolation.ts';
import { type Roles, rolesOf } from '../builtin/roles.ts';
import { accentOf, emblemOf } from '../builtin/theme.ts';
import type { Drawn } from '../face.ts';
import { layoutRecords, type RecordLook } from '../records.ts';
import type { Studio } from '../studio.ts';
import { drawPlainBack } from './emblem.ts';
import type { Frame } from './frame.ts';
import { drawShaped } from './shaped.ts';

/** Draws a side that has no template. */
export type BuiltIn = (scope: Scope, entry: Entry, frame: Frame) => Drawn;

/** A record's roles, with its colour settled. The component's icon stands in where the record has no art. */
export function pieceRoles(fields: Scope['fields'], entry: Entry, component: Component, studio: Studio) {
  const shown = Object.fromEntries(Object.entries(fields).filter(([name]) => !SIDE_FIELDS.includes(name)));
  const roles: Roles = rolesOf(shown, entry, component, studio);
  const { color } = roles;
  // A piece has little room, and its colour shows without being named.
  roles.facts = roles.facts.filter(({ field }) => !(color && /^colou?r$/i.test(field)));
  const emblem = roles.art.length === 0 && !component.pile && component.data.back !== 'plain';
  const art = emblem ? emblemOf(component, studio) : undefined;
  if (art) roles.art.push({ field: '', art, isIcon: true });
  return { ...roles, color: color ?? accentOf(component, component.pile ?? component.id, studio) };
}

function lookOf(component: Component, front: Frame, back: Frame, builtIn: BuiltIn, studio: Studio): RecordLook {
  return {
    size: front,
    draw: (root, isBack) => drawShaped(root, isBack ? back : front, studio),
    builtIn: (scope, entry) => builtIn(scope, entry, front),
    builtInBack: (seat) => drawPlainBack(component, seat, back, studio),
    hasDefaultBack: component.pile !== undefined,
    isAlwaysDrawn: component.data.parts !== undefined,
  };
}

/** The same record with some fields replaced: another side of it. Plain text replaces the field `main`. */
export function variantOf(entry: Entry, changes: Fields[string], main: string, origin: Origin): Entry {
  const fields = isFields(changes) ? changes : { [main]: changes };
  const origins = Object.keys(fields).map((name) => [name, isFields(changes) ? within(origin, name) : origin]);
  const kept = <T>(byField: Record<string, T> = {}) =>
    Object.fromEntries(Object.entries(byField).filter(([name]) => !Object.hasOwn(fields, name)));
  return {
    ...entry,
    fields: { ...entry.fields, ...fields },
    fieldOrigins: { ...entry.fieldOrigins, ...Object.fromEntries(origins) },
    references: kept(entry.references),
    formulas: kept(entry.formulas),
  };
}

/** One more side for each record, drawn as its front is. */
export async function layoutVariants(
  component: Component,
  vary: (entry: Entry) => Entry,
  frame: Frame,
  builtIn: BuiltIn,
  studio: Studio,
): Promise<Item[]> {
  const entries = component.entries.map(vary);
  const varied = { ...component, entries, data: { ...component.data, back: 'none' } };
  const look = { ...lookOf(component, frame, frame, builtIn, studio), isAlwaysDrawn: true };
  const items = await layoutRecords(varied, look, studio);
  const { spoilt } = studio.faults;
  for (const [index, entry] of component.entries.entries()) if (spoilt.has(entries[index] as Entry)) spoilt.add(entry);
  return items;
}

/** The front of each record and its back, which is cut as the front's mirror. */
export async function layoutSides(
  component: Component,
  frame: Frame,
  builtIn: BuiltIn,
  studio: Studio,
): Promise<Item[]> {
  const { data, piece } = component;
  const isUneven = piece?.shape === 'path';
  const turnedOver = isUneven ? frame.mirrored() : frame;
  const items = await layoutRecords(component, lookOf(component, frame, turnedOver, builtIn, studio), studio);
  const isRedrawn = ({ fields }: Entry) =>
    data.back === undefined ? fields.reverse !== undefined : data.back === 'same' && isUneven;
  if (!component.entries.some(isRedrawn)) return items;
  const reverseOf = (entry: Entry) =>
    variantOf(entry, entry.fields.reverse ?? {}, 'name', originOfField(entry, 'reverse'));
  const reverses = await layoutVariants(component, reverseOf, turnedOver, builtIn, studio);
  return items.map((item, index) =>
    isRedrawn(item.entry as Entry) ? { ...item, back: reverses[index]?.front, keepBack: true } : item,
  );
}
