// What is good enough for a playtest, and not for an order. `shop` is who would print it.
import { regionOf } from '../geometry/region.ts';
import { inset, type Rect } from '../geometry/shapes.ts';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { listSome, quote } from '../model/diagnostics/message.ts';
import type { Origin } from '../model/diagnostics/origin.ts';
import type { Face } from '../model/face/face.ts';
import { textIn } from '../model/face/face-text.ts';
import type { Item } from '../model/face/item.ts';
import { formatMm, MM } from '../model/length.ts';
import type { Component } from '../model/project/component.ts';
import type { Order } from './exporter.ts';

const UNNOTICED = 0.1 * MM;

/** The faces of a record, or a page of the rulebook, which has no component. */
export interface NamedFaces extends Pick<Item, 'name' | 'entry'> {
  component?: Component;
  faces: readonly Face[];
}

export function checkStandIns(component: Component, { waiting }: Order, shop: string, problems: Problems): void {
  const cards = waiting.filter((one) => one.component === component && !problems.isAllowed('stand-in-art', one));
  const message = `${listSome(cards, 5, ({ name }) => quote(name))}: ${shop} would print a stand-in picture`;
  const hint = 'Add the art before you order, or accept the stand-in with `allow: stand-in-art`.';
  for (const card of cards)
    problems.add('stand-in-art', cards[0]?.entry?.origin ?? component.origin, message, hint, card);
}

/** How far a word is outside a zone, which on a shaped piece follows the cut. */
function overrunOf(word: Rect, zone: Rect, { outline }: Face): number {
  const { x, y, width, height } = word;
  if (!outline?.length)
    return Math.max(zone.x - x, zone.y - y, x + width - zone.x - zone.width, y + height - zone.y - zone.height);
  // Letters seldom fill the corners of their box.
  const slack = Math.min(width, height) / 5;
  const core = inset(word, slack);
  const isWithin = (reach: number) =>
    [core.x, core.x + core.width].some((across) =>
      [core.y, core.y + core.height].some((down) => regionOf(outline).isStrokedAt(across, down, reach + slack)),
    );
  let by = 0;
  while (by < zone.x && isWithin(zone.x - by)) by += UNNOTICED;
  return by;
}

/** One warning for a component, since the fault is nearly always its template's. */
export function checkSafeZone(
  things: readonly NamedFaces[],
  origin: Origin,
  zoneOf: (face: Face) => Rect,
  shop: string,
  problems: Problems,
): void {
  const offences = things
    .filter(({ component, entry }) => !problems.isAllowed('outside-safe-zone', component && { component, entry }))
    .flatMap((thing) =>
      thing.faces.flatMap((face) =>
        textIn(face.marks)
          .map(({ text, bounds }) => ({ thing, face, text, by: overrunOf(bounds, zoneOf(face), face) }))
          .filter(({ by }) => by > UNNOTICED),
      ),
    )
    .sort((a, b) => b.by - a.by);
  const [worst] = offences;
  if (!worst) return;
  const { component, entry } = worst.thing;
  const zone = zoneOf(worst.face);
  const offenders = [...new Set(offences.map(({ thing }) => thing))];
  const names = listSome([...new Set(offenders.map(({ name }) => quote(name)))], 3);
  problems.add(
    'outside-safe-zone',
    entry?.origin ?? origin,
    `${names}: ${quote(worst.text)} is ${formatMm(worst.by)} outside the safe zone of ${shop}`,
    `Keep text ${formatMm(Math.max(zone.x, zone.y))} from the edges, or accept the risk with \`allow: outside-safe-zone\`.`,
    component && { component, entry: offenders.length === 1 ? entry : undefined },
  );
}
