import type { Change, Version } from '../../history/changes.ts';
import { type Copies, namedCopies } from '../../history/pull-list.ts';
import { type Printed, planReprint, type Reprint } from '../../history/reprint.ts';
import { templatesInUse } from '../../model/project/template-file.ts';
import type { Kit } from '../kit.ts';
import { RULEBOOK_GROUP, withLastGood } from '../live/last-good.ts';
import { type Past, printedVersions } from '../past.ts';
import { sharedView } from '../reprint.ts';

export interface ReprintLists {
  /** What `build --since` would print, whatever the cause. */
  print: Copies[];
  /** The old copies to take out of the box. */
  pull: Copies[];
  /** The same, for the rulebook's pages. */
  printPages: number[];
  pullPages: number[];
}

/** A kit compared with its version at a commit. */
export interface Compared {
  earlier: Kit | undefined;
  kit: Kit;
  /** The pictures, fonts and catalogue that are not as they were. */
  files: Change[];
  before: Printed;
  after: Printed;
  reprint: Reprint;
  lists: ReprintLists;
}

export async function compareKits(kit: Kit, past: Past): Promise<Compared> {
  const diagnostics = kit.context.problems.list();
  const earlier = await past.kitOf(kit);
  const [before, after] = await printedVersions(earlier, kit);
  const planned = planReprint(before, after);
  const unread = kit.game.components.filter(({ incomplete }) => incomplete).map(({ id }) => id);
  // Leaves out components whose files are broken, and then the rulebook too, since it counts them.
  const { stale } = withLastGood(kit, undefined, diagnostics);
  const isBookUnknown = unread.length > 0 || stale.has(RULEBOOK_GROUP);
  const reprint = {
    print: planned.print.filter(({ component: { id } }) => !stale.has(id)),
    pull: planned.pull.filter(({ component: { id } }) => !stale.has(id) && !unread.includes(id)),
    printPages: isBookUnknown ? [] : planned.printPages,
    pullPages: isBookUnknown ? [] : planned.pullPages,
  };
  const oldView = sharedView(earlier ?? kit, kit);
  const lists = { ...reprint, print: namedCopies(reprint.print, kit.view), pull: namedCopies(reprint.pull, oldView) };
  return { earlier, kit, files: earlier ? past.changedFiles(kit) : [], before, after, reprint, lists };
}

export function versionOf({ game, context }: Kit): Version {
  return { game, templates: templatesInUse(context.project.templates) };
}
