import { accessSync, constants, mkdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Fault, type Problems } from '../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../model/diagnostics/limits.ts';
import { quote } from '../model/diagnostics/message.ts';
import { isDeviceName, isInside, routeTo } from '../support/paths.ts';
import { statOf } from './ownership.ts';
import { moveOver, reportUnwritten, temporaryBeside, writeNew } from './whole-file.ts';

/** One file of the user's, changed as they asked. A side that is undefined has no file. */
export interface Rewrite {
  file: string;
  before?: Buffer;
  after?: Buffer;
}

export const PROJECT_TEXT = /\.(ya?ml|csv|tsv|json|md|po)$/i;
export const PROJECT_ASSET = /\.(png|jpe?g|webp|gif|tiff?|avif|svg|[ot]t[fc]|woff2?|xlsx|ods|csv|tsv|json)$/i;
/** What belongs to other programs, or is made by this one. */
const FOREIGN =
  /(^|\/)(\.|node_modules\/|(package(-lock)?|npm-shrinkwrap|[jt]sconfig)\.json$|pnpm-[^/]*$)|^(out|snapshots)\//i;
/** What some system would read as another path, or could not store. */
const UNPORTABLE = /[\\:*?"<>|\p{Cc}\p{Cs}]|(^|[ ./])\/|~\d/u;

/** Throws a Fault for a path that an edit may not write, whatever is there. */
export function checkRewritable(file: string): void {
  if (file.startsWith('/') || file.split('/').includes('..'))
    throw new Fault(
      'outside-project',
      `${quote(file)} leads out of the project`,
      "Give its path from the project's folder.",
    );
  if (UNPORTABLE.test(file) || file.split('/').some(isDeviceName))
    throw new Fault(
      'not-editable',
      `${quote(file)} is not a name that every system can store`,
      'Keep to letters, digits, - and _, and avoid what Windows keeps for devices, such as con and aux.',
    );
  if (FOREIGN.test(file) || !(PROJECT_TEXT.test(file) || PROJECT_ASSET.test(file))) {
    const hint = 'Only its YAML, Markdown, catalogues, spreadsheets, pictures and fonts are written.';
    throw new Fault('not-editable', `${quote(file)} is not one of a game's own files`, hint);
  }
}

/** Changes all of the files or none, and none that is no longer as `before`. A failure is reported, and gives false. */
export function rewriteFiles(root: string, rewrites: readonly Rewrite[], problems: Problems): boolean {
  const temporaries: string[] = [];
  const undoing: (() => void)[] = [];
  let current = '.';
  const each = <T>(step: (rewrite: Rewrite, index: number) => T) =>
    rewrites.map((rewrite, index) => {
      current = rewrite.file;
      return step(rewrite, index);
    });
  /** Gives the step that puts the content in place, which can hardly fail. */
  const staged = (path: string, content?: Buffer, mode = statOf(path)?.mode) => {
    if (!content) return () => rmSync(path);
    mkdirSync(dirname(path), { recursive: true });
    const temporary = temporaryBeside(path);
    temporaries.push(temporary);
    writeNew(temporary, content, { mode });
    return () => moveOver(temporary, path);
  };
  try {
    const paths = each((rewrite) => placeFor(root, rewrite));
    const steps = each(({ after }, index) => staged(paths[index] as string, after));
    each(({ file, before }, index) => refuseChanged(paths[index] as string, file, before));
    each(({ before }, index) => {
      const path = paths[index] as string;
      const mode = statOf(path)?.mode;
      steps[index]?.();
      undoing.push(() => staged(path, before, mode)());
    });
    return true;
  } catch (error) {
    for (const undo of undoing.reverse()) undo();
    reportUnwritten(error, current, problems);
    return false;
  } finally {
    for (const temporary of temporaries) rmSync(temporary, { force: true });
  }
}

/** Where a file really is, or will be. Its links are held to the same rules as its name. */
function placeFor(root: string, { file, before, after }: Rewrite): string {
  checkRewritable(file);
  const limit = PROJECT_TEXT.test(file)
    ? LIMITS.textFileBytes
    : /\.svg$/i.test(file)
      ? LIMITS.svgBytes
      : LIMITS.binaryFileBytes;
  checkLimit(after?.length ?? 0, limit, `bytes in ${file}`, 'Split the file, or make it smaller.');
  const follow = (path: string): string =>
    statOf(path) ? realpathSync.native(path) : join(follow(dirname(path)), basename(path));
  const [home, path] = [follow(root), follow(join(root, file))];
  if (!isInside(home, path))
    throw new Fault(
      'outside-project',
      `${file} is behind a link that leads out of the project`,
      'Copy it into the project.',
    );
  checkRewritable(routeTo(home, path));
  if (before && statOf(path)) accessSync(path, constants.W_OK);
  return path;
}

function refuseChanged(path: string, file: string, before?: Buffer): void {
  const found = statOf(path);
  if (before ? found?.isFile() && before.equals(readFileSync(path)) : !found) return;
  throw new Fault('edit-conflict', `${file} was saved by another program just now`, 'Make your change again.');
}
