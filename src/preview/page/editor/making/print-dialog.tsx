import { signal } from '@preact/signals';
import { LoaderCircle, Printer } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Fields } from '../../../../model/value.ts';
import type { JobRequest, PrintChoices } from '../../../editor/making/protocol.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { announce } from '../../parts/toast.tsx';
import { gameId } from '../../state/game.ts';
import { urlOf, useAnswer } from '../../state/server.ts';
import { openDialog } from '../overlays.tsx';
import { Job, JobView } from './job.tsx';
import { PrintKeyField } from './print-key.tsx';
import { Edition, langOf, onlyOf, Parts, Players, Typed, type Wishes } from './selection.tsx';
import { type Offered, PAGE_ORDER_WORDS, PRODUCTS, REGISTRATION_WORDS } from './words.ts';

// These outlive the dialog, so that it can be closed while the work goes on.
const job = new Job();
const product = signal<Offered>('pdf');
const wishesByGame = signal(new Map<string, Wishes>());
/** An export's own options, as they are typed, by `FORMAT OPTION`. */
const typed = signal<Record<string, string>>({});

const PRINTER = ['layout', 'paper', 'margin', 'flip', 'backOffset'];
/** The rest are folded away, unless one of them is set. */
const EVERYDAY = ['paper', 'layout', 'ink', 'marks'];

export function usePrintChoices() {
  const game = gameId.value ?? '';
  const { data: choices, failure } = useAnswer<PrintChoices>(gameId.value && urlOf('printing'), { isInStep: true });
  const wishes = wishesByGame.value.get(game) ?? {};
  const wish = (patch: Wishes) => {
    wishesByGame.value = new Map(wishesByGame.peek()).set(game, { ...wishes, ...patch });
    // What was made is no longer what is asked for.
    if (!job.isRunning) job.stop();
  };
  return { game, failure, props: choices && { choices, wishes, wish } };
}

export function PrintButton() {
  const Icon = job.isRunning ? LoaderCircle : Printer;
  return (
    <button
      id="print"
      type="button"
      aria-label="Print and export"
      title="Print and export"
      onClick={() => openDialog(PrintDialog, {})}
    >
      <Icon size={16} class={job.isRunning ? 'turning' : ''} aria-hidden="true" /> <span>Print and export</span>
    </button>
  );
}

