import { setImmediate as breathe } from 'node:timers/promises';
import type { Face } from '../model/face/face.ts';
import { faceHash } from '../model/face/face-hash.ts';
import type { Item } from '../model/face/item.ts';
import type { Ink } from '../model/print.ts';
import type { Sheet } from '../model/sheet.ts';
import type { Ahead } from '../pipeline/live/ahead.ts';
import type { GameState } from '../pipeline/live/live-game.ts';
import type { PictureOptions } from '../pipeline/live/picture.ts';
import type { Workspace } from '../pipeline/live/workspace.ts';
import { downloadOf } from './download.ts';
import { GamePages } from './game-pages.ts';
import { Pictures } from './pictures.ts';
import { keyOf } from './problems.ts';
import { PICTURE_WIDTHS } from './protocol.ts';
import { attachment, json, NOT_FOUND, type Reply, refusal } from './reply.ts';
import { bleedOf, isCurrent } from './view.ts';

const LONGEST_WAIT_MS = 2000;
/** It is no fault, so the browser's console stays quiet. */
const NO_PICTURE: Reply = { status: 204, type: 'image/png', body: '' };

export class Routes {
  /** For each game, its pages now and before. A picture may be asked for just as the next key is typed. */
  readonly #pagesOf = new Map<string, [now: GamePages, before?: GamePages]>();
  readonly #pictures = new Pictures();
  readonly #giveUp = new Map<string, () => void>();

  constructor(readonly workspace: Workspace) {}

  async answer({ pathname, searchParams: query }: URL, isWanted: () => boolean): Promise<Reply> {
    const game = this.#pages(query.get('game'));
    if (!game) return NOT_FOUND;
    const asked = (['full', 'low'] as const).find((one) => one === query.get('ink'));
    const ink = asked ?? game.state.kit?.settings.ink ?? 'full';
    switch (pathname) {
      case '/game':
        return json(await game.view(ink));
      case '/sheets':
        return json(await game.sheets(ink));
      case '/charts':
        return json(await (await import('./charts.ts')).chartsOf(game.state));
      case '/picture':
        return this.#picture(game, asked ?? 'full', query, isWanted);
      case '/next-picture':
        return this.#nextPicture(game.state, asked ?? 'full', query);
      case '/pdf':
        return download(await this.workspace.toPrint(game.state.id, ink), ink);
      default: {
        const answer = await (await import('./questions.ts')).answerQuestion(pathname, query, game.state);
        return answer ? json(answer) : NOT_FOUND;
      }
    }
  }

  #pages(id: string | null): GamePages | undefined {
    const state = this.workspace.states.find((candidate) => candidate.id === id);
    if (!state) return undefined;
    const [last] = this.#pagesOf.get(state.id) ?? [];
    if (last?.state === state) return last;
    const pages = new GamePages(state);
    this.#pagesOf.set(state.id, [pages, last]);
    return pages;
  }

  async #picture(game: GamePages, ink: Ink, query: URLSearchParams, isWanted: () => boolean): Promise<Reply> {
    const named = faceNamed(query, game.state);
    const hash = named ? faceHash(named) : (query.get('hash') ?? '');
    const subject = named ?? this.#pagesOf.get(game.state.id)?.[1]?.subject(hash) ?? game.subject(hash);
    return subject ? this.#png(hash, subject, lookOf(query, ink, game.state), isWanted) : NOT_FOUND;
  }

  /** A `side` of a `thing` as the next change leaves it. The page asks as it sends an edit, which may yet be refused. */
  #nextPicture(state: GameState, ink: Ink, query: URLSearchParams): Promise<Reply> {
    const [component = '', ...record] = (query.get('thing') ?? '').split('/');
    const waiting = this.workspace.aheadOf(state.id);
    const subject = JSON.stringify([state.id, query.get('side')]);
    // A browser allows few connections to one host, so each side waits on only one.
    this.#giveUp.get(subject)?.();
    return new Promise((resolve) => {
      const ahead: Ahead = {
        component,
        record: record.join('/'),
        show: async (item) => {
          const face = sideOf(item, query);
          const drawing = face && this.#png(faceHash(face), face, lookOf(query, ink, state));
          resolve((await drawing?.catch(() => undefined)) ?? NO_PICTURE);
          // The answer must be sent before layout takes the thread again.
          await breathe();
        },
      };
      waiting?.add(ahead);
      const giveUp = () => waiting?.delete(ahead) !== false && resolve(NO_PICTURE);
      this.#giveUp.set(subject, giveUp);
      setTimeout(giveUp, LONGEST_WAIT_MS).unref();
    });
  }

  async #png(hash: string, subject: Face | Sheet, look: PictureOptions, isWanted?: () => boolean): Promise<Reply> {
    const body = PICTURE_WIDTHS.includes(look.width) && (await this.#pictures.png(hash, subject, look, isWanted));
    return body
      ? { type: 'image/png', body, headers: { 'cache-control': 'private, max-age=3600, immutable' } }
      : NOT_FOUND;
  }
}

const lookOf = (query: URLSearchParams, ink: Ink, state: GameState): PictureOptions => ({
  width: Number(query.get('width')),
  bleed: query.has('bleed') ? bleedOf(state) : 0,
  ink,
});

const sideOf = (item: Item | undefined, query: URLSearchParams) =>
  query.get('side') === 'back' ? item?.back : item?.front;

/** A page can ask for a `side` of a `thing` before it has heard what the rest of the game looks like. */
function faceNamed(query: URLSearchParams, { kit }: GameState): Face | undefined {
  const item = query.has('thing') ? kit?.items.find((one) => keyOf(one) === query.get('thing')) : undefined;
  return sideOf(item, query);
}

async function download(state: GameState, ink: Ink): Promise<Reply> {
  if (!state.kit || !isCurrent(state))
    return refusal(409, 'A file is broken, so the PDF would lack what it holds. Mend it first.');
  const { name, type, bytes } = await downloadOf(state.kit, state.diagnostics, ink);
  return attachment(name, type, bytes);
}
