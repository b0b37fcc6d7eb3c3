import { useState } from 'preact/hooks';
import { slug } from '../../../../model/names.ts';
import { scalarFrom } from '../../../../model/value.ts';
import type { RecordColumn, RecordTable } from '../../../editor/protocol.ts';
import { announce } from '../../parts/toast.tsx';
import { game } from '../../state/game.ts';
import { Choices, FormDialog, NameInput } from '../controls/form-dialog.tsx';
import { act } from '../saving/send.ts';

const TYPES: Record<string, [string, string]> = {
  text: ['Text', 'Rules, a type, a quote'],
  number: ['Number', 'A cost, a strength'],
  choice: ['One of a few', 'A suit, a rarity'],
  image: ['Picture', 'A file of your own'],
  icon: ['Icon', 'One of 4,000, or yours'],
  color: ['Colour', 'For a frame or a band'],
  boolean: ['Yes or no', 'A switch'],
  ref: ['Another card', 'It follows a rename'],
};

const fieldNamed = (name: string) => slug(name) || void announce('A field’s name needs a letter or a digit.', true);

interface RenameFieldProps {
  table: RecordTable;
  column: RecordColumn;
  onDone(to: string): void;
  onClose(): void;
}

export function RenameField({ table, column: { field, label }, onDone, onClose }: RenameFieldProps) {
  const rename = async (entered: (name: string) => string) => {
    const to = fieldNamed(entered('name'));
    if (!to || to === field) return to;
    const action = { do: 'rename-field', game: table.game, component: table.id, field, to } as const;
    return act(`Rename the field ${field}`, [action], { alongside: () => onDone(to) });
  };
  return (
    <FormDialog title={`Rename ${label}`} deed="Rename" onSubmit={rename} onClose={onClose}>
      <NameInput label="New name" value={label} />
    </FormDialog>
  );
}

interface AddFieldProps {
  table: RecordTable;
  /** Is called once the dialog has given the focus back. */
  onAdded(field: string): void;
  onClose(): void;
}

export function AddField({ table, onAdded, onClose }: AddFieldProps) {
  const [kind, setKind] = useState('text');
  const add = async (entered: (name: string) => string) => {
    const field = fieldNamed(entered('name'));
    if (!field) return undefined;
    const values = entered('values')
      .split(',')
      .flatMap((value) => (value.trim() === '' ? [] : scalarFrom(value.trim())));
    const type = kind === 'choice' ? values : kind === 'ref' ? { ref: entered('target') } : kind;
    const action = { do: 'add-field', game: table.game, component: table.id, field, type } as const;
    const done = await act(`Add the field ${field}`, [action]);
    if (done) setTimeout(onAdded, 0, field);
    return done;
  };
  return (
    <FormDialog title={`Add a field to ${table.title}`} deed="Add field" onSubmit={add} onClose={onClose}>
      <NameInput label="Name" example="Cost" />
      <Choices label="It holds" name="kind" choices={TYPES} onChoose={setKind} />
      {kind === 'choice' && (
        <label class="asked">
          <span class="label">Its values, with commas between</span>
          <input type="text" name="values" required placeholder="Common, Rare, Legendary" />
        </label>
      )}
      {kind === 'ref' && (
        <label class="asked">
          <span class="label">From</span>
          <select name="target">
            {game.value?.groups
              .filter(({ kind }) => kind !== 'rulebook')
              .map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
          </select>
        </label>
      )}
    </FormDialog>
  );
}
