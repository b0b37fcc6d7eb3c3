import { useEffect } from 'preact/hooks';
import { CloseLook } from '../close-look/close-look.tsx';
import { inspected } from '../close-look/inspected.ts';
import { focusTile } from '../gallery/scroller.ts';
import { Toast } from '../parts/toast.tsx';
import { editing } from '../state/editing.ts';
import { game, gameId } from '../state/game.ts';
import { connection, overview, whyOffline } from '../state/server.ts';
import { Header } from './header.tsx';
import { Keys } from './keys.tsx';
import { ProblemsPanel } from './problems-panel.tsx';
import { Sidebar } from './sidebar.tsx';
import { viewNow } from './views.tsx';

export function App() {
  const title = game.value?.title;
  useEffect(() => void (document.title = title ? `${title} · kitpress` : 'kitpress'), [title]);
  const { Body } = viewNow.value;
  const editor = editing.value;
  const isEmpty = overview.value?.isComplete && overview.value.games.length === 0;
  const isAway = connection.value === 'stopped' || connection.value === 'locked';
  // The editor's parts come a moment after the news that there is one.
  const isReady = !overview.value?.editing || editor !== undefined;
  const alert = (
    <p id="stopped" role="alert">
      {isAway && whyOffline()}
    </p>
  );
  if (editor && isEmpty)
    return (
      <main class="alone">
        {alert}
        <editor.Start />
        <Toast />
      </main>
    );
  const skip = () => (document.getElementById('gallery') ? focusTile() : document.querySelector('main')?.focus());
  return (
    <>
      <Sidebar>
        <button id="skip" type="button" onClick={skip}>
          Skip to the content
        </button>
      </Sidebar>
      <main tabIndex={-1}>
        <Header />
        {alert}
        {editor && <editor.Unsaved />}
        <div id="stage">
          {isReady && <Body key={gameId.value} />}
          <Toast />
        </div>
        <ProblemsPanel />
      </main>
      {isReady && inspected.value && <CloseLook tile={inspected.value} />}
      {editor && <editor.Overlays />}
      <Keys />
    </>
  );
}
