import type { Diagnostic } from '../../../../model/diagnostics/diagnostic.ts';
import { capitalised } from '../../../../model/names.ts';
import type { SheetReading, SheetSettings } from '../../../editor/start/protocol.ts';
import { counted } from '../../parts/words.ts';
import { casting, FOUND_ROLES, ROLES, roleOf } from './columns.ts';

const MOST_DOUBTS = 20;
const FATES = { heading: 'Header', field: 'On the cards', unprinted: 'Kept, not printed', skipped: 'Left out' };

/** The reader's own hints speak of a deck file, which the controls here stand for. */
function hintOf({ hint }: Diagnostic): string {
  const remedy = hint.includes('`header')
    ? 'If the header is another row, choose it under “Header”.'
    : 'Say what the column is, in the list above it.';
  const sentences = hint.split(/(?<=\.) (?=\p{Lu})/u);
  const kept = sentences.filter((sentence) => !/`(header|columns|allow):/.test(sentence));
  return [...kept, ...(/`(header|columns):/.test(hint) ? [remedy] : [])].join(' ');
}

export function Doubts({ doubts }: { doubts: readonly Diagnostic[] }) {
  return (
    <>
      {doubts.slice(0, MOST_DOUBTS).map((doubt, index) => (
        <p key={index} class={`trouble ${doubt.severity}`}>
          <b>{capitalised(doubt.message)}.</b> {hintOf(doubt)}
        </p>
      ))}
      {doubts.length > MOST_DOUBTS && <p class="note">And {doubts.length - MOST_DOUBTS} more.</p>}
    </>
  );
}

const MOST_NAMED = 6;

const someOf = (all: string[]) =>
  all.slice(0, MOST_NAMED).join(', ') + (all.length > MOST_NAMED ? ` and ${all.length - MOST_NAMED} more` : '');

/** What the cards will have errors for, until the game has it. `known` are the icons that it has. */
export function Wants({ sheet: { icons, pictures }, known = [] }: { sheet: SheetReading; known?: string[] }) {
  const lacked = icons.filter((name) => !known.some((icon) => icon.toLowerCase() === name.toLowerCase()));
  return (
    <>
      {lacked.length > 0 && (
        <p class="trouble warning">
          <b>The game has no icon for {someOf(lacked.map((name) => `{${name}}`))}.</b> Those cards will show an error
          until you add each under Icons, in Game settings.
        </p>
      )}
      {pictures.length > 0 && (
        <p class="trouble warning">
          <b>It names pictures: {someOf(pictures)}.</b> Unless it lies in the project’s folder with them, those cards
          will show an error until you drop the pictures on the deck.
        </p>
      )}
    </>
  );
}

interface SheetViewProps {
  sheet: SheetReading;
  settings: SheetSettings;
  onChange(settings: SheetSettings): void;
}

export function HeaderChoice({ sheet: { header, rows }, settings, onChange }: SheetViewProps) {
  const numbers = rows.map((_, row) => row + 1);
  const found =
    !header || settings.header
      ? ''
      : header[0] === header[1]
        ? ` (row ${header[0]})`
        : ` (rows ${header.join(' and ')})`;
  return (
    <label class="asked">
      <span class="label">Header</span>
      <select
        value={settings.header ?? ''}
        // Another header has other headings, so what was said of the columns goes.
        onChange={({ currentTarget: { value } }) => onChange({ header: Number(value) || value || undefined })}
      >
        <option value="">Find it{found}</option>
        {numbers.map((row) => (
          <option key={row} value={row}>
            Row {row}
          </option>
        ))}
        {numbers.slice(1).map((row) => (
          <option key={`-${row}`} value={`${row - 1}-${row}`}>
            Rows {row - 1} and {row}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A sheet's first rows, each cell in the colour of what becomes of it. */
export function SheetView({ sheet, settings, onChange }: SheetViewProps) {
  const { rows, columns, rowCount } = sheet;
  const places = Array.from({ length: Math.max(columns.length, ...rows.map(({ length }) => length)) }, (_, at) => at);
  const roles = columns.map((column) => roleOf(column, sheet));
  const fateOf = (at: number, fate?: string) =>
    fate === 'field' && ['notes', 'id'].includes(roles[at] ?? '') ? 'unprinted' : fate === 'title' ? 'heading' : fate;
  const roleChoice = (at: number) => {
    const [column, role = ''] = [columns[at], roles[at]];
    if (!column?.heading) return <td key={at} />;
    const choose = (value: string) =>
      onChange({ ...settings, columns: { ...settings.columns, ...casting(column, value, sheet) } });
    return (
      <td key={at}>
        <select
          aria-label={`What ${column.heading} is`}
          class={column.mayBeCount ? 'doubted' : role === 'name' || role === 'count' ? 'chosen' : ''}
          value={role}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {!ROLES[role] && <option value={role}>{FOUND_ROLES[role] ?? 'Choose…'}</option>}
          {Object.entries(ROLES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </td>
    );
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section class="cells" aria-label="The cells" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {places.map(roleChoice)}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                <th scope="row">{row + 1}</th>
                {places.map((at) => (
                  <td key={at} data-fate={fateOf(at, cells[at]?.fate)} title={cells[at]?.text} dir="auto">
                    {cells[at]?.text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="cluster note legend">
        {Object.entries(FATES).map(([fate, label]) => (
          <span key={fate} data-fate={fate}>
            {label}
          </span>
        ))}
        {rowCount > rows.length && `The first ${rows.length} of ${counted(rowCount, 'row')} are shown.`}
      </p>
    </>
  );
}
