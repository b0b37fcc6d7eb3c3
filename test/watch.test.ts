import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { build, UsageError, watch } from '../src/index.ts';
import { LayoutMemory } from '../src/layout/memory.ts';
import { planBuild } from '../src/pipeline/build.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { Resources } from '../src/render/resources.ts';
import { copyOfKit } from './support/kits.ts';
import { readPdf } from './support/pdf.ts';
import { square } from './support/preview.ts';
import { CLI, DECK, folder, project, writeFiles } from './support/project.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');
const PATIENCE = { timeout: 30_000, interval: 10 };

async function watching(root, options = {}) {
  const results = [];
  const { close } = await watch({ root, ...options, onBuild: (result) => results.push(result) });
  onTestFinished(close);
  const until = (check) => vi.waitFor(() => check(results.at(-1)), PATIENCE);
  return {
    results,
    until,
    untilCodes: (...codes) => until(({ diagnostics }) => expect(diagnostics.map(({ code }) => code)).toEqual(codes)),
    /** Waits until each file is what a build from nothing writes. */
    async untilAsCold() {
      const out = folder();
      const { files } = await build({ root, ...options, out });
      expect(files).not.toEqual([]);
      const isSame = (name) => readFileSync(join(root, 'out', name)).equals(readFileSync(join(out, name)));
      const names = readdirSync(out).filter((name) => name.endsWith('.pdf'));
      await until(() => expect(names.filter((name) => !isSame(name))).toEqual([]));
    },
  };
}

const cards = (...texts) => `cards:\n${texts.map((text) => `  - name: Card\n    text: "${text}"\n`).join('')}`;
const wordsIn = async (root, name = 'g.pdf') =>
  JSON.stringify((await readPdf(readFileSync(join(root, 'out', name)))).pages.map((page) => page.text));

test.each([
  ['see-through', 0.8, 'fronts'],
  ['solid', 1, 'duplex'],
])('after any run of edits to %s text, the PDF has the bytes of a build from nothing', async (_, opacity, layout) => {
  const text = fc
    .array(fc.constantFrom('Draw', '**two**', '*qüick*', '{a}', '{b}', 'Zed', '→', '🔥', 'fifty'), { maxLength: 4 })
    .map((words) => words.join(' '));
  const steps = fc.sample(fc.tuple(fc.constantFrom('set', 'set', 'add', 'drop', 'break', 'art'), fc.nat(), text), {
    seed: 29,
    numRuns: 24,
  });
  const texts = Array.from({ length: 40 }, (_, index) => ['Draw', 'Draw {a}', 'Draw Draw', '{b}'][index % 4]);
  const deck = () => `template: t\n${cards(...texts)}`;
  const root = project({
    'data/games/g.yaml': 'title: Game\nicons: { a: a.svg, b: "game-icons:anchor" }\n',
    'data/games/a.svg': square('red'),
    'templates/b.svg': square('teal'),
    'templates/t.yaml': `padding: 5mm\ncolumn: [{ image: b.svg, height: 9mm }, { text: "{{text}}", opacity: ${opacity} }]\n`,
    [DECK]: deck(),
  });
  const live = await watching(root, { layout });
  for (const [turn, [what, place, words]] of steps.entries()) {
    const at = place % texts.length;
    if (what === 'art') writeFiles(root, { 'templates/b.svg': square(`#00${10 + turn}ff`) });
    if (what === 'break') {
      writeFiles(root, { [DECK]: 'cards: [' });
      await live.until(({ ok }) => expect(ok).toBe(false));
    }
    if (turn % 3 === 0) collectGarbage();
    texts.splice(at, Number(what !== 'add'), ...(what === 'drop' ? [] : [words || 'Pass']));
    writeFiles(root, { [DECK]: deck() });
    await live.untilAsCold();
  }
});

test('a page is painted again only if it has changed, or its letters have other codes', async () => {
  const texts = Array.from({ length: 45 }, (_, index) => `0123456789 ${index}`);
  const options = { root: project({}), layout: 'fronts', cover: false };
  const memory = new LayoutMemory();
  const painted = vi.spyOn(Resources.prototype, 'noteWords');
  onTestFinished(() => painted.mockRestore());
  const bytesOf = ({ files }) => readFileSync(files[0].path);
  const pagesAfter = async (at, text) => {
    painted.mockClear();
    texts[at] = text;
    writeFiles(options.root, { [DECK]: cards(...texts) });
    const write = await planBuild(await prepareKits(options, { memory }), options);
    expect(bytesOf(await write()).equals(bytesOf(await build({ ...options, out: folder() })))).toBe(true);
    return painted.mock.calls.length;
  };
  expect(await pagesAfter(30, '88')).toBe(5);
  // The first page stores the fonts.
  expect(await pagesAfter(20, '99')).toBe(2);
  expect(await pagesAfter(0, '9876543210')).toBe(5);
});

