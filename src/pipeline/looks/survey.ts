import { cardParts } from '../../layout/builtin/card-parts.ts';
import { deckStyleOf } from '../../layout/builtin/deck-style.ts';
import { rolesOf } from '../../layout/builtin/roles.ts';
import type { ShownField } from '../../layout/builtin/shown-field.ts';
import type { LayoutContext } from '../../layout/context.ts';
import { hasReverseField, reverseOf } from '../../layout/reverse.ts';
import { Problems } from '../../model/diagnostics/diagnostic.ts';
import { type Deck, entriesInPlay } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import { COST, PASSAGE } from '../../model/project/field-names.ts';
import { own } from '../../model/value.ts';
import { groupBy } from '../../support/group-by.ts';
import { sum } from '../../support/numbers.ts';

const TEXT_ROLES = ['kinds', 'subtitles', 'numbers', 'facts', 'passages', 'flavors', 'references'] as const;

export type FieldRole = (typeof TEXT_ROLES)[number] | 'title' | 'cost' | 'prompt' | 'picture' | 'icons' | 'color';

/** What one side of one record has in a field. */
interface Occurrence {
  entry: Entry;
  /** Which of the deck's faces. */
  face: number;
  field: string;
  role: FieldRole;
  value: unknown;
  /** Absent for art, and for a colour that is not printed. */
  shown?: ShownField;
}

/** A field, with the one part that it plays on every card of the deck. */
export interface DeckField {
  field: string;
  role: FieldRole;
  occurrences: [Occurrence, ...Occurrence[]];
}

export interface DeckSurvey {
  fields: DeckField[];
  faces: number;
  /** The field that gives a card its colour, if one does. */
  tinted?: { field: string; values: string[]; namesColors: boolean };
  textAlign: string;
  /** How many letters of running text most cards stay within. */
  usualText: number;
  /** The records that are the hardest to fit. */
  hardest: Entry[];
  /** A few that show what the deck has in it. */
  telling: Entry[];
}

const LONGEST_STAT = 5;
const LONGEST_COST = 4;
const HEAVIEST = 12;
const TELLING = 3;
const STAND_IN = 'This is where a card says what it does.';

/** Asks the built-in card where it would put each field of each record, and settles on one place for each field. */
export function surveyDeck(deck: Deck, context: LayoutContext, leftOut: readonly string[]): DeckSurvey {
  const quiet = { ...context, problems: new Problems() };
  const entries = entriesInPlay(deck);
  const faces = entries.flatMap((entry) =>
    [entry, reverseOf(entry, deck, {}, quiet) ?? []].flat().map((side) => ({ entry, side })),
  );
  const omitted = hasReverseField(deck) ? leftOut : [...leftOut, 'reverse'];
  const unwritten = Object.entries(deck.fieldTypes ?? {})
    .filter(([field, { kind }]) => kind === 'text' && PASSAGE.test(field) && !context.view.isHidden(field))
    .filter(([field]) => faces.every(({ side }) => own(context.view.fields(side), field) === undefined));
  const seen = faces.map(({ entry, side }, face) => {
    const values = context.view.fields(side);
    // A new deck may get its look before any card has its text.
    for (const [field] of unwritten) values[field] = STAND_IN;
    for (const field of omitted) delete values[field];
    const roles = rolesOf(values, side, deck, context);
    const parts = cardParts(roles, deck);
    const occurrences: Occurrence[] = [];
    const note = (role: FieldRole, field?: string, shown?: ShownField) => {
      if (field && !occurrences.some((other) => other.field === field))
        occurrences.push({ entry, face, field, role, value: values[field], shown });
    };
    note('title', parts.heading.field, parts.heading);
    note('cost', parts.cost?.field, parts.cost);
    note('prompt', parts.poster?.field, parts.poster);
    for (const role of TEXT_ROLES) for (const shown of parts[role]) note(role, shown.field, shown);
    for (const { field, isIcon } of parts.art)
      note(isIcon && own(deck.fieldTypes, field)?.kind !== 'image' ? 'icons' : 'picture', field);
    // Art that is not there yet still has its place.
    for (const { blame } of parts.faults) note(blame?.fields?.[0] === 'icon' ? 'icons' : 'picture', blame?.fields?.[0]);
    note('color', parts.colorField);
    return { entry, occurrences, colorField: roles.colorField, kind: roles.kinds[0]?.field };
  });

  const byField = groupBy(
    seen.flatMap(({ occurrences }) => occurrences),
    ({ field }) => field,
  );
  const fields = settled(
    [...byField].map(([field, occurrences]) => ({ field, role: roleOf(occurrences), occurrences })),
  );
  const colorField = deck.isPerPlayer && byField.has('seat') ? 'seat' : commonest(seen.map((one) => one.colorField));
  const tint = colorField ?? (deck.color ? undefined : commonest(seen.map(({ kind }) => kind)));
  const tintOf = ({ occurrences }: (typeof seen)[number]) => {
    const found = occurrences.find(({ field }) => field === tint);
    return found && (found.shown?.typed ?? String(found.value));
  };
  const weighed = seen
    .map((one) => ({ ...one, weight: sum(one.occurrences.map((each) => lengthOf(each) + 12)) }))
    .sort((a, b) => b.weight - a.weight);
  const running = seen
    .map(({ occurrences }) =>
      sum(occurrences.filter(({ role }) => /passages|flavors|subtitles/.test(role)).map(lengthOf)),
    )
    .sort((a, b) => a - b);
  const longest = fields.flatMap(({ occurrences }) => [most(occurrences, lengthOf), most(occurrences, longestWordOf)]);
  // A full card of each colour, but not the very longest, and then any others.
  const full = [...groupBy(weighed, tintOf).values()].map(
    (alike) => (alike[Math.floor(alike.length / 3)] ?? alike[0]).entry,
  );
  return {
    fields,
    faces: faces.length,
    tinted: tint
      ? { field: tint, values: [...new Set(seen.flatMap((one) => tintOf(one) ?? []))], namesColors: !!colorField }
      : undefined,
    textAlign: deckStyleOf(deck, context.view).textAlign,
    usualText: running[Math.floor(running.length * 0.85)] ?? 0,
    hardest: [...new Set([...weighed.slice(0, HEAVIEST), ...longest].map(({ entry }) => entry))],
    telling: [...new Set([...full, ...entries.slice(0, TELLING)])].slice(0, TELLING),
  };
}

