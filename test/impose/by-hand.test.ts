import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { build, calibrate, UsageError } from '../../src/index.ts';
import { readPdf } from '../support/pdf.ts';
import { previewOf } from '../support/preview.ts';
import { DECK, folder, kitpress, project, writeFiles } from '../support/project.ts';
import { deck, expectBacksBehind, kit } from './labelled.ts';

const MANUAL = { layout: 'manual-duplex' };
const readAll = (files) => Promise.all(files.map(({ path }) => readPdf(readFileSync(path))));
const namesOf = (files) => files.map(({ path }) => basename(path));
const bare = (count) => deck(count, '', 101).replace('back: back', 'back: none');
const rules = (count) => Array.from({ length: count }, (_, index) => `Rule ${index}.`).join('\n\n');

test('every back meets its front, in either order, and no page is blank', async () => {
  const cases = fc.record({
    backed: fc.integer({ min: 1, max: 30 }),
    plain: fc.integer({ min: 1, max: 25 }),
    plainName: fc.constantFrom('a', 'z'),
    backOrder: fc.constantFrom('same', 'reverse'),
    flip: fc.constantFrom('long', 'short'),
    cover: fc.boolean(),
  });
  const property = fc.asyncProperty(cases, async ({ backed, plain, plainName, ...options }) => {
    const root = project({ ...kit(backed), [`data/cards/g/${plainName}.yaml`]: bare(plain) });
    const { files } = await build({ root, ...MANUAL, ...options });
    const [fronts, backs] = await readAll(files);
    const [first, last] = files[1].behind;
    const fed = fronts.pages.slice(first - 1, last);
    if (options.backOrder === 'reverse') fed.reverse();
    expect(backs.pages).toHaveLength(fed.length);
    for (const [index, back] of backs.pages.entries()) expectBacksBehind([fed[index], back], options.flip === 'long');
    expect(fronts.pages.every(({ runs }) => runs.length > 0)).toBe(true);
    expect([fronts.text.match(/F\d+/g).length, backs.text.match(/B\d+/g).length]).toEqual([backed + plain, backed]);
  });
  await fc.assert(property, { seed: 15, numRuns: 14 });
});

test('the cover says which sheets to feed again, and how; neither file asks for duplex', async () => {
  const root = project({ ...kit(18), 'data/cards/g/a.yaml': bare(9) });
  const { files } = await build({ root, ...MANUAL, backOrder: 'reverse', flip: 'short' });
  expect(files).toMatchObject([
    { path: join(root, 'out/g-fronts.pdf'), side: 'fronts', pages: 4 },
    { path: join(root, 'out/g-backs.pdf'), side: 'backs', pages: 2, behind: [2, 3] },
  ]);
  const pdfs = await readAll(files);
  const { text } = pdfs[0].pages[0];
  expect(text).toMatch(/9 a p\. 4 18 deck p\. 2.3 Second pass 2 Sheets that have a back p\. 2.3/);
  expect(text).toMatch(/short edge.*The last of those sheets must feed first/);
  expect(pdfs.map(({ preferences }) => preferences.Duplex)).toEqual(['Simplex', 'Simplex']);
});

test('a rulebook has its even pages behind its odd ones', async () => {
  const root = project({ 'data/rulebooks/g.md': rules(90) });
  const options = { root, paper: 'a5', cover: false };
  const [{ pages }] = await readAll((await build(options)).files);
  const [fronts, backs] = await readAll((await build({ ...options, ...MANUAL })).files);
  const printed = (side) => pages.filter(({ text }, index) => text && index % 2 === side);
  expect([fronts.pages, backs.pages]).toEqual([printed(0), printed(1)]);
});

test('with no backs to print there is one file, and the backs of the last run are taken away', async () => {
  const root = project({ ...kit(2), 'data/cards/g/a.yaml': bare(2) });
  await build({ root, ...MANUAL });
  const { files } = await build({ root, ...MANUAL, only: ['a'] });
  expect([namesOf(files), existsSync(join(root, 'out/g-backs.pdf'))]).toEqual([['g-fronts.pdf'], false]);
  expect((await readAll(files))[0].text).not.toContain('Second pass');
});

test('a draft has both files', async () => {
  const root = project({ ...kit(2), 'data/games/g.yaml': 'title: Game\ncontents: { deck: 3 }' });
  const { ok, files } = await build({ root, ...MANUAL, draft: true });
  expect([ok, namesOf(files)]).toEqual([false, ['g-fronts.pdf', 'g-backs.pdf']]);
});

