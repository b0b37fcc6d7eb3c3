import { formatMm } from '../../model/length.ts';
import type { PaperSettings } from '../../model/print.ts';
import { formatSize, PAPER_SIZES, parseSize } from '../../model/size.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { labelFor } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';

function paperName({ paper }: PaperSettings): string {
  const preset = Object.keys(PAPER_SIZES).find(
    (name) => formatSize(parseSize(name, PAPER_SIZES)) === formatSize(paper),
  );
  return preset ? labelFor(preset) : formatSize(paper);
}

/** How to print and make up a kit, as a numbered list. */
export function printInstructions(
  { settings, view }: LayoutContext,
  hasFoldedSheets: boolean,
  apart: readonly string[],
): string {
  const { printing } = view.phrases;
  const { layout, flip, bleed } = settings;
  const paper = printing.onPaper(paperName(settings));
  const steps = {
    duplex: [paper, printing.doubleSided[flip], printing.cutFromFront],
    fold: [paper, printing.singleSided, printing.fold, printing.cut],
    fronts: [paper, printing.singleSided, ...(hasFoldedSheets ? [printing.fold] : []), printing.cutAndSleeve],
    single: [
      printing.atTrueSize,
      printing.sideAPage,
      bleed === undefined ? printing.trim : printing.trimOff(formatMm(bleed)),
    ],
  }[layout];
  if (apart.length > 0) steps.push(printing.apart(escapeMarkup(apart.join(', '))));
  return steps.map((step, index) => `${index + 1}. ${step}`).join('\n');
}
