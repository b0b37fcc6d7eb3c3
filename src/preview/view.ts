import { createHash } from 'node:crypto';
import type { Path, Size } from '../geometry/shapes.ts';
import { imposePages } from '../impose/index.ts';
import type { Face } from '../model/face/face.ts';
import { pageFace } from '../model/face/face.ts';
import { faceHash } from '../model/face/face-hash.ts';
import type { Item } from '../model/face/item.ts';
import { isFurtherCard, listedName } from '../model/face/item.ts';
import { MM } from '../model/length.ts';
import { PHRASES } from '../model/project/built-in-phrases.ts';
import { copiesOf } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import { ownComponents, pieceOf } from '../model/project/project.ts';
import type { RecordView } from '../model/project/record-view.ts';
import type { Sheet } from '../model/sheet.ts';
import { printed } from '../model/value.ts';
import { causesFirst, RULEBOOK_GROUP } from '../pipeline/live/last-good.ts';
import type { GameState } from '../pipeline/live/live-game.ts';
import { describeProblems, keyOf, pageKey } from './problems.ts';
import type { FacePicture, GalleryGroup, GalleryItem, GameSummary, GameView } from './protocol.ts';

/** What the bleed toggle shows where the print settings name none. */
const USUAL_BLEED = 3 * MM;

/** Is told of each picture that the page may come to ask for. */
export type Offer = (hash: string, subject: Face | Sheet) => void;

const inMm = (points: number) => Math.round((points / MM) * 100) / 100;

export function summarise({ id, title, version, diagnostics }: GameState): GameSummary {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  return { id, title, version, errors, warnings: diagnostics.length - errors };
}

/** Whether every picture is of the files as they are now. */
export function isCurrent({ stale }: GameState): boolean {
  return stale?.size === 0;
}

export function bleedOf({ kit }: GameState): number {
  return kit?.settings.bleed || USUAL_BLEED;
}

export function describeGame(state: GameState, offer: Offer): GameView {
  const { id, title, version, kit, stale, diagnostics, root } = state;
  const groups = new Map<string, GalleryGroup>();
  const add = (group: Pick<GalleryGroup, 'id' | 'title' | 'kind'>, ...things: GalleryItem[]) => {
    const { id, title, kind } = group;
    if (!groups.has(id)) groups.set(id, { id, title, kind, isStale: stale?.has(id) ?? false, things: [] });
    groups.get(id)?.things.push(...things);
  };
  if (kit) for (const item of kit.items) add(item.component, describeItem(item, kit.view, offer));
  // One with nothing to print is listed too, so that it can be filled.
  for (const component of kit && kit.game.focus === undefined ? ownComponents(kit.game) : [])
    if (copiesOf(component) === 0) add(component);
  const pages = kit ? imposePages(kit.rulebook, PHRASES.rulebook, { ...kit.settings, layout: 'fronts' }) : [];
  for (const [index, page] of pages.entries()) {
    const thing = describePage(page, pageKey(index), `Page ${index + 1}`, offer);
    add({ id: RULEBOOK_GROUP, title: PHRASES.rulebook.title, kind: 'rulebook' }, thing);
  }
  return {
    id,
    title,
    version,
    groups: [...groups.values()],
    problems: describeProblems(causesFirst(diagnostics), root, kit),
    hasPdf: isCurrent(state),
    bleed: inMm(bleedOf(state)),
    ink: kit?.settings.ink ?? 'full',
  };
}

/** Its own id, unless that spells what is hidden. */
export const recordIdIn = (view: RecordView, entry: Entry) => (view.isNameless(entry) ? view.id(entry) : entry.id);

function describeItem(item: Item, view: RecordView, offer: Offer): GalleryItem {
  const { entry, name, count, front, back } = item;
  const piece = pieceOf(item.component);
  const fields = Object.entries(entry ? view.fields(entry) : {}).map(([field, value]) => [field, printed(value)]);
  return {
    key: keyOf(item),
    record: entry && recordIdIn(view, entry),
    name: listedName(name, item),
    count,
    front: describeFace(front, offer),
    back: back && describeFace(back, offer),
    net: piece?.kind === 'box' ? (isFurtherCard(item) ? 'base' : piece.style) : undefined,
    fields: Object.fromEntries(fields),
  };
}

function describeFace(face: Face, offer: Offer): FacePicture {
  const hash = faceHash(face);
  offer(hash, face);
  return { hash, ...sizeInMm(face), outline: svgPath(face.outline), folds: svgPath(face.folds) };
}

export function describeSheets(sheets: readonly Sheet[], isStale: boolean, offer: Offer): GalleryGroup {
  const things = sheets.map((sheet, index): GalleryItem => {
    const holds =
      sheet.placements.length === 0
        ? 'blank'
        : sheet.isReverse
          ? 'backs'
          : sheet.sections.map(({ title }) => title).join(', ');
    return describePage(sheet, `/sheets/${index + 1}`, `${index + 1} · ${holds}`, offer);
  });
  return { id: '/sheets', title: 'Print sheets', kind: 'sheets', isStale, things };
}

function describePage(sheet: Sheet, key: string, name: string, offer: Offer): GalleryItem {
  const hash = sheetHash(sheet);
  offer(hash, sheet);
  return { key, name, count: 1, front: { hash, ...sizeInMm(sheet) }, fields: {} };
}

function sheetHash({ width, height, placements, guides }: Sheet): string {
  const faces = placements.map((placement) => ({ ...placement, face: faceHash(placement.face) }));
  const marks = faceHash(pageFace({ width, height }, guides));
  return createHash('sha1')
    .update(JSON.stringify([marks, faces]))
    .digest('hex')
    .slice(0, 20);
}

function sizeInMm({ width, height }: Size): Size {
  return { width: inMm(width), height: inMm(height) };
}

export function svgPath(path?: Path): string | undefined {
  return path?.map(([verb, ...points]) => verb + points.map(inMm).join(' ')).join('') || undefined;
}
