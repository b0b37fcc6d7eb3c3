import type { Component } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';

/** Each field of a component, with the records that have it. */
export type Survey = Map<string, Entry[]>;

export function surveyFields({ entries }: Component): Survey {
  const survey: Survey = new Map();
  for (const entry of entries) {
    for (const field in entry.fields) {
      const having = survey.get(field);
      if (having) having.push(entry);
      else survey.set(field, [entry]);
    }
  }
  return survey;
}

/** Whether it was typed in the record, and not made by `matrix`, `per-player` or `derive`. */
export function isTyped({ fieldOrigins }: Entry, field: string): boolean {
  return fieldOrigins === undefined || !Object.hasOwn(fieldOrigins, field);
}
