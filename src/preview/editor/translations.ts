import { errorsIn, Problems } from '../../model/diagnostics/diagnostic.ts';
import { wholeFile } from '../../model/diagnostics/origin.ts';
import { capitalised } from '../../model/names.ts';
import { catalogueOf, draftFor, langFrom, langsOf } from '../../pipeline/inspect/catalogues.ts';
import { describeProblems, placeOf } from '../problems.ts';
import type { Editor, Question } from './editor.ts';
import type { EditReply, WhyNot } from './protocol.ts';
import type { Editions, TranslateRequest } from './translations-protocol.ts';

function firstError(problems: Problems, root: string): WhyNot {
  const [place] = describeProblems(errorsIn(problems.list()), root);
  return { reason: place ? `${capitalised(place.message)}. ${place.hint}` : '', place };
}

export function editionsOf({ query, state }: Question): Editions | undefined {
  if (!state?.kit) return undefined;
  const { root, kit } = state;
  const langs = langsOf(root, kit.game);
  const known = { sourceLang: langFrom(kit.game.data.lang), langs };
  const lang = langs.find((one) => one === query.get('lang')) ?? langs[0];
  if (lang === undefined) return known;
  const problems = new Problems();
  const { file, entries } = catalogueOf(root, kit.game, lang, problems);
  const lock = entries ? undefined : firstError(problems, root);
  return { ...known, chosen: { lang, place: placeOf(wholeFile(file), root), entries: entries ?? [], lock } };
}

/** As `kitpress translate`, in a step that can be undone. */
export async function translateGame(editor: Editor, request: TranslateRequest): Promise<EditReply> {
  const { states, root } = editor.workspace;
  const state = states.find(({ id }) => id === request.game);
  const lang = langFrom(request.lang);
  if (!state?.kit) return { ok: false, reason: 'There is no such game.' };
  if (lang === undefined)
    return { ok: false, reason: 'That is not a language. Choose one, or type its code, such as de or pt-BR.' };
  if (lang === langFrom(state.kit.game.data.lang))
    return { ok: false, reason: 'The game is written in that language already.' };
  const problems = new Problems();
  const draft = await editor.inTurn(() => draftFor(root, state.id, { lang }, problems));
  if (!draft) {
    const { reason, place } = firstError(problems, state.root);
    return { ok: false, reason: `Mend the game’s errors first, or some texts would be missed. ${reason}`, place };
  }
  const { file, was, text } = draft;
  const label = was === null ? `Add the language ${lang}` : `Bring ${lang} up to date`;
  const reply = await editor.edit({ label, actions: [{ do: 'text', file, was, text }] });
  return reply.ok ? { ...reply, added: [lang] } : reply;
}
