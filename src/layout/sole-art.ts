import type { Face, Mark } from '../model/face/face.ts';
import { memoized } from '../support/memoized.ts';

const says = (mark: Mark): boolean =>
  mark.kind === 'text' || (mark.kind === 'group' && (mark.role ? mark.role !== 'art' : mark.marks.some(says)));

const hasArt = (mark: Mark): boolean =>
  mark.kind === 'group' && (mark.role === 'art' ? !mark.isDropped : mark.marks.some(hasArt));

function kept(mark: Mark): Mark {
  if (mark.kind !== 'group' || !hasArt(mark)) return mark;
  return mark.role === 'art' ? { ...mark, role: 'kept-art' } : { ...mark, marks: mark.marks.map(kept) };
}

const withArtKept = memoized((face: Face): Face => ({ ...face, marks: face.marks.map(kept) }));

/** A front with no text or icon is known by its art alone, so low ink must keep that art. */
export function withSoleArtKept(face: Face): Face {
  return face.marks.some(says) || !face.marks.some(hasArt) ? face : withArtKept(face);
}
