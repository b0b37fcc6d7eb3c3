import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { preview, UsageError } from '../src/index.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { Pictures } from '../src/preview/pictures.ts';
import { rasterise } from '../src/render/raster.ts';
import { readPdf } from './support/pdf.ts';
import { bytesOf, CARDS, namesIn, previewOf } from './support/preview.ts';
import { built, CLI, DECK, folder, kitpress, project, REPOSITORY, writeFiles } from './support/project.ts';

const pixelsOf = async (response) =>
  sharp(await bytesOf(response))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });

describe('what is shown', () => {
  test('every deck, piece, board, rulebook page and sheet has a picture', async () => {
    const site = await previewOf(join(REPOSITORY, 'test/fixtures/dead-drop'));
    const game = 'dead-drop';
    const view = await site.game(game);
    expect(view.problems).toEqual([]);
    expect(new Set(view.groups.map(({ kind }) => kind))).toEqual(new Set(['deck', 'pieces', 'board', 'rulebook']));
    for (const { things } of [...view.groups, await site.json('sheets', { game })]) {
      const { hash, width, height } = things[0].front;
      const { info, data } = await pixelsOf(site.get('picture', { game, hash, width: 320 }));
      expect([info.width, info.height]).toEqual([320, Math.round((320 * height) / width)]);
      expect(data.some((value) => value < 128)).toBe(true);
    }
  });

  test("a card's picture is its page of the PDF, pixel for pixel, also with bleed and in low ink", async () => {
    const site = await previewOf(project({ [DECK]: CARDS }));
    const { hash } = (await site.game()).groups[0].things[0].front;
    for (const [query, options] of [
      [{}, { bleed: '0mm' }],
      [{ bleed: 3 }, { bleed: '3mm' }],
      [{ ink: 'low' }, { bleed: '0mm', ink: 'low' }],
    ]) {
      const { data, info } = await pixelsOf(site.get('picture', { hash, width: 320, ...query }));
      const { bytes } = await built(site.root, { layout: 'single', ...options });
      const { value: page } = await rasterise(bytes, [info]).next();
      expect(data.equals(page.data)).toBe(true);
    }
  });

  test('the download is the file that build writes, with the same print options', async () => {
    const options = { paper: 'letter', layout: 'fold', cover: true };
    const site = await previewOf(project({ [DECK]: CARDS }), options);
    for (const ink of ['full', 'low']) {
      const { bytes, pages } = await built(site.root, { ...options, ink });
      expect((await bytesOf(site.get('pdf', { ink }))).equals(bytes)).toBe(true);
      const { things } = await site.json('sheets', { ink });
      expect(things.map(({ front }) => front.width)).toEqual(pages.map(() => 215.9));
    }
  });

  test('with errors the download is a marked draft', async () => {
    const site = await previewOf(project({ [DECK]: CARDS.replace('Block 2', 'Block {sheild}') }));
    const response = await site.get('pdf');
    expect(response.headers.get('content-disposition')).toContain('g-draft.pdf');
    expect((await readPdf(await bytesOf(response))).text).toContain('DRAFT');
  });

  test('a spreadsheet needs no project', async () => {
    const site = await previewOf(folder({ 'my cards.csv': 'name,cost\nImp,1\n' }), { targets: ['my cards.csv'] });
    site.save({ 'my cards.csv': 'name,cost\nImp,1\nOgre,5\n' });
    await site.until((view) => expect(namesIn(view)).toEqual(['Imp', 'Ogre']), 'my cards.csv');
  });

  test('a card knows where it was typed', async () => {
    const site = await previewOf(project({ [DECK]: CARDS }));
    expect((await site.json('source', { thing: 'deck/knight' })).place).toMatchObject({ file: DECK, line: 8 });
  });

  test('the cache lets its oldest pictures go, and a picture that is no longer wanted is not drawn', async () => {
    const { kits } = await prepareKits({ root: project({ [DECK]: CARDS }) });
    const draw = (pictures, card, isWanted) =>
      pictures.png(String(card), kits[0].items[card].front, { width: 160, bleed: 0, ink: 'full' }, isWanted);
    const sizes = await Promise.all([0, 1, 2].map(async (card) => (await draw(new Pictures(), card)).length));
    const pictures = new Pictures(sizes[0] + sizes[1] + sizes[2] - 1);
    for (const card of [0, 1, 0, 2]) await draw(pictures, card);
    const kept = await Promise.all([0, 1, 2].map((card) => draw(pictures, card, () => false)));
    expect(kept.map(Boolean)).toEqual([true, false, true]);
  });
});

