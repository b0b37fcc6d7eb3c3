// The routes that `edit` has and `dev` has not. Each loads its code when it is first asked for.
import { json, type Reply } from '../reply.ts';
import type { Editor, Question } from './editor.ts';
import type { EditRequest, TypeRequest, UploadRequest } from './protocol.ts';

/** These only read. One that gives undefined has no such thing. */
export const QUESTIONS: Record<string, (question: Question) => Promise<Reply | undefined>> = {
  '/records': async (question) => json((await import('./records.ts')).recordTableOf(question)),
  '/design': async (question) => json(await (await import('./design.ts')).designOf(question)),
  '/board': async (question) => json((await import('./board.ts')).boardOf(question)),
  '/looks': async () => json((await import('../../pipeline/look.ts')).listLooks()),
  '/look': async (question) => json(await (await import('./looks.ts')).cardsInLook(question)),
  '/names': async ({ state }) => json((await import('./names.ts')).namesOf(state?.kit)),
  '/icons': async ({ query }) =>
    json((await import('../../pipeline/inspect/art.ts')).findIcons(query.get('search') ?? '')),
  '/art': async (question) => (await import('./thumbnails.ts')).thumbnailOf(question),
};

/** These may write. `body` is whatever JSON was sent. */
export const COMMANDS: Record<string, (editor: Editor, body: unknown) => Promise<Reply>> = {
  '/edit': async (editor, body) => json(await editor.edit(body as EditRequest)),
  '/type': async (editor, body) => json(await editor.type(body as TypeRequest)),
  '/upload': async (editor, body) => json(await (await import('./upload.ts')).upload(editor, body as UploadRequest)),
  '/look': async (editor, body) =>
    json(await (await import('./looks.ts')).chooseLook(editor, body as Record<string, unknown>)),
  '/undo': async (editor) => json(await editor.step('undo')),
  '/redo': async (editor) => json(await editor.step('redo')),
};
