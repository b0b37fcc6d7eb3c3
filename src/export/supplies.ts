import type { Color } from '../model/color.ts';
import { namedColor, seatColor } from '../model/named-color.ts';
import type { Game } from '../model/project/project.ts';
import type { Order } from './exporter.ts';

/** Something that players bring, and that a virtual table has its own version of. */
export type Supply = { name: string; count: number } & (
  | { kind: 'die'; sides: number; color?: Color }
  | { kind: 'pawn' | 'cube'; colors: Color[] }
);

const MOST_OF_A_SUPPLY = 200;
const DIE_SIDES = [4, 6, 8, 10, 12, 20];
const UNITS = (
  'zero one two three four five six seven eight nine ten ' +
  'eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
).split(' ');
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const SPELT = new RegExp(
  `\\b(?:(${TENS.join('|')})(?:[- ](${UNITS.slice(1, 10).join('|')}))?|(${UNITS.join('|')}))\\b`,
  'g',
);
const STATED_SIDES = /\b(\d*)d(\d+)s?\b|\b(\d+)[- ]sided\b/g;
const EACH = /\b(?:(?:for each|per|an?) (?:player|seat)|each(?! \w))\b/;
/** It must be all of what was typed. Of a range such as 3-7, this takes the most that may be needed. */
const AMOUNT = /^(?:(?:about|at least|up to) |[x×] ?)?(?:\d{1,9} ?(?:-|–|to|or) ?)?(\d{1,9})(?: ?[+x×]| or more)?$/;
/** Words that change how many are meant. */
const NUMERAL = /\d|\b(dozen|hundred|thousand|pairs?|sets?|each|per)\b/;
const SEATLESS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange'];

/** The noun must end its phrase: a dice tower is no die. */
const nouns = (words: string) => new RegExp(`\\b(${words})s?(?![\\w-]| (?!(in|of|for|per|each|with|or)\\b)\\w)`);
const [DIE, PAWN, CUBE] = [nouns('die|dice'), nouns('pawn|meeple|peg'), nouns('cube|counter|token|chip|bead')];
/** Only these kinds of marker are counters. Any other may be a pen. */
const MARKER = nouns('(^|(score|scoring|player|turn|round|position) )marker');

const inFigures = (text: string) =>
  text.toLowerCase().replace(SPELT, (_, tens, unit, small) => {
    return String(tens ? 10 * (TENS.indexOf(tens) + 2) + UNITS.indexOf(unit ?? 'zero') : UNITS.indexOf(small));
  });

/** Reads the game's `supplies`, which are free text. What cannot be told from the words is returned as it was typed. */
export function suppliesOf({ game, view, players }: Order): { known: Supply[]; others: string[] } {
  const table = players ?? game.players?.max ?? (game.seats.length || 1);
  const known: Supply[] = [];
  const others: string[] = [];
  // An edition shows its own words, but only the source's can be read.
  const shown = game.translation || view.values ? view.supplies : game.supplies;
  for (const [index, typed] of game.supplies.entries()) {
    const { name, amount } = shown[index] ?? typed;
    const supply = readSupply(typed.name, typed.amount.includes('{') ? amount : typed.amount, table, game);
    if (!supply) others.push(`${name} (${amount})`);
    else if (supply.count > 0) known.push({ ...supply, name });
  }
  return { known, others };
}

function readSupply(name: string, typed: string, players: number, game: Game): Supply | undefined {
  const [words, amount] = [inFigures(name), inFigures(typed)];
  const stated = [...words.matchAll(STATED_SIDES)];
  const [, times, afterD, beforeSided] = stated[0] ?? [];
  const isMixed = new Set(stated.map((match) => match[2] ?? match[3])).size > 1;
  if (isMixed || NUMERAL.test(words.replace(STATED_SIDES, '').replace(EACH, ''))) return undefined;
  const isForEach = EACH.test(`${words} ${amount}`);
  const each = Number(AMOUNT.exec(amount.replace(EACH, '').trim())?.[1]);
  const count = each * Number(times || 1) * (isForEach ? players : 1);
  if (Number.isNaN(count) || count > MOST_OF_A_SUPPLY) return undefined;
  const [color] = words.split(' ').flatMap((word) => namedColor(word, game) ?? []);
  const sides = Number(afterD ?? beforeSided ?? (DIE.test(words) ? 6 : 0));
  if (sides > 0) return DIE_SIDES.includes(sides) ? { kind: 'die', name, count, sides, color } : undefined;
  const uncoloured = color ? words.replace(/^\S+ (?=markers?$)/, '') : words;
  const kind = PAWN.test(words) || MARKER.test(uncoloured) ? 'pawn' : CUBE.test(words) && 'cube';
  if (!kind) return undefined;
  const seats = (game.seats.length > 0 ? game.seats : SEATLESS).slice(0, players);
  const owners = kind === 'pawn' || isForEach ? seats : ['white'];
  return { kind, name, count, colors: color ? [color] : owners.map((seat) => seatColor(seat, game)) };
}
