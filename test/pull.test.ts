// Every test gives `pull` a fetch of its own. None uses the network.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { check, pull } from '../src/index.ts';
import { CLI, DECK, folder, project, writeFiles } from './support/project.ts';
import { workbook } from './support/workbook.ts';

const SHEETS = 'https://docs.google.com/spreadsheets';
const LINK = `${SHEETS}/d/1Ab-_c/edit`;
const FILE = 'data/cards/g/deck.csv';
const FIRST = 'name,cost,text\r\nSaw,3,Cut.\r\nPicks,1,Open.';
const SECOND = 'name,cost,text\r\nSaw,2,Cut.\r\nRope,4,Climb.';

// Yoga fetches its own code from a data: address.
const { fetch: real } = globalThis;
vi.stubGlobal('fetch', (address) => (address.startsWith('data:') ? real(address) : expect.unreachable(address)));
afterEach(() => void vi.useRealTimers());

const deck = (cards = 'deck.csv', link = LINK) => `source: ${link}\ncards: ${cards}\n`;
const serving = (body, init = {}) => vi.fn(async () => new Response(body, init));
const redirect = (location) => serving(null, { status: 307, headers: { location } });
const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const summary = ({ files }) =>
  files.map(({ status, changes }) => [status, ...changes.map((one) => `${one.status} ${one.name}`)]);
const contents = (root) =>
  readdirSync(root, { recursive: true, withFileTypes: true }).map((entry) => [
    entry.name,
    entry.isFile() && readFileSync(join(entry.parentPath, entry.name), 'latin1'),
  ]);
const sheet = (...rows) => rows.map((row) => row.map((value) => ({ value })));

async function pulled() {
  const root = project({ [DECK]: deck() });
  await pull({ root, fetch: serving(FIRST) });
  return root;
}

it('makes the file, and then says which cards changed', async () => {
  const root = project({ [DECK]: deck() });
  expect((await check({ root })).diagnostics).toMatchObject([{ hint: expect.stringContaining('kitpress pull') }]);
  const first = await pull({ root, fetch: serving(FIRST) });
  expect([first.ok, summary(first)]).toEqual([true, [['created', 'added Saw', 'added Picks']]]);
  expect(await check({ root })).toMatchObject({ diagnostics: [], checked: { cards: 2 } });
  const second = await pull({ root, fetch: serving(SECOND) });
  expect(summary(second)).toEqual([['updated', 'changed Saw', 'added Rope', 'removed Picks']]);
  expect(second.files[0].changes[0].fields).toEqual([{ field: 'cost', before: 3, after: 2 }]);
  expect(readFileSync(join(root, FILE), 'utf8')).toBe(SECOND);
  expect(summary(await pull({ root, fetch: serving(SECOND) }))).toEqual([['unchanged']]);
});

it('pulls pieces, a deck with no project, and only the targets', async () => {
  const pieces = `source: ${LINK}\npieces: ../../../sheets/coins.csv`;
  const root = project({ [DECK]: deck(), 'data/pieces/g/coins.yaml': pieces });
  const filesOf = async (options) => (await pull({ ...options, fetch: serving(FIRST) })).files.map(({ file }) => file);
  expect(await filesOf({ root, targets: [DECK] })).toEqual([FILE]);
  expect(await filesOf({ root })).toEqual([FILE, 'sheets/coins.csv']);
  expect(await filesOf({ root: folder({ 'a.yaml': deck('a.csv') }), targets: ['a.yaml'] })).toEqual(['a.csv']);
});

it('fetches a shared workbook once, and refuses a part of one', async () => {
  const root = project({
    [DECK]: `${deck('all.xlsx')}sheet: A`,
    'data/cards/g/more.yaml': `${deck('all.xlsx', `${LINK}#gid=7`)}sheet: B`,
  });
  const bytes = await workbook({ A: sheet(['name', 'cost'], ['Saw', 3]), B: sheet(['name', 'cost'], ['Rope', 4]) });
  for (const part of [bytes.subarray(0, -5), bytes.subarray(0, 900), FIRST])
    expect(codes(await pull({ root, fetch: serving(part) }))).toEqual(['pull-failed']);
  const fetch = serving(bytes);
  expect(summary(await pull({ root, fetch }))).toEqual([['created', 'added Saw', 'added Rope']]);
  expect(fetch).toHaveBeenCalledOnce();
});

it.each(['name,cost\nSaw,Loading...', 'name,cost\nSaw,Wird geladen…', 'name,Loading...\nSaw,3'])(
  'does not save %j, whose formulas are not done, unless that is meant',
  async (csv) => {
    const root = await pulled();
    const result = await pull({ root, fetch: serving(csv) });
    expect(result.diagnostics).toMatchObject([{ code: 'pull-failed', message: expect.stringContaining('column B') }]);
    expect(readFileSync(join(root, FILE), 'utf8')).toBe(FIRST);
    writeFiles(root, { [DECK]: `${deck()}allow: loading-cell` });
    expect(await pull({ root, fetch: serving(csv) })).toMatchObject({ ok: true, files: [{ status: 'updated' }] });
  },
);

