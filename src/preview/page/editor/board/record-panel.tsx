import { SHAPES } from '../../../../model/box-properties.ts';
import { labelFor } from '../../../../model/names.ts';
import { LINK_STYLES } from '../../../../model/project/board.ts';
import { own } from '../../../../model/value.ts';
import type { BoardRecord } from '../../../editor/board-protocol.ts';
import type { ControlSpec } from '../../../editor/protocol.ts';
import { Field } from '../controls/field.tsx';

const oneOf = (values: readonly string[]): ControlSpec => ({
  kind: 'choice',
  choices: values.map((value) => ({ value, label: value })),
});

const LOOK: Record<string, ControlSpec> = {
  label: { kind: 'line' },
  icon: { kind: 'icon' },
  background: { kind: 'color' },
  color: { kind: 'color' },
  text: { kind: 'line' },
  blocks: { kind: 'boolean' },
};

/** The fields that are offered for each kind of record, besides those that it has. */
const USUAL = {
  place: { ...LOOK, shape: oneOf(SHAPES), size: { kind: 'line' } },
  cell: { name: { kind: 'line' }, ...LOOK },
  link: {
    label: { kind: 'line' },
    color: { kind: 'color' },
    style: oneOf(LINK_STYLES),
    spots: { kind: 'number', minimum: 0 },
    'one-way': { kind: 'boolean' },
  },
  other: {},
} satisfies Record<string, Record<string, ControlSpec>>;

export function BoardFields({ record, kind }: { record: BoardRecord; kind: keyof typeof USUAL }) {
  const { file, path, fields, name } = record;
  if (!path) return <p class="note">It is in a spreadsheet. Change it in {file}.</p>;
  const others = Object.keys(fields).filter((field) => !['id', 'name', 'at', 'between', 'via'].includes(field));
  return (
    <div class="fields">
      {[...new Set([...Object.keys(USUAL[kind]), ...others])].map((field) => (
        <Field
          key={field}
          target={{ kind: 'value', file, path: [...path, field] }}
          stored={own(fields, field) ?? null}
          spec={own<ControlSpec>(USUAL[kind], field) ?? { kind: 'line' }}
          label={labelFor(field)}
          owner={name}
          from={file}
        />
      ))}
    </div>
  );
}
