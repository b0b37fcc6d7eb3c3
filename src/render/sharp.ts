import { createRequire } from 'node:module';
import type Sharp from 'sharp';
import { InstallError } from '../support/install-error.ts';

const REMEDY =
  'It is built for one kind of computer, so it cannot be copied from another. ' +
  'Delete node_modules and run `npm install` on this one, without --omit=optional; or install kitpress again.';

let loaded: typeof Sharp | undefined;

function ifInstalled<T>(find: (load: NodeJS.Require) => T): T {
  try {
    return find(createRequire(import.meta.url));
  } catch (cause) {
    const [reason] = (cause as Error).message.split('\n');
    throw new InstallError(`kitpress cannot load sharp, which it needs for pictures (${reason}). ${REMEDY}`, { cause });
  }
}

export const sharpFile = () => ifInstalled((load) => load.resolve('sharp'));

/** Loaded on first use, since it is slow to load. Its CommonJS build is the quicker of the two. */
export function loadSharp(): typeof Sharp {
  if (!loaded) {
    loaded = ifInstalled((load) => load('sharp') as typeof Sharp);
    // Its cache would hold on to what it has decoded, and go by a file's name even after the file has changed.
    loaded.cache(false);
  }
  return loaded;
}

let jpegWarnings = 0;

/** It does not say of which picture: sharp hands each warning to whichever job ends next. */
export const jpegWarningsSoFar = () => jpegWarnings;

/** A job that fails on a warning takes the warnings of all others into its error. */
export const countJpegWarning = () => void jpegWarnings++;

export function sharp(...args: Parameters<typeof Sharp>): ReturnType<typeof Sharp> {
  return loadSharp()(...args).on('warning', (warning: string) => {
    // The loader's count of them comes through even where another job has wiped their words.
    if (/JPEG|read gave \d+ warnings/.test(warning)) countJpegWarning();
  });
}
