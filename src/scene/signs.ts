import type { Mark } from '../model/face/face.ts';
import { textOfRun } from '../model/face/text-run.ts';

/** Filled stars, discs, squares, suits and chessmen. Hollow ones, arrows and bullets are read by their shape. */
const SOLID_SIGNS = /^[■▪▲▼◆●◼★♚-♟♠♣♥♦✚✦✪❤⬟⬢⬣⬤\s]+$/;

/** Whether it is text that is counted or read by its fill, as a pip is. */
export const isSigns = (mark: Mark) => mark.kind === 'text' && SOLID_SIGNS.test(textOfRun(mark));

export const hasLetters = (mark: Mark) => mark.kind === 'text' && /[\p{L}\p{N}]/u.test(textOfRun(mark));
