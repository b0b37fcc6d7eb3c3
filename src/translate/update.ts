import { type PoEntry, type PoTable, po } from 'gettext-parser';
import { describeOrigin } from '../model/diagnostics/origin.ts';
import type { TextUse, Translation } from '../model/project/translation.ts';
import { groupBy } from '../support/group-by.ts';
import { appliesAt, type Catalogue, isStale, placeOf, sourceKey, translationOf } from './catalogue.ts';
import { hasWords } from './compare.ts';

/** An entry lists no more places than this. */
const MOST_PLACES = 12;
/** Where a place has several texts, a changed one must keep this share of its words to be known again. */
const LEAST_OVERLAP = 0.5;

/** Stands in for a translation, and notes each text that is asked for. */
export class Collector implements Translation {
  readonly uses = new Map<string, TextUse[]>();

  constructor(readonly file: string) {}

  say(text: string, use: () => TextUse): string {
    const key = sourceKey(text);
    const used = hasWords(key) ? use() : undefined;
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
  { all: read, entries: live }: Catalogue,
  headers: Record<string, string>,
): CatalogueCounts & { text: string } {
  const known: PoEntry[] = [...live, ...read.filter(({ isObsolete }) => isObsolete)];
  const byText = groupBy(known, ({ msgid }) => sourceKey(msgid));
  const placesOf = new Map([...uses].map(([key, all]) => [key, new Set(all.map(({ path }) => placeOf(path)))]));
  const earlier = earlierWordings(live, placesOf);
  const unused = new Set<PoEntry>(known.filter((entry) => translationOf(entry) !== '' || entry.comments?.translator));

  const entries = [...uses].flatMap(([key, all]) => {
    const candidates = (byText.get(key) ?? []).toSorted((a, b) => (b.msgctxt?.length ?? 0) - (a.msgctxt?.length ?? 0));
    const served = groupBy(all, ({ path }) => candidates.find((entry) => appliesAt(entry, placeOf(path))));
    return [...served].map(([found, here]): PoEntry => {
      const entry = found ?? newEntry(key, earlier(key));
      unused.delete(entry);
      return {
        ...entry,
        comments: { ...entry.comments, ...whereUsed(here), ...(!isStale(entry) && { previous: '' }) },
      };
    });
  });
  // Its record may only have been renamed, and the general entry would then print in its place without a word.
  const adrift = live.filter((entry) => entry.msgctxt && uses.has(sourceKey(entry.msgid)) && unused.delete(entry));
  entries.push(...adrift);
  const header = read.find(({ msgid }) => msgid === '');
  const stated = [...(header?.msgstr[0] ?? '').matchAll(/^([^:\n]+): *(.*)/gm)].map(([, key, value]) => [key, value]);
  const setAside = [...unused].map((entry) => ({ ...entry, comments: { ...entry.comments, reference: '' } }));
  const file = {
    charset: 'utf-8',
    headers: { ...headers, ...Object.fromEntries(stated) },
    translations: tableOf(header ? [header, ...entries] : entries),
    obsolete: tableOf(setAside),
  };
  const missing = entries.filter((entry) => translationOf(entry) === '');
  return {
    text: po.compile(file, { foldLength: 0 }).toString(),
    texts: entries.length,
    missing: missing.length,
    stale: entries.filter((entry) => translationOf(entry) !== '' && isStale(entry)).length,
    unused: unused.size,
  };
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

function whereUsed(uses: readonly TextUse[]): PoEntry['comments'] {
  const places = [...groupBy(uses, ({ path }) => placeOf(path))];
  const listed = places.slice(0, MOST_PLACES);
  const more = places.length > MOST_PLACES ? [`and ${places.length - MOST_PLACES} more`] : [];
  const lines = listed.flatMap(([, [{ origin }]]) => (origin ? describeOrigin(origin) : []));
  return {
    extracted: [...listed.map(([place]) => place), ...more].join('\n'),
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

function tableOf(entries: readonly PoEntry[]): PoTable {
  const contexts = [...groupBy(entries, ({ msgctxt = '' }) => msgctxt)];
  return Object.fromEntries(
    contexts.map(([context, some]) => [context, Object.fromEntries(some.map((entry) => [entry.msgid, entry]))]),
  );
}
