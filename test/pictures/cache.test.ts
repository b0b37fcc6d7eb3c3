import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DiskCache } from '../../src/output/cache.ts';
import { Budget } from '../../src/support/budget.ts';
import { templated } from '../support/cards.ts';
import { CLI, folder, kitpress, project, writeFiles } from '../support/project.ts';
import { photo, TWO_INCHES } from './support.ts';

const CACHE = 'out/.kitpress-cache';
const art = (name) => `data/cards/g/${name}.png`;
const png = async (seed) => (await photo(800, 600, seed)).png({ compressionLevel: 0 }).toBuffer();
const captioned = {
  stack: [...TWO_INCHES.stack, { left: '8mm', top: '8mm', text: '{{name}}', color: 'white', allow: 'low-contrast' }],
};
const cards = ['a', 'b'].map((name) => ({ name, art: `${name}.png` }));
const illustrated = async () =>
  project(templated(captioned, cards, { [art('a')]: await png(1), [art('b')]: await png(2) }));

/** Says which runs had to load the library that decodes pictures. */
const SPY = `data:text/javascript,const open = process.dlopen; process.dlopen = (...args) => { console.log('DECODING'); open(...args) }`;

function run(root, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', SPY, CLI, ...args], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
  return { decoded: stdout.includes('DECODING') };
}

const buildIn = (root) => ({ ...run(root, 'build'), pdf: readFileSync(join(root, 'out/g.pdf')).toString('base64') });
const entriesIn = (root) =>
  readdirSync(join(root, CACHE)).flatMap((name) => (name.startsWith('.') ? [] : join(root, CACHE, name)));

test('a second build decodes nothing and writes the same bytes, and so does one with the cache deleted', async () => {
  const root = await illustrated();
  const { pdf, decoded } = buildIn(root);
  expect(decoded).toBe(true);
  expect(buildIn(root)).toEqual({ pdf, decoded: false });
  rmSync(join(root, CACHE), { recursive: true });
  expect(buildIn(root)).toEqual({ pdf, decoded: true });
});

test('check reads the cache and writes nothing; nor does a build that fails', async () => {
  const root = await illustrated();
  expect(run(root, 'check').decoded).toBe(true);
  writeFiles(root, { 'data/cards/g/broken.yaml': 'cards: [' });
  expect(kitpress(root, 'build').status).toBe(1);
  expect(existsSync(join(root, 'out'))).toBe(false);
  rmSync(join(root, 'data/cards/g/broken.yaml'));
  run(root, 'export', 'png');
  const times = () => entriesIn(root).map((path) => statSync(path).ctimeMs);
  const before = times();
  expect(run(root, 'check').decoded).toBe(false);
  expect(times()).toEqual(before);
});

test('a picture that is replaced by one of the same size and date is scaled again', async () => {
  const root = await illustrated();
  const path = join(root, art('a'));
  utimesSync(path, 1000, 1000);
  const { pdf } = buildIn(root);
  const { size } = statSync(path);
  writeFileSync(path, await png(3));
  utimesSync(path, 1000, 1000);
  expect(statSync(path).size).toBe(size);
  const changed = buildIn(root).pdf;
  expect(changed).not.toBe(pdf);
  rmSync(join(root, 'out'), { recursive: true });
  expect(buildIn(root).pdf).toBe(changed);
});

test('entries that are damaged, swapped, or links are passed over and then mended', async () => {
  const root = await illustrated();
  const { pdf } = buildIn(root);
  const [flipped, short, swapped, linked] = entriesIn(root);
  const mine = join(writeFiles(root, { 'notes.txt': 'mine' }), 'notes.txt');
  cpSync(flipped, swapped);
  writeFileSync(
    flipped,
    readFileSync(flipped).map((byte, at) => (at === 5000 ? byte ^ 1 : byte)),
  );
  writeFileSync(short, '');
  rmSync(linked);
  symlinkSync(mine, linked);
  expect(buildIn(root)).toEqual({ pdf, decoded: true });
  expect(buildIn(root)).toEqual({ pdf, decoded: false });
  expect(readFileSync(mine, 'utf8')).toBe('mine');
});

