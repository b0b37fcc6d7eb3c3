import type { Rect } from '../geometry/shapes.ts';
import type { KitSection } from '../model/sheet.ts';
import { groupBy } from '../support/group-by.ts';
import { sum } from '../support/numbers.ts';
import { STRATEGIES } from './pack.ts';
import { type CopyBlock, Planner, type SizeGroup, type Strategy } from './plan.ts';

/** The search stops once its plans have placed this many copies in all, so that no kit waits for it. */
const MOST_PLACED = 150_000;

const heldBy = ({ group, start, count }: CopyBlock) => group.cutouts.slice(start, start + count);

/** How many pages each component is on. */
function spreadOf(pages: readonly CopyBlock[][]): Map<KitSection, number> {
  const spread = new Map<KitSection, number>();
  for (const page of pages) {
    const sections = new Set<KitSection>();
    for (const block of page) for (const { section } of heldBy(block)) sections.add(section);
    for (const section of sections) spread.set(section, (spread.get(section) ?? 0) + 1);
  }
  return spread;
}

const scatterOf = (pages: readonly CopyBlock[][]) => sum([...spreadOf(pages).values()]);

/** The groups, largest first, with just the copies that these pages hold. */
function groupsOn(pages: readonly CopyBlock[][]): SizeGroup[] {
  return [...groupBy(pages.flat(), ({ group }) => group)]
    .map(([group, blocks]) => ({ ...group, cutouts: blocks.toSorted((a, b) => a.start - b.start).flatMap(heldBy) }))
    .sort((a, b) => b.size.width * b.size.height - a.size.width * a.size.height);
}

/** A component's copies as groups of their own, which take no scraps of room, and the groups that are left. */
function parted(groups: readonly SizeGroup[], section: KitSection): [own: SizeGroup[], rest: SizeGroup[]] {
  const part = (isOwn: boolean) =>
    groups.flatMap((group) => {
      const cutouts = group.cutouts.filter((cutout) => (cutout.section === section) === isOwn);
      return cutouts.length > 0 ? { ...group, cutouts, ...(isOwn && { hasDeck: false, staysWhole: true }) } : [];
    });
  return [part(true), part(false)];
}

/** The same copies on no more pages, with each kind of piece on as few of them as can be found. */
export function keptTogether(plan: CopyBlock[][], area: Rect): CopyBlock[][] {
  const isBoard = ([block]: CopyBlock[]) => block?.group.cutouts[0]?.front.outline?.length === 0;
  let pages = plan.filter((page) => !isBoard(page));
  let groups = groupsOn(pages);
  const cutouts = groups.flatMap((group) => group.cutouts);
  let [scatter, placed] = [scatterOf(pages), 0];
  for (const section of new Set(cutouts.flatMap(({ section, isDeck }) => (isDeck ? [] : section)))) {
    if (placed > MOST_PLACED) break;
    const spread = () => spreadOf(pages).get(section) ?? 0;
    placed += cutouts.length;
    if (spread() === 1) continue;
    const [own, rest] = parted(groups, section);
    const least = new Planner(own, area, STRATEGIES[0] as Strategy).pages.length;
    // It is tried at each place in the order of packing.
    for (let at = 0; at <= rest.length && placed <= MOST_PLACED && spread() > least; at++) {
      const order = rest.toSpliced(at, 0, ...own);
      for (const strategy of STRATEGIES) {
        const tried = new Planner(order, area, strategy).pages;
        placed += cutouts.length;
        if (tried.length <= pages.length && scatterOf(tried) < scatter)
          [pages, groups, scatter] = [tried, order, scatterOf(tried)];
      }
    }
  }
  return [...plan.filter(isBoard), ...pages];
}
