import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { templated } from '../support/cards.ts';
import { timesIn } from '../support/pdf.ts';
import { CLI, DECK, project } from '../support/project.ts';
import { photo } from './support.ts';

/** Makes every native module fail to load, as one that was built for another system does. */
const FOREIGN =
  "process.dlopen = () => { throw Object.assign(new Error('invalid ELF header'), { code: 'ERR_DLOPEN_FAILED' }); };";

function run(files, args) {
  const root = project({ ...files, 'foreign.cjs': FOREIGN });
  const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(join(root, 'foreign.cjs'))}` };
  return spawnSync(process.execPath, [CLI, ...args], { cwd: root, env, encoding: 'utf8', timeout: 20_000 });
}

const png = await (await photo(60, 80)).png().toBuffer();
const PLAIN = { [DECK]: 'cards: [{ name: A }]' };
const ILLUSTRATED = templated({ image: '{{art}}' }, [{ art: 'a.png' }, { art: 'b.png' }], {
  'data/cards/g/a.png': png,
  'data/cards/g/b.png': png,
});

test.each([
  [['check'], ILLUSTRATED],
  [['build', '--draft'], ILLUSTRATED],
  [['export', 'tts', '--dpi', '20'], ILLUSTRATED],
  [['export', 'vtt', '--dpi', '20'], ILLUSTRATED],
  [['dev', '--port', '0'], PLAIN],
])('%j says once that sharp cannot load, and what to do', (args, files) => {
  const { status, stderr } = run(files, args);
  expect([status, timesIn(stderr, '\n')]).toEqual([1, 1]);
  expect(stderr).toMatch(/^error: kitpress cannot load sharp.*`npm install`/);
});

test('a kit with no pictures builds without it', () => {
  expect(run(PLAIN, ['build'])).toMatchObject({ status: 0, stderr: '' });
});
