import { dirname, join, relative, sep } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import type { LayoutContext } from '../../layout/context.ts';
import { LayoutMemory } from '../../layout/memory.ts';
import { type Diagnostic, type Problems, UsageError } from '../../model/diagnostics/diagnostic.ts';
import type { Ink, PrintOptions } from '../../model/print.ts';
import { namesArt } from '../../model/project/assets.ts';
import { isInside } from '../../support/paths.ts';
import { checkCover } from '../check.ts';
import { type Prepared, prepareKits } from '../prepare.ts';
import { type Ahead, drawAhead } from './ahead.ts';
import { allStale, type ShownKit, withLastGood } from './last-good.ts';
import { withRecords } from './typed-in.ts';

/** LayoutMemory notices changes to these files by itself. A change to any other needs a new memory. */
const TEXT_FILE = /\.(ya?ml|csv|tsv|xlsx|ods|json|md|po)$/i;
/** Font packages are installed here, in the project or in a folder above it. */
const INSTALLED = /[\\/]node_modules([\\/]|$)/;
/** The page's request for a picture may come just after its edit. A connection is accepted, and then read, in a turn each. */
const TURNS_TO_HEAR = 3;

/** A game as it was after one change. */
export interface GameState extends Partial<ShownKit> {
  id: string;
  title: string;
  /** Higher after each change, also across restarts. */
  version: number;
  /** The folder that its diagnostics' files are relative to. */
  root: string;
  diagnostics: Diagnostic[];
  /** What `build` would go on from, with nothing kept from earlier runs. Absent where the run got nowhere. */
  prepared?: Prepared;
  /** The same game, checked in another ink, since some faults show in only one. Absent where the run got nowhere. */
  inOtherInk?(ink: Ink): Promise<GameState>;
}

/** One target, kept up to date. */
export class LiveGame {
  state: GameState;
  /** What the next update draws first. */
  readonly ahead = new Set<Ahead>();
  #memory = new LayoutMemory();
  /** Every path that the last run looked at, or for. Absent during a run, and where it got nowhere. */
  #consulted?: string[];

  constructor(
    readonly target: string,
    readonly root: string,
    readonly options: PrintOptions,
  ) {
    this.state = { id: target, title: target, version: 0, root, diagnostics: [] };
  }

  /** Whether a change to this path could change the game. If so, the next update takes it in. */
  notice(path: string): boolean {
    // A folder is listed where records name what is in it: templates, or pictures with no ending.
    const templates = join(this.state.root, 'templates');
    const listed = namesArt(path) ? dirname(path) : isInside(templates, path) && templates;
    const isRead = (read: string) => read === path || read === listed || read.startsWith(path + sep);
    const isNeeded = this.#consulted?.some(isRead) ?? true;
    // A picture that is not in use may still be on a face that is remembered.
    if (isNeeded ? !TEXT_FILE.test(path) || INSTALLED.test(path) : namesArt(path)) this.#memory = new LayoutMemory();
    return isNeeded || this.owns(path);
  }

  /** Whether the path is in a folder of the game's name or its base's, as a new component would be. */
  owns(path: string): boolean {
    const [top, , owner] = relative(this.state.root, path).split(sep);
    for (let game = this.state.kit?.game; game && top === 'data'; game = game.base) if (game.id === owner) return true;
    return false;
  }

  /** The folders on the way to everything that it reads. */
  folders(): Set<string> {
    const folders = new Set<string>();
    const isWatched = (folder: string) => isInside(this.state.root, folder) || INSTALLED.test(folder);
    for (const path of this.#consulted ?? []) {
      for (let at = dirname(path); !folders.has(at) && isWatched(at); at = dirname(at)) folders.add(at);
    }
    return folders;
  }

  async update(): Promise<void> {
    const { root, target, options } = this;
    // Until it is known what this run reads, any change may have come too late for it.
    this.#consulted = undefined;
    const prepared = await prepareKits(
      { ...options, root, targets: [target] },
      { memory: this.#memory, beforeLayout: (...rest) => this.#drawAhead(...rest) },
    );
    const { kits, problems } = prepared;
    const [kit] = kits;
    if (!kit) return this.#fail(problems.list());
    if (kit.settings.cover) await checkCover(kit);
    const { files } = kit.context.project;
    const diagnostics = withRecords(problems.list(), kit.game);
    this.#consulted = [...files.consulted].map((path) => join(files.root, path));
    const shown = withLastGood(kit, this.state.kit, diagnostics);
    const { title } = shown.kit.game;
    const state = { ...shown, id: target, title, version: this.#nextVersion(), root: files.root, diagnostics };
    this.state = { ...state, prepared, inOtherInk: (ink) => this.#inInk(state, ink) };
  }

  async #drawAhead(problems: Problems, contextWith: (problems: Problems) => Promise<LayoutContext>): Promise<void> {
    for (let turn = 0; turn < TURNS_TO_HEAR; turn++) await breathe();
    for (const wanted of [...this.ahead]) if (this.ahead.delete(wanted)) await drawAhead(wanted, problems, contextWith);
  }

  /** Layout knows no ink, so every face is recalled. */
  async #inInk(state: GameState, ink: Ink): Promise<GameState> {
    const twin = new LiveGame(this.target, this.root, { ...this.options, ink });
    twin.#memory = this.#memory;
    twin.state = state;
    await twin.updateOrReport();
    return { ...twin.state, version: state.version };
  }

  /** As `update`, but whatever goes wrong is shown on the page. */
  async updateOrReport(): Promise<void> {
    await this.update().catch((error) =>
      this.#fail([failure(error, this.state.kit?.game.origin.source.file ?? this.target)]),
    );
  }

  #fail(diagnostics: Diagnostic[]): void {
    const { kit } = this.state;
    this.#consulted = undefined;
    const version = this.#nextVersion();
    this.state = {
      ...this.state,
      ...(kit && allStale(kit)),
      version,
      diagnostics,
      prepared: undefined,
      inOtherInk: undefined,
    };
  }

  #nextVersion(): number {
    return Math.max(Date.now(), this.state.version + 1);
  }
}

/** What was thrown where a command would have stopped. The preview shows it, and goes on. */
export function failure(error: unknown, file: string): Diagnostic {
  return {
    severity: 'error',
    code: 'preview-failed',
    message: error instanceof Error ? error.message : String(error),
    hint:
      error instanceof UsageError ? 'Undo the last change, or start again with other options.' : 'Save to try again.',
    file,
    line: 1,
    column: 1,
  };
}
