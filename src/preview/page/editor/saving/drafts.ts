// What has been typed and is not in a file yet. A draft goes only when it has been saved, or its user discards it.
import { effect, signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { Value } from '../../../../model/value.ts';
import type { TypedTarget, TypeRequest, WhyNot } from '../../../editor/protocol.ts';
import { go, place } from '../../state/place.ts';
import { connection, inTurn, overview } from '../../state/server.ts';
import { change, type Done, Unreachable } from './send.ts';

export interface Draft extends TypeRequest {
  /** Why it was refused. It is tried again when it, or any file, changes. */
  trouble?: WhyNot;
  /** What somebody else made of the value meanwhile. The user must choose. */
  clash?: { theirs: Value | null };
}

/** In a long text, a pause ends what one undo takes back. */
const PAUSE_MS = 1200;

export const drafts = signal<ReadonlyMap<string, Draft>>(new Map());

export const keyOfTarget = (target: TypedTarget) =>
  JSON.stringify(
    Object.entries(target)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );

const isSame = (one: Value | null, other: Value | null) => JSON.stringify(one) === JSON.stringify(other);

/** With no `draft`, takes it away. */
export function putDraft(target: TypedTarget, draft?: Draft): void {
  const all = new Map(drafts.peek());
  if (draft) all.set(keyOfTarget(target), draft);
  else all.delete(keyOfTarget(target));
  drafts.value = all;
  if (draft && !draft.trouble && !draft.clash) saveDrafts();
}

/** `was` is what the page last heard that the file holds. */
function typeInto(request: TypeRequest): void {
  const earlier = drafts.peek().get(keyOfTarget(request.target));
  if (earlier) putDraft(request.target, { ...earlier, value: request.value, trouble: undefined });
  else if (!isSame(request.was, request.value)) putDraft(request.target, request);
}

/** A value that the user can type over. It is the draft while there is one, so no redraw takes typing away. */
export function useTyped(target: TypedTarget, label: string, stored: Value | null) {
  const draft = drafts.value.get(keyOfTarget(target));
  const run = useRef({ id: crypto.randomUUID(), time: 0 }).current;
  /** What is typed next is a step of its own, to undo. */
  const endRun = () => void (run.id = crypto.randomUUID());
  const set = (value: Value | null) => {
    if (target.kind === 'text' && Date.now() - run.time > PAUSE_MS) endRun();
    run.time = Date.now();
    typeInto({ target, label, was: stored, value, run: run.id });
  };
  return { draft, value: draft ? draft.value : stored, set, endRun };
}

let isSaving = false;

function saveDrafts(): void {
  if (isSaving) return;
  isSaving = true;
  const next = () => [...drafts.peek().values()].find(({ trouble, clash }) => !trouble && !clash);
  void inTurn(async () => {
    for (let draft = next(); draft && (await save(draft)); draft = next());
    isSaving = false;
  });
}

/** False if the server is away. */
async function save({ target, was, value, label, run }: Draft): Promise<boolean> {
  const update = (patch: (now: Draft) => Partial<Draft> | undefined) => {
    const now = drafts.peek().get(keyOfTarget(target));
    const patched = now && patch(now);
    putDraft(target, now && patched && { ...now, ...patched });
  };
  // More may have been typed while it was on its way.
  const refuse = (trouble: WhyNot) => update((now) => (isSame(now.value, value) ? { trouble } : {}));
  const settle = () => update((now) => (isSame(now.value, value) ? undefined : { was: value }));
  try {
    const reply = await change('type', { target, was, value, label, run } satisfies TypeRequest, (done) => {
      settle();
      if (target.kind === 'field') followRenames(target, done);
    });
    const theirs = reply.ok ? undefined : reply.conflicts?.[0]?.theirs;
    // An answer may have been lost when the server stopped, with the value saved.
    if (theirs !== undefined && isSame(theirs, value)) settle();
    else if (theirs !== undefined) update(() => ({ clash: { theirs } }));
    else if (!reply.ok) refuse(reply);
  } catch (error) {
    if (error instanceof Unreachable) return false;
    refuse({ reason: (error as Error).message });
  }
  return true;
}

/** A record's id follows its name, and its drafts and its close look follow its id. */
function followRenames({ game, component }: { game: string; component: string }, { ids }: Done): void {
  const renamed = new Map(Object.entries(ids));
  const moved = [...drafts.peek().values()].map((draft) => {
    const { target } = draft;
    const isOurs = target.kind === 'field' && target.game === game && target.component === component;
    return isOurs ? { ...draft, target: { ...target, id: renamed.get(target.id) ?? target.id } } : draft;
  });
  drafts.value = new Map(moved.map((draft) => [keyOfTarget(draft.target), draft]));
  for (const [old, id] of renamed)
    if (place.peek().inspected === `${component}/${old}`) go({ inspected: `${component}/${id}` });
}

let lastVersions = '';

// A file that has changed, or a server that is back, may let a refused draft through.
effect(() => {
  const versions = `${connection.value} ${overview.value?.games.map(({ version }) => version)}`;
  if (versions === lastVersions || connection.value !== 'online') return void (lastVersions = versions);
  lastVersions = versions;
  if (drafts.peek().size === 0) return;
  drafts.value = new Map([...drafts.peek()].map(([key, draft]) => [key, { ...draft, trouble: undefined }]));
  saveDrafts();
});
