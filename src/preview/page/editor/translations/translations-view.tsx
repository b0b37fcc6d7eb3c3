import { Plus } from 'lucide-preact';
import type { Editions } from '../../../editor/translations-protocol.ts';
import { Empty } from '../../parts/empty.tsx';
import { gameId } from '../../state/game.ts';
import { urlOf, useAnswer } from '../../state/server.ts';
import { openDialog } from '../overlays.tsx';
import { Edition } from './edition.tsx';
import { AddLanguage, chosenLang, nameOfLang } from './languages.tsx';

export function TranslationsView() {
  const url = gameId.value && urlOf('editions', { lang: chosenLang.value });
  const { data, failure } = useAnswer<Editions>(url, { isInStep: true, subject: gameId.value });
  if (!data) return failure ? <Empty>{failure}</Empty> : null;
  const { chosen, langs, sourceLang } = data;
  const add = () => openDialog(AddLanguage, { taken: [...langs, sourceLang] });
  if (!chosen)
    return (
      <Empty>
        This game is in one language so far. Add another, and every text that prints is listed here to translate.
        <button type="button" class="primary" onClick={add}>
          Add a language
        </button>
      </Empty>
    );
  return (
    <>
      <nav class="tools languages" aria-label="Languages">
        <div class="segments">
          {langs.map((lang) => (
            <button
              key={lang}
              type="button"
              aria-current={lang === chosen.lang}
              onClick={() => (chosenLang.value = lang)}
            >
              {nameOfLang(lang)}
            </button>
          ))}
        </div>
        <button type="button" class="quiet" onClick={add}>
          <Plus size={15} aria-hidden="true" /> Add a language
        </button>
      </nav>
      <Edition key={chosen.lang} {...chosen} sourceLang={sourceLang} />
    </>
  );
}
