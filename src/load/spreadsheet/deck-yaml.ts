import { posix } from 'node:path';
import MarkdownIt from 'markdown-it';
import { Document, isMap, Scalar, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import { findColor } from '../../model/color.ts';
import type { Diagnostic } from '../../model/diagnostics/diagnostic.ts';
import { BUNDLED_PREFIX, namesArt } from '../../model/project/assets.ts';
import { BUILT_IN_FIELDS } from '../../model/project/entry.ts';
import { isAddress, typedName } from '../../model/project/field-names.ts';
import { asNumber, isFields, own, type Value } from '../../model/value.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { FOREIGN, mayHoldForeignMarkup } from '../records/foreign-markup.ts';
import type { SheetRecords } from './records.ts';
import { type CellRun, markupOf } from './rich-text.ts';

const markdown = new MarkdownIt();
const EMPHASIS_TAG = new RegExp(`(${FOREIGN.bold.source})|${FOREIGN.italic.source}`, 'gi');
const MOST_CHOICES = 8;
const LONGEST_CHOICE = 24;
/** Bare, these would be an empty value, or a number and a mistyped comment. */
const MISREAD_BARE = /^(null$|~$|[-+]?[\d.]+ +\/\/ )/;
const isArt = (value: string) => namesArt(value) && !isAddress(value);
const isBundledIcon = (value: string) => value.startsWith(BUNDLED_PREFIX);

/** The narrowest type that all of a column's values have, and that leaves its cards looking the same. */
function inferType(field: string, values: string[], optional: boolean): Value {
  const simple = (type: string) => (optional ? `${type}?` : type);
  const choices = [...new Set(values)];
  if (values.length === 0) return simple('text');
  if (choices.every((value) => /^[-+−]?\d+$/.test(value))) return simple('integer');
  if (choices.every((value) => asNumber(value) !== undefined)) return simple('number');
  if (choices.every((value) => /^(true|false)$/i.test(value))) return simple('boolean');
  if (/^colou?r$/.test(field) && choices.every((value) => value.startsWith('#') && findColor(value)))
    return simple('color');
  if (choices.every(isBundledIcon)) return simple('icon');
  const pictures = choices.filter(isArt).length;
  if (pictures === choices.length) return simple('image');
  // Declared as text, the pictures among these would print as their names.
  if (pictures > 0) return optional ? { optional: 'true' } : {};
  const isChoice =
    choices.length > 1 &&
    choices.length <= Math.min(MOST_CHOICES, values.length / 2) &&
    choices.every((value) => value.length <= LONGEST_CHOICE && !/[\n.]/.test(value));
  if (isChoice) return optional ? { enum: choices, optional: 'true' } : choices;
  return simple('text');
}

/** The tags that open and close in turn. A lone <B> may be just what it says. */
function pairedTags(text: string): RegExpExecArray[] {
  const open = new Map<boolean, RegExpExecArray>();
  const paired: RegExpExecArray[] = [];
  for (const tag of text.matchAll(EMPHASIS_TAG)) {
    const isBold = tag[1] !== undefined;
    const opening = open.get(isBold);
    open.delete(isBold);
    if (!tag[0].includes('/')) open.set(isBold, tag);
    else if (opening) paired.push(opening, tag);
  }
  return paired.sort((a, b) => a.index - b.index);
}

/** Text with other programs' line breaks, emphasis and entities as kitpress writes them. */
function ownMarkup(typed: string): string {
  const { unescapeAll } = markdown.utils;
  const decoded = (text: string) => text.replace(FOREIGN.entity, (entity) => escapeMarkup(unescapeAll(entity)));
  const text = typed.replace(FOREIGN.lineBreak, '\n');
  const runs: CellRun[] = [];
  let [done, style] = [0, {}];
  for (const { 0: tag, 1: bold, index } of pairedTags(text)) {
    runs.push({ text: decoded(text.slice(done, index)), ...style });
    style = { ...style, [bold ? 'bold' : 'italic']: !tag.includes('/') };
    done = index + tag.length;
  }
  runs.push({ text: decoded(text.slice(done)), ...style });
  return markupOf(runs) ?? decoded(text);
}

/**
 * A deck file that holds the table. `route` leads from that file's folder to the spreadsheet's, where its pictures are.
 * The spreadsheet may now be thrown away, so the file keeps the `doubts` that reading it raised.
 */
export function deckYaml({ fields, rows, mayBeCount }: SheetRecords, route: string, doubts: Diagnostic[]): string {
  const written = (field: string, value: Value): string | Map<string, unknown> => {
    if (isFields(value)) return new Map(Object.entries(value).map(([key, item]) => [key, written(key, item)]));
    if (mayHoldForeignMarkup(field, value)) return ownMarkup(value);
    const text = String(value);
    return route && isArt(text) && !isBundledIcon(text) ? posix.join(route, text) : text;
  };
  // A key is its own label, so it keeps a heading's capitals, unless kitpress knows it by its name.
  const keyOf = (field: string) =>
    !rows[0] || [...BUILT_IN_FIELDS, 'title', 'icon'].includes(field) || fields.includes('reverse')
      ? field
      : typedName(rows[0].origin.source, field).replaceAll(' ', '-');
  const types = fields
    .filter((field) => !BUILT_IN_FIELDS.includes(field) && field !== 'reverse')
    .map((field) => {
      const values = rows.flatMap((row) => own(row.fields, field) ?? []);
      const texts = values.map((value) => String(written(field, value)));
      const isTurned = rows.some((row) => isFields(row.fields.reverse) && own(row.fields.reverse, field) !== undefined);
      return [
        keyOf(field),
        isTurned ? { optional: 'true' } : inferType(field, texts, values.length < rows.length),
      ] as const;
    });
  const order = [...new Set([fields.includes('name') ? 'name' : 'title', ...fields])];
  const cards = rows.map(
    ({ fields: typed }) =>
      new Map(
        order.flatMap((field) =>
          Object.hasOwn(typed, field) ? [[keyOf(field), written(field, typed[field] as Value)]] : [],
        ),
      ),
  );

  // With no types of its own, the writer leaves +1 and 007 bare, and kitpress reads them back as typed.
  // To declare a field would answer whether it is the count. With `columns`, its key is read as a heading again.
  const declares = mayBeCount
    ? { columns: fields.includes('ID') ? { ID: 'ID' } : {} }
    : types.length > 0 && { fields: new Map(types) };
  const document = new Document({ ...declares, cards }, { schema: 'failsafe' });
  if (doubts.length > 0)
    document.commentBefore = doubts
      .map(({ file, message }) => ` To check, from ${file}: ${message}`.replace(/\s+/g, ' '))
      .join('\n');
  visit(document, {
    Scalar(_, node) {
      if (MISREAD_BARE.test(String(node.value))) node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  const declared = document.get('fields');
  for (const { value } of isMap(declared) ? declared.items : []) (value as YAMLMap).flow = true;
  for (const card of (document.get('cards') as YAMLSeq<YAMLMap>).items.slice(1)) card.spaceBefore = true;
  return document.toString({ lineWidth: 0, flowCollectionPadding: false }).replace('\ncards:\n', '\n\ncards:\n');
}