it('saves a sheet with a mistake in one row, and reports it', async () => {
  const result = await pull({ root: await pulled(), fetch: serving('name,count\nSaw,1\nPicks,many') });
  expect(result).toMatchObject({ ok: false, files: [{ status: 'updated' }], diagnostics: [{ file: FILE, line: 3 }] });
});

it.each([
  [`${LINK}?usp=sharing`, 'csv', '1Ab-_c/export?format=csv'],
  [`${LINK}?gid=1#gid=22`, 'csv', '1Ab-_c/export?format=csv&gid=22'],
  [`${LINK}#gid=22`, 'xlsx', '1Ab-_c/export?format=xlsx'],
  ['docs.google.com/spreadsheets/u/1/d/1Ab', 'csv', '1Ab/export?format=csv'],
  [`${SHEETS}/d/e/2PACX-1/pubhtml?gid=5&single=true`, 'csv', 'e/2PACX-1/pub?output=csv&gid=5&single=true'],
  [`${SHEETS}/d/e/2PACX-1/pub?output=csv`, 'xlsx', 'e/2PACX-1/pub?output=xlsx'],
])('builds the address for %s as %s', async (link, format, address) => {
  const fetch = serving(FIRST);
  await pull({ root: project({ [DECK]: deck(`deck.${format}`, link) }), fetch });
  expect(fetch.mock.calls).toEqual([[`${SHEETS}/d/${address}`, expect.objectContaining({ redirect: 'manual' })]]);
});

it("follows Google's own redirect", async () => {
  const address = 'https://doc-0s-sheets.googleusercontent.com/export/x';
  const fetch = serving(FIRST).mockImplementationOnce(redirect(address));
  expect((await pull({ root: project({ [DECK]: deck() }), fetch })).ok).toBe(true);
  expect(fetch.mock.calls[1][0]).toBe(address);
});

describe('a download that fails leaves the file as it was', () => {
  const streaming = (pull) => async () => new Response(new ReadableStream({ pull }));
  async function refusal(fetch) {
    const root = await pulled();
    const before = contents(root);
    const result = await pull({ root, fetch });
    expect([result.ok, result.files, result.diagnostics.length, contents(root)]).toEqual([false, [], 1, before]);
    return result.diagnostics[0];
  }

  it.each([
    ['web page', serving(SECOND, { headers: { 'content-type': 'text/html' } })],
    ['web page', serving('\ufeff\n<!DOCTYPE html>\n<p>Sign in,\n<p>now,')],
    ['sign-in', redirect('https://accounts.google.com/ServiceLogin')],
    ['status 404', serving(SECOND, { status: 404 })],
    ['status 206', serving(SECOND, { status: 206 })],
    ['cut off', serving(SECOND, { headers: { 'content-length': '500' } })],
    ['terminated', streaming((stream) => stream.error(new Error('terminated')))],
    ['ENOTFOUND', () => Promise.reject(new TypeError('fetch failed', { cause: { code: 'ENOTFOUND' } }))],
    ['more than 5 times', redirect('/again')],
  ])('%s', async (words, fetch) =>
    expect(await refusal(fetch)).toMatchObject({
      code: 'pull-failed',
      file: DECK,
      message: expect.stringContaining(words),
      hint: expect.stringContaining('Anyone with the link'),
    }),
  );

  it.each(['', 'Sorry, try later.', 'name,text\nSaw,"Cut'])('an answer of %j', async (body) =>
    expect((await refusal(serving(body))).message).toContain('cannot be read as deck'),
  );

  it.each([
    'https://example.invalid/',
    'https://docs.google.com.invalid/',
    'https://docs.google.com@example.invalid/',
    'https://example.invalid/.googleusercontent.com/',
    'http://docs.google.com/',
  ])('a redirect to %s, which is not followed', async (location) => {
    const fetch = redirect(location);
    expect((await refusal(fetch)).message).toContain('not where Google keeps sheets');
    expect(fetch).toHaveBeenCalledOnce();
  });

  it('an answer with no end', async () =>
    expect((await refusal(streaming((stream) => stream.enqueue(new Uint8Array(1 << 20))))).code).toBe('over-limit'));

  it('no answer', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const fetch = vi.fn(() => new Promise(() => vi.advanceTimersByTime(60_000)));
    expect((await refusal(fetch)).message).toContain('60 seconds');
    expect(fetch.mock.calls[0][1].signal.aborted).toBe(true);
  });
});

