import { statSync } from 'node:fs';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { UsageError } from '../index.ts';
import { isInstallError } from '../support/install-error.ts';
import { addBuild } from './commands/build.ts';
import { addCalibrate } from './commands/calibrate.ts';
import { addCheck } from './commands/check.ts';
import { addDev } from './commands/dev.ts';
import { addDiff } from './commands/diff.ts';
import { addExport } from './commands/export.ts';
import { addImport } from './commands/import.ts';
import { addInit } from './commands/init.ts';
import { addLook } from './commands/look.ts';
import { addPull } from './commands/pull.ts';
import { addSchemas } from './commands/schemas.ts';
import { addSnapshot } from './commands/snapshot.ts';
import { addStats } from './commands/stats.ts';
import { addTranslate } from './commands/translate.ts';
import { safe } from './terminal.ts';

const WRONG_USAGE = 2;

function folder(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new InvalidArgumentError('There is no such folder.');
  return path;
}

export async function main(args: readonly string[]): Promise<void> {
  const program = new Command('kitpress')
    .description(manifest.description)
    .version(manifest.version)
    .option('-C <dir>', "the project's folder (default: the current one)", folder)
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();
  addBuild(program);
  addCheck(program);
  addStats(program);
  addSnapshot(program);
  addDiff(program);
  addInit(program);
  addImport(program);
  addLook(program);
  addPull(program);
  addTranslate(program);
  addSchemas(program);
  addExport(program);
  addDev(program);
  addCalibrate(program);

  // A reader such as `head` may stop listening, which is no fault.
  process.stdout.on('error', () => process.exit());
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof UsageError || isInstallError(error)) process.stderr.write(`error: ${safe(error.message)}\n`);
    else if (!(error instanceof CommanderError)) throw error;
    if (isInstallError(error)) process.exitCode = 1;
    else process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : WRONG_USAGE;
  }
}
