import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { expect } from 'vitest';
import { rasterise } from '../../src/render/raster.ts';
import { built, REPOSITORY } from './project.ts';

const REFERENCES = join(REPOSITORY, 'test/references');
const DIFFERENCES = join(REPOSITORY, 'out/differences');
const IS_UPDATING = process.env.UPDATE_REFERENCES !== undefined;

/** A channel may be this far out, and this many pixels further. A lost full stop is more. */
const TOLERANCE = { channel: 24, pixels: 3 };
const GAP = 6;
const TABLE = '#b9b6ad';

export const pixelHash = ({ data }) => createHash('sha1').update(data).digest('hex').slice(0, 12);

/** Draws pages of these sizes in millimetres, none with a side of more than `most` pixels. */
export async function* pagePictures(bytes, pages, perMm, most) {
  const sizes = pages.map(({ width, height }) => {
    const scale = Math.min(perMm, most / Math.max(width, height));
    return { width: Math.round(width * scale), height: Math.round(height * scale) };
  });
  yield* rasterise(bytes, sizes);
}

/** Builds a project, a side a page unless told otherwise, and gives each distinct page as pixels. */
export async function picturesOf(files, options = {}, { perMm = 3, most = 560 } = {}) {
  const { bytes, pages } = await built(files, { layout: 'single', bleed: '0', ...options });
  const distinct = new Map();
  for await (const picture of pagePictures(bytes, pages, perMm, most)) distinct.set(pixelHash(picture), picture);
  return [...distinct.values()];
}

export async function inBothInks(files, options, scale) {
  const inked = (ink) => picturesOf(files, { ...options, ink }, scale);
  return [...(await inked('full')), ...(await inked('low'))];
}

function contactSheet(pictures) {
  const layers = [];
  let [left, top, right, bottom] = [GAP, GAP, 0, 0];
  for (const { data, width, height } of pictures) {
    if (left > GAP && left + width > 1400) [left, top] = [GAP, bottom];
    layers.push({ input: Buffer.from(data), raw: { width, height, channels: 4 }, left, top });
    left += width + GAP;
    [right, bottom] = [Math.max(right, left), Math.max(bottom, top + height + GAP)];
  }
  return sharp({ create: { width: right, height: bottom, channels: 4, background: TABLE } }).composite(layers);
}

const pixelsOf = (image) => image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
const imageOf = ({ data, info: { width, height } }) => sharp(data, { raw: { width, height, channels: 4 } });

async function save(path, pixels) {
  mkdirSync(dirname(path), { recursive: true });
  await imageOf(pixels).removeAlpha().png({ compressionLevel: 9 }).toFile(path);
}

/** Keeps a picture for a person to look at, and says where. */
export async function saveDifference(name, pictures) {
  const path = join(DIFFERENCES, `${name}.png`);
  await save(path, await pixelsOf(contactSheet(pictures)));
  return path;
}

/** How many pixels differ, and a pale copy of the picture with those in red. */
function compare(expected, found) {
  const marked = Buffer.alloc(found.length, 255);
  let count = 0;
  for (let at = 0; at < found.length; at += 4) {
    const isUnlike = [0, 1, 2].some((part) => Math.abs(expected[at + part] - found[at + part]) > TOLERANCE.channel);
    if (isUnlike) marked.fill(0, at + 1, at + 3);
    else marked.fill(200 + found[at + 1] / 5, at, at + 3);
    count += Number(isUnlike);
  }
  return { count, marked };
}

/** Holds pictures to test/references/NAME.png. A failure writes the reference, the result and their difference. */
export async function expectReference(name, pictures) {
  const path = join(REFERENCES, `${name}.png`);
  const found = await pixelsOf(contactSheet(pictures));
  const expected = existsSync(path) ? await pixelsOf(sharp(readFileSync(path))) : undefined;
  const isSameSize = expected?.info.width === found.info.width && expected.info.height === found.info.height;
  const { count, marked } = isSameSize ? compare(expected.data, found.data) : { count: Infinity };
  if (count <= TOLERANCE.pixels) return;
  if (IS_UPDATING) return save(path, found);

  const panels = [expected, found, marked && { ...found, data: marked }].filter(Boolean);
  const shown = await saveDifference(
    name,
    panels.map(({ data, info }) => ({ data, ...info })),
  );
  expect.fail(`${name} is unlike its reference: see ${shown}. If it is right, run npm run references.`);
}

/** The lines of test/references/NAME.txt, after bringing it up to date if that was asked for. */
export function referenceLines(name, found) {
  const path = join(REFERENCES, `${name}.txt`);
  if (IS_UPDATING) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${found.join('\n')}\n`);
  }
  return readFileSync(path, 'utf8').trimEnd().split('\n');
}
