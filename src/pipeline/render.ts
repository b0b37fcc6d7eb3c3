import type { PrintSettings } from '../model/print.ts';
import type { Sheet } from '../model/sheet.ts';
import { prepareBitmaps } from '../render/bitmaps.ts';
import type { Kit, ProjectOptions } from './kit.ts';

export async function renderSheets(
  sheets: readonly Sheet[],
  title: string,
  { layout, flip }: PrintSettings,
  onPage?: (done: number, total: number) => void,
): Promise<Buffer> {
  const faces = new Set(sheets.flatMap(({ placements }) => placements.map(({ face }) => face)));
  const [{ renderPdf }, { bitmaps }] = await Promise.all([import('../render/pdf.ts'), prepareBitmaps(faces)]);
  const edge = flip === 'long' ? 'DuplexFlipLongEdge' : 'DuplexFlipShortEdge';
  return renderPdf(sheets, { title, duplex: layout === 'duplex' ? edge : 'Simplex', bitmaps, onPage });
}

export function renderKit(
  { game, settings }: Kit,
  sheets: readonly Sheet[],
  { onProgress }: ProjectOptions = {},
): Promise<Buffer> {
  return renderSheets(sheets, game.title, settings, (done, total) =>
    onProgress?.({ game: game.id, stage: 'writing pages', done, total }),
  );
}
