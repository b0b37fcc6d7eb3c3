// The controls of one named thing. It is written as a whole, since an expansion replaces its base's as a whole.
import type { Key } from '../../../../model/diagnostics/origin.ts';
import type { Schema } from '../../../../model/schema/parts.ts';
import { type Fields, isFields, type Value } from '../../../../model/value.ts';
import type { FieldPart } from '../controls/field.tsx';
import { names } from '../controls/names.ts';
import {
  choicesOf,
  isWithin,
  labelOfKey,
  propertiesOf,
  Setting,
  type SettingsProps,
  specOf,
  valueAt,
  withValueAt,
} from './setting.tsx';

export interface EntryProps extends SettingsProps {
  list: string;
  name: string;
  schema: Schema;
  inherited?: Value;
}

/** The key that plain text is short for. */
const mainKeyOf = (schema: Schema) =>
  [schema.type].flat().includes('string') ? Object.keys(propertiesOf(schema))[0] : undefined;

function partAt(path: readonly Key[], { schema, inherited }: EntryProps): FieldPart {
  const main = mainKeyOf(schema);
  const inFull = (whole: Value | null): Fields => {
    const value = whole ?? inherited ?? '';
    return isFields(value) ? value : main && value !== '' ? { [main]: value } : {};
  };
  return {
    of: (whole) => valueAt(inFull(whole), path),
    into: (whole, typed) => {
      const next = withValueAt(inFull(whole), path, typed) as Fields;
      const wasShort = Object.keys(inFull(whole)).length === 0 || !isFields(whole ?? inherited);
      return main && wasShort && Object.keys(next).join() === main ? (next[main] as Value) : next;
    },
  };
}

/** A colour's value, an icon's picture, a keyword's meaning. While it is alone, it shows the problems of the rest. */
export function MainPart({ isAlone, ...entry }: EntryProps & { isAlone: boolean }) {
  const { file, list, name, schema, inherited } = entry;
  const main = mainKeyOf(schema);
  const whole: FieldPart = { of: (value) => value ?? inherited ?? null, into: (_, typed) => typed ?? '' };
  const spec = specOf(main ?? list, main ? (propertiesOf(schema)[main] as Schema) : schema);
  return (
    <Setting
      file={file}
      path={[list, name]}
      label={name}
      spec={spec && spec.kind !== 'prose' ? spec : { kind: 'line' }}
      placeholder={main === 'text' ? 'What it means' : undefined}
      part={main ? partAt([main], entry) : whole}
      shows={(at) => isWithin(at, [list, name]) && (isAlone || (at[2] ?? main) === main)}
    />
  );
}

/** Every other key that the schema has. */
export function EntryParts({ within = [], of, ...entry }: EntryProps & { within?: Key[]; of?: Schema }) {
  const { file, list, name, schema } = entry;
  const keys = Object.entries(propertiesOf(of ?? schema)).filter(([key]) => of || key !== mainKeyOf(schema));
  return (
    <div class="entry-parts">
      {keys.map(([key, one]) => {
        const path = [...within, key];
        const offered = key === 'style' ? names.value?.styles : (one.examples as string[] | undefined);
        const spec = offered ? ({ kind: 'choice', choices: choicesOf(offered) } as const) : specOf(key, one);
        const help = one.description === 'As in a box.' ? undefined : String(one.description);
        return spec ? (
          <Setting
            key={key}
            {...{ file, spec, help }}
            path={[list, name]}
            label={labelOfKey(key)}
            part={partAt(path, entry)}
            shows={(at) => isWithin(at, [list, name, ...path])}
          />
        ) : (
          <details key={key} open={file.problems.some(({ at }) => isWithin(at, [list, name, ...path])) || undefined}>
            <summary>{help}</summary>
            <EntryParts {...entry} within={path} of={one} />
          </details>
        );
      })}
    </div>
  );
}
