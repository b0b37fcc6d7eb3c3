import type { Action } from '../../edit/action.ts';
import { printed } from '../../model/value.ts';
import type { TypedTarget, TypeRequest } from './protocol.ts';

export function actionFor({ target, was, value }: TypeRequest): Action {
  switch (target?.kind) {
    case 'field': {
      const { game, component, id, field } = target;
      return { do: 'records', game, component, edits: [{ id, set: { [field]: value }, was: { [field]: was } }] };
    }
    case 'value':
      return { do: 'values', file: target.file, edits: [{ path: target.path, set: value, was }] };
    case 'text':
      return { do: 'text', file: target.file, was: was === null ? null : printed(was), text: printed(value) };
    default: {
      const { kind, ...entry } = target ?? {};
      return { ...entry, do: kind, was: printed(was), text: printed(value) };
    }
  }
}

/** What the page calls a target once its record has a new id. */
export function renamed(target: TypedTarget, ids: Record<string, string>): TypedTarget {
  return target.kind === 'field' && Object.hasOwn(ids, target.id)
    ? { ...target, id: ids[target.id] as string }
    : target;
}
