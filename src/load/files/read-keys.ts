import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { within } from '../../model/diagnostics/origin.ts';
import type { Component } from '../../model/project/component.ts';
import type { Document, Located } from '../../model/project/document.ts';
import { type Entry, originOfField } from '../../model/project/entry.ts';
import { own, type Value } from '../../model/value.ts';

/** Reads one key. Undefined if it is absent, or faulty, which is reported. */
export type KeyReader = <T>(key: string, parse: (typed: Value) => T) => T | undefined;

/** Reads a record's fields, or without one the file's own keys. */
export function readerOf(document: Document | Component, problems: Problems, entry?: Entry): KeyReader {
  const subject = 'kind' in document ? { component: document, entry } : undefined;
  return (key, parse) => {
    const typed = own(entry?.fields ?? document.data, key);
    if (typed === undefined) return undefined;
    return problems.attempt(
      entry ? originOfField(entry, key) : within(document.origin, key),
      () => parse(typed),
      subject,
    );
  };
}

/** The text under a key, with where it was typed. */
export function textAt({ data, origin }: Document, key: string): Located | undefined {
  return data[key] === undefined ? undefined : { value: String(data[key]), origin: within(origin, key) };
}

/** One value or a list of them, as texts. */
export function textsAt({ data, origin }: Document, key: string): Located[] {
  return [data[key] ?? []].flat().map((typed, index) => ({ value: String(typed), origin: within(origin, key, index) }));
}
