// Brings test/references up to date. Look at each picture that git then shows as changed.
import { spawnSync } from 'node:child_process';

const vitest = ['node_modules/vitest/vitest.mjs', 'run', 'test/references', ...process.argv.slice(2)];
const env = { ...process.env, UPDATE_REFERENCES: '1' };
process.exitCode = spawnSync(process.execPath, vitest, { env, stdio: 'inherit' }).status;
