// What text offers as it is typed: icons, styles, values and references after a brace, and keywords as words.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  type CompletionSource,
  startCompletion,
} from '@codemirror/autocomplete';
import type { EditorView } from '@codemirror/view';
import { BUNDLED_PREFIX } from '../../../../model/project/assets.ts';
import { place } from '../../state/place.ts';
import { findIcons, names, thumbnailUrl } from './names.ts';

interface IconCompletion extends Completion {
  /** The icon to show beside it. */
  art?: string;
}

const MOST_BUNDLED = 40;

/** Types `text` and closes the brace. The caret goes after that, or before it where more must follow. */
export const closing =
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

const VERBS = { value: 'a field or a setting', count: 'how many', calc: 'a sum', plural: 'one card, two cards' };

/** Goes straight on to what may follow. */
const thenOffering =
  (apply: ReturnType<typeof closing>): ReturnType<typeof closing> =>
  (view, ...rest) => {
    apply(view, ...rest);
    startCompletion(view);
  };

const typing = (text: string) => (view: EditorView, _: Completion, from: number, to: number) =>
  view.dispatch({ changes: { from, to, insert: text }, selection: { anchor: from + text.length } });

/** What a value can read: the record's own fields, then other records, the tables and the game. */
function inValue(context: CompletionContext): CompletionResult | null {
  const open = context.matchBefore(/(?<![\\{])\{(?:(?:value|count|plural) +[^\s{}:]*|calc [^{}]*)/u);
  const known = names.peek();
  if (!open || !known) return null;
  const [verb = ''] = open.text.slice(1).split(' ');
  if ([...known.icons, ...known.styles].includes(verb)) return null;
  const typed = (verb === 'calc' ? /[\p{L}\p{N}_.]*$/u : /\S*$/).exec(open.text)?.[0] ?? '';
  const { sets, paths } = known.values;
  const isCalc = verb === 'calc';
  const ending = (path: string) =>
    isCalc ? typing(path.replaceAll('-', '_')) : verb === 'plural' ? closing(`${path}: `, true) : closing(path);
  const offer = (boost: number, detail?: string) => (label: string) => ({ label, detail, boost, apply: ending(label) });
  const records = known.references.map(({ key, name }) =>
    verb === 'count' ? offer(0, name)(key) : { label: key, detail: name, apply: thenOffering(typing(`${key}.`)) },
  );
  const from = context.pos - typed.length;
  if (verb === 'count') return { from, options: [...sets.map(({ id }) => offer(10)(id)), ...records] };
  const [, record, id] = /^(([^/]+)\/[^.]+)\./.exec(typed) ?? [];
  const fieldsOf = (some: typeof sets, start?: string) => [
    ...new Set(some.flatMap(({ noun, fields }) => fields.map((field) => `${start ?? noun}.${field}`))),
  ];
  if (record)
    return {
      from,
      options: fieldsOf(
        sets.filter((set) => set.id === id),
        record,
      ).map(offer(0)),
    };
  const shown = sets.filter((set) => set.id === place.peek().groupId);
  const options = [
    ...fieldsOf(shown.length > 0 ? shown : sets).map(offer(30)),
    ...(isCalc ? [] : records.map((one) => ({ ...one, boost: 10 }))),
    ...paths
      .filter((path) => !isCalc || path.startsWith('tables.'))
      .map((path) => offer(path.startsWith('game.') ? -10 : 0)(path)),
  ];
  return { from, options };
}

async function inBraces(context: CompletionContext): Promise<CompletionResult | null> {
  const open = context.matchBefore(/(?<![\\{])\{[^\s{}]*/u);
  if (!open) return null;
  const { icons = [], styles = [], references = [], values } = names.peek() ?? {};
  const typed = open.text.slice(1);
  const search = typed.replace(BUNDLED_PREFIX, '');
  const bundled =
    search.length > 1 && !search.includes('/') ? await findIcons(search).catch(() => undefined) : undefined;
  const options: IconCompletion[] = [
    ...icons.map((name) => ({ label: name, detail: 'icon', art: name, boost: 30, apply: closing(name) })),
    ...styles.map((name) => ({ label: name, detail: 'style', boost: 20, apply: closing(`${name} `, true) })),
    ...Object.entries(VERBS)
      .filter(([verb]) => ![...icons, ...styles].includes(verb))
      .map(([verb, detail]) => ({ label: verb, detail, boost: 15, apply: thenOffering(closing(`${verb} `, true)) })),
    ...references.map(({ key, name }) => ({ label: key, detail: name, boost: 10, apply: closing(key) })),
    // A number is looked for by its own name, by one who has never heard of `value`.
    ...(values?.paths ?? [])
      .filter((path) => path.startsWith('tables.'))
      .map((path) => ({ label: path, detail: 'value', boost: 12, apply: closing(`value ${path}`) })),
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
export function completing(suggestions: () => readonly string[], more: CompletionSource[] = []) {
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
    override: [inBraces, inValue, keywords, whole, ...more],
    icons: false,
    activateOnTypingDelay: 30,
    addToOptions: [{ render: picture, position: 20 }],
  });
}
