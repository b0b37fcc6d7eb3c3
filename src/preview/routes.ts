import type { Face } from '../model/face/face.ts';
import { faceHash } from '../model/face/face-hash.ts';
import type { Ink } from '../model/print.ts';
import type { GameState } from '../pipeline/live/live-game.ts';
import type { Workspace } from '../pipeline/live/workspace.ts';
import { downloadOf } from './download.ts';
import { GamePages } from './game-pages.ts';
import { Pictures } from './pictures.ts';
import { keyOf } from './problems.ts';
import { PICTURE_WIDTHS } from './protocol.ts';
import { attachment, json, NOT_FOUND, type Reply, refusal } from './reply.ts';
import { bleedOf, isCurrent } from './view.ts';

export class Routes {
  /** For each game, its pages now and before. A picture may be asked for just as the next key is typed. */
  readonly #pagesOf = new Map<string, [now: GamePages, before?: GamePages]>();
  readonly #pictures = new Pictures();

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
    const width = Number(query.get('width'));
    const subject = named ?? this.#pagesOf.get(game.state.id)?.[1]?.subject(hash) ?? game.subject(hash);
    if (!subject || !PICTURE_WIDTHS.includes(width)) return NOT_FOUND;
    const look = {
      width,
      bleed: query.has('bleed') ? bleedOf(game.state) : 0,
      ink,
    };
    const body = await this.#pictures.png(hash, subject, look, isWanted);
    return body
      ? { type: 'image/png', body, headers: { 'cache-control': 'private, max-age=3600, immutable' } }
      : NOT_FOUND;
  }
}

/** A page can ask for a `side` of a `thing` before it has heard what the rest of the game looks like. */
function faceNamed(query: URLSearchParams, { kit }: GameState): Face | undefined {
  const item = query.has('thing') ? kit?.items.find((one) => keyOf(one) === query.get('thing')) : undefined;
  return query.get('side') === 'back' ? item?.back : item?.front;
}

async function download(state: GameState, ink: Ink): Promise<Reply> {
  if (!state.kit || !isCurrent(state))
    return refusal(409, 'A file is broken, so the PDF would lack what it holds. Mend it first.');
  const { name, type, bytes } = await downloadOf(state.kit, state.diagnostics, ink);
  return attachment(name, type, bytes);
}
