import { type Edges, fitsIn, inset, type Point, type Rect, rectOf, type Size, turned } from '../geometry/shapes.ts';
import { oneOf } from './choice.ts';
import { Fault, readOption, UsageError } from './diagnostics/diagnostic.ts';
import { quote } from './diagnostics/message.ts';
import { MAX_BLEED } from './face/face.ts';
import { formatMm, MM, parseFixedLength } from './length.ts';
import { formatSize, PAPER_SIZES, parseSize } from './size.ts';

export const LAYOUTS = ['duplex', 'manual-duplex', 'fold', 'fronts', 'single'] as const;
export const MARKS = ['crosses', 'edges', 'lines', 'none'] as const;
export const BACK_ORDERS = ['same', 'reverse'] as const;

/** What print shops ask for. */
export const SHOP_BLEED = 3 * MM;

export interface GridCount {
  columns: number;
  rows: number;
}

/** Label sheets or perforated cards: paper whose places are already cut. */
export interface PrecutStock extends GridCount {
  /** The first place. */
  cell: Rect;
  /** Its places are for pieces that are cut to a shape. */
  isShaped: boolean;
}

export interface PrintSettings {
  paper: Size;
  margin: number;
  layout: Exclude<(typeof LAYOUTS)[number], 'manual-duplex'>;
  /** The sheets are those of `duplex`, but are turned by hand, so their backs are a file of their own. */
  isManual: boolean;
  backOrder: (typeof BACK_ORDERS)[number];
  flip: 'long' | 'short';
  backOffset: Point;
  /** Absent: cards share their cut lines. */
  bleed?: number;
  /** The least room between one trim and the next, across and down. On a grid it is exact. */
  gap: Point;
  /** Null: `none`, which sets aside a grid that the game or its base has. */
  grid?: GridCount | null;
  /** The top left of the grid. Absent: it is centred on the paper. */
  origin?: Point;
  /** The grid, once it is known what goes on it. */
  stock?: PrecutStock;
  marks: (typeof MARKS)[number];
  stockMarks: (typeof MARKS)[number];
  ink: 'full' | 'low';
  hide: string[];
  cover: boolean;
}

export type Ink = PrintSettings['ink'];

/** What layout may know. A Face is the same in any ink, and the view hides fields. */
export type PaperSettings = Omit<PrintSettings, 'ink' | 'hide'>;

/** Print options as people type them, on the command line or under a game's `print`. */
export interface PrintOptions {
  paper?: string;
  margin?: string;
  layout?: (typeof LAYOUTS)[number];
  backOrder?: PrintSettings['backOrder'];
  flip?: PrintSettings['flip'];
  backOffset?: string;
  bleed?: string;
  gap?: string;
  grid?: string;
  origin?: string;
  marks?: PrintSettings['marks'];
  ink?: PrintSettings['ink'];
  /** Adds to the game's `print.hide`. */
  hide?: string[];
  /** Prints fields that `print.hide` hides. A game cannot say this. */
  show?: string[];
  cover?: boolean;
}

export function lengthBetween(least: number, most: number): (typed: unknown) => number {
  return (typed) => {
    const length = parseFixedLength(typed);
    if (length >= least && length <= most + 1e-6) return length;
    throw new Fault(
      'bad-value',
      `${quote(typed)} is out of range`,
      `Give a length from ${formatMm(least)} to ${formatMm(most)}.`,
    );
  };
}

const DECIMAL_COMMA = /(?<=\d),(?=\d)/g;

function pairBetween(least: number, most: number, what: string, example: string): (typed: unknown) => Point {
  return (typed) => {
    const parts = String(typed).split(',');
    if (parts.length !== 2) {
      const pointed = String(typed).replace(DECIMAL_COMMA, '.');
      const hint =
        pointed !== String(typed) && pointed.split(',').length === 2
          ? `A comma parts X from Y, so write decimals with a point: ${pointed}.`
          : `Write X,Y, as in ${example}.`;
      throw new Fault('bad-value', `${quote(typed)} is not ${what}`, hint);
    }
    const [x, y] = parts.map(lengthBetween(least, most)) as [number, number];
    return { x, y };
  };
}

function parseGap(typed: unknown): Point {
  const [, whole, rest, unit] = (typeof typed === 'string' && /^(\d+),(\d+) ?(mm|cm|in|pt)$/i.exec(typed.trim())) || [];
  if (unit) {
    const hint = `Write ${whole}.${rest}${unit} for one gap, or ${whole}${unit},${rest}${unit} for across and down.`;
    throw new Fault('bad-value', `${quote(typed)} could be one length or two`, hint);
  }
  return pairBetween(0, 50 * MM, 'a gap', '2mm,3mm')(String(typed).includes(',') ? typed : [typed, typed]);
}

function parseGrid(typed: unknown): GridCount | null {
  if (typed === 'none') return null;
  const [, columns, rows] = (/^([1-9]\d?) ?[x×] ?([1-9]\d?)$/i.exec(String(typed).trim()) ?? []).map(Number);
  if (columns && rows) return { columns, rows };
  const hint = 'Write how many places there are across and down, each from 1 to 99, as in 2x4; or none.';
  throw new Fault('bad-value', `${quote(typed)} is not a grid`, hint);
}

function parseLayout(typed: unknown): Pick<PrintSettings, 'layout' | 'isManual'> {
  const layout = oneOf(LAYOUTS)(typed);
  return layout === 'manual-duplex' ? { layout: 'duplex', isManual: true } : { layout, isManual: false };
}

