import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { build } from '../src/index.ts';
import { loadProjects } from '../src/load/index.ts';
import { Problems } from '../src/model/diagnostics/diagnostic.ts';
import { positionOf } from '../src/model/diagnostics/origin.ts';
import { originOfField } from '../src/model/project/entry.ts';
import { readPdf } from './support/pdf.ts';
import { folder } from './support/project.ts';
import { workbook } from './support/workbook.ts';

const often = (arbitrary, freq = 2) => fc.option(arbitrary, { freq, nil: undefined });
const seldom = (arbitrary) => fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, arbitrary);
const number = fc.integer({ min: 1, max: 4 }).map(String);

/** In a plan, `w` stands for a word that is nowhere else in the file, and `s` for a sentence with one. */
const COLUMNS = {
  Name: fc.constant('w'),
  Nazwa: fc.constant('w'),
  Qty: number,
  Cost: fc.oneof(number, fc.constantFrom('X', '')),
  Text: fc.constantFrom('s', 's', ''),
  Type: fc.constant('w'),
  Rope: fc.constantFrom('X', '', '1'),
  Tar: fc.oneof(number, fc.constant('')),
};

const table = fc
  .tuple(fc.constantFrom('Name', 'Name', 'Nazwa'), fc.shuffledSubarray(Object.keys(COLUMNS).slice(2), { maxLength: 4 }))
  .chain(([name, others]) => {
    const headings = [name, ...others];
    const cards = fc.array(fc.tuple(...headings.map((heading) => COLUMNS[heading])), { minLength: 1, maxLength: 4 });
    return fc.record({ headings: fc.constant(headings), cards });
  });

const plan = fc.record({
  table,
  left: fc.constantFrom(0, 0, 1),
  titles: fc.constantFrom(0, 0, 1, 2),
  groups: seldom(fc.constantFrom('above', 'below')),
  gap: seldom(fc.nat(4)),
  repeat: seldom(fc.nat(4)),
  section: seldom(fc.nat(4)),
  total: seldom(fc.constantFrom('Total', '', 'total of w')),
  stacked: seldom(table),
  side: seldom(fc.record({ top: fc.nat(3), headings: fc.constantFrom([], ['w'], ['', 'w'], ['w', 'w']) })),
  helpers: often(fc.array(fc.tuple(fc.nat(6), fc.nat(8), fc.constantFrom('w', 's', '7')), { maxLength: 2 })),
});

const file = fc.oneof(
  fc.tuple(fc.constantFrom('csv', 'tsv'), fc.tuple(plan), fc.constant([''])),
  fc.tuple(
    fc.constant('xlsx'),
    fc.array(plan, { minLength: 1, maxLength: 3 }),
    fc.shuffledSubarray(['Cards', 'Heroes', 'Sheet2', 'Removed', 'Ideas', 'Notes'], { minLength: 3 }),
  ),
);

/** The cells of a sheet. Those of cards are marked, since they must never end as headings. */
function lay({ table, left, titles, groups, gap, repeat, section, total, stacked, side, helpers = [] }, word) {
  const cell = (typed, isCard) =>
    typed && { text: typed === 's' ? `Go ${word()} now.` : typed.replace(/\bw\b/, word), isCard };
  const row = (cells, isCard = false) => cells.map((typed) => cell(typed, isCard));
  const { headings, cards } = table;
  const body = cards.map((cells) => row(cells, true));
  if (gap !== undefined) body.splice(gap, 0, []);
  if (repeat !== undefined) body.splice(repeat + 1, 0, row(headings));
  if (section !== undefined) body.splice(section, 0, row(['w']));
  const sumOf = (at) => String(cards.reduce((sum, cells) => sum + (Number(cells[at]) || 0), 0) || '');
  const top = [
    ...Array.from({ length: titles }, () => row(['w'])),
    ...(groups === 'above' ? [row(['', '', 'w'])] : []),
  ];
  const rows = [
    ...top,
    ...(groups === 'below'
      ? [
          row([...headings.slice(0, -2), 'w', '']),
          row(headings.map((one, at) => (at < headings.length - 2 ? '' : one))),
        ]
      : [row(headings)]),
    ...body,
    ...(total === undefined ? [] : [row(headings.map((_, at) => (at === 0 ? total : sumOf(at))))]),
    ...(stacked ? [[], row(stacked.headings), ...stacked.cards.map((cells) => row(cells, true))] : []),
  ].map((cells) => [...Array(left).fill(''), ...cells]);
  const put = (down, across, typed) => {
    while (rows.length <= down) rows.push([]);
    rows[down][across] ||= cell(typed, false);
  };
  for (const [down, cells] of (side ? [side.headings, ['w', '2'], ['w', '3']] : []).entries())
    for (const [across, typed] of cells.entries()) put(top.length + side.top + down, left + 6 + across, typed);
  for (const helper of helpers) put(...helper);
  const width = Math.max(...rows.map(({ length }) => length));
  return rows.map((cells) => Array.from({ length: width }, (_, at) => cells[at] || undefined));
}

