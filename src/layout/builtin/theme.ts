import type { Art } from '../../engine/art/art.ts';
import { type Color, channels, INK, mix } from '../../model/color.ts';
import { within } from '../../model/diagnostics/origin.ts';
import { seatColor, seenOnPaper } from '../../model/named-color.ts';
import { labelFor } from '../../model/names.ts';
import type { Component } from '../../model/project/component.ts';
import { titleOf } from '../../model/project/component.ts';
import { pileLeader } from '../../model/project/project.ts';
import type { LayoutContext } from '../context.ts';
import { homeOf } from '../context.ts';

export const MUTED = '#5b6270';
export const RULE = '#c9cdd4';

const NEAR_WHITE = 210;

const ACCENTS = [
  '#235a9f',
  '#8f2d3c',
  '#2d6a4f',
  '#5b3f8f',
  '#14707a',
  '#a04e15',
  '#34405a',
  '#86346f',
  '#55631f',
  '#1f3f77',
  '#6e4526',
];

export function hashOf(name: string): number {
  let hash = 0;
  for (const character of name) hash = (hash * 31 + (character.codePointAt(0) as number)) % 1_000_003;
  return hash;
}

/** A game's or component's `color`, or else one picked by its pile or id alone, so that a new deck changes no other. */
export function accentOf({
  color,
  pile,
  id,
  kind,
}: {
  color?: Color;
  pile?: string;
  id: string;
  kind?: string;
}): Color {
  const accent = seenOnPaper(color) ?? (ACCENTS[hashOf(pile ?? id) % ACCENTS.length] as Color);
  // A board's lines are drawn in it, on paper that is a tint of it.
  return kind === 'board' && Math.min(...channels(accent)) > NEAR_WHITE ? mix(accent, INK, 0.55) : accent;
}

/**
 * What a built-in back shows. Everything in a pile takes it from the pile's first component, and from that
 * component's game, whose cards may have been printed already.
 */
export function backLook(component: Component, seat: string | undefined, own: LayoutContext): BackLook {
  const leader = pileLeader(own.game, component);
  const context = homeOf(leader, own);
  const color = seat === undefined ? accentOf(leader) : seatColor(seat, context.game);
  return { leader, context, color, emblem: context.art.attempt(leader.icon) };
}

interface BackLook {
  leader: Component;
  context: LayoutContext;
  color: Color;
  emblem?: Art;
}

export function backTitle(leader: Component, { view }: LayoutContext): string {
  const { id, pile, origin } = leader;
  return pile === undefined ? titleOf(leader) : view.say(labelFor(pile), within(origin, 'pile'), id, 'pile');
}
