import { join } from 'node:path';
import type { CatalogueEntry, PrintedText } from '../../model/project/catalogue-texts.ts';
import { keyOfText } from '../../model/project/catalogue-texts.ts';
import { cataloguePath } from '../../translate/catalogue.ts';
import { printedTexts } from '../inspect/catalogues.ts';
import type { Kit } from '../kit.ts';
import { type GameState, LiveGame } from './live-game.ts';
import { stampOf, type Workspace } from './workspace.ts';

/** Equal for as long as nothing but the translations in an edition's own catalogue changes. */
export function stampOfEdition({ game, context }: Kit, lang: string, entries: readonly CatalogueEntry[]): string {
  const { consulted, root } = context.project.files;
  const own = cataloguePath(game.id, lang);
  const sources = [...consulted].filter((file) => file !== own);
  for (let { base } = game; base; base = base.base) sources.push(cataloguePath(base.id, lang));
  // An entry for one place makes a text of its own.
  const contexts = entries.filter(({ context }) => context).map(keyOfText);
  return JSON.stringify([own, contexts, sources.map((file) => stampOf(join(root, file)))]);
}

/** An edition that is being translated, laid out beside its game. Typing in it lays out only what prints that text. */
export class OpenEdition {
  readonly #live: LiveGame;
  readonly #options: Workspace['options'] & { lang: string };
  #laidOut = Promise.resolve();
  #version = 0;
  #texts?: Promise<PrintedText[] | undefined>;

  constructor(
    { root, options }: Workspace,
    target: string,
    lang: string,
    readonly stamp: string,
  ) {
    this.#options = { ...options, lang };
    this.#live = new LiveGame(target, root, this.#options);
  }

  texts(): Promise<PrintedText[] | undefined> {
    const { lang, hide } = this.#options;
    return (this.#texts ??= printedTexts(this.#live.root, this.#live.target, { lang, hide }));
  }

  /** It is at least as new as that state of its game. A version that is overtaken while it waits is skipped. */
  async stateAt({ version }: GameState): Promise<GameState> {
    if (version > this.#version) {
      this.#version = version;
      this.#laidOut = this.#laidOut.then(() => (version === this.#version ? this.#live.updateOrReport() : undefined));
    }
    for (let last: unknown; last !== this.#laidOut; ) await (last = this.#laidOut);
    return this.#live.state;
  }
}
