import {
  type CatalogueEntry,
  keyOfText,
  type PrintedText,
  type SourceText,
} from '../../../../model/project/catalogue-texts.ts';
import { groupBy } from '../../../../support/group-by.ts';
import type { EditionProblems } from '../../../editor/translations-protocol.ts';

export interface TextRow extends SourceText, Pick<PrintedText, 'places' | 'line' | 'previous'> {
  key: string;
  /** What the catalogue has. */
  text: string;
  state: 'done' | 'missing' | 'stale';
  /** The translation of what was printed in its place, for a text that the catalogue has not heard of. */
  offer?: string;
  problems: EditionProblems;
}

export const FILTERS = {
  All: () => true,
  Missing: ({ state }) => state === 'missing',
  'To check': ({ state }) => state === 'stale',
  Problems: ({ problems }) => problems.length > 0,
} satisfies Record<string, (row: TextRow) => boolean>;

/** With no `texts`, the catalogue's own entries stand in for what prints. */
export function rowsOf(
  texts: PrintedText[] | undefined,
  entries: CatalogueEntry[],
  problems: EditionProblems,
): TextRow[] {
  const held = new Map(entries.map((entry) => [keyOfText(entry), entry]));
  const problemsAt = groupBy(problems, ({ entry }) => entry);
  return (texts ?? entries.map((entry): PrintedText => ({ ...entry, places: [] }))).map((printed) => {
    const key = keyOfText(printed);
    const entry = held.get(key);
    const text = entry?.text ?? '';
    const offer = entry || printed.text === '' ? undefined : printed.text;
    const isStale = offer !== undefined || (entry?.isStale && text.trim() !== '');
    const state = isStale ? 'stale' : text.trim() === '' ? 'missing' : 'done';
    return {
      ...printed,
      key,
      text,
      offer,
      state,
      previous: (entry ?? printed).previous,
      problems: problemsAt.get(key) ?? [],
    };
  });
}

export function matches({ source, text, places }: TextRow, search: string): boolean {
  const all = [source, text, ...places].join('\n').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}
