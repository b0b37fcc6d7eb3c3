import { useState } from 'preact/hooks';
import { printed, scalarFrom } from '../../../../model/value.ts';
import { roundNumber } from '../../../../support/numbers.ts';
import type { ControlProps } from '../controls/props.ts';

const AMOUNT = /^-?(\d+(\.\d+)?|\.\d+)(mm|cm|in|pt|%)?$/;
const STEPS: Record<string, number> = { mm: 0.5, pt: 0.5, cm: 0.1, in: 0.05, '%': 1 };

export type PlainProps = Omit<ControlProps, 'spec'>;

/** Saves as soon as what is typed is a whole length or number, and anything else on leaving. Arrows step it. */
export function MeasureControl({
  value,
  onChange,
  label,
  placeholder,
  isReadOnly,
  unit,
}: PlainProps & { unit?: string }) {
  const [typed, setTyped] = useState<string>();
  const save = (text: string) => {
    const words = text
      .trim()
      .split(/\s+/)
      .map((word) => (unit && Number(word) ? word + unit : word));
    onChange(text.trim() === '' ? null : scalarFrom(unit === undefined ? text.trim() : words.join(' ')));
  };
  const onInput = ({ currentTarget: { value: text } }: { currentTarget: HTMLInputElement }) => {
    setTyped(text);
    if (
      text === '' ||
      (unit !== undefined &&
        text
          .trim()
          .split(/\s+/)
          .every((word) => AMOUNT.test(word)))
    )
      save(text);
  };
  const leave = () => {
    if (typed !== undefined) save(typed);
    setTyped(undefined);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const [, , , own = unit] = AMOUNT.exec(printed(value ?? placeholder) || '0') ?? [
      undefined,
      undefined,
      undefined,
      null,
    ];
    if (event.key === 'Enter') leave();
    if ((event.key !== 'ArrowUp' && event.key !== 'ArrowDown') || typeof own !== 'string' || isReadOnly) return;
    event.preventDefault();
    const step = (STEPS[own] ?? 0.1) * (event.shiftKey ? 10 : 1) * (event.key === 'ArrowUp' ? 1 : -1);
    const amount = roundNumber(Number.parseFloat(printed(value ?? placeholder) || '0') + step, 3);
    setTyped(undefined);
    onChange(own && amount ? amount + own : amount);
  };
  return (
    <div class="joined">
      <input
        type="text"
        value={typed ?? printed(value)}
        aria-label={label}
        autocomplete="off"
        spellcheck={false}
        readOnly={isReadOnly}
        {...{ placeholder, onInput, onKeyDown }}
        onBlur={leave}
      />
    </div>
  );
}
