// The routes that `edit` has and `dev` has not. Each loads its code when it is first asked for.
import { json, type Reply } from '../reply.ts';
import type { Editor, Question } from './editor.ts';
import type { SortFontsRequest } from './fonts-protocol.ts';
import type { JobRequest } from './making/protocol.ts';
import type { EditRequest, TypeRequest, UploadRequest } from './protocol.ts';
import type { DecksRequest, ReadingRequest } from './start/protocol.ts';
import type { TranslateRequest } from './translations-protocol.ts';

/** These only read. One that gives undefined has no such thing. */
export const QUESTIONS: Record<string, (question: Question) => Promise<Reply | undefined>> = {
  '/records': async (question) => json((await import('./records.ts')).recordTableOf(question)),
  '/design': async (question) => json(await (await import('./design.ts')).designOf(question)),
  '/board': async (question) => json((await import('./board.ts')).boardOf(question)),
  '/looks': async () => json((await import('../../pipeline/look.ts')).listLooks()),
  '/look': async (question) => json(await (await import('./looks.ts')).cardsInLook(question)),
  '/settings': async (question) => json(await (await import('./settings.ts')).settingsOf(question)),
  '/name-change': async (question) => json(await (await import('./name-change.ts')).planNameChange(question)),
  '/removal': async (question) => json(await (await import('./name-change.ts')).planRemoval(question)),
  '/rulebook': async (question) => json((await import('./rulebook.ts')).rulebookOf(question)),
  '/editions': async (question) => json((await import('./translations.ts')).editionsOf(question)),
  '/edition-texts': async (question) => json(await (await import('./edition.ts')).textsOf(question)),
  '/edition-problems': async (question) => json(await (await import('./edition.ts')).problemsOf(question)),
  '/edition-sample': async (question) => json(await (await import('./edition.ts')).sampleOf(question)),
  '/edition-picture': async (question) => (await import('./edition.ts')).pictureOf(question),
  '/names': async ({ state }) => json((await import('./names.ts')).namesOf(state?.kit)),
  '/icons': async ({ query }) =>
    json((await import('../../pipeline/inspect/art.ts')).findIcons(query.get('search') ?? '')),
  '/loose': async (question) => (await import('./start/start.ts')).loose(question),
  '/printing': async (question) => {
    const choices = await (await import('./making/choices.ts')).choicesOf(question);
    return choices && json(choices);
  },
  '/made': async ({ query }) => (await import('./making/downloads.ts')).handOver(query.get('id')),
  '/snapshots': async ({ editor }) => json(await (await import('./making/snapshots.ts')).listSnapshots(editor)),
  '/fonts': async (question) => json((await import('./fonts.ts')).fontsOf(question)),
  '/specimen': async (question) => (await import('./fonts.ts')).specimenPicture(question),
  '/art': async (question) => (await import('./thumbnails.ts')).thumbnailOf(question),
};

/** These may write. `body` is whatever JSON was sent. */
export const COMMANDS: Record<string, (editor: Editor, body: unknown) => Promise<Reply>> = {
  '/edit': async (editor, body) => json(await editor.edit(body as EditRequest)),
  '/type': async (editor, body) => json(await editor.type(body as TypeRequest)),
  '/upload': async (editor, body) => json(await (await import('./upload.ts')).upload(editor, body as UploadRequest)),
  '/look': async (editor, body) =>
    json(await (await import('./looks.ts')).chooseLook(editor, body as Record<string, unknown>)),
  '/starter': async (editor) => json(await (await import('./start/start.ts')).addStarter(editor)),
  '/sheet-reading': async (_, body) => json(await (await import('./start/start.ts')).readingOf(body as ReadingRequest)),
  '/sheet-decks': async (editor, body) =>
    json(await (await import('./start/start.ts')).addDecks(editor, body as DecksRequest)),
  '/job': async (editor, body) => (await import('./making/jobs.ts')).runJob(editor, body as JobRequest),
  '/snapshot': async (editor, body) =>
    json(await (await import('./making/snapshots.ts')).takeSnapshot(editor, body as object)),
  '/sort-fonts': async (_, body) => json((await import('./fonts.ts')).sortDropped(body as SortFontsRequest)),
  '/translate': async (editor, body) =>
    json(await (await import('./translations.ts')).translateGame(editor, body as TranslateRequest)),
  '/undo': async (editor) => json(await editor.step('undo')),
  '/redo': async (editor) => json(await editor.step('redo')),
};
