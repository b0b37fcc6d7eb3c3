import type { Color } from '../../model/color.ts';
import { parseVisibleColor } from '../../model/color.ts';
import { readAllow } from '../../model/diagnostics/allow.ts';
import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { plural, quote } from '../../model/diagnostics/message.ts';
import { keyWithin, within } from '../../model/diagnostics/origin.ts';
import { seatColor } from '../../model/named-color.ts';
import { slug } from '../../model/names.ts';
import { checkRoom, PRINT_OPTION_KEYS, parsePrintOption } from '../../model/print.ts';
import { FONT_STYLES } from '../../model/project/assets.ts';
import type { Document, Located } from '../../model/project/document.ts';
import { BLURBS, type Game, ownComponents } from '../../model/project/project.ts';
import { type Fields, isFields, type Value } from '../../model/value.ts';
import { namesField } from '../../syntax/cel/shape.ts';
import { readerOf, textAt } from '../files/read-keys.ts';
import { parseLang, readNamed, readStyle, readVocabulary } from './read-vocabulary.ts';

const DEFAULT_SEATS = ['Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Orange', 'Teal', 'Pink'];

export const rulebookPath = (game: string) => `data/rulebooks/${game}.md`;

/** A game from its file, as yet without components. */
export function createGame(id: string, document: Document, problems: Problems): Game {
  const { data, origin } = document;
  const allowed = readAllow(data.allow, within(origin, 'allow'), problems);
  problems.allowInGame(id, [origin.source.file, rulebookPath(id)], allowed);
  const colors = new Map<string, Color>();
  const parseColor = (typed: Value) => parseVisibleColor(typed, colors);
  for (const [name, typed] of Object.entries(data.colors ?? {}))
    colors.set(slug(name), problems.attempt(within(origin, 'colors', name), () => parseColor(typed)) ?? '#808080');
  const named = (data.seats as Value[] | undefined)?.flat().map(String);
  const players = problems.attempt(within(origin, 'players'), () => parsePlayers(data.players ?? named?.length));
  const seats = problems.attempt(within(origin, 'seats'), () => seatsFor(players?.max ?? 0, named)) ?? named ?? [];
  // So that {{seat}} is the same colour in a template as in a built-in look.
  for (const seat of seats) if (!colors.has(slug(seat))) colors.set(seat, seatColor(seat, { colors, seats }));
  const editions = readNamed(document, 'languages', '', readFonts);
  const langOf = (tag: string) => problems.attempt(keyWithin(origin, 'languages', tag), () => parseLang(tag));
  return {
    id,
    outputName: id,
    title: String(data.title ?? id),
    data,
    origin,
    players,
    seats,
    colors,
    color: readerOf(document, problems)('color', parseColor),
    icon: textAt(document, 'icon'),
    templates: data.templates
      ? readNamed(document, 'templates', 'name', (named) => textAt(named, 'name') as Located)
      : undefined,
    blurbs: Object.fromEntries(BLURBS.map((key) => [key, textAt(document, key)])),
    supplies: Object.entries(data.supplies ?? {}).map(([name, amount]) => ({
      name,
      amount: String(amount),
      origin: within(origin, 'supplies', name),
    })),
    icons: readNamed(document, 'icons', 'icon', (icon) => ({
      art: textAt(icon, 'icon'),
      color: readerOf(icon, problems)('color', parseColor),
      label: readStyle({ data: (icon.data.label ?? {}) as Fields, origin: within(icon.origin, 'label') }, problems),
    })),
    ...readVocabulary(document, problems),
    fonts: readFonts(document),
    fontsByLanguage: new Map([...editions].map(([tag, fonts]) => [langOf(tag) ?? '', fonts])),
    print: readPrint(document, problems),
    tables: (data.tables ?? {}) as Fields,
    components: [],
    directory: new Map(),
  };
}

/** Notes on each component whether `setup` deals from it. The steps themselves are checked with the rules. */
export function markDealt(game: Game): void {
  const steps = ((game.data.setup ?? []) as Value[]).filter(isFields);
  for (const component of ownComponents(game)) {
    const { id, pile, entries } = component;
    const dealing = steps.filter(({ from }) => [from].flat().some((name) => name && (name === id || name === pile)));
    if (dealing.length === 0) continue;
    const fields = new Set(dealing[0]?.where ? entries.flatMap(({ fields }) => Object.keys(fields)) : []);
    component.dealtBy = [...fields].filter((field) => dealing.every(({ where }) => namesField(where, field)));
  }
}

export function readFonts(document: Document): Game['fonts'] {
  return readNamed(document, 'fonts', 'regular', (family) => FONT_STYLES.map((style) => textAt(family, style)));
}

function readPrint({ data, origin }: Document, problems: Problems): Game['print'] {
  const print: Game['print'] = {};
  for (const { name, key } of PRINT_OPTION_KEYS) {
    const typed = (data.print as Fields | undefined)?.[key];
    const parse = () => parsePrintOption(name, typed);
    if (typed !== undefined) Object.assign(print, problems.attempt(within(origin, 'print', key), parse));
  }
  const { paper, margin, ...rest } = print;
  const at = within(origin, 'print', margin === undefined ? 'paper' : 'margin');
  return problems.attempt(at, () => checkRoom({ paper, margin })) ? print : rest;
}

function parsePlayers(typed: Value | undefined): Game['players'] {
  if (typed === undefined) return undefined;
  const range = /^(\d+)(?: *(?:-|–|to) *(\d+))?$/.exec(String(typed));
  const [min, max] = [Number(range?.[1]), Number(range?.[2] ?? range?.[1])];
  if (!(min >= 1 && max >= min))
    throw new Fault(
      'bad-value',
      `${quote(typed)} is not a number of players`,
      'Write a number, or a range such as 2-4.',
    );
  checkLimit(max, LIMITS.players, 'players', 'Give the size of the fullest table.');
  return { min, max };
}

function seatsFor(players: number, named: string[] | undefined): string[] {
  if (!named) return Array.from({ length: players }, (_, index) => DEFAULT_SEATS[index] ?? `Player ${index + 1}`);
  if (new Set(named).size < named.length)
    throw new Fault('bad-value', 'two seats have one name', 'Give each seat its own name.');
  if (players === 0 || named.length === players) return named;
  throw new Fault(
    'bad-value',
    `there are ${plural(named.length, 'seat')} for up to ${plural(players, 'player')}`,
    'Name one seat for each player at the fullest table.',
  );
}
