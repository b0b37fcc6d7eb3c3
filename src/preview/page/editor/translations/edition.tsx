import { ChevronLeft, ChevronRight, RefreshCw } from 'lucide-preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { keyOfText } from '../../../../model/project/catalogue-texts.ts';
import type { EditionProblems, EditionSample, Editions, PrintedTexts } from '../../../editor/translations-protocol.ts';
import { Empty } from '../../parts/empty.tsx';
import { FileLink } from '../../parts/file-link.tsx';
import { IconButton } from '../../parts/icon-button.tsx';
import { urlOf, useAnswer } from '../../state/server.ts';
import { focusControl, LockNote } from '../controls/field.tsx';
import { translate } from './languages.tsx';
import { Row } from './row.tsx';
import { FILTERS, matches, rowsOf, type TextRow } from './rows.ts';

/** Each row has an editor of its own, so only this many are on the page at once. */
const ROWS_AT_ONCE = 40;

const figure = (count: number) => count.toLocaleString('en');

export function Edition({
  lang,
  place,
  entries,
  lock,
  sourceLang,
}: NonNullable<Editions['chosen']> & Pick<Editions, 'sourceLang'>) {
  const { data: printed, failure } = useAnswer<PrintedTexts>(urlOf('edition-texts', { lang }));
  const { data: problems } = useAnswer<EditionProblems>(printed && urlOf('edition-problems', { lang }));
  const rows = useMemo(() => rowsOf(printed?.texts, entries, problems ?? []), [printed, entries, problems]);
  const [{ filter, search }, setAsked] = useState({ filter: 'All' as keyof typeof FILTERS, search: '' });
  // A row that has been listed stays, so that none goes from under the keys as it is translated.
  const listed = useMemo(() => new Set<string>(), [filter, search]);
  const found = rows.filter(
    (row) => listed.has(row.key) || (FILTERS[filter](row) && matches(row, search) && listed.add(row.key)),
  );
  const [wanted, setFirst] = useState(0);
  const first = wanted < found.length ? wanted : 0;
  const [current, setCurrent] = useState<string>();
  const list = useRef<HTMLOListElement>(null);
  const [stepped, setStepped] = useState<{ to: number }>();
  useLayoutEffect(() => void list.current?.parentElement?.scrollTo(0, 0), [first, listed]);
  useLayoutEffect(() => {
    const row = stepped && list.current?.children[stepped.to % ROWS_AT_ONCE];
    focusControl(row);
    row?.scrollIntoView({ block: 'nearest' });
  }, [stepped]);

  if (lock)
    return (
      <Empty>
        This language’s file cannot be read. <LockNote lock={lock} />
      </Empty>
    );
  if (!printed) return <Empty>{failure ?? 'Finding every text that prints…'}</Empty>;

  const ask = (patch: { filter?: keyof typeof FILTERS; search?: string }) => {
    setAsked({ filter, search, ...patch });
    setFirst(0);
  };
  const stepByKeys = (event: KeyboardEvent) => {
    const by = event.altKey ? { ArrowDown: 1, ArrowUp: -1 }[event.key] : undefined;
    const to = found.findIndex(({ key }) => key === current) + (by ?? 0);
    if (!by || !found[to]) return;
    event.preventDefault();
    event.stopPropagation();
    setFirst(to - (to % ROWS_AT_ONCE));
    setStepped({ to });
  };
  const shown = found.slice(first, first + ROWS_AT_ONCE);
  const done = rows.filter(({ state }) => state === 'done').length;
  const held = new Set(entries.map(keyOfText));
  const isBehind = held.size !== rows.length || rows.some(({ key }) => !held.has(key));
  return (
    <>
      <div class="tools edition-tools">
        <input
          type="search"
          aria-label="Search the texts"
          placeholder="Search"
          value={search}
          onInput={({ currentTarget }) => ask({ search: currentTarget.value })}
        />
        <div class="cluster">
          {Object.entries(FILTERS).map(([name, isWanted]) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === filter}
              onClick={() => ask({ filter: name as typeof filter })}
            >
              {name} <span class="count">{figure(rows.filter(isWanted).length)}</span>
            </button>
          ))}
        </div>
        <label class="cluster note">
          <progress value={done} max={rows.length} /> {figure(done)} of {figure(rows.length)} translated
        </label>
      </div>
      <div class="beside edition">
        <div class="texts">
          {!printed.texts && (
            <p class="trouble warning">
              The game has errors, so these are the texts that were listed last. Mend it to see any new ones.
            </p>
          )}
          <ol ref={list} onKeyDownCapture={stepByKeys}>
            {shown.map((row) => (
              <Row
                key={row.key}
                {...{ row, lang, sourceLang }}
                isCurrent={row.key === current}
                onFocus={() => setCurrent(row.key)}
              />
            ))}
          </ol>
          {found.length === 0 && <p class="note">{search ? 'No text has those words.' : 'There are none.'}</p>}
        </div>
        <Beside lang={lang} row={shown.find(({ key }) => key === current) ?? shown[0]} />
      </div>
      <div class="tools edition-foot">
        <span class="cluster note">
          <IconButton
            icon={ChevronLeft}
            label="Earlier texts"
            disabled={first === 0}
            onClick={() => setFirst(first - ROWS_AT_ONCE)}
          />
          <span role="status">
            {found.length > 0 && `${figure(first + 1)}–${figure(first + shown.length)} of ${figure(found.length)}`}
          </span>
          <IconButton
            icon={ChevronRight}
            label="Later texts"
            disabled={first + shown.length >= found.length}
            onClick={() => setFirst(first + ROWS_AT_ONCE)}
          />
        </span>
        <span class="cluster note">
          {isBehind && (
            <>
              The game has changed.
              <button
                type="button"
                title="Lists the new texts in the language’s file, and sets aside the old ones"
                onClick={() => translate(lang)}
              >
                <RefreshCw size={14} aria-hidden="true" /> Bring up to date
              </button>
            </>
          )}
          <FileLink place={place} isShort />
        </span>
      </div>
    </>
  );
}

/** What prints a row's text, in this edition. */
function Beside({ lang, row }: { lang: string; row?: TextRow }) {
  const at = { lang, place: row?.places[0], line: row?.line?.toString() };
  const { data } = useAnswer<EditionSample>(row && urlOf('edition-sample', at), { subject: lang });
  // The address stays while the picture does, so going from one text of a card to the next fetches nothing.
  const urls = useMemo(
    () => data?.faces.map(({ hash }, side) => urlOf('edition-picture', { ...at, side: String(side), hash })),
    [JSON.stringify(data)],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class={row?.line ? 'edition-sample page' : 'edition-sample'} aria-label="How it prints" tabIndex={0}>
      {urls?.map((url, side) => (
        <img key={side} src={url} alt={side === 0 ? data?.name : 'Its back'} />
      ))}
      {row && !data && <p class="note">A text that is on a card, a piece or a page is shown here.</p>}
    </section>
  );
}
