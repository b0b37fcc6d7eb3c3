// From saving one card to holding its new picture in `dev`, or the new PDF of `build --watch` and of `typst watch`.
// Usage: node bench/preview.mjs DIR TYPST, where DIR was written by workload.mjs.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../bin/kitpress.js', import.meta.url));
const DECK = 'data/cards/bench/deck.yaml';
const EDITS = 15;
const PAUSE_MS = 400;
const PATIENCE_MS = 600_000;

const buildWatch = (dir) => [CLI, '-C', dir, 'build', '--watch', '--layout', 'fronts', '--no-cover'];
const followWatch = (dir, { stdout }) => followPdf(stdout, /^Wrote /, join(dir, 'out/bench.pdf'));

/** The median milliseconds of each tool. They take turns, and get the same edits, saved the same way. */
export async function timeSaves(dir, typst) {
  const fonts = ['--ignore-system-fonts', '--ignore-embedded-fonts', '--font-path', join(dir, 'data/fonts')];
  const theirs = join(dir, 'typst.pdf');
  const typstWatch = ['watch', '--no-pdf-tags', ...fonts, join(dir, 'cards.typ'), theirs];
  return {
    dev: await timeEdits(dir, process.execPath, [CLI, '-C', dir, 'dev', '--port', '0'], followKitpress),
    watch: await timeEdits(dir, process.execPath, buildWatch(dir), (child) => followWatch(dir, child)),
    typst: await timeEdits(dir, typst, typstWatch, ({ stderr }) => followPdf(stderr, /compiled (succ|with w)/, theirs)),
  };
}

/** The most MiB that `build --watch` holds in each hundred saves. Each save brings a word that it has not seen. */
export async function memoryOverSaves(dir, saves) {
  const path = join(dir, DECK);
  const parts = readFileSync(path, 'utf8').split('\n    text: ');
  const child = spawn(process.execPath, buildWatch(dir), { timeout: PATIENCE_MS });
  const peaks = [];
  try {
    const nextPdf = await followWatch(dir, child);
    for (let save = 0; save < saves; save++) {
      const card = 1 + (save % (parts.length - 1));
      writeFileSync(path, parts.with(card, `Edit${save} ${parts[card]}`).join('\n    text: '));
      await nextPdf();
      const mib = Number(execFileSync('ps', ['-o', 'rss=', '-p', child.pid])) / 1024;
      const hundred = Math.floor(save / 100);
      peaks[hundred] = Math.max(mib, peaks[hundred] ?? 0);
    }
  } finally {
    child.kill();
  }
  return peaks;
}

/** `follow` waits for the tool to start, and gives a function that waits for one card's next picture. */
async function timeEdits(dir, program, args, follow) {
  const path = join(dir, DECK);
  const original = readFileSync(path, 'utf8');
  const parts = original.split('\n    text: ');
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], timeout: PATIENCE_MS });
  await once(child, 'spawn');
  const ended = once(child, 'close');
  const times = [];
  try {
    const nextPicture = await follow(child);
    for (let edit = 0; edit < EDITS; edit++) {
      const card = Math.floor(((edit + 0.5) * (parts.length - 1)) / EDITS);
      parts[card + 1] = `Edit ${edit} ${parts[card + 1]}`;
      const text = parts.join('\n    text: ');
      await sleep(PAUSE_MS);
      const start = performance.now();
      writeFileSync(path, text);
      await nextPicture(card, `Edit ${edit} `);
      times.push(performance.now() - start);
    }
  } finally {
    child.kill();
    await ended;
    writeFileSync(path, original);
  }
  return times.sort((a, b) => a - b)[Math.floor(EDITS / 2)];
}

/** Does what the page does: hears of the change, fetches the game, and fetches the card's picture. */
async function followKitpress(child) {
  const [url] = await linesOf(child.stdout)(/http:\S+/);
  const open = async (path) => (await once(get(url + path), 'response'))[0];
  const nextEvent = linesOf((await open('events')).on('error', () => {}));
  const nextPicture = async (card, words) => {
    await nextEvent(/^data:/);
    const { fields, front } = JSON.parse(await buffer(await open('game?game=bench'))).groups[0].things[card];
    if (!fields.text.startsWith(words)) return nextPicture(card, words);
    const png = await buffer(await open(`picture?game=bench&width=480&hash=${front.hash}`));
    if (!png.includes('IEND')) throw new Error(`kitpress gave no picture: ${png}`);
  };
  await nextPicture(0, '');
  return nextPicture;
}

async function followPdf(output, done, pdf) {
  const nextLine = linesOf(output);
  let last = Buffer.alloc(0);
  const nextPicture = async () => {
    await nextLine(done);
    const bytes = readFileSync(pdf);
    if (bytes.equals(last)) return nextPicture();
    last = bytes;
  };
  await nextPicture();
  return nextPicture;
}

/** Gives a function that waits for the next line to match a pattern. */
export function linesOf(input) {
  const lines = createInterface({ input })[Symbol.asyncIterator]();
  return async (pattern) => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (pattern.test(line.value)) return pattern.exec(line.value);
    }
    throw new Error(`The tool stopped before it printed ${pattern}.`);
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(await timeSaves(process.argv[2], process.argv[3] ?? 'typst'));
