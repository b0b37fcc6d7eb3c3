import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { parse } from 'yaml';
import { docPages } from '../../scripts/doc-examples.mjs';
import { folder } from '../support/project.ts';
import { expectReference, inBothInks, picturesOf } from '../support/references.ts';

const { game, looks } = parse(readFileSync(new URL('looks.yaml', import.meta.url), 'utf8'));

test.each(Object.entries(looks))('the built-in %s', async (name, { options = {}, ...files }) => {
  const inData = Object.entries({ 'games/g.yaml': game, ...files }).map(([path, text]) => [`data/${path}`, text]);
  const given = Object.entries(options).map(([option, value]) => [option, value ?? undefined]);
  const pictures = await inBothInks(folder(Object.fromEntries(inData)), Object.fromEntries(given));
  await expectReference(`looks/${name}`, pictures);
});

test.each(docPages().filter(({ hasExample }) => hasExample))('the example of $name', async ({ name, files }) => {
  await expectReference(`manual/${name}`, await picturesOf(folder(files), {}, { perMm: 2, most: 440 }));
});
