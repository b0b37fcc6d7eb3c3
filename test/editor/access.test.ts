import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { editorOf } from '../support/editor.ts';
import { CARDS, previewOf } from '../support/preview.ts';
import { DECK, folder, project } from '../support/project.ts';

const CHANGE = {
  label: 'Cost',
  actions: [{ do: 'records', game: 'g', component: 'deck', edits: [{ id: 'knight', set: { cost: 9 } }] }],
};

async function statusOf(url, headers, body = JSON.stringify(CHANGE)) {
  const [response] = await once(request(url, { method: 'POST', headers }).end(body), 'response');
  response.resume();
  return response.statusCode;
}

test('writing needs the cookie, the token and the page’s own origin, all three', async () => {
  const { url, headers, read } = await editorOf(project({ [DECK]: CARDS }));
  const without = (name) => Object.fromEntries(Object.entries(headers).filter(([key]) => key !== name));
  for (const [sent, status] of [
    [{}, 401],
    [without('cookie'), 401],
    [without('x-kitpress-token'), 401],
    [{ ...headers, 'x-kitpress-token': headers.cookie.split('=')[1] }, 401],
    [without('origin'), 403],
    [{ ...headers, origin: 'http://127.0.0.1:1' }, 403],
    [{ ...headers, origin: 'null' }, 403],
    [{ ...headers, 'sec-fetch-site': 'same-site' }, 403],
    [{ ...headers, host: 'cards.test', origin: 'http://cards.test' }, 403],
  ])
    expect(await statusOf(`${url}edit`, sent), JSON.stringify(sent)).toBe(status);
  expect(read(DECK)).toBe(CARDS);
  expect(await statusOf(`${url}edit`, headers)).toBe(200);
  expect(read(DECK)).toBe(CARDS.replace('cost: 3', 'cost: 9'));
});

test('without the key there is the bare page and nothing of the project', async () => {
  const { url, address } = await editorOf(project({ [DECK]: CARDS }));
  const other = await editorOf(project({ [DECK]: CARDS }));
  expect((await fetch(url)).status).toBe(200);
  for (const route of [
    'events',
    'game?game=g',
    'records?game=g&component=deck',
    'pdf?game=g',
    'art?game=g&value=a.png',
  ])
    expect((await fetch(url + route, { headers: other.headers })).status, route).toBe(401);
  for (const key of ['', 'x', new URL(other.address).searchParams.get('key')])
    expect((await fetch(`${url}?key=${key}`, { redirect: 'manual' })).status).toBe(403);
  expect((await fetch(address, { redirect: 'manual' })).headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Strict/);
});

test('dev has no route that writes, nor any of the editor’s', async () => {
  const { url, get } = await previewOf(project({ [DECK]: CARDS }));
  expect(await statusOf(`${url}edit`, { origin: url.slice(0, -1) })).toBe(405);
  expect((await get('records', { component: 'deck' })).status).toBe(404);
});

test('only the project’s own kinds of file are written, inside it', async () => {
  const outside = folder();
  const { root, send } = await editorOf(project({ [DECK]: CARDS }));
  symlinkSync(outside, join(root, 'linked'));
  const upload = (name, place) =>
    send('upload', {
      label: 'Drop',
      game: 'g',
      kind: 'art',
      folder: place,
      files: [{ name, base64: 'AAAA', from: DECK }],
    });
  for (const [name, place] of [
    ['run.sh'],
    ['a.html'],
    ['a.png', '..'],
    ['a.png', outside],
    ['a.png', 'linked'],
    ['a.png', '.git'],
    ['a.png', 'node_modules/x'],
  ])
    expect((await upload(name, place)).ok, `${place} ${name}`).toBe(false);
  expect(readdirSync(outside)).toEqual([]);
  expect((await upload('../../My Owl.PNG')).typed).toEqual(['../../art/g/my-owl.png']);
  expect(existsSync(join(root, 'data/art/g/my-owl.png'))).toBe(true);
});

test('a request that is malformed or too large is refused, and the editor carries on', async () => {
  const { url, headers, post, send, read } = await editorOf(project({ [DECK]: CARDS }));
  expect(await statusOf(`${url}edit`, headers, '{')).toBe(400);
  expect(
    await statusOf(`${url}edit`, { ...headers, 'content-length': String(2 ** 30), connection: 'close' }, '{'),
  ).toBe(413);
  for (const route of ['edit', 'type', 'upload']) {
    const response = await post(route, { actions: [{ do: 'nothing' }], target: { kind: 'file' }, files: 3 });
    expect(response.ok && (await response.json()).ok).toBe(false);
  }
  expect(read(DECK)).toBe(CARDS);
  expect((await send('edit', CHANGE)).ok).toBe(true);
});
