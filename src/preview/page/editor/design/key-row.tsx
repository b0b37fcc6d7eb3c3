import { Braces, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { labelFor } from '../../../../model/names.ts';
import { printed, scalarFrom, type Value } from '../../../../model/value.ts';
import type { TypedBox } from '../../../editor/design-protocol.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { classes } from '../../parts/words.ts';
import { Control } from '../controls/control.tsx';
import { useTyped } from '../saving/drafts.ts';
import { DraftTrouble } from '../saving/unsaved.tsx';
import { type Binding, bindingOf, casesFormula, fieldFormula } from './bindings.ts';
import { KeyControl, type KeyControlProps } from './key-controls.tsx';

/** A field that a value can follow. `values` is given where its records share a few. */
export interface BindableField {
  field: string;
  label: string;
  values?: string[];
}

interface KeyRowProps extends Pick<KeyControlProps, 'kind' | 'unit' | 'fonts' | 'isReadOnly'> {
  box: TypedBox;
  name: string;
  description: string;
  /** What it has from a part, or from a box round it. */
  given?: Value;
  fields: readonly BindableField[];
}

/** One key of a box. Its value is fixed, or a field, or chosen by a field. */
export function KeyRow({ box, name, description, given, fields, ...rest }: KeyRowProps) {
  const label = labelFor(name);
  const { value, set, draft, endRun } = useTyped(
    { kind: 'value', file: box.file, path: [...box.path, name] },
    `${label} of a box`,
    box.keys[name] ?? null,
  );
  // Until one of its cases has a value of its own, the file has nothing that says it is chosen by a field.
  const [chooser, setChooser] = useState<string>();
  const read = bindingOf(value);
  const binding: Binding =
    read.kind === 'fixed' && chooser !== undefined
      ? { kind: 'cases', field: chooser, cases: [], otherwise: printed(value) }
      : read;
  const props = { ...rest, label, from: box.file, placeholder: given === undefined ? undefined : printed(given) };

  const rebind = (choice: string) => {
    const [, kind, field = ''] = /^(\w+):?(.*)$/s.exec(choice) ?? [];
    const fixed = binding.kind === 'cases' ? binding.otherwise || null : binding.kind === 'fixed' ? value : null;
    endRun();
    setChooser(kind === 'cases' ? field : undefined);
    if (kind === 'insert') set(`${printed(value)}${value === null ? '' : ' '}${fieldFormula(field)}`);
    else set(kind === 'field' ? fieldFormula(field) : fixed);
  };
  const options = (kind: string, some: readonly BindableField[]) =>
    some.map(({ field, label }) => (
      <option key={field} value={`${kind}:${field}`}>
        {label}
      </option>
    ));
  const isWords = rest.kind === 'text';
  const isKnown = 'field' in binding && fields.some(({ field }) => field === binding.field);
  const isWide = isWords || binding.kind === 'cases' || binding.kind === 'formula';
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
        ) : binding.kind === 'fixed' || isWords ? (
          <KeyControl {...props} value={value} onChange={set} />
        ) : binding.kind === 'field' && isKnown ? (
          <span class="chip">{labelFor(binding.field)}</span>
        ) : (
          <Control {...props} spec={{ kind: 'line', isText: true }} value={value} onChange={set} />
        )}
      </div>
      <span class={classes('binder', binding.kind !== 'fixed' && 'bound')} title="Fixed, a field, or chosen by a field">
        <Braces size={14} aria-hidden="true" />
        <select
          aria-label={`${label} comes from`}
          disabled={rest.isReadOnly}
          value={isKnown ? `${binding.kind}:${binding.field}` : binding.kind === 'fixed' ? 'fixed' : 'formula'}
          onChange={({ currentTarget }) => rebind(currentTarget.value)}
        >
          <option value="fixed">A fixed value</option>
          {!isKnown && binding.kind !== 'fixed' && <option value="formula">A formula</option>}
          <optgroup label="The field">{options('field', fields)}</optgroup>
          <optgroup label="Chosen by">
            {options(
              'cases',
              fields.filter(({ values }) => values),
            )}
          </optgroup>
          {isWords && <optgroup label="Add to the text">{options('insert', fields)}</optgroup>}
        </select>
      </span>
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