function PrintDialog({ onClose }: { onClose(): void }) {
  const { game, failure, props } = usePrintChoices();
  const chosen = product.value;
  const all = (chosen !== 'pdf' && chosen !== 'calibration' && props?.choices.formats[chosen].takes) || [];
  // What is printed at home has its bleed among the print options.
  const takes = all.filter((name) => name !== 'bleed' || !all.includes('layout'));
  const own = (name: string) => (takes.includes(name) && typed.value[`${chosen} ${name}`]?.trim()) || undefined;
  const make = async () => {
    if (!props || job.isRunning) return;
    const { choices, wishes } = props;
    const [only, dpi] = [onlyOf(wishes), own('dpi')];
    if (only?.length === 0 && chosen !== 'calibration') return announce('Tick something to include.', true);
    if (dpi !== undefined && !/^\d+$/.test(dpi)) return announce('Give the pixels an inch as a whole number.', true);
    const options = { dpi: dpi === undefined ? dpi : Number(dpi), bleed: own('bleed'), baseUrl: own('baseUrl') };
    await job.run({
      ...wishes,
      ...options,
      cornerRadius: own('cornerRadius'),
      registration: own('registration'),
      press: {
        profile: own('profile'),
        inkLimit: own('inkLimit'),
        pageOrder: own('pageOrder') as keyof typeof PAGE_ORDER_WORDS | undefined,
        punchboard: own('punchboard'),
      },
      game,
      product: chosen,
      only,
      lang: langOf(choices, wishes),
    } satisfies JobRequest);
    const news = job.news.peek();
    if (!news || document.getElementById('making')) return;
    const [made] = news.outcome?.made ?? [];
    announce(`${made ? `${made.path} is ready` : 'Nothing was made'}. See Print and export.`, !made);
  };
  const asked = job.news.value?.request;
  return (
    <Dialog id="making" title="Print and export" onClose={onClose}>
      <fieldset class="products" aria-label="What to make">
        {(Object.keys(PRODUCTS) as Offered[]).map((id) => (
          <label key={id}>
            <input
              type="radio"
              name="product"
              checked={id === chosen}
              autofocus={id === chosen}
              onChange={() => (product.value = id)}
            />
            {PRODUCTS[id].title}
          </label>
        ))}
      </fieldset>
      <div class="making-options" key={chosen}>
        <p class="what">{PRODUCTS[chosen].what}</p>
        {props ? (
          <Options {...props} chosen={chosen} takes={takes} />
        ) : (
          <p class="note">{failure && 'The game’s file cannot be read. Mend it first.'}</p>
        )}
      </div>
      <div class="making-foot">
        {(job.isRunning || (asked?.game === game && asked.product === chosen)) && <JobView job={job} />}
        <div class="form-buttons">
          <span class="note">A copy stays in the project’s “out” folder.</span>
          <button type="button" class="primary" aria-disabled={!props || job.isRunning} onClick={make}>
            {PRODUCTS[chosen].deed}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

type OptionsProps = NonNullable<ReturnType<typeof usePrintChoices>['props']> & { chosen: Offered; takes: string[] };

function Options({ chosen, takes, ...props }: OptionsProps) {
  const { choices, wishes, wish } = props;
  const names =
    chosen === 'pdf' || chosen === 'site'
      ? undefined
      : chosen === 'calibration'
        ? PRINTER
        : ['hide', ...(chosen === 'cut' ? choices.formats.cut.takes : chosen === 'press' ? ['paper'] : [])];
  const keys = choices.keys.filter(({ name }) => names?.includes(name) ?? true);
  const first = names ? keys : EVERYDAY.flatMap((name) => keys.filter((one) => one.name === name));
  const more = keys.filter((one) => !first.includes(one));
  const [hasMore] = useState(more.some(({ stored, given }) => stored !== null || given !== undefined));
  const field = (option: (typeof keys)[number]) => (
    <PrintKeyField
      key={option.key}
      option={option}
      choices={choices}
      unsaved={wishes.print?.[option.key] ?? null}
      onChange={(value) => wish({ print: { ...wishes.print, [option.key]: value ?? undefined } as Fields })}
    />
  );
  const own = (name: string, label: string, placeholder: string, help: string) =>
    takes.includes(name) && (
      <Typed
        {...{ label, placeholder, help }}
        value={typed.value[`${chosen} ${name}`]}
        onInput={(value) => (typed.value = { ...typed.peek(), [`${chosen} ${name}`]: value })}
      />
    );
  const ownChoice = (name: string, label: string, words: Record<string, string>) =>
    takes.includes(name) && (
      <label class="asked">
        <span class="label">{label}</span>
        <select
          value={typed.value[`${chosen} ${name}`] ?? Object.keys(words)[0]}
          onChange={({ currentTarget }) =>
            (typed.value = { ...typed.peek(), [`${chosen} ${name}`]: currentTarget.value })
          }
        >
          {Object.entries(words).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      </label>
    );
  return (
    <>
      {chosen !== 'calibration' && (
        <section>
          <h3>This time</h3>
          <div class="options">
            <Parts {...props} />
            <Edition {...props} />
            <Players {...props} />
            {chosen !== 'pdf' &&
              own(
                'dpi',
                'Pixels an inch',
                String(choices.formats[chosen].dpi),
                'More is sharper, and makes larger files.',
              )}
            {ownChoice('registration', 'Registration marks', REGISTRATION_WORDS)}
            {ownChoice('pageOrder', 'Order of a deck’s pages', PAGE_ORDER_WORDS)}
            {own('profile', 'Colour profile', 'A generic one', 'Your printer’s ICC file, in the project’s folder.')}
            {own('inkLimit', 'Ink limit', '240%', 'The most ink on any spot. Ask your printer.')}
            {own('punchboard', 'Punchboard', 'As the paper', 'Its size, as in 280mm x 280mm.')}
            {own(
              'cornerRadius',
              'Round corners',
              chosen === 'cut' ? '3mm' : 'None',
              'The radius of each card’s corners, as in 3mm.',
            )}
            {own(
              'bleed',
              'Bleed',
              chosen === 'press' ? '0.125in' : 'None',
              'Colour past the cut, all round, as in 3mm.',
            )}
            {own(
              'baseUrl',
              'Where the pictures will be hosted',
              'https://example.com/my-game/',
              'Without this, only this computer can see them.',
            )}
            {chosen === 'pdf' && (
              <label class="whole-row ticked">
                <input
                  type="checkbox"
                  checked={wishes.draft}
                  onChange={({ currentTarget }) => wish({ draft: currentTarget.checked })}
                />
                A draft: print even with errors, and mark what is faulty
              </label>
            )}
          </div>
        </section>
      )}
      <section>
        <h3>
          {choices.file ? 'Saved with the game' : 'Paper and ink'}{' '}
          {!choices.file && <span class="note">A lone deck has no file to keep these in, so they hold only here.</span>}
        </h3>
        <div class="options">{first.map(field)}</div>
        {more.length > 0 && (
          <details open={hasMore}>
            <summary class="more">More options</summary>
            <div class="options">{more.map(field)}</div>
          </details>
        )}
      </section>
    </>
  );
}
