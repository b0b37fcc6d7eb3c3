import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { type Diagnostic, hasErrors, Problems } from '../model/diagnostics/diagnostic.ts';
import { Output } from '../output/output.ts';
import { packageFile } from '../support/package-file.ts';
import { schemaFiles } from './schemas.ts';

/** npm drops a .gitignore from a package, so the starter keeps its hidden files under plain names. */
const HIDDEN = /^(gitignore$|github\/|vscode\/)/;

export interface InitOptions {
  /** The project's folder, which need not exist yet. Default: the current one. */
  root?: string;
}

export interface InitResult {
  ok: boolean;
  diagnostics: Diagnostic[];
  /** The project's folder. */
  root: string;
  written: string[];
  /** Files that were there already, and were left as they are. */
  kept: string[];
}

/** Writes the starter project. Never overwrites a file. */
export async function init(options: InitOptions = {}): Promise<InitResult> {
  const root = resolve(options.root ?? '.');
  const problems = new Problems();
  const output = new Output(root, '.', problems);
  const written: string[] = [];
  const kept: string[] = [];
  const createAll = async (files: { path: string; text: string }[]) => {
    for (const { path, text } of files) {
      const isCreated = await output.create(path, text);
      if (isCreated === undefined) return false;
      (isCreated ? written : kept).push(path);
    }
    return true;
  };

  if (await createAll(starterFiles())) await createAll(await schemaFiles(root));
  const diagnostics = problems.list();
  return { ok: !hasErrors(diagnostics), diagnostics, root, written, kept };
}

function starterFiles(): { path: string; text: string }[] {
  const folder = packageFile('assets/starter');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => ({
      path: name.replaceAll(sep, '/').replace(HIDDEN, '.$1'),
      text: readFileSync(join(folder, name), 'utf8'),
    }));
}
