import { type Diagnostic, hasErrors } from '../model/diagnostics/diagnostic.ts';
import type { Ink } from '../model/print.ts';
import { assembleSheets } from '../pipeline/assemble.ts';
import type { Kit } from '../pipeline/kit.ts';
import { pdfFiles, renderKit } from '../pipeline/render.ts';

export interface Download {
  name: string;
  type: string;
  bytes: Buffer;
}

/** What `build` would write; with errors, what `build --draft` would. Two files come as one archive. */
export async function downloadOf(kit: Kit, diagnostics: readonly Diagnostic[], ink: Ink): Promise<Download> {
  const isDraft = hasErrors(diagnostics);
  const stem = `${kit.game.outputName}${isDraft ? '-draft' : ''}`;
  const sheets = await assembleSheets({ ...kit, settings: { ...kit.settings, ink } }, { isDraft });
  const files: Download[] = [];
  for (const { name, pages } of pdfFiles(stem, sheets, kit.settings))
    files.push({ name, type: 'application/pdf', bytes: Buffer.concat(await renderKit(kit, pages)) });
  if (files.length === 1) return files[0] as Download;
  const { zipSync } = await import('fflate');
  const archive = zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])), { level: 0 });
  return { name: `${stem}.zip`, type: 'application/zip', bytes: Buffer.from(archive) };
}
