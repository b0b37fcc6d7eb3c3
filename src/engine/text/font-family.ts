import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import { type FontFiles, namesFontPackage } from '../../model/project/assets.ts';
import type { Files } from '../../model/project/document.ts';
import { FontSource } from './font-file.ts';
import { type FontPackage, findPackage } from './font-package.ts';
import type { FontChoice } from './shaper.ts';
import { Typeface } from './typeface.ts';

/** One file of a face. It is read when it is first used, and is undefined if that has been reported. */
interface FaceFile {
  typeface(): Typeface | undefined;
  /** Absent where it is the whole face. */
  covers?(text: string): boolean;
}

/** A family's faces, in the order of FONT_STYLES. */
export type Family = ((() => FaceFile[]) | undefined)[];

export function once<T>(make: () => T): () => T {
  let made: [T] | undefined;
  return () => (made ??= [make()])[0];
}

/** Undefined where its regular cannot be read, which is reported. */
export function openFamily(styles: FontFiles, files: Files, problems: Problems): Family | undefined {
  const family: Family = [];
  for (const [named, file] of styles.entries()) {
    if (!file) continue;
    const { origin, value } = file;
    const faces = problems.attempt(origin, () => {
      if (namesFontPackage(value))
        return facesOf(findPackage(value.trim(), files.fontPackages), named, origin, problems);
      const path = files.resolve(origin.source.file, value);
      return facesOf(new FontSource(files.bytes(path), path), named, origin, problems);
    });
    for (const [style, face] of faces?.entries() ?? [])
      if (face && (style === named || !styles[style])) family[style] = face;
  }
  return family[0] && family;
}

/** The face that a font is named for, and those that follow from it, as a variable font's bold does. May throw a Fault. */
export function facesOf(font: FontSource | FontPackage, named: number, origin: Origin, problems: Problems): Family {
  const faceOf = (style: number): FaceFile[] => {
    const parts = font instanceof FontSource ? [{ open: () => font, covers: undefined }] : font.filesFor(style);
    return parts.map(({ open, covers }) => ({
      covers,
      typeface: once(() => problems.attempt(origin, () => Typeface.open(open().bytesFor(style)))),
    }));
  };
  const own = faceOf(named);
  if (!own[0]?.typeface()) return [];
  return [0, 1, 2, 3].map((style) => {
    if (style === named) return () => own;
    if ((style & named) !== named || !font.offers(style, named)) return undefined;
    return once(() => {
      const derived = problems.attempt(origin, () => faceOf(style));
      return derived?.[0]?.typeface() ? derived : own;
    });
  });
}

/**
 * The files of the family's nearest face that may have some text, or with no text all of them. Weight or slant that
 * the face lacks is drawn in.
 */
export function* choicesIn(family: Family, style: number, text?: string): Generator<FontChoice> {
  const found = [style, style & 2, style & 1].find((candidate) => family[candidate]) ?? 0;
  for (const { typeface: open, covers } of family[found]?.() ?? []) {
    const typeface = text === undefined || !covers || covers(text) ? open() : undefined;
    if (typeface)
      yield { typeface, covers, font: typeface.variant((style & 2) > (found & 2), (style & 1) > (found & 1)) };
  }
}
