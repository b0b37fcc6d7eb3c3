import { type Command, InvalidArgumentError, Option } from 'commander';

export const TARGETS = ['[targets...]', 'game ids, or paths of decks or spreadsheets (default: every game)'] as const;

export const SHEET = ['--sheet <name>', 'just this sheet of a workbook'] as const;

export const HEADER = ['--header <rows>', "the row of a spreadsheet's header, as in 3, or two, as in 2-3"] as const;

export const OUT = ['--out <dir>', 'where to write (default: out)'] as const;

export const HIDE = ['--hide <fields>', 'leave these fields off, with commas', commaList] as const;

export const SHOW = ['--show <fields>', "print these fields, which the game's print.hide hides", commaList] as const;

export const BACK_ORDER = [
  '--back-order <order>',
  'manual-duplex: same as the fronts, or reverse (default: same)',
] as const;

export const GAP = [
  '--gap <length>',
  'the least room between cards, or X,Y for across and down (default: none)',
] as const;

export const GRID = ['--grid <3x3>', 'fixed places across and down, for labels or perforated cards; or none'] as const;

export const ORIGIN = ['--origin <x,y>', "from the paper's top left to the grid's (default: centred)"] as const;

export const LANG = ['--lang <language>', 'the edition in this language, from data/translations'] as const;

export const formatOption = (...formats: string[]) =>
  new Option('--format <format>', 'how to report').choices(formats).default('pretty');

/** The folder that -C gave, before or after the command's name. */
export function rootOf(command: Command): string | undefined {
  return command.optsWithGlobals<{ C?: string }>().C;
}

export function commaList(typed: string, earlier: string[] = []): string[] {
  return [...earlier, ...typed.split(',').map((part) => part.trim())];
}

export function wholeNumber(typed: string): number {
  if (!/^\d{1,9}$/.test(typed)) throw new InvalidArgumentError('Give a whole number.');
  return Number(typed);
}

export function withPaperOptions(command: Command): Command {
  return command
    .option('--paper <size>', 'a4, letter, a3, legal, tabloid, sra3, 12x18, ... or WxH (default: a4)')
    .option('--margin <length>', 'what the printer cannot reach at each edge (default: 5mm)')
    .option('--flip <edge>', 'the edge that the printer turns the sheet on: long or short (default: long)')
    .option('--back-offset <x,y>', 'moves every back page, to correct drift');
}

/** What changes how a kit prints, for every command that shows it as it prints. */
export function withPrintOptions(command: Command): Command {
  return withPaperOptions(command)
    .option('--layout <layout>', 'duplex, manual-duplex, fold, fronts or single (default: duplex)')
    .option(...BACK_ORDER)
    .option('--bleed <length>', 'give each card its own bleed (default: cards share cut lines)')
    .option(...GAP)
    .option(...GRID)
    .option(...ORIGIN)
    .option('--marks <marks>', 'crosses, edges, lines or none (default: crosses)')
    .option('--ink <ink>', 'full or low (default: full)')
    .option(...HIDE)
    .option(...SHOW)
    .option(...LANG)
    .option('--cover', "print the cover, where --layout single or the game's settings leave it out")
    .option('--no-cover', 'leave out the cover');
}
