import { CST, Lexer, Parser } from 'yaml';
import type { Key } from '../../model/diagnostics/origin.ts';

export type ScalarForm = 'plain' | 'single' | 'double' | 'literal' | 'folded';

/** Where a value is typed. It ends at its last character, before any comment or line end. */
export interface YamlNode {
  kind: 'scalar' | 'alias' | 'map' | 'list';
  form: ScalarForm | 'block' | 'flow';
  start: number;
  end: number;
  /** What a scalar says, or the name that an alias gives. */
  text: string;
  items: YamlItem[];
}

/** A key with its value, or an item of a list. It starts at the key or the dash. */
export interface YamlItem {
  start: number;
  end: number;
  key?: YamlNode;
  /** Just past the colon or the dash, and any anchor or tag. */
  mark: number;
  anchor?: string;
  value?: YamlNode;
}

const FORMS = { scalar: 'plain', 'single-quoted-scalar': 'single', 'double-quoted-scalar': 'double' } as const;
const MARKS = ['seq-item-ind', 'explicit-key-ind', 'map-value-ind', 'anchor', 'tag'];

const endOf = ({ offset, source }: { offset: number; source: string }) => offset + source.length;
const saidBy = (token: CST.FlowScalar | CST.BlockScalar) => CST.resolveAsScalar(token, false, () => {})?.value ?? '';

/** The first document's value. Undefined where there are only comments. */
export function treeOf(text: string): YamlNode | undefined {
  for (const token of new Parser().parse(text)) if (token.type === 'document') return nodeOf(token.value);
  return undefined;
}

function nodeOf(token: CST.Token | null | undefined): YamlNode | undefined {
  if (!token) return undefined;
  const start = token.offset;
  switch (token.type) {
    case 'alias':
      return { kind: 'alias', form: 'plain', start, end: endOf(token), text: token.source.slice(1), items: [] };
    case 'scalar':
    case 'single-quoted-scalar':
    case 'double-quoted-scalar':
      if (token.source === '') return undefined;
      return { kind: 'scalar', form: FORMS[token.type], start, end: endOf(token), text: saidBy(token), items: [] };
    case 'block-scalar': {
      const head = token.props.map((part) => (part as CST.SourceToken).source).join('');
      const lines = (head + token.source).replace(/^\S*\+/.test(head) ? /\n$/ : /\n[ \n]*$/, '');
      const form = head[0] === '|' ? 'literal' : 'folded';
      return { kind: 'scalar', form, start, end: start + lines.length, text: saidBy(token), items: [] };
    }
    case 'block-map':
    case 'block-seq': {
      const items = token.items.flatMap((item) => itemOf(item) ?? []);
      const [kind, end] = [token.type === 'block-map' ? 'map' : 'list', items.at(-1)?.end ?? start] as const;
      return { kind, form: 'block', start: items[0]?.start ?? start, end, text: '', items };
    }
    case 'flow-collection': {
      const items = token.items.flatMap((item) => itemOf(item) ?? []);
      const kind = token.start.source === '{' ? 'map' : 'list';
      return { kind, form: 'flow', start, end: endOf(token.end[0] ?? token.start), text: '', items };
    }
    default:
      return undefined;
  }
}

function itemOf({
  start: before,
  key: keyToken,
  sep = [],
  value: valueToken,
}: CST.CollectionItem): YamlItem | undefined {
  const [key, value] = [nodeOf(keyToken), nodeOf(valueToken)];
  const marks = [...before, ...sep].filter(({ type }) => MARKS.includes(type));
  const start = Math.min(marks[0]?.offset ?? Infinity, (key ?? value)?.start ?? Infinity);
  if (start === Infinity) return undefined;
  const last = marks.at(-1);
  const mark = Math.max(last ? endOf(last) : start, key?.end ?? 0);
  const anchor = marks.find(({ type }) => type === 'anchor')?.source.slice(1);
  return { start, end: value?.end ?? mark, key, mark, anchor, value };
}

/** The loader passes over an empty item, so it has no index. */
function isCounted({ key, value }: YamlItem): boolean {
  if (key || value?.kind !== 'scalar') return (key ?? value) !== undefined;
  return value.form === 'plain' ? value.text !== '~' && value.text !== 'null' : value.text.trim() !== '';
}

export const listedIn = (list: YamlNode) => list.items.filter(isCounted);

export function itemAt(node: YamlNode | undefined, key: Key): YamlItem | undefined {
  if (node?.kind === 'list') return listedIn(node)[Number(key)];
  return node?.items.find((item) => item.key?.text === String(key));
}

/** The items that a path leads through, as far as it goes. */
export function itemsAlong(root: YamlNode | undefined, path: readonly Key[]): YamlItem[] {
  const items: YamlItem[] = [];
  for (const key of path) {
    const item = itemAt(items.length > 0 ? items.at(-1)?.value : root, key);
    if (!item) break;
    items.push(item);
  }
  return items;
}

export function itemsUnder(node: YamlNode | undefined): YamlItem[] {
  return node?.items.flatMap((item) => [item, ...itemsUnder(item.value)]) ?? [];
}

/** The lexer marks a scalar's text, which may start with # too, by a token before it. */
export function hasComment(text: string): boolean {
  return [...new Lexer().lex(text)].some((token, at, all) => token[0] === '#' && all[at - 1] !== CST.SCALAR);
}

export const isCollection = (node?: YamlNode) => node?.kind === 'map' || node?.kind === 'list';
