import type { Problems } from '../model/diagnostics/diagnostic.ts';
import type { Origin } from '../model/diagnostics/origin.ts';
import type { Files } from '../model/project/document.ts';
import type { Game } from '../model/project/project.ts';
import type { Fields } from '../model/value.ts';
import type { Meter } from '../syntax/cel/meter.ts';

/** What every step of loading a game needs. */
export interface Loading {
  files: Files;
  game: Game;
  problems: Problems;
  /** All of the game's `derive` and `where` share it. */
  meter: Meter;
}

/** A record as it was typed, before `matrix`, `per-player`, `derive` and ids. */
export interface Row {
  fields: Fields;
  origin: Origin;
  /** For the fields that were not typed under their own key. */
  fieldOrigins?: Record<string, Origin>;
}
