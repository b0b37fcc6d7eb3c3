import { Plus } from 'lucide-preact';
import type { ComponentKind } from '../../../../edit/action.ts';
import { game } from '../../state/game.ts';
import { go, showGame, showGroup } from '../../state/place.ts';
import { overview } from '../../state/server.ts';
import { Choices, FormDialog, NameInput } from '../controls/form-dialog.tsx';
import { openDialog } from '../overlays.tsx';
import { act } from '../saving/send.ts';
import { chooseSpreadsheet } from '../start/spreadsheet.tsx';

const KINDS: Partial<Record<ComponentKind, [string, string]>> = {
  deck: ['Cards', 'A deck, at poker size'],
  token: ['Tokens', 'Coins, markers, counters'],
  tile: ['Tiles', 'Laid side by side'],
  standee: ['Standees', 'Folded, to stand up'],
  die: ['Dice', 'Folded from a net'],
  mat: ['Mats', 'One for each player'],
  form: ['A form', 'A score pad, to write on'],
  page: ['A page', 'A sell sheet or player aid'],
  grid: ['A grid board', 'Cells and walls to paint'],
  map: ['A map board', 'Places, and links between'],
};

function AddComponent({ onClose }: { onClose(): void }) {
  const add = (entered: (name: string) => string) =>
    act(
      `Add ${entered('name')}`,
      [
        {
          do: 'add-component',
          game: game.value?.id ?? '',
          title: entered('name'),
          kind: entered('kind') as ComponentKind,
        },
      ],
      {
        alongside: ({ added: [id] }) => {
          showGroup(id);
          // A board has no fields to type in.
          if (['grid', 'map'].includes(entered('kind'))) go({ view: 'design' });
        },
      },
    );
  return (
    <FormDialog title={`Add to ${game.value?.title}`} deed="Add" onSubmit={add} onClose={onClose}>
      <NameInput label="Title" example="Treasures" />
      <Choices label="They are" name="kind" choices={KINDS} />
      <p class="note">
        Have the cards already?{' '}
        <button type="button" class="link" onClick={chooseSpreadsheet}>
          Choose a spreadsheet
        </button>
      </p>
    </FormDialog>
  );
}

function AddGame({ onClose }: { onClose(): void }) {
  const add = (entered: (name: string) => string) =>
    act(`Add the game ${entered('name')}`, [{ do: 'add-game', title: entered('name') }], {
      alongside: ({ added: [id] }) => {
        showGame(id);
        go({ view: 'box' });
      },
    });
  return (
    <FormDialog title="A new game" deed="Make the game" onSubmit={add} onClose={onClose}>
      <NameInput label="Title" example="Harbour Masters" />
    </FormDialog>
  );
}

/** At the foot of the sidebar. */
export function AddMenu() {
  return (
    <div id="add-menu">
      <button type="button" onClick={() => openDialog(AddComponent, {})}>
        <Plus size={15} aria-hidden="true" /> <span>Add a deck or pieces</span>
      </button>
      {overview.value?.editing?.showsEveryGame && (
        <button type="button" class="quiet" onClick={() => openDialog(AddGame, {})}>
          New game
        </button>
      )}
    </div>
  );
}

/** In place of the pictures of a game that has none. */
export function FirstComponent() {
  return (
    <>
      <p>The box is empty.</p>
      <button type="button" class="primary" onClick={() => openDialog(AddComponent, {})}>
        Add your first deck
      </button>
    </>
  );
}