type SettingName = Exclude<keyof PrintOptions, 'show'>;

const fieldsIn = (typed: unknown = []) => [typed].flat().map(String);

const PARSERS: { [Name in Exclude<SettingName, 'layout'>]: (typed: unknown) => PrintSettings[Name] } = {
  paper: (typed) => parseSize(String(typed).replace(/^12 ?x ?18(?=(-landscape)?$)/i, 'arch-b'), PAPER_SIZES),
  margin: lengthBetween(0, 100 * MM),
  backOrder: oneOf(BACK_ORDERS),
  flip: oneOf(['long', 'short']),
  backOffset: pairBetween(-20 * MM, 20 * MM, 'an offset', '1.5mm,-0.5mm'),
  bleed: lengthBetween(0, MAX_BLEED),
  gap: parseGap,
  grid: parseGrid,
  origin: pairBetween(0, 1000 * MM, 'a place on the paper', '9.75mm,15mm'),
  marks: oneOf(MARKS),
  ink: oneOf(['full', 'low']),
  hide: fieldsIn,
  cover: (typed) => typed !== false,
};

export const PRINT_OPTION_KEYS = ['layout', ...Object.keys(PARSERS)].map((name) => ({
  name: name as SettingName,
  key: name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
}));

export function parsePrintOption(name: SettingName, typed: unknown): Partial<PrintSettings> {
  return name === 'layout' ? parseLayout(typed) : { [name]: PARSERS[name](typed) };
}

const DEFAULTS: Omit<PrintSettings, 'cover'> = {
  paper: parseSize('a4', PAPER_SIZES),
  margin: 5 * MM,
  layout: 'duplex',
  isManual: false,
  backOrder: 'same',
  flip: 'long',
  backOffset: { x: 0, y: 0 },
  gap: { x: 0, y: 0 },
  marks: 'crosses',
  stockMarks: 'none',
  ink: 'full',
  hide: [],
};

/** The defaults, then the game's `print`, then the caller's options. */
export function printSettings(options: PrintOptions = {}, gameDefaults: Partial<PrintSettings> = {}): PrintSettings {
  const settings = { ...DEFAULTS, ...gameDefaults };
  for (const { name, key } of PRINT_OPTION_KEYS) {
    if (options[name] !== undefined)
      Object.assign(
        settings,
        readOption(key, () => parsePrintOption(name, options[name])),
      );
  }
  const shown = fieldsIn(options.show);
  const both = fieldsIn(options.hide).find((field) => shown.includes(field));
  if (both !== undefined) throw new UsageError(`--hide and --show both name ${quote(both)}. Leave it out of one.`);
  settings.hide = [...new Set([...(gameDefaults.hide ?? []), ...settings.hide])].filter(
    (field) => !shown.includes(field),
  );
  readOption('margin', () => checkRoom(settings));
  // Marks that a game asks for are meant for its stock only if the grid is the game's too.
  if (options.marks !== undefined || (gameDefaults.marks && gameDefaults.grid)) settings.stockMarks = settings.marks;
  // `single` has no cover by default, since a print shop would take that page for a card.
  return { cover: settings.layout !== 'single', ...settings };
}

/** Refuses an option that the layout would pass over. A game's own `print` may hold such keys, for when it is printed otherwise. */
export function checkOptionsApply(options: PrintOptions, settings: PrintSettings): void {
  const { backOrder, marks, gap, grid = 'none', origin } = options;
  const { layout, isManual } = settings;
  if (origin !== undefined && !settings.grid)
    throw new UsageError('--origin is where a grid starts. Add one, as in --grid 3x3, or leave this out.');
  if (layout === 'single' && (grid !== 'none' || origin !== undefined))
    throw new UsageError('--layout single prints each piece alone, on no grid. Leave out --grid and --origin.');
  if (backOrder !== undefined && !isManual)
    throw new UsageError('--back-order is for --layout manual-duplex. Add that, or leave this out.');
  if (layout === 'single' && (gap !== undefined || (marks ?? 'none') !== 'none'))
    throw new UsageError('--layout single prints each piece alone, with no marks or gap. Leave out --marks and --gap.');
}

export function checkRoom({ paper = DEFAULTS.paper, margin = DEFAULTS.margin }: Partial<PrintSettings>): true {
  const { width, height } = printableArea({ paper, margin });
  if (Math.min(width, height) >= 20 * MM) return true;
  const message = `a margin of ${formatMm(margin)} leaves no room on ${formatSize(paper)} paper`;
  throw new Fault('bad-value', message, 'Choose a smaller margin, or larger paper.');
}

export function printableArea({ paper, margin }: Pick<PrintSettings, 'paper' | 'margin'>): Rect {
  return inset(rectOf(paper), margin);
}

/** How far the printer's margin reaches into a page that lies in the middle of the paper, turned if it must be. */
export function pageMargins(page: Size, { paper, margin }: PaperSettings): Edges {
  const sheet = fitsIn(page, paper) ? paper : turned(paper);
  const reach = (side: keyof Size) => Math.min(margin, Math.max(0, margin - (sheet[side] - page[side]) / 2));
  return [reach('height'), reach('width'), reach('height'), reach('width')];
}

/** How far text keeps from a cut. Printers give it as 3mm or as 1/8 in. */
export const SAFE_MARGIN = 3 * MM;

/** A shaped piece cannot share a cut line, so it always has bleed of its own. */
export function shapedBleed({ bleed, layout }: PaperSettings): number {
  return bleed ?? (layout === 'single' ? SHOP_BLEED : 1.5 * MM);
}
