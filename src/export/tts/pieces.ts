import { centerOf, rectOf, rotation } from '../../geometry/shapes.ts';
import type { Face } from '../../model/face/face.ts';
import { printHash } from '../../model/face/face-hash.ts';
import type { Item } from '../../model/face/item.ts';
import { blankFace, sidesOf } from '../../model/face/item-sides.ts';
import { INCH } from '../../model/length.ts';
import { shapeOf } from '../../model/project/pieces.ts';
import { pieceOf } from '../../model/project/project.ts';
import { atlasPicture, compact, cutPicture, dpiWithin, printedPicture } from '../picture-requests.ts';
import type { Supply } from '../supplies.ts';
import { type Stack, undersideOf } from '../table.ts';
import { LARGEST_PICTURE, searchableFields, type TtsAssets, type TtsObject, tint, ttsObject } from './objects.ts';

// The game does not publish the sizes of these at a scale of 1.
const TILE_HEIGHT = 2 * INCH;
/** A token is scaled to the area of a square with this side. */
const TOKEN_SIDE = 3.6 * INCH;
const FIGURINE_HEIGHT = 2 * INCH;
const DIE_SIDE = 0.75 * INCH;

const SMALLEST_PICTURE = 256;
const THICKNESS = 0.1;
const [SQUARE_TILE, ROUND_TILE] = [0, 2];
/** Which face of a die each cell of its picture shows, and how the die lies when each face is up. */
const DIE_CELLS = [0, 0, 0, 2, 4, 5, 1, 3, 6];
const DIE_ROTATIONS = [
  [-90, 0],
  [0, 0],
  [0, -90],
  [0, 90],
  [0, -180],
  [90, 0],
];

/** One board, token, standee or die. */
export function pieceObject(item: Item, stack: Stack, assets: TtsAssets): TtsObject {
  const { kind, isHidden } = stack;
  if (kind === 'die') return dieObject(item, assets);
  const [front, back] = [sidesOf(item).front, undersideOf(item, stack)];
  const dpi = dpiWithin(front, assets.dpi, SMALLEST_PICTURE, LARGEST_PICTURE);
  const image = (requestOf: typeof cutPicture, top: Face, under: Face, extra: object = {}) => {
    const [ImageURL, ImageSecondaryURL] = [top, under].map((face) =>
      assets.link(compact(requestOf(face, dpi)), item.component.id),
    );
    return {
      ...searchableFields(item),
      CustomImage: { ImageURL, ImageSecondaryURL, ImageScalar: 1, WidthScale: 0, ...extra },
    };
  };
  if (kind === 'standee')
    return ttsObject(
      'Figurine_Custom',
      item.name,
      { scale: front.height / FIGURINE_HEIGHT },
      image(cutPicture, front, back),
    );

  const isRound = shapeOf(pieceOf(item.component)) === 'circle' && front.width === front.height;
  if (isRound || !front.outline?.length) {
    const CustomTile = {
      Type: isRound ? ROUND_TILE : SQUARE_TILE,
      Thickness: THICKNESS,
      Stackable: false,
      Stretch: true,
    };
    const pose = { scale: front.height / TILE_HEIGHT, isFlat: true, isFaceDown: isHidden };
    const fields = image(printedPicture, front, back, { CustomTile });
    return ttsObject('Custom_Tile', item.name, pose, { ...fields, HideWhenFaceDown: isHidden });
  }

  // The game's tokens take any outline but only one picture, so the back is a second state of the object.
  const token = (face: Face) => {
    const CustomToken = { Thickness: THICKNESS, MergeDistancePixels: 5, Stackable: false, StandUp: false };
    const pose = { scale: Math.sqrt(face.width * face.height) / TOKEN_SIDE, isFlat: true };
    // Its colour tints its picture too.
    const fields = { ...image(cutPicture, face, face, { CustomToken }), ColorDiffuse: tint('#ffffff') };
    return ttsObject('Custom_Token', item.name, pose, fields);
  };
  if (printHash(back) === printHash(front)) return token(front);
  if (!isHidden) return { ...token(front), States: { 2: token(back) } };
  return { ...token(back), Nickname: '', Description: '', States: { 2: token(front) } };
}

function dieObject(item: Item, assets: TtsAssets): TtsObject {
  const panels = item.panels as [Face, ...Face[]];
  const cells = DIE_CELLS.map((value) => {
    const face = panels[value - 1] ?? blankFace(panels[0]);
    return value === 1 || value === 6 ? upsideDown(face) : face;
  });
  const dpi = dpiWithin(panels[0], assets.dpi, SMALLEST_PICTURE, LARGEST_PICTURE / 4);
  const ImageURL = assets.link(compact(atlasPicture(cells, { columns: 3, rows: 3 }, dpi)), item.component.id);
  return ttsObject(
    'Custom_Dice',
    item.name,
    { scale: panels[0].width / DIE_SIDE },
    {
      ColorDiffuse: tint('#ffffff'),
      CustomImage: { ImageURL, ImageSecondaryURL: '', ImageScalar: 1, WidthScale: 0, CustomDice: { Type: 1 } },
      RotationValues: DIE_ROTATIONS.map(([x, z], index) => ({ Value: String(index + 1), Rotation: { x, y: 0, z } })),
    },
  );
}

function upsideDown(face: Face): Face {
  return { ...face, marks: [{ kind: 'group', marks: face.marks, transform: rotation(180, centerOf(rectOf(face))) }] };
}

export function supplyObjects(supply: Supply): TtsObject[] {
  return Array.from({ length: supply.count }, (_, index) => {
    if (supply.kind === 'die')
      return ttsObject(`Die_${supply.sides}`, supply.name, {}, { ColorDiffuse: tint(supply.color ?? '#ffffff') });
    const ColorDiffuse = tint(supply.colors[index % supply.colors.length] as string);
    return supply.kind === 'pawn'
      ? ttsObject('PlayerPawn', supply.name, { scale: 0.7 }, { ColorDiffuse, MaterialIndex: 0 })
      : ttsObject('BlockSquare', supply.name, { scale: 0.4 }, { ColorDiffuse });
  });
}

export function bagObject(title: string, contents: TtsObject[], isHidden: boolean): TtsObject {
  const [lastIn, atRandom] = [0, 2];
  return ttsObject(
    'Bag',
    title,
    {},
    {
      ColorDiffuse: tint('#b45e00'),
      MaterialIndex: -1,
      MeshIndex: -1,
      Bag: { Order: isHidden ? atRandom : lastIn },
      ContainedObjects: contents,
    },
  );
}