test.each([
  ['decoys', { ink: 'low', paper: 'letter' }],
  ['agency', { layout: 'manual-duplex' }],
])('%s is written as from nothing, after an edit to its rulebook', async (game, options) => {
  const root = copyOfKit(game);
  const live = await watching(root, options);
  const rulebook = `data/rulebooks/${game}.md`;
  writeFiles(root, { [rulebook]: `${readFileSync(join(root, rulebook), 'utf8')}\nOne more rule.\n` });
  await live.untilAsCold();
});

test('a broken file keeps the last PDF, and a mended one replaces it', async () => {
  const root = project({ [DECK]: cards('First') });
  const live = await watching(root);
  writeFiles(root, { [DECK]: 'cards: [' });
  await live.untilCodes('yaml-syntax');
  expect(live.results.at(-1)).toMatchObject({ game: 'g', ok: false, files: [] });
  expect(await wordsIn(root)).toContain('First');
  writeFiles(root, { [DECK]: cards('Second') });
  await live.untilCodes();
  expect(await wordsIn(root)).toContain('Second');
});

test('a PDF that cannot be replaced is written as soon as it can be, with no further save', async () => {
  const root = project({ [DECK]: cards('First') });
  const live = await watching(root);
  const pdf = join(root, 'out/g.pdf');
  writeFileSync(pdf, 'My notes');
  writeFiles(root, { [DECK]: cards('Second') });
  await live.untilCodes('cannot-write');
  expect(readFileSync(pdf, 'utf8')).toBe('My notes');
  rmSync(pdf);
  await live.untilCodes();
  expect(await wordsIn(root)).toContain('Second');
});

test('only the game that was saved is written again, and an option may be meant for another', async () => {
  const root = project({
    [DECK]: cards('One'),
    'data/games/h.yaml': 'title: H',
    'data/cards/h/rare.yaml': cards('Two'),
  });
  const live = await watching(root, { only: ['deck'] });
  expect(live.results.map(({ game, files }) => [game, files.length])).toEqual([
    ['g', 1],
    ['h', 0],
  ]);
  writeFiles(root, { [DECK]: cards('Three') });
  await live.untilAsCold();
  expect(new Set(live.results.slice(2).map(({ game }) => game))).toEqual(new Set(['g']));
  await expect(watch({ root, only: ['nothing'] })).rejects.toThrow(UsageError);
});

test("an error of the whole project holds up every game until it is mended, as it does build's", async () => {
  const stray = 'data/cards/nobody/deck.yaml';
  const root = project({ [DECK]: cards('One'), [stray]: cards('Two') });
  const live = await watching(root);
  expect(live.results).toMatchObject([{ ok: false, diagnostics: (await build({ root })).diagnostics }]);
  expect(existsSync(join(root, 'out/g.pdf'))).toBe(false);
  rmSync(join(root, 'data/cards/nobody'), { recursive: true });
  await live.until(({ files }) => expect(files).toHaveLength(1));
});

test('the command says what it wrote after each save', async () => {
  const root = folder({ 'loose.csv': 'Name,Text\nOwl,First\n' });
  const child = spawn(process.execPath, [CLI, 'build', 'loose.csv', '--watch'], { cwd: root });
  onTestFinished(() => child.kill() && once(child, 'close'));
  let said = '';
  child.stdout.on('data', (chunk) => (said += chunk));
  await vi.waitFor(() => expect(said).toMatch(/Wrote out.loose\.pdf.*Press Ctrl\+C to stop\.\n/s), PATIENCE);
  said = '';
  writeFiles(root, { 'loose.csv': 'Name,Text\nOwl,Second\n' });
  await vi.waitFor(() => expect(said).toMatch(/\d\d:\d\d:\d\d loose\.csv: no problems\n.*Wrote/s), PATIENCE);
  expect(await wordsIn(root, 'loose.pdf')).toContain('Second');
});
