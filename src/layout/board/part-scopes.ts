// What `slot-template` and `track-template` read.
import type { TemplateScope } from '../../engine/template/evaluator.ts';
import type { Board, Slot, Track } from '../../model/project/board.ts';
import { titleOf } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import { componentScope } from '../../syntax/scope.ts';
import type { LayoutContext } from '../context.ts';
import { recordScope } from '../scope.ts';

/** A value, and the record and field that it was typed in, by which it is translated, hidden and blamed. */
type Borrowed = readonly [value: unknown, entry: Entry, field: string];

/** A record's scope, with values from elsewhere. */
function scopeWith(
  entry: Entry,
  borrowed: Record<string, Borrowed>,
  board: Board,
  { view }: LayoutContext,
): TemplateScope {
  const scopeOf = (record: Entry) => recordScope(componentScope(view, board), record, view);
  const own = scopeOf(entry);
  const fields = { ...own.fields };
  for (const [name, [value, , field]] of Object.entries(borrowed)) {
    if (value === undefined || view.isHidden(name) || view.isHidden(field)) delete fields[name];
    else fields[name] = value;
  }
  const typedAs = (name: string): [TemplateScope, string] => {
    const from = Object.hasOwn(borrowed, name) ? borrowed[name] : undefined;
    return from ? [scopeOf(from[1]), from[2]] : [own, name];
  };
  return {
    ...own,
    fields,
    originOf(name) {
      const [scope, field] = typedAs(name);
      return scope.originOf?.(field);
    },
    useOf:
      own.useOf &&
      ((name = '') => {
        const [scope, field] = typedAs(name);
        return (scope.useOf as NonNullable<TemplateScope['useOf']>)(field);
      }),
  };
}

/** One for each slot of a group. */
export function slotScopes({ entry, labels, holds }: Slot, board: Board, context: LayoutContext): TemplateScope[] {
  const name = context.view.text(entry, 'name') ?? (holds && (holds.sourceTitle ?? titleOf(holds)));
  return labels.map((label, index) =>
    scopeWith(
      entry,
      { name: [name, entry, 'name'], label: [label, entry, 'labels'], number: [index + 1, entry, 'number'] },
      board,
      context,
    ),
  );
}

/** For each lane of a track, one for each space. */
export function spaceScopes({ entry, lanes, spaces }: Track, board: Board, context: LayoutContext): TemplateScope[][] {
  const typed = (record: Entry | undefined, field: string): Borrowed | undefined => {
    const value = record && context.view.text(record, field);
    return record && value !== undefined ? [value, record, field] : undefined;
  };
  const none: Borrowed = [undefined, entry, ''];
  return lanes.map((lane) =>
    spaces.map(({ value, mark }, index) => {
      const borrowed: Record<string, Borrowed> = {
        value: [value, entry, 'spaces'],
        number: [index + 1, entry, 'number'],
        lane: [lane || undefined, entry, 'lanes'],
        label: typed(mark, 'label') ?? none,
        icon: typed(mark, 'icon') ?? none,
        background: typed(mark, 'background') ?? typed(entry, 'background') ?? none,
        color: typed(mark, 'color') ?? typed(entry, 'color') ?? none,
      };
      return scopeWith(entry, borrowed, board, context);
    }),
  );
}
