import { type PoEntry, type PoFile, type PoTable, po } from 'gettext-parser';
import { Fault, type Problems } from '../model/diagnostic.ts';
import type { Files } from '../model/document.ts';
import { type Origin, type Source, textSource, wholeFile } from '../model/origin.ts';
import { composed } from '../model/wording.ts';
import { groupBy } from '../support/group-by.ts';

export const cataloguePath = (game: string, lang: string) => `data/translations/${game}/${lang}.po`;

/** What a text is looked up by. Space round it is layout, and not the translator's business. */
export const sourceKey = (text: string) => composed(text.trim());

export const placeOf = (path: readonly string[]) => path.join('/');

/** Whether an entry is for this place: it has no context, or one that the place starts with. */
export const appliesAt = ({ msgctxt }: PoEntry, place: string) => !msgctxt || `${place}/`.startsWith(`${msgctxt}/`);

export const translationOf = (entry: PoEntry) => entry.msgstr[0]?.trim() ?? '';

export const isStale = ({ comments }: PoEntry) => /\bfuzzy\b/.test(comments?.flag ?? '');

/** What a translator's comment such as `# also: a, b` lists. */
export function notedUnder(key: string, { comments }: PoEntry): string[] {
  const lines = (comments?.translator ?? '').split('\n').filter((line) => line.startsWith(`${key}:`));
  return lines
    .flatMap((line) =>
      line
        .slice(key.length + 1)
        .split(',')
        .map(sourceKey),
    )
    .filter(Boolean);
}

export const entriesOf = (table: PoTable = {}) =>
  Object.values(table)
    .flatMap((entries) => Object.values(entries))
    .filter(({ msgid }) => msgid !== '');

/** A game's PO file for one language. */
export class Catalogue {
  readonly entries: PoEntry[];
  readonly #byText: Map<string, PoEntry[]>;
  readonly #source: Source;
  #lines?: Map<string, number>;

  constructor(
    readonly path: string,
    /** Undefined where there is no such file. */
    readonly text: string | undefined,
    readonly parsed: PoFile,
  ) {
    this.entries = entriesOf(parsed.translations);
    const narrowestFirst = this.entries.toSorted((a, b) => (b.msgctxt?.length ?? 0) - (a.msgctxt?.length ?? 0));
    this.#byText = groupBy(narrowestFirst, ({ msgid }) => sourceKey(msgid));
    this.#source = { ...textSource(path, text), locate: ([key]) => ({ line: this.#lineOf(String(key)), column: 1 }) };
  }

  /** The entry with the narrowest context that holds the place. */
  find(key: string, place: () => string): PoEntry | undefined {
    return this.#byText.get(key)?.find((entry) => !entry.msgctxt || appliesAt(entry, place()));
  }

  originOf(entry: PoEntry): Origin {
    return { source: this.#source, path: [identityOf(entry)] };
  }

  /** The parser keeps no positions, so each entry is parsed again by itself, up to the end of its `msgstr`. */
  #lineOf(identity: string): number {
    if (!this.#lines) {
      this.#lines = new Map();
      const lines = (this.text ?? '').split('\n');
      let start = 0;
      for (const [index, line] of lines.entries()) {
        if (!/^\s*msgstr/.test(line)) continue;
        const head = lines.slice(start, index).join('\n');
        const [entry] = entriesOf(po.parse(`${head}\nmsgstr ""`).translations);
        if (entry) this.#lines.set(identityOf(entry), index + 1);
        start = index + 1;
      }
    }
    return this.#lines.get(identity) ?? 1;
  }
}

const identityOf = ({ msgctxt = '', msgid }: PoEntry) => `${msgctxt}\x04${msgid}`;

/** A file that is not there gives an empty catalogue. Undefined where one cannot be read, which is reported. */
export function readCatalogue(
  path: string,
  files: Files,
  problems: Problems,
  withPlaces: boolean,
): Catalogue | undefined {
  if (!files.exists(path)) return new Catalogue(path, undefined, { translations: {} });
  const text = problems.attempt(wholeFile(path), () => files.text(path));
  if (text === undefined) return undefined;
  const at = (line: number): Origin => ({ source: textSource(path, text), path: [], position: { line, column: 1 } });
  const slip = findSlip(text);
  if (slip) return void problems.add('bad-catalogue', at(slip.line), slip.fault.message, slip.fault.hint);
  try {
    // The lists of places are half of the file, and only an update reads them.
    return new Catalogue(
      path,
      text,
      po.parse(withPlaces ? text : text.replace(/^#[:.].*/gm, ''), { validation: true }),
    );
  } catch (error) {
    const { message } = error as Error;
    const msgid = /"(.*)" in "/s.exec(message)?.[1];
    const line = text.slice(0, Math.max(0, text.lastIndexOf(`msgid ${JSON.stringify(msgid)}`))).split('\n').length;
    const hint = 'Give each text one entry, with one `msgid` and one `msgstr`. A second needs a `msgctxt`.';
    return void problems.add('bad-catalogue', at(line), message.replace(/^.*? error: /, '').replace(/\.$/, ''), hint);
  }
}

const WHOLE_LINE = /^\s*(#.*|((msgctxt|msgid|msgstr)\s*)?"([^"\\]|\\["\\nrt])*"\s*)?$/;

/** The parser passes over some slips, and would lose a backslash or a quotation mark in silence. */
function findSlip(text: string): { line: number; fault: Fault } | undefined {
  const lines = text.split(/\r?\n/);
  const index = lines.findIndex((line) => !WHOLE_LINE.test(line));
  if (index < 0) return undefined;
  const [message, hint] = /^\s*(msgid_plural|msgstr\[)/.test(lines[index] as string)
    ? ['plural forms are not read', 'Give one `msgstr`. In a template, choose with {{#if (eq n 1)}}.']
    : [
        'this line is not a keyword followed by text in straight double quotes',
        'Write msgstr "like this". Inside the quotes, type \\" for a quote, \\\\ for a backslash and \\n for a new line.',
      ];
  return { line: index + 1, fault: new Fault('bad-catalogue', message, hint) };
}
