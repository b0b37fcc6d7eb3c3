import type { Color } from '../model/color.ts';
import { namedColor, seatColor } from '../model/named-color.ts';
import type { Game } from '../model/project.ts';
import type { Order } from './exporter.ts';

/** Something that players bring, and that a virtual table has its own version of. */
export type Supply = { name: string; count: number } & (
  | { kind: 'die'; sides: number; color?: Color }
  | { kind: 'pawn' | 'cube'; colors: Color[] }
);

const MOST_OF_A_SUPPLY = 200;
const DIE_SIDES = [4, 6, 8, 10, 12, 20];
const NUMBERS = {
  one: 1,
  two: 2,
  three: 3,
  four: 4,
  five: 5,
  six: 6,
  seven: 7,
  eight: 8,
  nine: 9,
  ten: 10,
  twelve: 12,
  twenty: 20,
};
const SPELT = new RegExp(`\\b(${Object.keys(NUMBERS).join('|')})\\b`, 'g');
const STATED_SIDES = /\b(\d*)d(\d+)s?\b|\b(\d+)[- ]sided\b/;
/** Of a range such as 3-7, this takes the most that may be needed. */
const AMOUNT = /(?:\d{1,9} ?(?:-|–|to) ?)?(\d{1,9})/;
const EACH = /\b(each|(per|a) (player|seat))\b/;
const SEATLESS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange'];

/** The noun must end its phrase: a dice tower is no die. */
const nouns = (words: string) => new RegExp(`\\b(${words})s?(?![\\w-]| (?!(in|of|for|per|each|with|or)\\b)\\w)`);
const [DIE, PAWN, CUBE] = [nouns('die|dice'), nouns('pawn|meeple|peg|marker'), nouns('cube|counter|token|chip|bead')];

const inFigures = (text: string) =>
  text.toLowerCase().replace(SPELT, (word) => String(NUMBERS[word as keyof typeof NUMBERS]));

/** Reads the game's `supplies`, which are free text. What cannot be told from the words is returned as it was typed. */
export function suppliesOf({ game, players }: Pick<Order, 'game' | 'players'>): { known: Supply[]; others: string[] } {
  const table = players ?? game.players?.max ?? (game.seats.length || 1);
  const known: Supply[] = [];
  const others: string[] = [];
  for (const { name, amount } of game.supplies) {
    const supply = readSupply(name, amount, table, game);
    if (!supply) others.push(`${name} (${amount})`);
    else if (supply.count > 0) known.push(supply);
  }
  return { known, others };
}

function readSupply(name: string, typed: string, players: number, game: Game): Supply | undefined {
  const [words, amount] = [inFigures(name), inFigures(typed)];
  const [, times, afterD, beforeSided] = STATED_SIDES.exec(words) ?? [];
  const isForEach = EACH.test(`${words} ${amount}`);
  const count = Number(AMOUNT.exec(amount)?.[1]) * Number(times || 1) * (isForEach ? players : 1);
  if (Number.isNaN(count) || count > MOST_OF_A_SUPPLY) return undefined;
  const [color] = words.split(' ').flatMap((word) => namedColor(word, game) ?? []);
  const sides = Number(afterD ?? beforeSided ?? (DIE.test(words) ? 6 : 0));
  if (sides > 0) return DIE_SIDES.includes(sides) ? { kind: 'die', name, count, sides, color } : undefined;
  const kind = PAWN.test(words) ? 'pawn' : CUBE.test(words) && 'cube';
  if (!kind) return undefined;
  const seats = (game.seats.length > 0 ? game.seats : SEATLESS).slice(0, players);
  const owners = kind === 'pawn' || isForEach ? seats : ['white'];
  return { kind, name, count, colors: color ? [color] : owners.map((seat) => seatColor(seat, game)) };
}
