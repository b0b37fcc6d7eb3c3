import { useRef } from 'preact/hooks';
import { labelFor } from '../../../../model/names.ts';
import type { Value } from '../../../../model/value.ts';
import type { TypedBox } from '../../../editor/design-protocol.ts';
import { KeyRow, type KeyRowProps, pathOf } from './key-row.tsx';

/** A row for each value in a map or list, however deep, so that none is ever typed over as one text. */
export function NamedValues({ box, name, ...common }: Omit<KeyRowProps, 'kind' | 'description'>) {
  const held = box.keys[name];
  const keys = (typeof held === 'object' ? held : {}) as TypedBox['keys'];
  // A row keeps its place and its control while its value is rubbed out and typed anew.
  const firstSeen = useRef(new Map<string, Value>()).current;
  for (const [key, value] of Object.entries(keys)) if (!firstSeen.has(key)) firstSeen.set(key, value);
  const inner = { ...box, path: pathOf(box, name), keys };
  return (
    <>
      {[...firstSeen].map(([key, first]) =>
        typeof (keys[key] ?? first) === 'object' ? (
          <fieldset key={key} class="named-values">
            <legend class="label">{labelFor(key)}</legend>
            <NamedValues {...common} box={inner} name={key} />
          </fieldset>
        ) : (
          <KeyRow
            key={key}
            {...common}
            box={inner}
            name={key}
            kind={/^#[\da-f]{3}/i.test(String(first)) || /colou?rs?$/.test(name) ? 'color' : 'line-of-text'}
            description="A value that this box, and those inside it, can use by its name."
          />
        ),
      )}
    </>
  );
}
