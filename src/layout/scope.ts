import type { TemplateScope } from '../engine/template/evaluator.ts';
import type { Entry } from '../model/entry.ts';
import { originOfShown } from '../model/entry.ts';
import type { RecordView } from '../model/record-view.ts';
import type { Scope } from '../syntax/scope.ts';

/** What a template reads for one record. With none, it reads the fields that are given. */
export function recordScope(
  { fields, data, palette }: Scope,
  entry: Entry | undefined,
  view: RecordView,
): TemplateScope {
  const originOf = (name: string) =>
    name === '@game' || name === '@tables' ? view.game.origin : entry && originOfShown(entry, name);
  return { fields: entry ? view.fields(entry) : fields, data, palette, originOf };
}
