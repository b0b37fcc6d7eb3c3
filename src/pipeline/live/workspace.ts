import { EventEmitter } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { Discovery } from '../../load/files/discover.ts';
import { ProjectFiles } from '../../load/files/project-files.ts';
import { checkPlaces } from '../../load/index.ts';
import { type Diagnostic, Problems } from '../../model/diagnostics/diagnostic.ts';
import type { Ink, PrintOptions } from '../../model/print.ts';
import { editorSchema } from '../../model/schema/editor.ts';
import { writeSchemas } from '../schemas.ts';
import type { Ahead } from './ahead.ts';
import { failure, type GameState, LiveGame } from './live-game.ts';
import { Watcher } from './watch.ts';

/** Editor schemas can wait until the pictures have been drawn. */
const SCHEMAS_DELAY_MS = 300;
/** A file is written under such a name, and then renamed. */
const TEMPORARY_FILE = /[\\/]\.[^\\/]+\.tmp$/;

export function stampOf(path: string): string {
  const stats = existsSync(path) ? statSync(path, { throwIfNoEntry: false, bigint: true }) : undefined;
  return `${stats?.ino} ${stats?.size} ${stats?.ctimeNs}`;
}

/** Every game on show, each brought up to date when a file of its own changes. */
export class Workspace extends EventEmitter<{ change: [game?: GameState] }> {
  readonly root: string;
  /** Problems that belong to no game. */
  diagnostics: Diagnostic[] = [];
  #games = new Map<string, LiveGame>();
  readonly #outdated = new Set<LiveGame>();
  readonly #watcher: Watcher;
  /** How each file that the editor wrote was when it was taken in. */
  readonly #takenIn = new Map<string, string>();
  #mustSurvey = false;
  #lastChanged = '';
  #work: Promise<void> = Promise.resolve();
  #schemas = '';
  #schemasTimer?: NodeJS.Timeout;
  #isClosed = false;

  constructor(
    folder: string,
    readonly targets: readonly string[],
    readonly options: PrintOptions,
  ) {
    super();
    this.root = new ProjectFiles(resolve(folder)).root;
    this.#watcher = new Watcher(
      this.root,
      (path) => this.#isOwnWrite(path) || this.#notice(path),
      (error) => this.#report([failure(error, '.')]),
    );
  }

  get states(): GameState[] {
    return [...this.#games.values()].map(({ state }) => state).filter(({ version }) => version > 0);
  }

  get isComplete(): boolean {
    return this.states.length === this.#games.size;
  }

  /** Resolves once every game has been laid out. A target that does not exist is refused here, and only here. */
  async start(): Promise<void> {
    await this.#watcher.cover();
    const first = this.#work.then(async () => {
      await this.#survey();
      for (const game of this.#outdated) {
        this.#outdated.delete(game);
        await (this.targets.length > 0 ? game.update() : game.updateOrReport());
        await this.#announce(game);
      }
    });
    this.#work = first.catch(() => {});
    await first;
  }

  /** A game as `build` would find it now. Some faults show only in one ink, so it is laid out afresh. */
  async toPrint(target: string, ink: Ink): Promise<GameState> {
    const game = new LiveGame(target, this.root, { ...this.options, ink });
    await game.updateOrReport();
    return { ...game.state, diagnostics: [...this.diagnostics, ...game.state.diagnostics] };
  }

  /** What that game's next update draws first. */
  aheadOf(target: string): Set<Ahead> | undefined {
    return this.#games.get(target)?.ahead;
  }

  /** Takes in files that were just written, without waiting for the watcher to see them. */
  async takeIn(paths: readonly string[]): Promise<void> {
    for (const path of paths) {
      this.#takenIn.set(path, stampOf(path));
      this.#notice(path);
    }
    await this.#work;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#work;
    clearTimeout(this.#schemasTimer);
    await this.#watcher.close();
  }

  #isOwnWrite(path: string): boolean {
    return TEMPORARY_FILE.test(path) || (this.#takenIn.has(path) && this.#takenIn.get(path) === stampOf(path));
  }

  #notice(path: string): void {
    for (const game of this.#games.values()) if (game.notice(path)) this.#outdated.add(game);
    this.#mustSurvey = true;
    this.#lastChanged = path;
    this.#queue(() => this.#catchUp());
  }

  #queue(task: () => Promise<void>): void {
    this.#work = this.#work
      .then(() => (this.#isClosed ? undefined : task()))
      .catch((error) => this.#report([failure(error, '.')]));
  }

  async #catchUp(): Promise<void> {
    // Lets a burst of changes arrive, and pictures be served between one game and the next.
    await breathe();
    if (this.#isClosed) return;
    if (this.#mustSurvey) await this.#survey();
    const waiting = [...this.#outdated];
    const game = waiting.find((candidate) => candidate.owns(this.#lastChanged)) ?? waiting[0];
    if (!game) return;
    this.#outdated.delete(game);
    await game.updateOrReport();
    await this.#announce(game);
    await this.#catchUp();
  }

  async #announce(game: LiveGame): Promise<void> {
    this.emit('change', game.state);
    clearTimeout(this.#schemasTimer);
    this.#schemasTimer = setTimeout(() => this.#queue(() => this.#refreshSchemas()), SCHEMAS_DELAY_MS);
    await this.#watch(game.folders());
  }

  /** Writing them reads every game, so it is done only when one would differ. */
  async #refreshSchemas(): Promise<void> {
    const games = this.states.flatMap(({ kit }) => kit?.game ?? []);
    const schemas = JSON.stringify(
      games.map((game) =>
        game.components.map((component) => [component.id, editorSchema(component.kind, { component, game })]),
      ),
    );
    if (schemas === this.#schemas) return;
    this.#schemas = schemas;
    const { diagnostics } = await writeSchemas({ root: this.root, ifPresent: true });
    if (diagnostics.length > 0) this.#report([...this.diagnostics, ...diagnostics]);
  }

  /** A file may have changed between its being read and its folder being watched. */
  async #watch(folders?: Set<string>): Promise<void> {
    for (const folder of await this.#watcher.cover(folders)) this.#notice(folder);
  }

  /** Finds games that have come or gone. */
  async #survey(): Promise<void> {
    await this.#watch();
    this.#mustSurvey = false;
    const problems = new Problems();
    const discovery = this.targets.length > 0 ? undefined : new Discovery(new ProjectFiles(this.root), problems);
    if (discovery) await checkPlaces(discovery);
    const before = this.#games;
    const targets = [...(discovery?.games.keys() ?? this.targets)];
    this.#games = new Map(targets.map((id) => [id, before.get(id) ?? new LiveGame(id, this.root, this.options)]));
    for (const [id, game] of this.#games) if (!before.has(id)) this.#outdated.add(game);
    const gone = [...before.values()].filter(({ target }) => !this.#games.has(target));
    for (const game of gone) this.#outdated.delete(game);
    const diagnostics = problems.list();
    if (gone.length > 0 || JSON.stringify(diagnostics) !== JSON.stringify(this.diagnostics)) this.#report(diagnostics);
  }

  #report(diagnostics: Diagnostic[]): void {
    this.diagnostics = diagnostics;
    this.emit('change');
  }
}
