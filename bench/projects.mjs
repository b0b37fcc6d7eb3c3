// The projects that the benchmark builds, besides the plain deck that workload.mjs writes.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { po } from 'gettext-parser';
import { REPOSITORY } from './measure.mjs';

const DECK = 'data/cards/bench/deck.yaml';
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function write(dir, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  return dir;
}

export function deck(dir, cards, variant, seed) {
  execFileSync(process.execPath, ['bench/workload.mjs', dir, cards, variant, seed], { cwd: REPOSITORY });
  return dir;
}

export function editOneWord(dir) {
  const text = readFileSync(join(dir, DECK), 'utf8');
  write(dir, {
    [DECK]: text.replace(/flavor: \w+/, (found) => (found.endsWith('Odd') ? 'flavor: Even' : 'flavor: Odd')),
  });
}

/** The first word of each text gives way to a value, a sum or a plural. */
export function withValues(dir) {
  const values = ['{value card.cost}', '{calc card.cost * 2}', '{plural card.cost: one | #}'];
  let index = 0;
  const valued = (_, rest) => `text: "${values[index++ % values.length]}${rest}"`;
  return write(dir, { [DECK]: readFileSync(join(dir, DECK), 'utf8').replace(/text: \S+(.*)/g, valued) });
}

/** With one more box on the card. */
function withBox(dir, box) {
  const template = readFileSync(join(dir, 'templates/bench.yaml'), 'utf8');
  return write(dir, { 'templates/bench.yaml': `${template}  - ${box}\n` });
}

const ART_SPACE = 'left: 12mm, top: 14mm, width: 40mm, height: 30mm';

export function withTables(dir) {
  const rows = ['type', 'cost', 'id'].map((field) => `{ row: [{ text: ${field} }, { text: "{{${field}}}" }] }`);
  return withBox(dir, `{ ${ART_SPACE}, gap: 1mm, table: [${rows}] }`);
}

export const withCurves = (dir) => withBox(dir, `{ ${ART_SPACE}, text: "{{name}}", font-size: 8pt, text-curve: top }`);

export function withShownFaces(dir) {
  write(dir, { 'data/cards/bench/aid.yaml': 'cards: [{ name: Aid, text: Draw two cards. }]\n' });
  const game = readFileSync(join(dir, 'data/games/bench.yaml'), 'utf8');
  write(dir, { 'data/games/bench.yaml': game.replace('contents:\n', 'contents:\n  aid: 1\n') });
  return withBox(dir, `{ ${ART_SPACE}, show: aid }`);
}

/** About half of the texts go on to the back. */
export function withRunOn(dir) {
  const template = readFileSync(join(dir, 'templates/bench.yaml'), 'utf8');
  return write(dir, {
    'templates/bench.yaml': template.replace('min-font-size: 5pt', 'min-font-size: 9pt, overflow: run-on'),
  });
}

/** The same card, laid out with rows and columns. */
export function withFlexbox(dir) {
  return write(dir, {
    'templates/bench.yaml': `line-height: 1.17
padding: 0.9mm
column:
  - grow: 1
    border-width: 1.2mm
    border-color: "{{color}}"
    border-radius: 3.6mm
    padding: 2mm
    gap: 2mm
    column:
      - height: 8mm
        background: "{{color}}"
        padding: 0 1.2mm
        align-items: center
        row:
          - { text: "{{name}}", grow: 1, font-weight: bold, color: white }
          - { text: "{{cost}}", width: 6.4mm, height: 6.4mm, border-radius: 50%, background: white, font-size: 10pt, font-weight: bold, text-align: center, vertical-align: middle }
      - { height: 30mm }
      - { text: "{{type}}", font-size: 7pt }
      - { text: "{{text}}", grow: 1, min-font-size: 5pt }
      - { text: "{{flavor}}", font-size: 6pt, font-style: italic }
      - { text: "{{id}}", font-size: 5pt }
`,
  });
}

