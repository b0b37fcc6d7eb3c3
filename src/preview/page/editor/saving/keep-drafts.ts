// Drafts outlive their tab, in the browser's storage. They are no part of the project: each is gone once it is saved.
import { effect } from '@preact/signals';
import { type Draft, drafts, putDraft } from './drafts.ts';

/** Each tab stores its own under a name that it holds a lock on, so a name that is free is that of a tab that has gone. */
export async function keepDrafts(root: string): Promise<void> {
  const prefix = `drafts ${JSON.stringify(root)} `;
  const own = prefix + crypto.randomUUID();
  await new Promise((held) => navigator.locks.request(own, () => new Promise(() => held(undefined))));
  let isStored = true;
  effect(() => {
    const all = [...drafts.value.values()];
    try {
      if (all.length > 0) localStorage.setItem(own, JSON.stringify(all));
      else localStorage.removeItem(own);
      isStored = true;
    } catch {
      isStored = false;
    }
  });
  addEventListener('beforeunload', (event) => isStored || event.preventDefault());

  const adopt = (name: string) =>
    navigator.locks.request(name, () => {
      for (const draft of JSON.parse(localStorage.getItem(name) ?? '[]') as Draft[])
        putDraft(draft.target, { ...draft, trouble: undefined });
      localStorage.removeItem(name);
    });
  for (const name of Object.keys(localStorage)) if (name.startsWith(prefix) && name !== own) void adopt(name);
}
