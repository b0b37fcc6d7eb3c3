import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packFont, readTables } from '../../src/engine/text/sfnt.ts';
import { REPOSITORY } from './project.ts';

export const bundled = (name) => readFileSync(`${REPOSITORY}/assets/fonts/${name}.ttf`);

/** A real package. */
export const INTER = '@fontsource-variable/inter';

export const interFile = (style) =>
  readFileSync(`${REPOSITORY}/node_modules/${INTER}/files/inter-latin-wght-${style}.woff2`);

export function installInter(root, under = 'node_modules') {
  cpSync(join(REPOSITORY, 'node_modules', INTER), join(root, under, INTER), { recursive: true });
  return root;
}

/** A package's files, laid out as Fontsource does. Each sheet is a list of fonts, with the characters that they are for. */
export function fontPackage(name, sheets) {
  const files = {};
  for (const [sheet, subsets] of Object.entries(sheets)) {
    const rules = subsets.map(([bytes, range], index) => {
      files[`node_modules/${name}/files/${sheet}-${index}.woff2`] = bytes;
      return `@font-face {\n  font-weight: ${Number.parseInt(sheet, 10)};\n  src: url(./files/${sheet}-${index}.woff2) format('woff2');\n  unicode-range: ${range};\n}\n`;
    });
    files[`node_modules/${name}/${sheet}.css`] = rules.join('\n');
  }
  return files;
}

/** A font that has every character from `first` to `last`, all drawn as one glyph of Fira Sans. */
function fontOfOneGlyph(glyph, first, last) {
  const tables = readTables(bundled('FiraSans-Regular'));
  const words = [1, 0x3000a, 12, 13 << 16, 28, 0, 1, first, last, glyph];
  tables.set('cmap', { bytes: Buffer.from(Uint32Array.from(words).buffer).swap32(), checksum: 0 });
  return packFont(tables);
}

/** Stands in for a Noto Sans. Each has a glyph of its own, so a picture tells which was used. */
export function noto(id, glyph, first = 0x3000, last = 0xffef) {
  const range = `U+${first.toString(16)}-${last.toString(16)}`;
  return fontPackage(`@fontsource/noto-sans-${id}`, { 400: [[fontOfOneGlyph(glyph, first, last), range]] });
}
