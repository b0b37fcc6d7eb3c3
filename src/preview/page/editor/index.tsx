// What `kitpress edit` adds to the page.
import { BookOpenText, History, Languages, Settings2 } from 'lucide-preact';
import type { Editing, PageView, Shortcut } from '../state/editing.ts';
import { overview } from '../state/server.ts';
import { DesignPage } from './design/design-view.tsx';
import { listenForDrops } from './drops.ts';
import { PrintButton } from './making/print-dialog.tsx';
import { Snapshots } from './making/snapshots.tsx';
import { Overlays } from './overlays.tsx';
import { AddMenu, FirstComponent } from './records/add-component.tsx';
import { HeadingTools } from './records/heading-tools.tsx';
import { RecordForm } from './records/record-form.tsx';
import { RulebookView } from './rulebook/rulebook-view.tsx';
import { keepDrafts } from './saving/keep-drafts.ts';
import { isOwnVersion } from './saving/send.ts';
import { UndoButtons, undoByKeys } from './saving/undo.tsx';
import { Unsaved } from './saving/unsaved.tsx';
import { GameSettings } from './settings/game-settings.tsx';
import { Start } from './start/start.tsx';
import { TABLE_SHORTCUTS, TABLE_VIEW } from './table/view.tsx';
import { TranslationsView } from './translations/translations-view.tsx';

const views: PageView[] = [
  TABLE_VIEW,
  { id: 'design', title: 'Design', Body: DesignPage },
  { id: 'snapshots', title: 'Playtests', Body: Snapshots, icon: History },
  { id: 'game', title: 'Game settings', icon: Settings2, Body: GameSettings },
  { id: 'rulebook', title: 'Write the rules', icon: BookOpenText, Body: RulebookView },
  { id: 'translations', title: 'Translations', icon: Languages, Body: TranslationsView },
];

const shortcuts: Shortcut[] = [
  ...TABLE_SHORTCUTS,
  ['Alt+↑ Alt+↓', 'The same field of the card before, or after', {}],
  ['Ctrl+Z Ctrl+Shift+Z', 'Undo and redo', {}],
];

function HeaderTools() {
  return (
    <>
      <UndoButtons />
      <PrintButton />
    </>
  );
}

listenForDrops();
addEventListener('keydown', undoByKeys);
void keepDrafts(overview.peek()?.editing?.root ?? '');

export const EDITING: Editing = {
  views,
  shortcuts,
  isOwnVersion,
  AddMenu,
  FirstComponent,
  HeaderTools,
  HeadingTools,
  Overlays,
  RecordForm,
  Start,
  UndoButtons,
  Unsaved,
};
