import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './frame/app.tsx';
import { followEdits } from './gallery/follow-edits.ts';
import { editing } from './state/editing.ts';
import { connect, overview } from './state/server.ts';

// The editor's code is fetched only where the server allows editing.
effect(() => {
  if (!overview.value?.editing) editing.value = undefined;
  else if (!editing.peek()) void import('./editor/index.tsx').then(({ EDITING }) => (editing.value = EDITING));
});

render(<App />, document.body);
followEdits();
connect();
