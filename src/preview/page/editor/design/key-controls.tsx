// The control for a fixed value of each kind of key.
import { useState } from 'preact/hooks';
import type { PropertyKind } from '../../../../model/box-properties.ts';
import { printed, scalarFrom } from '../../../../model/value.ts';
import { roundNumber } from '../../../../support/numbers.ts';
import type { ControlSpec } from '../../../editor/protocol.ts';
import { Control } from '../controls/control.tsx';
import type { ControlProps } from '../controls/props.ts';

export interface KeyControlProps extends Omit<ControlProps, 'spec'> {
  kind: PropertyKind | 'line-of-text';
  /** What a bare number is given. */
  unit: string;
  fonts: readonly string[];
}

const LENGTHS = ['offset', 'extent', 'length', 'signed-length', 'font-size', 'edges', 'sides', 'corners'];
const NUMBERS = ['number', 'amount', 'zoom'];
const AMOUNT = /^-?(\d+(\.\d+)?|\.\d+)(mm|cm|in|pt|%)?$/;
const STEPS: Record<string, number> = { mm: 0.5, pt: 0.5, cm: 0.1, in: 0.05, '%': 1 };

const choice = (values: readonly string[]): ControlSpec => ({
  kind: 'choice',
  choices: values.filter((value) => !value.startsWith('flex-')).map((value) => ({ value, label: value })),
});

export function KeyControl({ kind, unit, fonts, ...props }: KeyControlProps) {
  if (typeof kind !== 'string') return <Control {...props} spec={choice(kind)} />;
  if (kind === 'font') return <Control {...props} spec={choice([...new Set(['body', 'heading', ...fonts])])} />;
  if (kind === 'color' || kind === 'icon' || kind === 'image') return <Control {...props} spec={{ kind }} />;
  if (kind === 'text') return <Control {...props} spec={{ kind: 'prose' }} />;
  if (kind === 'flag') return <Control {...props} spec={{ kind: 'boolean' }} />;
  if (kind === 'paint') return <PaintControl {...props} />;
  if (kind === 'stroke') return <EffectControl {...props} parts={['Width']} start={['0.6pt', 'black']} />;
  if (kind === 'shadow')
    return <EffectControl {...props} parts={['Across', 'Down', 'Blur']} start={['0', '1pt', '2pt', 'black']} />;
  const isType = kind === 'font-size' || kind === 'sides' || kind === 'signed-length';
  return (
    <MeasureControl
      {...props}
      unit={LENGTHS.includes(kind) ? (isType ? 'pt' : unit) : NUMBERS.includes(kind) ? '' : undefined}
    />
  );
}

type Plain = Omit<ControlProps, 'spec'>;

/** Saves as soon as what is typed is a whole length or number, and anything else on leaving. Arrows step it. */
function MeasureControl({ value, onChange, label, placeholder, isReadOnly, unit }: Plain & { unit?: string }) {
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

/** Lengths and then a colour. One that is typed in another way is shown as its text. */
function EffectControl({ parts, start, ...props }: Plain & { parts: string[]; start: string[] }) {
  const { value, onChange, label, isReadOnly } = props;
  const words = printed(value).split(' ');
  if (value === null)
    return (
      <button
        type="button"
        class="quiet"
        aria-label={`Add ${label}`}
        disabled={isReadOnly}
        onClick={() => onChange(start.join(' '))}
      >
        Add
      </button>
    );
  if (words.length !== start.length) return <MeasureControl {...props} />;
  const put = (index: number) => (part: ControlProps['value']) =>
    part !== null && onChange(words.with(index, printed(part).replaceAll(' ', '')).join(' '));
  return (
    <div class="effect-control">
      {parts.map((part, index) => (
        <MeasureControl
          key={part}
          {...props}
          label={`${label}: ${part}`}
          value={words[index] ?? null}
          unit="pt"
          onChange={put(index)}
        />
      ))}
      <Control
        {...props}
        spec={{ kind: 'color' }}
        label={`${label}: colour`}
        value={words.at(-1) ?? null}
        onChange={put(parts.length)}
      />
    </div>
  );
}

const FADES: Record<string, string> = {
  'Fade down': 'linear-gradient(',
  'Fade across': 'linear-gradient(to right, ',
  'Fade outward': 'radial-gradient(',
};
const FADE = /^((?:linear|radial)-gradient\((?:to right, )?)(?!to |-?\d)([^(),]*), ([^(),]*)\)$/;

/** A colour, or a fade between two. A gradient with more to it is shown as its text. */
function PaintControl(props: Plain) {
  const { value, onChange, label, isReadOnly } = props;
  const [, fade = '', from = printed(value), to = 'transparent'] = FADE.exec(printed(value)) ?? [];
  if (!fade && printed(value).includes('gradient(')) return <Control {...props} spec={{ kind: 'line' }} />;
  const put = (opening: string, first: string, second: string) =>
    onChange(opening ? `${opening}${first}, ${second})` : first || null);
  return (
    <div class="paint-control">
      <Control
        {...props}
        spec={{ kind: 'color' }}
        value={from || null}
        onChange={(color) => put(fade, printed(color), to)}
      />
      {fade && (
        <Control
          {...props}
          spec={{ kind: 'color' }}
          label={`${label}: fades to`}
          value={to || null}
          onChange={(color) => put(fade, from, printed(color))}
        />
      )}
      {value !== null && (
        <select
          aria-label={`${label}: fade`}
          value={fade}
          disabled={isReadOnly}
          onChange={({ currentTarget }) => put(currentTarget.value, from, to)}
        >
          <option value="">One colour</option>
          {Object.entries(FADES).map(([name, opening]) => (
            <option key={name} value={opening}>
              {name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
