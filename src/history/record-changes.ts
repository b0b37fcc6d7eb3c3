import { axisFields } from '../load/records/multiply-rows.ts';
import type { ChangeSubject } from '../model/project/change-subject.ts';
import type { Component } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import type { RecordView } from '../model/project/record-view.ts';
import { own, printed } from '../model/value.ts';
import { compareValues, type FieldChange } from './compare-values.ts';
import { pairRecords } from './pair-records.ts';
import { describeRecord } from './pull-list.ts';

export interface Change extends ChangeSubject {
  status: 'added' | 'removed' | 'changed';
  /** What was typed in it. */
  fields: FieldChange[];
  /** A record's values that were not typed in it, but come from `derive`, `matrix`, `per-player`, a map's legend or a value in a text. */
  derived?: FieldChange[];
}

export interface TracedChange {
  change: Change;
  /** Nothing was typed for this record itself. */
  follows?: boolean;
  /** The edit that stands for it, where `matrix` or `per-player` makes several records of one row. */
  sameRow?: Change;
  entry?: Entry;
}

/** A list of records in one version of a game. */
export interface RecordList {
  component: Component;
  entries: Entry[];
  view?: RecordView;
}

export function compareRecords(before: RecordList, after: RecordList, part?: string): TracedChange[] {
  const axes = [...axisFields(before.component), ...axisFields(after.component)];
  const givenIn = ({ fields }: Entry) => JSON.stringify(axes.map((field) => printed(own(fields, field))));
  const [oldGiven, newGiven] = [before, after].map(
    ({ entries }) => new Set(axes.length > 0 ? entries.map(givenIn) : []),
  );
  const isLegendEdited = compareValues(before.component.data.legend, after.component.data.legend).length > 0;
  const firstOfRow = new Map<Entry['origin'], Change>();

  return pairRecords(before.entries, after.entries, after.component).flatMap(([was, is]): TracedChange[] => {
    const [from, to] = [was && (before.view?.entry(was) ?? was), is && (after.view?.entry(is) ?? is)];
    const entry = (is ?? was) as Entry;
    // A count left out is 1, which says more than that the key was added.
    const fieldsOf = (one?: Entry) => (one && from && to ? { ...one.fields, count: one.count } : (one?.fields ?? {}));
    const [old, now] = [fieldsOf(from), fieldsOf(to)];
    if (was && is && JSON.stringify(old) === JSON.stringify(now)) return [];

    const isFromLegend = part === 'cells' && isLegendEdited && was?.fields.symbol === is?.fields.symbol;
    const isTypedIn = (one: Entry | undefined, field: string) =>
      one && Object.hasOwn(one.fields, field) && !own(one.formulas, field) && !axes.includes(field) && !isFromLegend;
    const [fields, derived]: [FieldChange[], FieldChange[]] = [[], []];
    for (const field of new Set([...Object.keys(now), ...Object.keys(old)])) {
      // A text that was not retyped has followed a value that it reads.
      const [then, since] = [was, is].map((one) => JSON.stringify(own(one?.asTyped, field)));
      const isRetyped = then === undefined || then !== since;
      const list = isRetyped && (isTypedIn(was, field) || isTypedIn(is, field)) ? fields : derived;
      list.push(...compareValues(own(old, field), own(now, field), field));
    }
    if (was && is && fields.length + derived.length === 0) return [];

    const shown = (to ?? from) as Entry;
    const { id } = shown;
    // The id of a card that has no name is a hash, which would tell nobody anything.
    const name = part === undefined && entry.namedBy.length === 0 ? describeRecord(shown) : shown.name;
    const status = was ? (is ? 'changed' : 'removed') : 'added';
    const subject = { kind: 'record', component: after.component.id, part, id, name } as const;
    const change: Change = { status, ...subject, fields, ...(derived.length > 0 && { derived }) };
    const otherGiven = (is ? oldGiven : newGiven) as Set<string>;
    const follows = was && is ? fields.length === 0 : otherGiven.size > 0 && !otherGiven.has(givenIn(entry));
    if (follows || axes.length === 0) return [{ change, entry, follows }];
    const sameRow = firstOfRow.get(entry.origin);
    if (!sameRow) firstOfRow.set(entry.origin, change);
    return [{ change, entry, follows: sameRow !== undefined, sameRow }];
  });
}
