// The controls of single values. Each can hold whatever its file does, so that none changes a value by showing it.
import type { EditorView } from '@codemirror/view';
import { Bold, Italic, Minus, Plus, Shapes } from 'lucide-preact';
import { useId, useRef, useState } from 'preact/hooks';
import { findColor } from '../../../../model/color.ts';
import { slug } from '../../../../model/names.ts';
import { asNumber, printed } from '../../../../model/value.ts';
import { roundNumber } from '../../../../support/numbers.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { IconPicker } from './icon-picker.tsx';
import { names } from './names.ts';
import { type ControlProps, inputFor, valueOfText } from './props.ts';
import { TextBox, wrapIn } from './text-box.tsx';

export function TextControl({ spec, value, onChange, ...rest }: ControlProps) {
  const view = useRef<EditorView>(null);
  const [isPicking, setPicking] = useState(false);
  const isProse = spec.kind === 'prose';
  const insert = (icon: string) => {
    view.current?.dispatch(view.current.state.replaceSelection(`{${icon}}`));
    setTimeout(() => view.current?.focus());
  };
  return (
    <div class="text-control">
      <TextBox
        {...rest}
        value={printed(value)}
        isProse={isProse}
        suggestions={spec.choices?.map(({ label }) => label)}
        onInput={(text) => onChange(valueOfText(text, spec))}
        onReady={(editor) => (view.current = editor)}
      />
      {isProse && !rest.isReadOnly && (
        <div class="text-tools">
          <IconButton
            icon={Bold}
            label="Bold"
            title="Bold (Ctrl+B)"
            tabIndex={-1}
            onClick={() => view.current && wrapIn('**')(view.current)}
          />
          <IconButton
            icon={Italic}
            label="Italic"
            title="Italic (Ctrl+I)"
            tabIndex={-1}
            onClick={() => view.current && wrapIn('*')(view.current)}
          />
          <IconButton
            icon={Shapes}
            label="Insert an icon"
            title="Insert an icon (or type {)"
            onClick={() => setPicking(true)}
          />
        </div>
      )}
      {isPicking && <IconPicker onPick={insert} onClose={() => setPicking(false)} />}
    </div>
  );
}

/** A text input, since a browser's own would not keep `+1`, `007` or `X`. */
export function NumberControl(props: ControlProps) {
  const { spec, value, onChange, placeholder, isReadOnly } = props;
  const number = asNumber(value ?? placeholder ?? 0);
  const step = (by: number) => {
    if (number === undefined || isReadOnly) return;
    const next = Math.min(spec.maximum ?? Infinity, Math.max(spec.minimum ?? -Infinity, roundNumber(number + by, 6)));
    onChange(String(value).startsWith('+') && next >= 0 ? `+${next}` : next);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.altKey || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? 1 : -1);
  };
  const isFixed = number === undefined || isReadOnly;
  return (
    <div class="joined number-control">
      <input type="text" inputmode="decimal" {...inputFor(props)} onKeyDown={onKeyDown} />
      <IconButton icon={Minus} label="One less" tabIndex={-1} disabled={isFixed} onClick={() => step(-1)} />
      <IconButton icon={Plus} label="One more" tabIndex={-1} disabled={isFixed} onClick={() => step(1)} />
    </div>
  );
}

export function BooleanControl({ value, onChange, label, isReadOnly, describedBy }: ControlProps) {
  const isWord = /^(yes|no)$/i.test(printed(value));
  return (
    <input
      type="checkbox"
      class="switch"
      checked={/^(yes|true)$/i.test(printed(value))}
      disabled={isReadOnly}
      aria-label={label}
      aria-describedby={describedBy}
      onChange={({ currentTarget: { checked } }) => onChange(isWord ? (checked ? 'yes' : 'no') : checked)}
    />
  );
}

export function ChoiceControl({
  spec,
  value,
  onChange,
  label,
  placeholder,
  isReadOnly,
  isInvalid,
  describedBy,
}: ControlProps) {
  const typed = printed(value);
  const offered = spec.choices ?? [];
  // A reference may be typed as its target's id or as its name.
  const isByName = typed !== '' && !offered.some((choice) => printed(choice.value) === typed);
  const known = offered.findIndex((choice) =>
    isByName ? slug(choice.label) === slug(typed) : printed(choice.value) === typed,
  );
  const choices = known < 0 && value !== null ? [...offered, { value, label: typed }] : offered;
  const choose = (index: string) => {
    const choice = index === '' ? undefined : choices[Number(index)];
    const isNameEnough = isByName && known >= 0 && slug(choice?.label ?? '') === choice?.value;
    onChange(choice ? (isNameEnough ? choice.label : choice.value) : null);
  };
  return (
    <select
      value={value === null ? '' : String(known < 0 ? offered.length : known)}
      disabled={isReadOnly}
      aria-label={label}
      aria-invalid={isInvalid}
      aria-describedby={describedBy}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      <option value="">{placeholder ?? '—'}</option>
      {choices.map((choice, index) => (
        <option key={index} value={index}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

export function ColorControl(props: ControlProps) {
  const { value, onChange, label, isReadOnly } = props;
  const list = useId();
  const colors = names.value?.colors ?? [];
  const color = findColor(value ?? props.placeholder, new Map(colors.map(({ name, hex }) => [name, hex])));
  return (
    <div class="joined color-control">
      <input
        type="color"
        class={color && color.slice(7) !== '00' ? '' : 'unset'}
        value={color?.slice(0, 7) ?? '#ffffff'}
        disabled={isReadOnly}
        aria-label={`Pick the colour for ${label}`}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <input type="text" list={list} {...inputFor(props)} />
      <datalist id={list}>
        {colors.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}
