import { lstatSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { isUntouchedPdf, isUntouchedSchema } from '../model/seal.ts';

/** How each kind of file shows that it is as kitpress wrote it. */
const SIGNATURES: Record<string, (bytes: Buffer) => boolean> = {
  '.pdf': isUntouchedPdf,
  '.pulled': (bytes) => bytes.indexOf('kitpress pull ') === 0,
  '.json': isUntouchedSchema,
};

/** What is at a path, without following a link. */
export const statOf = (path: string) => lstatSync(path, { throwIfNoEntry: false });

export function isOwnFile(path: string): boolean {
  return statOf(path)?.isFile() === true && SIGNATURES[extname(path)]?.(readFileSync(path)) === true;
}

export function inTheWay(name: string): Fault {
  return new Fault(
    'cannot-write',
    `${name} is in the way: kitpress did not write it, or it may have been changed since`,
    'Move or rename it to keep it, or else delete it. Then run the command again.',
  );
}

export function writtenTwice(name: string): Fault {
  return new Fault(
    'cannot-write',
    `two files of this run would both be ${name}`,
    'Rename a game or a component. Names that differ only in their capitals are one on Windows and macOS.',
  );
}
