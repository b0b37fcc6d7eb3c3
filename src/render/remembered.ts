import { statSync } from 'node:fs';
import type { Size } from '../geometry/shapes.ts';
import type { Cache } from '../model/cache.ts';
import type { Picture } from '../model/face/picture.ts';
import { sharpFile } from './sharp.ts';

let installed: string | undefined;

/** Differs after any upgrade of kitpress, sharp or zlib, each of which could make other bytes of a picture. */
export function makers(): string {
  installed ??= [new URL(import.meta.url), sharpFile()]
    .map((path) => statSync(path).ctimeMs)
    .join(` ${process.version} `);
  return installed;
}

/** Undefined where the same key could come to mean other pixels. */
function keyOf(kind: string, { file, ...look }: Picture, { width }: Size): string | undefined {
  return file.isFresh || look.usesSystemFonts ? undefined : JSON.stringify([makers(), kind, file.stamp, look, width]);
}

/** Makes something of a picture at a size just once: in this process for the last size, and between runs by the cache. */
export function remembered<Scaled extends Size, T>(kind: string, make: (picture: Picture, size: Scaled) => Promise<T>) {
  const latest = new WeakMap<Picture, { width: number; made: Promise<T> }>();
  return async (picture: Picture, size: Scaled, cache: Cache | undefined): Promise<T> => {
    const key = cache && keyOf(kind, picture, size);
    let known = latest.get(picture);
    if (known?.width !== size.width) {
      const recalled = key ? cache.recall<T>(key) : undefined;
      known = { width: size.width, made: recalled ? Promise.resolve(recalled) : make(picture, size) };
      latest.set(picture, known);
    }
    const made = await known.made;
    if (key) cache.offer(key, made);
    return made;
  };
}
