// The rulebook's Markdown beside its pages. This is loaded only when it is shown.
import { insertNewlineKeepIndent } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, MatchDecorator, ViewPlugin } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffect, useRef, useState } from 'preact/hooks';
import { changesBetween } from '../../../../edit/merge.ts';
import { capitalised } from '../../../../model/names.ts';
import { printed } from '../../../../model/value.ts';
import type { RulebookText } from '../../../editor/rulebook-protocol.ts';
import type { PageProblem } from '../../../protocol.ts';
import { game } from '../../state/game.ts';
import { ProblemNote } from '../controls/field.tsx';
import { TextBox } from '../controls/text-box.tsx';
import { useTyped } from '../saving/drafts.ts';
import { directives } from './directives.ts';
import { Pages } from './pages.tsx';
import { Toolbar } from './toolbar.tsx';

const STYLE = HighlightStyle.define([
  { tag: tags.heading, class: 'md-heading' },
  { tag: tags.strong, fontWeight: 'bold' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: [tags.processingInstruction, tags.url, tags.labelName], color: 'var(--muted)' },
  { tag: tags.monospace, class: 'md-block' },
]);

const braces = new MatchDecorator({
  regexp: /(?<!\\)\{[^\s{}][^{}]*\}/g,
  decoration: Decoration.mark({ class: 'md-braces' }),
});

const markingBraces = ViewPlugin.define(
  (view) => ({
    marks: braces.createDeco(view),
    update(update) {
      this.marks = braces.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

/** From its column to the end of the braces or the word there. */
function rangeOf({ line, column }: PageProblem, doc: Text) {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  const start = column <= text.length ? column - 1 : 0;
  const length = /^(\{[^}]*\}|\s*\S*)/.exec(text.slice(start))?.[0].length ?? 0;
  return { from: from + start, to: from + start + length };
}

const changesTo = (shown: string, text: string) =>
  changesBetween(shown, text).map(({ start, end, text: insert }) => ({ from: start, to: end, insert }));

export function Writing({ book }: { book: RulebookText }) {
  const { file } = book.place;
  const { value, set, draft, endRun } = useTyped({ kind: 'text', file }, 'The rulebook', book.text);
  const [view, setView] = useState<EditorView>();
  const [line, setLine] = useState(1);
  const latest = useRef(book);
  latest.current = book;
  // A run is made again on the text that it began with, which lacks whatever has come in from the file since.
  const typed = useRef(value);
  if (typed.current !== value) endRun();
  typed.current = value;

  const problems = game.value?.problems.filter((problem) => problem.file === file) ?? [];
  useEffect(() => {
    // While there is a draft, their lines are those of an older text. The marks that are there move with the typing.
    if (!view || draft) return;
    const marks = problems.map((problem) => ({
      ...rangeOf(problem, view.state.doc),
      severity: problem.severity,
      message: `${capitalised(problem.message)}. ${problem.hint}`,
    }));
    view.dispatch(setDiagnostics(view.state, marks));
  }, [view, game.value, draft]);

  // The button that starts a rulebook has gone by now, and the keys with it.
  useEffect(() => void (document.activeElement === document.body && view?.focus()), [view]);

  const goTo = (number: number) => {
    const anchor = view?.state.doc.line(Math.min(number, view.state.doc.lines)).from ?? 0;
    view?.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    view?.focus();
  };
  const here = problems.filter((problem) => problem.line === line);
  const next = problems.find((problem) => problem.line > line) ?? problems[0];
  return (
    <>
      <Toolbar view={view} book={book} problemCount={problems.length} onNextProblem={() => next && goTo(next.line)} />
      <div class="beside writing">
        <div class="manuscript" data-saves>
          <TextBox
            label="The rulebook"
            value={printed(value)}
            isProse
            onInput={(text) => set((typed.current = text))}
            onReady={setView}
            changesTo={changesTo}
            offers={[directives(() => latest.current)]}
            extensions={[
              markdownLanguage,
              // The keys under `callouts` or `rows` must stay in line.
              keymap.of([...markdownKeymap, { key: 'Enter', run: insertNewlineKeepIndent }]),
              syntaxHighlighting(STYLE),
              markingBraces,
              lineNumbers(),
              lintGutter(),
              EditorView.updateListener.of(({ state }) => setLine(state.doc.lineAt(state.selection.main.head).number)),
            ]}
          />
          <div class="at-caret" role="status">
            {here.map((problem, index) => (
              <ProblemNote key={index} problem={problem} />
            ))}
          </div>
        </div>
        <Pages book={book} line={line} onPoint={goTo} />
      </div>
    </>
  );
}
