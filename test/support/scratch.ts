import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let scratch: string | undefined;

/** A new, empty folder, which lasts until the end of this file of tests. */
export function scratchFolder() {
  scratch ??= mkdtempSync(join(tmpdir(), 'kitpress-test-'));
  return mkdtempSync(join(scratch, 'project-'));
}

export function removeScratch() {
  if (scratch) rmSync(scratch, { recursive: true, force: true });
  scratch = undefined;
}
