import type { Size } from '../geometry/shapes.ts';
import type { Palette } from '../model/color.ts';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import type { Origin } from '../model/diagnostics/origin.ts';
import type { Picture } from '../model/face/picture.ts';
import type { FontFiles, NamedIcon } from '../model/project/assets.ts';
import type { Document, Files } from '../model/project/document.ts';
import type { Translation } from '../model/project/translation.ts';
import type { StoredFile } from '../model/stored-file.ts';
import type { Interpolation } from '../syntax/scope.ts';
import { ArtStore } from './art/store.ts';
import { DeckFit } from './boxes/deck-sizes.ts';
import { loadFlexbox } from './boxes/yoga.ts';
import { FontBook } from './text/font-book.ts';
import type { Lexicon } from './text/lexicon.ts';
import type { Writing } from './text/script-fonts.ts';

/** What boxes are drawn with. It knows a game's fonts, art and colours, and nothing of its components. */
export interface Engine extends EngineOptions {
  fonts: FontBook;
  art: ArtStore;
  deckFit: DeckFit;
  /** The names of the records that have been drawn with an `image-fallback`, by a key for each record. */
  standIns: Map<string, StandInUse>;
  /** The compiled values that have a loop, for the lints to ask after layout which fields it shadowed. */
  looping: { interpolation: Interpolation; origin: Origin }[];
}

/** A record that has been drawn with an `image-fallback`. */
interface StandInUse {
  component: string;
  /** Its `@index`, which the parts of a board lack. */
  index?: number;
  name: string;
}

export interface EngineOptions {
  palette: Palette;
  lexicon: Lexicon;
  /** By name. One that could not be read is absent. */
  templates: ReadonlyMap<string, Document>;
  problems: Problems;
  translation?: Translation;
  /** How far a background runs past an outline that is not the plain rectangle. */
  shapedBleed: number;
  /** Every face is printed with bleed of its own. */
  isBled?: boolean;
  /** What `{ID/RECORD}` prints. Throws a Fault. */
  nameOf(id: string, record: string): string;
  /** The size of the face that a box's `show` names. Throws a Fault. */
  sizeOfShown(name: string): Size;
  /** Set for the template of a cover or a rulebook, which has a `content` box. */
  drawsPage?: boolean;
  /** Is told of each picture as it is placed, so that scaling it need not wait for the rest of the layout. */
  onPicture?(picture: Picture, printedWidth: number): void;
}

export interface EngineAssets {
  files: Files;
  fonts: ReadonlyMap<string, FontFiles>;
  icons: ReadonlyMap<string, NamedIcon>;
  writing: Writing;
  /** Is given each file of art that is opened. */
  keptFiles?: Set<StoredFile>;
}

export async function createEngine(
  { files, fonts, icons, writing, keptFiles }: EngineAssets,
  options: EngineOptions,
): Promise<Engine> {
  await loadFlexbox();
  const { problems } = options;
  return {
    ...options,
    fonts: new FontBook(fonts, files, problems, writing),
    art: new ArtStore(icons, files, problems, keptFiles),
    deckFit: new DeckFit(),
    standIns: new Map(),
    looping: [],
  };
}
