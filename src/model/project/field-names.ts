import type { Source } from '../diagnostics/origin.ts';

/** Fields that hold rules text. */
export const PASSAGE = /^(text|description|effect|rules?|ability|body|question|prompt|(rules|card)[-_ ]text)$/i;

export const FLAVOR = /^(flavou?r([-_ ]text)?|quote)$/i;

/** Whether a value reads as a sentence rather than a label. */
export function isProse(value: unknown): value is string {
  return typeof value === 'string' && value.split(' ', 5).length > 4;
}

/** What other tools call `count`. */
export const COUNT_SYNONYM = /^(qty\.?|quantity|copies)$/;

/** A web address is text, even where it ends as a picture's name does. */
export function isAddress(value: unknown): boolean {
  return typeof value === 'string' && /\b(https?|ftp):\/\/|^www\.\S+\//i.test(value);
}

const labels = new WeakMap<Source, ReadonlyMap<string, string>>();

/** Keeps the headings of a table, by field, where a field's name would not give them back. */
export function noteLabels(source: Source, byField: ReadonlyMap<string, string>): void {
  labels.set(source, byField);
}

/** A field's name as it was typed in this file. */
export function typedName(source: Source, field: string): string {
  return labels.get(source)?.get(field) ?? field;
}
