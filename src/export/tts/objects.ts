import { type Color, channels } from '../../model/color.ts';
import { wordsOn } from '../../model/face/face-text.ts';
import type { Item } from '../../model/face/item.ts';
import { sidesOf } from '../../model/face/item-sides.ts';
import type { PictureLink } from '../picture-queue.ts';
import type { PictureRequest } from '../picture-requests.ts';

/** Anything in a save file. A unit of its `Transform` is an inch. */
export interface TtsObject {
  Name: string;
  Transform: Record<`${'pos' | 'rot' | 'scale'}${'X' | 'Y' | 'Z'}`, number>;
  [field: string]: unknown;
}

export interface TtsAssets {
  dpi: number;
  /** Asks for a picture, in a file whose name starts with `stem`. */
  link(request: PictureRequest, stem: string): PictureLink;
  /** A number for a sheet of cards. Decks get merged in play, so no two sheets may share one. */
  nextSheet(): number;
}

export interface Pose {
  scale?: number;
  /** A flat thing keeps its thickness, whatever its size. */
  isFlat?: boolean;
  isFaceDown?: boolean;
}

export const LARGEST_PICTURE = 4096;
/** The game reads these as formatting. A space of no width keeps them text. */
const BB_CODE = /\[(?=\/?(?:[bisuc-]|su[bp]|url[^\]]*|[\da-f]{2}|[\da-f]{6}|[\da-f]{8})\])/gi;

export const plainText = (text: string) => text.replace(BB_CODE, '[\u200b');
export const rounded = (value: number) => Number(value.toFixed(4));

export function tint(color: Color): { r: number; g: number; b: number } {
  const [r, g, b] = channels(color).map((channel) => rounded(channel / 255)) as [number, number, number];
  return { r, g, b };
}

export function ttsObject(Name: string, title: string, pose: Pose, fields: object = {}): TtsObject {
  const scale = rounded(pose.scale ?? 1);
  return {
    Name,
    Nickname: plainText(title),
    Transform: {
      posX: 0,
      posY: 1.5,
      posZ: 0,
      rotX: 0,
      rotY: 180,
      rotZ: pose.isFaceDown ? 180 : 0,
      scaleX: scale,
      scaleY: pose.isFlat ? 1 : scale,
      scaleZ: scale,
    },
    ColorDiffuse: { r: 0.7132, g: 0.7132, b: 0.7132 },
    ...fields,
  };
}

/** What the game's search finds, and what a script can know a record by. */
export function searchableFields(item: Item): { Description: string; GMNotes: string } {
  return { Description: plainText(wordsOn(sidesOf(item).front)), GMNotes: `${item.component.id}/${item.id}` };
}
