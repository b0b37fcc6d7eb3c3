import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { plural, quote } from '../../model/diagnostics/message.ts';
import { namesArt } from '../../model/project/assets.ts';
import type { Component } from '../../model/project/component.ts';
import { type Entry, originOfField } from '../../model/project/entry.ts';
import { isAddress } from '../../model/project/field-names.ts';
import type { Value } from '../../model/value.ts';

/** What other card makers read as markup, and kitpress prints as it stands. */
export const FOREIGN = {
  lineBreak: /(?<!\\)(?:\\r)?\\n|<(?:br|BR) ?\/?>|\[br\]|\\13\\|%n(?=\p{Lu}|\P{L})/gu,
  bold: /<\/?(?:b|strong)>|\[b\](?=[^[]+\[\/b\])|\[\/b\]/gi,
  italic: /<\/?(?:i|em)>|\[i\](?=[^[]+\[\/i\])|\[\/i\]/gi,
  entity: /&(?:[a-z]{2,8}|#\d{2,7}|#x[\da-f]{2,6});/gi,
  tag: /<\/[a-z]+\d?>|<(?:img|hr|span|font|div) [^<>]*>/gi,
};

const REMEDIES: Record<string, string> = {
  lineBreak: 'Type a real line break: Alt+Enter or Ctrl+Enter in a cell, or a | block in YAML.',
  bold: 'Type **bold**.',
  italic: 'Type *italic*.',
  entity: 'Type the character itself, such as &.',
  tag: 'Take the tag out; text takes **bold**, *italic* and {icon}.',
};

const MAY_BE_FOREIGN = /[\\<&[]|%n/;

/** Whether a value is words, and not a path or an address, where these signs mean something else. */
export function mayHoldForeignMarkup(field: string, value: unknown): value is string {
  return (
    typeof value === 'string' &&
    MAY_BE_FOREIGN.test(value) &&
    field !== 'notes' &&
    !namesArt(value) &&
    (/ /.test(value) || !isAddress(value))
  );
}

/** One warning for each kind of markup in each field, at the first record that has it. */
export function reportForeignMarkup(entries: Entry[], component: Component, problems: Problems): void {
  const found = new Map<string, { entry: Entry; field: string; sign: string; remedy: string; others: number }>();
  const search = (entry: Entry, field: string, value: Value | undefined) => {
    if (typeof value === 'object') for (const item of Object.values(value)) search(entry, field, item);
    if (!mayHoldForeignMarkup(field, value) || problems.isAllowed('foreign-markup', { component, entry })) return;
    let rest = value;
    for (const [kind, pattern] of Object.entries(FOREIGN)) {
      const [sign, earlier] = [rest.match(pattern)?.[0], found.get(`${kind} ${field}`)];
      if (sign === undefined) continue;
      rest = rest.replace(pattern, '');
      if (earlier) earlier.others++;
      else found.set(`${kind} ${field}`, { entry, field, sign, remedy: REMEDIES[kind] as string, others: 0 });
    }
  };
  for (const entry of entries)
    for (const field in entry.fields) if (!entry.formulas?.[field]) search(entry, field, entry.fields[field]);
  for (const { entry, field, sign, remedy, others } of found.values()) {
    problems.add(
      'foreign-markup',
      originOfField(entry, field),
      `${quote(sign)} is another program's markup, and prints as typed${others > 0 ? `, here and in ${plural(others, 'more text')}` : ''}`,
      remedy === REMEDIES.tag ? remedy : `${remedy} \`kitpress import\` converts a whole spreadsheet.`,
      { component, entry },
    );
  }
}
