import type { Reads } from '../engine/template/formula.ts';
import type { Collection } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import { originOfField } from '../model/project/entry.ts';
import { variantOf } from '../model/project/sides.ts';
import { isFields, own } from '../model/value.ts';
import type { LayoutContext } from './context.ts';

/** Whether a deck has said that its `reverse` is a field like any other, as a tarot deck might. */
export function hasReverseField({ kind, fieldTypes, hide }: Collection): boolean {
  return kind === 'deck' && (own(fieldTypes, 'reverse') !== undefined || hide.includes('reverse'));
}

/** The record as its other face shows it, if it has one. */
export function reverseOf(
  entry: Entry,
  component: Collection,
  { front, back }: { front?: Reads; back?: Reads },
  { problems, view }: LayoutContext,
): Entry | undefined {
  const typed = view.side(entry, 'reverse');
  if (typed === undefined || hasReverseField(component)) return undefined;
  const prints = (template?: Reads) => template?.reads.has('reverse') || template?.reads.has('reverse?');
  // Where a card's template prints `reverse`, it is an ordinary field. A front may still print the fields of a
  // `reverse` map.
  if (component.kind === 'deck' ? prints(back) || (prints(front) && !isFields(typed)) : component.back)
    return undefined;
  const origin = originOfField(entry, 'reverse');
  if (!Array.isArray(typed)) return variantOf(entry, typed, 'name', origin);
  const hint = 'Give the fields that differ, as in { name: Spent }.';
  problems.add('bad-value', origin, 'reverse cannot be a list', hint, { component, entry });
  return undefined;
}
