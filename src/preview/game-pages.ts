import { hasErrors } from '../model/diagnostics/diagnostic.ts';
import type { Face } from '../model/face/face.ts';
import type { Ink } from '../model/print.ts';
import type { Sheet } from '../model/sheet.ts';
import { assembleSheets } from '../pipeline/assemble.ts';
import type { Kit } from '../pipeline/kit.ts';
import type { GameState } from '../pipeline/live/live-game.ts';
import type { GalleryGroup, GameView } from './protocol.ts';
import { describeGame, describeSheets, isCurrent, type Offer } from './view.ts';

/** What the page can be shown of one state. Nothing is worked out until it is asked for. */
export class GamePages {
  #view?: GameView;
  readonly #sheets = new Map<Ink, Promise<Sheet[]>>();
  readonly #offered = new Map<string, Face | Sheet>();
  readonly #offer: Offer = (hash, subject) => this.#offered.set(hash, subject);

  constructor(readonly state: GameState) {}

  async view(_ink: Ink): Promise<GameView> {
    return this.#describe();
  }

  #describe(): GameView {
    this.#view ??= describeGame(this.state, this.#offer);
    return this.#view;
  }

  async sheets(ink: Ink): Promise<GalleryGroup> {
    return describeSheets(await this.#assemble(ink), !isCurrent(this.state), this.#offer);
  }

  subject(hash: string): Face | Sheet | undefined {
    this.#describe();
    return this.#offered.get(hash);
  }

  #assemble(ink: Ink): Promise<Sheet[]> {
    const { kit, diagnostics } = this.state;
    if (!kit) return Promise.resolve([]);
    const inked: Kit = { ...kit, settings: { ...kit.settings, ink } };
    const sheets = this.#sheets.get(ink) ?? assembleSheets(inked, { isDraft: hasErrors(diagnostics) });
    this.#sheets.set(ink, sheets);
    return sheets;
  }
}
