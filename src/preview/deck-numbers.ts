import type { Item } from '../model/face/item.ts';
import { BUILT_IN_FIELDS, type Entry } from '../model/project/entry.ts';
import type { RecordView } from '../model/project/record-view.ts';
import { asNumber } from '../model/value.ts';
import { keyOf } from './problems.ts';
import type { DeckNumbers } from './protocol.ts';

type NumberColumn = DeckNumbers['columns'][number];

/** Any two cards lie on a line. */
const FEWEST_CARDS = 3;
/** Only so many fields are tried for the pair to start with. */
const MOST_TRIED = 12;
/** What the other numbers of a card are usually weighed against. */
const PRICE = /cost|price|level|tier/i;
/** These count the cards, or name them, more often than they measure them. */
const LABEL = /^(count|number|no|index|page|order)$/i;

/** The numbers that differ among a deck's cards. Undefined unless two of them are worth plotting. */
export function numbersOf(items: readonly Item[], view: RecordView): DeckNumbers | undefined {
  // Copies that print differently are still one record.
  const byEntry = new Map<Entry, Item>();
  for (const item of items) if (item.entry && !byEntry.has(item.entry)) byEntry.set(item.entry, item);
  const found = new Map<string, NumberColumn['values']>();
  for (const [index, entry] of [...byEntry.keys()].entries()) {
    for (const [field, value] of Object.entries(view.fields(entry))) {
      const number = asNumber(value);
      const isName = BUILT_IN_FIELDS.includes(field) && field !== 'count';
      if (isName || !Number.isFinite(number)) continue;
      if (!found.has(field)) found.set(field, Array(byEntry.size).fill(null));
      (found.get(field) as NumberColumn['values'])[index] = number as number;
    }
  }
  const columns = [...found].map(([field, values]) => ({ field, values })).filter(({ values }) => varies(values));
  const first = bestPair(columns.slice(0, MOST_TRIED));
  return (
    first && { cards: [...byEntry.values()].map((item) => ({ key: keyOf(item), name: item.name })), columns, first }
  );
}

const varies = (values: NumberColumn['values']) => new Set(values.filter((value) => value !== null)).size > 1;

/** The two that most cards have, by preference with a price along the bottom. */
function bestPair(columns: readonly NumberColumn[]): DeckNumbers['first'] | undefined {
  const weightOf = ({ field }: NumberColumn) => (LABEL.test(field) ? 0.1 : 1);
  const pairs = columns.flatMap((x) =>
    columns.flatMap((y) => {
      const shared = x === y ? [] : [...x.values.keys()].filter((at) => x.values[at] !== null && y.values[at] !== null);
      if (shared.length < FEWEST_CARDS || ![x, y].every(({ values }) => varies(shared.map((at) => values[at] ?? null))))
        return [];
      const priced = Number(PRICE.test(x.field) && !PRICE.test(y.field));
      return { x: x.field, y: y.field, worth: shared.length * weightOf(x) * weightOf(y) * (1 + priced) };
    }),
  );
  const [best] = pairs.sort((a, b) => b.worth - a.worth);
  return best && { x: best.x, y: best.y };
}
