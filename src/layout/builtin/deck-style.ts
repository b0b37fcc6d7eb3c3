import { createHash } from 'node:crypto';
import type { Color } from '../../model/color.ts';
import { type Component, entriesInPlay } from '../../model/project/component.ts';
import { BUILT_IN_FIELDS } from '../../model/project/entry.ts';
import { FLAVOR, isProse, KIND } from '../../model/project/field-names.ts';
import type { RecordView } from '../../model/project/record-view.ts';
import { isFields, printed } from '../../model/value.ts';
import { isCost } from './roles.ts';
import { squareLettersIn } from './text-length.ts';
import { hashOf } from './theme.ts';

/** What the built-in cards of a deck settle together. All else follows from each record alone. */
export interface DeckStyle {
  textAlign: 'center' | 'start';
  /** Some card has a badge beside its heading, so no heading is centred. */
  hasCost: boolean;
  /** For each field that gives a type, the colour of each of its values in small letters. */
  colors: Map<string, Map<string, Color>>;
  /** Equal for styles that draw alike. */
  key: string;
}

/** No two are neighbours in hue. Blue, red, green, amber, violet, teal, pink and slate. */
const FIRST_COLORS = ['#1f56a8', '#b92b27', '#2c7a36', '#e8a317', '#6a35a0', '#0e9aa7', '#d14d92', '#363c48'];
/** For a deck with more types than that. Orange, lime, brown, sky, lilac and wine. */
const MORE_COLORS = ['#e06a1b', '#a3c13a', '#75492a', '#8cc3ee', '#b9a0e0', '#6d1836'];

const LONGEST_CENTERED = 140;
/** Lines of Japanese or Chinese are all one length, so from about three on, a centred last line looks like a slip. */
const MOST_SQUARE_CENTERED = 30;
/** One long text does not turn a deck of short ones, so that an edit seldom changes the other cards. */
const SHARE_OF_LONG = 0.2;
const LIST = /\n\s*([-•]|\d+\.) /;

export function deckStyleOf(component: Component, view: RecordView): DeckStyle {
  const types = new Map<string, Set<string>>();
  let [texts, long, hasList, hasCost] = [0, 0, false, false];
  for (const entry of entriesInPlay(component)) {
    const typed = view.typed(entry);
    for (const side of isFields(typed.reverse) ? [typed, typed.reverse] : [typed])
      for (const [field, value] of Object.entries(side)) {
        if (BUILT_IN_FIELDS.includes(field) || view.isLeftOut(component, field)) continue;
        const text = printed(value).trim();
        hasCost ||= isCost(field, text);
        if (KIND.test(field)) {
          const type = side === typed ? view.text(entry, field) : text;
          types.set(field, (types.get(field) ?? new Set<string>()).add(printed(type).trim().toLowerCase()));
        } else if (isProse(text) && !FLAVOR.test(field)) {
          texts++;
          long += Number(
            text.length > LONGEST_CENTERED || squareLettersIn(text) > MOST_SQUARE_CENTERED || text.includes('\n'),
          );
          hasList ||= LIST.test(text);
        }
      }
  }
  const textAlign = hasList || long > SHARE_OF_LONG * texts ? 'start' : 'center';
  const sorted = [...types].map(([field, names]) => [field, [...names].sort()] as const);
  return {
    textAlign,
    hasCost,
    colors: new Map(sorted.map(([field, names]) => [field, colorsOf(names)])),
    key: createHash('sha1')
      .update(JSON.stringify([textAlign, hasCost, sorted]))
      .digest('base64'),
  };
}

/** A name asks for a colour by its spelling, and takes a free one only where another name has asked for the same. */
function colorsOf(names: string[]): Map<string, Color> {
  const colors = new Map<string, Color>();
  const free = new Set([...FIRST_COLORS, ...MORE_COLORS]);
  const wishesOf = (name: string) => {
    const first = hashOf(name) % FIRST_COLORS.length;
    return [...FIRST_COLORS.slice(first), ...FIRST_COLORS.slice(0, first), ...MORE_COLORS] as [Color, ...Color[]];
  };
  for (const name of names) if (free.delete(wishesOf(name)[0])) colors.set(name, wishesOf(name)[0]);
  for (const name of names.filter((one) => !colors.has(one)))
    colors.set(name, wishesOf(name).find((color) => free.delete(color)) ?? wishesOf(name)[0]);
  return colors;
}
