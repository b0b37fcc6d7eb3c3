import { type Key, type Origin, type Position, wholeFile } from '../../model/diagnostics/origin.ts';
import { isLoneDeck, ownComponents } from '../../model/project/project.ts';
import { type Fields, isFields, type Value, withBlanks } from '../../model/value.ts';
import { handedDownBy, holdsKeys, typedKeys } from '../../pipeline/inspect/typed-files.ts';
import { describeProblems, placeOf } from '../problems.ts';
import type { Question } from './editor.ts';
import type { SettingsFile } from './settings-protocol.ts';

const RECORD_LISTS = ['cards', 'pieces', 'places', 'links'];

/** The game's own file, or that of the `component` named. */
export async function settingsOf({ query, state }: Question): Promise<SettingsFile | undefined> {
  const game = state?.kit?.game;
  const id = query.get('component');
  const component = game && ownComponents(game).find((one) => one.id === id);
  const owner = id === null ? game : component;
  if (!state || !game || !owner) return undefined;
  const { file } = owner.origin.source;
  const known = {
    kind: component?.kind ?? 'game',
    title: owner.title,
    place: placeOf(wholeFile(file), state.root),
    templates: [...(state.kit?.context.project.templates.keys() ?? [])],
    piles: [...new Set(game.components.flatMap(({ pile }) => pile ?? []))],
  } satisfies Partial<SettingsFile>;
  const locked = (reason: string) => ({
    ...known,
    data: {},
    lines: {},
    problems: [],
    lock: { reason, place: known.place },
  });
  const isYaml = holdsKeys(file);
  if (isLoneDeck(game) && !(component && isYaml))
    return locked(
      `This is one ${isYaml ? 'deck' : 'spreadsheet'} by itself, with no game file to keep settings in. Add a game to have them.`,
    );

  const read = await typedKeys(state.root, file);
  if (!read) return locked('Its file cannot be read. Mend it in a text editor, and its settings will be back.');
  const { data: typed, origin } = read;
  const settings = Object.entries(withBlanks(typed)).filter(([key]) => !RECORD_LISTS.includes(key));
  const data = Object.fromEntries(settings.map(([key, value]) => [key, showingBlanks(value)]));
  const found = state.diagnostics.filter((problem) => problem.file === file && !problem.records?.length);
  const starts = found.length > 0 ? startsIn({ ...typed, ...data }, origin) : [];
  const { base } = game;
  return {
    ...known,
    data,
    lines: Object.fromEntries(Object.keys(typed).map((key) => [key, origin.source.locate([key], 'key').line])),
    base: base && !component ? { id: base.id, title: base.title, data: handedDownBy(base) } : undefined,
    problems: describeProblems(found, state.root).map((problem) => ({
      ...problem,
      at: starts.findLast((start) => byPosition(start, problem) <= 0)?.path ?? [],
    })),
  };
}

/** A value that is cleared keeps its control, so that it can be typed again. */
function showingBlanks(value: Value): Value {
  if (Array.isArray(value)) return value.map(showingBlanks);
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(withBlanks(value)).map(([key, item]) => [key, showingBlanks(item)]));
}

const byPosition = (one: Position, other: Position) => one.line - other.line || one.column - other.column;

/** Where each value starts, in the file's order. */
function startsIn(data: Fields, { source }: Origin): (Position & { path: Key[] })[] {
  const within = (value: Value, path: Key[]): Key[][] =>
    typeof value !== 'object' || RECORD_LISTS.includes(String(path[0]))
      ? []
      : Object.entries(value).flatMap(([key, item]) => {
          const next = [...path, Array.isArray(value) ? Number(key) : key];
          return [next, ...within(item, next)];
        });
  return within(data, [])
    .map((path) => ({ ...source.locate(path, 'key'), path }))
    .sort(byPosition);
}