describe('edits to the file', () => {
  const EDITED = FIRST.replace('Cut.', 'Slice.');

  it('are kept, even if made during the download, until the file is taken away', async () => {
    const root = await pulled();
    const fetch = async () => writeFiles(root, { [FILE]: EDITED }) && new Response(SECOND);
    for (const _ of [1, 2]) expect(codes(await pull({ root, fetch }))).toEqual(['local-edits']);
    expect(readFileSync(join(root, FILE), 'utf8')).toBe(EDITED);
    expect(summary(await pull({ root, fetch: serving(FIRST) }))).toEqual([['kept', 'changed Saw']]);
    rmSync(join(root, FILE));
    expect((await pull({ root, fetch: serving(SECOND) })).ok).toBe(true);
  });

  it('may be in a file that no pull saved, unless it is the same as the sheet', async () => {
    const root = project({ [DECK]: deck(), [FILE]: EDITED });
    expect(codes(await pull({ root, fetch: serving(FIRST) }))).toEqual(['local-edits']);
    for (const body of [EDITED, SECOND]) expect((await pull({ root, fetch: serving(body) })).ok).toBe(true);
  });

  it('are not new line endings', async () => {
    const root = writeFiles(await pulled(), { [FILE]: `${FIRST.replaceAll('\r', '')}\n` });
    expect((await pull({ root, fetch: serving(SECOND) })).files[0].status).toBe('updated');
  });
});

describe('a project cannot choose what else is fetched or written', () => {
  async function refused(root, code) {
    const [before, fetch] = [contents(root), serving(FIRST)];
    expect(codes(await pull({ root, fetch }))).toEqual([code]);
    expect([contents(root), fetch.mock.calls]).toEqual([before, []]);
  }

  it.each([
    [deck('../../../../out.csv'), 'outside-project'],
    [deck('../../../package.json'), 'bad-value'],
    [deck('[{ name: A }]'), 'bad-value'],
    [deck('../../../.git/refs/heads/a.csv'), 'cannot-write'],
    [deck('deck.csv', 'https://example.invalid/docs.google.com/spreadsheets/d/1'), 'bad-value'],
    [deck('deck.csv', `${SHEETS}/d/../x`), 'bad-value'],
    [deck('deck.csv', `${SHEETS}/d/e/`), 'bad-value'],
    ['cards: [{ name: A }]', 'missing-key'],
    [deck().replace('source', 'sorce').replace('deck.csv', '[{ name: A }]'), 'unknown-key'],
  ])('%j', (text, code) => refused(project({ [DECK]: text }), code));

  it('two sheets for one file', () =>
    refused(project({ [DECK]: deck(), 'data/cards/g/more.yaml': deck('deck.csv', `${LINK}#gid=2`) }), 'bad-value'));

  it.each([
    ['deck.csv', FILE, '../../games/g.yaml'],
    ['../../../away/deck.csv', 'away', folder()],
  ])('%s, by a link', (cards, link, target) => {
    const root = project({ [DECK]: deck(cards) });
    symlinkSync(target, join(root, link));
    return refused(root, 'cannot-write');
  });

  it('a link in place of the checksum', async () => {
    const root = project({ [DECK]: deck() });
    symlinkSync('deck.yaml', join(root, 'data/cards/g/.deck.csv.pulled'));
    expect(codes(await pull({ root, fetch: serving(FIRST) }))).toEqual(['cannot-write']);
    expect([existsSync(join(root, FILE)), readFileSync(join(root, DECK), 'utf8')]).toEqual([false, deck()]);
  });
});

it('lists the changes on the command line, and fails where it must', async () => {
  const root = await pulled();
  const run = (body) => {
    const stub = folder({ 'stub.mjs': `globalThis.fetch = async () => new Response(${JSON.stringify(body)});` });
    const args = ['--import', pathToFileURL(join(stub, 'stub.mjs')).href, CLI, 'pull'];
    return spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  };
  expect(run(SECOND)).toMatchObject({
    status: 0,
    stdout: `${FILE}: updated\n  ~ deck: Saw (cost: 3 → 2)\n  + deck: Rope\n  - deck: Picks\n`,
  });
  expect(run('<html>')).toMatchObject({ status: 1, stderr: expect.stringContaining('error[pull-failed]') });
});

it("pulls an expansion's sheet beside an included file, and leaves its base's", async () => {
  const root = project({
    [DECK]: deck(),
    [FILE]: FIRST,
    'data/games/more.yaml': 'title: More\nextends: g',
    'data/cards/more/extra.yaml': `${deck('extra.csv')}include: [promo.csv]`,
    'data/cards/more/promo.csv': 'name\nGold',
  });
  await pull({ root, targets: ['more'], fetch: serving(FIRST) });
  const second = await pull({ root, targets: ['more'], fetch: serving(SECOND) });
  expect(summary(second).map((lines) => lines.toSorted())).toEqual([
    ['added Rope', 'changed Saw', 'removed Picks', 'updated'],
  ]);
  expect(readFileSync(join(root, FILE), 'utf8')).toBe(FIRST);
});