test('with --out, the cache goes there', async () => {
  const [root, out] = [await illustrated(), folder()];
  run(root, 'build', '--out', out);
  expect(run(root, 'build', '--out', out).decoded).toBe(false);
  expect(existsSync(join(root, 'out'))).toBe(false);
});

function saved(root, values, capacity?) {
  const cache = new DiskCache(root, undefined, capacity);
  for (const [key, value] of Object.entries(values)) cache.offer(key, value);
  cache.save();
  return root;
}

test('a cache that came from elsewhere is not read, though its keys are right', () => {
  const planted = saved(folder({ 'out/x': '' }), { key: 'planted' });
  expect(new DiskCache(planted).recall('key')).toBe('planted');
  const root = folder();
  cpSync(planted, root, { recursive: true, preserveTimestamps: true });
  expect(new DiskCache(root).recall('key')).toBeUndefined();
});

test.each(['out', CACHE])('a link at %s is neither read nor written through', (link) => {
  const [root, elsewhere] = [folder(), saved(folder({ 'out/x': '' }), { key: 1 })];
  if (link === CACHE) mkdirSync(join(root, 'out'));
  symlinkSync(join(elsewhere, link), join(root, link));
  expect(new DiskCache(root).recall('key')).toBeUndefined();
  saved(root, { other: 2 });
  expect(entriesIn(elsewhere)).toHaveLength(1);
});

test('a full cache drops its oldest entries, but none that is in use, and no file of the user’s', async () => {
  const root = folder({ [`${CACHE}/notes.txt`]: 'mine' });
  const value = Buffer.alloc(100_000);
  for (const keys of [['used'], ['old'], ['newer'], ['used', 'newest']]) {
    saved(root, Object.fromEntries(keys.map((key) => [key, value])), 350_000);
    await sleep(15);
  }
  const kept = (keys) => keys.filter((key) => new DiskCache(root).recall(key));
  expect(kept(['used', 'old', 'newer', 'newest'])).toEqual(['used', 'newer', 'newest']);
  saved(root, { a: value, b: value, c: value, d: value }, 350_000);
  expect(kept(['a', 'b', 'c', 'd'])).toEqual(['a', 'b', 'c']);
  expect(entriesIn(root)).toHaveLength(4);
  expect(readFileSync(join(root, CACHE, 'notes.txt'), 'utf8')).toBe('mine');
});

test('memory does not grow with the size of the files', async () => {
  const names = Array.from({ length: 60 }, (_, index) => `p${index}`);
  const peakWith = async (padding) => {
    const root = project(
      templated(
        TWO_INCHES,
        names.map((name) => ({ name, art: `${name}.png` })),
        { 'first.png': Buffer.concat([await png(1), Buffer.alloc(padding)]) },
      ),
    );
    for (const name of names) linkSync(join(root, 'first.png'), join(root, art(name)));
    const report = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';
    const { status, stdout } = spawnSync(process.execPath, ['--import', report, CLI, 'build'], { cwd: root });
    expect(status).toBe(0);
    return Number(String(stdout).trim().split('\n').at(-1)) / 1024;
  };
  // Held in memory, the larger files would take 1,200 MiB more.
  expect((await peakWith(20 * 1024 * 1024)) - (await peakWith(0))).toBeLessThan(100);
});

test('a budget runs every task, in order, and never more at once than it allows', async () => {
  const task = fc.record({ cost: fc.integer({ min: 1, max: 14 }), turns: fc.nat(5), fails: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.array(task), async (tasks) => {
      const budget = new Budget(10);
      const [started, loads] = [[], []];
      let spent = 0;
      const work = async ({ cost, turns, fails }, index) => {
        loads.push(spent && spent + cost);
        spent += cost;
        started.push(index);
        for (let turn = 0; turn < turns; turn++) await undefined;
        spent -= cost;
        if (fails) throw new Error('failed');
      };
      await Promise.allSettled(tasks.map((one, index) => budget.run(one.cost, () => work(one, index))));
      expect(started).toEqual(tasks.map((_, index) => index));
      expect(Math.max(0, ...loads)).toBeLessThanOrEqual(10);
    }),
    { seed: 18 },
  );
});
