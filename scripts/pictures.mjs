// Remakes the pictures in the manual and the README, from what kitpress itself exports.
// Given the names of pages, it remakes only the pictures of their examples; `kits` is the README's.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { edit, exportKits, init, look, preview } from '../dist/lib/index.js';
import { launchChromium } from '../test/browser/chromium.js';
import { docPages } from './doc-examples.mjs';

const GAP = 14;
const TABLE = '#e4e2dc';
/** Pages whose cards are there to be read closely. */
const CLOSE_UPS = {
  'finished-cards': { dpi: 200, width: 1600, tallest: 720, palette: false },
  'page-templates': { tallest: 880, palette: false },
  pages: { dpi: 110, tallest: 1200, palette: false },
};
const only = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'kitpress-pictures-'));

/** Exports a project, and gives each game's components with the files of their records. */
async function exported(root, dpi, lang) {
  const { ok, diagnostics, folders } = await exportKits({
    root,
    format: 'png',
    dpi,
    lang,
    out: mkdtempSync(join(scratch, 'out-')),
  });
  if (!ok) throw new Error(diagnostics.map(({ file, line, message }) => `${file}:${line} ${message}`).join('\n'));
  return folders.map(({ game, path }) => ({
    game,
    path,
    ...JSON.parse(readFileSync(join(path, 'manifest.json'), 'utf8')),
  }));
}

/** Lays pictures out in centred rows, none taller than `tallest`. A palette makes a small file, but bands a sky. */
async function compose(files, width, tallest, name, palette = true, folder = 'docs/pictures') {
  const rows = [[]];
  const widthOf = (row) => row.reduce((total, { info }) => total + info.width + GAP, GAP);
  for (const file of files) {
    const picture = await sharp(file)
      .resize(width - 2 * GAP, tallest, { fit: 'inside', withoutEnlargement: true })
      .toBuffer({ resolveWithObject: true });
    if (widthOf([...rows.at(-1), picture]) > width) rows.push([]);
    rows.at(-1).push(picture);
  }
  const widest = Math.max(...rows.map(widthOf));
  const layers = [];
  let top = GAP;
  for (const row of rows) {
    const height = Math.max(...row.map(({ info }) => info.height));
    let left = GAP + Math.floor((widest - widthOf(row)) / 2);
    for (const { data, info } of row) {
      layers.push({ input: data, left, top: top + Math.floor((height - info.height) / 2) });
      left += info.width + GAP;
    }
    top += height + GAP;
  }
  const table = sharp({ create: { width: widest, height: top, channels: 3, background: TABLE } });
  const format = palette ? { palette, dither: 0.3 } : { compressionLevel: 9, adaptiveFiltering: true };
  await table.composite(layers).png(format).toFile(`${folder}/${name}.png`);
}

mkdirSync('docs/pictures', { recursive: true });
for (const { name, files } of docPages().filter(({ hasExample }) => hasExample)) {
  if (only.length > 0 && !only.includes(name)) continue;
  const { dpi = 90, width = 1300, tallest = name === 'rulebooks' ? 1000 : 440, palette } = CLOSE_UPS[name] ?? {};
  const root = join(scratch, name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const shown = (await exported(root, dpi)).flatMap(({ path, components }) => {
    const fronts = components.flatMap(({ items }) => items.slice(0, 3).map(({ front }) => front));
    const pages = readdirSync(path).includes('_rulebook') ? ['_rulebook/001.png'] : [];
    if (name === 'page-templates') pages.push('_rulebook/002.png');
    return [
      ...(['rulebooks', 'page-templates'].includes(name) ? [] : fronts),
      ...(name === 'tutorial' ? [] : pages),
    ].map((file) => join(path, file));
  });
  await compose(shown, width, tallest, name, palette);
}

/** A row of each look's card with art, a row of its card with none, and a row of its back. */
async function drawLooks() {
  const rows = [[], [], []];
  for (const { name } of (await look()).looks) {
    const root = join(scratch, `look-${name}`);
    cpSync('test/fixtures/looks', root, { recursive: true });
    cpSync('docs/examples/finished-cards/art', join(root, 'art'), { recursive: true });
    await look({ root, name, target: 'duskfall/creatures' });
    const [{ path, components }] = await exported(root, 120);
    const [first, second] = components[0].items;
    for (const [index, file] of [first.front, second.front, first.back].entries()) rows[index].push(join(path, file));
  }
  await compose(rows.flat(), rows[0].length * (300 + GAP) + GAP, 440, 'looks');
}
if (only.length === 0 || only.includes('looks')) await drawLooks();
/** Screenshots of the starter game in `dev` and `edit`. */
async function drawPages() {
  const root = join(scratch, 'starter');
  await init({ root });
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });

  async function screenshot(name) {
    await page.waitForFunction(
      () => document.images.length > 1 && [...document.images].every((image) => image.complete),
    );
    await page.waitForTimeout(3000);
    await sharp(await page.screenshot())
      .png({ palette: true })
      .toFile(`docs/pictures/${name}-page.png`);
  }

  const servers = await Promise.all([preview, edit].map((serve) => serve({ root, port: 0 })));
  await page.goto(servers[0].url);
  await screenshot('preview');
  await page.goto(servers[1].url);
  await page.locator('.tile').first().click();
  await page.getByRole('textbox', { name: 'Text', exact: true }).click();
  await screenshot('editing');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Design' }).click();
  await page.getByRole('treeitem', { name: 'Steps' }).click();
  await screenshot('design');
  await Promise.all([browser, ...servers].map((open) => open.close()));
}
if (only.length === 0 || only.includes('pages')) await drawPages();

if (only.length === 0) {
  const [german] = await exported('assets/starter', 90, 'de');
  const cards = german.components[0].items.slice(2, 6).map(({ front }) => join(german.path, front));
  await compose(cards, 1300, 440, 'translations');
}

/** The README's picture: the records that the shop window lists, then the first page of each of their rulebooks. */
async function drawKits() {
  const window = JSON.parse(readFileSync('scripts/shop-window.json', 'utf8'));
  const kits = await exported('.', 110);
  const kitOf = (id) => kits.find(({ game }) => game === id);
  const faces = window.map(([id, component, index]) => {
    const { path, components } = kitOf(id);
    return join(path, components.find((one) => one.id === component).items[index].front);
  });
  const pages = [...new Set(window.map(([id]) => join(kitOf(id).path, '_rulebook/001.png')))];
  // Beside the kits, since the manual is in the package and they are not.
  await compose([...faces, ...pages], 1860, 300, 'kits', true, 'data');
}
if (only.length === 0 || only.includes('kits')) await drawKits();

rmSync(scratch, { recursive: true });
