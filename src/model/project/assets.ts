import type { Color } from '../color.ts';
import type { Located } from './document.ts';
import type { TypedStyle } from './vocabulary.ts';

export const FONT_STYLES = ['regular', 'italic', 'bold', 'bold-italic'] as const;

/** A family's files, in the order of FONT_STYLES. */
export type FontFiles = (Located | undefined)[];

export const FONT_SCOPES = ['@fontsource', '@fontsource-variable'] as const;
export const FONT_PACKAGE = /^@fontsource(-variable)?\/[a-z\d][a-z\d-]*$/;

/** Whether what was typed for a font is meant as a package, however it is spelt. A file's name has an ending. */
export const namesFontPackage = (typed: string) => /^\s*(@|fontsource[/-])[^.]*$/i.test(typed);

/** One of a game's `icons`. */
export interface NamedIcon {
  /** A file, or one of the bundled set. Absent where that has been reported. */
  art?: Located;
  color?: Color;
  /** How the 2 of `{mana 2}` is set. */
  label?: TypedStyle;
}

export const BUNDLED_PREFIX = 'game-icons:';
const FILE_NAME = /\.(svg(#.+)?|png|jpe?g|webp|gif|tiff?|bmp|psd|avif|heic|pdf)$/i;

/** Parts `icons.svg#wood` into the file and the id of a layer in it. */
export function splitLayer(typed: string): [file: string, layer?: string] {
  const [, file = typed, layer] = /^(.*?\.svg)#(.*)$/i.exec(typed.trim()) ?? [];
  return [file, layer];
}

/** Whether a value is plainly meant as art: a picture's file name, or a bundled icon. */
export function namesArt(value: unknown): value is string {
  return typeof value === 'string' && (value.startsWith(BUNDLED_PREFIX) || FILE_NAME.test(value));
}
