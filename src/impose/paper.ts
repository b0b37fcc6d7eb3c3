import type { Problems } from '../model/diagnostic.ts';
import type { Face } from '../model/face.ts';
import type { Item } from '../model/item.ts';
import { formatMm } from '../model/length.ts';
import { within } from '../model/origin.ts';
import type { PrintSettings } from '../model/print.ts';
import { printableArea } from '../model/print.ts';
import { pieceOf } from '../model/project.ts';
import { formatSize } from '../model/size.ts';
import { fitsRoom } from './grid.ts';

export function fitsPaper(face: Face, settings: PrintSettings): boolean {
  return settings.layout === 'single' || fitsRoom(face, printableArea(settings), settings);
}

/** Reports what is too large for the paper, and cannot be cut into tiles. */
export function checkPaper({ component, front }: Item, settings: PrintSettings, problems: Problems): boolean {
  if (component.kind === 'board' || pieceOf(component)?.kind === 'mat' || fitsPaper(front, settings)) return true;
  const paper = `${formatSize(settings.paper)} paper with a margin of ${formatMm(settings.margin)}`;
  const hint = 'Make it smaller, or build with a larger --paper, or less --margin or --bleed.';
  problems.add(
    'larger-than-paper',
    within(component.origin, 'size'),
    `${component.id} is ${formatSize(front)}, which does not fit ${paper}`,
    hint,
    { component },
  );
  return false;
}
