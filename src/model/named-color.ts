import { alpha, type Color, findColor, parseColor, seenOn, WHITE } from './color.ts';
import { slug } from './names.ts';
import type { Game } from './project/project.ts';
import { own } from './value.ts';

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

type Colored = Pick<Game, 'colors' | 'seats'>;

function findLookColor(name: string, game: Colored): Color | undefined {
  return game.colors.get(slug(name)) ?? own(INKS, slug(name)) ?? findColor(name, game.colors);
}

/** What a colour comes to on white paper, which is what text on it must stand out from. A clear one is no colour. */
export function seenOnPaper(color: Color | undefined): Color | undefined {
  return color && alpha(color) > 0 ? seenOn(WHITE, color) : undefined;
}

/** The colour that a seat's name, or a record's `color`, stands for in the built-in looks. */
export function namedColor(name: string, game: Colored): Color | undefined {
  return seenOnPaper(findLookColor(name, game));
}

export function seatColor(seat: string, game: Colored): Color {
  return (
    namedColor(seat, game) ?? (Object.values(INKS).at(game.seats.indexOf(seat) % Object.keys(INKS).length) as Color)
  );
}

/** As `namedColor`, but it may be see-through, and it throws a Fault. */
export function parseLookColor(typed: string, game: Game): Color {
  return findLookColor(typed, game) ?? parseColor(typed, game.colors);
}
