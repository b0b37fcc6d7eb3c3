import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { edit } from '../../src/index.ts';
import { writeFiles } from './project.ts';

/** Starts the editor on a folder, and comes in as its page does. It stops when the test ends. */
export async function editorOf(root, options = {}) {
  const { url: address, close } = await edit({ root, port: 0, ...options });
  onTestFinished(close);
  const { origin } = new URL(address);
  const admitted = await fetch(address, { redirect: 'manual' });
  const headers = {
    origin,
    cookie: admitted.headers.get('set-cookie').split(';')[0],
    'x-kitpress-token': admitted.headers.get('location').split('=')[1],
  };
  const get = (route, query = {}) =>
    fetch(`${origin}/${route}?${new URLSearchParams({ game: 'g', ...query })}`, { headers });
  const post = (route, body = {}) =>
    fetch(`${origin}/${route}`, { method: 'POST', headers, body: JSON.stringify(body) });
  return {
    root,
    address,
    url: `${origin}/`,
    headers,
    close,
    get,
    post,
    json: async (route, query) => (await get(route, query)).json(),
    send: async (route, body) => (await post(route, body)).json(),
    read: (file) => readFileSync(join(root, file), 'utf8'),
    save: (files) => writeFiles(root, files),
  };
}