export function withTwentyRules(dir, cards) {
  const rules = [
    `count: ${cards}`,
    'unique: name',
    'unique: [type, text]',
    '{ count: { min: 1 }, per: cost }',
    '{ count: { min: 1 }, per: [color, cost] }',
    '{ sum: { min: 1 }, of: card.cost }',
    '{ sum: { min: 1 }, of: card.cost / 2, per: color }',
    '{ covers: { cost: 0-9 }, times: { min: 1 } }',
    'every: card.cost >= 0 && card.cost <= 9',
    'every: size(card.text) > 10',
    'every: card.id.startsWith("card-")',
    'every: card.type.contains(" - ")',
    '{ every: has(card.flavor), where: card.cost > 4 }',
    'assert: kit.deck.map(c, c.cost).max() == 9',
    ...times(3, (cost) => `{ count: { min: 1 }, where: card.cost == ${cost} }`),
    ...times(3, (cost) => `{ chance: { min: 0.3 }, draw: 7, where: card.cost <= ${cost + 1} }`),
  ];
  appendFileSync(join(dir, DECK), `rules:\n${rules.map((rule) => `  - ${rule}\n`).join('')}`);
  return dir;
}

/** A second deck, and rules that compare every card of one with every card of the other. */
export function withSecondDeck(dir, cards) {
  write(dir, {
    'data/cards/bench/other.yaml': readFileSync(join(dir, DECK), 'utf8').replaceAll('    name: ', '    name: A '),
  });
  appendFileSync(
    join(dir, 'data/games/bench.yaml'),
    `  other: ${cards}
rules:
  - assert: kit.deck.all(a, !kit.other.exists(b, b.name == a.name))
  - { every: "kit.other.filter(b, b.cost == card.cost && b.color == card.color).size() > 0", in: deck }
  - { matches: other, in: deck, by: id }
`,
  );
  return dir;
}

const GAME = { 'data/games/bench.yaml': 'title: Bench\n' };

export function grid(dir, side) {
  const cell = (x, y) => ((x * 7 + y * 13) % 23 === 0 ? 'X' : (x * 5 + y * 3) % 17 === 0 ? 'K' : '.');
  const rows = times(side, (y) => `  ${times(side, (x) => cell(x, y)).join(' ')}\n`).join('');
  const legend =
    '  ".": { kind: floor }\n  X: { kind: wall, blocks: true }\n  K: { kind: key, icon: "game-icons:key", label: Key }\n';
  return write(dir, {
    ...GAME,
    'data/boards/bench/grid.yaml': `grid: square\ncell: 1in\nlegend:\n${legend}map: |\n${rows}rules:\n  - connected: true\n`,
  });
}

export function map(dir, columns, rows) {
  const at = (index) => [
    40 + (index % columns) * 55 + ((index * 7) % 11),
    40 + Math.floor(index / columns) * 55 + ((index * 5) % 13),
  ];
  const places = times(
    columns * rows,
    (index) => `  - { name: Place ${index}, at: [${at(index).map((mm) => `${mm}mm`)}] }\n`,
  );
  const link = (from, to) => `  - [place-${from}, place-${to}]\n`;
  const links = times(
    columns * rows,
    (index) =>
      (index % columns > 0 ? link(index - 1, index) : '') +
      (index >= columns && index % 2 === 0 ? link(index - columns, index) : ''),
  );
  const size = `${columns * 55 + 40}mm x ${rows * 55 + 40}mm`;
  return write(dir, {
    ...GAME,
    'data/boards/bench/map.yaml': `size: ${size}\nplaces:\n${places.join('')}links:\n${links.join('')}rules:\n  - connected: true\n`,
  });
}

export function tokens(dir, total, designs) {
  const pieces = `shape: circle\nsize: 20mm\nback: same\nmatrix:\n  icon: ["game-icons:key", "game-icons:anchor", "game-icons:sun", "game-icons:oak"]\n  value: 1-${designs / 4}\npieces: [{ count: ${total / designs} }]\n`;
  return write(dir, { ...GAME, 'data/pieces/bench/tokens.yaml': pieces });
}

