// Handing over what a job wrote. The page asks by an id, and never by a path.
import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { Zip, ZipPassThrough } from 'fflate';
import { attachment, type Reply } from '../../reply.ts';

/** A PDF, or a folder with its `files`. */
interface Offering {
  path: string;
  files?: string[];
}

const MOST_OFFERS = 100;
const offers = new Map<string, Offering>();

export function offer(made: Offering): string {
  const id = randomUUID();
  for (const old of [...offers.set(id, made).keys()].slice(0, -MOST_OFFERS)) offers.delete(old);
  return id;
}

export function handOver(id: string | null): Reply | undefined {
  const { path, files } = offers.get(id ?? '') ?? {};
  if (path === undefined || !existsSync(path)) return undefined;
  if (!files) return attachment(basename(path), 'application/pdf', createReadStream(path));
  return attachment(
    `${basename(dirname(path))}-${basename(path)}.zip`,
    'application/zip',
    Readable.from(zipped(path, files)),
  );
}

/** One file at a time, since a folder of pictures may be larger than the memory. */
async function* zipped(folder: string, names: string[]): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const name of names) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(await readFile(join(folder, name)), true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}
