import { createRequire } from 'node:module';
import type Sharp from 'sharp';

let loaded: typeof Sharp | undefined;

/** Loaded on first use, since it is slow to load. Its CommonJS build is the quicker of the two. */
export function sharp(...args: Parameters<typeof Sharp>): ReturnType<typeof Sharp> {
  if (!loaded) {
    loaded = createRequire(import.meta.url)('sharp') as typeof Sharp;
    // It would hold on to what it has decoded, and know a file that has changed only by its name.
    loaded.cache(false);
  }
  return loaded(...args);
}
