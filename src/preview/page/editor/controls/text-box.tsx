import { acceptCompletion, type CompletionSource } from '@codemirror/autocomplete';
import { insertNewline, standardKeymap } from '@codemirror/commands';
import {
  Annotation,
  type ChangeSpec,
  Compartment,
  EditorSelection,
  EditorState,
  type Extension,
} from '@codemirror/state';
import { EditorView, keymap, placeholder as placeholderText, tooltips } from '@codemirror/view';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../../parts/words.ts';
import { completing } from './completions.ts';

interface TextBoxProps {
  value: string;
  onInput(text: string): void;
  label: string;
  /** Enter starts a new line. Without this, only Shift+Enter does. */
  isProse?: boolean;
  isReadOnly?: boolean;
  isInvalid?: boolean;
  describedBy?: string;
  placeholder?: string;
  lang?: string;
  suggestions?: readonly string[];
  /** Read once. */
  extensions?: Extension;
  offers?: CompletionSource[];
  /** For a long text, which may change in several places at once. */
  changesTo?(shown: string, text: string): ChangeSpec;
  /** Is given the editor, once it is there. */
  onReady?(view: EditorView): void;
}

const fromFile = Annotation.define<true>();
const settings = new Compartment();

/** Card text, with completion. It has no history of its own: undo is the project's. */
export function TextBox(props: TextBoxProps) {
  const { value, label, isProse, isReadOnly = false, isInvalid, describedBy, placeholder = '', lang } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const { value, extensions = [], offers, onReady } = latest.current;
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc: value,
      extensions: [
        extensions,
        settings.of([]),
        completing(() => latest.current.suggestions ?? [], offers),
        tooltips({ position: 'fixed' }),
        keymap.of([
          { key: 'Tab', run: acceptCompletion },
          { key: 'Enter', run: (at) => !latest.current.isProse || insertNewline(at), shift: insertNewline },
          { key: 'Mod-b', run: wrapIn('**') },
          { key: 'Mod-i', run: wrapIn('*') },
          ...standardKeymap,
        ]),
        EditorView.lineWrapping,
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((one) => one.annotation(fromFile)))
            latest.current.onInput(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    onReady?.(editor);
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const attributes = {
      'aria-label': label,
      'aria-invalid': String(isInvalid === true),
      tabindex: '0',
      spellcheck: String(isProse === true),
      dir: 'auto',
      ...(describedBy && { 'aria-describedby': describedBy }),
      ...(lang && { lang }),
    };
    const now = [
      EditorState.readOnly.of(isReadOnly),
      EditorView.contentAttributes.of(attributes),
      placeholder ? placeholderText(placeholder) : [],
    ];
    view.current?.dispatch({ effects: settings.reconfigure(now) });
  }, [label, isProse, isReadOnly, isInvalid, describedBy, placeholder, lang]);

  // After every drawing, since a draft that is discarded may leave `value` as it was.
  useLayoutEffect(() => {
    if (view.current && !view.current.composing) showText(view.current, value, props.changesTo);
  });

  return <div ref={parent} class={classes('text-box', isProse && 'prose', isReadOnly && 'read-only')} />;
}

/** Replaces only what differs, so that the caret stays where it is. */
function showText(view: EditorView, text: string, changesTo = oneChangeTo): void {
  const shown = view.state.doc.toString();
  // A spreadsheet's cell keeps no space at its end, and the next word must still have one before it.
  if (shown === text || (view.hasFocus && shown.trim() === text)) return;
  view.dispatch({ changes: changesTo(shown, text), annotations: fromFile.of(true) });
}

function oneChangeTo(shown: string, text: string): ChangeSpec {
  let [from, back] = [0, 0];
  const shorter = Math.min(shown.length, text.length);
  while (from < shorter && shown[from] === text[from]) from++;
  while (back < shorter - from && shown.at(-1 - back) === text.at(-1 - back)) back++;
  return { from, to: shown.length - back, insert: text.slice(from, text.length - back) };
}

/** Puts the selection between two marks, or takes them away if it is between them. */
export const wrapIn = (mark: string) => (view: EditorView) => {
  const { state } = view;
  if (state.readOnly) return true;
  const size = mark.length;
  view.dispatch(
    state.changeByRange(({ from, to }) => {
      const isWrapped =
        state.sliceDoc(Math.max(0, from - size), from) === mark && state.sliceDoc(to, to + size) === mark;
      const shift = isWrapped ? -size : size;
      const changes = isWrapped
        ? [
            { from: from - size, to: from },
            { from: to, to: to + size },
          ]
        : [
            { from, insert: mark },
            { from: to, insert: mark },
          ];
      return { changes, range: EditorSelection.range(from + shift, to + shift) };
    }),
  );
  view.focus();
  return true;
};
