// Files that are dropped anywhere on the page. What they are, and what they land on, says what is meant.
import { announce } from '../parts/toast.tsx';
import { game, tiles } from '../state/game.ts';
import { place } from '../state/place.ts';
import { addFonts, isFont } from './fonts/add-fonts.tsx';
import { dropPictures } from './records/drop-pictures.tsx';
import { droppedFiles, isPicture } from './saving/files.ts';
import { isSpreadsheet, openSpreadsheet } from './start/spreadsheet.tsx';

/** The deck or pieces under the pointer, or else the only ones on show. */
function aimOf(target: Element): { component?: string; record?: string } {
  const { key, group } = target.closest<HTMLElement>('[data-key], [data-group]')?.dataset ?? {};
  const tile = tiles.value.get(key ?? place.value.inspected ?? '');
  const groups = game.value?.groups.filter(({ kind }) => kind === 'deck' || kind === 'pieces') ?? [];
  const wanted = tile?.group.id ?? group ?? place.value.groupId ?? (groups.length === 1 ? groups[0]?.id : undefined);
  return { component: groups.find(({ id }) => id === wanted)?.id, record: tile?.thing.record };
}

function mark(target?: Element | null): void {
  for (const marked of document.querySelectorAll('[data-drop]'))
    if (marked !== target) marked.removeAttribute('data-drop');
  target?.setAttribute('data-drop', '');
}

export function listenForDrops(): void {
  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark((event.target as Element).closest('.art-control, [data-key], [data-group], #stage, .drop-zone'));
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? mark());
  addEventListener('drop', async (event) => {
    mark();
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    const { component, record } = aimOf(event.target as Element);
    const files = await droppedFiles(event.dataTransfer as DataTransfer);
    const [spreadsheet, another] = files.filter(isSpreadsheet);
    // A font's download may come with pictures of it.
    if (files.some(isFont)) await addFonts(files.filter(isFont));
    // A folder of pictures may well hold a list of them.
    else if (spreadsheet && !(component && files.some(isPicture))) {
      if (another) announce(`This is ${spreadsheet.name}. Drop the other spreadsheets after it, one at a time.`);
      await openSpreadsheet(spreadsheet);
    } else if (component) await dropPictures(files, component, record);
    else if (!game.value) announce('Drop a spreadsheet: a CSV, TSV, XLSX or ODS file.', true);
    else announce('Drop a picture on a card, a folder of them on a deck, or a spreadsheet or font anywhere.', true);
  });
}
