import MarkdownIt, { type Token } from 'markdown-it';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { nearest, plural, quote } from '../model/diagnostics/message.ts';
import type { Origin, Source } from '../model/diagnostics/origin.ts';
import { slug } from '../model/names.ts';
import type { Exhibit } from '../model/project/rulebook.ts';
import { type Block, DIRECTIVES, type Prose, type Table } from '../model/project/rulebook.ts';
import type { Translation } from '../model/project/translation.ts';
import { cardEmphasis, cardMarkup, linesOf } from './markdown-inline.ts';
import { areSigns } from './stars.ts';

/** A fenced block of YAML, as yet unread. Its text is indented as it is in the file. */
export interface FencedYaml {
  text: string;
  linesBefore: number;
}

export interface Fence extends FencedYaml {
  block: Extract<Block, { kind: 'figure' | 'data-table' }>;
}

/** A line's end that prints as a space, and that is not beside a directive. */
const SOFT_BREAK = /(?<! {2}|\\|^\{[\w-]+\})\n(?! *\{[\w-]+\}$) */gm;

const FENCES = { figure: 'figure', table: 'data-table', check: undefined } as const;

// These rules would drop or change text. For example, Markdown takes "[Action]: draw" for a link's definition.
const parser = new MarkdownIt({ html: false }).disable(['code', 'reference', 'strikethrough']);
parser.inline.ruler.before('escape', 'card-markup', cardMarkup);
parser.inline.ruler2.push('card-emphasis', cardEmphasis);
parser.normalizeLink = (link) => link;

export function parseMarkdown(
  text: string,
  source: Source,
  problems: Problems,
  translation?: Translation,
): { blocks: Block[]; fences: Fence[] } {
  const reader = new MarkdownReader(parser.parse(text, {}), source, problems, translation);
  return { blocks: reader.blocks(), fences: reader.fences };
}

/** The `check` blocks, which are read with the game, and print nothing. */
export function checkFences(text: string, source: Source): FencedYaml[] {
  const tokens: Token[] = [];
  parser.block.parse(text, parser, {}, tokens);
  return tokens.filter((token) => isCheck(token) && !runsOn(token)).map((token) => yamlIn(token, source));
}

const isCheck = (token?: Token) => token?.type === 'fence' && token.info.trim() === 'check';

/** Whether a block lacks its last line, and so has taken in another block, or the prose after it. */
function runsOn({ content, map, markup }: Token): boolean {
  const lines = content.replace(/\n$/, '').split('\n');
  if (lines.some((line) => line.startsWith(markup) || line.trimEnd().endsWith(markup))) return true;
  const isClosed = map !== null && map[1] - map[0] > lines.length + 1;
  return !isClosed && /\n *\n(?![\w-]+:|[-\s]|$)/.test(content);
}

function yamlIn({ content, map }: Token, source: Source): FencedYaml {
  const linesBefore = (map?.[0] ?? 0) + 1;
  const indent = (line: string, index: number) => line.padStart(source.lineText(linesBefore + index + 1)?.length ?? 0);
  return { text: content.replace(/\n$/, '').split('\n').map(indent).join('\n'), linesBefore };
}

class MarkdownReader {
  readonly fences: Fence[] = [];
  readonly #anchors = new Map<string, number>();
  #index = 0;
  /** The anchor of the last heading. */
  #section?: string;

  constructor(
    readonly tokens: Token[],
    readonly source: Source,
    readonly problems: Problems,
    readonly translation?: Translation,
  ) {}

  blocks(): Block[] {
    return this.#children((token) => this.#block(token)).flat();
  }

