import { PDFiumLibrary } from '@hyzyla/pdfium';
import type { Size } from '../geometry/shapes.ts';

// The one file that calls PDFium directly. Its wrapper copies every page, always adds alpha, and fringes text for an LCD.

/** Four bytes a pixel: red, green, blue, alpha. */
export interface Pixels extends Size {
  data: Uint8Array;
}

export interface Raster extends Size {
  /** Red, green and blue; a fourth is alpha. */
  channels: 3 | 4;
  /** What nothing is drawn on is clear, not white. It needs four channels. */
  isClear?: boolean;
  /** Bytes left free before each row, where a PNG keeps the row's filter. */
  lead: 0 | 1;
}

interface Pdfium {
  HEAPU8: Uint8Array;
  wasmExports: { malloc(size: number): number; free(address: number): void };
  _FPDF_LoadPage(document: number, index: number): number;
  _FPDF_ClosePage(page: number): void;
  _FPDFBitmap_CreateEx(width: number, height: number, format: number, address: number, stride: number): number;
  _FPDFBitmap_Destroy(bitmap: number): void;
  _FPDF_RenderPageBitmap(bitmap: number, page: number, ...placement: number[]): void;
}

const BITMAP_FORMATS = { 3: 2, 4: 4 };
const RED_FIRST = 0x10;

let library: Promise<PDFiumLibrary> | undefined;

export function loadPdfium(): Promise<PDFiumLibrary> {
  library ??= PDFiumLibrary.init();
  return library;
}

/** Draws each page in PDFium's own memory. Its rows may be changed, and are gone once anything else is drawn. */
export async function* drawPages<T extends Raster>(
  pdf: Uint8Array,
  rasters: readonly T[],
): AsyncGenerator<{ raster: T; rows(): Uint8Array }> {
  const document = await (await loadPdfium()).loadDocument(pdf);
  const { module: pdfium, documentIdx } = document as unknown as { module: Pdfium; documentIdx: number };
  try {
    for (const [index, raster] of rasters.entries()) {
      const { width, height, channels, isClear, lead } = raster;
      const length = width * channels;
      // PDFium needs each row to start on a multiple of four. They are closed up afterwards.
      const stride = 4 * Math.ceil((lead + length) / 4);
      const start = pdfium.wasmExports.malloc(4 + stride * height) >>> 0;
      if (start === 0) throw new Error(`PDFium has no room for ${width} x ${height} pixels`);
      try {
        const first = start + 4;
        pdfium.HEAPU8.fill(isClear ? 0 : 255, first, first + stride * height);
        const page = pdfium._FPDF_LoadPage(documentIdx, index);
        if (page === 0) throw new Error(`the PDF has no page ${index + 1}`);
        const bitmap = pdfium._FPDFBitmap_CreateEx(width, height, BITMAP_FORMATS[channels], first, stride);
        pdfium._FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, RED_FIRST);
        pdfium._FPDFBitmap_Destroy(bitmap);
        pdfium._FPDF_ClosePage(page);
        for (let row = 0; row < height; row++)
          pdfium.HEAPU8.copyWithin(
            start + lead + row * (lead + length),
            first + row * stride,
            first + row * stride + length,
          );
        // The heap is replaced when it grows, so a view of it cannot be kept.
        yield { raster, rows: () => pdfium.HEAPU8.subarray(start, start + (lead + length) * height) };
      } finally {
        pdfium.wasmExports.free(start);
      }
    }
  } finally {
    document.destroy();
  }
}

/** Draws pages of a PDF, each at the given size in pixels. Pictures made from the PDF cannot disagree with the print. */
export async function* rasterise(pdf: Uint8Array, sizes: readonly Size[]): AsyncGenerator<Pixels> {
  const rasters = sizes.map(
    ({ width, height }): Raster => ({ width: Math.floor(width), height: Math.floor(height), channels: 4, lead: 0 }),
  );
  for await (const { raster, rows } of drawPages(pdf, rasters))
    yield { data: rows().slice(), width: raster.width, height: raster.height };
}
