import { hasErrors } from '../model/diagnostics/diagnostic.ts';
import type { Face } from '../model/face/face.ts';
import type { Ink } from '../model/print.ts';
import type { Sheet } from '../model/sheet.ts';
import { assembleSheets } from '../pipeline/assemble.ts';
import type { GameState } from '../pipeline/live/live-game.ts';
import type { GalleryGroup, GameView } from './protocol.ts';
import { describeGame, describeSheets, isCurrent, type Offer } from './view.ts';

/** What the page can be shown of one state, in either ink. Nothing is worked out until it is asked for. */
export class GamePages {
  readonly #offered = new Map<string, Face | Sheet>();
  readonly #offer: Offer = (hash, subject) => this.#offered.set(hash, subject);
  #ownView?: GameView;

  constructor(readonly state: GameState) {}

  /** Its `ink` is the game's own, whichever was asked for. */
  readonly view = perInk(async (ink): Promise<GameView> => {
    const state = await this.#inInk(ink);
    if (state === this.state) return this.#describe();
    return { ...describeGame(state, this.#offer), ink: this.state.kit?.settings.ink ?? ink };
  });

  readonly sheets = perInk(async (ink): Promise<GalleryGroup> => {
    const state = await this.#inInk(ink);
    const { kit, diagnostics } = state;
    const isDraft = hasErrors(diagnostics);
    const sheets = kit ? await assembleSheets({ ...kit, settings: { ...kit.settings, ink } }, { isDraft }) : [];
    return describeSheets(sheets, !isCurrent(state), this.#offer);
  });

  subject(hash: string): Face | Sheet | undefined {
    if (!this.#offered.has(hash)) this.#describe();
    return this.#offered.get(hash);
  }

  readonly #inInk = perInk(async (ink) => {
    const { kit, inOtherInk } = this.state;
    return inOtherInk && ink !== kit?.settings.ink ? inOtherInk(ink) : this.state;
  });

  #describe(): GameView {
    this.#ownView ??= describeGame(this.state, this.#offer);
    return this.#ownView;
  }
}

function perInk<T>(compute: (ink: Ink) => Promise<T>): (ink: Ink) => Promise<T> {
  const known: Partial<Record<Ink, Promise<T>>> = {};
  return (ink) => (known[ink] ??= compute(ink));
}
