import type { Schema } from '../../../../model/schema/parts.ts';
import { own } from '../../../../model/value.ts';
import { FileLink } from '../../parts/file-link.tsx';
import { ProblemNote } from '../controls/field.tsx';
import { KeySetting, labelOfKey, propertiesOf, type SettingsProps, specOf } from './setting.tsx';

/** Every key of a schema but `placed`: with a control where one suits it, and otherwise with a link to its line. */
export function OtherKeys({ file, schema, placed }: SettingsProps & { schema: Schema; placed: readonly string[] }) {
  const rest = Object.entries(propertiesOf(schema)).filter(([key]) => !placed.includes(key));
  const simple = rest.filter(([key, one]) => specOf(key, one));
  const linked = rest.filter((entry) => !simple.includes(entry));
  return (
    <>
      <div class="fields">
        {simple.map(([key, one]) => (
          <KeySetting key={key} file={file} name={key} schema={one} />
        ))}
      </div>
      <p class="note">These are written in a text editor:</p>
      <ul class="in-file">
        {linked.map(([key, { description }]) => (
          <li key={key}>
            <b>{labelOfKey(key)}</b>
            <span class="note">{String(description ?? '')}</span>
            <FileLink place={{ ...file.place, line: own(file.lines, key) ?? 1 }} isShort />
            {file.problems.map(
              (problem, index) => problem.at[0] === key && <ProblemNote key={index} problem={problem} />,
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

/** The problems that are at no key of the schema, such as a misspelt one. */
export function StrayProblems({ file, schema }: SettingsProps & { schema: Schema }) {
  const stray = file.problems.filter(({ at: [key = ''] }) => !own(propertiesOf(schema), String(key)));
  return (
    <>
      {stray.map((problem, index) => (
        <div key={index}>
          <ProblemNote problem={problem} /> <FileLink place={problem} />
        </div>
      ))}
    </>
  );
}
