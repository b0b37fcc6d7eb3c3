import { type Diagnostic, hasErrors } from '../model/diagnostics/diagnostic.ts';
import { printSettings } from '../model/print.ts';
import { type BuildOptions, type BuildResult, planBuild } from './build.ts';
import { failure, type GameState } from './live/live-game.ts';
import { Workspace } from './live/workspace.ts';

/** Nothing tells when a viewer lets go of a PDF, so it is tried again this often. */
const RETRY_MS = 1000;

export interface WatchOptions extends Omit<BuildOptions, 'onProgress'> {
  /** Called for each game at the start, and again whenever its files change. Problems of the whole project have no `game`. */
  onBuild?(result: BuildResult & { game?: string }): void;
}

export interface Watching {
  close(): Promise<void>;
}

/** As `build`, and again after each save. Resolves once every game has been built. */
export async function watch({ root = '.', targets = [], onBuild, ...options }: WatchOptions = {}): Promise<Watching> {
  printSettings(options);
  const workspace = new Workspace(root, targets, options);
  const rebuilder = new Rebuilder(workspace, { ...options, root }, onBuild);
  const close = async () => {
    await workspace.close();
    await rebuilder.close();
  };
  try {
    await workspace.start();
    await rebuilder.start();
  } catch (error) {
    await close();
    throw error;
  }
  return { close };
}

const nothingWritten = (diagnostics: Diagnostic[]): BuildResult => ({
  ok: !hasErrors(diagnostics),
  diagnostics,
  files: [],
});

const isUnwritten = ({ diagnostics }: BuildResult) => diagnostics.some(({ code }) => code === 'cannot-write');

/** Writes the newest state of each game, one at a time. */
class Rebuilder {
  readonly #built = new Map<string, GameState>();
  readonly #retries = new Map<string, NodeJS.Timeout>();
  #reported: Diagnostic[] = [];
  #work: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(
    readonly workspace: Workspace,
    readonly options: BuildOptions,
    readonly onBuild: WatchOptions['onBuild'],
  ) {}

  /** Options that do not suit the project are refused here. Later they are reported, since a save may mend that. */
  async start(): Promise<void> {
    const first = this.#catchUp((error) => {
      throw error;
    });
    this.#work = first.catch(() => {});
    this.workspace.on('change', () =>
      this.#queue(() => this.#catchUp((error) => nothingWritten([failure(error, '.')]))),
    );
    await first;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#work;
    for (const timer of this.#retries.values()) clearTimeout(timer);
  }

  #queue(task: () => Promise<void>): void {
    this.#work = this.#work.then(() => (this.#isClosed ? undefined : task()));
  }

  async #catchUp(orElse: (error: unknown) => BuildResult): Promise<void> {
    const { diagnostics, states } = this.workspace;
    if (JSON.stringify(diagnostics) !== JSON.stringify(this.#reported)) this.onBuild?.(nothingWritten(diagnostics));
    this.#reported = diagnostics;
    const isHeldUp = hasErrors(diagnostics) && !this.options.draft;
    for (const state of states) {
      if (this.#built.get(state.id) === state || (isHeldUp && !hasErrors(state.diagnostics))) continue;
      this.#built.set(state.id, state);
      clearTimeout(this.#retries.get(state.id));
      const result = await this.#build(state, states).catch(orElse);
      this.onBuild?.({ ...result, game: state.id });
    }
  }

  async #build(state: GameState, all: readonly GameState[]): Promise<BuildResult> {
    if (!state.prepared) return nothingWritten(state.diagnostics);
    const others = all.flatMap((other) => (other === state ? [] : (other.kit ?? [])));
    const write = await planBuild(state.prepared, this.options, others);
    const result = await write();
    if (isUnwritten(result)) this.#retryLater(state, write);
    return result;
  }

  #retryLater(state: GameState, write: () => Promise<BuildResult>): void {
    const retry = async () => {
      if (this.#built.get(state.id) !== state) return;
      const result = await write().catch((error) => nothingWritten([failure(error, '.')]));
      if (isUnwritten(result)) this.#retryLater(state, write);
      else this.onBuild?.({ ...result, game: state.id });
    };
    const timer = setTimeout(() => this.#queue(retry), RETRY_MS);
    this.#retries.set(state.id, timer);
  }
}
