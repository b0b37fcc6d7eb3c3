import { onTestFinished, vi } from 'vitest';
import { preview } from '../../src/index.ts';
import { writeFiles } from './project.ts';

export const CARDS = `title: Heroes
cards:
  - name: Archer
    cost: 1
    type: Ranged
    text: Deal 1 damage.
    count: 3
  - name: Knight
    cost: 3
    type: Melee
    text: Block 2 damage.
  - name: Café Rogue
    cost: 3
    type: Melee
    text: Steal a **gold** card.
`;

/** Starts a preview of a folder, which stops when the test ends. */
export async function previewOf(root, options = {}) {
  const updates = [];
  const { url, close } = await preview({ root, port: 0, onUpdate: (update) => updates.push(update), ...options });
  onTestFinished(close);
  const get = (route, query = {}) => fetch(`${url}${route}?${new URLSearchParams({ game: 'g', ...query })}`);
  const json = async (route, query) => (await get(route, query)).json();
  return {
    root,
    url,
    updates,
    close,
    get,
    json,
    game: (game = 'g') => json('game', { game }),
    save: (files) => writeFiles(root, files),
    /** Waits until `check`, which is given the game as the page would get it, stops throwing. */
    until: (check, game = 'g') =>
      vi.waitFor(
        async () => {
          const view = await json('game', { game });
          check(view);
          return view;
        },
        { timeout: 30_000, interval: 25 },
      ),
  };
}

export const namesIn = ({ groups }) => groups.flatMap(({ things }) => things.map(({ name }) => name));
export const hashesIn = ({ groups }) => groups.flatMap(({ things }) => things.map(({ front }) => front.hash));
export const codesIn = ({ problems }) => problems.map(({ code }) => code);
export const bytesOf = async (response) => Buffer.from(await (await response).arrayBuffer());
export const square = (fill, more = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="${fill}" d="M0 0h9v9H0z"/>${more}</svg>`;