/** About 30 pages, made of the texts of the deck in `dir`, which is then cut to a few cards. */
export function rulebook(dir) {
  const cards = readFileSync(join(dir, DECK), 'utf8');
  const texts = [...cards.matchAll(/text: (.*)/g)].map(([, text]) => text);
  const table = (index) =>
    `| Roll | Result |\n| --- | --- |\n${times(3, (row) => `| ${row + 1} | ${texts[index + row].split(' ', 1)} |\n`).join('')}`;
  const block = (text, index) => {
    if (index % 10 === 0) return `## Chapter ${index / 10 + 1}\n\n${text}`;
    if (index % 40 === 5) return `![A card](deck/card-${(index % 9) + 1})`;
    return index % 20 === 7 ? table(index) : ['', '', '- ', '- ', '', '', '> '][index % 7] + text;
  };
  const game = readFileSync(join(dir, 'data/games/bench.yaml'), 'utf8').replace(/deck: \d+/, 'deck: 9');
  return write(dir, {
    'data/rulebooks/bench.md': texts.map(block).join('\n\n'),
    [DECK]: cards.split('  - id: card-10\n')[0],
    'data/games/bench.yaml': game,
  });
}

export function shippedKits(dir) {
  for (const folder of ['data', 'templates']) cpSync(join(REPOSITORY, folder), join(dir, folder), { recursive: true });
  return dir;
}

/** Commits the project, then edits one card. */
export function withHistory(dir) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', ...args], { cwd: dir });
  git('init', '-q');
  git('add', 'data', 'templates');
  git('commit', '-qm', 'Start');
  return write(dir, { [DECK]: readFileSync(join(dir, DECK), 'utf8').replace('flavor: ', 'flavor: So ') });
}

export function withSpreadsheet(dir, rows) {
  const lines = times(
    rows,
    (index) => `Card ${index},${index % 7},Type ${index % 5},"Draw ${index % 4} cards, then score ${index}."\n`,
  );
  return write(dir, { 'cards.csv': `name,cost,type,text\n${lines.join('')}` });
}

/** The card with art, made to look published. cards.typ has its twin. */
export function withEffects(dir) {
  appendFileSync(
    join(dir, 'data/games/bench.yaml'),
    `lang: en
smart-quotes: true
styles: { key: { color: "#c2410c", font-weight: bold } }
keywords: { be: { style: key }, co: { style: key }, de: { style: key }, el: { style: key } }
`,
  );
  return write(dir, {
    'templates/bench.yaml': `line-height: 1.17
background: "linear-gradient({{color}}, black)"
stack:
  - { left: 4mm, top: 13mm, width: 55.5mm, height: 32mm, border-radius: 3mm 3mm 0 0, image: "{{art}}", zoom: 1.2, object-position: 30% 20% }
  - { left: 4.5mm, top: 5.5mm, width: 48mm, text: "{{name}}", max-lines: 1, font-size: 10pt, min-font-size: 6pt, font-weight: bold, color: white, text-stroke: 0.6pt black, text-shadow: 0.5pt 0.8pt black }
  - { left: 53mm, top: 4.5mm, text: "{coin {{cost}}}", font-size: 17pt }
  - { left: 4mm, top: 46mm, width: 55.5mm, height: 35mm, border-radius: 0 0 3mm 3mm, border-width: 1pt 0 0, border-color: "{{color}}", background: "linear-gradient(white, {{lighten color 0.8}})", box-shadow: "0.6mm 0.8mm #0008" }
  - { left: 5.5mm, top: 47mm, width: 52.5mm, text: "{{type}}", font-size: 7pt, text-decoration: underline }
  - { left: 5.5mm, top: 51mm, width: 52.5mm, height: 25mm, text: "{{text}}", font-size: 9pt, min-font-size: 5pt, hyphens: auto }
  - { left: 5.5mm, top: 77mm, width: 52.5mm, text: '"{{flavor}}"', font-size: 6pt, min-font-size: 4pt, max-lines: 1, font-style: italic }
  - { left: 4.5mm, top: 82.5mm, text: "{{pad @index 4}}", font-size: 5pt, color: white }
`,
  });
}

/** With a catalogue for `de`, in which each text has "ä" for "a". */
export function withTranslation(dir) {
  execFileSync(process.execPath, [join(REPOSITORY, 'bin/kitpress.js'), '-C', dir, 'translate', 'de']);
  const path = join(dir, 'data/translations/bench/de.po');
  const file = po.parse(readFileSync(path));
  for (const entry of Object.values(file.translations['']).filter(({ msgid }) => msgid))
    entry.msgstr = [entry.msgid.replace(/a(?![^{]*\})/g, 'ä')];
  writeFileSync(path, po.compile(file));
  return dir;
}
