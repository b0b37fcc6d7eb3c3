import { singleSheet } from '../../impose/index.ts';
import { inInk } from '../../ink/low-ink.ts';
import type { Face } from '../../model/face/face.ts';
import type { Ink } from '../../model/print.ts';
import { printSettings } from '../../model/print.ts';
import type { Sheet } from '../../model/sheet.ts';
import { PRINT_DPI } from '../../render/bitmaps.ts';
import { rasterise } from '../../render/raster.ts';
import { renderSheets } from '../render.ts';

const MOST_PIXELS = 16_000_000;

export interface PictureOptions {
  /** In pixels. */
  width: number;
  bleed: number;
  ink: Ink;
}

/** Writes a PDF of just this, and draws it. */
export async function drawPixels(subject: Face | Sheet, { width, bleed, ink }: PictureOptions) {
  const inColor = 'placements' in subject ? subject : singleSheet(subject, bleed);
  const placements = inColor.placements.map((placed) => ({ ...placed, face: inInk(placed.face, ink) }));
  const sheet = { ...inColor, placements };
  const scale = Math.min(width / sheet.width, Math.sqrt(MOST_PIXELS / (sheet.width * sheet.height)));
  const size = {
    width: Math.max(1, Math.round(sheet.width * scale)),
    height: Math.max(1, Math.round(sheet.height * scale)),
  };
  const pdf = await renderSheets([sheet], '', printSettings(), { dpi: PRINT_DPI });
  for await (const pixels of rasterise(Buffer.concat(pdf), [size])) return pixels;
}
