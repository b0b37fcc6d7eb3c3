import { Fault } from '../diagnostics/diagnostic.ts';
import { quote } from '../diagnostics/message.ts';
import type { Origin } from '../diagnostics/origin.ts';
import type { StoredFile } from '../stored-file.ts';
import type { Fields } from '../value.ts';

/** A file or layer that is there, under a name that differs only in its case or ending. No stand-in answers it. */
export class MisspeltPath extends Fault {
  constructor(message: string, meant: string) {
    super('missing-file', message, `Did you mean ${quote(meant)}?`);
  }
}

/** The Fontsource packages that are installed where Node would find them from a project. */
export interface FontPackages {
  /** A package's own files. Undefined if it is not installed. Throws a Fault. */
  find(name: string): Files | undefined;
  names(): string[];
  /** A sentence with the command. */
  howToInstall(name: string): string;
}

/** The project's files. Paths are relative to the project; each method throws a Fault. */
export interface Files {
  readonly root: string;
  /** Every path that has been read or looked for, and where its links lead: what a preview must watch. */
  readonly consulted: ReadonlySet<string>;
  readonly fontPackages: FontPackages;
  /** The project's path for `typed`, which was written in the file `from`. */
  resolve(from: string, typed: string): string;
  exists(path: string): boolean;
  list(folder: string): { name: string; isFolder: boolean }[];
  open(path: string): StoredFile;
  /** The same Buffer for as long as the file is unchanged, so it can key a cache. */
  bytes(path: string): Buffer;
  text(path: string): string;
}

/** A file's checked content. */
export interface Document {
  data: Fields;
  origin: Origin;
}

/** A value, and where it was typed. */
export interface Located<T = string> {
  value: T;
  origin: Origin;
}

/** A dotted name in a template, such as `place.number`, and where it was typed. */
export interface FieldPath {
  keys: string[];
  origin: Origin;
}
