import { imposeItems, imposePages } from '../impose/index.ts';
import { checkBackOffset, fitsPaper } from '../impose/paper.ts';
import { inPrintOrder } from '../impose/passes.ts';
import { inInk } from '../ink/low-ink.ts';
import { lowInkSavesMuch } from '../ink/saving.ts';
import { markAsDraft } from '../layout/draft.ts';
import type { CoverList } from '../layout/pages/cover-lists.ts';
import { withShownFaces } from '../layout/shown/index.ts';
import { pageRanges } from '../model/diagnostics/message.ts';
import type { Face } from '../model/face/face.ts';
import { type Item, isFurtherCard } from '../model/face/item.ts';
import type { PrintSettings } from '../model/print.ts';
import { printableArea } from '../model/print.ts';
import { isPage } from '../model/project/project.ts';
import type { KitSection, Sheet } from '../model/sheet.ts';
import type { Edition, Kit } from './kit.ts';
import { printedItems } from './printed.ts';
import { proofCover } from './proof.ts';

/** Some of a kit, with what its cover says. */
export interface KitEdition {
  kit: Kit;
  edition: Edition;
}

/** Every page of the kit's PDF: the cover, the rulebook, then everything to cut out. */
export async function assembleSheets(kit: Kit, edition: Edition = {}): Promise<Sheet[]> {
  const { settings, view } = kit;
  const tiled = { ...kit, items: await printedItems(kit) };
  const { items, rulebook } = inKitInk(edition.isDraft ? withFaultsMarked(tiled) : tiled);
  const pieces = imposeItems(items, settings);
  checkBackOffset(pieces, settings, kit.game, kit.context.problems);
  if (settings.stock)
    (await import('../impose/stock-checks.ts')).checkStock(kit.items, settings, kit.game, kit.context.problems);
  const isTwoSided = settings.layout === 'duplex' || pieces.some(({ isReverse }) => isReverse);
  const book = imposePages(rulebook, view.phrases.rulebook, settings, { isTwoSided });
  const body = inPrintOrder([...book, ...pieces], settings);
  if (!settings.cover && body.length > 0) return body;
  // Where sheets are turned by hand, the cover is one-sided, so that its instructions stay out of the printer.
  const sides = { isTwoSided: isTwoSided && !settings.isManual };
  const cover = await coverOf(kit, edition, body, printedApart(kit, items, body), sides.isTwoSided);
  const pages = cover.map((page) => inInk(page, settings.ink));
  await proofCover(pages, kit);
  return [...imposePages(pages, view.phrases.cover, settings.isManual ? oneSided(settings) : settings, sides), ...body];
}

const oneSided = (settings: PrintSettings): PrintSettings => ({ ...settings, layout: 'fronts', isManual: false });

function inKitInk(kit: Kit): Kit {
  const { ink } = kit.settings;
  if (ink === 'full') return kit;
  const items = kit.items.map((item) => ({
    ...item,
    front: inInk(item.front, ink),
    back: item.back && inInk(item.back, ink),
  }));
  return { ...kit, items, rulebook: kit.rulebook.map((page) => inInk(page, ink)) };
}

function withFaultsMarked(kit: Kit): Kit {
  const { game, context } = kit;
  const { problems, faults } = context;
  const faulty = problems.faultySubjects();
  const isFaulty = ({ component, entry }: Item) =>
    entry
      ? faulty.has(entry) ||
        faults.spoilt.has(entry) ||
        (component.kind === 'pieces' && problems.isFaulty(entry.origin))
      : faulty.has(component) || problems.isFaulty(component.origin);
  const items = kit.items.map((item) => (isFaulty(item) ? { ...item, front: markAsDraft(item.front, context) } : item));
  const isRulebookFaulty = game.rulebook !== undefined && problems.isFaulty(game.rulebook.origin);
  return {
    ...kit,
    items,
    rulebook: kit.rulebook.map((page) => (isRulebookFaulty ? markAsDraft(page, context) : page)),
  };
}

