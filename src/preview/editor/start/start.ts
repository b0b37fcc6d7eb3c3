// A first game: the starter, or the decks of a spreadsheet.
import { join } from 'node:path';
import { Fault, UsageError } from '../../../model/diagnostics/diagnostic.ts';
import { capitalised } from '../../../model/names.ts';
import { init } from '../../../pipeline/init.ts';
import { readSpreadsheetBytes } from '../../../pipeline/inspect/sheet-reading.ts';
import { looseSpreadsheet, looseSpreadsheets, planSheetDecks } from '../../../pipeline/sheet-decks.ts';
import { json, type Reply } from '../../reply.ts';
import type { Editor, Question } from '../editor.ts';
import type { EditReply } from '../protocol.ts';
import type { DecksRequest, ReadingRequest, SentSpreadsheet } from './protocol.ts';

const refused = ({ message, hint }: { message: string; hint: string }): EditReply => ({
  ok: false,
  reason: `${capitalised(message)}. ${hint}`,
});

export function addStarter(editor: Editor): Promise<EditReply> {
  return editor.inTurn(async () => {
    const { workspace } = editor;
    if (workspace.states.length > 0) return { ok: false, reason: 'This folder has a game already.' };
    const { root, written, diagnostics } = await init({ root: workspace.root });
    await workspace.takeIn(written.map((file) => join(root, file)));
    if (diagnostics[0]) return refused(diagnostics[0]);
    const added = workspace.states.map(({ id }) => id);
    return { ok: true, label: 'The starter', ids: {}, added, overview: editor.overview() };
  });
}

/** The names of the spreadsheets that lie in the folder, or with `name`, one of them. */
export function loose({ editor, query }: Question): Reply | undefined {
  const name = query.get('name');
  if (name === null) return json(looseSpreadsheets(editor.root));
  const body = looseSpreadsheet(editor.root, name);
  return body && { type: 'application/octet-stream', body };
}

function bytesOf({ name, base64 }: SentSpreadsheet): Buffer {
  if (typeof name !== 'string' || typeof base64 !== 'string') throw new UsageError('Send a name and its base64.');
  return Buffer.from(base64, 'base64');
}

export const readingOf = (request: ReadingRequest) =>
  readSpreadsheetBytes(request.name, bytesOf(request), request.settings);

/** `added` holds the game's id, and then those of its new decks. */
export async function addDecks(editor: Editor, request: DecksRequest): Promise<EditReply> {
  const { name, game, decks } = request;
  if (!game || !Array.isArray(decks) || decks.length === 0) throw new UsageError('Name a game and a sheet.');
  try {
    const plan = await planSheetDecks(editor.root, name, bytesOf(request), request);
    const reply = await editor.edit({ label: `Add ${name}`, actions: plan.actions });
    return reply.ok ? { ...reply, added: [plan.game, ...plan.ids] } : reply;
  } catch (error) {
    if (error instanceof Fault) return refused(error);
    throw error;
  }
}
