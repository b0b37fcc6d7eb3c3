// What only Windows would trip on, played out on any system.
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { build, check, editRecords, exportKits, importSpreadsheet, snapshot } from '../src/index.ts';
import { editorOf } from './support/editor.ts';
import { CARDS, square } from './support/preview.ts';
import { DECK, folder, project } from './support/project.ts';
import { workbook } from './support/workbook.ts';

/** `holds` is how many times each rename is refused. */
const system = vi.hoisted(() => ({ holds: 0, refused: new Map() }));
afterEach(() => {
  system.holds = 0;
});

// A route from one folder to another has backslashes, and either slash is understood.
vi.mock('node:path', async (original) => {
  const path = await original();
  const either =
    (call) =>
    (...paths) =>
      call(...paths.map((one) => one.replaceAll('\\', '/')));
  const relative = (from, to) => path.relative(from, to).replaceAll('/', '\\');
  return { ...path, sep: '\\', relative, join: either(path.join), resolve: either(path.resolve) };
});

vi.mock('node:fs', async (original) => {
  const fs = await original();
  // Node's own realpath does not see through a mapped drive, as the system's does.
  const realpathSync = Object.assign((path) => (path.includes('/M:') ? path : fs.realpathSync(path)), {
    native: fs.realpathSync.native,
  });
  const renameSync = (from, to) => {
    const times = system.refused.get(from) ?? 0;
    if (times >= system.holds) return fs.renameSync(from, to);
    system.refused.set(from, times + 1);
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM', syscall: 'rename' });
  };
  return { ...fs, realpathSync, renameSync };
});

const NOTED = `\ufeff${CARDS.replace('    type: Melee\n', '    type: Melee # for now\n').replaceAll('\n', '\r\n')}`;
const raiseCost = (root) =>
  editRecords({ root, game: 'g', component: 'deck', edits: [{ id: 'knight', set: { cost: 9 } }] });

test('what is half typed leaves no mark on the file, and one undo takes the run back', async () => {
  const { send, read } = await editorOf(project({ [DECK]: NOTED }));
  const target = { kind: 'field', game: 'g', component: 'deck', id: 'knight', field: 'type' };
  let was = 'Melee';
  for (const value of [null, 'no #', 'noble']) {
    await send('type', { target, was, value, label: 'Type', run: '1' });
    was = value;
  }
  expect(read(DECK)).toBe(NOTED.replace('Melee #', 'noble #'));
  await send('undo');
  expect(read(DECK)).toBe(NOTED);
});

test('a project on a mapped drive is read, edited, built and kept', async () => {
  const root = join(folder(), 'M:');
  symlinkSync(project({ [DECK]: NOTED }), root);
  expect(await check({ root })).toMatchObject({ ok: true, checked: { games: 1 } });
  expect((await raiseCost(root)).ok).toBe(true);
  expect((await build({ root, cover: false })).files).toHaveLength(1);
  expect((await snapshot({ root, name: 'one' })).taken.files).toBe(2);
});

test.each(
  Object.entries({
    build: (root) => build({ root, cover: false }),
    export: (root) => exportKits({ root, format: 'cut' }),
    snapshot: (root) => snapshot({ root, name: 'one' }),
    edit: raiseCost,
  }),
)('%s outlasts a virus scanner that holds each file for a moment', async (_, run) => {
  const root = project({ [DECK]: NOTED });
  system.holds = 2;
  expect(await run(root)).toMatchObject({ ok: true });
});

test('a file that stays open is reported, and left as it was', async () => {
  const root = project({ [DECK]: NOTED });
  system.holds = Infinity;
  expect((await raiseCost(root)).diagnostics).toMatchObject([
    { code: 'cannot-write', file: DECK, hint: expect.stringContaining('Close any program') },
  ]);
  expect(readdirSync(join(root, 'data/cards/g'))).toEqual(['deck.yaml']);
  expect(readFileSync(join(root, DECK), 'utf8')).toBe(NOTED);
});

test('a game, a deck or a picture that is called after a device gets a name that Windows can store', async () => {
  const { send } = await editorOf(project({ [DECK]: CARDS }));
  const actions = [
    { do: 'add-game', title: 'Con' },
    { do: 'add-component', game: 'g', title: 'Aux', kind: 'deck' },
  ];
  expect((await send('edit', { label: 'Add', actions })).added).toEqual(['con-2', 'aux-2']);
  const files = [{ name: 'COM1.svg', base64: btoa(square('red')), from: DECK }];
  expect(await send('upload', { label: 'Picture', game: 'g', kind: 'art', files })).toMatchObject({
    ok: true,
    typed: ['../../art/g/com1-2.svg'],
  });
});

test('so does an imported sheet', async () => {
  const root = folder({ 'cards.xlsx': await workbook({ Aux: [['Name'], ['Ace']] }) });
  expect((await importSpreadsheet({ root, file: 'cards.xlsx', sheet: 'Aux' })).path).toBe(join(root, 'aux-2.yaml'));
});
