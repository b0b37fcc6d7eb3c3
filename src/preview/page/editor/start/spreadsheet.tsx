// A spreadsheet on its way to being decks: how it is read, and what the user says of that.
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../../../model/diagnostics/limits.ts';
import { labelFor } from '../../../../model/names.ts';
import type {
  DecksRequest,
  SentSpreadsheet,
  SheetReading,
  SheetSettings,
  SpreadsheetReading,
} from '../../../editor/start/protocol.ts';
import { announce } from '../../parts/toast.tsx';
import { counted, dotted } from '../../parts/words.ts';
import { game } from '../../state/game.ts';
import { go, showGame, showGroup } from '../../state/place.ts';
import { overview } from '../../state/server.ts';
import { Choices, FormDialog } from '../controls/form-dialog.tsx';
import { names } from '../controls/names.ts';
import { openDialog } from '../overlays.tsx';
import { base64Of, chooseFiles } from '../saving/files.ts';
import { attempt, post } from '../saving/send.ts';
import { Doubts, HeaderChoice, SheetView, Wants } from './sheet-view.tsx';

const ENDINGS = '.csv,.tsv,.xlsx,.ods';

/** Also those that cannot be read, so that the user is told what to save them as. */
export const isSpreadsheet = ({ name }: File) => /\.(csv|tsv|xlsx|ods|xlsm?|xls|numbers)$/i.test(name);

export async function chooseSpreadsheet(): Promise<void> {
  const [file] = await chooseFiles(ENDINGS);
  if (file) await openSpreadsheet(file);
}

const read = (sent: SentSpreadsheet, settings: Record<string, SheetSettings> = {}) =>
  post('sheet-reading', { ...sent, settings }).then(
    (response): Promise<SpreadsheetReading> => response.json(),
    (error: Error) => void announce(error.message, true),
  );

export async function openSpreadsheet(file: File): Promise<void> {
  const { name, size } = file;
  if (!ENDINGS.split(',').some((ending) => name.toLowerCase().endsWith(ending)))
    return announce(`${name} cannot be read. Save it as .xlsx, .ods or CSV UTF-8.`, true);
  if (size > LIMITS.binaryFileBytes)
    return announce(`${name} is over ${LIMITS.binaryFileBytes / 2 ** 20} MiB. Save it smaller.`, true);
  const sent = { name, base64: await base64Of(file) };
  const first = await read(sent);
  if (first) openDialog(SpreadsheetDialog, { key: crypto.randomUUID(), sent, first });
}

const sizeOf = ({ cards, copies }: Pick<SheetReading, 'cards' | 'copies'>) =>
  dotted(counted(cards, 'card'), copies !== cards && counted(copies, 'copy', 'copies'));

/** Why a sheet cannot be made a deck as it is read now. */
function obstacleIn({ sheet, cards, columns, diagnostics }: SheetReading): string | undefined {
  const called = sheet === '' ? 'The spreadsheet' : `“${sheet}”`;
  const doubted = columns.find(({ mayBeCount }) => mayBeCount);
  if (diagnostics.some(({ severity }) => severity === 'error'))
    return `${called} has an error. Settle it here, or mend the spreadsheet and bring it again.`;
  if (cards === 0) return `${called} has no cards.`;
  return doubted && `Say what the column “${doubted.heading}”${sheet && ` of ${called}`} is.`;
}

interface SpreadsheetProps {
  sent: SentSpreadsheet;
  first: SpreadsheetReading;
  onClose(): void;
}

