// Asking the server, and keeping its answers up to date as the files change.
import { batch, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Overview } from '../../protocol.ts';
import { place, showGame } from './place.ts';

export type Query = Record<string, string | string[] | undefined>;

/** Answers that are not in step wait for a pause in the typing, so that the picture comes first. */
const PAUSE_MS = 120;
/** In a large game they would hold up the next key, so the pause is at least this many times what the others took. */
const PAUSE_FACTOR = 6;
const LONGEST_PAUSE_MS = 600;

export const overview = signal<Overview | undefined>(undefined);

/** `locked`: the server runs, and this browser has not got its key. */
export const connection = signal<'starting' | 'online' | 'stopped' | 'locked'>('starting');

export function whyOffline(): string {
  if (connection.value === 'locked') return 'This page needs the key. Open the address that kitpress edit printed.';
  return overview.value?.editing
    ? 'The editor has stopped. What you type is kept: run kitpress edit again, and it will be saved.'
    : 'The preview has stopped. Run kitpress dev again, and this page will carry on.';
}

export function urlOf(route: string, query: Query = {}): string {
  const all = Object.entries({ game: place.value.gameId ?? '', ...query });
  return `/${route}?${new URLSearchParams(all.flatMap(([key, values = []]) => [values].flat().map((one) => [key, one])))}`;
}

export async function ask<Result>(url: string): Promise<Result> {
  const response = await fetch(url).catch(() => Promise.reject(new Error(whyOffline())));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const live = new Set<Answer<unknown>>();

/** The answer at an address, asked for again after each change to the game. */
export class Answer<Result> {
  readonly data = signal<Result | undefined>(undefined);
  readonly failure = signal<string | undefined>(undefined);
  /** Resolves once the last thing that was asked for has come. */
  settled: Promise<void> = Promise.resolve();
  #url?: string;
  #subject?: string;
  #turn = 0;

  /** Answers that are in step change in the same instant, so the page never mixes two versions of them. */
  constructor(readonly isInStep = false) {}

  /** The last answer stays on show until the next has come, as long as it is about the same `subject`. */
  follow(url: string | undefined, subject = url): void {
    if (url === this.#url) return;
    if (subject !== this.#subject || url === undefined) this.data.value = this.failure.value = undefined;
    [this.#url, this.#subject] = [url, subject];
    if (url === undefined) live.delete(this);
    else live.add(this);
    this.update();
  }

  update(): void {
    this.settled = this.prepare().then((show) => show());
  }

  /** Gives a function that shows the new answer, unless it has been overtaken by then. */
  async prepare(): Promise<() => void> {
    const turn = ++this.#turn;
    if (this.#url === undefined) return () => {};
    const [data, failure] = await ask<Result | null>(this.#url).then(
      (result) => [result ?? undefined, undefined] as const,
      (error: Error) => [this.data.peek(), error.message] as const,
    );
    return () => turn === this.#turn && batch(() => void ([this.data.value, this.failure.value] = [data, failure]));
  }
}

/** For a part of the page that needs an answer while it is on show. With no `url`, it asks nothing. */
export function useAnswer<Result>(url: string | undefined, { isInStep = false, subject = url } = {}) {
  const answer = useMemo(() => new Answer<Result>(isInStep), [isInStep]);
  // Before the answer is read, so that one about another subject is never drawn.
  useMemo(() => answer.follow(url, subject), [answer, url, subject]);
  useLayoutEffect(() => () => answer.follow(undefined), [answer]);
  return { data: answer.data.value, failure: answer.failure.value, update: () => answer.update() };
}

let work: Promise<unknown> = Promise.resolve();

/** Edits and the news of changes take turns, so that each sees the one before it whole. */
export function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = work.then(task);
  work = result.catch(() => {});
  return result;
}

/** Each fetches and shows the picture that the user is looking at, as of a version, or else of the next. They go before all else. */
export const leaders = new Set<(version?: number) => Promise<unknown>>();

let pause: ReturnType<typeof setTimeout> | undefined;

/** Brings the page up to `next`. `alongside` runs in the instant that it changes. */
export async function catchUp(next: Overview, alongside?: () => void, mustAsk = false): Promise<void> {
  const { gameId } = place.peek();
  const versionIn = (known?: Overview) => known?.games.find(({ id }) => id === gameId)?.version;
  const [was = 0, now] = [versionIn(overview.peek()), versionIn(next)];
  // The news of an earlier edit may come after the answer to a later one.
  if (now !== undefined && now < was) return alongside?.();
  const isNew = now !== undefined && (now > was || mustAsk);
  if (isNew) await Promise.all([...leaders].map((lead) => lead(now)));
  const start = performance.now();
  const inStep = isNew ? [...live].filter(({ isInStep }) => isInStep) : [];
  const shows = await Promise.all(inStep.map((answer) => answer.prepare()));
  batch(() => {
    overview.value = next;
    for (const show of shows) show();
    alongside?.();
    const chosen = place.peek().gameId;
    if (!next.games.some(({ id }) => id === chosen) && (next.isComplete || chosen === undefined))
      showGame(next.games[0]?.id);
  });
  if (!isNew) return;
  clearTimeout(pause);
  const wait = Math.max(PAUSE_MS, Math.min(PAUSE_FACTOR * (performance.now() - start), LONGEST_PAUSE_MS));
  // An edit that is on its way by then starts the pause again.
  const timer = setTimeout(() => inTurn(async () => timer === pause && updateTheRest()), wait);
  pause = timer;
}

function updateTheRest(): void {
  for (const answer of live) if (!answer.isInStep) answer.update();
}

const RETRY_MS = 1000;

export function connect(): void {
  let events: EventSource | undefined;
  let newest: Overview;
  const listen = () => {
    events?.close();
    // A browser allows few connections to one host, so tabs in the background give theirs up.
    if (document.hidden) return;
    const source = (events = new EventSource('/events'));
    source.onerror = () => {
      // A browser tries again by itself, unless it was refused.
      const isRefused = source.readyState === EventSource.CLOSED;
      connection.value = isRefused ? 'locked' : 'stopped';
      if (isRefused) setTimeout(() => source === events && listen(), RETRY_MS);
    };
    source.onmessage = ({ data }) => {
      // What could not be fetched while the server was away is asked for again.
      const wasAway = connection.peek() === 'stopped' || connection.peek() === 'locked';
      connection.value = 'online';
      newest = JSON.parse(data);
      void inTurn(() => catchUp(newest, undefined, wasAway));
    };
  };
  document.addEventListener('visibilitychange', listen);
  listen();
}
