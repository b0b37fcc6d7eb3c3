import { isUtf8 } from 'node:buffer';
import type { PoEntry } from 'gettext-parser';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';

// gettext-parser writes catalogues. Its reader keeps no lines, drops a stray backslash in silence, and is slow.

export interface ReadEntry extends PoEntry {
  /** That of its `msgstr`. */
  line: number;
  /** The offsets in the file of its `msgstr`, from the first quote to just past the last. */
  start: number;
  end: number;
  /** It is set aside, under `#~`. */
  isObsolete: boolean;
}

export interface PoContent {
  /** The header is one of them. */
  entries: ReadEntry[];
  /** The lines of comment that no entry follows, as they were typed. */
  lastComments: string[];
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

/** A comment, or a string with any keyword before it, or a keyword whose string is on the next line. */
const TOKEN =
  /\s*(?:(#.*)|(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?\s*(?:("(?:[^"\\]|\\["\\nrtabfv0-7]|\\x[\da-fA-F])*")|$))/sy;
const ESCAPE = /(?:\\[0-7]{1,3}|\\x[\da-fA-F]{1,2})+|\\(.)/g;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', a: '\x07', b: '\b', f: '\f', v: '\v' };
const COMMENTS = { '.': 'extracted', ':': 'reference', ',': 'flag', '|': 'previous' } as const;
/** The keywords of which one must have come last, for each to be in its place. */
const FOLLOWS = {
  msgctxt: [undefined, 'msgstr', 'msgstr[]'],
  msgid: [undefined, 'msgstr', 'msgstr[]', 'msgctxt'],
  msgid_plural: ['msgid'],
  msgstr: ['msgid'],
  'msgstr[]': ['msgid_plural', 'msgstr[]'],
};
const ORDER = 'An entry is a `msgid` and then a `msgstr`, with any `msgctxt` above them.';

type PoKeyword = keyof typeof FOLLOWS;

/** Throws a PoFault. */
export function readPo(text: string): PoContent {
  const reader = new PoReader();
  for (const line of text.split('\n')) reader.readLine(line);
  return reader.finish();
}

class PoReader {
  readonly #entries: ReadEntry[] = [];
  /** The comments that wait for the next entry. */
  #comments: string[] = [];
  #last?: PoKeyword;
  #line = 0;
  #offset = 0;

  get #entry(): ReadEntry {
    return this.#entries.at(-1) as ReadEntry;
  }

  get #isInEntry(): boolean {
    return this.#last !== undefined && !this.#last.startsWith('msgstr');
  }

  readLine(typed: string): void {
    this.#line++;
    const content = typed.trimEnd();
    const from = /^\s*#~(?!\|)/.exec(content)?.[0].length ?? 0;
    for (let at = from; at < content.length; at = TOKEN.lastIndex) {
      TOKEN.lastIndex = at;
      const [, comment, keyword, quoted] = TOKEN.exec(content) ?? this.#refuseLine();
      if (comment && (at > from || this.#isInEntry)) addComment(this.#entry, comment);
      else if (comment) this.#comments.push(comment);
      if (keyword) this.#begin(keyword.replace(/\d+/, '') as PoKeyword, from > 0);
      if (quoted) this.#append(quoted, this.#offset + TOKEN.lastIndex);
    }
    this.#offset += typed.length + 1;
  }

  finish(): PoContent {
    const open = this.#isInEntry ? this.#entry : this.#entries.find(({ end }) => end === 0);
    if (open) throw new PoFault(open.line, `${quote(open.msgid)} has no msgstr`, ORDER);
    return { entries: this.#entries, lastComments: this.#comments };
  }

  #begin(keyword: PoKeyword, isObsolete: boolean): void {
    const line = this.#line;
    // One that is set aside prints nothing, and need only be kept.
    if (!isObsolete && (keyword === 'msgid_plural' || keyword === 'msgstr[]'))
      throw new PoFault(
        line,
        'plural forms are not read',
        'Give one `msgstr`. In a template, choose with {{#if (eq n 1)}}.',
      );
    if (!FOLLOWS[keyword].includes(this.#last as string)) throw new PoFault(line, `${keyword} is out of place`, ORDER);
    if (keyword.startsWith('msgstr')) {
      this.#entry.msgstr.push('');
      this.#entry.line = line;
    } else if (!this.#isInEntry) {
      this.#entries.push({ msgid: '', msgstr: [], line, start: 0, end: 0, isObsolete });
      for (const comment of this.#comments.splice(0)) addComment(this.#entry, comment);
    }
    this.#last = keyword;
  }

  #append(quoted: string, end: number): void {
    const [entry, last] = [this.#entry, this.#last];
    if (!last) throw new PoFault(this.#line, 'this text is out of place', ORDER);
    const part = quoted
      .slice(1, -1)
      .replace(ESCAPE, (all, sign) => (sign ? (ESCAPES[sign] ?? sign) : this.#bytes(all)));
    if (last === 'msgstr' || last === 'msgstr[]') {
      entry.msgstr[entry.msgstr.length - 1] += part;
      entry.start ||= end - quoted.length;
      entry.end = end;
    } else entry[last] = (entry[last] ?? '') + part;
  }

  /** Octal and hexadecimal escapes each give one byte. */
  #bytes(escapes: string): string {
    const codes = escapes.split('\\').slice(1);
    const bytes = Buffer.from(codes.map((code) => Number(code[0] === 'x' ? `0${code}` : `0o${code}`)));
    if (isUtf8(bytes)) return bytes.toString();
    throw new PoFault(this.#line, `${escapes} is not a character in UTF-8`, 'Type the character itself.');
  }

  #refuseLine(): never {
    throw new PoFault(
      this.#line,
      'this line is not a keyword followed by text in straight double quotes',
      'Write msgstr "like this". Inside the quotes, type \\" for a quote, \\\\ for a backslash and \\n for a new line.',
    );
  }
}

function addComment(entry: PoEntry, typed: string): void {
  const [, sign = '', said = ''] = /^#(?:~?([.:,|]))? ?(.*)/s.exec(typed) ?? [];
  const kind = COMMENTS[sign as keyof typeof COMMENTS] ?? 'translator';
  entry.comments ??= {};
  entry.comments[kind] = entry.comments[kind] === undefined ? said : `${entry.comments[kind]}\n${said}`;
}
