// The choices that hold for one run, and are saved nowhere.
import type { JobRequest, PrintChoices } from '../../../editor/making/protocol.ts';
import { game } from '../../state/game.ts';
import { languageName } from './words.ts';

export type Wishes = Omit<JobRequest, 'game' | 'product'>;

export interface WishProps {
  choices: PrintChoices;
  wishes: Wishes;
  wish(patch: Wishes): void;
}

/** The command line's edition, until the user chooses. */
export const langOf = ({ edition }: PrintChoices, wishes: Wishes) => ('lang' in wishes ? wishes.lang : edition);

export function Edition({ choices, wishes, wish }: WishProps) {
  const { editions } = choices;
  if (editions.length === 0) return null;
  return (
    <label class="asked">
      <span class="label">Edition</span>
      <select
        value={langOf(choices, wishes) ?? ''}
        onChange={({ currentTarget }) => wish({ lang: currentTarget.value || undefined })}
      >
        <option value="">The original</option>
        {editions.map((lang) => (
          <option key={lang} value={lang}>
            {languageName(lang)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Players({ choices: { players }, wishes, wish }: WishProps) {
  const counts = players ? Array.from({ length: players.max - players.min + 1 }, (_, more) => players.min + more) : [];
  if (counts.length < 2) return null;
  return (
    <label class="asked">
      <span class="label">Players</span>
      <select
        value={wishes.players ?? ''}
        onChange={({ currentTarget }) => wish({ players: Number(currentTarget.value) || undefined })}
      >
        <option value="">Enough for any number</option>
        {counts.map((count) => (
          <option key={count} value={count}>
            Just enough for {count}
          </option>
        ))}
      </select>
    </label>
  );
}

const parts = () =>
  game.value?.groups.map(({ id, title, kind }) => ({ id: kind === 'rulebook' ? kind : id, title })) ?? [];

/** Less any that has been deleted since it was ticked. */
export const onlyOf = ({ only }: Wishes) => only?.filter((id) => parts().some((part) => part.id === id));

export function Parts({ wishes, wish }: WishProps) {
  const all = parts();
  const ticked = onlyOf(wishes) ?? all.map(({ id }) => id);
  const toggle = (id: string) => {
    const only = ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id];
    wish({ only: only.length === all.length ? undefined : only });
  };
  if (all.length < 2) return null;
  return (
    <fieldset class="parts whole-row">
      <legend class="label">Include</legend>
      {all.map(({ id, title }) => (
        <label key={id}>
          <input type="checkbox" checked={ticked.includes(id)} onChange={() => toggle(id)} />
          <span class="name">{title}</span>
        </label>
      ))}
      <button type="button" class="link" onClick={() => wish({ only: wishes.only ? undefined : [] })}>
        {wishes.only ? 'All' : 'None'}
      </button>
    </fieldset>
  );
}

interface TypedProps {
  label: string;
  help: string;
  placeholder?: string;
  value?: string;
  onInput(value: string): void;
}

export function Typed({ label, help, onInput, ...input }: TypedProps) {
  return (
    <label class="asked">
      <span class="label">{label}</span>
      <input
        type="text"
        autocomplete="off"
        {...input}
        value={input.value ?? ''}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      <span class="note">{help}</span>
    </label>
  );
}