function SpreadsheetDialog({ sent, first, onClose }: SpreadsheetProps) {
  // The settings and their reading change together, so that what is made is what is on show.
  const [{ reading, settings }, setRead] = useState({ reading: first, settings: new Map<string, SheetSettings>() });
  const asked = useRef(settings);
  const [taken, setTaken] = useState(first.sheets.flatMap(({ sheet, isTaken }) => (isTaken ? sheet : [])));
  const [shownName, show] = useState(taken[0]);
  const [titles, setTitles] = useState(new Map<string, string>());
  const [owner] = useState(overview.peek()?.games.length ? game.peek() : undefined);
  const { sheets } = reading;
  const shown = sheets.find(({ sheet }) => sheet === shownName) ?? sheets[0];
  const chosen = sheets.filter(({ sheet }) => taken.includes(sheet));
  const stem = labelFor(sent.name.replace(/\.\w+$/, ''));
  const titleOf = (sheet: string) =>
    titles.get(sheet) ?? (sheets.length > 1 && !/^sheet ?\d*$/i.test(sheet) ? sheet : stem);
  const obstacle =
    chosen.length === 0
      ? shown
        ? 'Tick a sheet.'
        : 'This file cannot be read.'
      : chosen.map(obstacleIn).find(Boolean);

  const settle = async (sheet: string, next: SheetSettings) => {
    const wanted = (asked.current = new Map(asked.current).set(sheet, next));
    const now = await read(sent, Object.fromEntries(wanted));
    if (wanted !== asked.current) return;
    if (!now) asked.current = settings;
    setRead(now ? { reading: now, settings: wanted } : { reading, settings });
  };
  const make = async (entered: (name: string) => string) => {
    if (obstacle) return announce(obstacle, true);
    const request: DecksRequest = {
      ...sent,
      game: owner ? { id: owner.id } : { title: entered('game') },
      decks: chosen.map(({ sheet }) => ({ ...asked.current.get(sheet), sheet, title: titleOf(sheet).trim() })),
      keepsWorkbook: entered('source') === 'workbook',
    };
    return attempt('sheet-decks', request, ({ added: [id, deck, ...others] }) => {
      onClose();
      showGame(id);
      showGroup(owner && others.length === 0 ? deck : undefined);
      go({ view: 'box' });
    });
  };
  const total = (key: 'cards' | 'copies') => chosen.reduce((sum, sheet) => sum + sheet[key], 0);
  const view = shown && {
    sheet: shown,
    settings: settings.get(shown.sheet) ?? {},
    onChange: (next: SheetSettings) => settle(shown.sheet, next),
  };
  const deed = owner ? `Add ${chosen.length > 1 ? `${chosen.length} decks` : 'the deck'}` : 'Make the game';
  return (
    <FormDialog title={`How ${sent.name} is read`} deed={deed} onSubmit={make} onClose={onClose}>
      <div id="spreadsheet">
        <Doubts doubts={reading.diagnostics} />
        {sheets.length > 1 && (
          <ul class="sheets" aria-label="Sheets">
            {sheets.map((one) => (
              <li key={one.sheet}>
                <input
                  type="checkbox"
                  aria-label={`Make a deck of ${one.sheet}`}
                  checked={taken.includes(one.sheet)}
                  disabled={one.rowCount === 0}
                  onChange={({ currentTarget: { checked } }) => {
                    setTaken(checked ? [...taken, one.sheet] : taken.filter((other) => other !== one.sheet));
                    if (checked) show(one.sheet);
                  }}
                />
                <button type="button" aria-current={one === shown} onClick={() => show(one.sheet)}>
                  <b class="name">{one.sheet}</b>
                  <span class="note">{taken.includes(one.sheet) ? sizeOf(one) : 'Left out'}</span>
                </button>
                {taken.includes(one.sheet) && one.diagnostics.length > 0 && (
                  <span class={`dot ${obstacleIn(one) ? 'error' : 'warning'}`} role="img" aria-label="It has doubts" />
                )}
              </li>
            ))}
          </ul>
        )}
        {view && (
          <>
            <div class="asks">
              {!owner && (
                <label class="asked">
                  <span class="label">The game’s title</span>
                  <input type="text" name="game" required pattern=".*\S.*" autocomplete="off" defaultValue={stem} />
                </label>
              )}
              <label class="asked">
                <span class="label">The deck’s title</span>
                <input
                  type="text"
                  autocomplete="off"
                  value={titleOf(view.sheet.sheet)}
                  onInput={({ currentTarget }) => setTitles(new Map(titles).set(view.sheet.sheet, currentTarget.value))}
                />
              </label>
              <HeaderChoice {...view} />
            </div>
            {view.sheet.whyNot && !taken.includes(view.sheet.sheet) && (
              <p class="note">This sheet was not taken for a deck, as {view.sheet.whyNot}.</p>
            )}
            <Doubts doubts={view.sheet.diagnostics} />
            <Wants sheet={view.sheet} known={owner && names.value?.icons} />
            {view.sheet.rowCount > 0 && <SheetView {...view} />}
          </>
        )}
        {view && /\.(xlsx|ods)$/i.test(sent.name) && (
          <Choices
            label="From now on, change the cards"
            name="source"
            choices={{
              page: ['Here, in kitpress', 'They become files of their own. The workbook is not read again.'],
              workbook: ['In the workbook', 'The project’s copy stays their source, and they cannot be changed here.'],
            }}
          />
        )}
      </div>
      <p class={obstacle ? 'verdict blocked' : 'verdict'} role="status">
        {obstacle ?? dotted(counted(chosen.length, 'deck'), sizeOf({ cards: total('cards'), copies: total('copies') }))}
      </p>
    </FormDialog>
  );
}
