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
  name: string;
  count: number;
  front: FacePicture;
  back?: FacePicture;
  fields: Record<string, string>;
}

export interface GalleryGroup {
  id: string;
  title: string;
  kind: 'deck' | 'pieces' | 'board' | 'rulebook' | 'sheets';
  /** Groups that share one are shuffled together. */
  pile?: string;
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
  /** How many cards the game's `setup` deals from each deck. */
  hands: Record<string, number>;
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
}

/** The widths, in pixels, that a picture can be asked for at. Few, so that zooming mostly hits a cache. */
export const PICTURE_WIDTHS = [160, 320, 480, 640, 960, 1280, 1920, 2560, 3840];
