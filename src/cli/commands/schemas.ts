import type { Command } from 'commander';
import { writeSchemas } from '../../index.ts';
import { plural } from '../../model/diagnostics/message.ts';
import { rootOf } from '../options.ts';
import { reportProblems } from '../reports/pretty.ts';
import { safe } from '../terminal.ts';

export function addSchemas(program: Command): void {
  program
    .command('schemas')
    .description("refresh the JSON Schemas that give an editor completion, with each deck's own fields")
    .option('--link', 'also give each YAML file a first line that names its schema')
    .action(async ({ link }: { link?: boolean }, command: Command) => {
      const result = await writeSchemas({ link, root: rootOf(command) });
      reportProblems(result);
      for (const path of result.linked) process.stdout.write(`Linked ${safe(path)}\n`);
      if (result.written.length > 0)
        process.stdout.write(`Wrote ${plural(result.written.length, 'schema')} to .kitpress/schemas\n`);
      else if (result.ok) process.stdout.write('The schemas are up to date.\n');
    });
}
