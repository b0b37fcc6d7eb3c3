import { FileSpreadsheet } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ProblemItem } from '../../parts/problem.tsx';
import { announce } from '../../parts/toast.tsx';
import { go, showGame } from '../../state/place.ts';
import { overview, urlOf, useAnswer } from '../../state/server.ts';
import { FormDialog, NameInput } from '../controls/form-dialog.tsx';
import { Overlays, openDialog } from '../overlays.tsx';
import { fetchRecordTable } from '../records/record-actions.ts';
import { openAdded } from '../records/record-form.tsx';
import { act, attempt } from '../saving/send.ts';
import { BlankDrawing, SheetDrawing, StarterDrawing } from './drawings.tsx';
import { chooseSpreadsheet, openSpreadsheet } from './spreadsheet.tsx';

function showBox(game?: string): void {
  showGame(game);
  go({ view: 'box' });
}

/** The whole page, in a folder that has no game. */
export function Start() {
  const [isBusy, setBusy] = useState(false);
  const addStarter = async () => {
    if (isBusy) return;
    setBusy(true);
    await attempt('starter', {}, ({ added: [game] }) => showBox(game));
    setBusy(false);
  };
  const problems = overview.value?.problems.filter(({ code }) => code !== 'no-games') ?? [];
  return (
    <div id="start">
      <p class="brand">
        <img src="/icon.svg" alt="" /> kitpress
      </p>
      <h1>Let’s make a game</h1>
      <p class="lead">Type your cards, see them as they will print, and have them on the table tonight.</p>
      <div class="ways">
        <Way title="Try the starter" drawing={<StarterDrawing />} isBusy={isBusy} onClick={addStarter}>
          A small, finished game with cards, pieces, a board and rules. Change it into yours.
        </Way>
        <Way title="Start a blank game" drawing={<BlankDrawing />} onClick={() => openDialog(BlankGame, {})}>
          Give it a title, and type your first card.
        </Way>
        <Way title="Bring a spreadsheet" drawing={<SheetDrawing />} isDropZone onClick={chooseSpreadsheet}>
          A card for each row. Drop a CSV, TSV, Excel or ODS file here, or choose one.
        </Way>
      </div>
      <Loose />
      {problems.length > 0 && (
        <ul class="start-problems">
          {problems.map((problem, index) => (
            <ProblemItem key={index} problem={problem} />
          ))}
        </ul>
      )}
      <p class="note">
        Everything is saved as plain files, in <code>{overview.value?.editing?.root}</code>
      </p>
      <Overlays />
    </div>
  );
}

interface WayProps {
  title: string;
  drawing: ComponentChildren;
  children: ComponentChildren;
  isBusy?: boolean;
  isDropZone?: boolean;
  onClick(): unknown;
}

function Way({ title, drawing, children, isBusy, isDropZone, onClick }: WayProps) {
  return (
    <button type="button" class={isDropZone ? 'way drop-zone' : 'way'} aria-disabled={isBusy} onClick={() => onClick()}>
      {drawing}
      <b>{title}</b>
      <span>{children}</span>
    </button>
  );
}

/** The spreadsheets that lie in the folder. One may be put there while the page is behind another window. */
function Loose() {
  const { data: names = [], update } = useAnswer<string[]>(urlOf('loose'));
  useEffect(() => {
    addEventListener('focus', update);
    return () => removeEventListener('focus', update);
  });
  const open = async (name: string) => {
    const response = await fetch(urlOf('loose', { name })).catch(() => undefined);
    if (response?.ok) await openSpreadsheet(new File([await response.blob()], name));
    else announce(`${name} cannot be read. ${(await response?.text()) ?? ''}`, true);
  };
  if (names.length === 0) return null;
  return (
    <section class="loose">
      <h2 class="label">Or use a spreadsheet from this folder</h2>
      <div class="cluster">
        {names.map((name) => (
          <button key={name} type="button" onClick={() => open(name)}>
            <FileSpreadsheet size={16} aria-hidden="true" /> <span class="name">{name}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

function BlankGame({ onClose }: { onClose(): void }) {
  const make = async (entered: (name: string) => string) => {
    const [label, run] = [`Add the game ${entered('name')}`, crypto.randomUUID()];
    const made = await act(label, [{ do: 'add-game', title: entered('name') }], { run, alongside: onClose });
    const [game] = made?.added ?? [];
    if (game === undefined) return false;
    showBox(game);
    const done = await act(label, [{ do: 'add-component', game, title: 'Cards', kind: 'deck' }], { run });
    const table = done && (await fetchRecordTable(done.added[0] as string));
    if (table) void openAdded(table, table.rows[0]?.id);
    return true;
  };
  return (
    <FormDialog title="What is your game called?" deed="Make the game" onSubmit={make} onClose={onClose}>
      <NameInput label="Title" example="Harbour Masters" />
      <p class="note">You can change it at any time.</p>
    </FormDialog>
  );
}
