import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { keyWithin, type Origin, within } from '../../model/diagnostics/origin.ts';
import { parseFixedLength, parseLength, resolveLength } from '../../model/length.ts';
import type { Document, Located } from '../../model/project/document.ts';
import type { Exhibit, Figure } from '../../model/project/rulebook.ts';
import { type Fields, isFields, type Value } from '../../model/value.ts';
import { readerOf, textAt, textsAt } from '../files/read-keys.ts';

/** Gives a caption or label as this edition prints it. */
export type Said = (typed?: Located) => Located | undefined;

export function readFigure(document: Document, problems: Problems, said: Said): Figure | undefined {
  const { data, origin } = document;
  const { show, rows, caption, wide, scale, ...defaults } = data;
  if ((show === undefined) === (rows === undefined)) {
    problems.add('bad-rulebook', origin, 'a figure takes either `show` or `rows`', 'Give it one of the two.');
    return undefined;
  }
  const readRow = (row: Value, at: Origin) =>
    Array.isArray(row)
      ? row.map((typed, index) => readExhibit(typed, defaults, within(at, index), problems, said))
      : [readExhibit(row, defaults, at, problems, said)];
  return {
    rows:
      show === undefined
        ? (rows as Value[]).map((row, index) => readRow(row, within(origin, 'rows', index)))
        : [readRow(show, within(origin, 'show'))],
    mayWrap: show !== undefined,
    scale: readerOf(document, problems)('scale', parseScale),
    caption: said(textAt(document, 'caption')),
    wide: wide as boolean | undefined,
    origin,
  };
}

function readExhibit(typed: Value, defaults: Fields, origin: Origin, problems: Problems, said: Said): Exhibit {
  const data = { ...defaults, ...(isFields(typed) ? typed : { show: typed }) };
  const document = { data, origin };
  const read = readerOf(document, problems);
  return {
    show: textsAt(document, 'show'),
    side: (data.side ?? 'front') as Exhibit['side'],
    count: read('count', parseCount),
    as: (data.as ?? 'row') as Exhibit['as'],
    turn: Number(data.turn ?? 0),
    width: read('width', parseWidth),
    label: said(textAt(document, 'label')),
    callouts: Object.entries((data.callouts ?? {}) as Fields).map(([field, label]) => {
      const map = within(isFields(typed) && typed.callouts ? origin : { ...origin, path: [] }, 'callouts');
      return {
        field: { value: field, origin: keyWithin(map, field) },
        label: said({ value: String(label), origin: within(map, field) }) as Located,
      };
    }),
    at: read('at', (at) => ({
      value: Array.isArray(at) ? [parseLength(at[0]), parseLength(at[1])] : String(at),
      origin: within(origin, 'at'),
    })),
    riders: ((data.with ?? []) as Value[]).map((rider, index) =>
      readExhibit(rider, {}, within(origin, 'with', index), problems, said),
    ),
    origin,
  };
}

function parseCount(typed: Value): number | 'all' {
  if (typed === 'all' || typeof typed === 'number') return typed;
  throw new Fault('bad-value', `the count ${quote(typed)} is not a number`, 'Write a whole number, or all.');
}

function parseWidth(typed: Value): number {
  const width = parseFixedLength(typed);
  if (width > 0) return width;
  throw new Fault('bad-value', `a picture cannot be ${typed} wide`, 'Give a width such as 40mm.');
}

function parseScale(typed: Value): number {
  const scale = /%$/.test(String(typed)) ? resolveLength(parseLength(typed), 1) : 0;
  if (scale >= 0.01 && scale <= 10) return scale;
  throw new Fault('bad-value', `${quote(typed)} is not a scale`, 'Write a percentage from 1% to 1000%, as in 60%.');
}
