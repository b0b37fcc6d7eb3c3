import { lstatSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { Fault } from '../model/diagnostics/diagnostic.ts';

/** How each kind of file says that kitpress wrote it. A PDF that a viewer has added notes to has a second end. */
const SIGNATURES: Record<string, (bytes: Buffer) => boolean> = {
  '.pdf': (bytes) =>
    bytes.includes('\n(kitpress)\nendobj\n') && bytes.indexOf('\n%%EOF') === bytes.lastIndexOf('\n%%EOF'),
  '.pulled': (bytes) => bytes.indexOf('kitpress pull ') === 0,
  '.json': (bytes) => bytes.includes('\n  "title": "kitpress '),
};

/** What is at a path, without following a link. */
export const statOf = (path: string) => lstatSync(path, { throwIfNoEntry: false });

export function isOwnFile(path: string): boolean {
  return statOf(path)?.isFile() === true && SIGNATURES[extname(path)]?.(readFileSync(path)) === true;
}

export function inTheWay(name: string): Fault {
  return new Fault(
    'cannot-write',
    `${name} is in the way, and kitpress did not write it`,
    'Move it, or choose another folder with --out.',
  );
}
