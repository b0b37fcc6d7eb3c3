// What the page and the server say of printing, exports and snapshots.
import type { Fields, Value } from '../../../model/value.ts';
import type { GameDiff } from '../../../pipeline/diff.ts';
import type { ExportFormat } from '../../../pipeline/export.ts';
import type { Progress } from '../../../pipeline/kit.ts';
import type { PressExportOptions } from '../../../pipeline/press.ts';
import type { KeptSnapshot } from '../../../pipeline/snapshot.ts';
import type { PageProblem } from '../../protocol.ts';

export type { ExportFormat, KeptSnapshot };

/** A key of a game's `print`. */
export interface PrintKey {
  key: string;
  /** As an export's `takes` has it. */
  name: string;
  description: string;
  kind: 'line' | 'choice' | 'boolean' | 'fields';
  choices?: string[];
  /** What the game's own file says, what its base's does, and what the command line does. */
  stored: Value | null;
  inherited?: Value;
  given?: Value;
}

export interface PrintChoices {
  /** The game's file. A lone deck has none. */
  file?: string;
  keys: PrintKey[];
  /** What `hide` may name, and what `--show` did. */
  fields: string[];
  shown: string[];
  /** The languages of its catalogues, and the one that the command line asked for. */
  editions: string[];
  edition?: string;
  players?: { min: number; max: number };
  formats: Record<ExportFormat, { takes: string[]; dpi?: number }>;
}

/** `changes` is the review of what has changed `since` a snapshot. */
export type Product = 'pdf' | 'calibration' | 'changes' | ExportFormat;

export interface JobRequest {
  game: string;
  product: Product;
  lang?: string;
  only?: string[];
  players?: number;
  draft?: boolean;
  /** A snapshot's `ref`. */
  since?: string;
  dpi?: number;
  /** For `png`. */
  bleed?: string;
  baseUrl?: string;
  cornerRadius?: string;
  registration?: string;
  /** For `press`. Its profile must be in the project. */
  press?: PressExportOptions;
  /** For a lone deck, which has no `print` of its own. */
  print?: Fields;
}

export interface MadeFile {
  /** For the route `/made`. */
  id: string;
  /** From the project's folder. */
  path: string;
  /** Of a PDF, or of a folder. */
  pages?: number;
  files?: number;
  /** The pages of the fronts that these backs go behind. */
  behind?: number[];
  onGrid?: string;
}

export interface JobOutcome {
  made: MadeFile[];
  problems: PageProblem[];
  standInNames: string[];
  leftOut: string[];
  notes: string[];
  /** There was nothing to reprint. */
  isUnchanged: boolean;
  changes?: { report: string; editions: string[] } & Partial<
    Pick<GameDiff, 'print' | 'pull' | 'printPages' | 'pullPages'>
  >;
}

/** A job answers with one of these on each line. The last has no `progress`. */
export interface JobNews {
  progress?: Progress;
  outcome?: JobOutcome;
  failure?: string;
}

export interface SnapshotList {
  snapshots: KeptSnapshot[];
  problems: PageProblem[];
  taken?: KeptSnapshot;
}
