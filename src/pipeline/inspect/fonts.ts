import { posix } from 'node:path';
import { edges } from '../../engine/box.ts';
import { drawFace } from '../../engine/draw-face.ts';
import { FontBook } from '../../engine/text/font-book.ts';
import { FontSource } from '../../engine/text/font-file.ts';
import { Problems, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import type { Face } from '../../model/face/face.ts';
import { FONT_STYLES, namesFontPackage } from '../../model/project/assets.ts';
import { groupBy } from '../../support/group-by.ts';
import type { Kit } from '../kit.ts';

/** In points. */
const SPECIMEN = { width: 330, height: 52 };
const SPECIMEN_LINES = [
  { text: 'Sphinx of black quartz, judge my vow', fontSize: 17 },
  { text: 'Draw **two** cards, then *discard* one. 0123456789', fontSize: 11 },
];

/** The files of one family, as indexes of those that were given. */
export interface SortedFamily {
  name: string;
  styles: Partial<Record<(typeof FONT_STYLES)[number], number>>;
}

/** Two lines in one of the game's families, or in a package. Undefined where that cannot be read. */
export function specimenOf(font: string, { game, context }: Kit): Face | undefined {
  const problems = new Problems();
  const own = game.fonts.get(font) ?? (font === 'heading' ? game.fonts.get('body') : undefined);
  const styles = own ?? (namesFontPackage(font) ? [{ value: font, origin: game.origin }] : []);
  const fonts = new FontBook(
    new Map([['body', styles]]),
    context.project.files,
    problems,
    context.fonts.scripts.writing,
  );
  if (problems.list().length > 0) return undefined;
  const column = SPECIMEN_LINES.map((line) => ({ ...line, minFontSize: 5, maxLines: 1 }));
  const lexicon = { ...context.lexicon, finder: undefined };
  const box = { column, gap: 2, padding: edges(7), justifyContent: 'center' as const };
  return drawFace(box, SPECIMEN, { ...context, fonts, lexicon, problems }).face;
}

/** What each of the game's families that is given as files calls itself. */
export function familyNamesOf({ game, context }: Kit): [key: string, name: string][] {
  const { files } = context.project;
  return [...game.fonts].flatMap(([key, [regular]]) => {
    const path = regular && unlessFaulty(() => files.resolve(regular.origin.source.file, regular.value));
    const name = path && unlessFaulty(() => nameOf(new FontSource(files.bytes(path), path)));
    return name ? [[key, name]] : [];
  });
}

const nameOf = (font: FontSource) => font.familyName ?? posix.parse(font.name).name;

/** Sorts font files into families and styles, by what they are and not by what they are called. Throws a Fault. */
export function sortFonts(files: readonly { name: string; bytes: Buffer }[]): SortedFamily[] {
  const fonts = files.map(({ name, bytes }) => new FontSource(bytes, name));
  return [...groupBy(fonts, nameOf)].map(([name, members]) => {
    const chosen: (FontSource | undefined)[] = [];
    for (const style of FONT_STYLES.keys()) {
      const fitting = members.filter((font) => font.fitFor(style).isTrue);
      const [best] = fitting.sort((a, b) => a.fitFor(style).distance - b.fitFor(style).distance);
      // One that would be refused when it prints is refused now.
      best?.bytesFor(style);
      // A variable font, or a collection, is named once.
      chosen.push(chosen.includes(best) ? undefined : best);
    }
    const styles = chosen.flatMap((font, style) => (font ? [[FONT_STYLES[style], fonts.indexOf(font)]] : []));
    return { name, styles: Object.fromEntries(styles) };
  });
}
