import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { keyWithin } from '../../model/diagnostics/origin.ts';
import { MM, parseFixedLength } from '../../model/length.ts';
import type { Component } from '../../model/project/component.ts';
import { findComponent } from '../../model/project/directory.ts';
import { type GameBox, isLidBox, type Pieces, SLEEVES, STOCKS } from '../../model/project/pieces.ts';
import { boxedComponents, pieceOf } from '../../model/project/project.ts';
import { parseSide } from '../../model/size.ts';
import { own } from '../../model/value.ts';
import { readerOf, textsAt } from '../files/read-keys.ts';
import type { Loading } from '../loading.ts';

const USUAL_WALL = 0.4 * MM;

export function describeBox(component: Component, problems: Problems): GameBox {
  const { id, data, origin, incomplete } = component;
  const read = readerOf(component, problems);
  const style = data.style === 'lid' ? 'lid' : 'tuck';
  if (style === 'tuck' && data.wall !== undefined && !incomplete)
    problems.add(
      'unknown-key',
      keyWithin(origin, 'wall'),
      'a tuck box takes no wall',
      'Remove it, or write `style: lid`.',
    );
  if (style === 'tuck' && data.holds === undefined && data.depth === undefined && !incomplete) {
    const hint = 'Name its deck, as in `holds: cards`, or give its `size` and `depth`.';
    problems.add('missing-key', origin, `${id} does not say what it holds`, hint, { component });
  }
  const sleeve = SLEEVES[(data.sleeves ?? 'none') as keyof typeof SLEEVES];
  const thickness =
    (read('stock', (typed) => thicknessOf(String(typed))) ?? STOCKS['playing-card'] * MM) + sleeve.thickness * MM;
  return {
    kind: 'box',
    style,
    hasTitle: data.title !== undefined,
    sides: read('sides', String),
    wall: read('wall', (typed) => thicknessOf(String(typed))) ?? USUAL_WALL,
    holds: [],
    thickness,
    margin: sleeve.margin * MM,
    depth: read('depth', parseSide),
  };
}

/** The part of loading a box that needs the game's other components. */
export function fillBox(component: Pieces, { game, problems }: Loading): void {
  const box = component.piece;
  if (box.kind !== 'box') return;
  const hasLid = box.style === 'lid';
  if (hasLid && component.data.holds === undefined) {
    box.holds = boxedComponents(game).filter((other) => !isLidBox(pieceOf(other)));
    box.holdsAll = true;
    box.holdsRulebook = game.rulebook !== undefined;
    return;
  }
  const find = (id: string) => {
    const held = findComponent(game.components, id);
    if (!isLidBox(pieceOf(held))) return held;
    throw new Fault(
      'bad-value',
      `${component.id} cannot hold ${held.id}, which has a lid`,
      'Name what goes in that box.',
    );
  };
  const named = textsAt(component, 'holds');
  const isRulebook = (id: string) =>
    hasLid && id === 'rulebook' && game.rulebook !== undefined && !game.components.some((other) => other.id === id);
  box.holdsRulebook = named.some(({ value }) => isRulebook(value));
  box.holds = named.flatMap(({ value, origin }) =>
    isRulebook(value) ? [] : (problems.attempt(origin, () => find(value)) ?? []),
  );
}

function thicknessOf(typed: string): number {
  const named = own(STOCKS, typed);
  const thickness = named ? named * MM : /^[\d.]/.test(typed) ? parseFixedLength(typed) : 0;
  if (thickness > 0 && thickness <= 10 * MM) return thickness;
  const choices = `Give the thickness of one card, as in 0.3mm, or one of: ${Object.keys(STOCKS).join(', ')}.`;
  throw new Fault('bad-value', `${quote(typed)} is not a stock`, suggest(typed, Object.keys(STOCKS), choices));
}
