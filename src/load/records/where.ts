import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { plural, quote } from '../../model/diagnostics/message.ts';
import { describeOrigin, within } from '../../model/diagnostics/origin.ts';
import { composed, looseSpelling } from '../../model/names.ts';
import type { Component } from '../../model/project/component.ts';
import { type Entry, originOfField } from '../../model/project/entry.ts';
import { namesField } from '../../syntax/cel/shape.ts';
import type { Loading } from '../loading.ts';
import { compileDerivation } from './derive-expression.ts';

/** The records that a component's `where` keeps. None where it is faulty. */
export function keptByWhere(entries: Entry[], component: Component, loading: Loading): Entry[] {
  const { game, problems } = loading;
  if (entries.length === 0) return entries;
  const origin = within(component.origin, 'where');
  const undecided: Entry[] = [];
  const choose = () => {
    const test = compileDerivation(String(component.data.where), entries, component, loading);
    const kept = entries.filter((entry, index) => {
      const verdict = test(entry.fields, index, game.tables);
      if (verdict === undefined) undecided.push(entry);
      if (verdict === undefined || typeof verdict === 'boolean') return verdict;
      const message = `where must be true or false, and is ${quote(verdict)} for the record at ${describeOrigin(entry.origin)}`;
      throw new Fault('bad-expression', message, 'Compare the value, as in record.set == "base".');
    });
    if (kept.length > 0) return kept;
    throw new Fault(
      'bad-value',
      `where keeps none of the ${plural(entries.length, 'record')}`,
      'Check the values that it compares.',
    );
  };
  const kept = problems.attempt(origin, choose, { component });
  if (!kept) component.incomplete = true;
  else if (undecided[0]) {
    problems.add(
      'skipped-records',
      origin,
      `where leaves out ${plural(undecided.length, 'record')} for lack of a field that it reads, starting at ${describeOrigin(undecided[0].origin)}`,
      'Say what is meant: has(record.FIELD) && ... leaves them out, and !has(record.FIELD) || ... keeps them.',
      { component },
    );
  }
  if (kept) warnOfNearMiss(entries, kept, component, problems);
  return kept ?? [];
}

/** Warns of a value that `where` just misses, such as "Night" for "night", since that record would be in no deck. */
function warnOfNearMiss(all: Entry[], kept: Entry[], component: Component, problems: Problems): void {
  const source = String(component.data.where);
  const wanted = [...source.matchAll(/"([^"]+)"|'([^']+)'/g)].map(([, double, single]) =>
    composed(double ?? single ?? ''),
  );
  const isKept = new Set(kept);
  const read = [...new Set(all.flatMap(({ fields }) => Object.keys(fields)))].filter((one) => namesField(source, one));
  for (const entry of all.filter((one) => !isKept.has(one))) {
    for (const field of read) {
      const typed = entry.fields[field];
      const value = typeof typed === 'string' ? composed(typed) : undefined;
      const meant =
        value && !wanted.includes(value) && wanted.find((one) => looseSpelling(one) === looseSpelling(value));
      if (!meant) continue;
      const message = `the \`where\` of ${component.id} leaves this record out, since ${quote(value)} is not ${quote(meant)}`;
      problems.add('skipped-records', originOfField(entry, field), message, `Write ${meant}.`, { component });
    }
  }
}
