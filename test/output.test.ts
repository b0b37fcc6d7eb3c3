import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { build, calibrate, check, exportKits, importSpreadsheet, init, writeSchemas } from '../src/index.ts';
import { loadPdfium } from '../src/render/raster.ts';
import { DECK, folder, project, writeFiles } from './support/project.ts';

/** How many more writes succeed. The next gets half-way. */
const disk = vi.hoisted(() => ({ room: Infinity }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const filling = (write) => (path, content, options) => {
    // The cache is written last, and to fail at that is no error.
    if (String(path).includes('.kitpress-cache') || disk.room-- > 0) return write(path, content, options);
    write(path, content.slice(0, content.length >> 1), options);
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC', syscall: 'write' });
  };
  return { ...fs, writeFileSync: filling(fs.writeFileSync), appendFileSync: filling(fs.appendFileSync) };
});

// Each export starts a thread, which compiles PDFium again unless this process holds it already.
beforeAll(async () => void (await loadPdfium()));

const FILES = { [DECK]: 'cards: [{ name: Ace }, { name: Two }]\n', 'cards.csv': 'Name,Text\nAce,One\n' };
const read = (root, name) => readFileSync(join(root, name), 'latin1');

function contentsOf(root) {
  const names = readdirSync(root, { recursive: true }).filter((name) => lstatSync(join(root, name)).isFile());
  // No two projects have the same cache, since it is salted.
  return Object.fromEntries(
    names.filter((name) => !name.includes('.kitpress-cache')).map((name) => [name, read(root, name)]),
  );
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

  const rewritten = (path) => execFileSync('qpdf', ['--replace-input', '--rotate=90:1', path]);
  const noted = (path) => appendFileSync(path, '99 0 obj\n<< /Type /Annot >>\nendobj\n%%EOF\n');
  const retyped = (before, after) => (path) =>
    writeFileSync(path, readFileSync(path, 'latin1').replace(before, after), 'latin1');
  const byHand = (root) => build({ root, layout: 'manual-duplex' });
  const cut = (root) => exportKits({ root, format: 'cut' });

  test.each([
    ['out/g.pdf', 'added to', WRITERS.build, noted],
    ['out/g.pdf', 'written out again', WRITERS.build, rewritten],
    ['out/g.pdf', 'changed by one letter', WRITERS.build, retyped('(Game)', '(Gamy)')],
    ['out/g-fronts.pdf', 'written out again', byHand, rewritten],
    ['out/g-backs.pdf', 'written out again', byHand, rewritten],
    ['out/calibration.pdf', 'written out again', WRITERS.calibrate, rewritten],
    ['out/g/cut/cut-1.svg', 'edited', cut, retyped('</svg>', '<g/></svg>')],
    ['out/g/cut/cut-1.dxf', 'edited', cut, retyped('EOF', 'EOF ')],
    ['out/g/png/deck/two.png', 'edited, and is no longer wanted', exporting('png'), noted],
    ['out/g/vtt/g.vtt', 'edited', exporting('vtt'), noted],
    ['.kitpress/schemas/deck.json', 'edited', (root) => writeSchemas({ root }), retyped('"object"', '"array"')],
  ])('%s, once it is %s', async (name, _, run, change) => {
    const root = project(FILES);
    await run(root);
    expect((await run(writeFiles(root, { [DECK]: 'cards: [{ name: King }, { name: Two }]' }))).ok).toBe(true);
    change(join(root, name));
    const before = contentsOf(writeFiles(root, { [DECK]: 'cards: [{ name: Jack }]' }));
    expect(await run(root)).toMatchObject(refused);
    const isKept = (file) => !file.startsWith('.kitpress') || file === name;
    for (const file of Object.keys(before).filter(isKept)) expect(read(root, file)).toBe(before[file]);
  });

  test('a schema whose spacing alone has changed is still its own', async () => {
    const root = project(FILES);
    await writeSchemas({ root });
    retyped(/\n +/g, '\r\n\t')(join(root, '.kitpress/schemas/deck.json'));
    expect((await writeSchemas({ root })).ok).toBe(true);
  });

  test('the schemas of release 1.1, which have no seal, but no schema of another title', async () => {
    const root = project(FILES);
    const { written } = await writeSchemas({ root });
    const unsealed = retyped(/,\n {2}"\$comment": .*/, '');
    for (const file of written) unsealed(join(root, file));
    expect(await writeSchemas({ root })).toMatchObject({ diagnostics: [], written });
    for (const change of [unsealed, retyped('"kitpress ', '"my ')]) change(join(root, written[0]));
    expect(await writeSchemas({ root })).toMatchObject(refused);
  });

  test('a PDF of release 1.1, which has no seal, unless it was saved again', async () => {
    const root = project(FILES);
    const path = join(root, 'out/g.pdf');
    const unsealed = retyped(/\/ID \[(<\w+>) <\w+>/, '/ID [$1 $1');
    await build({ root });
    unsealed(path);
    expect((await build({ root })).ok).toBe(true);
    unsealed(path);
    retyped('/Type /Page\n', '/Type /Page\n/Annots []\n')(path);
    expect(await build({ root })).toMatchObject(refused);
  });

  test('an export of release 1.1, whose list has no checksums, unless it was edited or copied', async () => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 30));
    const earlier = async () => {
      const root = project({ ...FILES, 'out/g/png/staged': 'old' });
      await pause();
      writeFiles(root, { 'out/g/png/list': 'manifest.json' });
      renameSync(join(root, 'out/g/png/staged'), join(root, 'out/g/png/manifest.json'));
      renameSync(join(root, 'out/g/png/list'), join(root, 'out/g/png/.kitpress-files'));
      await pause();
      return root;
    };
    expect((await exporting('png')(await earlier())).ok).toBe(true);
    const [edited, copy] = [writeFiles(await earlier(), { 'out/g/png/manifest.json': 'mine' }), folder()];
    cpSync(edited, copy, { recursive: true });
    for (const root of [edited, copy]) expect(await exporting('png')(root)).toMatchObject(refused);
  });

  test("--since, with nothing to reprint, leaves the user's file of that name", async () => {
    const root = project({ ...FILES, 'docs/g-changes.pdf': 'mine' });
    for (const args of ['init -q', 'add .', '-c user.name=t -c user.email=t@example.com commit -qm one'])
      execFileSync('git', args.split(' '), { cwd: root });
    expect(await build({ root, out: 'docs', since: 'HEAD' })).toMatchObject({ ok: true, unchanged: ['g'] });
    expect(read(root, 'docs/g-changes.pdf')).toBe('mine');
  });
});

