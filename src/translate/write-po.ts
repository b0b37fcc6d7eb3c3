import { type PoEntry, type PoTable, po } from 'gettext-parser';
import { groupBy } from '../support/group-by.ts';
import type { Catalogue } from './catalogue.ts';

const HEADER_FIELD = /^([\w-]+): *(.*)/;

/** A catalogue's text with these entries in place of its own. Its header and its last comments stay. */
export function writePo(
  { header, lastComments }: Catalogue,
  entries: readonly PoEntry[],
  setAside: readonly PoEntry[],
  defaults: Record<string, string>,
): string {
  const lines = header?.msgstr[0]?.split('\n').filter((line) => line.trim() !== '') ?? [];
  const stated = lines.map((line) => HEADER_FIELD.exec(line)?.slice(1) ?? []);
  const strays = lines.filter((line) => !HEADER_FIELD.test(line));
  // It is written in UTF-8, whatever it said before.
  const kept = stated.filter(([key]) => key !== undefined && key.toLowerCase() !== 'content-type');
  const inUse = [withComments({ msgid: '', msgstr: [''], comments: header?.comments }, strays), ...entries];
  const [live, obsolete] = [new Map(inUse.map((entry) => [keyOf(entry), entry])), new Map<string, PoEntry>()];
  // gettext refuses a text that is entered twice, even under `#~`, so the older one becomes a comment on the other.
  for (const entry of setAside) {
    const table = live.has(keyOf(entry)) ? live : obsolete;
    const twin = table.get(keyOf(entry));
    table.set(keyOf(entry), twin ? withComments(twin, remainsOf(entry, twin)) : entry);
  }
  const file = {
    charset: 'utf-8',
    headers: { ...defaults, ...Object.fromEntries(kept) },
    translations: tableOf(live.values()),
    obsolete: tableOf(obsolete.values()),
  };
  const ending = lastComments.length > 0 ? `\n${lastComments.join('\n')}\n` : '';
  return po.compile(file, { foldLength: 0 }).toString() + ending;
}

const keyOf = ({ msgctxt = '', msgid }: PoEntry) => JSON.stringify([msgctxt, msgid]);

/** A `#.` line that names no place was typed by a person. */
export const typedNotesOf = ({ comments }: PoEntry) =>
  comments?.extracted?.split('\n').filter((line) => !/^(rulebook$|[^\s/]+\/|and \d+ more$)/.test(line)) ?? [];

/** What would be lost with `older`. Each line is marked, so that its `allow` or `also` does not bind the other. */
function remainsOf(older: PoEntry, twin: PoEntry): string[] {
  const [had, has] = [older, twin].map((entry) =>
    [...entry.msgstr, entry.comments?.translator ?? '', ...typedNotesOf(entry)].flatMap((text) => text.split('\n')),
  ) as [string[], string[]];
  return had.filter((line) => line !== '' && !has.includes(line)).map((line) => `earlier: ${line}`);
}

function withComments(entry: PoEntry, lines: readonly string[]): PoEntry {
  const translator = [entry.comments?.translator ?? [], lines].flat().join('\n');
  return { ...entry, comments: { ...entry.comments, translator } };
}

function tableOf(entries: Iterable<PoEntry>): PoTable {
  const contexts = [...groupBy([...entries], ({ msgctxt = '' }) => msgctxt)];
  return Object.fromEntries(
    contexts.map(([context, some]) => [context, Object.fromEntries(some.map((entry) => [entry.msgid, entry]))]),
  );
}
