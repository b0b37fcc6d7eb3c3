// Plain words for what can be made. A print option that has none here goes by its key and the schema's description.
import { PRINT_OPTION_KEYS } from '../../../../model/print.ts';
import type { Product } from '../../../editor/making/protocol.ts';

export type Offered = Exclude<Product, 'changes'>;

export const PRODUCTS: Record<Offered, { title: string; what: string; deed: string }> = {
  pdf: { title: 'Print and play', what: 'A PDF to print and cut out.', deed: 'Make the PDF' },
  calibration: {
    title: 'Test your printer',
    what: 'A sheet that shows whether your printer prints true, and how far its backs drift. Print it once, and enter what it says here.',
    deed: 'Make the test sheet',
  },
  site: {
    title: 'Website',
    what: 'A gallery with search, the rules and the PDF, for playtesters. Open its index.html, or put the folder on any web host.',
    deed: 'Export',
  },
  png: { title: 'Pictures', what: 'A PNG of every front, back, board and page of the rules.', deed: 'Export' },
  tts: { title: 'Tabletop Simulator', what: 'The whole kit, as one saved object.', deed: 'Export' },
  vtt: {
    title: 'VirtualTabletop.io',
    what: 'The whole kit, as one file for a free table that runs in a browser.',
    deed: 'Export',
  },
  mpc: { title: 'MakePlayingCards', what: 'The decks, as pictures at the sizes of this print shop.', deed: 'Export' },
  tgc: { title: 'The Game Crafter', what: 'The decks, as pictures at the sizes of this print shop.', deed: 'Export' },
  press: {
    title: 'Printing press',
    what: 'A CMYK PDF of each component, for DriveThruCards or a manufacturer, and a list to send for a quote.',
    deed: 'Export',
  },
  cut: {
    title: 'Cutting machine',
    what: 'Sheets with marks for a Silhouette, and their outlines as SVG and DXF.',
    deed: 'Export',
  },
};

interface KeyWords {
  label: string;
  /** What holds where nothing is said. */
  usual: string;
  help?: string;
  choices?: Record<string, string>;
}

export const KEY_WORDS: Record<string, KeyWords> = {
  layout: {
    label: 'Backs',
    help: '',
    usual: 'duplex',
    choices: {
      duplex: 'Printed on both sides',
      'manual-duplex': 'Both sides, turned by hand',
      fold: 'Beside the fronts, to fold over',
      fronts: 'None, for sleeves',
      single: 'One side a page, for a print shop',
    },
  },
  paper: { label: 'Paper', usual: 'a4', help: '', choices: { 'arch-b': '12 × 18 in', sra3: 'SRA3' } },
  margin: { label: 'Margin', usual: '5mm' },
  backOrder: {
    label: 'Order of the backs',
    usual: 'same',
    help: 'For sheets that are turned by hand.',
    choices: { same: 'As the fronts', reverse: 'Reversed' },
  },
  flip: {
    label: 'The printer turns the sheet on',
    usual: 'long',
    help: '',
    choices: { long: 'Its long edge', short: 'Its short edge' },
  },
  backOffset: { label: 'Move the backs', usual: '0mm,0mm', help: 'Right and down, as in 1.5mm,-0.5mm.' },
  bleed: { label: 'Bleed', usual: 'None', help: 'Colour past each card’s cut, as in 3mm.' },
  gap: { label: 'Gap', usual: 'None', help: 'Room between cards, as in 2mm; or across and down, as in 2mm,3mm.' },
  grid: { label: 'Grid', usual: 'None', help: 'For labels or perforated cards: places across and down, as in 3x3.' },
  origin: { label: 'Corner of the grid', usual: 'Centred', help: 'From the paper’s top left, as in 9.75mm,15mm.' },
  marks: {
    label: 'Cut marks',
    usual: 'crosses',
    help: '',
    choices: { crosses: 'Crosses at the corners', edges: 'Only round the edge', lines: 'Lines along every cut' },
  },
  ink: { label: 'Ink', usual: 'full', help: '', choices: { full: 'Full colour', low: 'Low: no fills or art' } },
  hide: { label: 'Fields to leave off', usual: '', help: '' },
  cover: { label: 'Cover', usual: 'Yes, except for a print shop', help: 'The contents, how to print, and a ruler.' },
};

export const PAGE_ORDER_WORDS = {
  'back-first': 'Each back, then its front (DriveThruCards)',
  'front-first': 'Each front, then its back',
  'backs-last': 'All the fronts, then the backs',
};

export const REGISTRATION_WORDS = {
  compact: 'Compact, for the most cards',
  standard: 'Standard, with 20mm arms',
  four: 'An L at each corner',
};

export function languageName(lang: string): string {
  try {
    return new Intl.DisplayNames('en', { type: 'language' }).of(lang) ?? lang;
  } catch {
    return lang;
  }
}

const CONTROLS = new Map([
  ['dpi', 'Pixels an inch'],
  ['corner-radius', 'Round corners'],
  ['profile', 'Colour profile'],
  ['ink-limit', 'Ink limit'],
  ['punchboard', 'Punchboard'],
  ['only', 'Include'],
  ['players', 'Players'],
  ['lang', 'Edition'],
  ['base-url', 'Where the pictures will be hosted'],
  ...PRINT_OPTION_KEYS.map(({ key, name }) => [key, KEY_WORDS[name]?.label] as const),
]);

/** A message of the library's, with the page's own names for the command line's options. */
export const withControls = (text: string) =>
  text.replace(/(?<=^| )--([a-z-]+)/g, (option, key) => (CONTROLS.get(key) ? `“${CONTROLS.get(key)}”` : option));
