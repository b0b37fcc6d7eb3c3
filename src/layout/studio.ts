import type { Problems } from '../model/diagnostic.ts';
import type { Picture } from '../model/face.ts';
import type { PrintSettings } from '../model/print.ts';
import type { Game, Project } from '../model/project.ts';
import { RecordView } from '../model/record-view.ts';
import { ArtStore } from './art/store.ts';
import { FaultLog } from './faults.ts';
import type { LayoutMemory } from './memory.ts';
import { FontBook } from './text/font-book.ts';
import { loadShaping } from './text/typeface.ts';

/** Everything that laying out one game draws on. */
export interface Studio {
  project: Project;
  game: Game;
  view: RecordView;
  /** Layout reads the page's size for tiles and rulebooks, and `bleed` for shaped pieces. */
  settings: PrintSettings;
  fonts: FontBook;
  art: ArtStore;
  problems: Problems;
  faults: FaultLog;
  /** Given where the game is laid out again and again. */
  memory?: LayoutMemory;
  /** Is told of each picture as it is placed, so that scaling it need not wait for the rest of the layout. */
  onPicture?(picture: Picture, printedWidth: number): void;
}

export async function createStudio(
  project: Project,
  game: Game,
  settings: PrintSettings,
  problems: Problems,
): Promise<Studio> {
  await loadShaping();
  const fonts = new FontBook(game, project.files, problems);
  const art = new ArtStore(game, project.files, problems);
  return {
    project,
    game,
    view: new RecordView(game, settings.hide),
    settings,
    fonts,
    art,
    problems,
    faults: new FaultLog(game, problems),
  };
}
