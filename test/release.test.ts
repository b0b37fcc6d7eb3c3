// The manual's examples and the starter as they were released. Never edit these fixtures: users have files like them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { built, folder, REPOSITORY } from './support/project.ts';

const RELEASE = join(REPOSITORY, 'test/fixtures/release-1.0.0');
const wordsIn = (text) => text.match(/[\p{L}\p{N}]+/gu);

test.each(readdirSync(RELEASE))('%s of 1.0.0 builds with no warning, and prints its words', async (name) => {
  const root = join(RELEASE, name);
  const { text, diagnostics } = await built(root, { out: folder(), layout: 'single' });
  const printed = new Set(wordsIn(text));
  const missing = wordsIn(readFileSync(join(root, 'words.txt'), 'utf8')).filter((word) => !printed.has(word));
  expect([diagnostics, missing]).toEqual([[], []]);
});
