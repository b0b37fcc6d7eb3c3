import type { Command } from 'commander';
import { translate } from '../../index.ts';
import { plural } from '../../model/diagnostics/message.ts';
import { rootOf, SHOW, TARGETS } from '../options.ts';
import { reportProblems } from '../reports/pretty.ts';
import { shownPath, withProgress } from '../terminal.ts';

export function addTranslate(program: Command): void {
  program
    .command('translate')
    .description('write or update data/translations/GAME/LANGUAGE.po')
    .argument('<language>', 'a tag such as de or pt-BR')
    .argument(...TARGETS)
    .option(...SHOW)
    .action(async (lang: string, targets: string[], { show }: { show?: string[] }, command: Command) => {
      const result = await withProgress((onProgress) =>
        translate({ lang, targets, show, root: rootOf(command), onProgress }),
      );
      reportProblems(result);
      for (const { path, texts, missing, stale, unused } of result.catalogues) {
        const notes = [
          missing && `${missing} to translate`,
          stale && `${stale} stale`,
          unused && `${unused} set aside`,
        ];
        process.stdout.write(
          `Wrote ${shownPath(path)} (${[plural(texts, 'text'), ...notes].filter(Boolean).join(', ')})\n`,
        );
      }
      if (!result.ok && result.catalogues.length === 0) process.stderr.write('Nothing was written.\n');
    });
}
