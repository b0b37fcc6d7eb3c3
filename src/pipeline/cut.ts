import { writeCutFiles } from '../export/cut/files.ts';
import type { Exporter, Order } from '../export/exporter.ts';
import { rectOf, turned } from '../geometry/shapes.ts';
import { cardOutline, imposeForMachine, type MachineSheet } from '../impose/machine.ts';
import { inPrintOrder } from '../impose/passes.ts';
import { markedFrame, REGISTRATION } from '../impose/registration.ts';
import { layoutCaption } from '../layout/pages/caption.ts';
import { oneOf } from '../model/choice.ts';
import { readOption } from '../model/diagnostics/diagnostic.ts';
import { formatMm } from '../model/length.ts';
import { type PrintOptions, type PrintSettings, printSettings } from '../model/print.ts';
import type { Sheet } from '../model/sheet.ts';
import { formatSize } from '../model/size.ts';
import { cutByCorners } from '../proof/corners.ts';
import { memoized } from '../support/memoized.ts';
import type { Kit } from './kit.ts';
import { pdfFiles, renderSheets } from './render.ts';

const CUT_LAYOUTS = ['duplex', 'manual-duplex', 'fronts'] as const;

/** Sheets for a cutting machine, and the outlines that it cuts them by. */
export function cutExporter(options: PrintOptions): Exporter<Order & { kit: Kit }> {
  const { layout } = options;
  if (layout !== undefined) readOption('layout', () => oneOf(CUT_LAYOUTS)(layout));
  printSettings(options);
  // The kit was laid out whole, with no regard to paper.
  const impose = memoized(({ game, items }: Order) => {
    const settings = printSettings(options, game.print);
    return { settings, sheets: imposeForMachine(items, settings) };
  });
  return {
    check(order, problems) {
      const { settings, sheets } = impose(order);
      checkCorners(order, sheets);
      if (sheets.length > 0) return;
      const message = `nothing in ${order.game.id} can be cut from between the marks on ${formatSize(settings.paper)} paper`;
      problems.add(
        'larger-than-paper',
        order.game.origin,
        message,
        'Export cards or pieces, with a larger --paper or less --bleed.',
      );
    },

    async write(order, folder) {
      const { game, items, rulebook, kit } = order;
      const { settings, sheets } = impose(order);
      const names = writeCutFiles(sheets, settings, folder);
      const hasBacks = sheets.some(({ back }) => back.placements.length > 0);
      const printing: PrintSettings = hasBacks
        ? { ...settings, layout: 'duplex' }
        : { ...settings, layout: 'fronts', isManual: false };
      const pages = sheets.flatMap((sheet, index) => {
        const front = captioned(sheet, names[index] as string, settings, kit);
        return hasBacks ? [front, sheet.back] : front;
      });
      kit.context.faults.flush();
      for (const file of pdfFiles('print', inPrintOrder(pages, printing), printing))
        folder.write(file.name, Buffer.concat(await renderSheets(file.pages, game.title, printing)));
      const placed = facesOn(sheets);
      const tooLarge = items
        .filter(({ front, count }) => count > 0 && !placed.has(front))
        .map(({ component }) => component.id);
      return [...new Set(tooLarge), ...(rulebook.length > 0 ? ['rulebook'] : [])];
    },
  };
}

const facesOn = (sheets: readonly MachineSheet[]) =>
  new Set(sheets.flatMap(({ front, back }) => [...front.placements, ...back.placements].map(({ face }) => face)));

/** The kit was proofed with square corners. */
function checkCorners({ items, kit }: Order & { kit: Kit }, sheets: readonly MachineSheet[]): void {
  const { faults } = kit.context;
  const unread = facesOn(sheets);
  for (const { component, entry, front, back, keepBack } of items) {
    if (component.kind !== 'deck') continue;
    const outline = cardOutline(rectOf(front));
    if (unread.delete(front)) faults.add(cutByCorners(front, outline), component, entry);
    if (back && unread.delete(back)) faults.add(cutByCorners(back, outline), component, keepBack ? entry : undefined);
  }
  faults.flush();
}

/** The front, saying which cut file it takes and how to set the machine. */
function captioned(
  { front, back, label }: MachineSheet,
  file: string,
  settings: PrintSettings,
  { view, context }: Kit,
): Sheet {
  const { length, thickness } = REGISTRATION;
  const { cutting } = view.phrases;
  const again = settings.isManual && back.placements.length > 0 ? `${cutting.feedAgain} ` : '';
  const text = `${again}${cutting.cutWith(file)} ${cutting.marks(formatMm(markedFrame(settings).x), formatMm(length), formatMm(thickness))}`;
  const isUpright = label.width > label.height;
  const face = layoutCaption(text, isUpright ? label : turned(label), context);
  return { ...front, placements: [...front.placements, { ...label, face, turn: isUpright ? 0 : 90, clip: label }] };
}
