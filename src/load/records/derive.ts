import { Fault, type Problems, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { keyWithin, type Origin, within } from '../../model/diagnostics/origin.ts';
import type { Component } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import { RecordView } from '../../model/project/record-view.ts';
import { isUnknown, shownOf, UNKNOWN, Unknown } from '../../model/unknown.ts';
import { asNumber, type Fields, isFields, own, printed, type Value } from '../../model/value.ts';
import { compileInterpolation } from '../../syntax/interpolation.ts';
import { componentScope, type Interpolation, warnOfShadowed } from '../../syntax/scope.ts';
import { holdsValues, refuseHandlebarsInValues } from '../../syntax/values/tokens.ts';
import type { Loading } from '../loading.ts';

/** Works a field out for the record at `index`, from these fields. */
type Derivation = (fields: Fields, index: number, tables: Fields) => unknown;

interface DerivedField extends Pick<Interpolation, 'shadowed'> {
  formula: Derivation;
  /** A problem with it has been reported. */
  isFaulty?: boolean;
}

/** Adds the computed fields, in the order they are written. A record's own value wins over the formula. */
export async function deriveFields(entries: Entry[], component: Component, loading: Loading): Promise<void> {
  if (entries.length === 0) return;
  const hasValuedTables = component.data.derive !== undefined && holdsValues(loading.game.tables);
  for (const [field, typed] of Object.entries(component.data.derive ?? {})) {
    const origin = within(component.origin, 'derive', field);
    try {
      const { formula, shadowed, isFaulty } = await compileFormula(typed, origin, entries, component, loading);
      let isFinal = true;
      for (const [index, entry] of entries.entries()) {
        if (Object.hasOwn(entry.fields, field)) continue;
        const run = () => formula(entry.fields, index, loading.game.tables);
        // It runs again once the values in those texts are filled in, and any fault is reported then.
        const isEarly = hasValuedTables || holdsValues(entry.fields);
        const value = present(isEarly ? unlessFaulty(run) : run());
        isFinal &&= !isEarly;
        entry.formulas = {
          ...entry.formulas,
          [field]: (fields, tables, report) => reworked(() => formula(fields, index, tables), report),
        };
        if (isEarly) entry.fieldOrigins = { ...entry.fieldOrigins, [field]: origin };
        if (value === undefined) continue;
        checkLimit(printed(value).length, LIMITS.textLength, 'characters in one value', 'Derive something shorter.');
        entry.fields = { ...entry.fields, [field]: value };
        entry.fieldOrigins = { ...entry.fieldOrigins, [field]: origin };
      }
      const slips = shadowed?.() ?? [];
      for (const read of slips) warnOfShadowed(read, origin, loading.problems, { component });
      if (isFinal && !isFaulty && slips.length === 0 && !component.incomplete)
        lintTaken(field, entries, component, loading.problems);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      loading.problems.add(error.code, origin, error.message, error.hint, { component });
      component.incomplete = true;
      // Later formulas would only fail for the same cause.
      if (error.code === 'over-limit') return;
    }
  }
}

function lintTaken(field: string, entries: Entry[], component: Component, problems: Problems): void {
  if (entries.some(({ fields, formulas }) => own(formulas, field) && Object.hasOwn(fields, field))) return;
  const [reason, hint] = entries.every(({ fields }) => Object.hasOwn(fields, field))
    ? [`each has its own ${field}, which wins`, 'Derive a field of another name, or remove this formula.']
    : [
        'the formula gives nothing for any that lacks it',
        'Check the fields and table keys that it reads, or remove it.',
      ];
  const message = `no record takes the derived ${quote(field)}: ${reason}`;
  problems.add('unused-field', keyWithin(component.origin, 'derive', field), message, hint, { component });
}

const present = (value: unknown) => (value === null || value === '' ? undefined : (value as Value | undefined));

/** What a formula gives for a record of which some fields are hidden. */
function reworked(run: () => unknown, report?: (fault: Fault) => void): Value | Unknown | undefined {
  const value = unlessFaulty(run, (fault) => report?.(fault) ?? UNKNOWN);
  return isUnknown(value) ? new Unknown(present(shownOf(value))) : present(value);
}

async function compileFormula(
  typed: Value,
  origin: Origin,
  entries: Entry[],
  component: Component,
  loading: Loading,
): Promise<DerivedField> {
  const { game, problems } = loading;
  if (isFields(typed)) {
    // One that lacks `expr` has been reported.
    if (typed.expr === undefined) return { formula: () => undefined, isFaulty: true };
    const { compileDerivation } = await import('./derive-expression.ts');
    return { formula: compileDerivation(String(typed.expr), entries, component, loading) };
  }
  refuseHandlebarsInValues(String(typed), game);
  const { evaluate, reads, shadowed } = await compileInterpolation(String(typed));
  const isFaulty = !component.incomplete && lintReads(reads, origin, entries, component, problems);
  if (!reads.some((read) => read.startsWith('@')))
    return { formula: (fields) => evaluate({ fields, data: {}, palette: game.colors }), shadowed, isFaulty };
  // Counts are read only once all is derived, since one may be a formula's result.
  const counted = entries.map((entry) => ({ ...entry, count: asNumber(entry.fields.count) ?? 1 }));
  const { data, palette } = componentScope(new RecordView(game, []), { ...component, entries: counted });
  // As in a template, records with a count of 0 are not counted in `@index` and `@total`.
  const total = counted.filter(({ count }) => count > 0).length;
  let [inPlay, leftOut] = [0, total];
  const numbers = counted.map(({ count }) => (count > 0 ? ++inPlay : ++leftOut));
  const formula: Derivation = (fields, index, tables) =>
    evaluate({
      fields,
      data: {
        ...data,
        game: tables === game.tables ? data.game : { ...(data.game as Fields), tables },
        tables,
        index: numbers[index],
        total,
      },
      palette,
    });
  return { formula, shadowed, isFaulty };
}

/** Reports the names that no record has, for which Handlebars would print nothing. True if there are any. */
function lintReads(
  reads: string[],
  origin: Origin,
  entries: Entry[],
  component: Component,
  problems: Problems,
): boolean {
  let isFaulty = false;
  const derived = Object.keys(component.data.derive ?? {});
  const ahead = derived.slice(derived.indexOf(String(origin.path.at(-1))));
  for (const name of reads.filter((read) => !read.startsWith('@') && !read.endsWith('?'))) {
    const isExpected = own(component.fieldTypes, name) !== undefined || derived.includes(name);
    if ((isExpected && !ahead.includes(name)) || entries.some(({ fields }) => Object.hasOwn(fields, name))) continue;
    const known = new Set(entries.flatMap(({ fields }) => Object.keys(fields)));
    const hint = ahead.includes(name) ? `Derive ${name} above this field.` : suggest(name, known);
    problems.add('absent-field', origin, `no record of ${component.id} has a field ${quote(name)}`, hint, {
      component,
    });
    isFaulty = true;
  }
  return isFaulty;
}
