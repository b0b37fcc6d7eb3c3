import { posix } from 'node:path';
import { Discovery } from '../load/files/discover.ts';
import { WORKBOOK_FILE, YAML_FILE } from '../load/files/file-names.ts';
import { loadAgain, loadGame } from '../load/game/load-game.ts';
import { Fault, Problems, unlessFaulty } from '../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../model/diagnostics/message.ts';
import type { Source } from '../model/diagnostics/origin.ts';
import { findComponent } from '../model/project/directory.ts';
import { type AnyComponent, type Game, ownComponents } from '../model/project/project.ts';
import type { Drafts } from './drafts.ts';
import { refusalFor } from './refusal.ts';
import { sourcesOf } from './writable.ts';

/** A component, in the game that it was asked of. */
export interface Chosen {
  game: Game;
  component: AnyComponent;
}

/** The games as the drafts have them. One that the caller has loaded is used for as long as its files are unchanged. */
export class Games {
  readonly #known: Map<string, Game>;
  /** Those that were loaded here, with what was wrong with them. */
  readonly #problems = new Map<string, Problems>();

  constructor(
    readonly drafts: Drafts,
    loaded: readonly Game[] = [],
  ) {
    this.#known = new Map(loaded.map((game) => [game.id, game]));
  }

  async find(gameId: string, id: string): Promise<Chosen> {
    const known = this.#known.get(gameId);
    const held = known?.components.find((component) => component.id === id);
    if (known && held && !held.incomplete && this.#isFresh(held)) return { game: known, component: held };
    let game = await this.load(gameId);
    // The drafts keep the first text that they read of a file, so a save at this very moment cannot come between.
    if (!this.#isFresh(findComponent(game.components, id))) game = await this.load(gameId);
    const component = findComponent(game.components, id);
    // A file that the loader had to mend does not say what it is taken to say.
    const broken = this.#problems
      .get(gameId)
      ?.list()
      .find(({ code, file }) => (code === 'yaml-syntax' || code === 'not-utf8') && filesOf(component).includes(file));
    if (broken) throw refusalFor(broken);
    return { game, component };
  }

  /** A game with all its own components as they are now, but for `except`. */
  async whole(id: string, except?: string): Promise<Game> {
    const known = this.#known.get(id);
    const isFresh = known && ownComponents(known).every((one) => one.id === except || this.#isFresh(one));
    return isFresh ? known : this.load(id);
  }

  fileOf(game: string, id: string): string | undefined {
    return this.#known.get(game)?.components.find((component) => component.id === id)?.origin.source.file;
  }

  async load(id: string): Promise<Game> {
    const problems = new Problems();
    const discovery = new Discovery(this.drafts.files, problems);
    const known = this.#known.get(id);
    const game = known ? await loadAgain(known, discovery) : discovery.games.has(id) && (await loadGame(id, discovery));
    if (!game) {
      const [first] = problems.list();
      throw first
        ? refusalFor(first)
        : new Fault('no-game', `there is no game ${quote(id)}`, suggest(id, discovery.games.keys()));
    }
    this.#known.set(id, game);
    this.#problems.set(id, problems);
    return game;
  }

  /** The ids of the other games that extend this one, or that take records from one of these files. */
  othersUsing(id: string, files: readonly string[]): string[] {
    const project = this.drafts.files;
    const says = (path: string) => unlessFaulty(() => project.text(path)) ?? '';
    const paths = new Map(
      project
        .list('data/games')
        .flatMap(({ name }) => (YAML_FILE.test(name) ? [[posix.parse(name).name, `data/games/${name}`]] : [])),
    );
    paths.delete(id);
    const borrows = (other: string) => {
      const known = this.#known.get(other);
      if (known)
        return ownComponents(known).some((component) => sourcesOf(component).some(({ file }) => files.includes(file)));
      return ['cards', 'pieces'].some((kind) =>
        project.list(`data/${kind}/${other}`).some(({ name }) => {
          const text = YAML_FILE.test(name) ? says(`data/${kind}/${other}/${name}`) : '';
          return files.some((file) => text.includes(`/${posix.basename(file)}`));
        }),
      );
    };
    const family = new Set([id, ...[...paths.keys()].filter(borrows)]);
    const bases = [...paths].map(
      ([other, path]) => [other, /^extends: *["']?([^"'#\n]+)/m.exec(says(path))?.[1]?.trim()] as const,
    );
    for (const member of family) for (const [other, base] of bases) if (base === member) family.add(other);
    return [...family].slice(1);
  }

  #isFresh(component: AnyComponent): boolean {
    const isAsRead = ({ file, text }: Source) =>
      WORKBOOK_FILE.test(file) || unlessFaulty(() => this.drafts.text(file)) === (text ?? null);
    const { source } = component.origin;
    // A bare list or spreadsheet may have been given a deck file.
    const isBare = source.text === undefined;
    const hasDeckFile =
      !YAML_FILE.test(source.file) && this.drafts.files.exists(source.file.replace(/\.\w+$/, '.yaml'));
    return (
      (component.entries.length > 0 || component.kind === 'board') &&
      (isBare ? !hasDeckFile : isAsRead(source)) &&
      sourcesOf(component).every(isAsRead)
    );
  }
}

function filesOf(component: AnyComponent): string[] {
  const { origin, data } = component;
  const named = [data.cards, data.pieces, data.include].flat().filter((path) => typeof path === 'string');
  return [origin.source.file, ...named.map((path) => posix.join(posix.dirname(origin.source.file), path))];
}
