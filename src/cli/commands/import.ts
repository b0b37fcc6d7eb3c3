import type { Command } from 'commander';
import { importSpreadsheet } from '../../index.ts';
import { plural } from '../../model/diagnostics/message.ts';
import { HEADER, rootOf, SHEET } from '../options.ts';
import { reportProblems } from '../reports/pretty.ts';
import { safe, shownPath } from '../terminal.ts';

export function addImport(program: Command): void {
  program
    .command('import')
    .description('turn a spreadsheet into a YAML deck')
    .argument('<file>', 'a CSV, TSV, XLSX or ODS file')
    .option(...SHEET)
    .option(...HEADER)
    .option('--out <file>', 'the YAML file to write (default: beside the spreadsheet)')
    .action(async (file: string, options: { sheet?: string; header?: string; out?: string }, command: Command) => {
      const result = await importSpreadsheet({ ...options, file, root: rootOf(command) });
      reportProblems(result);
      if (result.path === undefined) return;
      process.stdout.write(
        `Wrote ${shownPath(result.path)} (${plural(result.records, 'record')})\n` +
          `It takes the place of ${safe(file)}: keep only one of the two under data/.\n`,
      );
    });
}
