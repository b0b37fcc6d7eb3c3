// Asking the server to change the project.
import type { Action } from '../../../../edit/action.ts';
import { type EditReply, type EditRequest, WRITE_HEADER } from '../../../editor/protocol.ts';
import { announce } from '../../parts/toast.tsx';
import { catchUp, inTurn, leaders, whyOffline } from '../../state/server.ts';

export type Done = EditReply & { ok: true };

/** The server could not be reached, or does not know this page. The same request may succeed later. */
export class Unreachable extends Error {}

export async function post(route: string, body: object = {}): Promise<Response> {
  const headers = { 'content-type': 'application/json', [WRITE_HEADER]: localStorage.getItem('token') ?? '' };
  const response = await fetch(`/${route}`, { method: 'POST', headers, body: JSON.stringify(body) }).catch(() =>
    Promise.reject(new Unreachable(whyOffline())),
  );
  if (!response.ok) throw new (response.status === 401 ? Unreachable : Error)(await response.text());
  return response;
}

let ownVersions: number[] = [];

export const isOwnVersion = (version?: number) => ownVersions.includes(version ?? 0);

/** To be called in turn. `alongside` runs in the instant that the page shows the result. */
export async function change<Reply extends EditReply>(
  route: string,
  body: object,
  alongside?: (done: Reply & Done) => void,
): Promise<Reply> {
  for (const lead of leaders) void lead();
  const reply: Reply = await (await post(route, body)).json();
  if (!reply.ok) return reply;
  const done = reply as Reply & Done;
  ownVersions = route === 'undo' || route === 'redo' ? [] : done.overview.games.map(({ version }) => version);
  await catchUp(done.overview, () => alongside?.(done));
  return reply;
}

/** As `change`, but it waits its turn, and says itself why it failed. Undefined if it did. */
export async function attempt<Reply extends EditReply>(
  route: string,
  body: object,
  alongside?: (done: Reply & Done) => void,
): Promise<(Reply & Done) | undefined> {
  const reply = await inTurn(() => change<Reply>(route, body, alongside)).catch(
    (error: Error) => ({ ok: false, reason: error.message }) as const,
  );
  if (reply.ok) return reply as Reply & Done;
  announce(reply.reason, true);
  return undefined;
}

/** Makes all of the actions or none, as one step to undo. */
export function act(
  label: string,
  actions: Action[],
  { alongside, ...step }: Pick<EditRequest, 'run'> & { alongside?(done: Done): void } = {},
): Promise<Done | undefined> {
  return attempt('edit', { label, actions, ...step } satisfies EditRequest, alongside);
}
