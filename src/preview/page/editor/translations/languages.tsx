import { signal } from '@preact/signals';
import { useId } from 'preact/hooks';
import type { TranslateRequest } from '../../../editor/translations-protocol.ts';
import { gameId } from '../../state/game.ts';
import { FormDialog } from '../controls/form-dialog.tsx';
import { attempt } from '../saving/send.ts';

const USUAL = 'ar cs da de el en es fi fr he hu it ja ko nb nl pl pt pt-BR ro ru sv tr uk zh-Hans zh-Hant'.split(' ');

const NAMES = new Intl.DisplayNames('en', { type: 'language' });

export const nameOfLang = (lang: string) => NAMES.of(lang) ?? lang;

/** The language on show, in each game that has it. */
export const chosenLang = signal(sessionStorage.getItem('lang') ?? undefined);

chosenLang.subscribe((lang) => lang && sessionStorage.setItem('lang', lang));

/** Starts a catalogue, or brings one up to date. */
export const translate = (lang: string) =>
  attempt(
    'translate',
    { game: gameId.peek() ?? '', lang } satisfies TranslateRequest,
    ({ added }) => (chosenLang.value = added[0]),
  );

export function AddLanguage({ taken, onClose }: { taken: readonly (string | undefined)[]; onClose(): void }) {
  const list = useId();
  const add = (typed: string) =>
    translate(USUAL.find((lang) => nameOfLang(lang).toLowerCase() === typed.toLowerCase()) ?? typed);
  const offered = USUAL.filter((lang) => !taken.includes(lang)).map(nameOfLang);
  return (
    <FormDialog title="Add a language" deed="Add" onSubmit={(entered) => add(entered('lang'))} onClose={onClose}>
      <label class="asked">
        <span class="label">Language</span>
        <input type="text" name="lang" list={list} required autofocus autocomplete="off" placeholder="German" />
        <span class="note">Choose one, or type the code of any other, such as cy or es-MX.</span>
      </label>
      <datalist id={list}>
        {offered.sort().map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </FormDialog>
  );
}
