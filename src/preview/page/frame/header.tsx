import { editing } from '../state/editing.ts';
import { game, ink, problems } from '../state/game.ts';
import { go } from '../state/place.ts';
import { connection, urlOf } from '../state/server.ts';
import { viewNow, views } from './views.tsx';

export function Header() {
  const editor = editing.value;
  return (
    <header>
      <h1>{game.value?.title ?? 'kitpress'}</h1>
      <nav id="views" class="segments" aria-label="Views">
        {views.value
          .filter(({ icon }) => !icon)
          .map(({ id, title }) => (
            <button key={id} type="button" aria-current={id === viewNow.value.id} onClick={() => go({ view: id })}>
              {title}
            </button>
          ))}
      </nav>
      <div class="header-tools">
        {editor && <editor.HeaderTools />}
        <Download />
      </div>
    </header>
  );
}

function Download() {
  const isReady = game.value?.hasPdf === true && connection.value === 'online';
  const isDraft = problems.value.some(({ severity }) => severity === 'error');
  const what = isReady && isDraft ? 'draft' : 'PDF';
  return (
    <a
      id="download"
      class="primary"
      href={isReady ? urlOf('pdf', { ink: ink.value }) : undefined}
      download
      aria-disabled={!isReady}
      title={
        game.value?.hasPdf === false ? 'Mend the broken file first' : isDraft ? 'Faulty pieces are marked' : undefined
      }
    >
      <span>
        <span class="verb">Download </span>
        {what}
      </span>
    </a>
  );
}
