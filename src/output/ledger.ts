import { readdirSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { checksumOf } from '../model/seal.ts';
import { statOf } from './ownership.ts';

/** Lists the files that kitpress wrote in a folder, each after its checksum. No other file there is ever touched. */
export const LEDGER = '.kitpress-files';

export const ledgerText = (files: Iterable<[name: string, checksum: string]>) =>
  [...files]
    .map(([name, checksum]) => `${checksum}\t${name}`)
    .sort()
    .join('\n');

export interface ListedFile {
  name: string;
  /** Of what it holds now. */
  checksum: string;
  isUntouched: boolean;
}

/** A ledger may have come with a stranger's project, so it only picks from the plain files that are really there. */
export function listedFilesIn(folder: string): ListedFile[] {
  const ledger = statOf(join(folder, LEDGER));
  if (!ledger?.isFile()) return [];
  const lines = new Set(readFileSync(join(folder, LEDGER), 'utf8').split(/\r?\n/));
  const listed = new Set([...lines].map((line) => line.replace(/^[\da-f]{8}\t/, '')));
  const filesIn = (prefix: string): string[] =>
    readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
      if (entry.isDirectory() && prefix === '') return filesIn(`${entry.name}/`);
      return entry.isFile() && entry.name !== LEDGER ? prefix + entry.name : [];
    });
  const names = filesIn('').filter((name) => listed.has(name));
  const bare = names.filter((name) => lines.has(name));
  const unchanged = unchangedSince(ledger, new Map(bare.map((name) => [name, statOf(join(folder, name)) as Stats])));
  return names.map((name) => {
    const checksum = checksumOf([readFileSync(join(folder, name))]);
    return { name, checksum, isUntouched: lines.has(`${checksum}\t${name}`) || unchanged.includes(name) };
  });
}

/**
 * Up to 1.1 a ledger had bare names, so only the times can tell. The files were written, then the ledger; the files were
 * moved in, then the ledger. A copy of the folder has lost that order, and proves nothing.
 */
function unchangedSince(ledger: Stats, files: ReadonlyMap<string, Stats>): string[] {
  const inOrder = [...files].filter(([, file]) => file.mtimeMs <= ledger.mtimeMs && file.ctimeMs <= ledger.ctimeMs);
  const wasMovedIn = inOrder.some(([, file]) => file.mtimeMs < ledger.mtimeMs && ledger.mtimeMs <= file.ctimeMs);
  return wasMovedIn ? inOrder.map(([name]) => name) : [];
}
