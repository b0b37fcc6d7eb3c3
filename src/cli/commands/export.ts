import type { Command } from 'commander';
import { type ExportFormat, type ExportOptions, exportKits } from '../../index.ts';
import { plural } from '../../model/diagnostics/message.ts';
import {
  BACK_ORDER,
  commaList,
  GAP,
  GRID,
  HEADER,
  HIDE,
  LANG,
  ORIGIN,
  OUT,
  rootOf,
  SHEET,
  SHOW,
  TARGETS,
  wholeNumber,
  withPaperOptions,
} from '../options.ts';
import { reportProblems } from '../reports/pretty.ts';
import { describeStandIns } from '../reports/report.ts';
import { safe, shownPath, withProgress } from '../terminal.ts';

export function addExport(program: Command): void {
  const exporting = program
    .command('export')
    .description(
      'write out/GAME/FORMAT/: pictures, a website, a virtual tabletop, or files for a print shop or a cutting machine',
    )
    .argument(
      '<format>',
      'png, site (a website), tts (Tabletop Simulator), vtt (VirtualTabletop.io), mpc (MakePlayingCards), tgc (The Game Crafter), press (CMYK PDFs for DriveThruCards or a manufacturer) or cut (a cutting machine)',
    )
    .argument(...TARGETS)
    .option(...SHEET)
    .option(...HEADER)
    .option('--dpi <n>', 'pixels an inch (default: 300 for png, 230 for tts, 200 for vtt, 240 for site)', wholeNumber)
    .option(
      '--bleed <length>',
      'png: add this much bleed all round (default: none); cut, site and press: the bleed of every piece (default for press: 0.125in)',
    )
    .option('--corner-radius <length>', "png and cut: rounds the cards' corners (default: none for png, 3mm for cut)")
    .option(
      '--registration <marks>',
      'cut: compact, standard (20mm arms) or four (an L at each corner) (default: compact)',
    )
    .option('--base-url <url>', 'tts: where the pictures will be hosted (default: read from this machine)')
    .option('--profile <file>', "press: the printer's CMYK profile (default: a generic one)")
    .option('--ink-limit <percent>', 'press: the most ink on any spot (default: 240%)')
    .option(
      '--page-order <order>',
      "press: a deck's pages: back-first, front-first or backs-last (default: back-first)",
    )
    .option('--punchboard <size>', 'press: the size of a punchboard (default: that of --paper)')
    .option('--only <ids>', 'export just these: ID or ID/RECORD, with commas', commaList)
    .option(...HIDE)
    .option(...SHOW)
    .option(...LANG)
    .option('--players <n>', 'export just what this many players need', wholeNumber)
    .option(...OUT);
  withPaperOptions(exporting.optionsGroup('Options for cut, and for the PDF of a site:'))
    .option('--layout <layout>', 'duplex, manual-duplex or fronts; for site, also fold or single (default: duplex)')
    .option(...BACK_ORDER)
    .option(...GAP)
    .option(GRID[0], `site: ${GRID[1]}`)
    .option(ORIGIN[0], `site: ${ORIGIN[1]}`)
    .option('--marks <marks>', 'site: crosses, edges, lines or none (default: crosses)')
    .option('--ink <ink>', 'site: full or low (default: full)')
    .option('--cover', "site: print the cover, where --layout single or the game's settings leave it out")
    .option('--no-cover', 'site: leave out the cover')
    .action(async (format: ExportFormat, targets: string[], options: ExportOptions, command: Command) => {
      const result = await withProgress((onProgress) =>
        exportKits({ ...options, format, targets, root: rootOf(command), onProgress }),
      );
      reportProblems(result);
      for (const { path, files, leftOut, notes = [] } of result.folders) {
        process.stdout.write(`Wrote ${shownPath(path)} (${plural(files.length, 'file')})\n`);
        if (leftOut.length > 0) process.stdout.write(`  ${format} has no place for: ${safe(leftOut.join(', '))}\n`);
        for (const note of notes) process.stdout.write(`  ${safe(note)}\n`);
      }
      process.stdout.write(describeStandIns(result));
      if (!result.ok && result.folders.length === 0) process.stderr.write('Nothing was written.\n');
    });
}
