import { formatMm } from '../../model/length.ts';
import { labelFor } from '../../model/names.ts';
import type { PaperSettings } from '../../model/print.ts';
import { formatSize, PAPER_SIZES, parseSize } from '../../model/size.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import type { LayoutContext } from '../context.ts';

const PAPER_NAMES: Record<string, string> = { sra3: 'SRA3', 'arch-b': '12 x 18 in' };

function paperName({ paper }: PaperSettings): string {
  const preset = Object.keys(PAPER_SIZES).find(
    (name) => formatSize(parseSize(name, PAPER_SIZES)) === formatSize(paper),
  );
  return preset ? (PAPER_NAMES[preset] ?? labelFor(preset)) : formatSize(paper);
}

/** How to print and make up a kit, as a numbered list. */
export function printInstructions(
  { settings, view }: LayoutContext,
  hasFoldedSheets: boolean,
  apart: readonly string[],
): string {
  const { printing } = view.phrases;
  const { layout, flip, bleed, isManual, backOrder, marks } = settings;
  const paper = printing.onPaper(paperName(settings));
  const { byHand } = printing;
  const cut = (how: string) => (marks === 'none' ? printing.cutUnmarked : how);
  const bothSides = () =>
    isManual ? [byHand.fronts, byHand.turn[flip], byHand.backs[backOrder]] : [printing.doubleSided[flip]];
  // Phrases are read lazily, so that only those that print need a translation.
  const steps = {
    duplex: () => [paper, ...bothSides(), cut(printing.cutFromFront)],
    fold: () => [paper, printing.singleSided, printing.fold, cut(printing.cut)],
    fronts: () => [
      paper,
      printing.singleSided,
      ...(hasFoldedSheets ? [printing.fold] : []),
      cut(printing.cutAndSleeve),
    ],
    single: () => [
      printing.atTrueSize,
      printing.sideAPage,
      bleed === undefined ? printing.trim : printing.trimOff(formatMm(bleed)),
    ],
  }[layout]();
  if (apart.length > 0) steps.push(printing.apart(escapeMarkup(apart.join(', '))));
  return steps.map((step, index) => `${index + 1}. ${step}`).join('\n');
}
