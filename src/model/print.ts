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
  /** The least room between one trim and the next. */
  gap: number;
  marks: (typeof MARKS)[number];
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
  marks?: PrintSettings['marks'];
  ink?: PrintSettings['ink'];
  /** Adds to the game's `print.hide`. */
  hide?: string[];
  /** Prints fields that `print.hide` hides. A game cannot say this. */
  show?: string[];
  cover?: boolean;
}

function lengthBetween(least: number, most: number): (typed: unknown) => number {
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

function parseOffset(typed: unknown): Point {
  const parts = String(typed).split(',');
  if (parts.length !== 2)
    throw new Fault('bad-value', `${quote(typed)} is not an offset`, 'Write X,Y, as in 1.5mm,-0.5mm.');
  const [x, y] = parts.map(lengthBetween(-20 * MM, 20 * MM)) as [number, number];
  return { x, y };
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
  backOffset: parseOffset,
  bleed: lengthBetween(0, MAX_BLEED),
  gap: lengthBetween(0, 50 * MM),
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
  gap: 0,
  marks: 'crosses',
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
  // `single` has no cover by default, since a print shop would take that page for a card.
  return { cover: settings.layout !== 'single', ...settings };
}

/** Refuses an option that the layout would pass over. A game's own `print` may hold such keys, for when it is printed otherwise. */
export function checkOptionsApply({ backOrder, marks, gap }: PrintOptions, { layout, isManual }: PrintSettings): void {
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

/** A shaped piece cannot share a cut line, so it always has bleed of its own. */
export function shapedBleed({ bleed, layout }: PaperSettings): number {
  return bleed ?? (layout === 'single' ? SHOP_BLEED : 1.5 * MM);
}
