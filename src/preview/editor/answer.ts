import type { IncomingMessage } from 'node:http';
import { json as readJson } from 'node:stream/consumers';
import { LIMITS } from '../../model/diagnostics/limits.ts';
import { isFields, own } from '../../model/value.ts';
import { NOT_FOUND, type Reply, refusal } from '../reply.ts';
import type { Editor } from './editor.ts';
import { COMMANDS, QUESTIONS } from './routes.ts';

/** The largest file that a project may hold, as base 64, and room for what is said of it. */
const MOST_BYTES = Math.ceil((LIMITS.binaryFileBytes * 4) / 3) + 65_536;

/** Undefined for a request that is the preview's to answer. */
export async function answerEditor(editor: Editor, request: IncomingMessage, url: URL): Promise<Reply | undefined> {
  if (request.method === 'POST') return obey(editor, request, url.pathname);
  const question = own(QUESTIONS, url.pathname);
  const query = url.searchParams;
  const state = editor.workspace.states.find(({ id }) => id === query.get('game'));
  return question && ((await question({ editor, query, state })) ?? NOT_FOUND);
}

async function obey(editor: Editor, request: IncomingMessage, path: string): Promise<Reply> {
  const command = own(COMMANDS, path);
  if (!command) return NOT_FOUND;
  if (!(Number(request.headers['content-length']) <= MOST_BYTES))
    return refusal(413, `That is too large. A file may have at most ${LIMITS.binaryFileBytes / 2 ** 20} MiB.`);
  const body = await readJson(request).catch(() => undefined);
  return isFields(body) ? command(editor, body) : refusal(400, 'The request is not a JSON object.');
}