test('a reprint has both files, with whole sheets of the rulebook, and they go when nothing has changed', async () => {
  const files = { ...kit(2), 'data/rulebooks/g.md': rules(90) };
  const root = project(files);
  for (const args of [
    ['init'],
    ['add', '.'],
    ['-c', 'user.name=T', '-c', 'user.email=t@example.com', 'commit', '-m', 'One'],
  ])
    execFileSync('git', args, { cwd: root, stdio: 'ignore' });
  const options = { root, ...MANUAL, since: 'HEAD', paper: 'a5', cover: false };
  writeFiles(root, { [DECK]: deck(3), 'data/rulebooks/g.md': rules(90).replace('Rule 0', 'Law 0') });
  const changed = (await build(options)).files;
  expect(namesOf(changed)).toEqual(['g-changes-fronts.pdf', 'g-changes-backs.pdf']);
  const [fronts, backs] = await readAll(changed);
  expect(fronts.pages.map(({ text }) => /Law 0|F3/.exec(text)[0])).toEqual(['Law 0', 'F3']);
  expect(backs.pages.map(({ text }) => /Rule|B3/.exec(text)[0])).toEqual(['Rule', 'B3']);
  writeFiles(root, files);
  expect((await build(options)).unchanged).toEqual(['g']);
  expect(changed.filter(({ path }) => existsSync(path))).toEqual([]);
});

test('the preview downloads both files as one archive', async () => {
  const root = project({ ...kit(2), 'data/games/g.yaml': 'title: Game\nprint: { layout: manual-duplex }' });
  const response = await (await previewOf(root)).get('pdf');
  expect(response.headers.get('content-disposition')).toContain('g.zip');
  const archive = unzipSync(new Uint8Array(await response.arrayBuffer()));
  const { files } = await build({ root });
  expect(Object.keys(archive)).toEqual(namesOf(files));
  for (const { path } of files) expect(readFileSync(path).equals(archive[basename(path)])).toBe(true);
});

test('the command line says where the backs go', () => {
  const { stdout } = kitpress(project(kit(10)), 'build', '--layout', 'manual-duplex', '--back-order', 'reverse');
  expect(stdout).toContain('g-backs.pdf (2 pages, to go behind pages 2-3 of the fronts)');
});

test.each([
  ['a4', 'long'],
  ['a4-landscape', 'short'],
])('calibration on %s tells the order and the flip', async (paper, bookwise) => {
  const { files } = await calibrate({ root: folder(), ...MANUAL, paper });
  expect(namesOf(files)).toEqual(['calibration-fronts.pdf', 'calibration-backs.pdf']);
  const [fronts, backs] = await readAll(files);
  for (const sheet of [1, 2]) {
    expect(fronts.pages[sheet - 1].text).toContain(`calibration: sheet ${sheet}`);
    const text = backs.pages[sheet - 1].text.replaceAll(' ', '');
    expect(text).toContain(`sheet${sheet},buildwith--back-ordersame`);
    expect(text).toContain(`uprighttoo,buildwith--flip${bookwise}`);
  }
});

test('calibration refuses a layout that has no second side', async () => {
  await expect(calibrate({ root: folder(), layout: 'fold' })).rejects.toThrow(UsageError);
});

test("calibrate takes the game's paper and layout", async () => {
  const root = project({ 'data/games/g.yaml': 'title: G\nprint: { paper: letter, layout: manual-duplex }' });
  const { files } = await calibrate({ root });
  const { pages } = await readPdf(readFileSync(files[0].path));
  expect([files.length, Math.round(pages[0].width)]).toEqual([2, 216]);
});

test.each([{ backOrder: 'reverse' }, { layout: 'single', gap: '5mm' }, { layout: 'single', marks: 'lines' }])(
  '%j is refused, and not passed over',
  async (options) => {
    await expect(build({ root: project({ [DECK]: 'cards: [{ name: A }]' }), ...options })).rejects.toThrow(/--layout/);
  },
);

test('an offset may not move a back off the page', async () => {
  const options = {
    root: project({ [DECK]: 'cards: [{ name: A, count: 9 }]' }),
    paper: 'letter',
    backOffset: '0mm,8mm',
  };
  expect(await build(options)).toMatchObject({ files: [], diagnostics: [{ code: 'larger-than-paper' }] });
  expect((await build({ ...options, margin: '8mm' })).diagnostics).toEqual([]);
});
