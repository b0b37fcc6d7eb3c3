import { printed, scalarFrom, type Value } from '../../../../model/value.ts';
import type { ControlSpec } from '../../../editor/protocol.ts';

export interface ControlProps {
  spec: ControlSpec;
  /** `null` is an absent value. */
  value: Value | null;
  onChange(value: Value | null): void;
  label: string;
  placeholder?: string;
  isReadOnly?: boolean;
  isInvalid?: boolean;
  describedBy?: string;
  /** The file that it is typed in, which its paths start from. */
  from: string;
  /** Where its pictures are, if it names them by their names alone. */
  folder?: string;
}

/** As a file would read the same letters, so a number is one only where that loses nothing. */
export function valueOfText(text: string, { isText }: ControlSpec): Value | null {
  return text === '' ? null : isText ? text : scalarFrom(text);
}

/** What makes an `<input>` the control of a value. */
export function inputFor({
  spec,
  value,
  onChange,
  label,
  placeholder,
  isReadOnly,
  isInvalid,
  describedBy,
}: ControlProps) {
  return {
    value: printed(value),
    placeholder,
    readOnly: isReadOnly,
    autocomplete: 'off',
    spellcheck: false,
    'aria-label': label,
    'aria-invalid': isInvalid,
    'aria-describedby': describedBy,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
      onChange(valueOfText(currentTarget.value, spec)),
  };
}
