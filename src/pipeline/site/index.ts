import { readdirSync, readFileSync } from 'node:fs';
import type { Exporter } from '../../export/exporter.ts';
import { safeName } from '../../export/names.ts';
import type { LayoutContext } from '../../layout/context.ts';
import { FaultLog } from '../../layout/faults.ts';
import { createBook } from '../../layout/rulebook/book.ts';
import { readRulebook } from '../../load/game/rulebook.ts';
import { Problems } from '../../model/diagnostics/diagnostic.ts';
import { slug } from '../../model/names.ts';
import { printableArea } from '../../model/print.ts';
import type { OutputFolder } from '../../output/folder.ts';
import { packageFile } from '../../support/package-file.ts';
import { assembleSheets } from '../assemble.ts';
import { layoutBaseItems } from '../base-items.ts';
import type { Kit, KitOrder, ProjectOptions } from '../kit.ts';
import { pdfFiles, renderKit } from '../render.ts';
import { framed, GALLERY_FILE, RULEBOOK_FILE, type SiteLinks } from './frame.ts';
import { galleryHtml } from './gallery.ts';
import { SitePictures } from './pictures.ts';
import { WebProse } from './prose.ts';
import { rulebookHtml } from './rulebook.ts';

/** A website of the game: its gallery, its rulebook and its PDF. */
export function siteExporter(options: ProjectOptions): Exporter<KitOrder> {
  return {
    dpi: 240,
    async write({ kit, whole, dpi, players }, folder, queue) {
      const pdfs = await writePdfs(kit, players, folder, options);
      const context = quietly(kit.context);
      const { game, settings, problems } = context;
      const typed = kit.rulebook.length > 0 ? game.rulebook : undefined;
      const pictures = new SitePictures(queue, folder, dpi);
      // A figure may show what `only` leaves out of the gallery, as it does in the PDF.
      const items = typed ? [...(await layoutBaseItems(context)), ...whole.items] : [];
      const prose = new WebProse(createBook(printableArea(settings), items, context), pictures);
      const contents = new Map([[GALLERY_FILE, await galleryHtml(kit, context, pictures)]]);
      if (typed)
        contents.set(RULEBOOK_FILE, rulebookHtml(await readRulebook(typed, problems, game.translation), prose));
      const links = { hasRulebook: typed !== undefined, pdfs };
      const pages = [...contents].map(([file, content]) => ({ file, page: framed(file, content, links, prose) }));
      await queue.draw(dpi);
      for (const { file, page } of pages) folder.write(file, String(page));
      for (const name of readdirSync(packageFile('dist/site')))
        folder.write(name, readFileSync(packageFile(`dist/site/${name}`)));
      return [];
    },
  };
}

/** For setting again what has been set for paper, whose problems are known. */
function quietly(context: LayoutContext): LayoutContext {
  const problems = new Problems();
  const faults = new FaultLog(context.game, problems);
  const base = context.base && quietly(context.base);
  return { ...context, problems, faults, lowInkFaults: faults, base, onPicture: undefined };
}

async function writePdfs(kit: Kit, players: number | undefined, folder: OutputFolder, options: ProjectOptions) {
  const { game, view, settings } = kit;
  const { site, cover } = view.phrases;
  const sheets = await assembleSheets(kit, { name: players === undefined ? undefined : cover.forTable(players) });
  const pdfs: SiteLinks['pdfs'] = [];
  for (const { name, pages, side } of pdfFiles(safeName(slug(game.title) || 'kit'), sheets, settings)) {
    const file = Buffer.concat(await renderKit(kit, pages, options));
    folder.write(name, file);
    pdfs.push({ name, label: side === 'backs' ? site.downloadBacks : site.download, bytes: file.length });
  }
  return pdfs;
}
