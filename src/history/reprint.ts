import { inInk } from '../ink/low-ink.ts';
import type { Face } from '../model/face/face.ts';
import { printHash, reprintHash } from '../model/face/face-hash.ts';
import type { Item } from '../model/face/item.ts';
import { printedBack, withPileBacks } from '../model/face/item-sides.ts';
import type { PrintSettings } from '../model/print.ts';
import { groupBy } from '../support/group-by.ts';

/** What one version of a game puts on paper. */
export interface Printed {
  /** With boards as tiles. */
  items: readonly Item[];
  rulebook: readonly Face[];
  settings: PrintSettings;
}

/** What turns the old box into the new one. Counts are of the copies to print or pull, and pages count from 1. */
export interface Reprint {
  print: Item[];
  pull: Item[];
  printPages: number[];
  pullPages: number[];
}

function hashOf(face: Face | undefined, { ink }: PrintSettings, hash = reprintHash): string {
  return face ? hash(inInk(face, ink)) : '';
}

export function planReprint(before: Printed, after: Printed): Reprint {
  const { settings } = after;
  const changed = matchCopies(before, after, new Set());
  // A new stamp on one back would mark that card among the others that share the back.
  const hiding = changed.print.filter(({ front, back }) => back !== front);
  const renewed = new Set(hiding.map((item) => hashOf(printedBack(item, settings), settings)));
  return {
    ...matchCopies(before, after, renewed),
    printPages: pagesNotIn(after, before),
    pullPages: pagesNotIn(before, after),
  };
}

/**
 * Only looks count: a copy in the box serves for any record that prints alike, whatever its id. On the backs that are
 * `renewed`, so do stamps.
 */
function matchCopies(before: Printed, after: Printed, renewed: ReadonlySet<string>): Pick<Reprint, 'print' | 'pull'> {
  const stock = ({ items, settings }: Printed) =>
    withPileBacks(items, settings).map((item) => {
      const back = printedBack(item, settings);
      const hash = renewed.has(hashOf(back, settings)) ? printHash : reprintHash;
      return { item, left: item.count, look: hashOf(item.front, settings) + hashOf(back, settings, hash) };
    });
  const [had, needed] = [stock(before), stock(after)];
  type Stock = (typeof had)[number];
  const settle = (keyOf: (one: Stock) => string) => {
    const spare = groupBy(
      had.filter(({ left }) => left > 0),
      keyOf,
    );
    for (const need of needed) {
      const alike = spare.get(keyOf(need)) ?? [];
      for (let old = alike.at(-1); old && need.left > 0; old = alike.at(-1)) {
        const used = Math.min(old.left, need.left);
        old.left -= used;
        need.left -= used;
        if (old.left === 0) alike.pop();
      }
    }
  };
  // Copies are matched by id first and then by look alone, so that those left over are listed under the right names.
  settle(({ item, look }) => `${look} ${item.component.id}/${item.id}`);
  settle(({ look }) => look);
  const remaining = (all: Stock[]) =>
    all.filter(({ left }) => left > 0).map(({ item, left }) => ({ ...item, count: left }));
  return { print: remaining(needed), pull: remaining(had) };
}

/** A rulebook's pages whose sheets the other version lacks. In duplex, a page takes the one on its back with it. */
function pagesNotIn(version: Printed, other: Printed): number[] {
  const sheetOf = ({ rulebook, settings }: Printed, index: number) => {
    const sides = settings.layout === 'duplex' ? [index & ~1, index | 1] : [index];
    return sides.map((side) => hashOf(rulebook[side], settings)).join();
  };
  return version.rulebook.flatMap((_, index) => (sheetOf(version, index) === sheetOf(other, index) ? [] : index + 1));
}
