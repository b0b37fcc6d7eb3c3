// Renaming one of a game's colours, icons, styles, keywords, tables or supplies.
import { posix } from 'node:path';
import { rulebookPath } from '../../load/game/game.ts';
import { unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import type { Key } from '../../model/diagnostics/origin.ts';
import type { Files } from '../../model/project/document.ts';
import { type Game, ownComponents } from '../../model/project/project.ts';
import { type Fields, isFields, own } from '../../model/value.ts';
import { cataloguePath } from '../../translate/catalogue.ts';
import type { Action, ValueEdit } from '../action.ts';
import { sourcesOf, whyFileIsReadOnly } from '../writable.ts';
import { escapedForPattern } from './renaming.ts';

/** One that can stand wherever another did, with no quotes. */
const SIMPLE_NAME = /^\p{L}[\p{L}\p{M}\p{N}_-]*$/u;

type Around = [before: string, after: string];

const IN_BRACES: Around = ['(?<![\\\\{])\\{ *', '\\}| +[^:\\s]'];
const underKey = (key: string): Around => [`(?<![\\w-])(?:${key}): +["']?`, `["']?(?: *[,}]| +#| *$)`];
const memberOf = (map: string): Around => [`\\b${escapedForPattern(map)}\\.`, '[^\\p{L}\\p{N}_-]|$'];

/** The ways to use a name that can mean nothing else. A name that is worked out, or is in a column, is not among them. */
const USES: Record<string, Around[]> = {
  colors: [
    underKey('color|background|[a-z]+-color'),
    [`(?:-gradient\\([^()\\n]*[ ,]|-gradient\\(|(?:text-stroke|-shadow): [^,\\n]* )`, `[ ,)"']|$`],
    memberOf('colors'),
  ],
  icons: [IN_BRACES, underKey('icon')],
  styles: [IN_BRACES, underKey('style')],
  tables: [memberOf('tables'), underKey('from|each|ref|in|beats'), ['(?<![\\\\{])\\{(?:value |count )?', '/']],
  keywords: [],
};

/** Those that hold a game's own texts, and can be written. */
function filesOf(game: Game, files: Files): string[] {
  const ofComponents = ownComponents(game).flatMap((component) =>
    [component.origin.source, ...sourcesOf(component)].filter(
      (source) => !whyFileIsReadOnly(component, { source, path: [] }),
    ),
  );
  const folder = posix.dirname(cataloguePath(game.id, ''));
  const catalogues = files.list(folder).flatMap(({ name }) => (name.endsWith('.po') ? `${folder}/${name}` : []));
  return [game.origin.source.file, ...ofComponents.map(({ file }) => file), rulebookPath(game.id), ...catalogues];
}

/** `users` are the game and its expansions, and `templates` the files of those that no other game has. */
export function renameActions(
  users: readonly [Game, ...Game[]],
  templates: readonly string[],
  files: Files,
  path: Key[],
  to: string,
): Action[] {
  const [list, name] = [path.slice(0, -1).join('.'), String(path.at(-1))];
  const uses = own(USES, list) ?? [memberOf(list)];
  const patterns = (SIMPLE_NAME.test(to) ? uses : []).map(
    ([before, after]) => new RegExp(`(?<=${before})${escapedForPattern(name)}(?=${after})`, 'gmu'),
  );
  const followed = [...new Set([...users.flatMap((game) => filesOf(game, files)), ...templates])].flatMap((file) => {
    const was = unlessFaulty(() => files.text(file)) ?? '';
    const text = patterns.reduce((typed, pattern) => typed.replace(pattern, to), was);
    return text === was ? [] : ({ do: 'text', file, was, text } as const);
  });
  const [game] = users;
  const edits: ValueEdit[] = [{ path, rename: to }];
  const keyword = list === 'keywords' ? own(game.data.keywords as Fields | undefined, name) : undefined;
  if (keyword !== undefined) {
    // The texts are the designer's prose, so they keep the old word, and it stays a keyword.
    const keys = isFields(keyword) ? keyword : { text: keyword };
    const also = [keys.also ?? [], name].flat().filter((form) => form !== to);
    edits.push({ path: [list, to], set: { ...keys, also } });
  }
  return [...followed, { do: 'values', file: game.origin.source.file, edits }];
}
