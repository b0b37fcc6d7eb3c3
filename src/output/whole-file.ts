// How a file reaches the disk whole, and what is said when it cannot.
import { randomUUID } from 'node:crypto';
import { closeSync, fchmodSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Fault, type Problems } from '../model/diagnostics/diagnostic.ts';
import { wholeFile } from '../model/diagnostics/origin.ts';

/** A list is a file in parts. */
export type Content = string | Uint8Array | Uint8Array[];

/** Given for a file that cannot be made again, which is then on the disk before it has its name. */
interface Lasting {
  mode?: number;
}

const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];
const HELD_OPEN = ['EPERM', 'EBUSY'];
const PAUSES_MS = [10, 20, 40, 80, 160, 320];

export const temporaryBeside = (path: string) =>
  join(dirname(path), `.${basename(path).slice(0, 40)}.${randomUUID()}.tmp`);

export function writeNew(path: string, content: Content, lasting?: Lasting): void {
  const descriptor = openSync(path, 'wx', lasting?.mode);
  try {
    for (const part of [content].flat()) writeFileSync(descriptor, part);
    if (lasting?.mode !== undefined) fchmodSync(descriptor, lasting.mode);
    if (lasting) fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Windows refuses while any program has either file open, as a virus scanner or a sync tool does after each save. */
export function moveOver(from: string, to: string, pauses = PAUSES_MS): void {
  try {
    renameSync(from, to);
  } catch (error) {
    const [pause, ...rest] = pauses;
    if (pause === undefined || !HELD_OPEN.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    moveOver(from, to, rest);
  }
}

export function writeWhole(path: string, content: Content, lasting?: Lasting): void {
  const temporary = temporaryBeside(path);
  try {
    writeNew(temporary, content, lasting);
    moveOver(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Reports a Fault, or what the system refused. `isMovable` is whether `--out` would put the file elsewhere. */
export function reportUnwritten(error: unknown, file: string, problems: Problems, isMovable = false): void {
  const { code, message, hint } =
    error instanceof Fault ? error : explain(error as NodeJS.ErrnoException, file, isMovable);
  problems.add(code, wholeFile(file), message, hint);
}

function explain(error: NodeJS.ErrnoException, file: string, isMovable: boolean): Fault {
  const { code = '', syscall } = error;
  if (syscall === undefined) throw error;
  const hint = NO_ROOM.includes(code)
    ? 'The disk is full, or you may use no more of it. Make room, and try again.'
    : `Close any program that has it open, ${isMovable ? 'check that you may write there, or choose another folder with --out' : 'and check that you may write there'}.`;
  return new Fault('cannot-write', `${file} cannot be written (${code})`, hint);
}
