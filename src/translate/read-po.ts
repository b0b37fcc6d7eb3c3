import type { PoEntry } from 'gettext-parser';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';

// gettext-parser writes catalogues. Its reader keeps no lines, drops a stray backslash in silence, and is slow.

export interface ReadEntry extends PoEntry {
  /** That of its `msgstr`. */
  line: number;
  /** It is set aside, under `#~`. */
  isObsolete: boolean;
}

export class PoFault extends Fault {
  constructor(
    readonly line: number,
    message: string,
    hint: string,
  ) {
    super('bad-catalogue', message, hint);
  }
}

const STATEMENT = /^(msgctxt|msgid|msgstr)?\s*"((?:[^"\\]|\\["\\nrt])*)"$/;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
const COMMENTS = { '.': 'extracted', ':': 'reference', ',': 'flag', '|': 'previous' } as const;
/** The keyword that must have come last, for each to be in its place. */
const FOLLOWS = { msgctxt: [undefined, 'msgstr'], msgid: [undefined, 'msgstr', 'msgctxt'], msgstr: ['msgid'] };
const ORDER = 'An entry is a `msgid` and then a `msgstr`, with any `msgctxt` above them.';

/** Every entry, the header included. Throws a PoFault. */
export function readPo(text: string): ReadEntry[] {
  const entries: ReadEntry[] = [];
  let comments: NonNullable<PoEntry['comments']> = {};
  let last: keyof typeof FOLLOWS | undefined;
  let line = 0;
  for (const typed of text.split('\n')) {
    line++;
    const isObsolete = typed.startsWith('#~') && typed[2] !== '|';
    const content = (isObsolete ? typed.slice(2) : typed).trim();
    if (content === '') continue;
    if (content[0] === '#') {
      const rest = content.slice(content[1] === '~' ? 2 : 1);
      const kind = COMMENTS[rest[0] as keyof typeof COMMENTS] as (typeof COMMENTS)['.'] | undefined;
      const [key, said] = [kind ?? 'translator', (kind ? rest.slice(1) : rest).trim()] as const;
      comments[key] = comments[key] === undefined ? said : `${comments[key]}\n${said}`;
      continue;
    }
    const match = STATEMENT.exec(content);
    if (!match) throw unreadable(content, line);
    const [keyword, quoted] = [match[1] as typeof last, match[2] as string];
    if (keyword ? !FOLLOWS[keyword].includes(last as string) : !last)
      throw new PoFault(line, `${keyword ?? 'this text'} is out of place`, ORDER);
    if (keyword && keyword !== 'msgstr' && last !== 'msgctxt') {
      entries.push({ msgctxt: undefined, msgid: '', msgstr: [''], comments, line, isObsolete });
      comments = {};
    }
    const entry = entries.at(-1) as ReadEntry;
    const part = quoted.includes('\\') ? quoted.replace(/\\(.)/g, (_, sign) => ESCAPES[sign] ?? sign) : quoted;
    last = keyword ?? last;
    if (keyword === 'msgstr') entry.line = line;
    if (last === 'msgstr') entry.msgstr[0] += part;
    else if (last) entry[last] = (entry[last] ?? '') + part;
  }
  const open = last !== 'msgstr' && entries.at(-1);
  if (open) throw new PoFault(open.line, `${quote(open.msgid)} has no msgstr`, ORDER);
  return entries;
}

function unreadable(content: string, line: number): PoFault {
  if (/^(msgid_plural|msgstr\[)/.test(content))
    return new PoFault(
      line,
      'plural forms are not read',
      'Give one `msgstr`. In a template, choose with {{#if (eq n 1)}}.',
    );
  return new PoFault(
    line,
    'this line is not a keyword followed by text in straight double quotes',
    'Write msgstr "like this". Inside the quotes, type \\" for a quote, \\\\ for a backslash and \\n for a new line.',
  );
}
