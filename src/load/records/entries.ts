import { readAllow } from '../../model/diagnostics/allow.ts';
import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { keyWithin } from '../../model/diagnostics/origin.ts';
import type { Component } from '../../model/project/component.ts';
import { type Entry, originOfField } from '../../model/project/entry.ts';
import { asNumber, type Value } from '../../model/value.ts';
import { namesField } from '../../syntax/cel/shape.ts';
import { type KeyReader, readerOf } from '../files/read-keys.ts';
import type { Loading, Row } from '../loading.ts';
import { deriveFields } from './derive.ts';
import { reportForeignMarkup } from './foreign-markup.ts';
import { identify } from './identify.ts';
import { axisFields, expandRows } from './multiply-rows.ts';

/** The one way from typed rows to records, for cards, pieces, places, links, tracks and slots alike. */
export async function buildEntries(rows: Row[], component: Component, loading: Loading): Promise<Entry[]> {
  const { problems } = loading;
  const blamed = keyWithin(component.origin, component.data.matrix ? 'matrix' : 'per-player');
  let entries = rows.every((row) => hasFewFields(row, component, problems))
    ? problems.attempt(blamed, () => expandRows(rows, component, loading), { component })
    : undefined;
  if (!entries) {
    component.incomplete = true;
    return [];
  }
  for (const entry of entries) cutLongTexts(entry, component, problems);
  const { where, derive = {} } = component.data;
  const keep = where === undefined ? undefined : (await import('./where.ts')).keptByWhere;
  // Where it can, `where` goes first, so that formulas number and total only the records that stay.
  const readsDerived = keep && Object.keys(derive).some((field) => namesField(where, field));
  if (keep && !readsDerived) entries = keep(entries, component, loading);
  await deriveFields(entries, component, loading);
  if (readsDerived) entries = keep(entries, component, loading);
  identify(entries, axisFields(component), problems, component);
  for (const entry of entries) readBuiltIns(entry, component, loading);
  reportForeignMarkup(entries, component, problems);
  return entries;
}

function hasFewFields({ fields, origin }: Row, component: Component, problems: Problems): boolean {
  const total = Object.keys(fields).length;
  if (total <= LIMITS.fields) return true;
  const hint = 'Start each record with "- ", or move data to a table.';
  problems.attempt(origin, () => checkLimit(total, LIMITS.fields, 'fields of one record', hint), { component });
  return false;
}

/** Reports a text that is past the limit, and cuts it short so that later steps stay quick. */
function cutLongTexts(entry: Entry, component: Component, problems: Problems): void {
  for (const field in entry.fields) {
    const text = entry.fields[field];
    if (typeof text !== 'string' || text.length <= LIMITS.textLength) continue;
    const check = () => checkLimit(text.length, LIMITS.textLength, 'characters in one text', 'Shorten the text.');
    problems.attempt(originOfField(entry, field), check, { component, entry });
    entry.fields = { ...entry.fields, [field]: `${[...text.slice(0, 20)].slice(0, 10).join('')}…` };
  }
}

export function readBuiltIns(entry: Entry, component: Component, { game, problems }: Loading): void {
  const readField = readerOf(component, problems, entry);
  const read: KeyReader = (field, parse) => {
    const value = readField(field, parse);
    if (value === undefined && entry.fields[field] !== undefined) component.incomplete = true;
    return value;
  };
  entry.count = read('count', (typed) => wholeNumber(typed, 'count', LIMITS.copies)) ?? 1;
  entry.minPlayers = Math.max(
    entry.minPlayers,
    read('min-players', (typed) => minPlayers(typed, game.players?.max)) ?? 1,
  );
  if (entry.fields.allow !== undefined)
    entry.allow = readAllow(entry.fields.allow, originOfField(entry, 'allow'), problems);
}

export function wholeNumber(typed: Value, field: string, limit: number): number {
  const number = asNumber(typed);
  if (number === undefined || !Number.isInteger(number) || number < 0) {
    throw new Fault(
      'bad-value',
      `${field} must be a whole number, 0 or more, not ${quote(typed)}`,
      `Write it in digits, as in \`${field}: 3\`.`,
    );
  }
  checkLimit(number, limit, field, 'Check the number.');
  return number;
}

function minPlayers(typed: Value, most = LIMITS.players): number {
  const players = wholeNumber(typed, 'min-players', LIMITS.players);
  if (players <= most) return players;
  throw new Fault(
    'bad-value',
    `min-players is ${players}, but the game is for at most ${most}`,
    "Lower it, or raise the game's `players`.",
  );
}
