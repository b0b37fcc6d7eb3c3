import { useState } from 'preact/hooks';
import { capitalised, labelFor } from '../../../../model/names.ts';
import { PAPER_SIZES } from '../../../../model/size.ts';
import { printed, type Value } from '../../../../model/value.ts';
import type { PrintChoices, PrintKey } from '../../../editor/making/protocol.ts';
import type { ControlSpec } from '../../../editor/protocol.ts';
import type { PageProblem } from '../../../protocol.ts';
import { game } from '../../state/game.ts';
import { Control } from '../controls/control.tsx';
import { Field } from '../controls/field.tsx';
import { KEY_WORDS } from './words.ts';

/** The last key before the place of a problem. */
const keyAt = ({ source = '', column }: PageProblem) => /([\w-]+): *[^:]*$/.exec(source.slice(0, column))?.[1];

interface PrintKeyProps {
  option: PrintKey;
  choices: PrintChoices;
  /** For a lone deck, which has no file to keep it in. */
  unsaved: Value | null;
  onChange(value: Value | null): void;
}

/** One key of the game's `print`. */
export function PrintKeyField({ option, choices: { file, fields, shown }, unsaved, onChange }: PrintKeyProps) {
  const { key, name, kind, stored, inherited, given } = option;
  const { label = labelFor(key), usual = '', help = option.description, choices: words = {} } = KEY_WORDS[name] ?? {};
  const [isTyped, setTyped] = useState(false);
  const isPaper = name === 'paper' && !isTyped;
  const values: Value[] | undefined = isPaper
    ? Object.keys(PAPER_SIZES)
    : { choice: option.choices, boolean: [true, false], fields, line: undefined }[kind];
  const say = (value: Value) =>
    typeof value === 'boolean'
      ? value
        ? 'Yes'
        : 'No'
      : (words[printed(value)] ?? (values && kind !== 'fields' ? capitalised(printed(value)) : printed(value)));
  const spec: ControlSpec = values
    ? { kind: 'choice', isList: kind === 'fields', choices: values.map((value) => ({ value, label: say(value) })) }
    : { kind: 'line' };
  const fallback = say(inherited ?? usual);
  const control = { spec, label, placeholder: values && fallback ? `${fallback} (usual)` : fallback, from: file ?? '' };
  const flags = [
    given !== undefined && (typeof given === 'boolean' ? `--${given ? '' : 'no-'}${key}` : `--${key} ${given}`),
    kind === 'fields' && shown.length > 0 && `--show ${shown}`,
  ].filter(Boolean);
  const aside = isPaper && (
    <button type="button" class="link note" onClick={() => setTyped(true)}>
      Another size
    </button>
  );
  const note = isTyped ? 'As in 170mm x 230mm, or a3-landscape.' : help;
  return (
    <div>
      {file === undefined ? (
        <div class="field">
          <div class="field-head">
            <span class="label">{label}</span>
            {aside}
          </div>
          <Control {...control} value={unsaved} onChange={onChange} />
          <p class="note">{note}</p>
        </div>
      ) : (
        <Field
          {...control}
          target={{ kind: 'value', file, path: ['print', key] }}
          stored={stored}
          owner="the print options"
          problems={game.value?.problems.filter((problem) => problem.file === file && keyAt(problem) === key)}
          help={note}
          aside={aside}
        />
      )}
      {flags.length > 0 && (
        <p class="trouble warning overridden">
          kitpress edit was started with <b>{flags.join(' ')}</b>, which{' '}
          {kind === 'fields' ? 'holds as well' : 'is used instead'}.
        </p>
      )}
    </div>
  );
}
