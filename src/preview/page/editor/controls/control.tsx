import { Plus, X } from 'lucide-preact';
import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { labelFor } from '../../../../model/names.ts';
import { isProse } from '../../../../model/project/field-names.ts';
import { type Fields, isFields, type Value } from '../../../../model/value.ts';
import type { ControlKind, ControlSpec } from '../../../editor/protocol.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { ArtControl } from './art-control.tsx';
import type { ControlProps } from './props.ts';
import { BooleanControl, ChoiceControl, ColorControl, NumberControl, TextControl } from './scalars.tsx';

const SCALARS: Record<ControlKind, ComponentType<ControlProps>> = {
  line: TextControl,
  prose: TextControl,
  structure: TextControl,
  number: NumberControl,
  boolean: BooleanControl,
  choice: ChoiceControl,
  color: ColorControl,
  icon: ArtControl,
  image: ArtControl,
};

/** The control for a value. What the file holds comes before what the field should hold. */
export function Control(props: ControlProps) {
  const { spec, value } = props;
  const Chosen = isFields(value) ? MapControl : Array.isArray(value) || spec.isList ? ListControl : SCALARS[spec.kind];
  return <Chosen {...props} />;
}

/** For a part of a value that has no declared type. */
const specOfPart = (value: Value | null): ControlSpec => ({
  kind: typeof value === 'boolean' ? 'boolean' : isProse(value) || String(value).includes('\n') ? 'prose' : 'line',
});

/** The same keys, with nothing typed yet. */
const blankLike = (value: Fields): Fields => Object.fromEntries(Object.keys(value).map((key) => [key, '']));

/** Each item, and an empty control for one more. */
function ListControl({ spec, value, onChange, label, ...rest }: ControlProps) {
  const items = value === null ? [] : Array.isArray(value) ? value : [value];
  // An item that is cleared leaves the list, and its control stays until the keys leave it.
  const [hole, setHole] = useState<number>();
  const last = items.at(-1);
  const shown: (Value | null)[] =
    hole === undefined ? [...items] : (items as (Value | null)[]).toSpliced(hole, 0, null);
  if (!rest.isReadOnly && !isFields(last) && shown.at(-1) !== null) shown.push(null);
  const put = (index: number, item: Value | null) => {
    const next = shown.with(index, item).filter((one) => one !== null);
    onChange(next.length > 0 ? next : null);
  };
  return (
    <ol class="list-control" onFocusOut={() => setHole(undefined)}>
      {shown.map((item, index) => (
        <li key={index}>
          <Control
            {...rest}
            spec={spec.kind === 'structure' ? specOfPart(item) : { ...spec, isList: false }}
            label={`${label} ${index + 1}`}
            placeholder={item === null ? 'Add…' : undefined}
            value={item}
            onChange={(next) => {
              setHole(next === null && spec.kind !== 'choice' ? index : undefined);
              put(index, next);
            }}
          />
          {item !== null && !rest.isReadOnly && (
            <IconButton icon={X} label={`Remove ${label} ${index + 1}`} onClick={() => put(index, null)} />
          )}
        </li>
      ))}
      {isFields(last) && !rest.isReadOnly && (
        <li>
          <button type="button" class="quiet" onClick={() => onChange([...items, blankLike(last)])}>
            <Plus size={15} aria-hidden="true" /> Add to {label}
          </button>
        </li>
      )}
    </ol>
  );
}

/** A key that is cleared stays, as empty text, so that it can be typed again. */
function MapControl({ value, onChange, label, placeholder: _, ...rest }: ControlProps) {
  const map = value as Fields;
  return (
    <div class="map-control">
      {Object.entries(map).map(([key, item]) => (
        <div key={key}>
          <span class="label">{labelFor(key)}</span>
          <Control
            {...rest}
            spec={typeof item === 'object' ? { kind: 'structure' } : specOfPart(item)}
            label={`${label}: ${labelFor(key)}`}
            value={item}
            onChange={(next) => onChange({ ...map, [key]: next ?? '' })}
          />
        </div>
      ))}
    </div>
  );
}
