import type { Action } from '../../../../edit/action.ts';
import type { DesignView } from '../../../editor/design-protocol.ts';
import type { RecordTable } from '../../../editor/protocol.ts';
import type { GalleryGroup } from '../../../protocol.ts';
import { openDialog } from '../overlays.tsx';
import { act } from '../saving/send.ts';
import { fieldFormula } from './bindings.ts';
import { Looks } from './looks.tsx';
import { side } from './subject.ts';

/** Writes a template with one box on it, and names that in the component's file. */
function startBlank({ freeName }: DesignView, { file, columns }: RecordTable, { kind }: GalleryGroup) {
  const isBack = side.peek() === 'back';
  const text = isBack || !columns[0] ? '{{@deck.title}}' : fieldFormula(columns[0].field);
  const template = `background: white
stack:
  - text: ${JSON.stringify(text)}
    left: 8%
    right: 8%
    top: ${isBack || kind !== 'deck' ? 36 : 6}%
    font-size: 12pt
    font-weight: bold
    text-align: center
`;
  const key = side.peek() === 'front' ? 'template' : side.peek();
  const naming: Action = { do: 'values', file, edits: [{ path: [key], set: freeName }] };
  return act('Start a blank design', [
    { do: 'text', file: `templates/${freeName}.yaml`, was: null, text: template },
    naming,
  ]);
}

/** In place of the panel, for a side that has no template yet. */
export function FirstTemplate({ view, table, group }: { view: DesignView; table: RecordTable; group: GalleryGroup }) {
  return (
    <section class="box-panel first-template" aria-label="Start a design">
      <h2>Make it your own</h2>
      <p>
        This {side.value === 'sides' ? 'side' : side.value} has the built-in look. Give it a design of its own, and you
        can move, size and colour every part.
      </p>
      {group.kind === 'deck' && (
        <button type="button" class="primary" onClick={() => openDialog(Looks, { group })}>
          Choose a look
        </button>
      )}
      <button type="button" onClick={() => startBlank(view, table, group)}>
        Start from a blank {table.noun}
      </button>
    </section>
  );
}
