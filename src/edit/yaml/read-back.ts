import { isDeepStrictEqual } from 'node:util';
import { EVENT_ID, type Event, SCALAR_STYLE } from 'js-yaml';
import { Builder } from '../../load/yaml/builder.ts';
import { parse } from '../../load/yaml/parse.ts';
import { MAY_HAVE_TYPING_SLIPS, typingSlipsIn } from '../../load/yaml/typing-slips.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import type { Key } from '../../model/diagnostics/origin.ts';
import { type Fields, isFields, own, scalarFrom, type Value } from '../../model/value.ts';
import type { ValueEdit } from '../action.ts';
import { isBlank } from '../refusal.ts';

/** What the loader makes of a text, and how many slips it would report. */
export interface ReadBack {
  value: Value | undefined;
  slips: number;
}

function read(text: string, through: (event: Event) => Event): ReadBack | undefined {
  const { events, error } = parse(text);
  if (error || (MAY_HAVE_TYPING_SLIPS.test(text) && typingSlipsIn(text.split('\n')).size > 0)) return undefined;
  const builder = new Builder(text, events.map(through));
  return { value: builder.build(), slips: builder.slips.filter(({ code }) => code !== 'bad-value').length };
}

/** Undefined where the text is not YAML. */
export const readWhole = (text: string) => read(text, (event) => event);

/** Reads an alias as its name, so a part of a file can be read by itself. */
export const readAlone = (text: string) => read(text, withoutAnchor);

function withoutAnchor(event: Event): Event {
  if (!('anchorStart' in event) || event.anchorStart < 0) return event;
  if (event.type !== EVENT_ID.ALIAS) return { ...event, anchorStart: -1 };
  const place = { valueStart: event.anchorStart - 1, valueEnd: event.anchorEnd, anchorStart: -1, tagStart: -1 };
  return { ...place, type: EVENT_ID.SCALAR, style: SCALAR_STYLE.PLAIN, fast: true } as Event;
}

/** A value as the loader would give it back. */
export function asLoaded(value: Value | null | undefined): Value | undefined {
  if (isBlank(value)) return undefined;
  if (Array.isArray(value)) return value.map(asLoaded).filter((item) => item !== undefined);
  if (!isFields(value)) return typeof value === 'number' ? scalarFrom(String(value)) : (value as Value);
  const pairs = Object.entries(value).map(([key, item]) => [key, asLoaded(item)]);
  return Object.fromEntries(pairs.filter(([, item]) => item !== undefined));
}

export const readsAs = (found: Value | undefined, meant: Value | undefined) =>
  isDeepStrictEqual(found ?? {}, meant ?? {});

export function valueAt(root: Value | undefined, path: readonly Key[]): Value | undefined {
  return path.reduce<Value | undefined>(
    (node, key) => (Array.isArray(node) ? node[Number(key)] : isFields(node) ? own(node, String(key)) : undefined),
    root,
  );
}

export const nothingAt = (path: readonly Key[]) =>
  new Fault('broken-reference', `there is no such place as ${quote(path.join('.'))}`, 'Look at the file again.');

/** What an edit is meant to make of a file's value. Throws a Fault where its path leads nowhere. */
export function afterEdit(root: Value | undefined, edit: ValueEdit): Value | undefined {
  const { path } = edit;
  const old = valueAt(root, path);
  if ('set' in edit) {
    const value = asLoaded(edit.set);
    if (edit.set === null && old === undefined) return root;
    return path.length === 0 ? value : changed(root, path, old === undefined ? 0 : 1, value);
  }
  if ('insert' in edit) return changed(root, path, 0, asLoaded(edit.insert), true);
  const [parent, key] = [path.slice(0, -1), path.at(-1) as Key];
  if ('rename' in edit) {
    const map = valueAt(root, parent);
    if (!isFields(map)) throw nothingAt(path);
    if (edit.rename !== String(key) && Object.hasOwn(map, edit.rename))
      throw new Fault('duplicate-key', `${quote(edit.rename)} is there already`, 'Choose another name.');
    return changed(changed(root, path, 1, undefined), [...parent, edit.rename], 0, old);
  }
  if (old === undefined || !Array.isArray(valueAt(root, parent))) throw nothingAt(path);
  if ('copyTo' in edit) return changed(root, edit.copyTo, 0, old, true);
  return changed(changed(root, edit.moveTo, 0, old, true), pathAfterInsert(path, edit.moveTo), 1, undefined);
}

/** Where an item is once another has been put at `place`. */
export function pathAfterInsert(path: readonly Key[], place: readonly Key[]): Key[] {
  const depth = place.length - 1;
  const shared = place.findIndex((key, at) => at === depth || String(key) !== String(path[at]));
  if (shared >= path.length)
    throw new Fault('bad-value', 'an item cannot be moved into itself', 'Choose a place outside it.');
  const isPushed = shared === depth && Number(place[depth]) <= Number(path[depth]);
  return path.map((key, at) => (isPushed && at === depth ? Number(key) + 1 : key));
}

/** A copy in which `value` takes the place of so many items at `path`. */
function changed(root: Value | undefined, path: readonly Key[], taken: number, value?: Value, isListed = false): Value {
  const step = (node: Value | undefined, depth: number): Value => {
    const [key, isLast] = [path[depth] as Key, depth === path.length - 1];
    node ??= typeof key === 'number' ? [] : {};
    const inner = isLast ? value : step(valueAt(node, [key]), depth + 1);
    if (Array.isArray(node) && /^\d+$/.test(String(key)) && Number(key) <= node.length)
      return node.toSpliced(Number(key), isLast ? taken : 1, ...(inner === undefined ? [] : [inner]));
    if (!isFields(node) || (isLast && isListed)) throw nothingAt(path);
    const { [key]: _, ...rest } = node as Fields;
    return inner === undefined ? rest : { ...rest, [key]: inner };
  };
  return step(root, 0);
}
