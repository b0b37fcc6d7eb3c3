import type { EditorView } from '@codemirror/view';
import { Bold, Heading, Image, Italic, List, ListOrdered, Package, Shapes } from 'lucide-preact';
import type { RulebookText } from '../../../editor/rulebook-protocol.ts';
import { FileLink } from '../../parts/file-link.tsx';
import { IconButton } from '../../parts/icon-button.tsx';
import { counted } from '../../parts/words.ts';
import { Choices, FormDialog } from '../controls/form-dialog.tsx';
import { IconPicker } from '../controls/icon-picker.tsx';
import { names } from '../controls/names.ts';
import { wrapIn } from '../controls/text-box.tsx';
import { openDialog } from '../overlays.tsx';

const LINE_MARK = /^(#{1,6} |[-*] |\d+\. )?/;

/** Starts each selected line with a mark, or takes it away if they all have it. */
const markLines = (markFor: (index: number) => string, pattern: RegExp) => (view: EditorView) => {
  const { doc, selection } = view.state;
  const [first, last] = [doc.lineAt(selection.main.from).number, doc.lineAt(selection.main.to).number];
  const all = Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index));
  const lines = all.filter(({ text }) => text.trim() !== '' || all.length === 1);
  const isMarked = lines.every(({ text }) => pattern.test(text));
  const changes = view.state.changes(
    lines.map(({ from, text }, index) => ({
      from,
      to: from + (LINE_MARK.exec(text)?.[0].length ?? 0),
      insert: isMarked ? '' : markFor(index),
    })),
  );
  view.dispatch({ changes, selection: selection.map(changes, 1) });
  view.focus();
};

/** Below the paragraph that has the caret, with a blank line on each side. */
function insertBlock(view: EditorView, block: string): void {
  const { doc, selection } = view.state;
  let line = doc.lineAt(selection.main.to);
  while (line.text !== '' && line.number < doc.lines && doc.line(line.number + 1).text !== '')
    line = doc.line(line.number + 1);
  const above = line.text !== '' ? '\n\n' : line.number > 1 && doc.line(line.number - 1).text !== '' ? '\n' : '';
  const below = line.number === doc.lines || doc.line(line.number + 1).text !== '' ? '\n' : '';
  const anchor = line.to + above.length + block.length;
  view.dispatch({
    changes: { from: line.to, insert: above + block + below },
    selection: { anchor },
    scrollIntoView: true,
  });
  // A dialog that is closing gives the keys back to its button first.
  setTimeout(() => view.focus());
}

interface ToolbarProps {
  view?: EditorView;
  book: RulebookText;
  problemCount: number;
  onNextProblem(): void;
}

export function Toolbar({ view, book, problemCount, onNextProblem }: ToolbarProps) {
  const pickIcon = (at: EditorView) =>
    openDialog(IconPicker, {
      onPick: (icon: string) => {
        at.dispatch(at.state.replaceSelection(`{${icon}}`));
        setTimeout(() => at.focus());
      },
    });
  const tools = [
    [Heading, 'Heading', markLines(() => '## ', /^## /)],
    [Bold, 'Bold', wrapIn('**')],
    [Italic, 'Italic', wrapIn('*')],
    [List, 'List', markLines(() => '- ', /^[-*] /)],
    [ListOrdered, 'Numbered list', markLines((index) => `${index + 1}. `, /^\d+\. /)],
  ] as const;
  const inserts = [
    [Shapes, 'Icon', pickIcon],
    [Image, 'Figure', (at: EditorView) => openDialog(AddFigure, { view: at, book })],
    [Package, 'Contents', (at: EditorView) => insertBlock(at, '{contents}')],
  ] as const;
  return (
    <div class="tools writing-tools">
      {tools.map(([icon, label, run]) => (
        <IconButton key={label} icon={icon} label={label} onClick={() => view && run(view)} />
      ))}
      {inserts.map(([Icon, label, run]) => (
        <button key={label} type="button" class="quiet" onClick={() => view && run(view)}>
          <Icon size={16} aria-hidden="true" /> {label}
        </button>
      ))}
      <span class="cluster">
        {problemCount > 0 && (
          <button type="button" class="link" title="Go to the next one" onClick={onNextProblem}>
            {counted(problemCount, 'problem')}
          </button>
        )}
        <FileLink place={book.place} isShort />
      </span>
    </div>
  );
}

function AddFigure({ view, book, onClose }: { view: EditorView; book: RulebookText; onClose(): void }) {
  const add = async (entered: (name: string) => string) => {
    const [side, caption] = [entered('side'), entered('caption')];
    const lines = [
      `show: ${entered('show')}`,
      side !== 'front' && `side: ${side}`,
      caption && `caption: ${JSON.stringify(caption)}`,
    ];
    insertBlock(view, ['```figure', ...lines.filter(Boolean), '```'].join('\n'));
    return true;
  };
  return (
    <FormDialog title="Show a card or a piece" deed="Add the figure" onSubmit={add} onClose={onClose}>
      <label class="asked">
        <span class="label">Show</span>
        <select name="show" required autofocus>
          {book.components.map(({ id, title }) => (
            <optgroup key={id} label={title}>
              <option value={id}>{title}</option>
              {names.value?.references.map(
                ({ key, name }) =>
                  key.startsWith(`${id}/`) && (
                    <option key={key} value={key}>
                      {name}
                    </option>
                  ),
              )}
            </optgroup>
          ))}
        </select>
      </label>
      <Choices
        label="Side"
        name="side"
        choices={{ front: ['The front', ''], back: ['The back', ''], both: ['Both', ''] }}
      />
      <label class="asked">
        <span class="label">Caption</span>
        <input type="text" name="caption" autocomplete="off" />
      </label>
    </FormDialog>
  );
}
