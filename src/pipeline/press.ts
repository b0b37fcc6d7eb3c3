import { resolve } from 'node:path';
import type { Exporter } from '../export/exporter.ts';
import { checkColors, checkForPress } from '../export/press/checks.ts';
import { pressFiles } from '../export/press/files.ts';
import { quoteText } from '../export/press/quote.ts';
import { translation } from '../geometry/shapes.ts';
import { PAGE_ORDERS, type PageOrder } from '../impose/press.ts';
import { oneOf } from '../model/choice.ts';
import { Fault, readOption } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { MAX_BLEED, pageFace } from '../model/face/face.ts';
import { PAPER_SIZES, parseSize } from '../model/size.ts';
import { PRINT_DPI, prepareBitmaps } from '../render/bitmaps.ts';
import { renderPressPdf } from '../render/press/press-pdf.ts';
import { builtInProfile, type Profile, readProfile } from '../render/press/profile.ts';
import { Separation } from '../render/press/separation.ts';
import { sum } from '../support/numbers.ts';
import type { KitOrder, ProjectOptions } from './kit.ts';

export interface PressExportOptions {
  /** For press: the printer's CMYK profile, from `root`. Default: a generic one. */
  profile?: string;
  /** For press: the most ink on any spot, as in `300%`. Default: `240%`. */
  inkLimit?: string | number;
  /** For press: the order of a deck's pages. Default: `back-first`. */
  pageOrder?: PageOrder;
  /** For press: the size of a punchboard, as for paper. Default: the paper's. */
  punchboard?: string;
}

const INK_LIMIT = { usual: 240, least: 150, most: 400 };

function parseInkLimit(typed: unknown): number {
  const percent = Number(/^(\d+(?:\.\d+)?) ?%?$/.exec(String(typed).trim())?.[1]);
  if (percent >= INK_LIMIT.least && percent <= INK_LIMIT.most) return percent;
  const hint = `Give one from ${INK_LIMIT.least}% to ${INK_LIMIT.most}%, as in 300%.`;
  throw new Fault('bad-value', `${quote(typed)} is not an ink limit`, hint);
}

async function profileOf({ root = '.', profile }: ProjectOptions & PressExportOptions): Promise<Profile> {
  if (profile === undefined) return builtInProfile();
  return readProfile(resolve(root, profile)).catch((error) =>
    readOption('profile', () => {
      throw error;
    }),
  );
}

/** A rulebook's pages stop at a home printer's margin. They get it back, where their ground reaches past it to the bleed. */
function onPaper(order: KitOrder): KitOrder {
  const { paper, margin } = order.kit.settings;
  if (margin + order.bleed > MAX_BLEED) return order;
  const transform = translation(margin, margin);
  return {
    ...order,
    rulebook: order.rulebook.map(({ marks }) => pageFace(paper, [{ kind: 'group', marks, transform }])),
  };
}

/** A PDF in CMYK for each component, and a list of them for a quote. */
export async function pressExporter(options: ProjectOptions & PressExportOptions): Promise<Exporter<KitOrder>> {
  const inkLimit = readOption('ink-limit', () => parseInkLimit(options.inkLimit ?? INK_LIMIT.usual));
  const pageOrder = readOption('page-order', () => oneOf(PAGE_ORDERS)(options.pageOrder ?? 'back-first'));
  const typedBoard = options.punchboard;
  const punchboard =
    typedBoard === undefined ? undefined : readOption('punchboard', () => parseSize(typedBoard, PAPER_SIZES));
  const separation = await Separation.of(await profileOf(options), inkLimit);
  return {
    check: (order, problems) => checkForPress(onPaper(order), order.kit.context.art.pictures, problems),

    async write(order, folder, { pool }) {
      const { game, kit, bleed } = order;
      const files = pressFiles(onPaper(order), { bleed, pageOrder, punchboard: punchboard ?? kit.settings.paper });
      const faces = new Set(
        files.flatMap(({ pages }) => pages.flatMap(({ placements }) => placements.map(({ face }) => face))),
      );
      await checkColors(game, faces, separation, kit.context.problems);
      const { bitmaps } = await prepareBitmaps(faces, kit.cache, PRINT_DPI);
      const total = sum(files.map(({ pages }) => pages.length));
      let done = 0;
      for (const { name, title, pages } of files)
        await renderPressPdf(pages, {
          title: `${game.title}: ${title}`,
          lang: game.lang,
          bitmaps,
          separation,
          pool,
          write: (part) => folder.append(name, part),
          onPage: () => options.onProgress?.({ game: game.id, stage: 'writing pages', done: ++done, total }),
        });
      folder.write('quote.txt', quoteText(order, files, { bleed, profile: separation.profile.name, inkLimit }));
      return [];
    },
  };
}
