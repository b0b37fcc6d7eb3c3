import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { init, look, writeSchemas } from '../src/index.ts';
import { built, folder, kitpress, REPOSITORY } from './support/project.ts';

const WORKFLOW = '.github/workflows/kit.yml';

test('the starter passes a strict check and builds at once', async () => {
  const parent = folder();
  expect(kitpress(parent, 'init', 'new/game')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('npm install --save-dev'),
  });
  const root = join(parent, 'new/game');
  expect(kitpress(root, 'check', '--strict')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('no problems'),
  });
  const { text } = await built(root, { paper: 'letter' });
  for (const words of ['Your turn', 'Mad Dash', 'Shelter', 'Purple']) expect(text).toContain(words);
});

test('it comes with its hidden files, and needs no further linking', async () => {
  const root = folder();
  await init({ root });
  expect(readdirSync(root).sort()).toEqual(['.github', '.gitignore', '.kitpress', '.vscode', 'data', 'templates']);
  expect(readFileSync(join(root, '.gitignore'), 'utf8')).toMatch(/^out\/$/m);
  expect(await writeSchemas({ root, link: true })).toMatchObject({ written: [], linked: [] });
});

test('the workflow is the one in the manual', async () => {
  const root = folder();
  await init({ root });
  const [, shown] = /```yaml\n([^`]*)```/.exec(readFileSync(join(REPOSITORY, 'docs/ci.md'), 'utf8'));
  expect(readFileSync(join(root, WORKFLOW), 'utf8')).toBe(shown);
});

test('it never overwrites a file', async () => {
  const mine = { '.gitignore': 'mine', 'templates/move.yaml': 'text: mine', '.kitpress/schemas/game.json': '{}' };
  const root = folder(mine);
  expect((await init({ root })).kept.sort()).toEqual(Object.keys(mine).sort());
  for (const [path, text] of Object.entries(mine)) expect(readFileSync(join(root, path), 'utf8')).toBe(text);
  expect((await init({ root })).written).toEqual([]);
});

test('it writes through no link that leads out', async () => {
  const [root, elsewhere] = [folder(), folder()];
  symlinkSync(join(elsewhere, 'ignore'), join(root, '.gitignore'));
  symlinkSync(elsewhere, join(root, 'templates'));
  expect(await init({ root })).toMatchObject({ ok: false, diagnostics: [{ code: 'outside-project' }] });
  expect(readdirSync(elsewhere)).toEqual([]);
});

test('a file in place of the folder gets a message', () => {
  const root = folder({ taken: '' });
  expect(kitpress(root, 'init', 'taken')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cannot be written'),
  });
  expect(existsSync(join(root, 'data'))).toBe(false);
});

test('once the starter has another look, its deck says nothing of the old template', async () => {
  const root = folder();
  await init({ root });
  expect(await look({ root, name: (await look()).looks[0].name, target: 'snail-trail/moves' })).toMatchObject({
    ok: true,
  });
  expect(readFileSync(join(root, 'data/cards/snail-trail/moves.yaml'), 'utf8')).not.toMatch(
    /\bmove\.yaml|template: move /,
  );
});