async function write([format, plans, names]) {
  let words = 0;
  const word = () => `Zu${String.fromCharCode(97 + Math.floor(words / 26), 97 + (words++ % 26))}o`;
  const sheets = plans.map((one, at) => ({ name: names[at], rows: lay(one, word) }));
  const texts = ({ rows }) => rows.map((cells) => cells.map((cell) => cell?.text ?? null));
  const content =
    format === 'xlsx'
      ? await workbook(Object.fromEntries(sheets.map((sheet) => [sheet.name, texts(sheet)])))
      : texts(sheets[0])
          .map((cells) => cells.join(format === 'csv' ? ',' : '\t'))
          .join('\n');
  return { sheets, root: folder({ [`a.${format}`]: content }), target: `a.${format}` };
}

async function load({ root, target }) {
  const problems = new Problems();
  const entries = (await loadProjects(root, [target], problems))
    .flatMap(({ games }) => games)
    .flatMap(({ components }) => components)
    .flatMap((component) => component.entries);
  return { entries, diagnostics: problems.list() };
}

const letter = (column) => String.fromCharCode(65 + column);

/** Whether a message says that this cell is not printed. */
function isTold(message, sheet, row, column) {
  const [, name = sheet, down, across] = /\((?:sheet (\w+), )?row (\d+), column (\w)\)$/.exec(message) ?? [];
  const [, left = across, top = down, right = left, bottom = top] = /, in (\w)(\d+):(\w)(\d+), /.exec(message) ?? [];
  if (name !== sheet) return false;
  if (/^the sheet .* is left out|^there is no header row|are both the field/.test(message)) return true;
  if (/is taken as the header/.test(message)) return Number(down) === row + 1;
  const isInside = top <= row + 1 && row + 1 <= bottom && left <= letter(column) && letter(column) <= right;
  return isInside && /left out|has no name/.test(message);
}

/** The cells that are neither a field, nor a heading, nor in a diagnostic. It reads only what loading gave. */
function unaccounted(sheets, { entries, diagnostics }) {
  const values = new Map(
    entries.flatMap((entry) =>
      Object.entries(entry.fields).map(([field, value]) => [
        positionOf(originOfField(entry, field)).cell,
        String(value),
      ]),
    ),
  );
  return sheets.flatMap(({ name, rows }) => {
    const table = entries.find(({ origin }) => (origin.source.table.sheet ?? '') === name)?.origin.source.table;
    const headings = [...(table?.headings.values() ?? [])].flatMap((heading) => [heading, ...heading.split(' ')]);
    const isEmptyDeck = diagnostics.some(({ code }) => code === 'missing-key') && !table;
    return rows.flatMap((cells, row) =>
      cells.flatMap((cell, column) => {
        const place = `${sheets.length > 1 ? `sheet ${name}, ` : ''}row ${row + 1}, column ${letter(column)}`;
        if (!cell || values.get(place) === cell.text || isEmptyDeck) return [];
        const isHeading = headings.some((heading) => heading.includes(cell.text)) || table?.titles.includes(cell.text);
        if (isHeading && !cell.isCard) return [];
        return diagnostics.some(({ message }) => isTold(message, name, row, column)) ? [] : `${cell.text} (${place})`;
      }),
    );
  });
}

test('every cell of a messy sheet is a heading, a field or in a diagnostic, and no card is a heading', async () => {
  const seen = { sound: 0, codes: new Set() };
  const property = fc.asyncProperty(file, async (planned) => {
    const written = await write(planned);
    const read = await load(written);
    expect(unaccounted(written.sheets, read)).toEqual([]);
    for (const { code } of read.diagnostics) seen.codes.add(code);
    if (read.diagnostics.every(({ severity }) => severity === 'warning')) seen.sound++;
  });
  await fc.assert(property, { seed: 22, numRuns: 400 });
  // Refusing every file would account for every cell too.
  expect(seen.sound).toBeGreaterThan(200);
  expect([...seen.codes]).toEqual(expect.arrayContaining(['skipped-cells', 'ambiguous-row', 'bad-header']));
});

test('every word of a card is in the PDF, or in a diagnostic', async () => {
  let printed = 0;
  for (const planned of fc.sample(file, { seed: 23, numRuns: 25 })) {
    const { sheets, root, target } = await write(planned);
    const { files, diagnostics } = await build({ root, targets: [target], cover: false, layout: 'fronts' });
    if (files.length === 0) continue;
    printed++;
    const { text } = await readPdf(readFileSync(files[0].path));
    const isLost = (name, row) => (cell, column) =>
      cell?.isCard &&
      !text.includes(/Zu\w+/.exec(cell.text)?.[0] ?? '') &&
      !diagnostics.some(({ message }) => isTold(message, name, row, column));
    expect(sheets.flatMap(({ name, rows }) => rows.flatMap((cells, row) => cells.filter(isLost(name, row))))).toEqual(
      [],
    );
  }
  expect(printed).toBeGreaterThan(8);
});

test('the account shows a record that is lost, and a warning that is not given', async () => {
  const table = {
    headings: ['Name', 'Qty'],
    cards: [
      ['w', '1'],
      ['w', '2'],
    ],
  };
  const written = await write(['csv', [{ table, left: 0, titles: 0, total: 'Total' }], ['']]);
  const { entries, diagnostics } = await load(written);
  expect(unaccounted(written.sheets, { entries, diagnostics })).toEqual([]);
  expect(unaccounted(written.sheets, { entries: entries.slice(1), diagnostics })).toHaveLength(2);
  expect(unaccounted(written.sheets, { entries, diagnostics: [] })).toHaveLength(2);
});
