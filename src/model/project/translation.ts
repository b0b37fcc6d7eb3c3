import { groupBy } from '../../support/group-by.ts';
import type { Subject } from '../diagnostics/diagnostic.ts';
import type { Origin } from '../diagnostics/origin.ts';
import { printed } from '../value.ts';
import type { Entry } from './entry.ts';

/** Where a text is used. */
export interface TextUse {
  /** From the widest to the narrowest, such as a deck, a card and a field. A `msgctxt` is the first few, with slashes. */
  path: readonly string[];
  /** Absent for kitpress's own words. */
  origin?: Origin;
  subject?: Subject;
  /** The record, or the side of one, that `{value card.gain}` reads in it. */
  entry?: Entry;
  /** The codes that its box allows. */
  allow?: readonly string[];
  /** It is shown but not printed, as a card's name is in the preview, so it needs no entry in the catalogue. */
  isOptional?: boolean;
}

/** An edition of a game in another language. */
export interface Translation {
  /** The catalogue's file. */
  file: string;
  /** The text as this edition prints it. `use` is asked only where it matters. */
  say(text: string, use: () => TextUse): string;
  /** All that it has been asked to say. */
  sayings?: Sayings;
  /** For when the whole game has been laid out. `isAllSaid` adds its cover, and kitpress's own words. */
  reportUnused?(isAllSaid: boolean): void;
}

/** A value as an edition prints it. A list is translated item by item, and stays a list. */
export function sayValue(translation: Pick<Translation, 'say'>, value: unknown, use: () => TextUse): unknown {
  if (Array.isArray(value)) return value.map((item) => sayValue(translation, item, use));
  return value === undefined || typeof value === 'number' || typeof value === 'boolean'
    ? value
    : translation.say(printed(value), use);
}

/** One text that an edition was asked for. */
export interface Saying {
  text: string;
  /** What it gave, which is `text` again where that is not translated. */
  said: string;
  use(): TextUse;
  /** Its entry in a catalogue, if it has one. */
  entry?: Origin;
  isTranslated: boolean;
}

type Placed = Saying & { source?: Origin; record?: string };

const keyOf = ({ source, path, position }: Origin, record = '') =>
  JSON.stringify([source.file, path, position, record]);

/** Everything that an edition has said, so that a fault in what prints can be traced to the entry that has the words. */
export class Sayings {
  readonly all: Saying[] = [];
  /** Where each was typed is worked out only once a fault needs it. */
  readonly #placed: Placed[] = [];
  readonly #bySource = new Map<string, Placed[]>();

  /** The entry of the translation, among those of these places, that holds `needle`; with none, that grew the most. */
  entryFor(sources: readonly Origin[], needle?: string, record?: { id: string }): Origin | undefined {
    this.#place();
    const keys = new Set(sources.flatMap((source) => [keyOf(source, record?.id), keyOf(source)]));
    const found = [...keys].flatMap((key) => this.#bySource.get(key) ?? []);
    const growth = ({ said, text }: Saying) => said.length - text.length;
    const suspects = found.filter(({ said, isTranslated }) => isTranslated && holds(said, needle));
    return entryOf(suspects.sort((a, b) => growth(b) - growth(a))[0]);
  }

  /** The entry of a translation that brought `needle` in, wherever it was typed: a label, a title or a keyword's reminder. */
  entryThatAdds(needle: string, record?: { id: string }): Origin | undefined {
    const isSuspect = (one: Placed) =>
      (one.record === undefined || one.record === record?.id) && holds(one.said, needle) && !holds(one.text, needle);
    return entryOf(this.#place().find(isSuspect));
  }

  /** Where the texts of each entry were typed, by `FILE:LINE`. */
  sourcesByEntry(): Map<string, Origin[]> {
    const byEntry = groupBy(this.#place(), ({ entry }) => `${entry?.source.file}:${entry?.position?.line}`);
    return new Map([...byEntry].map(([key, alike]) => [key, alike.flatMap(({ source }) => source ?? [])]));
  }

  #place(): Placed[] {
    for (const saying of this.all.slice(this.#placed.length)) {
      const { origin, subject } = saying.use();
      const placed = { ...saying, source: origin, record: subject?.entry?.id };
      this.#placed.push(placed);
      if (!origin) continue;
      const key = keyOf(origin, placed.record);
      this.#bySource.set(key, [...(this.#bySource.get(key) ?? []), placed]);
    }
    return this.#placed;
  }
}

const holds = (text: string, needle = '') => text.toLowerCase().includes(needle.toLowerCase());

const entryOf = (saying?: Placed): Origin | undefined =>
  saying?.entry && { ...saying.entry, translates: saying.source };
