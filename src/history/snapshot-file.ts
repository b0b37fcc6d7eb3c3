// The format of a snapshot. docs/reprinting.md describes it, and users keep these for years: what is written today must always open.
import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../model/diagnostics/limits.ts';
import { quote } from '../model/diagnostics/message.ts';
import { isFields } from '../model/value.ts';

const FORMAT = 1;
const INDEX = 'snapshot.json';
const PROJECT = 'project/';
const STORED_NAME = /^files\/[\da-f]{64}\.[a-z\d]{1,5}$/;

/** Pictures and fonts are kept beside the archives, once for all of them. */
export const SHARED_FILE = /\.(png|jpe?g|jfif|webp|svg|[ot]tf|[ot]tc|woff2?)$/i;

export interface KeptFile {
  path: string;
  size: number;
  sha256: string;
  /** For a picture or a font: where it is, from the folder of snapshots. */
  stored?: string;
}

export interface SnapshotIndex {
  /** In UTC, as ISO 8601. */
  time: string;
  note: string;
  files: KeptFile[];
}

const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

export const isAsKept = (file: KeptFile, bytes: Uint8Array) =>
  bytes.length === file.size && sha256(bytes) === file.sha256;

/** It goes down from the project's folder, however a system parts its steps. */
export function isPlainPath(path: string): boolean {
  return !/^[a-z]:/i.test(path) && path.split(/[\\/]/).every((step) => !['', '.', '..'].includes(step));
}

export function describeFile(path: string, bytes: Buffer): KeptFile {
  const file = { path, size: bytes.length, sha256: sha256(bytes) };
  const ending = SHARED_FILE.exec(path)?.[0].toLowerCase().replace('.svg', '.svgz');
  return ending ? { ...file, stored: `files/${file.sha256}${ending}` } : file;
}

/** An SVG is stored compressed, so that nothing takes it for text and changes its line ends. */
export function toStored(name: string, bytes: Buffer): Buffer {
  return name.endsWith('.svgz') ? gzipSync(bytes) : bytes;
}

/** Undefined where it cannot be unpacked. */
export function fromStored(name: string, bytes: Buffer): Buffer | undefined {
  try {
    return name.endsWith('.svgz') ? gunzipSync(bytes, { maxOutputLength: LIMITS.binaryFileBytes }) : bytes;
  } catch {
    return undefined;
  }
}

export function packSnapshot(index: SnapshotIndex, contents: ReadonlyMap<string, Buffer>): Uint8Array {
  checkUnpacked([...contents.values()].reduce((total, { length }) => total + length, 0));
  const text = JSON.stringify({ 'kitpress-snapshot': FORMAT, ...index }, null, 2);
  const entries = [...contents].map(([path, bytes]) => [PROJECT + path, bytes]);
  return zipSync({ [INDEX]: Buffer.from(`${text}\n`), ...Object.fromEntries(entries) });
}

export function readIndex(archive: Buffer): SnapshotIndex {
  const [text] = unpack(archive, (name) => name === INDEX).values();
  if (!text) throw damaged(`it has no ${INDEX}`);
  const { 'kitpress-snapshot': format, time, note, files } = parseIndex(text);
  if (typeof format === 'number' && format > FORMAT)
    throw new Fault('bad-snapshot', `a later kitpress took it, in format ${format}`, 'Upgrade kitpress to read it.');
  const isTime = typeof time === 'string' && !Number.isNaN(Date.parse(time));
  if (format !== FORMAT || !isTime || typeof note !== 'string' || !Array.isArray(files) || !files.every(isKeptFile))
    throw damaged(`its ${INDEX} is not as kitpress writes it`);
  checkLimit(files.length, LIMITS.snapshotFiles, 'files in a snapshot', 'Use another snapshot.');
  for (const { path, stored } of files) {
    if (!isPlainPath(path)) throw damaged(`its path ${quote(path)} leads out of the project`);
    if (stored !== undefined && !STORED_NAME.test(stored)) throw damaged(`${quote(stored)} is not a stored file`);
  }
  return { time: new Date(time).toISOString(), note, files };
}

/** The files that are in the archive itself, by path. Each is as the index says, and there is no other. */
export function readContents(archive: Buffer, { files }: SnapshotIndex): Map<string, Buffer> {
  const found = unpack(archive, (name) => name !== INDEX && !name.endsWith('/'));
  const contents = new Map<string, Buffer>();
  for (const file of files.filter(({ stored }) => stored === undefined)) {
    const bytes = found.get(PROJECT + file.path);
    if (!bytes || !isAsKept(file, bytes))
      throw damaged(`${quote(file.path)} has been ${bytes ? 'changed in it' : 'taken out of it'}`);
    found.delete(PROJECT + file.path);
    contents.set(file.path, bytes);
  }
  for (const name of found.keys()) throw damaged(`${quote(name)} has been added to it`);
  return contents;
}

function unpack(archive: Buffer, isWanted: (name: string) => boolean): Map<string, Buffer> {
  let total = 0;
  try {
    const files = unzipSync(archive, {
      filter: ({ name, originalSize }) => {
        total += originalSize;
        return checkUnpacked(total) && isWanted(name);
      },
    });
    return new Map(Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes)]));
  } catch (error) {
    throw error instanceof Fault ? error : damaged('it is not a whole ZIP file');
  }
}

function parseIndex(text: Buffer): Record<string, unknown> {
  try {
    return { ...JSON.parse(String(text)) };
  } catch {
    return {};
  }
}

function isKeptFile(file: unknown): file is KeptFile {
  const { path, size, sha256: hash, stored = '' } = isFields(file) ? file : ({} as Record<string, unknown>);
  return [path, hash, stored].every((text) => typeof text === 'string') && Number.isSafeInteger(size);
}

function checkUnpacked(bytes: number): true {
  const hint = 'Move large spreadsheets and data files that no game reads out of the project.';
  return checkLimit(bytes, LIMITS.snapshotDataBytes, "bytes of a snapshot's data files", hint);
}

function damaged(message: string): Fault {
  return new Fault('bad-snapshot', message, 'Put back a copy from before it was changed, or use another snapshot.');
}
