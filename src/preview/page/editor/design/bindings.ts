// A value that follows the record, to and from the Handlebars that says so.
import { printed, type Value } from '../../../../model/value.ts';

export type Binding =
  | { kind: 'fixed' | 'formula' }
  | { kind: 'field'; field: string }
  /** By the field's value as it prints. `otherwise` may be empty. */
  | { kind: 'cases'; field: string; cases: [when: string, then: string][]; otherwise: string };

const NAME = String.raw`\[[^\]]+\]|[\p{L}_][\p{L}\p{N}_-]*`;
const FIELD = new RegExp(String.raw`^\{\{\s*(${NAME})\s*\}\}$`, 'u');
const CASE = new RegExp(
  String.raw`\{\{(#|else )if \(eq (${NAME}) ('[^']*'|"(?:\\"|[^"])*"|-?[\d.]+)\)\}\}((?:(?!\{\{).)*)`,
  'suy',
);
const LAST = /^(?:\{\{else\}\}((?:(?!\{\{).)*))?\{\{\/if\}\}$/s;
/** Words that Handlebars would not take for a field. */
const RESERVED = ['this', 'else', 'true', 'false', 'null', 'undefined', 'as'];

const bare = (name: string) => name.replace(/^\[|\]$/g, '');
const typedName = (field: string) =>
  /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(field) && !RESERVED.includes(field) ? field : `[${field}]`;

export const fieldFormula = (field: string) => `{{${typedName(field)}}}`;

/** What a text can print besides its record's fields. */
export const FACTS = Object.entries({
  '{{@index}}': 'Its number in the deck',
  '{{@total}}': 'How many the deck has',
  '{{pad @index 3}}': 'Its number, as 007',
  '{{pad @total 3}}': 'How many, as 060',
  '{{@deck.title}}': 'The deck’s title',
  '{{@game.title}}': 'The game’s title',
  '{{@game.version}}': 'The game’s version',
}).map(([field, label]) => ({ field, label }));

/** After a space, unless the text ends in a sign that joins, as in `3/4`. */
export const withInserted = (text: string, formula: string) =>
  `${text}${/(^|[\s/(#+×–-])$/.test(text) ? '' : ' '}${formula}`;

export const withoutFormulas = (text: string) => text.replace(/\{\{.*?\}\}/g, '').trim();

export const isFormula = (value: Value | null | undefined) => typeof value === 'string' && value.includes('{{');

export function bindingOf(value: Value | null): Binding {
  if (!isFormula(value)) return { kind: 'fixed' };
  const text = printed(value);
  const field = FIELD.exec(text)?.[1];
  if (field) return { kind: 'field', field: bare(field) };
  const found = [...text.matchAll(new RegExp(CASE, 'gsuy'))];
  const last = LAST.exec(text.slice(found.reduce((length, [whole]) => length + whole.length, 0)));
  const name = found[0]?.[2];
  if (
    !last ||
    !name ||
    found.some(([, opening, other], index) => other !== name || (opening === '#') !== (index === 0))
  )
    return { kind: 'formula' };
  const cases = found.map(([, , , when = '', then = '']): [string, string] => [
    when.replace(/^'(.*)'$|^"(.*)"$/s, (_, single, double) => single ?? double.replaceAll('\\"', '"')),
    then,
  ]);
  return { kind: 'cases', field: bare(name), cases, otherwise: last[1] ?? '' };
}

/** With no case that says anything, it is just `otherwise`. */
export function casesFormula({ field, cases, otherwise }: Omit<Binding & { kind: 'cases' }, 'kind'>): string {
  // Single quotes need no escape inside the double ones that YAML gives a formula.
  const quoted = (when: string) => (when.includes("'") ? `"${when.replaceAll('"', '\\"')}"` : `'${when}'`);
  const literal = (when: string) => (/^-?(0|[1-9]\d*)$/.test(when) ? when : quoted(when));
  const tests = cases
    .filter(([, then]) => then !== '')
    .map(([when, then]) => `if (eq ${typedName(field)} ${literal(when)})}}${then}`);
  return tests.length === 0 ? otherwise : `{{#${tests.join('{{else ')}${otherwise && `{{else}}${otherwise}`}{{/if}}`;
}
