import type { Path, Point, Segment } from '../geometry/shapes.ts';
import { transformPath } from '../geometry/shapes.ts';
import type { FontFile, TextRun } from '../model/face/face.ts';
import { memoized } from '../support/memoized.ts';
import { type OpenedFont, openedFont } from './pdfkit.ts';

/** In ems: the stand-ins for a missing italic and bold. */
export const SLANT = 0.2;
export const EMBOLDEN = 0.035;

function glyphPath(font: OpenedFont, id: number): Path {
  let [x, y] = [0, 0];
  return font.getGlyph(id).path.commands.map(({ command, args }): Segment => {
    if (command === 'closePath') return ['Z'];
    const [fromX, fromY] = [x, y];
    [x, y] = args.slice(-2) as [number, number];
    if (command === 'bezierCurveTo') return ['C', ...args];
    if (command !== 'quadraticCurveTo') return [command === 'moveTo' ? 'M' : 'L', x, y];
    const [pullX, pullY] = [2 * args[0], 2 * args[1]];
    return ['C', (fromX + pullX) / 3, (fromY + pullY) / 3, (x + pullX) / 3, (y + pullY) / 3, x, y];
  });
}

const outlines = memoized((_: FontFile) => new Map<string, Path>());

/** Each letter of a run, and where it prints. A letter of one size is always the same path, so it is formatted once. */
export function letterPaths({ font, size, words, stretch, x, y }: TextRun): { path: Path; at: Point }[] {
  const file = openedFont(font.file);
  const known = outlines(font.file);
  const scale = size / file.unitsPerEm;
  const lean = font.slant ? SLANT : 0;
  const letters: { path: Path; at: Point }[] = [];
  let pen = 0;
  for (const { glyphs, space } of words) {
    for (const { id, advance, dx, dy } of glyphs) {
      const key = `${id} ${size} ${lean}`;
      const path = known.get(key) ?? transformPath(glyphPath(file, id), [scale, 0, lean * scale, -scale, 0, 0]);
      known.set(key, path);
      if (path.length > 0) letters.push({ path, at: { x: x + (pen + dx + lean * dy) * size, y: y - dy * size } });
      pen += advance;
    }
    if (space > 0) pen += stretch;
  }
  return letters;
}
