import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { exportKits } from '../../src/index.ts';

/** Exports a site, which must have no errors. */
export async function exportSite(options) {
  const { diagnostics, folders } = await exportKits({ format: 'site', dpi: 20, ...options });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return folders[0];
}

/** Each file of a site, by its name. */
export async function siteOf(options) {
  const { path, files } = await exportSite(options);
  const read = (name) => readFileSync(join(path, name), name.endsWith('.html') ? 'utf8' : 'latin1');
  return Object.fromEntries(files.map((name) => [name, read(name)]));
}
