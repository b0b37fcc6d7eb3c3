import { type ComponentChildren, Fragment } from 'preact';
import type { GameSummary } from '../../protocol.ts';
import { pile } from '../gallery/hand.ts';
import { copiesIn } from '../gallery/sections.ts';
import { EDITORS } from '../parts/text-editors.ts';
import { counted } from '../parts/words.ts';
import { editing } from '../state/editing.ts';
import { game, tabled, tiles, worstOf } from '../state/game.ts';
import { go, place, showGame, showGroup } from '../state/place.ts';
import { textEditor } from '../state/preferences.ts';
import { connection, overview } from '../state/server.ts';
import { showsKeys } from './keys.tsx';
import { viewNow, views } from './views.tsx';

/** The groups that the view is narrowed to, which need not be the one that was chosen. None, if it shows them all. */
function groupsOnShow(): string[] {
  const { id, icon } = viewNow.value;
  if (id === 'hand') return pile.value?.groups ?? [];
  if (id === 'table') return tabled.value ? [tabled.value.id] : [];
  const isNarrowed = id !== 'sheets' && !icon;
  return game.value?.groups.map((group) => group.id).filter((one) => isNarrowed && one === place.value.groupId) ?? [];
}

export function Sidebar({ children }: { children: ComponentChildren }) {
  const isOnline = connection.value === 'online';
  const AddMenu = editing.value?.AddMenu;
  return (
    <aside>
      {children}
      <div class="brand">
        <img src="/icon.svg" alt="" /> kitpress
        <span id="connection" class={isOnline ? 'online' : ''} role="status">
          {isOnline ? 'live' : connection.value !== 'starting' && 'not connected'}
        </span>
      </div>
      <nav id="games" aria-label="Games">
        {overview.value?.games.map((summary) => (
          <Fragment key={summary.id}>
            <GameButton {...summary} />
            {summary.id === place.value.gameId && <Parts />}
          </Fragment>
        ))}
      </nav>
      <NarrowMenus />
      {AddMenu && <AddMenu />}
      <footer>
        <label>
          Open files in
          <select value={textEditor.value} onChange={({ currentTarget }) => (textEditor.value = currentTarget.value)}>
            {[...EDITORS.keys()].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <button type="button" class="quiet" onClick={() => (showsKeys.value = true)}>
          Keys <kbd>?</kbd>
        </button>
      </footer>
    </aside>
  );
}

function GameButton({ id, title, errors, warnings }: GameSummary) {
  const [count, severity] = errors > 0 ? [errors, 'error'] : [warnings, 'warning'];
  const isCurrent = id === place.value.gameId && groupsOnShow().length === 0 && !viewNow.value.icon;
  return (
    <button type="button" id={`game:${id}`} class="game" aria-current={isCurrent} onClick={() => showGame(id)}>
      <span class="name">{title}</span>
      {count > 0 && (
        <span class={`badge ${severity}`} title={counted(count, severity)}>
          {count}
        </span>
      )}
    </button>
  );
}

function Parts() {
  const shown = groupsOnShow();
  const pages = views.value.filter(({ icon }) => icon);
  return (
    <>
      {game.value?.groups.map(({ id, title, things, isStale }) => {
        const severity = isStale
          ? 'error'
          : worstOf(things.flatMap(({ key }) => tiles.value.get(key)?.problems ?? []))?.severity;
        return (
          <button
            key={id}
            type="button"
            id={`part:${id}`}
            class="part"
            aria-current={shown.includes(id)}
            onClick={() => showGroup(id)}
          >
            <span class="name">{title}</span>
            {severity && <span class={`dot ${severity}`} role="img" aria-label={severity} />}
            <span class="copies">{copiesIn(things).toLocaleString('en')}</span>
          </button>
        );
      })}
      {pages.length > 0 && (
        <div class="pages">
          {pages.map(({ id, title, icon: Icon }) => (
            <button
              key={id}
              type="button"
              class="part"
              aria-current={id === viewNow.value.id}
              onClick={() => go({ view: id })}
            >
              {Icon && <Icon size={15} aria-hidden="true" />}
              <span class="name">{title}</span>
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** In a narrow window these stand in for the list. A view's value has a slash in front, which no component's id has. */
function NarrowMenus() {
  const pages = views.value.filter(({ icon }) => icon);
  const choose = (value: string) => {
    const page = pages.find(({ id }) => `/view/${id}` === value);
    return page ? go({ view: page.id }) : showGroup(value || undefined);
  };
  return (
    <div id="menus">
      <select
        id="game-menu"
        aria-label="Game"
        value={place.value.gameId}
        onChange={({ currentTarget }) => showGame(currentTarget.value)}
      >
        {overview.value?.games.map(({ id, title, errors }) => (
          <option key={id} value={id}>
            {errors ? `${title} (${counted(errors, 'error')})` : title}
          </option>
        ))}
      </select>
      <select
        aria-label="Component"
        value={viewNow.value.icon ? `/view/${viewNow.value.id}` : (groupsOnShow()[0] ?? '')}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">Everything</option>
        {[...(game.value?.groups ?? []), ...pages.map(({ id, title }) => ({ id: `/view/${id}`, title }))].map(
          ({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ),
        )}
      </select>
    </div>
  );
}
