import type { PoEntry } from 'gettext-parser';
import { describeOrigin } from '../model/diagnostics/origin.ts';
import type { Game } from '../model/project/project.ts';
import type { TextUse, Translation } from '../model/project/translation.ts';
import { groupBy } from '../support/group-by.ts';
import { appliesAt, type Catalogue, isStale, placeOf, sourceKey, translationOf } from './catalogue.ts';
import { hasWords, withStylesApart } from './compare.ts';
import { typedNotesOf, writePo } from './write-po.ts';

/** An entry lists no more places than this. */
const MOST_PLACES = 12;
/** Where a place has several texts, a changed one must keep this share of its words to be known again. */
const LEAST_OVERLAP = 0.5;

/** Stands in for a translation, and notes each text that is asked for. */
export class Collector implements Translation {
  readonly uses = new Map<string, TextUse[]>();

  constructor(
    readonly file: string,
    readonly game?: Game,
  ) {}

  say(text: string, use: () => TextUse): string {
    const key = sourceKey(text);
    const used = hasWords(this.game ? withStylesApart(key, this.game) : key) ? use() : undefined;
    if (used && !used.isOptional) this.uses.get(key)?.push(used) ?? this.uses.set(key, [used]);
    return text;
  }
}

export interface CatalogueCounts {
  /** The entries, which are each translated, missing or stale. */
  texts: number;
  missing: number;
  stale: number;
  /** Translations of what is no longer printed. They are kept at the end of the file. */
  unused: number;
}

/** The catalogue's new text. No translation is lost: one whose source has changed is offered for it, marked stale. */
export function updateCatalogue(
  uses: ReadonlyMap<string, TextUse[]>,
  catalogue: Catalogue,
  headers: Record<string, string>,
): CatalogueCounts & { text: string } {
  const { entries: live, setAside } = catalogue;
  const returning = groupBy(
    setAside.filter((entry) => entry.msgid_plural === undefined),
    ({ msgid }) => sourceKey(msgid),
  );
  const placesOf = new Map([...uses].map(([key, all]) => [key, new Set(all.map(({ path }) => placeOf(path)))]));
  const earlier = earlierWordings(live, placesOf);
  const unused = new Set<PoEntry>([...live, ...setAside].filter(holdsWork));

  const entries = [...uses].flatMap(([key, all]) => {
    const older = (returning.get(key) ?? []).toSorted((a, b) => (b.msgctxt?.length ?? 0) - (a.msgctxt?.length ?? 0));
    // What was set aside comes back only where nothing has taken its place.
    const entryAt = (place: string) => catalogue.find(key, () => place) ?? older.find((one) => appliesAt(one, place));
    return [...groupBy(all, ({ path }) => entryAt(placeOf(path)))].map(([found, here]): PoEntry => {
      if (found) unused.delete(found);
      const entry = found ? orOlder(found, older) : newEntry(key, earlier(key));
      return {
        ...entry,
        comments: { ...entry.comments, ...whereUsed(entry, here), ...(!isStale(entry) && { previous: '' }) },
      };
    });
  });
  // An unused entry with a context is kept, since its record may only have been renamed, and the general entry would
  // print in its place unnoticed.
  const adrift = live.filter((entry) => entry.msgctxt && uses.has(sourceKey(entry.msgid)) && unused.delete(entry));
  entries.push(...adrift);
  const kept = [...unused].map((entry) => ({ ...entry, comments: { ...entry.comments, reference: '' } }));
  const missing = entries.filter((entry) => translationOf(entry) === '');
  return {
    text: writePo(catalogue, entries, kept, headers),
    texts: entries.length,
    missing: missing.length,
    stale: entries.filter((entry) => translationOf(entry) !== '' && isStale(entry)).length,
    unused: unused.size,
  };
}

const holdsWork = (entry: PoEntry) =>
  [...entry.msgstr, entry.comments?.translator ?? '', ...typedNotesOf(entry)].some((text) => text.trim() !== '');

/** An empty entry is offered what was set aside for the same text, marked stale. */
function orOlder(entry: PoEntry, older: readonly PoEntry[]): PoEntry {
  const twin = older.find((one) => one.msgctxt === entry.msgctxt && translationOf(one) !== '');
  if (!twin || translationOf(entry) !== '') return entry;
  return { ...entry, msgstr: twin.msgstr, comments: { ...entry.comments, flag: 'fuzzy' } };
}

function newEntry(msgid: string, earlier?: PoEntry): PoEntry {
  if (!earlier) return { msgid, msgstr: [''] };
  const previous = `msgid ${JSON.stringify(earlier.msgid)}`;
  return {
    msgid,
    msgstr: earlier.msgstr,
    comments: { translator: earlier.comments?.translator, flag: 'fuzzy', previous },
  };
}

function whereUsed(entry: PoEntry, uses: readonly TextUse[]): PoEntry['comments'] {
  const places = [...groupBy(uses, ({ path }) => placeOf(path))];
  const listed = places.slice(0, MOST_PLACES);
  const more = places.length > MOST_PLACES ? [`and ${places.length - MOST_PLACES} more`] : [];
  const lines = listed.flatMap(([, [{ origin }]]) => (origin ? describeOrigin(origin) : []));
  return {
    extracted: [...new Set([...listed.map(([place]) => place), ...more, ...typedNotesOf(entry)])].join('\n'),
    reference: [...new Set(lines)].join('\n'),
  };
}

/** Finds, for a new text, the entry of what used to be printed in its place. */
function earlierWordings(entries: readonly PoEntry[], placesOf: ReadonlyMap<string, Set<string>>) {
  const vacated = entries.flatMap((entry) =>
    (translationOf(entry) === '' ? [] : (entry.comments?.extracted?.split('\n') ?? []))
      .filter((place) => !placesOf.get(sourceKey(entry.msgid))?.has(place))
      .map((place) => ({ place, entry })),
  );
  const byPlace = groupBy(vacated, ({ place }) => place);
  const textsAt = groupBy(
    [...placesOf.values()].flatMap((places) => [...places]),
    (place) => place,
  );
  return (key: string): PoEntry | undefined => {
    const rated = [...(placesOf.get(key) ?? [])].flatMap((place) =>
      (byPlace.get(place) ?? [])
        .map(({ entry }) => ({ entry, overlap: overlapOf(key, entry.msgid) }))
        .filter(({ overlap }) => overlap >= LEAST_OVERLAP || textsAt.get(place)?.length === 1),
    );
    return rated.sort((a, b) => b.overlap - a.overlap)[0]?.entry;
  };
}

function overlapOf(one: string, other: string): number {
  const [first, second] = [one, other].map((text) => new Set(text.toLowerCase().match(/\p{L}+/gu))) as [
    Set<string>,
    Set<string>,
  ];
  return [...first].filter((word) => second.has(word)).length / Math.max(first.size, second.size);
}
