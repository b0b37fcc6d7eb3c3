import { Check, Equal } from 'lucide-preact';
import { useId } from 'preact/hooks';
import { labelFor } from '../../../../model/names.ts';
import { printed } from '../../../../model/value.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { classes } from '../../parts/words.ts';
import { game, tiles } from '../../state/game.ts';
import { ProblemNote } from '../controls/field.tsx';
import { TextBox } from '../controls/text-box.tsx';
import { useTyped } from '../saving/drafts.ts';
import { act } from '../saving/send.ts';
import { DraftTrouble } from '../saving/unsaved.tsx';
import type { TextRow } from './rows.ts';

const MOST_PLACES = 2;
const MOST_NAMED = 30;

/** `crew/deckhand/text` as "Crew › Deckhand › Text". */
function inWords(place: string): string {
  const [id = '', ...rest] = place.split('/');
  const { groups = [], id: gameId } = game.value ?? {};
  const whole =
    id === 'kitpress'
      ? 'Built in'
      : (groups.find((group) => group.id === id)?.title ?? (id === gameId ? 'The game' : labelFor(id)));
  const record = tiles.value.get(`${id}/${rest[0]}`)?.thing.name;
  return [whole, ...rest.map((part, index) => (index === 0 && record) || labelFor(part))].join(' › ');
}

interface RowProps {
  row: TextRow;
  lang: string;
  sourceLang?: string;
  isCurrent: boolean;
  onFocus(): void;
}

export function Row({ row, lang, sourceLang, isCurrent, onFocus }: RowProps) {
  const { source, context, places, problems, offer, previous, state } = row;
  const entry = { game: game.value?.id ?? '', lang, source, context };
  const label = `Translation of ${source.length > MOST_NAMED ? `${source.slice(0, MOST_NAMED)}…` : source}`;
  const { value, set, draft, endRun } = useTyped({ kind: 'translation', ...entry }, label, row.text);
  const notes = useId();
  const put = (text: string) => act(label, [{ do: 'translation', ...entry, was: row.text, text }]);
  return (
    <li class={classes('text-row', isCurrent && 'current')} data-saves onFocusIn={onFocus} onFocusOut={endRun}>
      <div>
        <p class="source" lang={sourceLang} dir="auto">
          {source}
        </p>
        <p class="note" title={places.map(inWords).join('\n')}>
          {context && 'Only for '}
          {places.slice(0, MOST_PLACES).map(inWords).join(', ')}
          {places.length > MOST_PLACES && ', and more'}
        </p>
      </div>
      <div>
        <div class="said">
          <TextBox
            {...{ label, lang }}
            value={printed(value)}
            isProse={source.includes('\n')}
            isInvalid={problems.some(({ severity }) => severity === 'error')}
            describedBy={notes}
            onInput={set}
          />
          {printed(value) === '' ? (
            <IconButton icon={Equal} label="Copy the original" tabIndex={-1} onClick={() => put(source)} />
          ) : (
            <span class="mark">
              {state === 'done' && problems.length === 0 && <Check size={16} role="img" aria-label="Translated" />}
            </span>
          )}
        </div>
        <div id={notes} class="field-notes">
          <DraftTrouble draft={draft} />
          {state === 'stale' && (
            <div class="trouble warning">
              <p>
                <b>{previous ? 'The original has changed.' : 'This needs checking.'}</b>{' '}
                {previous && `It was: ${previous}`}
              </p>
              {offer && <q class="typed">{offer}</q>}
              <button type="button" onClick={() => put(offer ?? row.text)}>
                {offer ? 'Use this translation' : 'It is still right'}
              </button>
            </div>
          )}
          {problems.map((problem, index) => (
            <ProblemNote key={index} problem={problem} />
          ))}
        </div>
      </div>
    </li>
  );
}
