import type { CatalogueEntry, PrintedText } from '../../model/project/catalogue-texts.ts';
import type { FacePicture, FilePlace, PageProblem } from '../protocol.ts';
import type { WhyNot } from './protocol.ts';

/** A game's editions, and what the catalogue of one of them holds now. */
export interface Editions {
  /** The game's own language. */
  sourceLang?: string;
  langs: string[];
  /** The one that was asked for, or else the first. */
  chosen?: { lang: string; place: FilePlace; entries: CatalogueEntry[]; lock?: WhyNot };
}

/** Absent texts are those of a game with errors, in which not every one can be seen. */
export interface PrintedTexts {
  texts?: PrintedText[];
}

/** Each is at the entry whose `keyOfText` it has. */
export type EditionProblems = (PageProblem & { entry: string })[];

export interface EditionSample {
  name: string;
  faces: FacePicture[];
}

export interface TranslateRequest {
  game: string;
  lang: string;
}
