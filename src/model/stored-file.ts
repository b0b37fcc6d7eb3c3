import { createHash } from 'node:crypto';
import { memoized } from '../support/memoized.ts';

/** A file whose content is not held in memory. There is one for as long as the file is unchanged, so it can key a cache. */
export interface StoredFile {
  size: number;
  /** Tells it from every other file, and from its other versions, without reading it. */
  stamp: string;
  /** It was saved so lately that it could be saved again with the same stamp. */
  isFresh?: boolean;
  /** Where a library may read it for itself. */
  path?: string;
  /** All of it, or at least its first `length` bytes. */
  read(length?: number): Buffer;
}

const blobId = (bytes: Buffer) => createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');

/** Equal for equal contents. It is the id that git gives them, so a commit can be compared without reading it. */
export const digestOf = memoized((file: StoredFile) => blobId(file.read()));

export function fileOf(bytes: Buffer): StoredFile {
  return { size: bytes.length, stamp: blobId(bytes), read: () => bytes };
}
