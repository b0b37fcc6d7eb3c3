import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { MM, parseFixedLength } from '../../model/length.ts';
import type { Component } from '../../model/project/component.ts';
import { findComponent } from '../../model/project/directory.ts';
import { type Pieces, SLEEVES, STOCKS, type TuckBox } from '../../model/project/pieces.ts';
import { parseSide } from '../../model/size.ts';
import { own } from '../../model/value.ts';
import { readerOf, textsAt } from '../files/read-keys.ts';
import type { Loading } from '../loading.ts';

export function describeBox(component: Component, problems: Problems): TuckBox {
  const { id, data, origin, incomplete } = component;
  const read = readerOf(component, problems);
  if (data.holds === undefined && data.depth === undefined && !incomplete) {
    const hint = 'Name its deck, as in `holds: cards`, or give its `size` and `depth`.';
    problems.add('missing-key', origin, `${id} does not say what it holds`, hint, { component });
  }
  const sleeve = SLEEVES[(data.sleeves ?? 'none') as keyof typeof SLEEVES];
  const thickness =
    (read('stock', (typed) => thicknessOf(String(typed))) ?? STOCKS['playing-card'] * MM) + sleeve.thickness * MM;
  return { kind: 'box', holds: [], thickness, margin: sleeve.margin * MM, depth: read('depth', parseSide) };
}

/** The part of loading a box that needs the game's other components. */
export function fillBox(component: Pieces, { game, problems }: Loading): void {
  if (component.piece.kind !== 'box') return;
  component.piece.holds = textsAt(component, 'holds').flatMap(
    ({ value, origin }) => problems.attempt(origin, () => findComponent(game.components, value)) ?? [],
  );
}

function thicknessOf(typed: string): number {
  const named = own(STOCKS, typed);
  const thickness = named ? named * MM : /^[\d.]/.test(typed) ? parseFixedLength(typed) : 0;
  if (thickness > 0 && thickness <= 10 * MM) return thickness;
  const choices = `Give the thickness of one card, as in 0.3mm, or one of: ${Object.keys(STOCKS).join(', ')}.`;
  throw new Fault('bad-value', `${quote(typed)} is not a stock`, suggest(typed, Object.keys(STOCKS), choices));
}