  /** Reads each token up to the one that closes their parent. */
  #children<T>(read: (token: Token) => T): T[] {
    const children: T[] = [];
    for (let token = this.tokens[this.#index++]; token && token.nesting >= 0; token = this.tokens[this.#index++])
      children.push(read(token));
    return children;
  }

  /** The text of `block`, as this edition prints it. */
  #inline(block: Token): Token[] {
    return this.#children(({ children, content }) => {
      // Where lines are wrapped is no part of the text, so wrapping them again leaves a translation good.
      const said = this.translation && this.#say(content.replace(SOFT_BREAK, ' '), block);
      return (said === undefined ? children : parser.parseInline(said, {})[0]?.children) ?? [];
    }).flat();
  }

  #say(text: string, block: Token): string {
    const use = () => ({ path: ['rulebook', ...(this.#section ? [this.#section] : [])], origin: this.#locate(block) });
    return this.translation?.say(text, use) ?? text;
  }

  #block(token: Token): Block | Block[] {
    const origin = this.#locate(token);
    switch (token.type) {
      case 'heading_open': {
        // Links lead to the heading as it was typed, in every edition.
        const anchor = this.#anchor(linesOf(this.tokens[this.#index]?.children ?? []));
        this.#section = anchor;
        return {
          kind: 'heading',
          level: Number(token.tag[1]),
          anchor,
          prose: { ...this.#textOnly(token), keywords: 'plain' },
        };
      }
      case 'paragraph_open':
        return this.#paragraph(token);
      case 'bullet_list_open':
        return this.#bullets(token);
      case 'ordered_list_open': {
        const start = Number(token.attrGet('start') ?? 1);
        return { kind: 'list', start, items: this.#children(() => this.blocks()), origin };
      }
      case 'blockquote_open': {
        const startsWithCheck = isCheck(this.tokens[this.#index]);
        const blocks = this.blocks();
        return startsWithCheck && blocks.length === 0 ? [] : { kind: 'quote', blocks, origin };
      }
      case 'table_open':
        return this.#table();
      case 'fence':
        return this.#fence(token);
      default:
        return { kind: 'rule', origin };
    }
  }

  /** Markdown starts a new list at each change of bullet, so "+ 2 Attack" over "- 1 Defence" comes as two. */
  #bullets(first: Token): Block[] {
    const lists: Extract<Block, { kind: 'list' }>[] = [];
    const items: { sign: string; text: string; blocks: Block[] }[] = [];
    for (let list = first; ; list = this.tokens[this.#index++] as Token) {
      const read = ({ markup: sign }: Token) => {
        const text = this.tokens[this.#index + 1]?.content ?? '';
        const blocks = this.blocks();
        items.push({ sign, text, blocks });
        return blocks;
      };
      lists.push({ kind: 'list', items: this.#children(read), origin: this.#locate(list) });
      const next = this.tokens[this.#index];
      const isJoined = next?.type === 'bullet_list_open' && this.source.lineText(next.map?.[0] ?? 0)?.trim();
      if (!isJoined) break;
    }
    const isPlain = items.every(({ blocks }) => blocks.length === 1 && blocks[0]?.kind === 'paragraph');
    if (!isPlain || !areSigns(items)) return lists;
    const lines = items.flatMap(({ sign, blocks }) => {
      const { prose } = blocks[0] as { prose: Prose };
      prose.lines[0]?.spans.unshift({ text: `${sign} `, bold: false, italic: false });
      return prose.lines;
    });
    const map: Token['map'] = [
      first.map?.[0] ?? 0,
      this.tokens[this.#index]?.map?.[0] ?? (first.map?.[1] ?? 0) + lines.length,
    ];
    return [{ kind: 'paragraph', prose: this.#prose(lines, { map }) }];
  }

  /** A repeated heading is numbered, as on GitHub. */
  #anchor(lines: Prose['lines']): string {
    const name = slug(lines.flatMap(({ spans }) => spans.map(({ text }) => text)).join(''));
    const earlier = this.#anchors.get(name) ?? 0;
    this.#anchors.set(name, earlier + 1);
    return earlier === 0 ? name : `${name}-${earlier}`;
  }

  /** Pictures and directives are blocks of their own, so they split the paragraph that they were typed in, but never a sentence. */
  #paragraph(token: Token): Block[] {
    const inline = withSentencesWhole(this.#inline(token));
    const blocks: Block[] = [];
    let start = 0;
    const flush = (end: number) => {
      const parts = inline.slice(start + Number(start > 0 && isBreak(inline[start])), end);
      if (parts.some(({ content }) => content.trim() !== ''))
        blocks.push({ kind: 'paragraph', prose: this.#prose(linesOf(parts), token) });
      start = end + 1;
    };
    for (const [index, part] of inline.entries()) {
      const isAlone = part.type === 'braces' && isBreak(inline[index - 1]) && isBreak(inline[index + 1]);
      const directive = isAlone && DIRECTIVES.find((name) => name === part.content);
      if (!directive && part.type !== 'image') continue;
      flush(index);
      blocks.push(directive ? { kind: directive, origin: this.#locate(token, directive) } : this.#picture(part, token));
    }
    flush(inline.length);
    return blocks;
  }

  #picture(image: Token, paragraph: Token): Block {
    const show = String(image.attrGet('src'));
    const caption = [image.content, image.attrGet('title')].filter(Boolean).join(' ');
    const origin = this.#locate(paragraph, show.split(' ')[0]);
    const exhibit: Exhibit = {
      show: [{ value: show, origin }],
      side: 'front',
      as: 'row',
      turn: 0,
      callouts: [],
      riders: [],
      origin,
    };
    const captioned = caption ? { value: caption, origin: this.#locate(paragraph, image.content) } : undefined;
    return { kind: 'figure', figure: { rows: [[exhibit]], mayWrap: true, caption: captioned, origin } };
  }

  #textOnly(token: Token): Prose {
    const inline = this.#inline(token);
    if (inline.some(({ type }) => type === 'image')) {
      const hint = 'Put it in a paragraph, or name it under `icons` in the game and write {NAME}.';
      this.problems.add('bad-rulebook', this.#locate(token, '!['), 'a heading or a cell cannot hold a picture', hint);
    }
    return this.#prose(linesOf(inline), token);
  }

  #table(): Table {
    const aligns: Table['aligns'] = [];
    const readRow = (row: Token) => {
      const cells = this.#children((cell) => {
        if (cell.tag === 'th') aligns.push((String(cell.attrGet('style')).split(':')[1] ?? 'start') as 'start');
        return this.#textOnly(row);
      });
      this.#checkCells(row, cells.length);
      return cells;
    };
    const [head = [], ...rows] = this.#children(() => this.#children(readRow)).flat();
    const hasHead = head.some(({ lines }) => lines.some(({ spans }) => spans.length > 0));
    return { kind: 'table', head: hasHead ? head : undefined, rows, aligns };
  }

  /** Markdown drops the cells that a row has beyond its header's. */
  #checkCells(row: Token, columns: number): void {
    const line = this.source.lineText((row.map?.[0] ?? 0) + 1) ?? '';
    const cells = line.replace(/^([\s>]|[-*+] |\d+[.)] )*\||(?<!\\)\|\s*$/g, '').split(/(?<!\\)\|/);
    const extra = cells.slice(columns).find((cell) => cell.trim() !== '');
    if (extra === undefined) return;
    this.problems.add(
      'bad-rulebook',
      this.#locate(row, extra.trim()),
      `this row has ${plural(cells.length, 'cell')}, and the table has ${plural(columns, 'column')}`,
      'Add a column to the first two lines of the table, or write \\| to print a bar.',
    );
  }

  #fence(token: Token): Block | Block[] {
    const [name = '', ...rest] = token.info.trim().split(/\s+/);
    const typed = token.content.replace(/\n$/, '').split('\n');
    const meant = nearest(name, Object.keys(FENCES)) as keyof typeof FENCES | undefined;
    const origin = this.#locate(token, token.info.trim());
    if (meant && meant === name && rest.length === 0) {
      if (runsOn(token)) {
        const hint = `After its last key, put ${token.markup} on a line of its own.`;
        this.problems.add(
          'bad-rulebook',
          origin,
          `this ${name} block is not closed, so it takes in what follows`,
          hint,
        );
        return [];
      }
      if (meant === 'check') return [];
      const block = { kind: FENCES[meant] };
      this.fences.push({ block, ...yamlIn(token, this.source) });
      return block;
    }
    if (meant) {
      const hint = `Write just ${quote(meant)} here, and its keys on the lines below.`;
      this.problems.add('bad-rulebook', origin, `there is no block ${quote(token.info.trim())}`, hint);
      if (meant === 'check') return [];
    }
    const spaced = (line: string) => line.replaceAll('\t', '    ');
    const lines = this.#say(typed.join('\n'), token)
      .split('\n')
      .map((line) => ({ spans: [{ text: spaced(line), bold: false, italic: false, isLiteral: true }] }));
    return { kind: 'literal', prose: this.#prose(lines, token) };
  }

  #prose(lines: Prose['lines'], token: Pick<Token, 'map'>): Prose {
    return { lines, locate: (needle) => this.#locate(token, needle) };
  }

  #locate(token: Pick<Token, 'map'>, needle?: string): Origin {
    return { source: this.source, path: [], position: this.#position(token, needle) };
  }

  /** markdown-it knows a block's lines, but no columns, so the text is looked for: first in braces, then anywhere. */
  #position({ map }: Pick<Token, 'map'>, needle?: string): { line: number; column: number } {
    const [first, last] = map ?? [0, 1];
    const literal = needle?.replace(/[^\p{L}\p{N}\s]/gu, (sign) => (sign < '\x7f' ? `\\${sign}` : sign));
    for (const pattern of literal ? [`(?<!\\\\)\\{ *${literal} *\\}`, literal] : []) {
      for (let line = first + 1; line <= last; line++) {
        const found = (this.source.lineText(line) ?? '').search(new RegExp(pattern));
        if (found >= 0) return { line, column: found + 1 };
      }
    }
    return { line: first + 1, column: Math.max(0, (this.source.lineText(first + 1) ?? '').search(/\S/)) + 1 };
  }
}

const isBreak = (part?: Token) => !part || part.type.endsWith('break');
const isWords = ({ type, content }: Token) => type !== 'image' && content.trim() !== '';
const ENDS_SENTENCE = /[\p{Sentence_Terminal}:…][\p{Pe}\p{Pf}"'*_\s]*$/u;

/** Moves a picture that was typed inside a sentence to the end of its paragraph. */
function withSentencesWhole(inline: Token[]): Token[] {
  const [kept, moved]: [Token[], Token[]] = [[], []];
  for (const [index, part] of inline.entries()) {
    const before = part.type === 'image' ? kept.findLast(isWords) : undefined;
    const after = before && inline.find((other, at) => at > index && isWords(other));
    const [last, next] = [kept.at(-1), inline[index + 1]];
    // On a line of its own, it may follow a label that has no full stop.
    const isBetween = after && isBreak(last) && isBreak(next) && !/^\s*\p{Ll}/u.test(after.content);
    if (!before || !after || isBetween || ENDS_SENTENCE.test(before.content)) {
      kept.push(part);
      continue;
    }
    moved.push(part);
    // One of the two spaces round it goes too.
    if (!last || !(isBreak(next) || /^[\s,.;]/.test(next?.content ?? ''))) continue;
    if (isBreak(last)) kept.pop();
    else last.content = last.content.trimEnd();
  }
  return [...kept, ...moved];
}
