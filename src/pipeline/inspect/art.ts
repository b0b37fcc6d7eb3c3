import { bundledSet } from '../../engine/art/bundled-icons.ts';
import { ArtStore } from '../../engine/art/store.ts';
import { drawFace } from '../../engine/draw-face.ts';
import { Problems } from '../../model/diagnostics/diagnostic.ts';
import { wholeFile } from '../../model/diagnostics/origin.ts';
import type { Face } from '../../model/face/face.ts';
import { faceHash } from '../../model/face/face-hash.ts';
import { MM } from '../../model/length.ts';
import { slug } from '../../model/names.ts';
import { own } from '../../model/value.ts';
import type { Kit } from '../kit.ts';

const MOST_FOUND = 240;
const THUMBNAIL = { width: 15 * MM, height: 15 * MM };
/** White icons are common, and must show too. */
const GROUND = '#e9e7e1';

/** The bundled icons that have every word in their names, the nearest first. */
export function findIcons(search: string): { names: string[]; total: number } {
  const words = slug(search).split('-').filter(Boolean);
  const rank = (name: string) => {
    const parts = name.split('-');
    const found = (test: (part: string, word: string) => boolean) =>
      words.filter((word) => parts.some((part) => test(part, word))).length;
    return parts.length - 10 * (found((part, word) => part === word) + found((part, word) => part.startsWith(word)));
  };
  const all = Object.keys(bundledSet().icons).filter((name) => words.every((word) => name.includes(word)));
  const ranked = words.length > 0 ? all.sort((a, b) => rank(a) - rank(b)) : all;
  return { names: ranked.slice(0, MOST_FOUND), total: all.length };
}

export function bundledSvg(name: string): string | undefined {
  const set = bundledSet();
  const icon = own(set.icons, name);
  const box = `0 0 ${icon?.width ?? set.width} ${icon?.height ?? set.height}`;
  return icon && `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${icon.body}</svg>`;
}

/** An icon or picture by itself. Undefined where `typed`, in the file `from`, names none. */
export function artFace(typed: string, from: string, { game, context }: Kit): { face: Face; hash: string } | undefined {
  const problems = new Problems();
  const store = new ArtStore(game.icons, context.project.files, problems);
  const art = store.attempt({ value: typed, origin: wholeFile(from) });
  if (!art) return undefined;
  const box = { background: GROUND, ...(art.picture ? { image: art, objectFit: 'contain' as const } : { icon: art }) };
  const { face } = drawFace(box, THUMBNAIL, { ...context, problems, art: store, onPicture: undefined });
  return { face, hash: faceHash(face) };
}
