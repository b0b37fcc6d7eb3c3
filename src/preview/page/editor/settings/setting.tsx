// One value of a settings file, with the control that its schema asks for.
import type { ComponentChildren } from 'preact';
import type { Key } from '../../../../model/diagnostics/origin.ts';
import { labelFor } from '../../../../model/names.ts';
import type { Schema } from '../../../../model/schema/parts.ts';
import { type Fields, isFields, own, printed, type Value } from '../../../../model/value.ts';
import type { ControlSpec } from '../../../editor/protocol.ts';
import type { SettingsFile } from '../../../editor/settings-protocol.ts';
import { go, showGame } from '../../state/place.ts';
import { Field, type FieldPart } from '../controls/field.tsx';

export interface SettingsProps {
  /** `target` is the file that edits name, where that is not its own. */
  file: SettingsFile & { target?: string };
}

const LABELS: Record<string, string> = {
  color: 'Colour',
  colors: 'Colours',
  license: 'Licence',
  lang: 'Language',
  also: 'Other spellings',
  allow: 'Warnings to silence',
  extends: 'Expansion of',
};

const PROSE = ['description', 'credit', 'license', 'text'];

export const labelOfKey = (key: string) => own(LABELS, key) ?? labelFor(key);

export const propertiesOf = (schema: Schema) => (schema.properties ?? {}) as Record<string, Schema>;

export const mapAt = (data: Fields | undefined, key: string): Fields => {
  const value = own(data, key);
  return isFields(value) ? value : {};
};

export const choicesOf = (values: readonly Value[]) => values.map((value) => ({ value, label: printed(value) }));

/** Undefined for a value that is too intricate for one control. */
export function specOf(key: string, schema: Schema): ControlSpec | undefined {
  const types = [schema.type].flat();
  const items = schema.items as Schema | undefined;
  if (Array.isArray(schema.enum)) return { kind: 'choice', choices: choicesOf(schema.enum) };
  if (types.includes('object') || (items && !specOf(key, items))) return undefined;
  if (items) return { kind: 'line', isList: true };
  if (schema.type === 'boolean') return { kind: 'boolean' };
  if (schema.type === 'integer' || schema.type === 'number')
    return { kind: 'number', minimum: schema.minimum as number, maximum: schema.maximum as number };
  if (key === 'color' || key === 'colors') return { kind: 'color' };
  if (key === 'icon') return { kind: 'icon' };
  return { kind: PROSE.includes(key) ? 'prose' : 'line', choices: choicesOf((schema.examples ?? []) as Value[]) };
}

export const isWithin = (path: readonly Key[], outer: readonly Key[]) =>
  outer.every((key, index) => path[index] === key);

export function valueAt(value: Value | null | undefined, path: readonly Key[]): Value | null {
  return path.reduce(
    (at: Value | null, key) => (at && typeof at === 'object' ? (own(at as Fields, String(key)) ?? null) : null),
    value ?? null,
  );
}

/** A copy with `part` at `path`. `null` takes it away. */
export function withValueAt(value: Value | null, [key, ...rest]: readonly Key[], part: Value | null): Value | null {
  if (key === undefined) return part;
  const inner = withValueAt(valueAt(value, [key]), rest, part);
  if (Array.isArray(value)) return inner === null ? value.toSpliced(Number(key), 1) : value.with(Number(key), inner);
  const entries = Object.entries({ ...(isFields(value) && value), [key]: inner });
  return Object.fromEntries(entries.filter(([, item]) => item !== null)) as Fields;
}

interface SettingProps extends SettingsProps {
  /** What is written, as a whole. */
  path: Key[];
  spec: ControlSpec;
  label: string;
  /** Set where the control is for a part of that, with the paths whose problems it shows. */
  part?: FieldPart;
  shows?(at: readonly Key[]): boolean;
  help?: string;
  placeholder?: string;
  aside?: ComponentChildren;
}

export const targetIn = (file: SettingsProps['file'], path: Key[]) =>
  ({ kind: 'value', file: file.target ?? file.place.file, path }) as const;

export function Setting({ file, path, shows = (at) => isWithin(at, path), ...rest }: SettingProps) {
  const from = file.place.file;
  return (
    <Field
      target={targetIn(file, path)}
      stored={valueAt(file.data, path)}
      owner={path.length > 1 && rest.label !== path[1] ? String(path[1]) : file.title}
      from={from}
      problems={file.problems.filter(({ at }) => shows(at))}
      {...rest}
    />
  );
}

/** A key at the top of the file. */
export function KeySetting({
  file,
  name,
  schema,
  ...given
}: SettingsProps & { name: string; schema: Schema } & Partial<SettingProps>) {
  const spec = given.spec ?? specOf(name, schema) ?? { kind: 'structure' };
  const inherited = own(file.data, name) === undefined ? own(file.base?.data, name) : undefined;
  // A switch or a list has nowhere to show a placeholder.
  const isShown = inherited !== undefined && (spec.kind === 'boolean' || spec.isList);
  return (
    <Setting
      file={file}
      path={[name]}
      label={labelOfKey(name)}
      help={String(schema.description ?? '')}
      placeholder={inherited === undefined ? undefined : printed(inherited)}
      part={isShown ? { of: (whole) => whole ?? inherited, into: (_, typed) => typed } : undefined}
      aside={inherited !== undefined && <FromBase file={file} />}
      {...given}
      spec={spec}
    />
  );
}

export function FromBase({ file: { base }, isChanged }: SettingsProps & { isChanged?: boolean }) {
  const open = () => {
    showGame(base?.id);
    go({ view: 'game' });
  };
  return (
    <span class="note from-base">
      {isChanged ? 'Replaces that of ' : 'From '}
      <button type="button" class="link" onClick={open}>
        {base?.title}
      </button>
    </span>
  );
}
