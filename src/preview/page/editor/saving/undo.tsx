import { Redo2, Undo2 } from 'lucide-preact';
import { IconButton } from '../../parts/icon-button.tsx';
import { announce } from '../../parts/toast.tsx';
import { overview } from '../../state/server.ts';
import { attempt } from './send.ts';

async function step(way: 'undo' | 'redo'): Promise<void> {
  const done = await attempt(way, {});
  if (done) announce(`${way === 'undo' ? 'Undone' : 'Redone'}: ${done.label}`);
}

/** There is one history, for the whole project. Only typing that never reaches a file keeps the browser's own. */
export function undoByKeys(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  const target = event.target as Element;
  if (
    target.matches('input:not([type=checkbox], [type=radio], [type=color]), textarea') &&
    !target.closest('[data-saves]')
  )
    return;
  event.preventDefault();
  void step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}

export function UndoButtons() {
  const { undo, redo } = overview.value?.editing ?? {};
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        title={undo && `Undo: ${undo} (Ctrl+Z)`}
        disabled={!undo}
        onClick={() => step('undo')}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        title={redo && `Redo: ${redo} (Ctrl+Shift+Z)`}
        disabled={!redo}
        onClick={() => step('redo')}
      />
    </>
  );
}
