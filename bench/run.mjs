// npm run bench -- [SECTION...] [--seed N] [--rounds N] [--against CHECKOUT]
// Times whole processes in turn, with no output left from an earlier run, and prints medians as one table.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { timeEditor } from './editor.mjs';
import { findTypst, measure, REPOSITORY } from './measure.mjs';
import { memoryOverSaves, timeSaves } from './preview.mjs';
import * as projects from './projects.mjs';
import { withWorkbook } from './workbooks.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '5' },
    against: { type: 'string' },
  },
});
const rounds = Number(values.rounds);
const fewer = Math.min(3, rounds);
const scratch = mkdtempSync(join(tmpdir(), 'kitpress-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const typstPath = findTypst();
const folder = () => mkdtempSync(join(scratch, 'project-'));
const deck = (cards, variant = 'text') => projects.deck(folder(), cards, variant, values.seed);
const kitpress = (dir, ...args) => [process.execPath, join(REPOSITORY, 'bin/kitpress.js'), '-C', dir, ...args];
const fronts = (dir) => kitpress(dir, 'build', '--layout', 'fronts', '--no-cover');
const typst = (dir, ...args) => [
  typstPath,
  'compile',
  '--ignore-system-fonts',
  '--ignore-embedded-fonts',
  '--font-path',
  `${dir}/data/fonts`,
  `${dir}/cards.typ`,
  ...args,
];
const count = (cards) => cards.toLocaleString('en');
const seconds = (time) =>
  time.seconds < 0.2 && !time.mib ? `${Math.round(time.seconds * 1000)} ms` : `${time.seconds.toFixed(2)} s`;
const shown = (time) => seconds(time) + (time.mib ? `, ${Math.round(time.mib)} MiB` : '');
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const compare = (work, ours, name, other) =>
  row(work, shown(ours), `${name}, ${shown(other)}`, `${(other.seconds / ours.seconds).toFixed(2)}x`);
const smallAndLarge = (work, small, large) => row(work, shown(large), `54 cards, ${seconds(small)}`, '');

/** Times commands on one project, with its last output removed each time. */
const timed = (dir, commands, runs = rounds) =>
  measure(commands, runs, () => rmSync(join(dir, 'out'), { recursive: true, force: true }));

const SECTIONS = {
  decks() {
    for (const [name, dir, runs, look = 'plain'] of [
      ['54 cards', deck(54), 2 * rounds + 1],
      ['500 cards', deck(500), rounds],
      ['500 cards, flexbox', projects.withFlexbox(deck(500)), rounds],
      ['500 cards with art', deck(500, 'art'), rounds],
      ['500 cards with art and effects', projects.withEffects(deck(500, 'art')), fewer, 'finished'],
      ['5,000 cards', deck(5000), fewer],
      ['40 cards, a 5 MB PNG on each', deck(40, 'photos'), fewer],
    ]) {
      const commands = [typst(dir, '--input', `look=${look}`, '--no-pdf-tags', `${dir}/typst.pdf`), fronts(dir)];
      const [theirs, ours] = timed(dir, commands, runs);
      compare(name, ours, 'Typst', theirs);
      if (name !== '500 cards with art') continue;
      const [theirsAgain, oursAgain] = measure(commands, runs, () => projects.editOneWord(dir));
      compare('the same, after one edit', oursAgain, 'Typst', theirsAgain);
    }
  },

  against() {
    if (!values.against) return;
    for (const [cards, runs] of [
      [54, 6 * rounds + 1],
      [500, 4 * rounds + 1],
      [5000, rounds],
    ]) {
      const dir = deck(cards);
      const [ours, theirs] = timed(
        dir,
        [fronts(dir), fronts(dir).with(1, resolve(values.against, 'bin/kitpress.js'))],
        runs,
      );
      compare(`${count(cards)} cards`, ours, 'the other checkout', theirs);
    }
  },

  async saves() {
    for (const cards of [54, 500, 5000]) {
      const times = await timeSaves(deck(cards), typstPath);
      const [watch, dev, theirs] = [times.watch, times.dev, times.typst].map((time) => ({ seconds: time / 1000 }));
      compare(`\`build --watch\`, ${count(cards)} cards`, watch, '`typst watch`', theirs);
      compare(`\`dev\`, ${count(cards)} cards`, dev, '`typst watch`', theirs);
    }
  },

  async memory() {
    const peaks = (await memoryOverSaves(deck(500), 1000)).map((mib) => `${Math.round(mib)} MiB`);
    row('`build --watch`, 500 cards, saves 901 to 1,000', peaks[9], `saves 101 to 200, ${peaks[1]}`, '');
  },

  async editor() {
    for (const cards of [54, 500, 5000]) {
      const { typing, typingOn, moving } = await timeEditor(deck(cards));
      const [key, keys, box] = [typing, typingOn, moving].map((time) => `${Math.round(time)} ms`);
      row(`\`edit\`, ${count(cards)} cards: a key; a box moved`, `${key}; ${box}`, `a key every 0.4 s, ${keys}`, '');
    }
  },

  pictures() {
    for (const variant of ['text', 'art']) {
      const dir = deck(500, variant);
      const png = kitpress(dir, 'export', 'png');
      mkdirSync(`${dir}/png`);
      const [theirs, first] = timed(
        dir,
        [typst(dir, '--input', 'mode=single', '--ppi', '300', `${dir}/png/{p}.png`), png],
        fewer,
      );
      compare(`500 PNGs, ${variant}`, first, 'Typst', theirs);
      const [again] = measure([png], rounds, () => projects.editOneWord(dir));
      compare('the same, after one edit', again, 'the first', first);
    }
    const [many, plain] = [deck(120, 'photos'), deck(120)];
    measure([fronts(many)], 1);
    const [again, none] = measure([fronts(many), fronts(plain)], 2 * rounds + 1, () => projects.editOneWord(many));
    compare('120 cards with 5 MB PNGs, after one edit', again, 'no art', none);
  },

  features() {
    const [small, large] = [500, 5000].map((cards) => [`${count(cards)} cards`, fronts(deck(cards))]);
    const ruled = projects.withTwentyRules(deck(5000), 5000);
    for (const [name, command, [otherName, other]] of [
      ['50,000 cards', fronts(deck(50_000)), large],
      ['`check`, 5,000 cards and 20 rules', kitpress(ruled, 'check'), large],
      ['5,000 cards, a value in each', fronts(projects.withValues(deck(5000))), large],
      ['5,000 cards, a table on each', fronts(projects.withTables(deck(5000))), large],
      ['5,000 cards that run on', fronts(projects.withRunOn(deck(5000))), large],
      ['5,000 cards with curved text', fronts(projects.withCurves(deck(5000))), large],
      ['5,000 cards, each showing a face', fronts(projects.withShownFaces(deck(5000))), large],
      ['5,000 cards from XLSX', fronts(withWorkbook(deck(5000), 'xlsx')), large],
      ['5,000 cards from ODS', fronts(withWorkbook(deck(5000), 'ods')), large],
      ['5,000 cards, translated', [...fronts(projects.withTranslation(deck(5000))), '--lang', 'de'], large],
      ['all nine kits', kitpress(projects.shippedKits(folder()), 'build'), large],
      ['`check`, rules across two decks of 500', kitpress(projects.withSecondDeck(deck(500), 500), 'check'), small],
      ['a 40 x 40 grid', fronts(projects.grid(folder(), 40)), small],
      ['a map of 200 places', fronts(projects.map(folder(), 20, 10)), small],
      ['2,000 two-sided tokens', fronts(projects.tokens(folder(), 2000, 2000)), small],
      ['a rulebook of 30 pages', fronts(projects.rulebook(deck(560))), small],
    ]) {
      const [ours, base] = measure([command, other], fewer);
      compare(name, ours, otherName, { seconds: base.seconds });
    }
  },

  commands() {
    const dirs = [54, 5000].map((cards) => projects.withSpreadsheet(projects.withHistory(deck(cards)), cards));
    const time = (name, commandIn, runs = fewer) =>
      smallAndLarge(name, ...dirs.map((dir) => timed(dir, [commandIn(dir)], runs)[0]));
    const timeCommand = (command, runs) => time(`\`${command}\``, (dir) => kitpress(dir, ...command.split(' ')), runs);
    const timeCall = (name, options) => {
      const library = pathToFileURL(`${REPOSITORY}dist/lib/index.js`);
      const script = `const { ok } = await (await import('${library}')).${name}({ root: process.argv[1], ${options} }); process.exitCode = ok ? 0 : 1`;
      time(`\`${name}()\` from a program`, (dir) => [process.execPath, '--input-type=module', '-e', script, dir]);
    };
    for (const command of [
      'build',
      'build --ink low',
      'build --bleed 3mm',
      'build cards.csv',
      'build --since HEAD',
      'check',
      'stats',
      'diff HEAD --format html',
      'export cut',
    ])
      timeCommand(command);
    timeCall('build', '');
    timeCall(
      'editRecords',
      "game: 'bench', component: 'deck', edits: [{ add: { name: 'New ' + Date.now(), cost: 1, color: 'red', type: 'T', text: 'T', flavor: 'F' } }]",
    );
    for (const format of ['png', 'tts', 'vtt', 'mpc', 'site', 'press']) timeCommand(`export ${format}`, 1);
    // These change the project.
    for (const command of ['translate fr', 'snapshot first', 'look euro bench/deck']) timeCommand(command, 1);
  },

  press() {
    for (const [name, variant] of [
      ['art', 'art'],
      ['art under a fade and shadows', 'effects'],
    ]) {
      const [few, many] = [100, 500]
        .map((cards) => deck(cards, variant))
        .map((dir) => timed(dir, [kitpress(dir, 'export', 'press')], 1)[0]);
      row(`\`export press\`, 500 cards with ${name}`, shown(many), `100 cards, ${shown(few)}`, '');
    }
  },
};

const sections = positionals.length > 0 ? positionals : Object.keys(SECTIONS);
if (!sections.every((name) => SECTIONS[name])) throw new Error(`The sections are ${Object.keys(SECTIONS).join(', ')}.`);
row('work', 'kitpress', 'beside', 'speed');
row('---', '---', '---', '---');
for (const name of sections) await SECTIONS[name]();
