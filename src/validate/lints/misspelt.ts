import { distance } from 'fastest-levenshtein';
import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { isSwapped, plural, quote } from '../../model/diagnostics/message.ts';
import { keyWithin } from '../../model/diagnostics/origin.ts';
import { composed } from '../../model/names.ts';
import type { Component } from '../../model/project/component.ts';
import { BUILT_IN_FIELDS } from '../../model/project/entry.ts';
import { COST, COUNT_SYNONYM } from '../../model/project/field-names.ts';
import { isTyped, type Survey } from './survey.ts';

/** Keeps the search linear where a file has thousands of different keys. */
const MOST_CANDIDATES = 40;
const MOST_REPORTS = 20;

/** A slip in one of these changes what is in the box, even where no other record has it. */
const COUNTING_FIELDS = ['count', 'min-players'];

/** Warns of rare fields that look like common ones, and gives their names. */
export function lintMisspelt(
  component: Component,
  survey: Survey,
  isRead: (field: string) => boolean,
  problems: Problems,
): string[] {
  const common = [...survey].sort((a, b) => b[1].length - a[1].length).slice(0, MOST_CANDIDATES);
  const suspects: string[] = [];
  for (const [field, having] of survey) {
    if (BUILT_IN_FIELDS.includes(field)) continue;
    // French "cout" is a cost, and prints as one.
    const isCost = COST.test(field) && !survey.has('cost');
    const usual = common.find(([name, others]) => others.length >= 2 * having.length && isSlip(field, name));
    const meant =
      usual?.[0] ??
      (COUNT_SYNONYM.test(plain(field))
        ? 'count'
        : COUNTING_FIELDS.find((name) => !isCost && isScrambled(plain(field), plain(name))));
    if (meant === undefined || isRead(field)) continue;
    if (having.some((entry) => Object.hasOwn(entry.fields, meant) || !isTyped(entry, field))) continue;
    suspects.push(field);
    const reason = usual ? `${plural(usual[1].length, 'other record')} spell it` : 'the built-in field is';
    for (const entry of having.slice(0, MOST_REPORTS)) {
      problems.add(
        'misspelt-field',
        keyWithin(entry.origin, field),
        `${quote(field)} looks like a slip: ${reason} ${quote(meant)}`,
        `Write ${meant}. If it is a field of its own, add \`allow: misspelt-field\`.`,
        { component, entry },
      );
    }
  }
  return suspects;
}

const plain = (name: string) => composed(name).toLowerCase().replace(/[-_ ]/g, '');

/** text1 and text2, or side-a and side-b, are fields of their own. */
const stem = (name: string) => name.replace(/\d+|[-_ ].$|(?<=\p{Ll})\p{Lu}$/gu, '');

function isSlip(typed: string, name: string): boolean {
  const [a, b] = [plain(typed), plain(name)];
  if (a === b) return true;
  if (Math.abs(a.length - b.length) > 1 || b.length < 3 || b.length > 60 || stem(typed) === stem(name)) return false;
  return isScrambled(a, b) || (b.length > 3 && distance(a, b) === 1);
}

/** The same but for two neighbouring letters swapped, or one left out. */
function isScrambled(typed: string, name: string): boolean {
  return isSwapped(typed, name) || (typed.length < name.length && distance(typed, name) === 1);
}
