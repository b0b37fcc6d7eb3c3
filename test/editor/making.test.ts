import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { build } from '../../src/index.ts';
import { gameSchema } from '../../src/model/schema/game.ts';
import { editorOf } from '../support/editor.ts';
import { bytesOf, CARDS } from '../support/preview.ts';
import { DECK, project } from '../support/project.ts';

async function editing(files = {}, options = {}) {
  const site = await editorOf(project({ [DECK]: CARDS, ...files }), options);
  const job = async (request) => {
    const text = await (await site.post('job', { game: 'g', ...request })).text();
    const news = text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    return { ...news.at(-1), stages: [...new Set(news.flatMap(({ progress }) => progress?.stage ?? []))] };
  };
  return { ...site, job, download: ({ id }) => bytesOf(site.get('made', { id })) };
}

test('every key of print is offered, with what the game, its base and the command line say', async () => {
  const site = await editing(
    {
      'data/games/base.yaml': 'title: B\nprint: { gap: 2mm }\n',
      'data/games/g.yaml': 'title: G\nextends: base\nprint: { paper: a3 }\n',
    },
    { paper: 'letter' },
  );
  const { keys, formats } = await site.json('printing');
  expect(keys.map(({ key }) => key).sort()).toEqual(Object.keys(gameSchema.properties.print.properties).sort());
  expect(keys.find(({ key }) => key === 'paper')).toMatchObject({ stored: 'a3', given: 'letter' });
  expect(keys.find(({ key }) => key === 'gap')).toMatchObject({ stored: null, inherited: '2mm' });
  expect(formats.tts).toEqual({ takes: ['dpi', 'baseUrl'], dpi: 230 });
});

test('a PDF is what build writes, in out/, whatever folder the request names', async () => {
  const site = await editing({}, { paper: 'letter' });
  const elsewhere = { out: 'elsewhere', root: join(site.root, 'elsewhere') };
  const { outcome, stages } = await site.job({ product: 'pdf', ...elsewhere, print: elsewhere });
  expect(stages).toEqual(['checking', 'laying out', 'writing pages']);
  expect(outcome.made).toMatchObject([{ path: 'out/g.pdf' }]);
  expect(existsSync(elsewhere.root)).toBe(false);
  const { files } = await build({ root: site.root, paper: 'letter', out: 'other' });
  expect((await site.download(outcome.made[0])).equals(readFileSync(files[0].path))).toBe(true);
  expect((await site.get('made', { id: 'out/g.pdf' })).status).toBe(404);
  expect((await site.post('job', { game: DECK, product: 'pdf' })).status).toBe(404);
});

test('an export is a ZIP of its folder, and takes only the options that suit it', async () => {
  const site = await editing({}, { paper: 'letter', ink: 'low' });
  const { outcome, stages } = await site.job({ product: 'png', dpi: 20 });
  expect(stages).toContain('drawing');
  const archive = unzipSync(await site.download(outcome.made[0]));
  const folder = join(site.root, 'out/g/png');
  expect(Object.keys(archive)).toEqual(
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.(png|json)$/.test(name) && !name.startsWith('.'))
      .sort(),
  );
  for (const [name, bytes] of Object.entries(archive))
    expect(readFileSync(join(folder, name)).equals(bytes)).toBe(true);
  expect((await site.job({ product: 'png', dpi: 1 })).failure).toContain('from 10 to 2400');
});

test('a press has its own bleed, and only a profile that is in the project', async () => {
  const site = await editing({}, { bleed: '1mm' });
  const { outcome } = await site.job({ product: 'press', press: { inkLimit: '280%', pageOrder: 'backs-last' } });
  const quote = Buffer.from(unzipSync(await site.download(outcome.made[0]))['quote.txt']).toString();
  expect(quote).toMatch(/280% ink.*3.2mm of bleed.*all the fronts/s);
  const outside = await site.post('job', { game: 'g', product: 'press', press: { profile: '../shop.icc' } });
  expect(await outside.text()).toContain('put the file in the project');
});

test('errors stop all but a draft and the calibration sheet', async () => {
  const site = await editing({
    [DECK]: 'cards:\n  - { name: A, text: "{nothing}" }\n',
    'data/games/g.yaml': 'title: G\nprint: { layout: manual-duplex, back-offset: [1mm, 0mm] }\n',
  });
  expect((await site.job({ product: 'pdf' })).outcome).toMatchObject({ made: [], problems: [{ severity: 'error' }] });
  expect((await site.job({ product: 'pdf', draft: true })).outcome.made[0].path).toBe('out/g-fronts.pdf');
  const { made } = (await site.job({ product: 'calibration' })).outcome;
  expect(made.map(({ path }) => path)).toEqual(['out/calibration-fronts.pdf', 'out/calibration-backs.pdf']);
});

test('a snapshot is taken, compared and reprinted', async () => {
  const site = await editing();
  const { taken } = await site.send('snapshot', { name: 'Club night', note: 'Four of us', root: 'elsewhere' });
  expect((await site.json('snapshots')).snapshots).toEqual([{ ...taken, note: 'Four of us' }]);
  expect(await (await site.post('snapshot', { name: 'club night' })).text()).toContain('already');
  site.save({ [DECK]: CARDS.replace('Block 2', 'Block 3') });
  const { changes } = (await site.job({ product: 'changes', since: taken.ref })).outcome;
  expect(changes.pull).toMatchObject([{ name: 'Knight' }]);
  expect(changes.report).toContain('<del>2</del><ins>3</ins>');
  expect((await site.job({ product: 'pdf', since: taken.ref })).outcome.made[0].path).toBe('out/g-changes.pdf');
  expect((await site.post('job', { game: 'g', product: 'pdf', since: 'HEAD' })).status).toBe(400);
});
