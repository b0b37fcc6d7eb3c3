// The edition that is being translated, laid out beside the game itself.
import type { Face } from '../../model/face/face.ts';
import { faceHash } from '../../model/face/face-hash.ts';
import { keyOfText } from '../../model/project/catalogue-texts.ts';
import { catalogueOf, langFrom } from '../../pipeline/inspect/catalogues.ts';
import { OpenEdition, stampOfEdition } from '../../pipeline/live/open-edition.ts';
import { memoized } from '../../support/memoized.ts';
import { Pictures } from '../pictures.ts';
import { describeProblems, pageKey, pagesAt } from '../problems.ts';
import type { Reply } from '../reply.ts';
import type { Editor, Question } from './editor.ts';
import type { EditionProblems, EditionSample, PrintedTexts } from './translations-protocol.ts';

const [CARD_PIXELS, PAGE_PIXELS] = [640, 1280];
const pictures = new Pictures(16 * 1024 * 1024);

const lastOpened = memoized((_: Editor): { edition?: OpenEdition } => ({}));

function open({ editor, query, state }: Question) {
  const lang = langFrom(query.get('lang'));
  if (!state?.kit || lang === undefined) return undefined;
  const { file, entries = [] } = catalogueOf(state.root, state.kit.game, lang);
  const stamp = stampOfEdition(state.kit, lang, entries);
  const last = lastOpened(editor);
  if (last.edition?.stamp !== stamp) last.edition = new OpenEdition(editor.workspace, state.id, lang, stamp);
  return { edition: last.edition, file, entries, state };
}

export async function textsOf(question: Question): Promise<PrintedTexts> {
  return { texts: await open(question)?.edition.texts() };
}

/** Those that are at an entry. That a text is missing or stale is plain from its row. */
export async function problemsOf(question: Question): Promise<EditionProblems> {
  const opened = open(question);
  if (!opened) return [];
  const { diagnostics, root } = await opened.edition.stateAt(opened.state);
  const found = diagnostics.filter(({ file, code }) => file === opened.file && code !== 'untranslated');
  const entries = new Map(opened.entries.map((entry) => [entry.at, entry]));
  return describeProblems(found, root).flatMap((problem) => {
    const entry = entries.get(problem.line);
    return entry ? { ...problem, entry: keyOfText(entry) } : [];
  });
}

/** What prints the `place`, or the rulebook's `line`, in this edition. */
async function facesAt(question: Question): Promise<{ name: string; faces: Face[]; pixels: number } | undefined> {
  const opened = open(question);
  const kit = opened && (await opened.edition.stateAt(opened.state)).kit;
  if (!kit) return undefined;
  const line = question.query.get('line');
  const [key] = line === null ? [] : pagesAt(Number(line), kit);
  const index = kit.rulebook.findIndex((_, at) => pageKey(at) === key);
  if (index >= 0)
    return { name: `Page ${index + 1}`, faces: kit.rulebook.slice(index, index + 1), pixels: PAGE_PIXELS };
  const [id, record] = (question.query.get('place') ?? '').split('/');
  const items = kit.items.filter(({ component }) => component.id === id);
  const item = items.find(({ entry }) => entry?.id === record) ?? items[0];
  return item && { name: item.name, faces: [item.front, item.back ?? []].flat(), pixels: CARD_PIXELS };
}

export async function sampleOf(question: Question): Promise<EditionSample | undefined> {
  const found = await facesAt(question);
  return (
    found && {
      name: found.name,
      faces: found.faces.map((face) => ({ hash: faceHash(face), width: face.width, height: face.height })),
    }
  );
}

export async function pictureOf(question: Question): Promise<Reply | undefined> {
  const found = await facesAt(question);
  const face = found?.faces[Number(question.query.get('side'))];
  const body = face && (await pictures.png(faceHash(face), face, { width: found.pixels, bleed: 0, ink: 'full' }));
  return body && { type: 'image/png', body };
}
