import { checkJoinedBacks } from '../history/marked-reprint.ts';
import { pullList } from '../history/pull-list.ts';
import { planReprint } from '../history/reprint.ts';
import type { Face } from '../model/face/face.ts';
import type { PrintOptions } from '../model/print.ts';
import { RecordView } from '../model/project/record-view.ts';
import type { KitEdition } from './assemble.ts';
import type { Kit, ProjectOptions } from './kit.ts';
import { Past, printedVersions } from './past.ts';
import { narrowedKit, type Selection, withNamedTiles } from './select.ts';

/** Gives the part of a kit that has changed since `ref`, and its cover; or undefined, where the box is up to date. */
export function changesSince(
  ref: string,
  options: ProjectOptions & PrintOptions & Selection,
): (kit: Kit) => Promise<KitEdition | undefined> {
  const past = new Past(ref, options);
  return async (kit) => {
    const earlier = await past.kitOf(kit);
    const [before, after] = await printedVersions(
      earlier && narrowedKit(await withNamedTiles(earlier, options), options),
      kit,
    );
    const reprint = planReprint(before, after);
    if (Object.values(reprint).every(({ length }) => length === 0)) return undefined;
    checkJoinedBacks(reprint, earlier?.items ?? [], kit.settings, kit.context.problems);
    const rulebook = reprint.printPages.map((page) => kit.rulebook[page - 1] as Face);
    return {
      kit: { ...kit, items: reprint.print, rulebook },
      edition: {
        name: kit.view.phrases.reprint.since(past.versionOf(kit.context.project.files).name),
        lists: [pullList(reprint, before.items, sharedView(earlier ?? kit, kit), kit.view.phrases)],
      },
    };
  };
}

/** A view of one version of a game, without what either version hides. */
export function sharedView({ game, settings }: Kit, other: Kit): RecordView {
  return new RecordView(game, [...new Set([...settings.hide, ...other.settings.hide])]);
}
