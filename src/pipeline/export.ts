import { countStandIns, type StandIns } from '../engine/template/stand-ins.ts';
import type { Exporter, WaitingRecord } from '../export/exporter.ts';
import { LastExport } from '../export/last-export.ts';
import { PictureQueue } from '../export/picture-queue.ts';
import { type Diagnostic, hasErrors, UsageError } from '../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../model/diagnostics/message.ts';
import { PRINT_OPTION_KEYS, printSettings } from '../model/print.ts';
import { own } from '../model/value.ts';
import { Output } from '../output/output.ts';
import { PicturePool } from '../render/picture-pool.ts';
import type { CutOptions } from './cut.ts';
import type { Kit, KitOrder, ProjectOptions } from './kit.ts';
import { checkTargetNames } from './output-names.ts';
import { isSound, prepareKits } from './prepare.ts';
import type { PressExportOptions } from './press.ts';
import { checkHiddenFields, type Selection, selectFrom, selectPrinted, soundOf } from './select.ts';
import { waitingForArt } from './stand-ins.ts';

export type ExportFormat = 'png' | 'tts' | 'vtt' | 'mpc' | 'tgc' | 'press' | 'cut' | 'site';

export interface ExportOptions extends ProjectOptions, Selection, CutOptions, PressExportOptions {
  format: ExportFormat;
  /** For png (300), tts (230), vtt (200) and site (240). */
  dpi?: number;
  /** For tts: where the folder's files will be hosted. Default: they are read from this machine. */
  baseUrl?: string;
  /** The output folder, from `root`. Default: `out`. */
  out?: string;
}

export interface ExportedFolder {
  game: string;
  path: string;
  /** Their names within the folder. */
  files: string[];
  /** The components and supplies that the format has no place for. */
  leftOut: string[];
  /** What to know before the files are used, where there is anything. */
  notes?: string[];
}

export interface ExportResult extends StandIns {
  ok: boolean;
  diagnostics: Diagnostic[];
  folders: ExportedFolder[];
}

type KitExporter = Exporter<KitOrder>;
type FormatOption = keyof typeof FLAGS;
const FLAGS = {
  dpi: '--dpi',
  bleed: '--bleed',
  baseUrl: '--base-url',
  paper: '--paper',
  margin: '--margin',
  layout: '--layout',
  flip: '--flip',
  backOrder: '--back-order',
  backOffset: '--back-offset',
  gap: '--gap',
  grid: '--grid',
  origin: '--origin',
  registration: '--registration',
  cornerRadius: '--corner-radius',
  marks: '--marks',
  ink: '--ink',
  cover: '--cover',
  profile: '--profile',
  inkLimit: '--ink-limit',
  pageOrder: '--page-order',
  punchboard: '--punchboard',
};
const DPI = { least: 10, most: 2400 };

export const FORMATS: Record<
  ExportFormat,
  {
    takes: FormatOption[] /** It holds the kit's PDF, and so is laid out and selected as for a build. */;
    hasPdf?: boolean;
    /** Its own default, whatever the game's is at home. */
    bleed?: string;
    /** It has bleed though no option asks for any. */
    isBled?: boolean;
    load(options: ExportOptions): Promise<KitExporter>;
  }
> = {
  png: {
    takes: ['dpi', 'bleed', 'cornerRadius'],
    load: async (options) =>
      (await import('./corners.ts')).withRoundCorners((await import('../export/png.ts')).png, options),
  },
  tts: { takes: ['dpi', 'baseUrl'], load: async () => (await import('../export/tts/index.ts')).tts },
  vtt: { takes: ['dpi'], load: async () => (await import('../export/vtt/index.ts')).vtt },
  mpc: { takes: [], isBled: true, load: async () => (await import('../export/shops.ts')).mpc },
  tgc: { takes: [], isBled: true, load: async () => (await import('../export/shops.ts')).tgc },
  press: {
    takes: ['bleed', 'paper', 'profile', 'inkLimit', 'pageOrder', 'punchboard'],
    bleed: '0.125in',
    load: async (options) => (await import('./press.ts')).pressExporter(options),
  },
  cut: {
    takes: [
      'bleed',
      'paper',
      'margin',
      'layout',
      'flip',
      'backOrder',
      'backOffset',
      'gap',
      'registration',
      'cornerRadius',
    ],
    isBled: true,
    load: async (options) => (await import('./cut.ts')).cutExporter(options),
  },
  site: {
    takes: ['dpi', ...PRINT_OPTION_KEYS.flatMap(({ name }) => (name === 'hide' ? [] : name))],
    hasPdf: true,
    load: async (options) => (await import('./site/index.ts')).siteExporter(options),
  },
};

