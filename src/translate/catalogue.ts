import type { PoEntry } from 'gettext-parser';
import { type Problems, unlessFaulty } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { type Origin, type Source, textSource, wholeFile } from '../model/diagnostics/origin.ts';
import { composed } from '../model/names.ts';
import type { Files } from '../model/project/document.ts';
import { groupBy } from '../support/group-by.ts';
import { type PoContent, PoFault, type ReadEntry, readPo } from './read-po.ts';

export const cataloguePath = (game: string, lang: string) => `data/translations/${game}/${lang}.po`;

/** The key that a text is looked up by. Space round it is layout, and is not translated. */
export const sourceKey = (text: string) => composed(text.trim());

export const placeOf = (path: readonly string[]) => path.join('/');

/** Whether an entry is for this place: it has no context, or one that the place starts with. */
export const appliesAt = ({ msgctxt }: PoEntry, place: string) => !msgctxt || `${place}/`.startsWith(`${msgctxt}/`);

export const translationOf = (entry: PoEntry) => entry.msgstr[0]?.trim() ?? '';

export const isStale = ({ comments }: PoEntry) => /\bfuzzy\b/.test(comments?.flag ?? '');

export const isFinished = (entry: PoEntry) => translationOf(entry) !== '' && !isStale(entry);

/** What a translator's comment such as `# also: a, b` lists. */
export function notedUnder(key: string, { comments }: PoEntry): string[] {
  const lines = (comments?.translator ?? '').split('\n').map((line) => line.trim());
  return lines
    .filter((line) => line.startsWith(`${key}:`))
    .flatMap((line) =>
      line
        .slice(key.length + 1)
        .split(',')
        .map(sourceKey),
    )
    .filter(Boolean);
}

/** A game's PO file for one language. */
export class Catalogue {
  /** Those in use, without the header. */
  readonly entries: ReadEntry[];
  readonly header?: ReadEntry;
  /** Those under `#~`, and any further header. */
  readonly setAside: ReadEntry[];
  readonly lastComments: string[];
  readonly #byText: Map<string, ReadEntry[]>;
  readonly #source: Source;

  constructor(
    readonly path: string,
    /** Undefined where there is no such file. */
    readonly text: string | undefined,
    { entries: all, lastComments }: PoContent,
  ) {
    this.lastComments = lastComments;
    this.header = all.find(({ msgid, msgctxt, isObsolete }) => msgid === '' && !msgctxt && !isObsolete);
    this.setAside = all.filter((entry) => entry.isObsolete || (entry.msgid === '' && entry !== this.header));
    this.entries = all.filter(({ msgid, isObsolete }) => msgid !== '' && !isObsolete);
    this.#byText = groupBy(this.entries, ({ msgid }) => sourceKey(msgid));
    this.#source = textSource(path, text);
    for (const alike of this.#byText.values()) {
      if (alike.length === 1) continue;
      const twin = alike.find((entry, index) => alike.findIndex(({ msgctxt }) => msgctxt === entry.msgctxt) < index);
      if (twin)
        throw new PoFault(twin.line, `${quote(twin.msgid)} is entered twice`, 'Delete one, or give one a `msgctxt`.');
      alike.sort((a, b) => (b.msgctxt?.length ?? 0) - (a.msgctxt?.length ?? 0));
    }
  }

  /** The entry with the narrowest context that holds the place. */
  find(key: string, place: () => string): ReadEntry | undefined {
    return this.#byText.get(key)?.find((entry) => !entry.msgctxt || appliesAt(entry, place()));
  }

  originOf({ line }: ReadEntry): Origin {
    return lineOf(this.#source, line);
  }
}

const progressOf = (entry: PoEntry) => (translationOf(entry) === '' ? 0 : isStale(entry) ? 1 : 2);

/**
 * The entry that prints, of those in a game's catalogue and its bases'. An expansion calls things what its base calls them,
 * unless it says otherwise for one place, or its own entry is further along.
 */
export function findEntry(
  catalogues: readonly Catalogue[],
  key: string,
  place: () => string,
): { entry: ReadEntry; catalogue: Catalogue } | undefined {
  let found: ReturnType<typeof findEntry>;
  for (const catalogue of catalogues) {
    const entry = catalogue.find(key, place);
    if (!entry || (found && progressOf(entry) < progressOf(found.entry))) continue;
    found = { entry, catalogue };
    if (entry.msgctxt) break;
  }
  return found;
}

const lineOf = (source: Source, line: number): Origin => ({ source, path: [], position: { line, column: 1 } });

/** A file that is not there gives an empty catalogue. Undefined where one cannot be read, which is reported. */
export function readCatalogue(path: string, files: Files, problems: Problems): Catalogue | undefined {
  // A new pt-BR.po would replace pt-br.po on Windows and macOS.
  if (problems.attempt(wholeFile(path), () => files.resolve('', path)) === undefined) return undefined;
  if (!files.exists(path)) return new Catalogue(path, undefined, readPo(''));
  const text = problems.attempt(wholeFile(path), () => files.text(path));
  if (text === undefined) return undefined;
  return unlessFaulty(
    () => new Catalogue(path, text, readPo(text)),
    (fault) =>
      void problems.add(fault.code, lineOf(textSource(path, text), (fault as PoFault).line), fault.message, fault.hint),
  );
}
