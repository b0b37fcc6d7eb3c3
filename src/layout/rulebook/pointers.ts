import { boundsOf, centerOf, type Rect, rectOf, rectPath, rotation, transformPath } from '../../geometry/shapes.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import type { Exhibit, Prose } from '../../model/project/rulebook.ts';
import type { Book } from './book.ts';
import { printedAt, writingOn } from './printed-at.ts';
import { proseOf } from './prose.ts';
import type { Lying } from './specimen.ts';

/** A label that stands beside a thing, and the place on the table that its line goes to. */
export interface Pointer {
  label: Prose;
  target: Rect;
}

const onTable = (rect: Rect, part: Lying): Rect =>
  boundsOf(transformPath(rectPath(rect), rotation(part.turn, centerOf(rectOf(part.specimen)), part)));

/** The text and icons that a line across these parts should miss. */
export const writingOf = (parts: readonly Lying[]): Rect[] =>
  parts.flatMap((part) => writingOn(part.specimen.marks).map((rect) => onTable(rect, part)));

/** A thing's `callouts`. Each points at the first part that prints its field, or in a pile or fan, at the top one. */
export function calloutsOf({ callouts, as, show }: Exhibit, lying: readonly Lying[], { context }: Book): Pointer[] {
  const { view, problems } = context;
  // What could not be shown has been reported.
  if (lying.length === 0 && show.length > 0) return [];
  const parts = as === 'row' ? lying : lying.slice(-1);
  const entries = parts.flatMap(({ specimen: { item } }) => item?.entry ?? []);
  return callouts.flatMap(({ field: { value: field, origin }, label }) => {
    for (const part of parts) {
      const { marks, item } = part.specimen;
      const value = item?.entry && view.said(item.entry, field, item.component);
      const rect = value === undefined && item?.entry ? undefined : printedAt(marks, field, value ?? '');
      if (rect) return { label: proseOf(label), target: onTable(rect, part) };
    }
    const name = quote(parts[0]?.specimen.item?.name ?? 'this');
    const fields = new Set(entries.flatMap((entry) => Object.keys(view.typed(entry))));
    if (view.hides(field)) {
      const hint = 'Remove the call-out, or stop hiding the field.';
      problems.add('absent-field', origin, `${field} is hidden, so its call-out is left out`, hint);
    } else if (fields.has(field)) {
      const hint =
        'Show the side or record that prints it, or point at a spot with `with: [{ at: [X, Y], label: ... }]`.';
      problems.add('bad-rulebook', origin, `${field} does not print on this side of ${name}`, hint);
    } else {
      const hint = suggest(field, fields, fields.size > 0 ? undefined : 'Show a card or piece that has it.');
      problems.add('unknown-field', origin, `${name} has no field ${quote(field)}`, hint);
    }
    return [];
  });
}
