import { type Color, findColor, parseColor } from './color.ts';
import type { Game } from './project.ts';
import { own } from './value.ts';
import { slug } from './wording.ts';

/** Deep enough to carry white text, where CSS's own would glare. */
const INKS: Record<string, Color> = {
  red: '#b3302f',
  blue: '#235a9f',
  green: '#2d7341',
  yellow: '#e9b824',
  purple: '#633f96',
  orange: '#c65d14',
  teal: '#14707a',
  pink: '#b83f7a',
  brown: '#75492a',
  black: '#262a33',
  gold: '#d4a82a',
};

/** The colour that a seat's name, or a record's `color`, stands for in the built-in looks. */
export function namedColor(name: string, game: Game): Color | undefined {
  return game.colors.get(slug(name)) ?? own(INKS, slug(name)) ?? findColor(name);
}

export function seatColor(seat: string, game: Game): Color {
  return (
    namedColor(seat, game) ?? (Object.values(INKS).at(game.seats.indexOf(seat) % Object.keys(INKS).length) as Color)
  );
}

/** As `namedColor`, but it throws a Fault. */
export function parseLookColor(typed: string, game: Game): Color {
  return namedColor(typed, game) ?? parseColor(typed, game.colors);
}
