import { readFile } from 'node:fs/promises';
import type { Ink } from '../model/print.ts';
import { own } from '../model/value.ts';
import type { GameState } from '../pipeline/live/live-game.ts';
import type { Workspace } from '../pipeline/live/workspace.ts';
import { packageFile } from '../support/package-file.ts';
import { downloadOf } from './download.ts';
import { GamePages } from './game-pages.ts';
import { Pictures } from './pictures.ts';
import { PICTURE_WIDTHS } from './protocol.ts';
import { bleedOf, isCurrent } from './view.ts';

export interface Reply {
  status?: number;
  type: string;
  body: string | Buffer;
  headers?: Record<string, string>;
}

/** The only files that are ever served. No part of a request is used as a path. */
const PAGE_FILES: Record<string, [file: string, type: string]> = {
  '/': ['dist/preview/index.html', 'text/html; charset=utf-8'],
  '/page.js': ['dist/preview/page.js', 'text/javascript; charset=utf-8'],
  '/page.css': ['dist/preview/page.css', 'text/css; charset=utf-8'],
  '/icon.svg': ['dist/preview/icon.svg', 'image/svg+xml'],
  '/regular.ttf': ['assets/fonts/FiraSans-Regular.ttf', 'font/ttf'],
  '/bold.ttf': ['assets/fonts/FiraSans-Bold.ttf', 'font/ttf'],
};

export const refusal = (status: number, body: string): Reply => ({ status, type: 'text/plain; charset=utf-8', body });
const json = (value: unknown): Reply => ({ type: 'application/json', body: JSON.stringify(value ?? null) });
const NOT_FOUND = refusal(404, 'There is no such thing in this preview.');

export class Routes {
  readonly #pagesByState = new WeakMap<GameState, GamePages>();
  readonly #pictures = new Pictures();

  constructor(readonly workspace: Workspace) {}

  async answer({ pathname, searchParams: query }: URL, isWanted: () => boolean): Promise<Reply> {
    const page = own(PAGE_FILES, pathname);
    if (page) return { type: page[1], body: await readFile(packageFile(page[0])) };
    const game = this.#pages(query.get('game'));
    if (!game) return NOT_FOUND;
    const ink = query.get('ink') === 'low' ? 'low' : 'full';
    switch (pathname) {
      case '/game':
        return json(await game.view(ink));
      case '/sheets':
        return json(await game.sheets(ink));
      case '/charts':
        return json(await (await import('./charts.ts')).chartsOf(game.state));
      case '/picture':
        return this.#picture(game, ink, query, isWanted);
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
    const pages = this.#pagesByState.get(state) ?? new GamePages(state);
    this.#pagesByState.set(state, pages);
    return pages;
  }

  async #picture(game: GamePages, ink: Ink, query: URLSearchParams, isWanted: () => boolean): Promise<Reply> {
    const hash = query.get('hash') ?? '';
    const width = Number(query.get('width'));
    const subject = game.subject(hash);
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

async function download(state: GameState, ink: Ink): Promise<Reply> {
  if (!state.kit || !isCurrent(state))
    return refusal(409, 'A file is broken, so the PDF would lack what it holds. Mend it first.');
  const { name, type, bytes } = await downloadOf(state.kit, state.diagnostics, ink);
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return { type, body: bytes, headers: { 'content-disposition': `attachment; filename*=UTF-8''${encoded}` } };
}
