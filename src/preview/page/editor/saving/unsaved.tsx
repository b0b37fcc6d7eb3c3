import { printed } from '../../../../model/value.ts';
import { FileLink } from '../../parts/file-link.tsx';
import { counted } from '../../parts/words.ts';
import { connection } from '../../state/server.ts';
import { type Draft, drafts, keyOfTarget, putDraft } from './drafts.ts';

/** Everything that could not be saved, wherever it was typed, so that none of it is out of sight. */
export function Unsaved() {
  const isAway = connection.value !== 'online';
  const held = [...drafts.value.values()].filter(({ trouble, clash }) => isAway || trouble || clash);
  if (held.length === 0) return null;
  return (
    <details id="unsaved" open>
      <summary>{counted(held.length, 'change')} not saved yet</summary>
      <ul>
        {held.map((draft) => (
          <li key={keyOfTarget(draft.target)}>
            <b>{draft.label}</b>
            {!draft.clash && <Typed value={printed(draft.value)} />}
            <DraftTrouble draft={draft} />
          </li>
        ))}
      </ul>
    </details>
  );
}

const Typed = ({ value }: { value: string }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls
  <q class="typed" tabIndex={0}>
    {value === '' ? <i>nothing</i> : value}
  </q>
);

/** Why a draft is not saved, and what can be done about it. Nothing, while it is on its way. */
export function DraftTrouble({ draft }: { draft?: Draft }) {
  if (!draft) return null;
  const { target, clash, trouble } = draft;
  const discard = () => putDraft(target);
  if (clash)
    return (
      <div class="trouble warning" role="alert">
        <p>This was changed in the file while you typed. Which should stay?</p>
        <Typed value={printed(clash.theirs)} />
        <button type="button" onClick={discard}>
          Keep the file’s
        </button>
        <Typed value={printed(draft.value)} />
        <button
          type="button"
          onClick={() => putDraft(target, { ...draft, was: clash.theirs, clash: undefined, run: crypto.randomUUID() })}
        >
          Keep mine
        </button>
      </div>
    );
  if (!trouble && connection.value === 'online') return null;
  return (
    <div class="trouble warning" role="status">
      <p>
        <b>Not saved yet.</b> {trouble?.reason ?? 'It will be as soon as kitpress edit runs again.'}{' '}
        {trouble?.place && <FileLink place={trouble.place} isShort />}{' '}
        <button type="button" class="link" onClick={discard}>
          Discard
        </button>
      </p>
    </div>
  );
}
