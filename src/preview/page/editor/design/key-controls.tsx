// The control for a fixed value of each kind of key.
import type { PropertyKind } from '../../../../model/box-properties.ts';
import { printed } from '../../../../model/value.ts';
import type { ControlSpec } from '../../../editor/protocol.ts';
import { Control } from '../controls/control.tsx';
import type { ControlProps } from '../controls/props.ts';
import type { BindableField } from './binder.tsx';
import { MeasureControl, type PlainProps } from './measure-control.tsx';
import { InkControl, PaintControl } from './paint-control.tsx';

export interface KeyControlProps extends Omit<ControlProps, 'spec'> {
  kind: PropertyKind | 'line-of-text';
  /** What a bare number is given. */
  unit: string;
  fonts: readonly string[];
  fields: readonly BindableField[];
}

const LENGTHS = ['offset', 'extent', 'length', 'signed-length', 'font-size', 'edges', 'sides', 'corners'];
const NUMBERS = ['number', 'amount', 'zoom'];

const choice = (values: readonly string[]): ControlSpec => ({
  kind: 'choice',
  choices: values.filter((value) => !value.startsWith('flex-')).map((value) => ({ value, label: value })),
});

export function KeyControl({ kind, unit, fonts, fields, ...props }: KeyControlProps) {
  if (typeof kind !== 'string') return <Control {...props} spec={choice(kind)} />;
  if (kind === 'font') return <Control {...props} spec={choice([...new Set(['body', 'heading', ...fonts])])} />;
  if (kind === 'color') return <InkControl {...props} />;
  if (kind === 'icon' || kind === 'image') return <Control {...props} spec={{ kind }} />;
  if (kind === 'text') return <Control {...props} spec={{ kind: 'prose' }} />;
  if (kind === 'flag') return <Control {...props} spec={{ kind: 'boolean' }} />;
  if (kind === 'paint') return <PaintControl {...props} unit={unit} fields={fields} />;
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

/** Lengths and then a colour. One that is typed in another way is shown as its text. */
function EffectControl({ parts, start, ...props }: PlainProps & { parts: string[]; start: string[] }) {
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
