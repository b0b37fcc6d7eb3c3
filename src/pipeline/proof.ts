import { inInk } from '../ink/low-ink.ts';
import type { FaultLog } from '../layout/faults.ts';
import type { Face } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import type { Ink } from '../model/print.ts';
import type { Entry } from '../model/project/entry.ts';
import { isPage } from '../model/project/project.ts';
import { proofPictures } from '../proof/pictures.ts';
import { checkPiles } from '../proof/piles.ts';
import type { TextFinding } from '../proof/text.ts';
import { proofText } from '../proof/text.ts';
import { prepareBitmaps } from '../render/bitmaps.ts';
import { groupBy } from '../support/group-by.ts';
import type { Kit } from './kit.ts';

type Printing = Pick<Kit, 'items' | 'rulebook' | 'context' | 'cache'>;

/** When more records than this lose words in one box, the box is to blame, and is reported once. */
const MOST_BLAMED = 3;

/** The checks of finished Faces, in the ink that is being printed. `baseItems` set the look of an expansion's piles. */
export async function proofKit(
  kit: Printing & Pick<Kit, 'settings'>,
  baseItems: readonly Item[],
  isBled: boolean,
): Promise<void> {
  const { items, context, settings } = kit;
  const { problems, faults } = context;
  // What is past a limit must be refused quickly, and its faces are not whole anyway.
  if (problems.has('over-limit')) return;
  for (const { component, plan } of items)
    if (plan) (await import('../proof/board.ts')).proofBoard(component, plan, problems);
  // A print shop prints to the edge.
  for (const { component, entry, front, back } of settings.layout === 'single' ? [] : items)
    for (const page of isPage(component) ? [front, back ?? []].flat() : [])
      faults.add((await import('../proof/margin.ts')).lostInMargin(page, settings), component, entry);
  if (isBled) await proofEdges(kit);
  await proofFaces(kit, settings.ink, faults);
  checkPiles([...baseItems, ...items], context.game, problems);
}

async function proofEdges(kit: Printing): Promise<void> {
  const { stoppedAtCut } = await import('../proof/edges.ts');
  const { faults } = kit.context;
  for (const [face, item] of facesToRead({ ...kit, items: soundItems(kit), rulebook: [] }, 'full'))
    if (face.outline?.length !== 0) faults.add(stoppedAtCut(face), item?.component, item?.entry);
  faults.flush();
}

/** The checks that depend on the ink. */
async function proofFaces(kit: Printing, ink: Ink, faults: FaultLog): Promise<void> {
  const { context, cache } = kit;
  const { pictures } = context.art;
  const items = soundItems(kit);
  const owners = facesToRead({ ...kit, items }, ink);
  // What is scaled here is kept for rendering.
  const { bitmaps, damaged } = await prepareBitmaps(pictures.size > 0 ? allFaces(kit, ink) : [], cache);
  proofPictures(damaged, pictures, faults.problems);
  // With a picture missing, nobody knows what its text stands on.
  if (damaged.size === 0) reportText(await proofText(owners.keys(), bitmaps, cache), owners, faults);
  if (ink === 'low') (await import('./alike.ts')).reportAlike(items, faults.problems);
}

/** A cover is drawn only once the rest is on sheets. `pages` are in the ink that they print in. */
export async function proofCover(pages: readonly Face[], { context, cache }: Printing): Promise<void> {
  const { bitmaps, damaged } = await prepareBitmaps(context.art.pictures.size > 0 ? pages : [], cache);
  proofPictures(damaged, context.art.pictures, context.problems);
  if (damaged.size === 0) reportText(await proofText(pages, bitmaps, cache), new Map(), context.faults);
}

function allFaces({ items, rulebook }: Printing, ink: Ink): Set<Face> {
  const faces = [...rulebook, ...items.flatMap(({ front, back }) => (back ? [front, back] : front))];
  return new Set(faces.map((face) => inInk(face, ink)));
}

/** One that has an error already would only repeat it. */
function soundItems({ items, context: { problems, faults } }: Printing): Item[] {
  const faulty = problems.faultySubjects();
  return items.filter(
    ({ component, entry }) => !(entry ? faulty.has(entry) || faults.spoilt.has(entry) : faulty.has(component)),
  );
}

/** Each Face, with the item that it is a side of. */
function facesToRead(
  { items, rulebook, context: { problems, game } }: Printing,
  ink: Ink,
): Map<Face, Item | undefined> {
  const owners = new Map<Face, Item | undefined>();
  if (!game.rulebook || !problems.isFaulty(game.rulebook.origin))
    for (const page of rulebook) owners.set(inInk(page, ink), undefined);
  for (const item of items) {
    const { front, back, keepBack } = item;
    owners.set(inInk(front, ink), item);
    const reverse = back && inInk(back, ink);
    if (reverse && !owners.has(reverse)) owners.set(reverse, keepBack ? item : { ...item, entry: undefined });
  }
  return owners;
}

function reportText(findings: TextFinding[], owners: ReadonlyMap<Face, Item | undefined>, faults: FaultLog): void {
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
