// Brings test/references up to date. Look at each picture that git then shows as changed.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const comparing = readdirSync('test', { recursive: true })
  .map((name) => `test/${name}`)
  .filter((path) => path.endsWith('.test.ts') && readFileSync(path, 'utf8').includes('support/references.ts'));
const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...comparing, ...process.argv.slice(2)];
const env = { ...process.env, UPDATE_REFERENCES: '1' };
process.exitCode = spawnSync(process.execPath, vitest, { env, stdio: 'inherit' }).status;
