import { posix } from 'node:path';
import { isLoneDeck } from '../../model/project/project.ts';
import { freePlaceFor } from '../../pipeline/inspect/free-place.ts';
import type { Editor } from './editor.ts';
import type { UploadReply, UploadRequest } from './protocol.ts';

/** Copies dropped files into a folder of the project, and says what to type for each. */
export async function upload(editor: Editor, request: UploadRequest): Promise<UploadReply> {
  const { game, kind, files, label, run } = request;
  const owner = editor.workspace.states.find(({ id }) => id === game)?.kit?.game;
  const folder = request.folder ?? (owner && !isLoneDeck(owner) ? `data/${kind}/${owner.id}` : kind);
  const taken = new Set<string>();
  const placed = files.map((dropped) => {
    const file = freePlaceFor(editor.root, folder, dropped.name, Buffer.from(dropped.base64, 'base64'), taken);
    taken.add(file.toLowerCase());
    return { ...dropped, file };
  });
  const reply = await editor.edit({
    label,
    run,
    actions: placed.map(({ file, base64 }) => ({ do: 'file', file, base64 })),
  });
  const typed = placed.map(({ file, from }) => posix.relative(posix.dirname(from), file));
  return { ...reply, typed };
}
