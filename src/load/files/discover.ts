import { posix } from 'node:path';
import { HeldProblems, type Problems, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { wholeFile } from '../../model/diagnostics/origin.ts';
import { isFields } from '../../model/value.ts';
import { DECK, KINDS, type Kind } from '../game/kinds.ts';
import { readYaml, type YamlFile } from '../yaml/read.ts';
import { JSON_FILE, YAML_FILE } from './file-names.ts';
import type { ProjectFiles } from './project-files.ts';

const DATA_FILE = /\.(ya?ml|csv|tsv|xlsx|ods)(\.txt)?$/i;
/** Some editors add this ending unseen. */
const SAVED_AS_TEXT = /\.txt$/i;
const OTHER_SPREADSHEET = /\.(xls|xlsm|numbers)$/i;
const PROSE_FILE = /\.(md|markdown|txt)$/i;

export interface ComponentFile {
  kind: Kind;
  /** The name of its folder; absent where it lies loose, or too deep. */
  game?: string;
  id: string;
  path: string;
  /** Set where it is one sheet of a workbook. */
  sheet?: string;
  title?: string;
  /** As a deck file would give it. */
  header?: number | string;
}

export const stemOf = (path: string) => posix.parse(path).name;

/** The files that these keys of the file at `path` name. */
function pathsUnder(keys: string[], value: unknown, path: string): string[] {
  return (isFields(value) ? keys.flatMap((key) => (key === 'include' ? value[key] : [value[key]])) : [])
    .filter((listed) => typeof listed === 'string')
    .map((listed) => posix.join(posix.dirname(path), listed.trim().replaceAll('\\', '/')));
}

/** Finds a project's files by their places. */
export class Discovery {
  readonly games: Map<string, string>;
  readonly #candidates: ComponentFile[];
  readonly #read: Map<string, { file?: YamlFile; held: HeldProblems }>;

  /** With `known`, nothing that it has found or read is looked for again. */
  constructor(
    readonly files: ProjectFiles,
    readonly problems: Problems,
    known?: Discovery,
  ) {
    this.games = known?.games ?? this.#findGames();
    this.#candidates = known ? known.#candidates : KINDS.flatMap((kind) => this.#walk(`data/${kind.folder}`, kind, []));
    this.#read = known ? known.#read : new Map();
  }

  /** Whatever it finds wrong is that game's problem. */
  forGame(id: string): Discovery {
    return new Discovery(this.files, this.problems.forGame(id), this);
  }

  #findGames(): Map<string, string> {
    const games = new Map<string, string>();
    for (const { name } of this.#list('data/games').filter((found) => YAML_FILE.test(found.name))) {
      const [path, other] = [`data/games/${name}`, games.get(stemOf(name))];
      if (other)
        this.problems.add(
          'duplicate-id',
          wholeFile(path),
          `${other} is also the game ${quote(stemOf(name))}`,
          'Remove or rename one of the two files.',
        );
      else games.set(stemOf(name), path);
    }
    return games;
  }

  /** A component's file is read once, whoever asks. */
  async read(path: string): Promise<YamlFile | undefined> {
    const file = await this.#peek(path);
    this.#read.get(path)?.held.reportTo(this.problems);
    return file;
  }

  /** What is wrong with the file is not reported, since it may be another game's. */
  async #peek(path: string): Promise<YamlFile | undefined> {
    const held = new HeldProblems();
    if (!this.#read.has(path)) this.#read.set(path, { file: await readYaml(this.files, path, held), held });
    return this.#read.get(path)?.file;
  }

  /** The files of one game (or of none), less those that another file includes. */
  async componentsOf(belongs: (game?: string) => boolean): Promise<ComponentFile[]> {
    const mine = this.#candidates.filter(({ game, path }) => belongs(game) && !SAVED_AS_TEXT.test(path));
    let rest = await this.#notIncluded(mine, mine);
    const areLists = await Promise.all(
      rest.map(async ({ path }) => !YAML_FILE.test(path) || Array.isArray((await this.read(path))?.value)),
    );
    // Another game can include only a bare list, so other games are read only if such a list is left over.
    if (areLists.includes(true)) rest = await this.#notIncluded(rest, this.#candidates);
    return rest;
  }

  /** Each file that may be a component, with those that it takes records from. */
  async namedFiles(): Promise<Map<string, string[]>> {
    const named = new Map<string, string[]>();
    for (const { path, kind } of this.#candidates) {
      const value = YAML_FILE.test(path) ? (await this.#peek(path))?.value : undefined;
      named.set(path, pathsUnder([...kind.lists, 'include'], value, path));
    }
    return named;
  }

  /** Reports what would otherwise be left out of every kit in silence. */
  async reportOrphans(): Promise<void> {
    const noGame = (path: string, id: string) =>
      this.problems.add(
        'no-game',
        wholeFile(path),
        `there is no game ${quote(id)}`,
        `${suggest(id, this.games.keys(), '')} A game is a file, data/games/${id}.yaml, with a \`title\`.`.trim(),
      );
    for (const { path, game, kind } of await this.componentsOf((id) => id === undefined || !this.games.has(id))) {
      if (game !== undefined) noGame(path, game);
      else
        this.#stray(
          path,
          'this file is not directly in the folder of a game',
          `Move it to data/${kind.folder}/GAME/${posix.basename(path)}.`,
        );
    }
    for (const { name } of this.#list('data/rulebooks')) {
      const [path, id] = [`data/rulebooks/${name}`, stemOf(name)];
      if (name.endsWith('.md') && !this.games.has(id)) noGame(path, id);
      else if (this.games.has(id) && !this.files.exists(`data/rulebooks/${id}.md`) && this.#holdsProse(path))
        this.#stray(path, 'this is not where a rulebook is read from', `Make it one file, data/rulebooks/${id}.md.`);
    }
    for (const { path } of this.#candidates.filter((file) => SAVED_AS_TEXT.test(file.path)))
      this.#stray(path, 'this file would not be read, since its name ends in .txt', 'Take .txt off its name.');
    this.#reportOtherSpreadsheets();
    await this.#reportUnknownFolders();
  }

  /**
   * A spreadsheet with a readable file of the same name beside it is taken as that file's source, and is not reported.
   */
  #reportOtherSpreadsheets(): void {
    for (const folder of KINDS.flatMap((kind) => [...this.games.keys()].map((game) => `data/${kind.folder}/${game}`))) {
      const names = this.#list(folder).map(({ name }) => name);
      const readable = names.filter((name) => DATA_FILE.test(name)).map(stemOf);
      for (const name of names.filter((found) => OTHER_SPREADSHEET.test(found) && !readable.includes(stemOf(found))))
        this.#stray(
          `${folder}/${name}`,
          'this kind of spreadsheet is not read',
          'Save a copy beside it as .xlsx, .ods or CSV UTF-8.',
        );
    }
  }

  /** A game's files under data/card or data/tokens, unless a component includes them. */
  async #reportUnknownFolders(): Promise<void> {
    const folders = KINDS.map(({ folder }) => `data/${folder}`);
    for (const { name, isFolder } of this.#list('data')) {
      const folder = `data/${name}`;
      if (!isFolder || (folders.includes(folder.toLowerCase()) && this.files.exists(folder.toLowerCase()))) continue;
      const found = this.#list(folder).flatMap(({ name: game }) =>
        this.games.has(game) ? this.#walk(`${folder}/${game}`, DECK, [game]) : [],
      );
      for (const { path } of found.length > 0 ? await this.#notIncluded(found, this.#candidates) : [])
        this.#stray(path, `nothing under ${folder} is printed`, `Move it under one of ${folders.join(', ')}.`);
    }
  }

  #holdsProse(path: string): boolean {
    return PROSE_FILE.test(path) || this.#list(path).some(({ name }) => PROSE_FILE.test(name));
  }

  /** One that lies under a game's name is that game's problem. Any other may be missing from any game. */
  #stray(path: string, message: string, hint: string): void {
    const [, , place = '', ...below] = path.split('/');
    const game = below.length > 0 ? place : stemOf(place);
    (this.games.has(game) ? this.problems.forGame(game) : this.problems).add(
      'stray-file',
      wholeFile(path),
      message,
      hint,
    );
  }

  async #notIncluded(files: ComponentFile[], includers: ComponentFile[]): Promise<ComponentFile[]> {
    const included = new Set<string>();
    for (const { path, kind, game } of includers.filter((file) => YAML_FILE.test(file.path))) {
      const value = (await this.#peek(path))?.value;
      for (const named of pathsUnder(kind.lists, value, path)) included.add(named);
      // A file that another game includes is still a component of its own game.
      for (const named of pathsUnder(['include'], value, path)) {
        const owner = files.find((file) => file.path === named)?.game ?? '';
        if (owner === game || !this.games.has(owner) || !this.#candidates.some((file) => file.path === named))
          included.add(named);
      }
      // A file that cannot be read may well include the spreadsheet of its own name.
      if (value === undefined)
        for (const other of files) if (other.path !== path && other.id === stemOf(path)) included.add(other.path);
    }
    return files.filter(({ path }) => !included.has(path));
  }

  #walk(folder: string, kind: Kind, below: string[]): ComponentFile[] {
    const listed = this.#list(folder);
    return listed.flatMap(({ name, isFolder }) => {
      const path = `${folder}/${name}`;
      // An ODS beside another data file of its name is that file's source.
      const isCopy = (other: string) => other !== name && DATA_FILE.test(other) && stemOf(other) === stemOf(name);
      if (/\.ods$/i.test(name) && listed.some((other) => isCopy(other.name))) return [];
      // A name with no ending may be a broken link to a game's folder.
      if (isFolder || !name.includes('.')) return below.length < 3 ? this.#walk(path, kind, [...below, name]) : [];
      return DATA_FILE.test(name) || this.#isJsonList(path)
        ? { kind, game: below.length === 1 ? below[0] : undefined, id: stemOf(name), path }
        : [];
    });
  }

  /** Whether a JSON file is a list. Other tools keep JSON beside their art, but seldom a list. */
  #isJsonList(path: string): boolean {
    return JSON_FILE.test(path) && /^\s*\[/.test(unlessFaulty(() => this.files.text(path)) ?? '');
  }

  #list(folder: string) {
    return this.problems.attempt(wholeFile(folder), () => this.files.list(folder)) ?? [];
  }
}
