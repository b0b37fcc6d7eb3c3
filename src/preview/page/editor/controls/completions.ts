// What text offers as it is typed: icons, styles and references after a brace, and keywords as words.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { EditorView } from '@codemirror/view';
import { BUNDLED_PREFIX } from '../../../../model/project/assets.ts';
import { findIcons, names, thumbnailUrl } from './names.ts';

interface IconCompletion extends Completion {
  /** The icon to show beside it. */
  art?: string;
}

const MOST_BUNDLED = 40;

/** Types `text` and closes the brace. The caret goes after that, or before it where more must follow. */
const closing =
  (text: string, isOpen = false) =>
  (view: EditorView, _: Completion, from: number, to: number) => {
    const end = view.state.sliceDoc(to, to + 1) === '}' ? to + 1 : to;
    const anchor = from + text.length + (isOpen ? 0 : 1);
    view.dispatch({
      changes: { from, to: end, insert: `${text}}` },
      selection: { anchor },
      userEvent: 'input.complete',
    });
  };

async function inBraces(context: CompletionContext): Promise<CompletionResult | null> {
  const open = context.matchBefore(/(?<![\\{])\{[^\s{}]*/u);
  if (!open) return null;
  const { icons = [], styles = [], references = [] } = names.peek() ?? {};
  const typed = open.text.slice(1);
  const search = typed.replace(BUNDLED_PREFIX, '');
  const bundled =
    search.length > 1 && !search.includes('/') ? await findIcons(search).catch(() => undefined) : undefined;
  const options: IconCompletion[] = [
    ...icons.map((name) => ({ label: name, detail: 'icon', art: name, boost: 30, apply: closing(name) })),
    ...styles.map((name) => ({ label: name, detail: 'style', boost: 20, apply: closing(`${name} `, true) })),
    ...references.map(({ key, name }) => ({ label: key, detail: name, boost: 10, apply: closing(key) })),
    ...(bundled?.names ?? []).slice(0, MOST_BUNDLED).map((name, index) => {
      const label = BUNDLED_PREFIX + name;
      return { label, art: label, boost: -50 - index, apply: closing(label) };
    }),
  ];
  return { from: open.from + 1, options };
}

/** Unasked, a keyword is offered only in its own case, which is how it is found in print. */
function keywords(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/(?<![\p{L}{/:-])\p{L}*/u);
  if (!word || (word.text.length < 2 && !context.explicit)) return null;
  const options = (names.peek()?.keywords ?? [])
    .filter(
      ({ name }) =>
        name !== word.text &&
        (context.explicit ? name.toLowerCase().startsWith(word.text.toLowerCase()) : name.startsWith(word.text)),
    )
    .map(({ name, text }) => ({ label: name, detail: text ?? 'keyword' }));
  return options.length > 0 ? { from: word.from, options, filter: false } : null;
}

function picture({ art }: IconCompletion): Node | null {
  return art
    ? Object.assign(new Image(), { src: thumbnailUrl(art), alt: '', className: 'offer-art', loading: 'lazy' })
    : null;
}

/** `suggestions` gives whole values, such as those that other records have. */
export function completing(suggestions: () => readonly string[]) {
  const whole = ({ state, explicit }: CompletionContext): CompletionResult | null => {
    const typed = state.doc.toString();
    const options = suggestions().filter(
      (label) => label !== typed && label.toLowerCase().startsWith(typed.toLowerCase()),
    );
    return options.length > 0 && (typed || explicit)
      ? { from: 0, to: typed.length, options: options.map((label) => ({ label })), filter: false }
      : null;
  };
  return autocompletion({
    override: [inBraces, keywords, whole],
    icons: false,
    activateOnTypingDelay: 30,
    addToOptions: [{ render: picture, position: 20 }],
  });
}
