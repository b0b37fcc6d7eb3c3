import type { StateInline, Token } from 'markdown-it';
import type { Prose, Run } from '../model/project/rulebook.ts';
import { bracesAt } from './braces.ts';
import { Emphasis, pairStars, STARS, type Stars, starsAt } from './stars.ts';

const ESCAPED = /\\([\\{"'])/y;
const STAR_RUN = new RegExp(`${STARS.source}|(\\*)`, 'y');

/** A markdown-it rule for what card text and rulebooks share: `{tokens}` and stars. */
export function cardMarkup(state: StateInline, isSilent: boolean): boolean {
  const { src, pos, md, env } = state;
  ESCAPED.lastIndex = STAR_RUN.lastIndex = pos;
  const braces = bracesAt(src, pos);
  const found = ESCAPED.exec(src) ?? STAR_RUN.exec(src);
  const end = braces?.end ?? pos + (found?.[0].length ?? 0);
  if (end === pos || end > state.posMax) return false;
  if (!isSilent) {
    // A sign is kept from the text round it, so that it is not taken for markup later.
    const token = state.push(braces ? 'braces' : found?.[1] ? 'sign' : 'stars', '', 0);
    token.content = braces?.text.replace(/\s*\n\s*/g, ' ') ?? found?.[1] ?? '';
    if (token.type === 'stars') token.meta = { stars: starsAt(pos, end - pos) };
    if (braces?.rest) token.meta = { inner: md.parseInline(braces.rest, env)[0]?.children };
  }
  state.pos = end;
  return true;
}

/** A picture cannot stand in a style, so there it is left as a token that is reported. */
function innerOf({ meta }: Token): Run[] | undefined {
  const inner = (meta as { inner?: Token[] } | null)?.inner;
  if (!inner || inner.some(({ type }) => type === 'image')) return undefined;
  for (const token of inner) if (token.type === 'hardbreak') token.type = 'softbreak';
  return linesOf(inner)[0]?.spans;
}

const starsOf = ({ meta }: Token) => (meta as { stars: Stars }).stars;

/** A markdown-it rule for when a block's text has been read. A run's content is the stars of it that print. */
export function cardEmphasis({ tokens, src }: StateInline): boolean {
  const runs = tokens.filter(({ type }) => type === 'stars');
  pairStars(runs.map(starsOf), src);
  for (const run of runs) run.content = '*'.repeat(starsOf(run).left);
  return true;
}

/** The lines of inline tokens, without their pictures. Paper cannot be clicked, so a link prints where it leads. */
export function linesOf(tokens: readonly Token[]): Prose['lines'] {
  let spans: Run[] = [];
  const lines = [{ spans }];
  const depth = new Emphasis();
  let link = { target: '', start: 0 };
  const add = (text: string, more?: Partial<Run>) =>
    spans.push({ text: text.replaceAll('\t', ' '), bold: depth.bold > 0, italic: depth.italic > 0, ...more });
  for (const token of tokens) {
    const { type, tag, content } = token;
    if (tag === 'strong' || tag === 'em') depth[tag === 'em' ? 'italic' : 'bold'] += token.nesting;
    else if (type === 'stars') depth.pass(starsOf(token), add);
    else if (type === 'softbreak') add(' ');
    else if (type === 'hardbreak') lines.push({ spans: (spans = []) });
    else if (type === 'braces') add(content, { token: true, inner: innerOf(token) });
    else if (type === 'sign' || type === 'code_inline') add(content, { isLiteral: true });
    else if (type === 'link_open') link = { target: String(token.attrGet('href')), start: spans.length };
    else if (type === 'link_close') {
      if (link.target.startsWith('#')) add(link.target, { isPageOf: true });
      else if (link.target !== '' && !link.target.endsWith(spans[link.start]?.text ?? '\n')) add(` (${link.target})`);
    } else if (type !== 'image' && content !== '') add(content);
  }
  return lines;
}
