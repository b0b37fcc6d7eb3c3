import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { keyWithin, within } from '../../model/diagnostics/origin.ts';
import type { Document } from '../../model/project/document.ts';
import { PART_KINDS, type PartSource } from '../../model/project/pieces.ts';
import { isFields, type Value } from '../../model/value.ts';

/** The parts of a mat or form that are listed under `key`. */
export function readParts({ data, origin }: Document, key: string, problems: Problems): PartSource[] | undefined {
  return (data[key] as Value[] | undefined)?.flatMap((typed, index) =>
    readPart({ data: isFields(typed) ? typed : { label: typed }, origin: within(origin, key, index) }, problems),
  );
}

function readPart({ data, origin }: Document, problems: Problems): PartSource {
  const [kind = 'lines', other] = PART_KINDS.filter((name) => name in data && !(name === 'lines' && data.table));
  if (other) {
    const hint = 'Make each a part of its own, starting with `- `.';
    problems.add('bad-value', keyWithin(origin, other), `one part cannot be both ${kind} and ${other}`, hint);
  }
  const { label, size, each, rows } = data;
  if (rows !== undefined && kind !== 'table') {
    const hint = 'Write `{ table: [Ann, Bo], rows: [Birds, Eggs] }`. For parts side by side, write `row`.';
    problems.add('bad-value', keyWithin(origin, 'rows'), 'rows is for a part with a table', hint);
  } else if (typeof rows === 'number') {
    const hint = `For empty rows, write \`lines: ${rows}\`; for numbered ones, \`rows: 1-${rows}\`.`;
    problems.add('bad-value', within(origin, 'rows'), 'rows takes the label of each row', hint);
  }
  const count = Number(data.count ?? 1);
  if (each !== undefined && count !== 1) {
    const hint = 'Put the counted part in a `column` that has the `each`.';
    problems.add('bad-value', origin, 'a part cannot have both each and count', hint);
  }
  const children = kind === 'row' || kind === 'column' ? readParts({ data, origin }, kind, problems) : undefined;
  const lines = data.lines as number | undefined;
  return {
    kind,
    value: children ? undefined : data[kind],
    label,
    size,
    lines,
    rows,
    each,
    count,
    children: children ?? [],
    origin,
  };
}
