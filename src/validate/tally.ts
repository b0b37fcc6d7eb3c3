import { namesArt } from '../model/project/assets.ts';
import { BUILT_IN_FIELDS } from '../model/project/entry.ts';
import { FLAVOR, isProse, PASSAGE } from '../model/project/field-names.ts';
import type { Game } from '../model/project/project.ts';
import { own, type Value } from '../model/value.ts';
import { tidyNumber } from '../support/numbers.ts';
import { keywordsIn } from './lints/keywords.ts';
import { copiesIn, type RecordSet, type RuleRow } from './rules/records.ts';

export interface Bar {
  label: string;
  copies: number;
}

export interface FieldStats {
  field: string;
  /** A `curve` runs from the least number to the greatest, with any words (a cost of X) after them. */
  kind: 'values' | 'curve';
  /** A list field counts under each of its items. */
  bars: Bar[];
  /** How many copies lack the field. */
  absent: number;
  /** For a curve. */
  summary?: { min: number; max: number; mean: number; median: number; sum: number };
}

const MOST_BARS = 24;
const UNCOUNTED = /^(title|subtitle|icon|art|image|.*[-_ ]id)$/i;

/** Counts `rows` by each field that sorts them into kinds. Names, prose and pictures do not. */
export function tallyFields(set: RecordSet, rows: readonly RuleRow[]): FieldStats[] {
  const fields = [...set.shape.keys].filter(
    (field) => !BUILT_IN_FIELDS.includes(field) && ![UNCOUNTED, PASSAGE, FLAVOR].some((name) => name.test(field)),
  );
  return fields.flatMap((field): FieldStats | [] => {
    const tally = new Map<Value, number>();
    for (const { entry, values } of rows) {
      for (const value of new Set([own(values, field) ?? []].flat()))
        tally.set(value, (tally.get(value) ?? 0) + entry.count);
    }
    const found = [...tally.keys()];
    if (found.length === 0 || found.some((value) => typeof value === 'object' || isProse(value) || namesArt(value)))
      return [];
    const absent = copiesIn(rows.filter(({ values }) => !Object.hasOwn(values, field)));
    const numbers = found.filter((value) => typeof value === 'number').sort((a, b) => a - b);
    const words = found.filter((value) => typeof value !== 'number');
    words.sort((a, b) => (tally.get(b) as number) - (tally.get(a) as number));
    if (numbers.length > words.length) {
      const bars = [...curve(numbers, tally), ...barsFor(words, tally)];
      return { field, kind: 'curve', bars, absent, summary: summarise(numbers, tally) };
    }
    const allowed = set.shape.member(field).declared.allowed ?? [];
    if (allowed.length === 0 && found.length > MOST_BARS && found.length * 2 > rows.length) return [];
    const values = new Set([...(allowed.length <= MOST_BARS && field !== 'seat' ? allowed : []), ...words, ...numbers]);
    return { field, kind: 'values', bars: barsFor([...values], tally), absent };
  });
}

/** How many copies have each keyword in their text. Nothing, where none has any. */
export function tallyKeywords(game: Game, rows: readonly RuleRow[]): FieldStats[] {
  const copiesWith = (test: (keywords: string[]) => boolean) =>
    copiesIn(rows.filter(({ entry }) => test(keywordsIn(entry, game))));
  const bars = [...game.keywords.keys()].map((label) => ({ label, copies: copiesWith((all) => all.includes(label)) }));
  if (bars.every(({ copies }) => copies === 0)) return [];
  return [
    {
      field: 'keywords in text',
      kind: 'values',
      bars: bars.sort((a, b) => b.copies - a.copies),
      absent: copiesWith((all) => all.length === 0),
    },
  ];
}

function barsFor(values: Value[], tally: Map<Value, number>): Bar[] {
  const bars = values.map((value) => ({ label: String(value), copies: tally.get(value) ?? 0 }));
  if (bars.length <= MOST_BARS) return bars;
  const rest = bars.splice(MOST_BARS - 1);
  return [...bars, { label: `(${rest.length} others)`, copies: rest.reduce((total, { copies }) => total + copies, 0) }];
}

/** Whole numbers keep their gaps, and a wide spread is gathered into ranges. */
function curve(numbers: number[], tally: Map<Value, number>): Bar[] {
  const [min, max] = [numbers[0] as number, numbers.at(-1) as number];
  const isWhole = numbers.every(Number.isInteger);
  if (isWhole && max - min < MOST_BARS)
    return barsFor(
      Array.from({ length: max - min + 1 }, (_, step) => min + step),
      tally,
    );
  if (numbers.length <= MOST_BARS) return barsFor(numbers, tally);
  const unit = 10 ** Math.floor(Math.log10((max - min) / 12));
  const width = unit * ([1, 2, 5].find((times) => (max - min) / (unit * times) <= 12) ?? 10);
  const binOf = (number: number) => Math.floor(tidyNumber(number / width));
  const bars = Array.from({ length: binOf(max) - binOf(min) + 1 }, (_, step) => {
    const [from, to] = [0, 1].map((end) => tidyNumber((binOf(min) + step + end) * width)) as [number, number];
    return { label: isWhole ? `${from} to ${to - 1}` : `${from} to under ${to}`, copies: 0 };
  });
  for (const number of numbers) (bars[binOf(number) - binOf(min)] as Bar).copies += tally.get(number) as number;
  return bars;
}

function summarise(numbers: number[], tally: Map<Value, number>): FieldStats['summary'] {
  const all: number[] = numbers.flatMap((number) => Array(tally.get(number)).fill(number));
  const at = (index: number) => all.at(index) as number;
  const sum = tidyNumber(all.reduce((total, number) => total + number, 0));
  const median = tidyNumber((at((all.length - 1) >> 1) + at(all.length >> 1)) / 2);
  return { min: at(0), max: at(-1), mean: tidyNumber(sum / all.length), median, sum };
}
