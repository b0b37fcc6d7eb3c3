// What the page is told of fonts.
import type { SortedFamily } from '../../pipeline/inspect/fonts.ts';

export interface FontsView {
  /** The Fontsource packages. */
  installed: string[];
  /** Where to install more. */
  folder: string;
  /** What the game's families that are given as files call themselves, by their keys. */
  names: [key: string, name: string][];
}

export interface SortFontsRequest {
  files: { name: string; base64: string }[];
}

export type SortFontsReply = { families: SortedFamily[] } | { reason: string };
