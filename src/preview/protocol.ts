// What the server tells the page. Lengths are in millimetres.

export interface FilePlace {
  /** Relative to the project. */
  file: string;
  /** The full path, for an editor. */
  path: string;
  line: number;
  column: number;
}

export interface PageProblem extends FilePlace {
  severity: 'error' | 'warning';
  code: string;
  message: string;
  hint: string;
  source?: string;
  /** The keys of the things that it shows on. */
  things: string[];
  /** The records that have it, as `COMPONENT/RECORD`, whether or not they have a picture. */
  records: string[];
  /** The field of those records that it is about, which they may lack. */
  field?: string;
}

export interface FacePicture {
  /** Equal for pictures that print alike. */
  hash: string;
  width: number;
  height: number;
  /** SVG paths: where to cut, if not round the rectangle, and where to fold. */
  outline?: string;
  folds?: string;
}

/** A card, piece, board, page or sheet. */
export interface GalleryItem {
  /** Unique within a game, and the same from edit to edit. */
  key: string;
  /** Its record's id, which numbered copies share. Absent for a board, a page or a sheet. */
  record?: string;
  name: string;
  count: number;
  front: FacePicture;
  back?: FacePicture;
  /** Where `front` is the net of a box, which shows its back and its sides too. */
  net?: 'tuck' | 'lid' | 'base';
  fields: Record<string, string>;
}

export interface GalleryGroup {
  id: string;
  title: string;
  kind: 'deck' | 'pieces' | 'board' | 'rulebook' | 'sheets';
  /** Its files are broken, and these are its last good pictures. */
  isStale: boolean;
  things: GalleryItem[];
}

export interface GameView {
  id: string;
  title: string;
  version: number;
  groups: GalleryGroup[];
  problems: PageProblem[];
  /** False while a file is broken, since the PDF would be out of date. */
  hasPdf: boolean;
  bleed: number;
  ink: 'full' | 'low';
}

export interface GameSummary {
  id: string;
  title: string;
  version: number;
  errors: number;
  warnings: number;
}

/** Sent on connecting, and after every change. */
export interface Overview {
  games: GameSummary[];
  /** False while a game has yet to be laid out for the first time. */
  isComplete: boolean;
  /** Those that belong to no game. */
  problems: PageProblem[];
  /** Absent where the page may only look. `undo` and `redo` say what those would do. */
  editing?: { root: string; showsEveryGame: boolean; undo?: string; redo?: string };
}

export interface Chart {
  title: string;
  /** A curve runs along numbers; a tally lists values. */
  kind: 'curve' | 'tally';
  note: string;
  bars: { label: string; count: number }[];
}

export interface DeckCharts {
  id: string;
  title: string;
  copies: number;
  charts: Chart[];
  /** Absent unless it has two numbers to plot against each other. */
  numbers?: DeckNumbers;
}

export interface DeckNumbers {
  cards: { key: string; name: string }[];
  /** Each has a value for each card, or null. */
  columns: { field: string; values: (number | null)[] }[];
  /** The fields to plot until others are chosen. */
  first: { x: string; y: string };
}

/** The answer to a search, and the menus that suit what was searched. */
export interface Findings {
  /** Absent where nothing was asked for. */
  keys?: string[];
  /** Why nothing may have been found. */
  hint?: string;
  menus: { field: string; choices: { value: string; label: string }[] }[];
}

export interface HandPile {
  id: string;
  title: string;
  /** The ids of the groups that are shuffled together. */
  groups: string[];
  /** What the game's `setup` deals one player from it, step by step. */
  deals: { amount: number; keys: string[] }[];
}

/** A part of a picture that can be pointed at. */
export interface Hotspot {
  /** An SVG path. */
  outline: string;
  /** Where its box, text or record was typed, and each field that fills it. */
  links: (FilePlace & { kind: string; field?: string })[];
  /** The codes of what went wrong in drawing it. */
  faults: string[];
}

export interface ThingSource {
  place?: FilePlace;
  /** The front's, then the back's. The largest come first. */
  sides: Hotspot[][];
}

/** The widths, in pixels, that a picture can be asked for at. Few, so that zooming mostly hits a cache. */
export const PICTURE_WIDTHS = [160, 320, 480, 640, 960, 1280, 1920, 2560, 3840];
