import { posix } from 'node:path';
import { Document, isMap, Scalar, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import { BUNDLED_PREFIX, namesArt } from '../../model/assets.ts';
import { findColor } from '../../model/color.ts';
import { BUILT_IN_FIELDS } from '../../model/entry.ts';
import { asNumber, own, type Value } from '../../model/value.ts';
import type { SheetRecords } from './records.ts';

const MOST_CHOICES = 8;
const LONGEST_CHOICE = 24;
/** Bare, these would be an empty value, or a number and a mistyped comment. */
const MISREAD_BARE = /^(null$|~$|[-+]?[\d.]+ +\/\/ )/;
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
  const pictures = choices.filter(namesArt).length;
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

/** A deck file that holds the table. `route` leads from that file's folder to the spreadsheet's, where its pictures are. */
export function deckYaml({ fields, rows }: SheetRecords, route: string): string {
  const types = fields
    .filter((field) => !BUILT_IN_FIELDS.includes(field))
    .map((field) => {
      const values = rows.flatMap((row) => own(row.fields, field) ?? []).map(String);
      return [field, inferType(field, values, values.length < rows.length)] as const;
    });
  const moved = (value: string) =>
    route && namesArt(value) && !isBundledIcon(value) ? posix.join(route, value) : value;
  const order = [...new Set([fields.includes('name') ? 'name' : 'title', ...fields])];
  const cards = rows.map(
    (row) =>
      new Map(
        order.flatMap((field) => (Object.hasOwn(row.fields, field) ? [[field, moved(String(row.fields[field]))]] : [])),
      ),
  );

  // With no types of its own, the writer leaves +1 and 007 bare, and kitpress reads them back as typed.
  const document = new Document({ ...(types.length > 0 && { fields: new Map(types) }), cards }, { schema: 'failsafe' });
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
