import { UsageError } from '../../model/diagnostics/diagnostic.ts';
import { faceHash } from '../../model/face/face-hash.ts';
import { lookActions, lookFaces } from '../../pipeline/look.ts';
import { Pictures } from '../pictures.ts';
import type { Editor, Question } from './editor.ts';
import type { EditReply } from './protocol.ts';

const PIXELS = 320;
const MOST_FRONTS = 2;

const pictures = new Pictures(16 * 1024 * 1024);

/** A deck's own cards in a look, and then their back, each as an address that holds its picture. */
export async function cardsInLook({ query, state }: Question): Promise<string[] | undefined> {
  if (!state?.kit) return undefined;
  const { fronts, back } = await lookFaces(state.kit, query.get('component') ?? '', query.get('name') ?? '');
  const drawn = [...fronts.slice(0, MOST_FRONTS), back ?? []].flat().map(async (face) => {
    const png = await pictures.png(faceHash(face), face, { width: PIXELS, bleed: 0, ink: 'full' });
    return `data:image/png;base64,${png?.toString('base64')}`;
  });
  return Promise.all(drawn);
}

export async function chooseLook(
  editor: Editor,
  { game, component, name }: Record<string, unknown>,
): Promise<EditReply> {
  const { kit, stale } = editor.workspace.states.find(({ id }) => id === game) ?? {};
  if (!kit || stale?.has(String(component))) throw new UsageError('A file of this deck is broken. Mend it first.');
  return editor.edit({
    label: `Choose the look ${name}`,
    actions: await lookActions(kit, String(component), String(name)),
  });
}
