import { join } from 'node:path';
import type { Size } from '../../geometry/shapes.ts';
import { singleSheet } from '../../impose/index.ts';
import { INCH } from '../../model/length.ts';
import { prepareBitmaps } from '../../render/bitmaps.ts';
import { renderPdf } from '../../render/pdf.ts';
import { areaOf, arrangeOnTable, cluster } from '../arrange.ts';
import { copiesOfItems, type Exporter, type Order } from '../exporter.ts';
import { safeName, shortHash } from '../names.ts';
import { describeDeal } from '../notes.ts';
import { thumbnailPicture } from '../picture-requests.ts';
import { emblemOf, type Stack, SUPPLY_SIZES, sizeOf, tableOf } from '../table.ts';
import { deckObject } from './decks.ts';
import { plainText, rounded, type TtsAssets, type TtsObject, ttsObject } from './objects.ts';
import { bagObject, pieceObject, supplyObjects } from './pieces.ts';

/** Objects that share a patch of the table, each with its centre there. */
interface Patch extends Size {
  group: unknown;
  objects: { object: TtsObject; x: number; y: number }[];
}

const GAP = 0.6 * INCH;
const TABLE_SHAPE = 1.7;
const TABLE_HEIGHT = 1;
const THUMBNAIL = 256;
const BAG = { width: 2.6 * INCH, height: 2.6 * INCH };
const BOOK = { width: 6 * INCH, height: 8 * INCH };
const NOTECARD = { width: 5 * INCH, height: 3 * INCH };

const EMPTY_SAVE = {
  Date: '',
  VersionNumber: '',
  GameMode: '',
  GameType: '',
  GameComplexity: '',
  Tags: [],
  Gravity: 0.5,
  PlayArea: 0.5,
  Table: '',
  Sky: '',
  Note: '',
  TabStates: {},
  LuaScript: '',
  LuaScriptState: '',
  XmlUI: '',
};

/** The whole kit as one saved object of Tabletop Simulator. */
export const tts: Exporter = {
  dpi: 230,
  isPlayed: true,

  async write(order, folder, pictures) {
    const { game, dpi, baseUrl } = order;
    // The game keeps what it has downloaded for ever, so changed content needs a new name.
    const store = (file: Uint8Array, stem: string, extension: string) => {
      const name = `${safeName(stem)}-${shortHash(file)}.${extension}`;
      folder.write(name, file);
      return baseUrl ? baseUrl + encodeURIComponent(name) : `file:///${join(folder.path, name).replace(/^\//, '')}`;
    };
    let sheets = 0;
    const assets: TtsAssets = {
      dpi,
      link: (request, stem) => pictures.link(request, (file) => store(file, stem, request.spec.format)),
      nextSheet: () => ++sheets,
    };

    const table = tableOf(order);
    const patches = table.stacks.map((stack): Patch => ({ ...stackPatch(stack, assets), group: stack.component }));
    for (const supply of table.supplies)
      patches.push(scattered(supplyObjects(supply), 1.3 * SUPPLY_SIZES[supply.kind]));
    const { phrases } = order.view;
    const steps = (order.deals ?? []).map((deal) => describeDeal(deal, order.view));
    if (steps.length > 0) patches.push(notecard(phrases.tabletop.byHand, steps));
    if (table.otherSupplies.length > 0) patches.push(notecard(phrases.tabletop.otherSupplies, table.otherSupplies));
    if (order.rulebook.length > 0) {
      const PDFUrl = store(await rulebookPdf(order), 'rulebook', 'pdf');
      const CustomPDF = { PDFUrl, PDFPassword: '', PDFPage: 0, PDFPageOffset: 0 };
      patches.push(
        alone(ttsObject('Custom_PDF', phrases.rulebook.title, { scale: 1.5, isFlat: true }, { CustomPDF }), BOOK),
      );
    }
    const emblem = emblemOf(table, order);
    if (emblem)
      pictures.add(thumbnailPicture(emblem, THUMBNAIL), (file) => folder.write(`${game.outputName}.png`, file));

    await pictures.draw(dpi);
    let guids = 0;
    const ObjectStates = setOut(patches).map((object) => withGuids(object, () => ++guids));
    const save = { SaveName: plainText(game.title), ...EMPTY_SAVE, ObjectStates };
    folder.write(`${game.outputName}.json`, JSON.stringify(save));
    return [...table.unplayed, ...table.otherSupplies];
  },
};

function alone(object: TtsObject, { width, height }: Size): Patch {
  return { width, height, group: object, objects: [{ object, x: width / 2, y: height / 2 }] };
}

function notecard(title: string, lines: readonly string[]): Patch {
  return alone(ttsObject('Notecard', title, {}, { Description: plainText(lines.join('\n')) }), NOTECARD);
}

function scattered(objects: TtsObject[], side: number): Patch {
  const { corners, ...size } = cluster(objects.length, side);
  const centres = corners.map(({ x, y }) => ({ x: x + side / 2, y: y + side / 2 }));
  return {
    ...size,
    group: objects,
    objects: centres.map((centre, index) => ({ ...centre, object: objects[index] as TtsObject })),
  };
}

function stackPatch(stack: Stack, assets: TtsAssets): Patch {
  const { kind, items, title, isHidden } = stack;
  const size = sizeOf(stack);
  if (kind === 'deck') return alone(deckObject(stack, assets), size);
  const pieces = items.flatMap((item) => Array<TtsObject>(item.count).fill(pieceObject(item, stack, assets)));
  if (kind === 'die') return scattered(pieces, size.width);
  if (copiesOfItems(items) > 1) return alone(bagObject(title, pieces, isHidden), BAG);
  const [only] = pieces as [TtsObject];
  const named = isHidden ? only : { ...only, Nickname: plainText(title) };
  // What is locked does not fall, so it starts on the table's surface.
  const locked = { ...named, Locked: true, Transform: { ...named.Transform, posY: TABLE_HEIGHT } };
  return alone(kind === 'board' ? locked : named, size);
}

/** Round the table's centre, and upright from its first seat, which looks along z. */
function setOut(patches: readonly Patch[]): TtsObject[] {
  const { corners, width, height } = arrangeOnTable(patches, 1.15 * Math.sqrt(TABLE_SHAPE * areaOf(patches, GAP)), GAP);
  return corners.flatMap((corner, index) =>
    (patches[index] as Patch).objects.map(({ object, x, y }) => {
      const posX = rounded((corner.x + x - width / 2) / INCH);
      const posZ = rounded((height / 2 - corner.y - y) / INCH);
      return { ...object, Transform: { ...object.Transform, posX, posZ } };
    }),
  );
}

function withGuids(object: TtsObject, next: () => number): TtsObject {
  const named: TtsObject = { GUID: (0xa00000 + next()).toString(16), ...object };
  const { ContainedObjects: contents, States: states } = object as TtsObject & {
    ContainedObjects?: TtsObject[];
    States?: { 2: TtsObject };
  };
  if (contents) named.ContainedObjects = contents.map((inner) => withGuids(inner, next));
  if (states) named.States = { 2: withGuids(states[2], next) };
  return named;
}

async function rulebookPdf({ game, rulebook }: Order): Promise<Buffer> {
  const pages = rulebook.map((page) => singleSheet(page, 0));
  const { bitmaps } = await prepareBitmaps(rulebook);
  return Buffer.concat(await renderPdf(pages, { title: game.title, bitmaps }));
}