/** A line break takes about as much room as half a line. */
export function lengthOf({ shown }: Occurrence): number {
  return shown ? shown.typed.length + 18 * (shown.typed.split('\n').length - 1) : 0;
}

const longestWordOf = ({ shown }: Occurrence) => most(shown?.typed.split(/\s/) ?? [''], ({ length }) => length).length;

function most<T>(items: T[], measure: (item: T) => number): T {
  return items.map((item) => [item, measure(item)] as const).reduce((best, one) => (one[1] > best[1] ? one : best))[0];
}

function commonest<T>(values: (T | undefined)[]): T | undefined {
  const groups = [...groupBy(values, (value) => value)].filter(([value]) => value !== undefined);
  return groups.length > 0 ? most(groups, ([, alike]) => alike.length)[0] : undefined;
}

/** The usual role, unless some record's value would not fit there. */
function roleOf(occurrences: DeckField['occurrences']): FieldRole {
  const { field } = occurrences[0];
  const has = (role: FieldRole) => occurrences.some((one) => one.role === role);
  const usual = commonest(occurrences.map(({ role }) => role)) as FieldRole;
  // An icon in text is as wide as a letter or two.
  const isWithin = (letters: number) =>
    occurrences.every(({ shown }) => (shown?.typed.replace(/\{[^{}]*\}/g, 'o').length ?? 0) <= letters);
  if (has('picture') || has('icons'))
    return occurrences.some(({ shown }) => shown) ? 'facts' : has('picture') ? 'picture' : 'icons';
  if (usual === 'title' || (usual === 'prompt' && !has('passages'))) return usual;
  if (has('passages') || has('prompt')) return 'passages';
  if (COST.test(field) && isWithin(LONGEST_COST)) return 'cost';
  if (has('numbers') || has('cost')) return isWithin(LONGEST_STAT) ? 'numbers' : 'facts';
  return usual === 'color' && occurrences.some(({ shown }) => shown) ? 'kinds' : usual;
}

/** A card has one place for a title, a cost, a prompt and a picture. Any others go where there is room for more. */
function settled(fields: DeckField[]): DeckField[] {
  const hasPassages = fields.some(({ role }) => role === 'passages');
  const spill = { title: 'subtitles', cost: 'numbers', prompt: 'passages', picture: 'icons' } as const;
  for (const [role, otherwise] of Object.entries(spill)) {
    const rivals = fields
      .filter((one) => one.role === role)
      .sort((a, b) => b.occurrences.length - a.occurrences.length);
    for (const rival of rivals.slice(role === 'prompt' && hasPassages ? 0 : 1)) rival.role = otherwise;
  }
  const isMain = ({ field }: DeckField) => Number(PASSAGE.test(field));
  return fields.sort((a, b) => isMain(b) - isMain(a));
}
