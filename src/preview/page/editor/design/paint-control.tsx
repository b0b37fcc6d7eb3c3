import { X } from 'lucide-preact';
import { labelFor } from '../../../../model/names.ts';
import { printed } from '../../../../model/value.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { Control } from '../controls/control.tsx';
import { type BindableField, Binder, fieldOptions } from './binder.tsx';
import { MeasureControl, type PlainProps } from './measure-control.tsx';
import { type PaintStop, paintOf, paintText, type Shade, shadeFormula, shadeOf } from './paint.ts';

const FADES: Record<string, string> = {
  '': 'One colour',
  'linear-gradient(': 'Fade down',
  'linear-gradient(to right, ': 'Fade across',
  'linear-gradient(to bottom right, ': 'Fade corner to corner',
  'radial-gradient(': 'Fade outward',
  'radial-gradient(circle at 35% 25%, ': 'Fade from a highlight',
};
const HELPERS = { '': 'as it is', lighten: 'lighter', darken: 'darker', contrast: 'to read on it' };
const CLEAR: PaintStop = { color: 'transparent', at: '' };

/** A fixed colour, or a shade of a field's. */
export function InkControl(props: PlainProps) {
  const { value, onChange, label, isReadOnly } = props;
  const shade = shadeOf(printed(value));
  if (!shade) return <Control {...props} spec={{ kind: 'color' }} />;
  const put = (changes: Partial<Shade>) => onChange(shadeFormula({ ...shade, ...changes }));
  return (
    <div class="shade-control">
      <select
        class="chip"
        aria-label={`${label}: shade`}
        value={shade.helper ?? ''}
        disabled={isReadOnly}
        onChange={({ currentTarget }) => put({ helper: currentTarget.value })}
      >
        {Object.entries(HELPERS).map(([helper, words]) => (
          <option key={helper} value={helper}>
            {labelFor(shade.field)}, {words}
          </option>
        ))}
      </select>
      {shade.amount !== undefined && (
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={shade.amount}
          aria-label={`${label}: how much`}
          title={`${Math.round(shade.amount * 100)}%`}
          disabled={isReadOnly}
          onInput={({ currentTarget }) => put({ amount: currentTarget.valueAsNumber })}
        />
      )}
    </div>
  );
}

/** A colour, or a fade through any number of them. */
export function PaintControl({
  fields,
  unit,
  ...props
}: PlainProps & { fields: readonly BindableField[]; unit: string }) {
  const { value, onChange, label, isReadOnly } = props;
  const paint = paintOf(printed(value));
  if (!paint) return <Control {...props} spec={{ kind: 'line', isText: true }} />;
  const { fade, stops } = paint;
  const put = (some: PaintStop[], opening = fade) => onChange(paintText({ fade: opening, stops: some }) || null);
  const stopRow = (stop: PaintStop, index: number) => {
    const name = `${label}: colour ${index + 1}`;
    const change = (changes: Partial<PaintStop>) => put(stops.with(index, { ...stop, ...changes }));
    const shade = shadeOf(stop.color);
    const own = { ...props, placeholder: undefined };
    return (
      <div key={index} class="paint-stop">
        <InkControl
          {...own}
          label={name}
          value={stop.color || null}
          onChange={(to) => change({ color: printed(to) })}
        />
        <MeasureControl
          {...own}
          label={`${name} is at`}
          placeholder="at"
          unit={unit}
          value={stop.at || null}
          onChange={(at) => change({ at: printed(at) })}
        />
        <Binder
          label={name}
          value={shade ? `field:${shade.field}` : 'fixed'}
          isReadOnly={isReadOnly}
          onChoose={(kind, field) => change({ color: kind === 'field' ? shadeFormula({ ...shade, field }) : 'white' })}
        >
          <optgroup label="The field">{fieldOptions('field', fields)}</optgroup>
        </Binder>
        <IconButton
          icon={X}
          label={`Take away ${name}`}
          disabled={isReadOnly || stops.length < 3}
          onClick={() => put(stops.toSpliced(index, 1))}
        />
      </div>
    );
  };
  return (
    <div class="paint-control">
      {fade ? stops.map(stopRow) : <InkControl {...props} />}
      {value !== null && (
        <div class="paint-fade">
          <select
            aria-label={`${label}: fade`}
            value={fade}
            disabled={isReadOnly}
            onChange={({ currentTarget }) => put(fade ? stops : [...stops, CLEAR], currentTarget.value)}
          >
            {Object.entries({ ...FADES, [fade]: FADES[fade] ?? fade.replace(/^.*\(|, *$/g, '') }).map(
              ([opening, name]) => (
                <option key={opening} value={opening}>
                  {name}
                </option>
              ),
            )}
          </select>
          {fade && (
            <button type="button" class="quiet" disabled={isReadOnly} onClick={() => put([...stops, CLEAR])}>
              Add a colour
            </button>
          )}
        </div>
      )}
    </div>
  );
}
