import type { Span } from '../model/span.ts';
/** The markup of card text: bold, italic, line breaks, lists, icons and references. */

import { bracesAt } from './braces.ts';
import { areSigns, Emphasis, pairStars, STARS, type Stars, starsAt } from './stars.ts';

export interface Paragraph {
  spans: Span[];
  /** The bullet or number of a list item. */
  marker?: string;
  /** How many list items it is nested in. */
  depth?: number;
}

type MarkupPiece = Pick<Span, 'text' | 'token' | 'inner'> | Stars;

const SPECIAL = new RegExp(`${/\\[\\*{}-]|\{/.source}|${STARS.source}`, 'g');
const SIGNED = /^\s*(\+|-(?= )) *(.*)/;
const LIST_ITEM = /^([ \t]*)([-•]|\d{1,2}\.) +(?=\S)/;
/** A number or an icon, perhaps in bold, before which a dash may be a minus. A reference has a slash. */
const MAY_BE_AMOUNT = /^\**(?:[$€£]?\d|[XYZ]\b|d\d|\{[^}/]*\})/;

/** Most names, numbers and labels are one line with no markup. */
const MAY_HAVE_MARKUP = /[\\{*\t\r\n\u2028\u2029]|^\s*$/;

export function parseMarkup(text: string): Paragraph[] {
  if (!MAY_HAVE_MARKUP.test(text))
    return [{ spans: [{ text: text.trim(), bold: false, italic: false, token: undefined, inner: undefined }] }];
  const lines = text.trimEnd().split(/\r\n?|[\n\u2028\u2029]/);
  while (lines.length > 1 && lines[0]?.trim() === '') lines.shift();
  // A lone line such as "- 1 speed" or "1. Edition" is not a list, and prints as typed.
  const dashes = lines.length > 1 ? dashesOf(lines) : undefined;
  const spansOf = (typed: string) => parseSpans(typed.trim().replaceAll('\t', ' '));
  let outer: number[] = [];
  return lines.map((line, index) => {
    const item = dashes && dashes[index] !== 'sign' ? LIST_ITEM.exec(line) : null;
    if (!item) {
      if (line.trim() !== '') outer = [];
      return { spans: spansOf(line) };
    }
    const [start, { length: indent }, typed] = item as unknown as [string, string, string];
    outer = [...outer.filter((one) => one < indent), indent];
    const marker = dashes?.[index] === 'bullet' ? '•' : typed;
    return { spans: spansOf(line.slice(start.length)), marker, depth: outer.length - 1 };
  });
}

/**
 * What the sign that starts each line is, judged with its neighbours. One in `doubt` makes a list, and prints as its
 * marker.
 */
function dashesOf(lines: string[]): ('sign' | 'bullet' | 'doubt' | undefined)[] {
  const verdicts: ReturnType<typeof dashesOf> = [];
  let items: { sign: string; text: string }[] = [];
  for (const line of [...lines, '']) {
    const [, sign, text = ''] = SIGNED.exec(line) ?? [];
    if (sign) {
      items.push({ sign, text });
      continue;
    }
    const verdict = areSigns(items) ? 'sign' : items.some((item) => MAY_BE_AMOUNT.test(item.text)) ? 'doubt' : 'bullet';
    for (const _ of items) verdicts.push(verdict);
    verdicts.push(undefined);
    items = [];
  }
  return verdicts;
}

/** Makes text print exactly as it is, even inside other markup. */
export function escapeMarkup(text: string): string {
  return text.replace(/[\\*{]/g, '\\$&');
}

export function parseSpans(line: string): Span[] {
  const parts: MarkupPiece[] = [];
  const runs: Stars[] = [];
  let done = 0;
  SPECIAL.lastIndex = 0;
  for (let match = SPECIAL.exec(line); match; match = SPECIAL.exec(line)) {
    const found = match[0];
    const braces = found === '{' ? bracesAt(line, match.index) : undefined;
    if (found === '{' && !braces) continue;
    if (match.index > done) parts.push({ text: line.slice(done, match.index) });
    done = braces?.end ?? match.index + found.length;
    if (braces) {
      parts.push({ text: braces.text, token: true, inner: braces.rest ? parseSpans(braces.rest) : undefined });
      SPECIAL.lastIndex = done;
    } else if (found[0] === '\\') parts.push({ text: found.slice(1) });
    else {
      const run = starsAt(match.index, found.length);
      runs.push(run);
      parts.push(run);
    }
  }
  if (done < line.length) parts.push({ text: line.slice(done) });
  pairStars(runs, line);
  return styleParts(parts);
}

function styleParts(parts: MarkupPiece[]): Span[] {
  const spans: Span[] = [];
  const depth = new Emphasis();
  const add = (text: string, token?: boolean, inner?: Span[]) =>
    spans.push({ text, bold: depth.bold > 0, italic: depth.italic > 0, token, inner });
  for (const part of parts) {
    if ('text' in part) add(part.text, part.token, part.inner);
    else depth.pass(part, add);
  }
  return spans;
}