/** Checks the project, then writes `out/GAME/FORMAT/` for each game. A game that cannot be exported keeps its last export. */
export async function exportKits(given: ExportOptions): Promise<ExportResult> {
  const exporter = await exporterFor(given);
  const options = { ...given, bleed: given.bleed ?? FORMATS[given.format].bleed };
  const { format, dpi = exporter.dpi ?? 0, players, onProgress } = options;
  const bleed = printSettings({ bleed: options.bleed }).bleed ?? 0;
  const baseUrl = options.baseUrl === undefined ? undefined : parseBaseUrl(options.baseUrl);
  const pool = new PicturePool();
  try {
    const { hasPdf } = FORMATS[format];
    const isBled = options.bleed === undefined ? FORMATS[format].isBled === true : bleed > 0;
    // Only a PDF has a board cut into tiles, or saves ink.
    const { root, kits, problems, cache } = await prepareKits(
      hasPdf ? options : { ...options, layout: 'single', ink: 'full', isBled },
    );
    checkTargetNames(root, kits, options);
    const selected = await soundOf(async () => {
      if (hasPdf) return selectPrinted(kits, options);
      checkHiddenFields(kits, options);
      return selectFrom(kits, options);
    }, problems);
    const folders: ExportedFolder[] = [];
    const standIns: WaitingRecord[] = [];
    for (const kit of selected) {
      const { game, items, rulebook, view } = kit;
      const isDealt = exporter.isPlayed && game.data.setup;
      const deals = isDealt ? await (await import('../validate/rules/deals.ts')).dealsOf(game, players) : [];
      const waiting = waitingForArt(kit);
      const whole = kits.find((one) => one.game === game) as Kit;
      const order = { kit, whole, game, view, items, rulebook, waiting, dpi, bleed, baseUrl, players, deals };
      exporter.check?.(order, kit.context.problems);
      if (!isSound(kit)) continue;
      const onDrawn = (done: number, total: number) => onProgress?.({ game: game.id, stage: 'drawing', done, total });
      const output = new Output(root, options.out, kit.context.problems);
      const written = await output.writeFolder(`${game.outputName}/${format}`, async (folder) => {
        const last = new LastExport(folder, cache);
        const leftOut = await exporter.write(order, folder, new PictureQueue(pool, onDrawn, cache, last));
        // An export's own phrases may lack a translation, which is found only as it is written.
        if (!isSound(kit)) return undefined;
        last.remember();
        return {
          game: game.id,
          path: folder.path,
          files: [...folder.names].sort(),
          leftOut,
          notes: exporter.notes?.(order),
        };
      });
      if (!written) continue;
      folders.push(written);
      standIns.push(...waiting.filter(({ component }) => !written.leftOut.includes(component.id)));
    }
    if (folders.length > 0) cache.save();
    const diagnostics = problems.list();
    return { ok: !hasErrors(diagnostics), diagnostics, folders, ...countStandIns(standIns) };
  } finally {
    await pool.close();
  }
}

function exporterFor(options: ExportOptions): Promise<KitExporter> {
  const { format, dpi } = options;
  const known = own(FORMATS, format);
  if (!known)
    throw new UsageError(`${quote(format)} is not a format. ${suggest(String(format), Object.keys(FORMATS))}`);
  for (const option of Object.keys(FLAGS) as FormatOption[]) {
    if (options[option] === undefined || known.takes.includes(option)) continue;
    const takers = Object.entries(FORMATS).flatMap(([name, { takes }]) => (takes.includes(option) ? name : []));
    throw new UsageError(`${FLAGS[option]} does not apply to ${format}, only to ${takers.join(', ')}.`);
  }
  if (dpi !== undefined && !(Number.isInteger(dpi) && dpi >= DPI.least && dpi <= DPI.most))
    throw new UsageError(`--dpi: give a whole number from ${DPI.least} to ${DPI.most}, not ${dpi}.`);
  return known.load(options);
}

function parseBaseUrl(typed: string): string {
  if (!/^https?:\/\/[^?#]+$/i.test(typed) || !URL.canParse(typed))
    throw new UsageError(
      `--base-url: ${quote(typed)} is not a folder on the web, such as https://example.com/my-game/.`,
    );
  return new URL(typed).href.replace(/\/?$/, '/');
}
