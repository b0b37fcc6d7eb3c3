import { Fault } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';

export type SheetFormat = 'csv' | 'xlsx';

/** A link may name an organisation (`a/NAME`) or one of several signed-in accounts (`u/1`). `e/` marks a published one. */
const LINK =
  /^(?:https?:\/\/)?docs\.google\.com\/(?:a\/[\w.-]+\/)?spreadsheets\/(?:u\/\d+\/)?d\/(e\/)?(?!e\b(?!-))([\w-]+)(?=$|[/?#])/i;

/** Where a sheet downloads from. Of the link, only the sheet's id and its tab's number are used. Throws a Fault. */
export function downloadAddress(link: string, format: SheetFormat): string {
  const [, isPublished, id] = LINK.exec(link.trim()) ?? [];
  if (id === undefined) {
    throw new Fault(
      'bad-value',
      `${quote(link)} is not the link of a Google Sheet`,
      "Open the sheet, and copy the browser's address. It starts https://docs.google.com/spreadsheets/d/.",
    );
  }
  // The last is in the fragment, which follows the tab that is open. A workbook holds every tab.
  const gid = format === 'csv' ? [...link.matchAll(/[?&#]gid=(\d+)/g)].at(-1)?.[1] : undefined;
  const tab = gid === undefined ? '' : `&gid=${gid}${isPublished ? '&single=true' : ''}`;
  const route = isPublished ? `e/${id}/pub?output` : `${id}/export?format`;
  return `https://docs.google.com/spreadsheets/d/${route}=${format}${tab}`;
}
