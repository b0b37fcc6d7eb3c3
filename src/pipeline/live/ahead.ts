// The card that the designer is looking at is drawn before the rest of its game, so its picture does not wait for theirs.
import type { LayoutContext } from '../../layout/context.ts';
import { layoutComponent } from '../../layout/index.ts';
import { hasErrors, Problems } from '../../model/diagnostics/diagnostic.ts';
import type { Item } from '../../model/face/item.ts';
import { ownComponents } from '../../model/project/project.ts';

export interface Ahead {
  component: string;
  record: string;
  /** Layout goes on when this is done. It gets nothing where the record cannot be drawn alone. */
  show(item?: Item): Promise<void>;
}

/** `contextWith` gives a context of its own, so that the real layout finds everything as it would have. */
export async function drawAhead(
  { component: id, record, show }: Ahead,
  problems: Problems,
  contextWith: (problems: Problems) => Promise<LayoutContext>,
): Promise<void> {
  if (hasErrors(problems.list())) return show();
  const context = { ...(await contextWith(new Problems())), onlyRecord: record };
  const component = ownComponents(context.game).find((one) => one.id === id && one.kind !== 'board');
  const item = component && (await layoutComponent(component, context)).find((one) => one.id === record);
  context.faults.flush();
  const needsOthers = context.showcase.wanted.size > 0 || item?.front.deckSizes || item?.back?.deckSizes;
  return show(needsOthers || hasErrors(context.problems.list()) ? undefined : item);
}