describe('two outputs of one name are an error', () => {
  const clash = { ok: false, diagnostics: [{ code: 'cannot-write' }] };
  const beside = (id, print = '{}') =>
    project({
      ...FILES,
      'data/games/g.yaml': `title: Game\nprint: ${print}`,
      [`data/games/${id}.yaml`]: 'title: Other',
      [`data/cards/${id}/deck.yaml`]: FILES[DECK],
    });

  test.each(['g-fronts', 'G-Backs'])('the sides of a game, and the game %s, in one run or two', async (id) => {
    const root = beside(id, '{ layout: manual-duplex }');
    for (const result of [await check({ root }), await build({ root }), await build({ root, targets: ['g'] })])
      expect([result.ok, result.diagnostics[0].code]).toEqual([false, 'cannot-write']);
    expect(existsSync(join(root, 'out'))).toBe(false);
  });

  test.each([
    ['a loose file', () => 'g.csv'],
    ['one from elsewhere', () => join(folder({ 'G.csv': FILES['cards.csv'] }), 'G.csv')],
    ["another game's deck", () => 'data/cards/h/g.csv'],
  ])('%s that is called after a game, unless it has a folder of its own', async (_, target) => {
    const root = writeFiles(beside('h'), { 'g.csv': FILES['cards.csv'], 'data/cards/h/g.csv': FILES['cards.csv'] });
    const options = { root, targets: [target()] };
    await expect(build({ ...options, draft: true })).rejects.toThrow(/name of the game g,/);
    await expect(exportKits({ ...options, format: 'png' })).rejects.toThrow(/name of the game g,/);
    expect([(await check(options)).ok, (await build({ ...options, out: 'loose' })).ok]).toEqual([true, true]);
  });

  test('but a deck may be called after its own game', async () => {
    const root = project({ ...FILES, 'data/cards/g/g.csv': FILES['cards.csv'] });
    expect((await build({ root, targets: ['data/cards/g/g.csv'] })).ok).toBe(true);
  });

  test('the calibration sheet, and a game of its name', async () => {
    expect(await calibrate({ root: beside('calibration') })).toMatchObject({ ...clash, files: [] });
  });

  test('targets that differ only in their capitals', async () => {
    const root = folder({ 'a/cards.csv': FILES['cards.csv'], 'b/Cards.csv': FILES['cards.csv'] });
    await expect(build({ root, targets: ['a/cards.csv', 'b/Cards.csv'] })).rejects.toThrow(/both called/);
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
