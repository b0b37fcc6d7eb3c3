import { X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { labelFor } from '../../../../model/names.ts';
import { printed, scalarFrom, type Value } from '../../../../model/value.ts';
import type { TypedBox } from '../../../editor/design-protocol.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { classes } from '../../parts/words.ts';
import { Control } from '../controls/control.tsx';
import { useTyped } from '../saving/drafts.ts';
import { DraftTrouble } from '../saving/unsaved.tsx';
import { Binder, fieldOptions } from './binder.tsx';
import {
  type Binding,
  bindingOf,
  casesFormula,
  FACTS,
  fieldFormula,
  withInserted,
  withoutFormulas,
} from './bindings.ts';
import { KeyControl, type KeyControlProps } from './key-controls.tsx';
import { paintOf, shadeFormula, shadeOf } from './paint.ts';

export interface KeyRowProps extends Pick<KeyControlProps, 'kind' | 'unit' | 'fonts' | 'fields' | 'isReadOnly'> {
  box: TypedBox;
  name: string;
  description: string;
  /** What it has from a part, or from a box round it. */
  given?: Value;
}

/** What is under `with` may be a list. */
export const pathOf = ({ path, keys }: TypedBox, name: string) => [...path, Array.isArray(keys) ? Number(name) : name];

/** One key of a box. Its value is fixed, or a field, or chosen by a field. */
export function KeyRow({ box, name, description, given, ...rest }: KeyRowProps) {
  const { fields } = rest;
  const label = labelFor(name);
  const { value, set, draft, endRun } = useTyped(
    { kind: 'value', file: box.file, path: pathOf(box, name) },
    `${label} of a box`,
    box.keys[name] ?? null,
  );
  // Until one of its cases has a value of its own, the file has nothing that says it is chosen by a field.
  const [chooser, setChooser] = useState<string>();
  const isColor = rest.kind === 'color' || rest.kind === 'paint';
  const paint = isColor ? paintOf(printed(value)) : undefined;
  const shade = paint && shadeOf(printed(value));
  const read: Binding = shade ? { kind: 'field', field: shade.field } : bindingOf(value);
  const binding: Binding =
    read.kind === 'fixed' && chooser !== undefined
      ? { kind: 'cases', field: chooser, cases: [], otherwise: printed(value) }
      : read;
  const props = { ...rest, label, from: box.file, placeholder: given === undefined ? undefined : printed(given) };

  const isWords = rest.kind === 'text';
  const asFixed = () => {
    if (binding.kind === 'cases') return binding.otherwise || null;
    if (binding.kind === 'fixed') return value;
    return (isWords && withoutFormulas(printed(value))) || null;
  };
  const rebind = (kind: string, field: string) => {
    endRun();
    setChooser(kind === 'cases' ? field : undefined);
    if (kind === 'insert' || kind === 'fact')
      set(withInserted(printed(value), kind === 'fact' ? field : fieldFormula(field)));
    else set(kind === 'field' ? shadeFormula({ ...shade, field }) : asFixed());
  };
  const isKnown = 'field' in binding && fields.some(({ field }) => field === binding.field);
  const isWide = isWords || binding.kind === 'cases' || binding.kind === 'formula' || Boolean(paint?.fade);
  return (
    <div
      class={classes('key-row', isWide && 'wide', value !== null && 'set')}
      data-saves
      data-name={name}
      onFocusOut={endRun}
    >
      <span class="label" title={description}>
        {label}
      </span>
      <div class="key-value">
        {binding.kind === 'cases' ? (
          <Cases
            binding={binding}
            values={fields.find(({ field }) => field === binding.field)?.values ?? []}
            onChange={set}
            control={props}
          />
        ) : binding.kind === 'fixed' || isWords || paint ? (
          <KeyControl {...props} value={value} onChange={set} />
        ) : binding.kind === 'field' && isKnown ? (
          <span class="chip">{labelFor(binding.field)}</span>
        ) : (
          <Control {...props} spec={{ kind: 'line', isText: true }} value={value} onChange={set} />
        )}
      </div>
      <Binder
        label={label}
        isReadOnly={rest.isReadOnly}
        value={isKnown ? `${binding.kind}:${binding.field}` : binding.kind === 'fixed' ? 'fixed' : 'formula'}
        onChoose={rebind}
      >
        {!isKnown && binding.kind !== 'fixed' && <option value="formula">A formula</option>}
        <optgroup label="The field">{fieldOptions('field', fields)}</optgroup>
        <optgroup label="Chosen by">
          {fieldOptions(
            'cases',
            fields.filter(({ values }) => values),
          )}
        </optgroup>
        {isWords && (
          <optgroup label="Add to the text">
            {fieldOptions('insert', fields)}
            {fieldOptions('fact', FACTS)}
          </optgroup>
        )}
      </Binder>
      <IconButton
        icon={X}
        label={`Clear ${label}`}
        disabled={value === null || rest.isReadOnly}
        onClick={() => {
          setChooser(undefined);
          set(null);
        }}
      />
      <div class="field-notes">
        <DraftTrouble draft={draft} />
      </div>
    </div>
  );
}

interface CasesProps {
  binding: Binding & { kind: 'cases' };
  values: readonly string[];
  onChange(value: Value | null): void;
  control: Omit<KeyControlProps, 'value' | 'onChange'>;
}

function Cases({ binding, values, onChange, control }: CasesProps) {
  const given = new Map(binding.cases);
  const save = (changes: Partial<CasesProps['binding']>) =>
    onChange(scalarFrom(casesFormula({ ...binding, ...changes })) || null);
  const row = (when: string, value: string | undefined, put: (value: string) => void) => (
    <div key={when}>
      <span class="name">{when}</span>
      <KeyControl
        {...control}
        fields={[]}
        kind={
          control.kind === 'text'
            ? 'line-of-text'
            : control.kind === 'paint' && !value?.includes('(')
              ? 'color'
              : control.kind
        }
        label={`${control.label} for ${when}`}
        placeholder={binding.otherwise}
        value={value || null}
        onChange={(next) => put(printed(next))}
      />
    </div>
  );
  return (
    <div class="cases">
      {[...new Set([...values, ...given.keys()])].map((when) =>
        row(when, given.get(when), (then) => save({ cases: [...new Map([...given, [when, then]])] })),
      )}
      {row('any other', binding.otherwise, (otherwise) => save({ otherwise }))}
    </div>
  );
}
