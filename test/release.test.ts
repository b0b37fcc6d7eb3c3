// The manual's examples and the starter as they were released. Never edit these fixtures: users have files like them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { built, folder, REPOSITORY } from './support/project.ts';

const FIXTURES = join(REPOSITORY, 'test/fixtures');
const projects = readdirSync(FIXTURES)
  .filter((name) => name.startsWith('release-'))
  .flatMap((release) => readdirSync(join(FIXTURES, release)).map((name) => `${release}/${name}`));
const wordsIn = (text) => text.match(/[\p{L}\p{N}]+/gu);

test.each(projects)('%s builds with no warning, and prints its words', async (name) => {
  const root = join(FIXTURES, name);
  const { text, diagnostics } = await built(root, { out: folder(), layout: 'single' });
  const printed = new Set(wordsIn(text));
  const missing = wordsIn(readFileSync(join(root, 'words.txt'), 'utf8')).filter((word) => !printed.has(word));
  expect([diagnostics, missing]).toEqual([[], []]);
});
