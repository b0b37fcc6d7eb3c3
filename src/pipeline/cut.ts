import { writeCutFiles } from '../export/cut/files.ts';
import type { Exporter, Order } from '../export/exporter.ts';
import { turned } from '../geometry/shapes.ts';
import { imposeForMachine, type MachineSheet } from '../impose/machine.ts';
import { inPrintOrder } from '../impose/passes.ts';
import { type MachineSettings, markedFrame, REGISTRATIONS } from '../impose/registration.ts';
import { layoutCaption } from '../layout/pages/caption.ts';
import { oneOf } from '../model/choice.ts';
import { readOption } from '../model/diagnostics/diagnostic.ts';
import { formatMm } from '../model/length.ts';
import { type PrintOptions, type PrintSettings, printSettings } from '../model/print.ts';
import type { Sheet } from '../model/sheet.ts';
import { formatSize } from '../model/size.ts';
import { memoized } from '../support/memoized.ts';
import { checkCorners, cornerNotes, readCornerRadius } from './corners.ts';
import type { Kit, KitOrder } from './kit.ts';
import { pdfFiles, renderSheets } from './render.ts';

const CUT_LAYOUTS = ['duplex', 'manual-duplex', 'fronts'] as const;

export interface CutOptions extends PrintOptions {
  /** For cut: the marks that the machine looks for. Default: `compact`. */
  registration?: keyof typeof REGISTRATIONS;
  /** For cut and png: how round the corners of cards are. */
  cornerRadius?: string;
}

/** Sheets for a cutting machine, and the outlines that it cuts them by. */
export function cutExporter(options: CutOptions): Exporter<KitOrder> {
  const { layout } = options;
  if (layout !== undefined) readOption('layout', () => oneOf(CUT_LAYOUTS)(layout));
  printSettings(options);
  const styles = Object.keys(REGISTRATIONS) as (keyof typeof REGISTRATIONS)[];
  const registration =
    REGISTRATIONS[readOption('registration', () => oneOf(styles)(options.registration ?? 'compact'))];
  const cornerRadius = readCornerRadius(options.cornerRadius);
  // The kit was laid out whole, with no regard to paper.
  const impose = memoized(({ game, items }: Order) => {
    const settings = { ...printSettings(options, game.print), registration, cornerRadius };
    return { settings, sheets: imposeForMachine(items, settings) };
  });
  return {
    check(order, problems) {
      const { settings, sheets } = impose(order);
      const placed = facesOn(sheets);
      checkCorners(order, cornerRadius, (face) => placed.has(face));
      if (sheets.length > 0) return;
      const message = `nothing in ${order.game.id} can be cut from between the marks on ${formatSize(settings.paper)} paper`;
      problems.add(
        'larger-than-paper',
        order.game.origin,
        message,
        'Export cards or pieces, with a larger --paper or less --bleed.',
      );
    },

    notes: (order) => [
      `Each DXF is ${formatSize(markedFrame(impose(order).settings))}, with its marks. If Silhouette Studio shows another size, set Edit > Preferences > Import > DXF to As-Is, and open it again.`,
      ...cornerNotes(order, cornerRadius),
    ],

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

/** The front, saying which cut file it takes and how to set the machine. */
function captioned(
  { front, back, label }: MachineSheet,
  file: string,
  settings: MachineSettings,
  { view, context }: Kit,
): Sheet {
  const { length, thickness } = settings.registration;
  const { cutting } = view.phrases;
  const again = settings.isManual && back.placements.length > 0 ? `${cutting.feedAgain} ` : '';
  const text = `${again}${cutting.cutWith(file)} ${cutting.marks(formatMm(markedFrame(settings).x), formatMm(length), formatMm(thickness))}`;
  const isUpright = label.width > label.height;
  const face = layoutCaption(text, isUpright ? label : turned(label), context);
  return { ...front, placements: [...front.placements, { ...label, face, turn: isUpright ? 0 : 90, clip: label }] };
}
