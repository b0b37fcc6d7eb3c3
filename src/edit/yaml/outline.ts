import type { Key } from '../../model/diagnostics/origin.ts';
import type { ItemRun, TextRange } from './items.ts';
import { readAlone } from './read-back.ts';
import { itemsAlong, listedIn, treeOf } from './tree.ts';

// The `yaml` package takes most of a second over a large deck. Its records can be told apart by their lines alone,
// and then only those that change are parsed.

/** The start of an item that is surely not empty. */
const SURELY_COUNTED = /-\s+(?!null\b|["']\s*["']|-\s)[^\s#~|>&!]/y;
const JSON_TOKEN = /"(?:[^"\\\n]|\\.)*"|[[\]{}]|['#]/g;

/** The items of the list that is the whole file, or is under one of its top keys. Undefined where there is none. */
export function outlineOf(text: string, path: readonly Key[]): ItemRun | undefined {
  const quick = path.length > 1 ? undefined : (byLines(text, path[0]) ?? (path.length ? undefined : byBraces(text)));
  if (quick) return quick;
  const root = treeOf(text);
  const along = itemsAlong(root, path);
  const list = along.length < path.length ? undefined : path.length > 0 ? along.at(-1)?.value : root;
  return list?.kind === 'list' ? { ...list, items: listedIn(list) } : undefined;
}

function byLines(text: string, key?: Key): ItemRun | undefined {
  if (key !== undefined && !/^[\w-]+$/.test(String(key))) return undefined;
  const opening = key === undefined ? '^(?:---\\n)?' : `(?:^|\\n)${key}:(?: +#.*| *)\\n`;
  const found = new RegExp(`${opening}(?:(?: *#.*| *|---)\\n)*( *)(?=-\\s)`).exec(text);
  if (!found) return undefined;
  const { length: depth } = found[1] as string;
  const outer = new RegExp(`\\n {0,${depth}}(?=[^\\s#])`, 'g');
  const items: TextRange[] = [];
  for (let start = found.index + found[0].length; ; ) {
    outer.lastIndex = start;
    const next = outer.exec(text);
    const end = contentEnd(text, next?.index ?? text.length, depth);
    SURELY_COUNTED.lastIndex = start;
    const isSure = SURELY_COUNTED.test(text) && SURELY_COUNTED.lastIndex <= end;
    if (isSure || JSON.stringify(readAlone(`${' '.repeat(depth)}${text.slice(start, end)}\n`)?.value) !== '[]')
      items.push({ start, end });
    start = outer.lastIndex;
    if (next?.[0].length === depth + 1 && /^-\s/.test(text.slice(start, start + 2))) continue;
    const isOver = !next || (next[0].length === 1 && /[\w.]/.test(text[start] as string));
    // Blank lines belong to a text that is headed `|+`.
    if (!isOver || items.length === 0 || /[|>]\d?\+\d?\s*(#.*)?\n/.test(text)) return undefined;
    return { form: 'block', start: (items[0] as TextRange).start, end, items };
  }
}

/** Steps back over blank lines, and over comments that are not indented under the item. */
function contentEnd(text: string, end: number, depth: number): number {
  for (;;) {
    const start = text.lastIndexOf('\n', end - 1) + 1;
    let first = start;
    while (text[first] === ' ') first++;
    if (first < end && (text[first] !== '#' || first - start > depth)) return end;
    end = start - 1;
  }
}

/** A list of objects, as JSON has it. */
function byBraces(text: string): ItemRun | undefined {
  if (!/^\s*\[/.test(text)) return undefined;
  const items: TextRange[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of text.matchAll(JSON_TOKEN)) {
    if (token === "'" || token === '#') return undefined;
    if (token === '{' || token === '[') {
      if (++depth === 2) start = index;
    } else if (token[0] !== '"' && --depth === 1) items.push({ start, end: index + 1 });
  }
  const run = { form: 'flow' as const, start: text.indexOf('['), end: text.lastIndexOf(']') + 1, items };
  const gaps = [...items, { start: run.end - 1 }].map(({ start }, at) =>
    text.slice(items[at - 1]?.end ?? run.start + 1, start),
  );
  return depth === 0 && gaps.every((gap) => /^[\s,]*$/.test(gap)) ? run : undefined;
}
