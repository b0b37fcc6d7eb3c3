/** The markup of card text: bold, italic, line breaks, lists, icons and references. */

export interface Span {
  text: string;
  bold: boolean;
  italic: boolean;
  /** `text` is what stood between braces: an icon or a reference. */
  token?: boolean;
}

export interface Paragraph {
  spans: Span[];
  /** The bullet or number of a list item. */
  marker?: string;
}

type MarkupPiece = { text: string; token?: boolean } | Stars;
interface Stars {
  left: number;
  opens: number[];
  closes: number[];
}

const SPECIAL = /\\[\\*{}-]|\{[^{}\n]{1,200}\}|\*+/g;
const LIST_ITEM = /^ *(?:-|(\d{1,2}\.)) +(?=\S)/;

export function parseMarkup(text: string): Paragraph[] {
  const lines = text.trim().split(/\r\n?|[\n\u2028\u2029]/);
  return lines.map((line) => {
    // A lone line such as "- 1 speed" or "1. Edition" is not a list, and prints as typed.
    const item = lines.length > 1 ? LIST_ITEM.exec(line) : null;
    const spans = parseSpans((item ? line.slice(item[0].length) : line).trim().replaceAll('\t', ' '));
    return item ? { spans, marker: item[1] ?? '•' } : { spans };
  });
}

/** Makes text print exactly as it is, even inside other markup. */
export function escapeMarkup(text: string): string {
  return text.replace(/[\\*{]/g, '\\$&');
}

function parseSpans(line: string): Span[] {
  const parts: MarkupPiece[] = [];
  const open: Stars[] = [];
  let done = 0;
  SPECIAL.lastIndex = 0;
  for (let match = SPECIAL.exec(line); match; match = SPECIAL.exec(line)) {
    const found = match[0];
    if (match.index > done) parts.push({ text: line.slice(done, match.index) });
    done = match.index + found.length;
    if (found[0] === '\\') parts.push({ text: found.slice(1) });
    else if (found[0] === '{') parts.push({ text: found.slice(1, -1).trim(), token: true });
    else parts.push(pairStars(found.length, line[match.index - 1] ?? ' ', line[done] ?? ' ', open));
  }
  if (done < line.length) parts.push({ text: line.slice(done) });
  return styleParts(parts);
}

/** Stars count only in pairs that hug their text, so "2 * 3" and "2*3*4" keep theirs. */
function pairStars(count: number, before: string, after: string, open: Stars[]): Stars {
  const stars: Stars = { left: count, opens: [], closes: [] };
  if (count === 1 && /\d/.test(before) && /\d/.test(after)) return stars;
  const opensOnly = /[([“"]/.test(before) && /[\p{L}\p{N}]/u.test(after);
  while (before !== ' ' && !opensOnly && stars.left > 0 && open.length > 0) {
    const opener = open.at(-1) as Stars;
    const used = Math.min(2, opener.left, stars.left);
    opener.opens.push(used);
    stars.closes.push(used);
    opener.left -= used;
    stars.left -= used;
    if (opener.left === 0) open.pop();
  }
  if (after !== ' ' && stars.left > 0) open.push(stars);
  return stars;
}

function styleParts(parts: MarkupPiece[]): Span[] {
  const spans: Span[] = [];
  let bold = 0;
  let italic = 0;
  const shift = (marks: number[], by: number) => {
    for (const mark of marks) {
      if (mark === 2) bold += by;
      else italic += by;
    }
  };
  for (const part of parts) {
    if ('text' in part) {
      spans.push({ text: part.text, bold: bold > 0, italic: italic > 0, token: part.token });
      continue;
    }
    shift(part.closes, -1);
    if (part.left > 0)
      spans.push({ text: '*'.repeat(part.left), bold: bold > 0, italic: italic > 0, token: undefined });
    shift(part.opens, 1);
  }
  return spans;
}
