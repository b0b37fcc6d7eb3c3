// Adding, renaming and deleting a named thing.
import { useState } from 'preact/hooks';
import { listSome } from '../../../../model/diagnostics/message.ts';
import type { Key } from '../../../../model/diagnostics/origin.ts';
import { capitalised } from '../../../../model/names.ts';
import type { Value } from '../../../../model/value.ts';
import type { NamePlan, RemovalPlan, SettingsFile } from '../../../editor/settings-protocol.ts';
import { FileLink } from '../../parts/file-link.tsx';
import { announce } from '../../parts/toast.tsx';
import { counted } from '../../parts/words.ts';
import { ask, urlOf } from '../../state/server.ts';
import { focusControl } from '../controls/field.tsx';
import { Choices, FormDialog, NameInput } from '../controls/form-dialog.tsx';
import { openDialog } from '../overlays.tsx';
import { act } from '../saving/send.ts';
import { type SettingsProps, valueAt } from './setting.tsx';

/** What each list calls one of its own, and what a new one starts as. */
export const LISTS = {
  colors: { one: 'a colour', example: 'gold', start: '#808080' },
  icons: { one: 'an icon', example: 'coin', start: 'game-icons:round-star' },
  styles: { one: 'a style', example: 'loud', start: { 'font-weight': 'bold' } },
  keywords: { one: 'a keyword', example: 'Flying', start: {} },
  tables: { one: 'a table', example: 'prices', start: {} },
  supplies: { one: 'a supply', example: 'Six-sided dice', start: 1 },
} satisfies Record<string, { one: string; example: string; start: Value }>;

const TABLES: Record<string, Value> = { named: {}, list: [], rows: [{ name: 'First' }] };

interface AddEntryProps extends SettingsProps {
  onAdded(name: string): void;
  list: keyof typeof LISTS;
  onClose(): void;
}

/** `list` is a key of the game's file. */
/** Of the map at `path`, here and in a base. Says so if it is not. */
export function isFree(name: string, { data, base }: SettingsFile, path: readonly Key[]): boolean {
  const maps = path.length > 1 ? [data] : [data, base?.data];
  const isTaken = maps.some((map) => valueAt(map, [...path, name]) !== null);
  if (isTaken) announce(`There is one called ${name} already.`, true);
  return !isTaken;
}

export function AddEntry({ file, list, onAdded, onClose }: AddEntryProps) {
  const { one, example, start } = LISTS[list];
  const add = async (entered: (name: string) => string) => {
    const name = entered('name');
    const set = TABLES[entered('shape')] ?? start;
    const edits = [{ path: [list, name], set, was: null }];
    if (!isFree(name, file, [list]) || !(await act(`Add ${name}`, [{ do: 'values', file: file.place.file, edits }])))
      return false;
    onAdded(name);
    setTimeout(() =>
      focusControl(
        [...document.querySelectorAll(`.named.${list} > li`)].find(
          (row) => row.querySelector('b')?.textContent === name,
        ),
      ),
    );
    return true;
  };
  return (
    <FormDialog title={`Add ${one}`} deed="Add" onSubmit={add} onClose={onClose}>
      <NameInput label="Name" example={example} />
      {list === 'tables' && (
        <Choices
          label="It holds"
          name="shape"
          choices={{
            named: ['Values by name', 'Such as a price for each thing'],
            list: ['A list', 'Such as the phases of a turn'],
            rows: ['Rows', 'Each with the same few columns'],
          }}
        />
      )}
    </FormDialog>
  );
}

const MOST_LISTED = 4;

const isHarmless = ({ problems, changed }: NamePlan) => problems.length + changed.length === 0;

/** With no `to`, the plan is to delete it. Undefined if the server could not say. */
const planFor = (path: readonly Key[], to?: string) =>
  ask<NamePlan>(urlOf('name-change', { path: JSON.stringify(path), to })).catch(
    (error: Error) => void announce(error.message, true),
  );

export function RenameEntry({ file, path, onClose }: SettingsProps & { path: Key[]; onClose(): void }) {
  const name = String(path.at(-1));
  const [warned, setWarned] = useState<{ to: string; plan: NamePlan }>();
  const submit = async (to: string) => {
    if (to === name) return true;
    const plan = isFree(to, file, path.slice(0, -1)) && (await planFor(path, to));
    if (!plan) return false;
    if (isHarmless(plan) || warned?.to === to) return act(`Rename ${name}`, plan.actions);
    setWarned({ to, plan });
    return false;
  };
  return (
    <FormDialog
      title={`Rename ${name}`}
      deed={warned ? 'Rename anyway' : 'Rename'}
      onSubmit={(entered) => submit(entered('name'))}
      onClose={onClose}
    >
      <NameInput label="New name" value={name} />
      <p class="note">
        {path[0] === 'keywords'
          ? `Your texts keep their words, so ${name} stays as another spelling of it.`
          : 'Its uses follow. If any cannot, you are told first.'}
      </p>
      {warned && <Consequences plan={warned.plan} />}
    </FormDialog>
  );
}

/** It asks first, if the thing is in use. */
export async function deleteEntry(path: Key[], name: string): Promise<void> {
  const plan = await planFor(path);
  if (!plan) return;
  const title = `Delete ${name}`;
  const remove = () => act(title, plan.actions);
  const Confirm = ({ onClose }: { onClose(): void }) => (
    <FormDialog title={title} deed="Delete anyway" onSubmit={remove} onClose={onClose}>
      <Consequences plan={plan} />
    </FormDialog>
  );
  if (!isHarmless(plan)) openDialog(Confirm, {});
  else if (await remove()) announce(`Deleted ${name}. Ctrl+Z brings it back.`);
}

/** It always asks first, since files go. */
export async function deleteComponent(component: string, name: string): Promise<void> {
  const plan = await ask<RemovalPlan>(urlOf('removal', { component })).catch(({ message }: Error) => ({
    refusal: message,
  }));
  if ('refusal' in plan) return announce(plan.refusal, true);
  const title = `Delete ${name}`;
  const remove = () =>
    act(title, plan.actions, { alongside: () => announce(`Deleted ${name}. Ctrl+Z brings it back.`) });
  const Confirm = ({ onClose }: { onClose(): void }) => (
    <FormDialog title={title} deed={isHarmless(plan) ? 'Delete' : 'Delete anyway'} onSubmit={remove} onClose={onClose}>
      <p>
        This deletes {plan.files.join(' and ')}. Templates and pictures stay. You can undo it until the editor stops.
      </p>
      {!isHarmless(plan) && <Consequences plan={plan} />}
    </FormDialog>
  );
  openDialog(Confirm, {});
}

function Consequences({ plan: { problems, changed } }: { plan: NamePlan }) {
  return (
    <div class="consequences" role="alert">
      {changed.length > 0 && (
        <p>
          <b>This would change how these print:</b> {listSome(changed, 8)}.
        </p>
      )}
      {problems.length > 0 && <b>It would bring {counted(problems.length, 'new problem')}:</b>}
      {problems.slice(0, MOST_LISTED).map((problem, index) => (
        <p key={index} class={`trouble ${problem.severity}`}>
          {capitalised(problem.message)}. <FileLink place={problem} isShort />
        </p>
      ))}
      {problems.length > MOST_LISTED && <p class="note">And {problems.length - MOST_LISTED} more.</p>}
    </div>
  );
}
