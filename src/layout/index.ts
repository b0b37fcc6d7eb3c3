import type { Item } from '../model/face/item.ts';
import type { AnyComponent } from '../model/project/project.ts';
import type { Scope } from '../syntax/scope.ts';
import { drawBuiltInCard } from './builtin/card.ts';
import { type DeckStyle, deckStyleOf } from './builtin/deck-style.ts';
import { rolesOf } from './builtin/roles.ts';
import type { LayoutContext } from './context.ts';
import type { RecordLook } from './record-sides.ts';
import { layoutRecords } from './records.ts';
import { hasReverseField } from './reverse.ts';
import { prepareBoardTemplates } from './templates.ts';

/** Everything of a component, as Faces. */
export async function layoutComponent(component: AnyComponent, context: LayoutContext): Promise<Item[]> {
  if (component.kind === 'pieces') return (await import('./pieces/index.ts')).layoutPieces(component, context);
  if (component.kind === 'board') {
    await prepareBoardTemplates(component, context);
    return (await import('./board/index.ts')).layoutBoard(component, context);
  }
  const shown = (fields: Scope['fields']) => {
    if (fields.reverse === undefined || hasReverseField(component)) return fields;
    const { reverse, ...others } = fields;
    return others;
  };
  let style: DeckStyle | undefined;
  const deckStyle = () => (style ??= deckStyleOf(component, context.view));
  const look: RecordLook = {
    size: component.size,
    builtIn: ({ fields }, entry) =>
      drawBuiltInCard(rolesOf(shown(fields), entry, component, context), component, deckStyle(), context),
    builtInVariant: () => deckStyle().key,
    hasDefaultBack: true,
  };
  return layoutRecords(component, look, context);
}
