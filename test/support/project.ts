import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { build, check } from '../../src/index.ts';
import { readPdf } from './pdf.ts';
import { scratchFolder } from './scratch.ts';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(REPOSITORY, 'bin/kitpress.js');

export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** A new folder that holds these files. */
export function folder(files = {}) {
  return writeFiles(scratchFolder(), files);
}

/** A project with the game `g`, and these files. */
export function project(files = {}) {
  return folder({ 'data/games/g.yaml': 'title: Game\n', ...files });
}

export const DECK = 'data/cards/g/deck.yaml';

export async function diagnosticsOf(files) {
  return (await check({ root: project(files) })).diagnostics;
}

/** Builds the project, which must have no errors, and reads the first PDF back. */
export async function built(files, options = {}) {
  const result = await build({ root: typeof files === 'string' ? files : project(files), cover: false, ...options });
  expect(result.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const { path } = result.files[0];
  return { ...(await readPdf(readFileSync(path))), path, diagnostics: result.diagnostics };
}

/** Runs the built command line. */
export function kitpress(root, ...args) {
  return spawnSync(process.execPath, [CLI, ...args], { cwd: root, encoding: 'utf8', maxBuffer: 1e8 });
}
