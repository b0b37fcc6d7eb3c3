// Cuts a look's boxes to one deck. assets/looks/README.md describes the keys that say how.

import { Document, isMap, isScalar, isSeq, visit } from 'yaml';
import { FLOWS } from '../../model/box-flows.ts';
import { type Fields, isFields, type Value } from '../../model/value.ts';
import { roundNumber } from '../../support/numbers.ts';
import { braced, presenceOf } from './phrases.ts';
import type { DeckField, FieldRole } from './survey.ts';

/** What a look is told of the deck. */
export interface Measurements {
  /** What `$name` stands for. */
  words: Record<string, Value>;
  flags: Record<string, boolean>;
  fields: DeckField[];
  faces: number;
  /** What `$value`, `$label` and `$labelled` stand for, in a box for one field. */
  wordsFor(field: DeckField): Record<string, string>;
  /** What lengths in mm, and sizes of type, are multiplied by. */
  scale: number;
  typeScale: number;
  /** Give the project's name for one of the look's parts or pictures. */
  part(name: string): string;
  picture(file: string): string;
}

const SMALLEST_TYPE = { 'font-size': 5.5, 'min-font-size': 5 };
const LINE_WIDTH = 130;

/** These have a badge or a label, which must not be left empty on a card that is added later. */
const ALWAYS_ASKED: FieldRole[] = ['cost', 'numbers', 'facts', 'kinds', 'references'];

/** The box as this deck needs it: not at all, once, or once for each of some fields. `asked` are those of the `if` round it. */
export function tailor(source: Fields, deck: Measurements, asked: DeckField[] = []): Fields[] {
  const { only, needs, lacks, for: each, ...rest } = withCases(source, deck);
  const inRoles = (roles?: Value) =>
    String(roles)
      .split(' ')
      .flatMap((role) => deck.fields.filter((one) => one.role === role));
  const ifAny = (fields: DeckField[], box: Fields, measurements: Measurements) => {
    const isAsked = asked.length > 0 && asked.every((field) => fields.includes(field));
    const isDecorated = !FLOWS.some((flow) => flow in box) && fields.some(({ role }) => ALWAYS_ASKED.includes(role));
    if (isAsked || (!isDecorated && isOnEveryFace(fields, deck))) return cut(box, measurements, asked);
    return cut(box, measurements, fields).map((one) => ({ if: braced(presenceOf(fields)), ...one }));
  };
  if (only !== undefined && !holds(String(only), deck)) return [];
  if (each !== undefined)
    return inRoles(each).flatMap((field) =>
      ifAny([field], rest, { ...deck, words: { ...deck.words, ...deck.wordsFor(field) } }),
    );
  if (needs !== undefined) return inRoles(needs).length === 0 ? [] : ifAny(inRoles(needs), rest, deck);
  const others = inRoles(lacks);
  return cut(rest, deck, asked).map((box) =>
    others.length > 0 ? { unless: braced(presenceOf(others)), ...box } : box,
  );
}

function isOnEveryFace(fields: DeckField[], { faces }: Measurements): boolean {
  return new Set(fields.flatMap(({ occurrences }) => occurrences.map(({ face }) => face))).size === faces;
}

/** Every word must hold. `a|b` is either, and `no-a` the opposite. */
function holds(condition: string, { flags, fields }: Measurements): boolean {
  const is = (name: string): boolean =>
    name.startsWith('no-') ? !is(name.slice(3)) : (flags[name] ?? fields.some(({ role }) => role === name));
  return condition.split(' ').every((either) => either.split('|').some(is));
}

function withCases(source: Fields, deck: Measurements): Fields {
  const box: Fields = {};
  for (const [key, value] of Object.entries(source)) {
    if (!key.startsWith('when ')) box[key] = value;
    else if (holds(key.slice('when '.length), deck)) Object.assign(box, value);
  }
  return Object.fromEntries(Object.entries(box).filter(([, value]) => value !== null));
}

function cut(source: Fields, deck: Measurements, asked: DeckField[]): Fields[] {
  const box: Fields = {};
  for (const [typed, value] of Object.entries(source)) {
    const key = String(filled(typed, deck));
    if (FLOWS.some((flow) => flow === key)) {
      const children = (value as Fields[]).flatMap((child) => tailor(child, deck, asked));
      if (children.length > 0) box[key] = children;
      else if (source.grow === undefined) return [];
    } else if (key === 'use') box.use = deck.part(String(value));
    else if (/\.svg$/.test(String(value))) box[key] = deck.picture(String(value));
    else box[key] = filled(scaled(key, value, deck), deck);
  }
  return [tidied(box)];
}

/** What is left out may leave a gap with nothing to part, or a stack of one picture. */
function tidied(box: Fields): Fields {
  const flow = FLOWS.find((key) => key in box) ?? '';
  const [child, ...others] = (box[flow] ?? []) as Fields[];
  if (!child || others.length > 0) return box;
  const { gap, ...kept } = box;
  const { [flow]: _, ...outer } = kept;
  const isLayer = flow === 'stack' && !('padding' in outer) && 'image' in child;
  const isPlain = Object.keys(child).every((key) => !(key in outer) && !['if', 'unless', 'note'].includes(key));
  return isLayer && isPlain ? { ...outer, ...child } : kept;
}

function scaled(key: string, value: Value, { scale, typeScale }: Measurements): Value {
  if (typeof value !== 'string') return value;
  if (key === 'font-size' || key === 'min-font-size')
    return value.replace(/^[\d.]+(?=pt)/, (size) =>
      String(Math.max(SMALLEST_TYPE[key], Math.round(2 * typeScale * Number(size)) / 2)),
    );
  return value.replace(/[\d.]+(?=mm)/g, (length) => {
    const exact = scale * Number(length);
    return String(exact > 4 && scale !== 1 ? Math.round(2 * exact) / 2 : Math.max(0.1, roundNumber(exact, 1)));
  });
}

function filled(value: Value, deck: Measurements): Value {
  if (isFields(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, filled(item, deck)]));
  if (typeof value !== 'string') return value;
  const wordFor = (name: string) => {
    if (deck.words[name] === undefined) throw new Error(`A look uses $${name} where it stands for nothing.`);
    return deck.words[name];
  };
  if (/^\$\w+$/.test(value)) return wordFor(value.slice(1));
  return value.replace(/\$(\w+)/g, (_, name) => String(wordFor(name)));
}

/** A box on one line where it fits, and each `note` as a comment above its box. */
export function templateText(root: Fields, heading: string): string {
  const document = new Document(root, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      if (/[{#\n]/.test(String(node.value))) node.type = 'QUOTE_DOUBLE';
    },
    Map(_, node, path) {
      const note = node.get('note');
      node.delete('note');
      const lines = String(note ?? '').split('\n');
      if (note) node.commentBefore = lines.map((line) => ` ${line}`).join('\n');
      const indent = 2 * path.filter((above) => isSeq(above) || isMap(above)).length;
      const holdsBoxes = node.items.some(({ value }) => !isScalar(value) && !(isMap(value) && node.has('use')));
      node.flow = indent > 0 && !holdsBoxes && indent + JSON.stringify(node).length + 4 <= LINE_WIDTH;
    },
  });
  const comment = heading.replace(/.+/g, '# $&');
  return `${comment}\n${document.toString({ lineWidth: 0, doubleQuotedMinMultiLineLength: Infinity })}`;
}
