import type { Action } from '../../../../edit/action.ts';
import type { DesignView } from '../../../editor/design-protocol.ts';
import type { RecordTable } from '../../../editor/protocol.ts';
import { act } from '../saving/send.ts';
import { fieldFormula } from './bindings.ts';
import { side } from './subject.ts';

/** Writes a template with one box on it, and names that in the component's file. */
function startBlank({ freeName }: DesignView, { file, columns }: RecordTable) {
  const isBack = side.peek() === 'back';
  const text = isBack || !columns[0] ? '{{@deck.title}}' : fieldFormula(columns[0].field);
  const look = `font-size: ${isBack ? 14 : 12}pt, min-font-size: 6pt, font-weight: bold, text-align: center`;
  const template = `background: white\nstack:\n  - { text: ${JSON.stringify(text)}, left: 8%, right: 8%, top: ${isBack ? 40 : 6}%, ${look} }\n`;
  const key = isBack ? 'back' : 'template';
  const naming: Action = { do: 'values', file, edits: [{ path: [key], set: freeName }] };
  return act('Start a blank design', [
    { do: 'text', file: `templates/${freeName}.yaml`, was: null, text: template },
    naming,
  ]);
}

/** In place of the panel, for a side that has no template yet. */
export function FirstTemplate({ view, table }: { view: DesignView; table: RecordTable }) {
  return (
    <section class="box-panel first-template" aria-label="Start a design">
      <h2>Make it your own</h2>
      <p>
        This {side.value} has the built-in look. Give it a design of its own, and you can move, size and colour every
        part.
      </p>
      <button type="button" onClick={() => startBlank(view, table)}>
        Start from a blank {table.noun}
      </button>
    </section>
  );
}
