// Ghostscript shares no code with the writer, or with the flattener's PDFium.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { builtInProfile, looksOf } from '../../src/render/press/profile.ts';
import { Separation } from '../../src/render/press/separation.ts';
import { scratchFolder } from '../support/scratch.ts';

export const BLEED = 3.175;
const PROCESS = ['Cyan', 'Magenta', 'Yellow', 'Black'];

function ghostscript(path, page, dpi, device, ...more) {
  const folder = scratchFolder();
  const pages = [`-dFirstPage=${page}`, `-dLastPage=${page}`];
  const output = [`-sDEVICE=${device}`, `-r${dpi}`, '-o', join(folder, 'page')];
  execFileSync('gs', ['-q', '-dPDFSTOPONERROR', ...pages, ...output, ...more, path]);
  return folder;
}

/** A page's separations. `at` takes millimetres from the trim's top left, and gives percentages. */
export async function platesOf(path, page = 1, dpi = 150) {
  const folder = ghostscript(path, page, dpi, 'tiffsep');
  const plates = {};
  let [width, height] = [0, 0];
  for (const file of readdirSync(folder)) {
    const [, name] = /\((.+)\)/.exec(file) ?? [];
    if (!name) continue;
    const image = sharp(readFileSync(join(folder, file)), { ignoreIcc: true });
    const { data, info } = await image.extractChannel(0).raw().toBuffer({ resolveWithObject: true });
    ({ width, height } = info);
    plates[name] = data.map((level) => 255 - level);
  }
  const inks = new Uint8Array(4 * width * height);
  let most = 0;
  const [cyan, magenta, yellow, black] = PROCESS.map((name) => plates[name]);
  for (let pixel = 0; pixel < cyan.length; pixel++) {
    inks[4 * pixel] = cyan[pixel];
    inks[4 * pixel + 1] = magenta[pixel];
    inks[4 * pixel + 2] = yellow[pixel];
    inks[4 * pixel + 3] = black[pixel];
    most = Math.max(most, cyan[pixel] + magenta[pixel] + yellow[pixel] + black[pixel]);
  }
  const pixelAt = (mm) => Math.floor(((mm + BLEED) * dpi) / 25.4);
  const at = (x, y) => PROCESS.map((name) => Math.round(plates[name][pixelAt(y) * width + pixelAt(x)] / 2.55));
  /** Each mixture of inks in a box. */
  const within = (x, y, across, down) => {
    const found = new Set();
    for (let row = y; row < y + down; row += 25.4 / dpi)
      for (let column = x; column < x + across; column += 25.4 / dpi) found.add(at(column, row).join(' '));
    return [...found].sort();
  };
  return { plates, inks, width, height, at, within, mostInk: (100 * most) / 255 };
}

let generic: Promise<Separation>;

/** The share of a press page that looks plainly unlike a page of an RGB PDF, once that too is in ink. */
export async function unlikeness({ inks, width, height }, rgbPath, page = 1, dpi = 150) {
  generic ??= builtInProfile().then((profile) => Separation.of(profile, 240));
  const separation = await generic;
  const file = join(ghostscript(rgbPath, page, dpi, 'png16m'), 'page');
  const colors = await sharp(file, { ignoreIcc: true }).raw().toBuffer();
  // Edges fall on different pixels in a picture than in a vector.
  const seen = async (some) =>
    sharp(await looksOf(some, separation.profile), { raw: { width, height, channels: 3 } })
      .blur(2)
      .raw()
      .toBuffer();
  const [press, home] = await Promise.all([seen(inks), seen(separation.separate(colors))]);
  let unlike = 0;
  for (let at = 0; at < press.length; at++) if (Math.abs(press[at] - home[at]) > 50) unlike++;
  return unlike / press.length;
}

/** Every object, as qpdf reads it, and the operators of every page and form. qpdf fails on a faulty file. */
export function structureOf(path) {
  execFileSync('qpdf', ['--check', path]);
  const args = ['--json', '--json-stream-data=inline', '--json-key=qpdf', '--json-key=pages', path];
  const { qpdf, pages } = JSON.parse(execFileSync('qpdf', args, { maxBuffer: 1e9, encoding: 'utf8' }));
  const [{ pdfversion }, objects] = qpdf;
  const follow = (value) => {
    const object = objects[`obj:${value}`];
    return object ? (object.value ?? object.stream.dict) : value;
  };
  const dictionaries = Object.values(objects).map(({ value, stream }) => value ?? stream.dict);
  const dataOf = (reference) => Buffer.from(objects[`obj:${reference}`].stream.data, 'base64');
  const forms = Object.keys(objects)
    .map((key) => key.slice(4))
    .filter((reference) => follow(reference)['/Subtype'] === '/Form');
  const content = [...pages.flatMap(({ contents }) => contents), ...forms].map((one) => dataOf(one).toString('latin1'));
  return {
    version: pdfversion,
    trailer: objects.trailer.value,
    follow,
    dataOf,
    dictionaries,
    pages: pages.map(({ object }) => follow(object)),
    images: dictionaries.filter((one) => one['/Subtype'] === '/Image'),
    operators: new Set(
      content
        .join(' ')
        .replace(/\((\\.|[^\\)])*\)/gs, ' ')
        .split(/[\s[\]]+/),
    ),
  };
}
