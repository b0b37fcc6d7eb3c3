import { unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { faceHash } from '../../model/face/face-hash.ts';
import { familyNamesOf, sortFonts, specimenOf } from '../../pipeline/inspect/fonts.ts';
import { Pictures } from '../pictures.ts';
import type { Reply } from '../reply.ts';
import type { Question } from './editor.ts';
import type { FontsView, SortFontsReply, SortFontsRequest } from './fonts-protocol.ts';

const SPECIMEN_PIXELS = 990;

const specimens = new Pictures(8 * 1024 * 1024);

export function fontsOf({ state }: Question): FontsView | undefined {
  if (!state?.kit) return undefined;
  const { fontPackages, root } = state.kit.context.project.files;
  return { installed: fontPackages.names(), folder: root, names: familyNamesOf(state.kit) };
}

/** `font` is one of the game's families, or a package. */
export async function specimenPicture({ query, state }: Question): Promise<Reply | undefined> {
  const face = state?.kit && specimenOf(query.get('font') ?? '', state.kit);
  const body = face && (await specimens.png(faceHash(face), face, { width: SPECIMEN_PIXELS, bleed: 0, ink: 'full' }));
  return body && { type: 'image/png', body };
}

/** Writes nothing. */
export function sortDropped({ files }: SortFontsRequest): SortFontsReply {
  return unlessFaulty(
    () => ({ families: sortFonts(files.map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') }))) }),
    ({ message, hint }) => ({ reason: `${message}. ${hint}` }),
  );
}
