// The Handlebars that a designer would type to print a field, or to ask whether a record has it.
import { needsLabel } from '../../layout/builtin/card-panel.ts';
import { labelFor } from '../../model/names.ts';
import type { Deck } from '../../model/project/component.ts';
import { isProse, PASSAGE, typedName } from '../../model/project/field-names.ts';
import { isFields, own, printed } from '../../model/value.ts';
import { groupBy } from '../../support/group-by.ts';
import { isTrue } from '../../syntax/helpers.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import type { DeckField } from './survey.ts';

const PLAIN_NAME = /^(?!(this|else|true|false|null|undefined|if|unless|each|with|log)$)\p{L}[\p{L}\p{N}_-]*$/u;

export const nameOf = (field: string) => (PLAIN_NAME.test(field) ? field : `[${field.replace(/[\\\]]/g, '\\$&')}]`);

/** Words of the designer's, which must not be read as markup or as Handlebars. */
export const literal = (words: string) => escapeMarkup(words);

export function labelOf({ field, occurrences }: DeckField): string {
  return literal(labelFor(typedName(occurrences[0].entry.origin.source, field)));
}

/** What is true of the records that have any of these fields. */
export function presenceOf(fields: DeckField[]): string {
  const tests = fields.map(({ field, occurrences }) =>
    occurrences.every(({ value }) => isTrue(value)) ? nameOf(field) : `(ne ${nameOf(field)} '')`,
  );
  return tests.length === 1 ? tests.join() : `(or ${tests.join(' ')})`;
}

export const braced = (expression: string) => `{{${expression.replace(/^\((.*)\)$/, '$1')}}}`;

export function printing(
  { field, role, occurrences }: DeckField,
  deck: Deck,
  hidden: (key: string) => boolean,
): string {
  const type = own(deck.fieldTypes, field);
  if (type?.item?.kind === 'icon') return `{{icon ${nameOf(field)}}}`;
  const values = (type?.item ?? type)?.target === undefined ? occurrences.map(({ value }) => value) : [];
  const name = nameOf(field);
  if (role !== 'passages' || values.flat().some(hasMore)) return inFull(name, values, hidden);
  // A passage that is made of sentences has a line for each.
  if (
    !values.some(
      (value) => typeof value === 'object' && Object.values(value ?? {}).some((item) => isProse(printed(item))),
    )
  )
    return `{{${name}}}`;
  const isKeyed = values.every((value) => isFields(value) && value.name === undefined);
  return isKeyed
    ? lineEach(name, '**{{@key}}:** {{this}}')
    : values.some(isFields)
      ? `{{${name}}}`
      : lineEach(name, '{{this}}');
}

/** With its label, unless it is the card's main text. */
export function labelledValue(one: DeckField, peers: DeckField[], value: string): string {
  if (one.role === 'passages' && !needsLabel(one, peers)) return value;
  const isList = one.occurrences.some(({ value }) => /^\s*([-•]|\d+\.) .*\n/.test(printed(value)));
  return `**${labelOf(one)}:**${isList ? '\n' : ' '}${value}`;
}

export function orElse(one: DeckField, faces: number, value: string, otherwise: string): string {
  return one.occurrences.length === faces ? value : `{{#if ${presenceOf([one])}}}${value}{{else}}${otherwise}{{/if}}`;
}

/** Several fields in one text, with a dot between those that the record has. */
export function runTogether(fields: DeckField[], faces: number, say: (one: DeckField) => string): string {
  const isAlways = ({ occurrences }: DeckField) => occurrences.length === faces;
  return fields
    .map((one, index) => {
      const before = fields.slice(0, index);
      const dot = index === 0 ? '' : before.some(isAlways) ? ' · ' : `{{#if ${presenceOf(before)}}} · {{/if}}`;
      return isAlways(one) || fields.length === 1
        ? dot + say(one)
        : `{{#if ${presenceOf([one])}}}${dot}${say(one)}{{/if}}`;
    })
    .join('');
}

/** `{{name}}` prints a named map by its name alone, so the rest of one is spelt out. */
function inFull(name: string, values: unknown[], hidden: (key: string) => boolean): string {
  const maps = values.flat().filter(isFields);
  if (!maps.some(hasMore)) return `{{${name}}}`;
  const pairs = maps.flatMap((map) => Object.entries(map)).filter(([key]) => !/^(notes|id)$/.test(key) && !hidden(key));
  const parts = [...groupBy(pairs, ([key]) => key)]
    .sort(([a], [b]) => Number(b === 'name') - Number(a === 'name'))
    .map(([key, found], index) => {
      const value = inFull(
        nameOf(key),
        found.map(([, item]) => item),
        hidden,
      );
      const said =
        key === 'name' ? `**${value}**` : PASSAGE.test(key) ? value : `(${literal(labelFor(key))}: ${value})`;
      const spaced = index > 0 ? ` ${said}` : said;
      return found.length < maps.length ? `{{#if (ne ${nameOf(key)} '')}}${spaced}{{/if}}` : spaced;
    })
    .join('');
  const item = values.flat().every(isFields) ? parts : `{{#if this.name}}${parts}{{else}}{{this}}{{/if}}`;
  if (values.every(isFields)) return `{{#with ${name}}}${item}{{/with}}`;
  return lineEach(name, item);
}

const lineEach = (name: string, line: string) => `{{#each ${name}}}${line}{{#unless @last}}\n{{/unless}}{{/each}}`;

function hasMore(value: unknown): boolean {
  if (!isFields(value)) return Array.isArray(value) && value.some(hasMore);
  return value.name === undefined ? Object.values(value).some(hasMore) : Object.keys(value).length > 1;
}