async function coverOf(
  kit: Kit,
  edition: Edition,
  body: readonly Sheet[],
  apart: string[],
  isTwoSided: boolean,
): Promise<Face[]> {
  const { settings } = kit;
  const isOnePass = settings.isManual && !body.some(({ isFedAgain }) => isFedAgain);
  const isPrecut = body.some(({ isStock }) => isStock) && body.every(({ guides }) => guides.length === 0);
  const told = { ...(isOnePass ? oneSided(settings) : settings), ...(isPrecut && { marks: 'none' as const }) };
  const context = isOnePass || isPrecut ? { ...kit.context, settings: told } : kit.context;
  const { layoutCover } = await import('../layout/pages/cover.ts');
  const template = kit.game.templates
    ? await (await import('../layout/pages/page-template.ts')).pageTemplateOf('cover', kit.context)
    : undefined;
  const listsAfter = (coverPages: number) => {
    const firstPage = coverPages + (isTwoSided ? coverPages % 2 : 0) + 1;
    return [
      ...[contentsList, stockList, secondPassList].map((list) => list(kit, body, firstPage)),
      ...(edition.lists ?? []),
    ];
  };
  const isInkHeavy =
    settings.ink === 'full' && lowInkSavesMuch(body.flatMap(({ placements }) => placements.map(({ face }) => face)));
  const hasFoldedSheets = body.some(({ isFolded }) => isFolded);
  const content = { edition: edition.name, listsAfter, hasFoldedSheets, apart, isInkHeavy };
  const cover = layoutCover(content, printableArea(settings), context, template);
  const whole = await withShownFaces(cover, kit.context);
  context.faults.flush();
  return whole;
}

/** The titles of what is too large to have its back behind its front: a tiled mat, or what cannot fold over. */
function printedApart({ items, settings }: Kit, printed: readonly Item[], body: readonly Sheet[]): string[] {
  const mayFold = settings.layout === 'fold' || settings.layout === 'fronts';
  const flat = new Set(
    body.flatMap(({ isFolded, placements }) => (mayFold && !isFolded ? placements.map(({ face }) => face) : [])),
  );
  const apart = [
    ...items.filter(({ front, back, component }) => back && !isPage(component) && !fitsPaper(front, settings)),
    ...printed.filter(({ back }) => back && flat.has(back)),
  ];
  return [...new Set(apart.map(({ component }) => component.title))];
}

function stockList({ view, settings }: Kit, body: readonly Sheet[], firstPage: number): CoverList {
  const { cover } = view.phrases;
  const sheets = body.filter(({ isStock, isReverse }) => isStock && !isReverse).length;
  if (sheets === 0) return { heading: '', rows: [] };
  const pages = body.flatMap(({ isStock, isReverse }, index) =>
    isStock && !(isReverse && settings.isManual) ? index + firstPage : [],
  );
  return { heading: cover.stock, rows: [[String(sheets), cover.onStock, cover.pages(pageRanges(pages))]] };
}

function secondPassList({ view }: Kit, body: readonly Sheet[], firstPage: number): CoverList {
  const { cover } = view.phrases;
  const pages = body.flatMap(({ isFedAgain }, index) => (isFedAgain ? index + firstPage : []));
  if (pages.length === 0) return { heading: '', rows: [] };
  return { heading: cover.secondPass, rows: [[String(pages.length), cover.withBacks, cover.pages(pageRanges(pages))]] };
}

function contentsList(
  { items, rulebook, view, settings }: Kit,
  sheets: readonly Sheet[],
  firstPage: number,
): CoverList {
  const body = settings.isManual ? sheets.filter(({ isReverse }) => !isReverse) : sheets;
  const counts = new Map<KitSection, number>(rulebook.length > 0 ? [[view.phrases.rulebook, 1]] : []);
  for (const { component, count } of items.filter((item) => !isFurtherCard(item) && !isPage(item.component)))
    counts.set(component, component.kind === 'board' ? 1 : (counts.get(component) ?? 0) + count);
  const rows = [...counts].map(([section, count]): CoverList['rows'][number] => {
    const pages = body.flatMap((sheet, index) =>
      (sheet.isReverse ? body[index - 1] : sheet)?.sections.includes(section) ? index + firstPage : [],
    );
    return [String(count), section.title, view.phrases.cover.pages(pageRanges(pages))];
  });
  return { heading: view.phrases.cover.contents, rows };
}
