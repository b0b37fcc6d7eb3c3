import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { build, calibrate, exportKits, importSpreadsheet, init, writeSchemas } from '../src/index.ts';
import { DECK, folder, project, writeFiles } from './support/project.ts';

/** How many more writes succeed. The next gets half-way. */
const disk = vi.hoisted(() => ({ room: Infinity }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const filling = (write) => (path, content, options) => {
    if (disk.room-- > 0) return write(path, content, options);
    write(path, content.slice(0, content.length >> 1), options);
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC', syscall: 'write' });
  };
  return { ...fs, writeFileSync: filling(fs.writeFileSync), appendFileSync: filling(fs.appendFileSync) };
});

const FILES = { [DECK]: 'cards: [{ name: Ace }, { name: Two }]\n', 'cards.csv': 'Name,Text\nAce,One\n' };
const read = (root, name) => readFileSync(join(root, name), 'latin1');

function contentsOf(root) {
  const names = readdirSync(root, { recursive: true }).filter((name) => lstatSync(join(root, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, read(root, name)]));
}

const exporting = (format) => (root) => exportKits({ root, format, dpi: 10 });
const WRITERS = {
  build: (root) => build({ root }),
  calibrate: (root) => calibrate({ root }),
  import: (root) => importSpreadsheet({ root, file: 'cards.csv' }),
  init: (root) => init({ root }),
  'schemas --link': (root) => writeSchemas({ root, link: true }),
  'export png': exporting('png'),
  'export vtt': exporting('vtt'),
};

test.each(Object.entries(WRITERS))(
  '%s leaves each file whole or unchanged, wherever the disk fills',
  async (name, run) => {
    const start = async () => {
      const root = project(FILES);
      if (!/^(import|init|schemas)/.test(name)) await run(root);
      return writeFiles(root, { [DECK]: 'cards: [{ name: King }, { name: Two }]\n' });
    };
    const whole = await start();
    const before = contentsOf(whole);
    disk.room = 1000;
    await run(whole);
    const [writes, after] = [1000 - disk.room, contentsOf(whole)];
    expect(writes).toBeGreaterThan(0);

    for (let room = 0; room < writes; room++) {
      disk.room = Infinity;
      const root = await start();
      disk.room = room;
      const { ok, diagnostics } = await run(root).finally(() => {
        disk.room = Infinity;
      });
      expect([ok, diagnostics[0].code]).toEqual([false, 'cannot-write']);
      expect(diagnostics[0].hint).toContain('disk is full');
      const found = contentsOf(root);
      if (name.startsWith('export')) expect(found).toEqual(before);
      const isSound = (file) => [before[file], after[file]].includes(found[file]);
      expect(Object.keys({ ...before, ...found }).filter((file) => !isSound(file))).toEqual([]);
      await run(root);
      expect(contentsOf(root)).toEqual(after);
    }
    disk.room = Infinity;
  },
);

describe('kitpress replaces and deletes only what it wrote', () => {
  const refused = {
    ok: false,
    diagnostics: [{ code: 'cannot-write', message: expect.stringContaining('did not write') }],
  };

  test.each([
    ['docs/g.pdf', (root) => build({ root, out: 'docs' })],
    ['out/g.pdf', (root) => build({ root })],
    ['out/calibration.pdf', (root) => calibrate({ root })],
    ['.kitpress/schemas/deck.json', (root) => writeSchemas({ root })],
  ])("the user's own %s", async (name, run) => {
    const root = project({ ...FILES, [name]: '%PDF-1.7 mine\n%%EOF\n' });
    expect(await run(root)).toMatchObject(refused);
    expect(read(root, name)).toBe('%PDF-1.7 mine\n%%EOF\n');
  });

  test('a PDF that a viewer has added notes to', async () => {
    const root = project(FILES);
    await build({ root });
    expect((await build({ root })).ok).toBe(true);
    appendFileSync(join(root, 'out/g.pdf'), '99 0 obj\n<< /Type /Annot >>\nendobj\n%%EOF\n');
    expect(await build({ root })).toMatchObject(refused);
  });

  test("--since, with nothing to reprint, leaves the user's file of that name", async () => {
    const root = project({ ...FILES, 'docs/g-changes.pdf': 'mine' });
    for (const args of ['init -q', 'add .', '-c user.name=t -c user.email=t@example.com commit -qm one'])
      execFileSync('git', args.split(' '), { cwd: root });
    expect(await build({ root, out: 'docs', since: 'HEAD' })).toMatchObject({ ok: true, unchanged: ['g'] });
    expect(read(root, 'docs/g-changes.pdf')).toBe('mine');
  });
});

test('schemas --link keeps permissions and links, and follows no link out', async () => {
  const elsewhere = folder({ 'far.yaml': FILES[DECK] });
  const root = project({ ...FILES, 'shared/near.yaml': FILES[DECK] });
  chmodSync(join(root, DECK), 0o640);
  symlinkSync('../../../shared/near.yaml', join(root, 'data/cards/g/near.yaml'));
  symlinkSync(join(elsewhere, 'far.yaml'), join(root, 'data/cards/g/far.yaml'));
  await writeSchemas({ root, link: true });
  expect(statSync(join(root, DECK)).mode & 0o777).toBe(0o640);
  expect(lstatSync(join(root, 'data/cards/g/near.yaml')).isSymbolicLink()).toBe(true);
  expect([read(root, 'shared/near.yaml')[0], read(elsewhere, 'far.yaml')]).toEqual(['#', FILES[DECK]]);
});
