import type { NamesRecord, Renaming } from './renaming.ts';

/** A block may stand in a quote or a list. */
const BLOCK = /^[> ]*(```+|~~~+) *(figure|table)\b[\s\S]*?^[> ]*\1/gm;
const WHERE = /^([> ]*)where:.*(\n\1 +\S.*)*/m;
const PAIR = /([\w-]+)(: +)(\[[^\]]*\]|[^,{}\n]+)/g;
const VALUE = /[^\s"'[\],][^"[\],]*(?<![\s'])/g;

/** A rulebook with its references brought up to date. Its prose is the author's, and stays. */
export function inRulebook(text: string, renaming: Renaming, names: NamesRecord): string {
  const inBlock = (block: string) => {
    const from = /^[> ]*from: *["']?([^\s"']+)/m.exec(block)?.[1] ?? '';
    const inPair = (_: string, field: string, colon: string, values: string) =>
      field + colon + values.replace(VALUE, (value) => renaming.inFilter(from, field, value, names));
    return renaming.inFigure(block).replace(WHERE, (where) => where.replace(PAIR, inPair));
  };
  return renaming
    .inText(text, names)
    .replace(BLOCK, inBlock)
    .replace(/\]\([^)\n]+\)/g, (address) => renaming.inFigure(address));
}
