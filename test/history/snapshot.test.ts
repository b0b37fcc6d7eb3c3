import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { diff, snapshot, UsageError } from '../../src/index.ts';
import { CLI, DECK, folder, kitpress, project, REPOSITORY, writeFiles } from '../support/project.ts';
import { commit, deck, git, PLAIN, reprinted } from './support.ts';

const [OLD, NEW] = [deck('name: Bolt, text: old'), deck('name: Bolt, text: new')];
const EDIT = [{ status: 'changed', id: 'bolt', fields: [{ field: 'text', before: 'old', after: 'new' }] }];
const png = (background) =>
  sharp({ create: { width: 600, height: 600, channels: 3, background } })
    .png()
    .toBuffer();
const svg = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\n<path fill="${fill}" d="M0 0h9v9z"/>\n</svg>\n`;
const illustrated = async () => ({
  'templates/art.yaml': 'padding: 5mm\ncolumn:\n  - text: "{{name}}"\n  - { image: "{{art}}", height: 30mm }\n',
  [DECK]:
    'template: art\ncards:\n  - { name: Sun, art: ../../../art/sun.png }\n  - { name: Sail, art: ../../../art/sail.svg }\n',
  'art/sun.png': await png('red'),
  'art/sail.svg': svg('red'),
});

async function kept(files, name = 'v1') {
  const root = project({ ...PLAIN, ...files });
  expect(await snapshot({ root, name })).toMatchObject({ ok: true, diagnostics: [], taken: { name } });
  return root;
}
const since = (root, ref = 'v1', options = {}) => diff({ root, ref, ...options });
const unzipped = (root) => unzipSync(readFileSync(join(root, 'snapshots/v1.zip')));
const indexIn = (entries) => JSON.parse(String(Buffer.from(entries['snapshot.json'])));
const pathsIn = (root) => indexIn(unzipped(root)).files.map(({ path }) => path);
const storedIn = (root) =>
  readdirSync(join(root, 'snapshots/files')).map((name) => join(root, 'snapshots/files', name));
const printedIds = ({ games }) => games.flatMap(({ print }) => print.map(({ id }) => id));

describe('taking a snapshot', () => {
  it('lets diff and --since work with no git on the PATH, even in a repository', async () => {
    for (const root of [project({ ...PLAIN, ...OLD }), commit(project({ ...PLAIN, ...OLD }))]) {
      const run = (...args) =>
        spawnSync(process.execPath, [CLI, ...args], { cwd: root, env: { PATH: '' }, encoding: 'utf8' });
      expect(run('snapshot', 'first', '--note', 'At\nthe club').stdout).toBe(
        'Kept 3 files as first, in snapshots/first.zip\n',
      );
      expect(run('snapshot').stdout).toMatch(/^first {2}\d{4}-\d\d-\d\d \d\d:\d\d {2}At the club\n$/);
      writeFiles(root, NEW);
      expect(run('diff', 'first').stdout).toContain('text: "old" → "new"');
      expect(run('diff', 'frist')).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('Did you mean "first"?'),
      });
      expect(await reprinted(root, { since: 'snapshots/first.zip' })).toMatchObject({
        body: expect.stringContaining('Bolt new'),
        cover: expect.stringMatching(/since first/i),
      });
    }
  });

  it('keeps what may be read, even with errors, and nothing else', async () => {
    const wanted = {
      [DECK]: 'include: ../../../lists/more.txt\nart: ../../../.art/a.png\ncards: [ # .env',
      'lists/more.txt': '- name: A',
      '.art/a.png': 'a',
      'sheets/cards.xlsx': 'x',
      'fonts/a.ttf': 'f',
      'data/translations/g/de.po': '',
      'art/out/b.png': 'b',
    };
    const unwanted = [
      'out/a.png',
      'node_modules/a/a.json',
      'tools/node_modules/a.json',
      '.git/a.json',
      'snapshots/a.yaml',
      '.env',
      '.vscode/a.json',
      'art/a.psd',
      'sheets/~$cards.xlsx',
      'dist/g/png/a.png',
      'dist/g/png/.kitpress-files',
    ];
    const root = project({ ...wanted, ...Object.fromEntries(unwanted.map((path) => [path, 'x'])) });
    const links = {
      pictures: 'art',
      'art/loop': '..',
      away: folder({ 'a.yaml': 'a' }),
      'gone.png': 'nowhere',
      old: 'snapshots',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
    expect((await snapshot({ root, name: 'v1' })).ok).toBe(true);
    expect(pathsIn(root)).toEqual([...Object.keys(wanted), 'data/games/g.yaml', 'pictures/out/b.png'].sort());
  });

  it('keeps a file byte for byte, and a lone spreadsheet too', async () => {
    const typed = '\ufeffname,text\r\nBolt,old\r\n';
    const root = folder({ 'é.csv': typed });
    await snapshot({ root, name: 'v1' });
    expect(Buffer.from(unzipped(root)['project/é.csv'])).toEqual(Buffer.from(typed));
    writeFiles(root, { 'é.csv': 'name,text\nBolt,new\n' });
    expect((await since(root, 'v1', { targets: ['é.csv'] })).games[0].changes).toMatchObject(EDIT);
    expect((await snapshot({ root: folder(), name: 'v1' })).diagnostics).toMatchObject([{ code: 'no-games' }]);
  });

  it('stores an unchanged picture once, and draws a replaced one as it was', async () => {
    const root = await kept({ ...(await illustrated()), 'art/twin.png': await png('red') });
    const inodes = () => storedIn(root).map((path) => statSync(path).ino);
    const first = inodes();
    await snapshot({ root, name: 'v2' });
    expect([first.length, inodes()]).toEqual([2, first]);
    expect((await since(root)).games).toEqual([]);
    writeFiles(root, { 'art/sun.png': await png('blue'), 'art/sail.svg': svg('blue') });
    const result = await since(root, 'v1', { format: 'html' });
    expect([result.diagnostics, printedIds(result)]).toEqual([[], ['sun', 'sail']]);
    const [, data] = /Sun \(Before\)" src="[^,]*,([^"]*)/.exec(result.report);
    const [red, , blue] = (await sharp(Buffer.from(data, 'base64')).stats()).channels;
    expect(red.mean).toBeGreaterThan(blue.mean + 20);
  });

  it.each([
    '',
    'a/b',
    '..',
    'a\\b',
    'a:b',
    'CON',
    'nul.1',
    'com1',
    'a.',
    'a ',
    '-a',
    'a\nb',
    'a\u202eb',
    'é'.repeat(60),
  ])('refuses the name %j', async (name) => {
    const root = project();
    await expect(snapshot({ root, name })).rejects.toThrow(/name cannot/);
    expect(existsSync(join(root, 'snapshots'))).toBe(false);
  });

  it('never replaces one, however its name is spelt, and finds it in either Unicode form', async () => {
    const root = await kept(OLD, 'Café 1');
    writeFiles(root, NEW);
    for (const name of ['Café 1', 'CAFÉ 1', 'Café 1'.normalize('NFD')])
      await expect(snapshot({ root, name })).rejects.toThrow('already a snapshot "Café 1"');
    renameSync(join(root, 'snapshots/Café 1.zip'), join(root, 'snapshots/Café 1.zip'.normalize('NFD')));
    expect((await since(root, 'Café 1')).games[0].changes).toMatchObject(EDIT);
  });

  it('lets one of two runs at once have a name', async () => {
    const root = project(await illustrated());
    const runs = await Promise.allSettled(['v1', 'V1', 'v2'].map((name) => snapshot({ root, name })));
    expect(runs.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(readdirSync(join(root, 'snapshots')).sort()).toEqual(['.gitattributes', 'files', 'v1.zip', 'v2.zip']);
  });

  it('leaves nothing when there is no room, and clears what a killed run left', async () => {
    const root = project({ ...(await illustrated()), 'art/z.png': Buffer.alloc(300_000) });
    const { pid, status, stderr } = spawnSync(
      'sh',
      ['-c', 'ulimit -f 100; exec "$0" "$1" snapshot v1', process.execPath, CLI],
      { cwd: root, encoding: 'utf8' },
    );
    expect([status, stderr, readdirSync(join(root, 'snapshots'))]).toEqual([
      1,
      expect.stringContaining('disk is full'),
      [],
    ]);
    writeFiles(root, { [`snapshots/.files.${pid}.${crypto.randomUUID()}.tmp/v1.zip`]: 'half' });
    expect((await snapshot({ root })).snapshots).toEqual([]);
    await snapshot({ root, name: 'v1' });
    expect(readdirSync(join(root, 'snapshots')).sort()).toEqual(['.gitattributes', 'files', 'v1.zip']);
  });

  it.each(['snapshots', 'snapshots/files'])('writes nothing through a link at %s', async (link) => {
    const [root, away] = [
      project({ ...(await illustrated()), ...(link.includes('/') && { 'snapshots/a': '' }) }),
      folder(),
    ];
    symlinkSync(away, join(root, link));
    expect([(await snapshot({ root, name: 'v1' })).ok, readdirSync(away)]).toEqual([false, []]);
  });
});

describe('reading a snapshot', () => {
  it('opens one of format 1', async () => {
    const root = project({ ...(await illustrated()), 'art/sun.png': await png('blue'), 'art/sail.svg': svg('blue') });
    cpSync(join(REPOSITORY, 'test/fixtures/snapshot-format-1'), join(root, 'snapshots'), { recursive: true });
    expect((await snapshot({ root })).snapshots).toMatchObject([
      { name: 'playtest-1', note: 'Four players', files: 5 },
    ]);
    const { diagnostics, games } = await since(root, 'playtest-1');
    expect([diagnostics, games[0].changes.map(({ status, id }) => `${status} ${id}`)]).toEqual([
      [],
      ['removed moon', 'changed art/sun.png', 'changed art/sail.svg'],
    ]);
  });

  it('survives git turning every line end', async () => {
    const root = commit(
      await kept({ ...(await illustrated()), '.gitattributes': '* text eol=crlf\n/art/*.png binary\n' }),
    );
    const clone = folder();
    git(root, 'clone', '.', clone);
    expect(readFileSync(join(clone, DECK), 'utf8')).toContain('\r\n');
    expect(await since(clone, 'snapshots/v1')).toMatchObject({ diagnostics: [], games: [] });
  });

  it('asks which is meant where git has the name too, and leaves the repository alone', async () => {
    const root = writeFiles(commit(project({ ...PLAIN, ...OLD })), NEW);
    const index = readFileSync(join(root, '.git/index'));
    await snapshot({ root, name: 'v1' });
    await expect(since(root)).rejects.toThrow('Write "snapshots/v1.zip" for the snapshot, or "v1~0" for the commit.');
    expect((await since(root, 'snapshots/v1.zip')).games).toEqual([]);
    expect((await since(root, 'v1~0')).games[0].changes).toMatchObject(EDIT);
    expect(readFileSync(join(root, '.git/index'))).toEqual(index);
  });

  const withIndex = (change) => (entries) => ({
    ...entries,
    'snapshot.json': Buffer.from(JSON.stringify(change(indexIn(entries)))),
  });
  const withFile = (file) =>
    withIndex((index) => ({ ...index, files: [...index.files, { size: 1, sha256: '', ...file }] }));
  it.each([
    ['changed in it', (entries) => ({ ...entries, [`project/${DECK}`]: Buffer.from(NEW[DECK]) })],
    ['taken out of it', ({ [`project/${DECK}`]: _, ...rest }) => rest],
    ['added to it', (entries) => ({ ...entries, '../a.yaml': Buffer.from('a') })],
    ['has no snapshot.json', ({ 'snapshot.json': _, ...rest }) => rest],
    ['not as kitpress writes it', withIndex(() => null)],
    ['not as kitpress writes it', withFile({ path: 3 })],
    ['Upgrade kitpress', withIndex(() => ({ 'kitpress-snapshot': 2 }))],
    ...['../a.yaml', '/a.yaml', 'a\\..\\..\\b', 'C:/a'].map((path) => ['leads out of the project', withFile({ path })]),
    ['not a stored file', withFile({ path: 'a.png', stored: '../../a.png' })],
  ])('refuses one with "%s"', async (message, change) => {
    const root = await kept(OLD);
    writeFileSync(join(root, 'snapshots/v1.zip'), zipSync(change(unzipped(root))));
    await expect(since(root)).rejects.toThrow(message);
  });

  it('reports one that is cut short, and lists the rest', async () => {
    const root = await kept(OLD);
    writeFileSync(join(root, 'snapshots/v0.zip'), readFileSync(join(root, 'snapshots/v1.zip')).subarray(0, 300));
    expect(await snapshot({ root })).toMatchObject({
      ok: false,
      diagnostics: [{ code: 'bad-snapshot', file: 'snapshots/v0.zip' }],
      snapshots: [{ name: 'v1' }],
    });
    await expect(since(root, 'v0')).rejects.toThrow(UsageError);
    expect(kitpress(root, 'check', '--strict').status).toBe(0);
  });

  it('warns of a lost or changed picture, and mends it with the next snapshot', async () => {
    const root = await kept(await illustrated());
    const [sun, sail] = ['.png', '.svgz'].map((ending) => storedIn(root).find((path) => path.endsWith(ending)));
    writeFileSync(sun, Buffer.alloc(statSync(sun).size));
    rmSync(sail);
    const warning = { code: 'errors-at-ref', message: expect.stringContaining('missing or has been changed') };
    expect(await since(root)).toMatchObject({ games: [], diagnostics: [warning, warning] });
    expect(printedIds(await since(writeFiles(root, { 'art/sail.svg': svg('blue') })))).toEqual(['sail']);
    await snapshot({ root: writeFiles(root, { 'art/sail.svg': svg('red') }), name: 'v2' });
    expect(await since(root)).toMatchObject({ games: [], diagnostics: [] });
  });
});
