import { createHash } from 'node:crypto';
import type { Item } from '../model/face/item.ts';
import { isFurtherCard, recordIdOf } from '../model/face/item.ts';
import { slug } from '../model/names.ts';
import { isDeviceName } from '../support/paths.ts';

const LONGEST_NAME = 50;

export function shortHash(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}

/**
 * A file name that depends on the id alone, and that no other id has, even on a disk that ignores case.
 * An id that is not already such a name gains `_` and a hash; a slug has no `_` or `.` of its own.
 */
export function safeName(id: string): string {
  const plain = [...slug(id)].slice(0, LONGEST_NAME).join('');
  const isSafe = id !== '' && id === plain && id === id.toUpperCase().toLowerCase() && !isDeviceName(id);
  return isSafe ? id : `${plain}_${shortHash(id)}`;
}

/** A numbered copy is `ID.N`, and a further card `ID.partN`. */
export function fileNameOf(item: Item): string {
  return (
    safeName(recordIdOf(item)) +
    (item.copy === undefined ? '' : `.${item.copy}`) +
    (isFurtherCard(item) ? `.part${item.part}` : '')
  );
}
