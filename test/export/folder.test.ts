import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { exportKits } from '../../src/index.ts';
import { CLI, DECK, folder, project, writeFiles } from '../support/project.ts';
import { decode, exported, numbered } from './support.ts';

const SMALL = { dpi: 10 };
const deckOf = (count) => ({ [DECK]: `cards:\n${numbered(count)}` });
const listing = (path) => readdirSync(path, { recursive: true }).sort();
const WHOLE = ['.kitpress-files', 'deck', 'deck/_back.png', 'deck/card-0.png', 'manifest.json'];

test("a new export replaces the last, and keeps the user's own files", async () => {
  const { root, path } = await exported(
    { ...deckOf(3), 'data/cards/g/old.yaml': 'cards: [{ name: A }]' },
    'png',
    SMALL,
  );
  writeFiles(path, { 'notes.txt': 'mine', 'deck/sketch.png': 'mine', '.git/refs/main': 'mine' });
  writeFiles(root, deckOf(1));
  await exported(root, 'png', { ...SMALL, only: ['deck'] });
  const mine = ['notes.txt', 'deck/sketch.png', '.git', '.git/refs', '.git/refs/main'];
  expect(listing(path)).toEqual([...WHOLE, ...mine].sort());
  expect(readdirSync(join(path, '..'))).toEqual(['png']);
});

test('a file that kitpress did not write is not overwritten', async () => {
  const root = project({ ...deckOf(1), 'out/g/png/deck/card-0.png': 'mine' });
  const { ok, diagnostics } = await exportKits({ root, format: 'png', ...SMALL });
  expect([ok, diagnostics[0].code]).toEqual([false, 'cannot-write']);
  expect(diagnostics[0].message).toContain('deck/card-0.png');
  expect(listing(join(root, 'out/g'))).toEqual(['png', 'png/deck', 'png/deck/card-0.png']);
  expect(readFileSync(join(root, 'out/g/png/deck/card-0.png'), 'utf8')).toBe('mine');
});

test.each(['out/g', 'out/g/png', 'out/g/png/deck'])('a link at %s leads nothing out of the project', async (link) => {
  const [root, elsewhere] = [project(deckOf(1)), folder({ 'keep.txt': 'mine' })];
  mkdirSync(join(root, link, '..'), { recursive: true });
  symlinkSync(elsewhere, join(root, link));
  expect(await exportKits({ root, format: 'png', ...SMALL })).toMatchObject({ ok: false, folders: [] });
  expect(listing(elsewhere)).toEqual(['keep.txt']);
});

test('a list of files that came with the project deletes nothing outside its folder', async () => {
  const root = project({ ...deckOf(1), 'out/g/png/.kitpress-files': `../../../${DECK}\n..` });
  await exported(root, 'png', SMALL);
  expect(existsSync(join(root, DECK))).toBe(true);
});

test("two exports at once leave the whole of one, and the user's files", async () => {
  const root = project({ ...deckOf(5), 'out/g/png/notes.txt': 'mine' });
  const runs = ['10', '20'].map((dpi) => spawn(process.execPath, [CLI, '-C', root, 'export', 'png', '--dpi', dpi]));
  expect(await Promise.all(runs.map(async (run) => (await once(run, 'exit'))[0]))).toEqual([0, 0]);
  const path = join(root, 'out/g/png');
  const { items } = JSON.parse(readFileSync(join(path, 'manifest.json'))).components[0];
  for (const { front, pixels } of items) expect((await decode(join(path, front))).width).toBe(pixels[0]);
  expect([readdirSync(join(path, '..')), existsSync(join(path, 'notes.txt'))]).toEqual([['png'], true]);
});

test('a killed export leaves the last one, and the next clears up after it', async () => {
  const { root, path } = await exported(deckOf(1), 'png', SMALL);
  writeFiles(root, deckOf(300));
  const run = spawn(process.execPath, [CLI, '-C', root, 'export', 'png', '--dpi', '600']);
  await vi.waitUntil(() => readdirSync(join(path, '..')).length > 1, { timeout: 50_000, interval: 10 });
  run.kill('SIGKILL');
  await once(run, 'exit');
  expect(listing(path)).toEqual(WHOLE);
  await exported(writeFiles(root, deckOf(1)), 'png', SMALL);
  expect(readdirSync(join(path, '..'))).toEqual(['png']);
});

test('a folder left beside the export, and a link in it, move nothing out of the project', async () => {
  const { root, path } = await exported(deckOf(1), 'png', SMALL);
  const elsewhere = folder();
  const left = join(path, `../.png.${spawnSync(process.execPath, ['--version']).pid}.${randomUUID()}.old`);
  writeFiles(left, { '.kitpress-files': 'x/other', 'x/planted.txt': 'planted' });
  symlinkSync(elsewhere, join(path, 'x'));
  await exported(root, 'png', SMALL);
  expect([listing(elsewhere), listing(left)]).toEqual([[], ['.kitpress-files', 'x', 'x/planted.txt']]);
});

test('a list of files that came with the project deletes nothing through a link', async () => {
  const root = project({ ...deckOf(1), 'out/g/png/.kitpress-files': 'x/deck.yaml' });
  symlinkSync(join(root, 'data/cards/g'), join(root, 'out/g/png/x'));
  await exported(root, 'png', SMALL);
  expect(existsSync(join(root, DECK))).toBe(true);
});

test('the lock of an export that was killed does not stop the next', async () => {
  const { root, path } = await exported(deckOf(1), 'png', SMALL);
  mkdirSync(join(path, '../.png.lock'));
  utimesSync(join(path, '../.png.lock'), 0, 0);
  await exported(root, 'png', SMALL);
  expect(readdirSync(join(path, '..'))).toEqual(['png']);
});
