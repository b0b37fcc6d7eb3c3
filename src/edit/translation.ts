import { parseLang } from '../load/game/read-vocabulary.ts';
import { Problems } from '../model/diagnostics/diagnostic.ts';
import { cataloguePath, readCatalogue, sourceKey } from '../translate/catalogue.ts';
import { type ReadEntry, readPo } from '../translate/read-po.ts';
import type { Action } from './action.ts';
import type { Drafts } from './drafts.ts';
import { cannotKeep, changedMeanwhile, refusalFor } from './refusal.ts';
import { insertion, type Splice, withLastLineEnded } from './splice.ts';

const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** As gettext writes a string: each line of a text that has several is on a line of its own. */
function poString(text: string): string {
  const lines = text
    .split(/(?<=\n)/)
    .map((line) => `"${line.replace(/["\\\n\r\t]/g, (sign) => ESCAPES[sign] ?? `\\${sign}`)}"`);
  return lines.length > 1 ? ['""', ...lines].join('\n') : (lines[0] ?? '""');
}

export function writeTranslation(drafts: Drafts, action: Extract<Action, { do: 'translation' }>): void {
  const { game, source, context, was, text } = action;
  const lang = parseLang(action.lang);
  const file = cataloguePath(game, lang);
  if (!drafts.files.exists(file)) {
    const header = `Language: ${lang.replaceAll('-', '_')}\nContent-Type: text/plain; charset=utf-8\n`;
    drafts.create(file, `msgid ""\nmsgstr ${poString(header)}\n`);
  }
  const typed = drafts.text(file);
  const problems = new Problems();
  const catalogue = readCatalogue(file, drafts.files, problems);
  if (!catalogue) throw refusalFor(problems.list()[0] as Parameters<typeof refusalFor>[0]);
  const key = sourceKey(source);
  const isMeant = ({ msgid, msgctxt, isObsolete }: ReadEntry) =>
    !isObsolete && (msgctxt || '') === (context ?? '') && sourceKey(msgid) === key;
  const entry = catalogue.entries.find(isMeant);
  const theirs = entry?.msgstr[0] ?? '';
  // An entry for one place starts out as what the place has from a wider one.
  const isAsBelieved = !entry || [was, text].some((believed) => believed.trim() === theirs.trim());
  if (!isAsBelieved) throw changedMeanwhile(catalogue.originOf(entry), 'this translation', [{ theirs }]);

  const splices = withLastLineEnded(typed, (revision) => {
    const previous = [catalogue.header ?? [], catalogue.entries, catalogue.setAside]
      .flat()
      .filter(({ end }) => end < (entry?.start ?? 0));
    if (entry) {
      const top = previous.reduce((most, { end }) => Math.max(most, end), 0);
      const said = theirs === text ? [] : [{ start: entry.start, end: entry.end, text: poString(text) }];
      revision.apply([...withoutFuzzy(revision.text, top, entry.start), ...said]);
    } else if (text !== '') {
      const last = catalogue.entries.at(-1) ?? catalogue.header;
      const lines = [context && `msgctxt ${poString(context)}`, `msgid ${poString(key)}`, `msgstr ${poString(text)}`];
      const at = last ? revision.text.indexOf('\n', last.end) + 1 : revision.text.length;
      revision.apply([insertion(at, `\n${lines.filter(Boolean).join('\n')}\n`)]);
    }
    if ((readPo(revision.text).entries.find(isMeant)?.msgstr[0] ?? '') !== text) throw cannotKeep();
  });
  drafts.splice(file, splices);
}

/** Takes the flag from the comments between two offsets, and with it the wording that it was made for. */
function withoutFuzzy(text: string, from: number, to: number): Splice[] {
  const comments = text.slice(from, to);
  if (!/^#,.*\bfuzzy\b/m.test(comments)) return [];
  return Array.from(comments.matchAll(/^#([,|])(.*)\n/gm), ({ 0: line, 1: sign, 2: said = '', index }) => {
    const flags = sign === ',' ? said.split(',').filter((flag) => flag.trim() !== 'fuzzy') : [];
    return {
      start: from + index,
      end: from + index + line.length,
      text: flags.length > 0 ? `#,${flags.join(',')}\n` : '',
    };
  });
}
