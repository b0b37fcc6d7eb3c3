import { centeredOn, centerOf, inset, rectOf, rectPath, type Size, turned } from '../geometry/shapes.ts';
import { linedSheet, sheetOf, singleSheet } from '../impose/layouts.ts';
import { WHITE } from '../model/color.ts';
import type { Face, Mark } from '../model/face/face.ts';
import { printHash } from '../model/face/face-hash.ts';
import { INCH } from '../model/length.ts';
import type { Sheet } from '../model/sheet.ts';
import type { PictureSpec } from '../render/picture-spec.ts';

/** A picture to take: a page, and the pixels that it fills. */
export interface PictureRequest {
  sheet: Sheet;
  spec: PictureSpec;
}

export interface AtlasShape {
  columns: number;
  rows: number;
}

export function pixelSizeOf({ width, height }: Size, dpi: number): Size {
  const side = (length: number) => Math.max(1, Math.round((length * dpi) / INCH));
  return { width: side(width), height: side(height) };
}

/** `dpi`, raised or lowered until the longer side has from `least` to `most` pixels. */
export function dpiWithin({ width, height }: Size, dpi: number, least: number, most: number): number {
  const inches = Math.max(width, height) / INCH;
  return Math.min(most / inches, Math.max(least / inches, dpi));
}

function showsBitmap(marks: readonly Mark[]): boolean {
  return marks.some((mark) => mark.kind === 'image' || (mark.kind === 'group' && showsBitmap(mark.marks)));
}

function requestFor(sheet: Sheet, pixels: Size, dpi: number, isClear = false): PictureRequest {
  const isPhoto = sheet.placements.some(({ face }) => showsBitmap(face.marks));
  return { sheet, spec: { ...pixels, format: 'png', dpi, isClear, isPhoto } };
}

/** Equal for two requests that give the same file. */
export function requestKey({ sheet, spec }: PictureRequest): string {
  const placed = sheet.placements.map(({ face, turn }) => printHash(face) + turn);
  return JSON.stringify([placed, sheet.width, sheet.height, sheet.guides.length, spec]);
}

/** As a JPEG where that is much the smaller, for pictures that players must download. */
export function compact({ sheet, spec }: PictureRequest): PictureRequest {
  return { sheet, spec: { ...spec, format: spec.isPhoto && !spec.isClear ? 'jpg' : 'png' } };
}

/** A Face as it is printed, with `bleed` all round. */
export function printedPicture(face: Face, dpi: number, bleed = 0): PictureRequest {
  const sheet = linedSheet(face, bleed);
  return requestFor(sheet, pixelSizeOf(sheet, dpi), dpi);
}

function cutOut(face: Face): Face {
  const path = face.outline?.length ? face.outline : rectPath(rectOf(face));
  return {
    ...face,
    marks: [
      { kind: 'group', clip: path, marks: [{ kind: 'shape', role: 'ground', path, fill: WHITE }, ...face.marks] },
    ],
  };
}

/** A Face as it is once cut out: clear outside its outline. */
export function cutPicture(face: Face, dpi: number): PictureRequest {
  if (!face.outline?.length || face.folds) return printedPicture(face, dpi);
  return requestFor(singleSheet(cutOut(face), 0), pixelSizeOf(face, dpi), dpi, true);
}

/** A rectangular Face with its corners cut off. */
export function roundedPicture(face: Face, dpi: number, radius: number): PictureRequest {
  const { sheet, spec } = printedPicture(face, dpi);
  return { sheet, spec: { ...spec, cornerRadius: (radius * dpi) / INCH } };
}

/** A Face, cut out, as large as it goes on a clear square. */
export function thumbnailPicture(face: Face, side: number): PictureRequest {
  const dpi = dpiWithin(face, 0, side, side);
  const { sheet, spec } = centredPicture(cutOut(face), { width: side, height: side }, dpi, 0);
  return { sheet, spec: { ...spec, isClear: true } };
}

/** A Face at its true size in the middle of exactly these pixels. Its bleed fills the rest. */
export function centredPicture(face: Face, pixels: Size, dpi: number, turn: 0 | 90 | 270): PictureRequest {
  const page = rectOf({ width: (pixels.width * INCH) / dpi, height: (pixels.height * INCH) / dpi });
  const trim = centeredOn(centerOf(page), turn === 0 ? face : turned(face));
  return requestFor(sheetOf(page, [{ ...trim, face, turn, clip: page }]), pixels, dpi);
}

/** Faces of one size in rows, with no gaps, each on a whole number of pixels. */
export function atlasPicture(faces: readonly Face[], { columns, rows }: AtlasShape, dpi: number): PictureRequest {
  const { width, height } = faces[0] as Face;
  const cell = pixelSizeOf({ width, height }, dpi);
  // A clip is rounded outwards to whole pixels, so one that fell just past a cell would spill onto the next.
  const slack = INCH / dpi / 3;
  const placements = faces.map((face, index) => {
    const trim = { x: (index % columns) * width, y: Math.floor(index / columns) * height, width, height };
    return { ...trim, face, turn: 0, clip: inset(trim, slack) };
  });
  const sheet = sheetOf({ width: columns * width, height: rows * height }, placements);
  return requestFor(sheet, { width: columns * cell.width, height: rows * cell.height }, dpi);
}
