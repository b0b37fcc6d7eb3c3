import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { SPREADSHEET_FILE } from '../load/files/file-names.ts';
import { parseHeaderRows } from '../load/files/header-rows.ts';
import { ProjectFiles } from '../load/files/project-files.ts';
import { deckYaml } from '../load/spreadsheet/deck-yaml.ts';
import { readSpreadsheet } from '../load/spreadsheet/index.ts';
import { type Diagnostic, hasErrors, Problems, readOption, UsageError } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { wholeFile } from '../model/diagnostics/origin.ts';
import { slug } from '../model/names.ts';
import { Output } from '../output/output.ts';
import { isDeviceName, isInside, routeTo } from '../support/paths.ts';

export interface ImportOptions {
  /** A CSV, TSV, XLSX or ODS file, from `root`. */
  file: string;
  /** Default: the current folder. */
  root?: string;
  /** Which sheet of a workbook. */
  sheet?: string;
  /** The row of the header, as in `3`, or two, as in `'2-3'`. Default: it is looked for. */
  header?: number | string;
  /** The YAML file to write, from `root`. Default: beside the spreadsheet, named after it or after `sheet`. */
  out?: string;
}

export interface ImportResult {
  ok: boolean;
  diagnostics: Diagnostic[];
  /** The file that was written. */
  path?: string;
  records: number;
}

/** Writes a spreadsheet's cards as a YAML deck. Never overwrites a file. */
export async function importSpreadsheet({
  file,
  root = '.',
  sheet,
  header,
  out,
}: ImportOptions): Promise<ImportResult> {
  const typed = resolve(root, file);
  if (!statSync(typed, { throwIfNoEntry: false })?.isFile()) throw new UsageError(`There is no file ${quote(file)}.`);
  if (!SPREADSHEET_FILE.test(typed)) throw new UsageError(`${quote(file)} is not a .csv, .tsv, .xlsx or .ods file.`);
  if (out !== undefined && !/\.ya?ml$/i.test(out)) throw new UsageError('--out names a file that ends in .yaml.');
  const folder = realpathSync(dirname(typed));
  const files = new ProjectFiles(isInside(realpathSync(root), folder) ? root : folder);
  const path = routeTo(files.root, join(folder, basename(typed)));
  const origin = wholeFile(path);
  const { name } = parse(typed);

  const problems = new Problems();
  const table = await readSpreadsheet(files, path, origin, {
    problems,
    types: {},
    sheet: sheet === undefined ? undefined : { name: sheet, origin },
    header: header === undefined ? undefined : { rows: readOption('header', () => parseHeaderRows(header)), origin },
    settledBy: 'options',
    names: [name, 'cards'],
    // In a project, other files may refer to its `id` column, so that must stay the id.
    isLone: !path.startsWith('data/'),
    mayHaveSides: true,
  });
  if (table?.rows.length === 0)
    problems.add(
      'missing-key',
      origin,
      `${path} has no cards`,
      'Put a header row first, and a card on each row below.',
    );

  let written: string | undefined;
  if (table && !hasErrors(problems.list())) {
    const stem = (sheet && slug(sheet)) || name;
    const target =
      out === undefined ? join(folder, `${stem}${isDeviceName(stem) ? '-2' : ''}.yaml`) : resolve(root, out);
    const text = deckYaml(table, routeTo(dirname(target), dirname(typed)), problems.list());
    const isCreated = await new Output(files.root, dirname(target), problems).create(basename(target), text);
    const shown = routeTo(files.root, target);
    if (isCreated) written = target;
    else if (isCreated === false)
      problems.add(
        'file-exists',
        wholeFile(shown),
        `${shown} exists already`,
        'Remove it, or name another file with --out.',
      );
  }
  return { ok: written !== undefined, diagnostics: problems.list(), path: written, records: table?.rows.length ?? 0 };
}
