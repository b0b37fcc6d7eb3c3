import type { Order } from '../export/exporter.ts';
import type { LayoutContext } from '../layout/context.ts';
import type { CoverList } from '../layout/pages/cover-lists.ts';
import type { Cache } from '../model/cache.ts';
import type { Face } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import type { PrintSettings } from '../model/print.ts';
import type { Game } from '../model/project/project.ts';
import type { RecordView } from '../model/project/record-view.ts';

export interface Progress {
  game: string;
  stage: string;
  done: number;
  total: number;
}

export interface ProjectOptions {
  /** The project's folder. Default: the current one. */
  root?: string;
  /** Game ids, or paths of single decks from `root`. Default: every game. */
  targets?: readonly string[];
  /** Just this sheet of each target that is a workbook. */
  sheet?: string;
  /** The row of the header, as in `3`, or two, as in `'2-3'`, in each spreadsheet that is a target and of no game. */
  header?: number | string;
  /** A language that the games have a catalogue for. Default: each game's own. */
  lang?: string;
  onProgress?(progress: Progress): void;
}

/** A game, checked and laid out. */
export interface Kit {
  game: Game;
  view: RecordView;
  settings: PrintSettings;
  context: LayoutContext;
  items: Item[];
  /** The rulebook's pages. */
  rulebook: Face[];
  /** Its scaled pictures, from run to run. */
  cache: Cache;
}

/** What is exported, with the kit that it is from: as it was selected, and `whole`. */
export interface KitOrder extends Order {
  kit: Kit;
  whole: Kit;
}

/** How a file differs from the whole, finished kit. Its name and lists go on the cover. */
export interface Edition {
  name?: string;
  lists?: CoverList[];
  /** Whatever has an error is marked. */
  isDraft?: boolean;
}
