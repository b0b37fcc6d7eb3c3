// Runs for each file of tests. Files share a process, so each must leave it as it was.
import { afterAll, vi } from 'vitest';
import { removeScratch } from './scratch.ts';

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  removeScratch();
});