describe('what is served', () => {
  async function statusOf(url, options) {
    const [response] = await once(request(url, options).end(), 'response');
    response.resume();
    return response.statusCode;
  }

  test('only requests that name this machine, and only those of the page itself', async () => {
    const { url } = await previewOf(project({ [DECK]: CARDS }));
    expect(new URL(url).hostname).toBe('127.0.0.1');
    for (const host of ['localhost:8000', '127.0.0.1', '[::1]:1'])
      expect(await statusOf(url, { headers: { host } })).toBe(200);
    for (const host of ['cards.test', 'localhost.cards.test', '127.0.0.1.cards.test:80', 'cards.test#localhost'])
      for (const path of ['/', '/events', '/game?game=g'])
        expect(await statusOf(url, { path, headers: { host } })).toBe(403);
    expect(await statusOf(url, { path: '/pdf?game=g', headers: { 'sec-fetch-site': 'cross-site' } })).toBe(403);
    expect(await statusOf(url, { method: 'POST' })).toBe(405);
  });

  test('no file of the project or the package, and no picture of any size', async () => {
    const site = await previewOf(project({ [DECK]: CARDS, 'notes.txt': 'private' }));
    const { hash } = (await site.game()).groups[0].things[0].front;
    const paths = [`/${DECK}`, '/notes.txt', '/../notes.txt', '/%2e%2e/package.json', '/package.json', '//', '/%'];
    const queries = ['/game?game=notes.txt', '/game?game=constructor', `/picture?game=g&hash=${hash}&width=99999`];
    for (const path of [...paths, ...queries]) expect(await statusOf(site.url, { path }), path).toBe(404);
    expect((await fetch(site.url)).headers.get('content-security-policy')).toContain("default-src 'none'");
  });
});

describe('starting', () => {
  test('wrong usage is refused', async () => {
    const root = project({ [DECK]: CARDS });
    const { port } = new URL((await previewOf(root)).url);
    for (const [options, message] of [
      [{ port: Number(port) }, /is in use/],
      [{ port: 70_000 }, /not a port/],
      [{ targets: ['h'] }, /no game or file "h"/],
      [{ paper: 'a44' }, /--paper/],
      [{ hide: ['cots'] }, /Did you mean "cost"/],
      [{ root: join(root, 'nowhere') }, /no folder/],
    ]) {
      const error = await preview({ root, port: 0, ...options }).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(UsageError);
      expect(error.message).toMatch(message);
    }
    expect(kitpress(root, 'dev', 'h', '--port', '0').status).toBe(2);
  });

  test('the terminal has the problems again only when they change', async () => {
    const deck = (icon, text) => ({ [DECK]: `cards: [{ name: A, text: "{${icon}}" }, { name: B, text: ${text} }]` });
    const root = project(deck('gem', 'One'));
    const child = spawn(process.execPath, [CLI, '-C', root, 'dev', '--port', '0']);
    onTestFinished(() => child.kill());
    let [output, errors] = ['', ''];
    child.stdout.on('data', (chunk) => (output += chunk));
    child.stderr.on('data', (chunk) => (errors += chunk));
    await vi.waitFor(() => expect(output).toMatch(/^(?=.*Ctrl\+C).*1 problem/s), 60_000);
    writeFiles(root, deck('gem', 'Two'));
    await vi.waitFor(() => expect(output).toMatch(/1 problem.*1 problem/s), 60_000);
    writeFiles(root, deck('orb', 'Two'));
    await vi.waitFor(() => expect(errors).toContain('orb'), 60_000);
    expect(errors.match(/error\[unknown-icon\]/g)).toHaveLength(2);
  });

  test('kitpress dev prints its address, and takes targets and print options', async () => {
    const root = project({ [DECK]: CARDS, 'data/games/h.yaml': 'title: Other\n' });
    const child = spawn(process.execPath, [CLI, '-C', root, 'dev', 'g', '--port', '0', '--ink', 'low']);
    onTestFinished(() => child.kill());
    let output = '';
    child.stdout.on('data', (chunk) => (output += chunk));
    await vi.waitFor(() => expect(output).toContain('Ctrl+C'), 60_000);
    const [url] = /http:\S+/.exec(output);
    expect(await (await fetch(`${url}game?game=g`)).json()).toMatchObject({ title: 'Game', ink: 'low' });
    expect((await fetch(`${url}game?game=h`)).status).toBe(404);
    expect(await (await fetch(`${url}page.js`)).text()).toBe(
      readFileSync(join(REPOSITORY, 'dist/preview/page.js'), 'utf8'),
    );
  });
});
