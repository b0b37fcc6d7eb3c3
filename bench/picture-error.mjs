// node bench/picture-error.mjs PICTURE...
// Prints each picture across a poker card, and compares what the PDF holds with the source at that size. Needs pdfimages.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, extname, join } from 'node:path';
import sharp from 'sharp';
import { build } from '../dist/lib/index.js';
import { write } from './projects.mjs';

const rawOf = (image) => image.removeAlpha().toColorspace('srgb').raw().toBuffer({ resolveWithObject: true });

for (const path of process.argv.slice(2)) {
  const root = mkdtempSync(join(tmpdir(), 'kitpress-bench-'));
  const files = {
    'data/games/g.yaml': 'title: Game',
    'data/cards/g/deck.yaml': 'template: art\nback: none\ncards: [{ name: A }]',
    'templates/art.yaml': `{ image: art${extname(path)}, object-fit: contain }`,
  };
  copyFileSync(path, join(write(root, files), `templates/art${extname(path)}`));
  await build({ root, cover: false });
  execFileSync('pdfimages', ['-all', join(root, 'out/g.pdf'), join(root, 'held')]);
  const held = readdirSync(root).find((name) => name.startsWith('held-000'));
  const { data, info } = await rawOf(sharp(join(root, held)));
  const source = await rawOf(
    sharp(path, { autoOrient: true }).resize(info.width, info.height, { fit: 'fill', kernel: 'cubic' }),
  );
  let [sum, squares, worst] = [0, 0, 0];
  for (const [at, level] of data.entries()) {
    const error = Math.abs(level - source.data[at]);
    sum += error;
    squares += error * error;
    worst = Math.max(worst, error);
  }
  const decibels = 10 * Math.log10((255 * 255 * data.length) / squares);
  console.log(
    `${basename(path)}: ${extname(held)}, mean ${(sum / data.length).toFixed(2)}, worst ${worst}, ${decibels.toFixed(1)} dB`,
  );
  rmSync(root, { recursive: true });
}
