import type { Version } from '../../history/changes.ts';
import { type Copies, copiesIn } from '../../history/pull-list.ts';
import { type Printed, planReprint, type Reprint } from '../../history/reprint.ts';
import { RecordView } from '../../model/record-view.ts';
import { templatesInUse } from '../../model/template-file.ts';
import type { Kit } from '../kit.ts';
import { printedVersions } from '../past.ts';

export interface ReprintLists {
  /** What `build --since` would print, whatever the cause. */
  print: Copies[];
  /** The old copies to take out of the box. */
  pull: Copies[];
  /** The same, for the rulebook's pages. */
  printPages: number[];
  pullPages: number[];
}

/** A kit beside its earlier self. */
export interface Compared {
  earlier: Kit | undefined;
  kit: Kit;
  before: Printed;
  after: Printed;
  reprint: Reprint;
  lists: ReprintLists;
}

export async function compareKits(earlier: Kit | undefined, kit: Kit): Promise<Compared> {
  const [before, after] = await printedVersions(earlier, kit);
  const planned = planReprint(before, after);
  const unread = kit.game.components.filter(({ incomplete }) => incomplete).map(({ id }) => id);
  const reprint = { ...planned, pull: planned.pull.filter(({ component }) => !unread.includes(component.id)) };
  const oldView = new RecordView((earlier ?? kit).game, [...kit.settings.hide, ...before.settings.hide]);
  const lists = { ...reprint, print: copiesIn(reprint.print, kit.view), pull: copiesIn(reprint.pull, oldView) };
  return { earlier, kit, before, after, reprint, lists };
}

export function versionOf({ game, context }: Kit): Version {
  return { game, templates: templatesInUse(context.project.templates) };
}
