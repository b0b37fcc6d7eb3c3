// Paint must look the same in PDFium, poppler and pdf.js.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { rasterise } from '../../src/render/raster.ts';
import { EFFECTS } from '../support/effects.ts';
import { built, DECK, REPOSITORY } from '../support/project.ts';
import { saveDifference } from '../support/references.ts';
import { launchChromium } from './chromium.js';

const PER_MM = 10;
const browser = await launchChromium();
afterAll(() => browser.close());

async function inPdfJs(bytes, { width, height }) {
  const page = await browser.newPage();
  // Every request is answered from the disk.
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const path = join(REPOSITORY, 'node_modules/pdfjs-dist/build', pathname);
    return route.fulfill(
      pathname.endsWith('.mjs') ? { path } : { contentType: 'text/html', body: '<canvas></canvas>' },
    );
  });
  await page.goto('http://localhost/');
  await page.addScriptTag({ url: '/pdf.mjs', type: 'module' });
  const url = await page.evaluate(
    async ([data, width, height]) => {
      const { pdfjsLib } = globalThis;
      pdfjsLib.GlobalWorkerOptions.workerSrc = '/pdf.worker.mjs';
      const first = await (await pdfjsLib.getDocument({ data: atob(data) }).promise).getPage(1);
      const canvas = Object.assign(document.querySelector('canvas'), { width, height });
      const viewport = first.getViewport({ scale: width / first.view[2] });
      await first.render({ canvasContext: canvas.getContext('2d'), viewport }).promise;
      return canvas.toDataURL();
    },
    [Buffer.from(bytes).toString('base64'), width, height],
  );
  await page.close();
  return Buffer.from(url.split(',')[1], 'base64');
}

function inPoppler(bytes, { width, height }) {
  const options = ['-png', '-singlefile', '-scale-to-x', width, '-scale-to-y', height, '-'];
  return execFileSync('pdftoppm', options.map(String), { input: bytes, maxBuffer: 1e8 });
}

/** The share of values that differ. Viewers place an edge up to a pixel apart, so each is held to the range round it. */
function shareUnlike(expected, found, width) {
  const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => 4 * (down * width + across)));
  let count = 0;
  for (let at = steps[8]; at < found.length - steps[8]; at++) {
    if (Math.abs(found[at] - expected[at]) <= 12) continue;
    const around = steps.map((step) => expected[at + step]);
    if (Math.max(Math.min(...around) - found[at], found[at] - Math.max(...around)) > 12) count++;
  }
  return count / found.length;
}

// On a sheet, copies of a card are one form, which viewers paint by another route.
const CASES = [...Object.keys(EFFECTS).map((name) => [name, {}]), ['sheet', { layout: undefined }]];
const SHEET = { ...EFFECTS.fades, [DECK]: '{ template: t, back: none, cards: [{ name: A, count: 6 }] }' };

test.each(CASES)('%s', async (name, options) => {
  const { bytes, pages } = await built(EFFECTS[name] ?? SHEET, { layout: 'single', bleed: '3mm', ...options });
  const size = { width: Math.round(pages[0].width * PER_MM), height: Math.round(pages[0].height * PER_MM) };
  const pictures = [];
  for await (const picture of rasterise(bytes, [size])) pictures.push(picture);
  for (const png of [inPoppler(bytes, size), await inPdfJs(bytes, size)])
    pictures.push({ ...size, data: await sharp(png).ensureAlpha().raw().toBuffer() });
  const [pdfium, ...others] = await Promise.all(
    pictures.map(({ data }) =>
      sharp(Buffer.from(data), { raw: { ...size, channels: 4 } })
        .blur(3)
        .raw()
        .toBuffer(),
    ),
  );
  const worst = others.map((other) => shareUnlike(pdfium, other, size.width));
  const shown = await saveDifference(`viewers/${name}`, pictures);
  expect(Math.max(...worst), `see ${shown}`).toBeLessThan(0.002);
});
