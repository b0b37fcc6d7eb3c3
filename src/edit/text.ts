import { Fault } from '../model/diagnostics/diagnostic.ts';
import { wholeFile } from '../model/diagnostics/origin.ts';
import type { Action } from './action.ts';
import type { Drafts } from './drafts.ts';
import { changesBetween, rebased } from './merge.ts';
import { changedMeanwhile } from './refusal.ts';

/** Only the words that differ are written. */
export function replaceText(drafts: Drafts, file: string, text: string): void {
  const old = drafts.text(file);
  if (old !== text) drafts.splice(file, changesBetween(old, text));
}

/** A change that was made meanwhile is kept, where it is to another part of the text. */
export function writeText(drafts: Drafts, { file, ...given }: Extract<Action, { do: 'text' }>): void {
  const [was, text = ''] = [given.was, given.text].map((typed) => typed?.replace(/\r\n?/g, '\n'));
  const theirs = drafts.files.exists(file) ? drafts.text(file) : undefined;
  if (theirs === text) return;
  const splices =
    was === undefined || theirs === undefined ? undefined : rebased(was, changesBetween(was, text), theirs);
  if (splices) drafts.splice(file, splices);
  else if (theirs === undefined && !was) drafts.create(file, text);
  else throw changedMeanwhile(wholeFile(file), file, [{ theirs: theirs ?? null }]);
}

export function dropFile(drafts: Drafts, file: string, bytes: Buffer): void {
  if (!drafts.files.exists(file)) drafts.create(file, bytes);
  else if (!drafts.files.open(file).read().equals(bytes))
    throw new Fault('file-exists', `there is another file called ${file} already`, 'Give this one a name of its own.');
}
