import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { build } from '../src/index.ts';
import { faceHash } from '../src/model/face/face-hash.ts';
import { drawPixels } from '../src/pipeline/live/picture.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { describeGame } from '../src/preview/view.ts';
import { bytesOf, previewOf, square } from './support/preview.ts';
import { project, writeFiles } from './support/project.ts';
import { workbook } from './support/workbook.ts';

/** For a longer search: PREVIEW_SEEDS=50. */
const SEEDS = Array.from({ length: Number(process.env.PREVIEW_SEEDS ?? 1) }, (_, index) => index + 1);
const BURST = 4;
const WAIT = { timeout: 30_000, interval: 10 };

const [GAME, TEMPLATE, RULEBOOK] = ['data/games/g.yaml', 'templates/card.yaml', 'data/rulebooks/g.md'];
const [CSV, XLSX] = ['data/cards/g/loot.csv', 'data/cards/g/spells.xlsx'];
const DECKS = ['data/cards/g/deck.yaml', 'data/cards/g/heroes.yaml'];
const PICTURE = 'art/beasts/imp.svg';
const STRAY = 'data/cards/extra.yaml';

const color = (n) => `#${(n % 0x1000).toString(16).padStart(3, '0')}`;
const TEXTS = ['Hit.', '{sheild}', 'Far too many words. '.repeat(30), 'Beats {loot/gem}.'];
/** Each file's sound content, which differs with the number. */
const CONTENT = {
  [GAME]: (n) => `title: Game ${n}\n`,
  [TEMPLATE]: (n) =>
    `column:\n  - { text: "{{name}} ${n}"${n % 2 ? ', low-ink: drop' : ''} }\n  - { text: "{{text}}", height: 12mm }\n` +
    '  - { image: "{{art}}", height: 20mm }\n',
  [RULEBOOK]: (n) => `# Rules\n\nDeal ${n} of the {count loot} cards, and the {loot/gem}.\n`,
  [CSV]: (n) => `name,${n % 2 ? 'Max mana' : 'Max MANA'},speed\nGem,3,2\nCoin,${n},1\n`,
  [PICTURE]: (n) => square(color(n)),
  deck: (n) =>
    'template: card\ncards:\n' +
    [`Imp ${n}`, 'Ogre', 'Elf']
      .map(
        (name, index) =>
          `  - { name: ${name}, art: ../../../${PICTURE}, text: "${index === n % 3 ? TEXTS[n % 4] : 'Wait.'}" }\n`,
      )
      .join(''),
};
const spells = (n) => workbook({ spells: [[{ value: 'name' }], [{ value: `Spark ${n}` }]] });

/** Each makes one change. One that breaks something gives the change that mends it. */
function changesTo(root) {
  const at = (path) => join(root, path);
  const save = (path, content) => void writeFiles(root, { [path]: content });
  const move = (from, to) => renameSync(at(from), at(to));
  const remove = (path) => rmSync(at(path), { recursive: true });
  const deck = () => DECKS.find((path) => existsSync(at(path)));
  const spoil = (path, content) => {
    const sound = readFileSync(at(path));
    save(path, content);
    return () => save(path, sound);
  };
  const takeAway = (path) => {
    move(path, 'away');
    return () => move('away', path);
  };
  return {
    ...Object.fromEntries(
      [GAME, TEMPLATE, RULEBOOK, CSV, PICTURE].map((path) => [`edit ${path}`, (n) => save(path, CONTENT[path](n))]),
    ),
    'edit the deck': (n) => save(deck(), CONTENT.deck(n)),
    'save the deck by renaming': (n) => {
      save(`${deck()}.tmp`, CONTENT.deck(n));
      move(`${deck()}.tmp`, deck());
    },
    'rename the deck': () =>
      move(
        deck(),
        DECKS.find((path) => path !== deck()),
      ),
    // It holds a lock file, writes a temporary file beside the workbook, and moves that over it.
    'save as LibreOffice does': async (n) => {
      const [lock, temporary] = ['.~lock.spells.xlsx#', `lu${n}.tmp`].map((name) => `data/cards/g/${name}`);
      save(lock, 'designer');
      save(temporary, '');
      save(temporary, await spells(n));
      move(temporary, XLSX);
      remove(lock);
    },
    'replace the art folder': (n) => {
      save('new/beasts/imp.svg', square(color(n)));
      if (n % 2) move('art', `old-${n}`);
      else remove('art');
      move('new', 'art');
    },
    'break the deck': () => spoil(deck(), 'cards: [\n'),
    'break the template': () => spoil(TEMPLATE, 'text: "{{#if name}}"\n'),
    'break the game': () => spoil(GAME, 'title: "Game\n  x: [\n'),
    'break the picture': () => spoil(PICTURE, '<svg'),
    'take the art away': () => takeAway('art'),
    'take the templates away': () => takeAway('templates'),
    'take the spreadsheet away': () => takeAway(CSV),
    'add a stray file': () => {
      save(STRAY, 'cards: [{ name: Lost }]\n');
      return () => remove(STRAY);
    },
  };
}

