import { inInk } from '../ink/low-ink.ts';
import type { LayoutContext } from '../layout/context.ts';
import type { Face } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import type { Entry } from '../model/project/entry.ts';
import { proofPictures } from '../proof/pictures.ts';
import { checkPiles } from '../proof/piles.ts';
import type { TextFinding } from '../proof/text.ts';
import { proofText } from '../proof/text.ts';
import { prepareBitmaps } from '../render/bitmaps.ts';
import { groupBy } from '../support/group-by.ts';
import type { Kit } from './kit.ts';

type Printing = Pick<Kit, 'items' | 'rulebook' | 'settings' | 'context' | 'cache'>;

/** When more records than this lose words in one box, the box is to blame, and is reported once. */
const MOST_BLAMED = 3;

/** The checks of finished Faces, in the ink that is being printed. `baseItems` set the look of an expansion's piles. */
export async function proofKit(kit: Printing, baseItems: readonly Item[]): Promise<void> {
  const { items, context, cache } = kit;
  const { art, problems } = context;
  // What is past a limit must be refused quickly, and its faces are not whole anyway.
  if (problems.has('over-limit')) return;
  for (const { component, plan } of items)
    if (plan) (await import('../proof/board.ts')).proofBoard(component, plan, problems);
  const owners = facesToRead(kit);
  // What is scaled here is kept for rendering.
  const { bitmaps, damaged } = await prepareBitmaps(art.pictures.size > 0 ? allFaces(kit) : [], cache);
  proofPictures(damaged, art.pictures, problems);
  // With a picture missing, nobody knows what its text stands on.
  if (damaged.size === 0) reportText(await proofText(owners.keys(), bitmaps, cache), owners, context);
  checkPiles([...baseItems, ...items], context.game, problems);
}

function allFaces({ items, rulebook, settings }: Printing): Set<Face> {
  const faces = [...rulebook, ...items.flatMap(({ front, back }) => (back ? [front, back] : front))];
  return new Set(faces.map((face) => inInk(face, settings.ink)));
}

/** Each Face, with the item that it is a side of. One that has an error already would only repeat it. */
function facesToRead({ items, rulebook, settings, context }: Printing): Map<Face, Item | undefined> {
  const { problems, faults, game } = context;
  const faulty = problems.faultySubjects();
  const owners = new Map<Face, Item | undefined>();
  if (!game.rulebook || !problems.isFaulty(game.rulebook.origin))
    for (const page of rulebook) owners.set(inInk(page, settings.ink), undefined);
  for (const item of items) {
    const { component, entry, front, back, keepBack } = item;
    if (entry ? faulty.has(entry) || faults.spoilt.has(entry) : faulty.has(component)) continue;
    owners.set(inInk(front, settings.ink), item);
    const reverse = back && inInk(back, settings.ink);
    if (reverse && !owners.has(reverse)) owners.set(reverse, keepBack ? item : { ...item, entry: undefined });
  }
  return owners;
}

function reportText(
  findings: TextFinding[],
  owners: ReadonlyMap<Face, Item | undefined>,
  { faults }: LayoutContext,
): void {
  for (const alike of groupBy(findings, ({ source }) => source.blame?.origin ?? source).values()) {
    const isStructural = alike.length > MOST_BLAMED;
    for (const { face, source, fault, needle } of alike) {
      const item = owners.get(face);
      const blame = source.locate ? { origin: source.locate(needle) } : source.blame;
      const found = { fault, blame, isStructural, needle: isStructural ? undefined : needle };
      faults.add([found], item?.component, (source.record as Entry | undefined) ?? item?.entry);
    }
  }
  faults.flush();
}
