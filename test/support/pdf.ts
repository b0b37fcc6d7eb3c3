import { rasterise } from '../../src/render/raster.ts';
import { getDocument } from './pdfjs.ts';

const MM = 72 / 25.4;

/**
 * Reads a PDF with pdf.js, which shares no code with the writer. Lengths are in millimetres from the top left.
 * Each run of text has the start of its baseline, its width, its size in points and its angle, clockwise.
 */
export async function readPdf(bytes) {
  const document = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const [, , width, height] = page.view;
    const { items } = await page.getTextContent();
    const runs = items
      .filter(({ str }) => str.trim())
      .map(({ str, width: length, transform: [a, b, , , x, y] }) => ({
        text: str.trim(),
        x: x / MM,
        y: (height - y) / MM,
        width: length / MM,
        size: Math.hypot(a, b),
        angle: (Math.round((Math.atan2(-b, a) * 180) / Math.PI) + 360) % 360,
      }));
    pages.push({ width: width / MM, height: height / MM, runs, text: runs.map(({ text }) => text).join(' ') });
  }
  const outline = (await document.getOutline()) ?? [];
  const preferences = await document.getViewerPreferences();
  await document.destroy();
  return {
    bytes,
    pages,
    text: pages.map(({ text }) => text).join('\n'),
    bookmarks: outline.map(({ title }) => title),
    preferences,
    pixels: (index, perMm = 4) => pixelsOf(bytes, pages, index, perMm),
  };
}

/** One page as pixels. `at(x, y)` gives the [red, green, blue] at a point in millimetres. */
async function pixelsOf(bytes, pages, index, perMm) {
  const size = ({ width, height }) => ({ width: Math.round(width * perMm), height: Math.round(height * perMm) });
  const sizes = pages.slice(0, index + 1).map((page, at) => (at === index ? size(page) : { width: 1, height: 1 }));
  const drawn = [];
  for await (const page of rasterise(bytes, sizes)) drawn.push(page);
  const { data, width, height } = drawn[index];
  const at = (x, y) => {
    const start = (Math.floor(y * perMm) * width + Math.floor(x * perMm)) * 4;
    return [...data.subarray(start, start + 3)];
  };
  return { data, width, height, at };
}

export function timesIn(text, wanted) {
  return text.split(wanted).length - 1;
}