const said = (diagnostics) =>
  diagnostics.map(({ code, file, line, message }) => `${file}:${line} ${code} ${message}`).sort();
const UNREADABLE = /break the (deck|template|game)|take the templates/;

async function expectFresh(site, step, ink) {
  const { root } = site;
  const { ok, diagnostics, files } = await build({ root, draft: true, ink });
  const [kit] = (await prepareKits({ root })).kits;
  const isBroken = UNREADABLE.test(step);
  const view = await vi.waitFor(async () => {
    const view = await site.game();
    const strays = site.updates.findLast(({ game }) => game === undefined)?.diagnostics ?? [];
    expect(said([...strays, ...view.problems]), step).toEqual(said(diagnostics));
    expect(view.hasPdf, step).toBe(!isBroken);
    const live = view.groups.filter(({ kind, isStale }) => kind !== 'rulebook' && !isStale);
    const items = (kit?.items ?? []).filter(({ component }) => !isBroken || live.some(({ id }) => id === component.id));
    expect(
      live.flatMap(({ things }) => things.map(({ key, front, back }) => [key, front.hash, back.hash])),
      step,
    ).toEqual(
      items.map(({ component, id, front, back }) => [`${component.id}/${id}`, faceHash(front), faceHash(back)]),
    );
    if (!isBroken) expect(pagesIn(view), step).toEqual(pagesIn(freshView(kit)));
    return view;
  }, WAIT);

  const download = await site.get('pdf', { ink });
  expect(download.status, step).toBe(isBroken ? 409 : 200);
  if (isBroken) return;
  expect(download.headers.get('content-disposition').includes('-draft'), step).toBe(!ok);
  expect((await bytesOf(download)).equals(readFileSync(files[0].path)), step).toBe(true);
  const png = await bytesOf(site.get('picture', { hash: view.groups[0].things[0].front.hash, width: 160, ink }));
  const { data } = await drawPixels(kit.items[0].front, { width: 160, bleed: 0, ink });
  expect((await sharp(png).ensureAlpha().raw().toBuffer()).equals(data), step).toBe(true);
}

const freshView = (kit) => describeGame({ kit, diagnostics: [], root: '' }, () => {});
const pagesIn = ({ groups }) => groups.find(({ kind }) => kind === 'rulebook').things.map(({ front }) => front.hash);

const RUNS = SEEDS.flatMap((seed) => [
  ['events', seed],
  ['polling', seed + 1000],
]);

test.each(RUNS)('with %s, the preview is a fresh build after every change (seed %i)', async (mode, seed) => {
  vi.stubEnv('CHOKIDAR_USEPOLLING', String(mode === 'polling'));
  vi.stubEnv('CHOKIDAR_INTERVAL', '20');
  onTestFinished(() => vi.unstubAllEnvs());
  const { deck, ...rest } = Object.fromEntries(Object.entries(CONTENT).map(([path, content]) => [path, content(0)]));
  const site = await previewOf(project({ ...rest, [DECKS[0]]: deck, [XLSX]: await spells(0) }));
  const changes = changesTo(site.root);
  const names = Object.keys(changes);
  const [order] = fc.sample(fc.shuffledSubarray(names, { minLength: names.length }), { seed, numRuns: 1 });
  const numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: order.length });
  for (const [index, step] of order.entries()) {
    const ink = index % 2 ? 'low' : 'full';
    const mend = await changes[step](numbers[index]);
    await expectFresh(site, step, ink);
    if (!mend) continue;
    mend();
    await expectFresh(site, `mend step ${index}`, ink);
  }
  // Then without waiting for it, so that changes land in the middle of a layout.
  for (let start = 0; start < order.length; start += BURST) {
    for (const [index, step] of order.slice(start, start + BURST).entries()) {
      const mend = await changes[step](numbers[start + index] + 10_001);
      await site.game();
      mend?.();
    }
    await expectFresh(site, `burst from step ${start}`, 'full');
  }
});
