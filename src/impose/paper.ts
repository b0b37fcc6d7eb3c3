import { contains } from '../geometry/collide.ts';
import { fitsIn, inset, rectOf, turned } from '../geometry/shapes.ts';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { within } from '../model/diagnostics/origin.ts';
import type { Face } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import { formatMm } from '../model/length.ts';
import type { PrintSettings } from '../model/print.ts';
import { printableArea } from '../model/print.ts';
import type { Component } from '../model/project/component.ts';
import { isLidBox } from '../model/project/pieces.ts';
import type { Game } from '../model/project/project.ts';
import { isPage, pieceOf } from '../model/project/project.ts';
import type { Sheet } from '../model/sheet.ts';
import { formatSize } from '../model/size.ts';
import { fitsRoom } from './grid.ts';

export function fitsPaper(face: Face, settings: PrintSettings): boolean {
  return settings.layout === 'single' || fitsRoom(face, printableArea(settings), settings);
}

/** Whether it is cut into tiles, as a board is, where it is larger than the paper. */
export const isTileable = (component: Component): boolean =>
  pieceOf(component)?.kind === 'mat' || isLidBox(pieceOf(component));

/** Reports what is too large for the paper, and cannot be cut into tiles. */
export function checkPaper({ component, front }: Item, settings: PrintSettings, problems: Problems): boolean {
  if (component.kind === 'board' || isTileable(component) || fitsPaper(front, settings)) return true;
  const isWhole = isPage(component);
  if (isWhole && [front, turned(front)].some((size) => fitsIn(size, settings.paper))) return true;
  const paper = `${formatSize(settings.paper)} paper${isWhole ? '' : ` with a margin of ${formatMm(settings.margin)}`}`;
  const hint = isWhole
    ? 'Leave `size` out to have it fill the paper, or build with a larger --paper.'
    : 'Make it smaller, or build with a larger --paper, or less --margin or --bleed.';
  problems.add(
    'larger-than-paper',
    within(component.origin, 'size'),
    `${component.id} is ${formatSize(front)}, which does not fit ${paper}`,
    hint,
    { component },
  );
  return false;
}

/** Reports a back that the offset has moved off the page. */
export function checkBackOffset(
  sheets: readonly Sheet[],
  { backOffset }: PrintSettings,
  game: Game,
  problems: Problems,
): void {
  if (backOffset.x === 0 && backOffset.y === 0) return;
  const isOff = (sheet: Sheet) =>
    sheet.isReverse && sheet.placements.some((trim) => !contains(inset(rectOf(sheet), -0.01), trim));
  if (!sheets.some(isOff)) return;
  const margin = formatMm(Math.max(Math.abs(backOffset.x), Math.abs(backOffset.y)));
  problems.add(
    'larger-than-paper',
    within(game.origin, 'print', 'back-offset'),
    `a back offset of ${formatMm(backOffset.x)},${formatMm(backOffset.y)} moves some backs off the page`,
    `Leave room for it, with a margin of ${margin} or more.`,
  );
}
