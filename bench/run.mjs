// npm run bench -- [SECTION...] [--seed N] [--rounds N]
// Times whole processes in turn, with no output left from an earlier run, and prints medians as Markdown.
import { mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { timeEditor } from './editor.mjs';
import { findTypst, measure, REPOSITORY } from './measure.mjs';
import { timeSaves } from './preview.mjs';
import * as projects from './projects.mjs';
import { withWorkbook } from './workbooks.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' }, rounds: { type: 'string', default: '5' } },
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
const shown = ({ seconds, mib }) => `${seconds.toFixed(2)} s, ${Math.round(mib)} MiB`;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const ratio = (a, b) => `${(a.seconds / b.seconds).toFixed(2)}x`;
const megabytes = (path) => `${(statSync(path).size / 1e6).toFixed(1)} MB`;

function table(...headings) {
  console.log();
  row(...headings);
  row(...headings.map(() => '---'));
}

/** Times commands on one project, with its last output removed each time. */
const timed = (dir, commands, count = rounds) =>
  measure(commands, count, () => rmSync(join(dir, 'out'), { recursive: true, force: true }));

const SECTIONS = {
  decks() {
    table('PDF', 'kitpress', 'Typst', "kitpress's speed");
    for (const [name, dir, count, look = 'plain'] of [
      ['54 cards', deck(54), 2 * rounds + 1],
      ['500 cards', deck(500), rounds],
      ['500 cards, flexbox', projects.withFlexbox(deck(500)), rounds],
      ['500 cards with art', deck(500, 'art'), rounds],
      ['500 cards with art and effects', projects.withEffects(deck(500, 'art')), fewer, 'finished'],
      ['5,000 cards', deck(5000), fewer],
      ['5,000 cards, flexbox', projects.withFlexbox(deck(5000)), fewer],
    ]) {
      const [theirs, ours] = timed(
        dir,
        [typst(dir, '--input', `look=${look}`, '--no-pdf-tags', `${dir}/typst.pdf`), fronts(dir)],
        count,
      );
      row(
        name,
        `${shown(ours)}, ${megabytes(`${dir}/out/bench.pdf`)}`,
        `${shown(theirs)}, ${megabytes(`${dir}/typst.pdf`)}`,
        ratio(theirs, ours),
      );
    }
  },

  photos() {
    table('a 5 MB PNG on each card', 'kitpress', 'beside', 'ratio');
    const few = deck(40, 'photos');
    const [theirs, ours] = timed(few, [typst(few, '--no-pdf-tags', `${few}/typst.pdf`), fronts(few)]);
    const withSize = (time, path) => `${shown(time)}, ${megabytes(path)}`;
    row(
      '40 cards, first build',
      withSize(ours, `${few}/out/bench.pdf`),
      `Typst, ${withSize(theirs, `${few}/typst.pdf`)}`,
      `${ratio(theirs, ours)} its speed`,
    );

    const [many, plain] = [deck(120, 'photos'), deck(120)];

    const [first, none] = timed(many, [fronts(many), fronts(plain)], fewer);
    measure([fronts(many)], 1);
    row(
      '120 cards, first build',
      withSize(first, `${many}/out/bench.pdf`),
      `no art, ${shown(none)}`,
      `${ratio(first, none)} its time`,
    );
    for (const [name, command] of [
      ['after a text edit', fronts],
      ['`check`, after a text edit', (dir) => kitpress(dir, 'check')],
    ]) {
      const [time, base] = measure([command(many), command(plain)], 2 * rounds + 1, () => projects.editOneWord(many));
      row(name, shown(time), `no art, ${shown(base)}`, `${ratio(time, base)} its time`);
    }
  },

  scale() {
    table('work', 'kitpress', 'beside', 'its time');
    const [small, large] = [fronts(deck(500)), fronts(deck(5000))];
    const ruled = projects.withTwentyRules(deck(5000), 5000);
    for (const [name, command, otherName, other, count] of [
      ['50,000 cards', fronts(deck(50_000)), '5,000 cards', large, fewer],
      ['`check`, 5,000 cards and 20 rules', kitpress(ruled, 'check'), '5,000 cards', large, fewer],
      ['5,000 cards, a value in each', fronts(projects.withValues(deck(5000))), '5,000 cards', large, fewer],
      ['5,000 cards from XLSX', fronts(withWorkbook(deck(5000), 'xlsx')), '5,000 cards', large, fewer],
      ['5,000 cards from ODS', fronts(withWorkbook(deck(5000), 'ods')), '5,000 cards', large, fewer],
      [
        '5,000 cards, translated',
        [...fronts(projects.withTranslation(deck(5000))), '--lang', 'de'],
        '5,000 cards',
        large,
        fewer,
      ],
      ['all nine kits', kitpress(projects.shippedKits(folder()), 'build'), '5,000 cards', large, fewer],
      [
        '`check`, rules across two decks of 500',
        kitpress(projects.withSecondDeck(deck(500), 500), 'check'),
        '500 cards',
        small,
      ],
      ['a 40 x 40 grid', fronts(projects.grid(folder(), 40)), '500 cards', small],
      ['a map of 200 places', fronts(projects.map(folder(), 20, 10)), '500 cards', small],
      ['2,000 two-sided tokens of 100 designs', fronts(projects.tokens(folder(), 2000, 100)), '500 cards', small],
      ['2,000 two-sided tokens, all different', fronts(projects.tokens(folder(), 2000, 2000)), '500 cards', small],
      ['a rulebook of about 30 pages', fronts(projects.rulebook(deck(560))), '500 cards', small],
    ]) {
      const [ours, base] = measure([command, other], count ?? rounds);
      row(name, shown(ours), `${otherName}, ${base.seconds.toFixed(2)} s`, ratio(ours, base));
    }
  },

  pictures() {
    table('pictures', 'kitpress', 'Typst', "kitpress's speed");
    for (const variant of ['text', 'art']) {
      const dir = deck(500, variant);
      mkdirSync(`${dir}/png`);
      const [theirs, ours] = timed(
        dir,
        [typst(dir, '--input', 'mode=single', '--ppi', '300', `${dir}/png/{p}.png`), kitpress(dir, 'export', 'png')],
        fewer,
      );
      row(`500 PNGs at 300 dpi, ${variant}`, shown(ours), shown(theirs), ratio(theirs, ours));
    }
  },

  press() {
    table('`export press`', '100 cards', '500 cards');
    for (const [name, variant] of [
      ['with art', 'art'],
      ['with art under a fade and shadows', 'effects'],
    ]) {
      const dirs = [100, 500].map((cards) => deck(cards, variant));
      row(name, ...dirs.map((dir) => shown(timed(dir, [kitpress(dir, 'export', 'press')], 1)[0])));
    }
  },

  async saves() {
    table('from saving one card', '`build --watch`', '`dev`, to its picture', '`typst watch`');
    for (const cards of [54, 500, 5000]) {
      const { watch, dev, typst } = await timeSaves(deck(cards), typstPath);
      const beside = (time) => `${Math.round(time)} ms, ${(typst / time).toFixed(1)}x`;
      row(`${cards.toLocaleString('en')} cards`, beside(watch), beside(dev), `${Math.round(typst)} ms`);
    }
  },

  async editor() {
    table('`edit`, to the new picture', 'a key in a card’s text', 'a box that is moved');
    for (const cards of [54, 500, 5000]) {
      const { typing, moving } = await timeEditor(deck(cards));
      row(`${cards.toLocaleString('en')} cards`, `${Math.round(typing)} ms`, `${Math.round(moving)} ms`);
    }
  },

  commands() {
    table('command', '54 cards', '5,000 cards');
    const dirs = [54, 5000].map((cards) => projects.withSpreadsheet(projects.withHistory(deck(cards)), cards));
    const library = (dir) => [
      process.execPath,
      '--input-type=module',
      '-e',
      `await (await import('${pathToFileURL(`${REPOSITORY}dist/lib/index.js`)}')).build({ root: process.argv[1] })`,
      dir,
    ];
    const commands = [
      'build',
      'build --ink low',
      'build cards.csv',
      'build --since HEAD',
      'build --layout manual-duplex --marks lines',
      'check',
      'stats',
      'diff HEAD',
      'diff HEAD --format html',
      'translate fr',
      'export cut',
    ];
    for (const command of commands)
      row(`\`${command}\``, ...dirs.map((dir) => shown(timed(dir, [kitpress(dir, ...command.split(' '))], fewer)[0])));
    row('`build()` from a program', ...dirs.map((dir) => shown(timed(dir, [library(dir)], fewer)[0])));
  },

  exports() {
    table('export', 'the largest kit', '5,000 cards');
    const [kits, large] = [projects.shippedKits(folder()), deck(5000)];
    for (const format of ['png', 'tts', 'vtt', 'mpc', 'tgc']) {
      const [kit, cards] = [
        timed(kits, [kitpress(kits, 'export', format, 'alpha-complex')], 1),
        timed(large, [kitpress(large, 'export', format)], 1),
      ];
      row(`\`${format}\``, shown(kit[0]), shown(cards[0]));
    }
  },
};

for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  if (!SECTIONS[name]) throw new Error(`The sections are ${Object.keys(SECTIONS).join(', ')}.`);
  await SECTIONS[name]();
}
