import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const files = readdirSync('test', { recursive: true })
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts') && !path.startsWith('test/browser/'));

// Loading and warming up the program again takes over a second a file, so files share a process.
// One that replaces a module or a global needs a process of its own.
const needsOwnProcess = (path) => /\bvi\.(mock|doMock|stubGlobal)\(/.test(readFileSync(path, 'utf8'));
const isolated = files.filter(needsOwnProcess);
const shared = files.filter((path) => !isolated.includes(path));

const common = { setupFiles: ['test/support/setup.ts'], testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { ...common, name: 'shared', include: shared, isolate: false } },
      { test: { ...common, name: 'isolated', include: isolated } },
    ],
  },
});
