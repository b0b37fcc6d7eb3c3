import { describe, expect, test } from 'vitest';
import { shareColumns } from '../src/engine/boxes/columns.ts';
import { wordsOn } from '../src/model/face/face-text.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { splitAtTables } from '../src/syntax/pipe-tables.ts';
import { printed, problemsOf, TEMPLATE, templated } from './support/cards.ts';
import { translated } from './support/catalogue.ts';
import { built, DECK, diagnosticsOf, project } from './support/project.ts';
import { expectReference, inBothInks } from './support/references.ts';

const row = (...cells) => ({ row: cells.map((cell) => (typeof cell === 'string' ? { text: cell } : cell)) });
const runsOf = ({ pages }) => Object.fromEntries(pages[0].runs.map((run) => [run.text.trim(), run]));
const drawn = async (box, card = {}, files = {}) =>
  runsOf(await printed({ padding: '4mm', column: [box] }, [{ name: 'Ace', ...card }], files));

describe('a table in a template', () => {
  test('lines up repeated, padded, short and borrowed rows', async () => {
    const table = [
      { ...row('Roll', 'Result', 'Gain'), padding: '1mm 3mm' },
      { each: '{{results}}', ...row('{{item.roll}}', '{{item.text}}') },
      { use: 'total' },
      { if: '{{absent}}', ...row('Never') },
    ];
    const results = [
      { roll: 'One', text: 'Ebb' },
      { roll: 'Two to six', text: 'Flood' },
    ];
    const at = await drawn(
      { table },
      { results },
      { 'templates/total.yaml': JSON.stringify(row('All', 'Sum', 'Nine')) },
    );
    for (const text of ['Ebb', 'Flood', 'Sum']) expect(at[text].x).toBeCloseTo(at.Result.x, 2);
    expect(at.Nine.x).toBeCloseTo(at.Gain.x, 2);
    expect(at.One.x).toBeCloseTo(at.Roll.x, 2);
    expect(at.Never).toBeUndefined();
  });

  test('keeps the place of a dropped cell, and gives if and unless one place', async () => {
    const [yes, no] = [{ if: '{{absent}}' }, { unless: '{{absent}}' }];
    const table = [
      row('A', 'B'),
      row({ ...yes, text: 'C' }, 'D'),
      row({ ...yes, text: 'E' }, { ...no, text: 'F' }, 'G'),
    ];
    const at = await drawn({ table });
    expect([at.D.x, at.G.x, at.F.x]).toEqual([at.B.x, at.B.x, at.A.x]);
  });

  test('shares its width as columns says', async () => {
    const at = await drawn({ width: '50mm', gap: '0', columns: '10mm 1fr 2fr 20%', table: [row('A', 'B', 'C', 'D')] });
    const unit = (at.B.x - at.A.x) / 10;
    expect([at.C.x - at.B.x, at.D.x - at.C.x].map((width) => Math.round(width / unit))).toEqual([10, 20]);
  });

  test('shrinks all its text together, and then is an error', async () => {
    const table = (repeat) => ({
      height: '20mm',
      'min-font-size': '6pt',
      table: [{ repeat, ...row('a', 'b') }, row('c')],
    });
    const at = await drawn(table(6));
    expect(at.a.size).toBeLessThan(7);
    expect(at.c.size).toBe(at.a.size);
    expect(await problemsOf({ column: [table(12)] })).toMatchObject([{ code: 'text-overflow' }]);
  });

  test.each([
    [{ table: [{ text: 'A' }] }, /must have a row/],
    [{ columns: 'auto', column: [row('A')] }, /columns is for a box with a table/],
    [{ columns: '3', table: [row('A')] }, /not the width of a column/],
    [{ table: [row({ text: 'A', grow: 1 })] }, /grow does nothing/],
    [{ table: [{ ...row('A'), width: '9mm' }] }, /width does nothing/],
    [{ table: [['A']] }, /./],
    [{ table: [{ row: ['A'] }] }, /./],
    [{ table: [{ use: 'nothing' }] }, /nothing/],
  ])('teaches %j', async (box, message) => {
    expect(await problemsOf(box)).toMatchObject([{ file: TEMPLATE, message: expect.stringMatching(message) }]);
  });

  test('columns fill their room, and each has its longest word if all can', () => {
    let seed = 7;
    const random = (most) => ((seed = (seed * 48271) % 2147483647) % 1000) * (most / 1000);
    for (let round = 0; round < 500; round++) {
      const columns = Array.from({ length: 1 + (round % 5) }, () => {
        const least = random(40);
        return { least, most: least + random(200), stated: random(2) < 1 ? 'auto' : { share: 0.5 + random(3) } };
      });
      const room = columns.reduce((total, { least }) => total + least, random(300));
      const widths = shareColumns(room, columns);
      expect(widths.reduce((a, b) => a + b)).toBeCloseTo(room, 6);
      for (const [index, { least }] of columns.entries()) expect(widths[index]).toBeGreaterThan(least - 1e-6);
    }
  });
});

describe('a pipe table in a text', () => {
  const TEXT = 'Before\n| Roll | Tide |\n| --- | --- |\n| 1-2 | **Ebb** |\n| a\\|b | {value card.gain} |\nAfter';
  const expectTable = (at) => {
    expect([at.Ebb.x, at['17'].x, at['a|b'].x]).toEqual([at.Tide.x, at.Tide.x, at.Roll.x]);
    expect(new Set(['Before', 'Roll', 'Ebb', 'After'].map((text) => at[text].size)).size).toBe(1);
    expect(Object.keys(at).join()).not.toContain('--');
  };

  test('prints in a template, and shrinks with its text', async () => {
    const at = await drawn({ height: '20mm', 'min-font-size': '5pt', text: '{{text}}' }, { text: TEXT, gain: 17 });
    expectTable(at);
    expect(at.After.size).toBeLessThan(9);
  });

  test('prints on a built-in card, from a spreadsheet', async () => {
    const files = { [DECK.replace('yaml', 'csv')]: `name,gain,text\nAce,17,"${TEXT}"\n` };
    expectTable(runsOf(await built(files, { layout: 'single' })));
  });

  test('runs on between rows, with its header on each face', async () => {
    const rows = Array.from({ length: 25 }, (_, index) => `row${index}`);
    const text = ['Before', '| Head | B |', '|--|--|', ...rows.map((name) => `| ${name} | x |`), 'After'].join('\n');
    const files = { [DECK]: JSON.stringify({ template: 't', cards: [{ name: 'Ace', text }] }) };
    const { pages } = await printed({ padding: '4mm', overflow: 'run-on', text: '{{text}}' }, [], files);
    const words = pages.flatMap(({ runs }) => runs.map((run) => run.text.trim()));
    expect(words.filter((word) => /^(row|Before|After)/.test(word))).toEqual(['Before', ...rows, 'After']);
    expect(words.filter((word) => word === 'Head')).toHaveLength(2);
  });

  test('reports a row with too many cells', async () => {
    const problems = await problemsOf({ text: '{{text}}' }, [{ name: 'Ace', text: 'A | B\n--|--\n1 | 2 | 3' }]);
    expect(problems).toMatchObject([{ file: DECK, message: expect.stringContaining('3 cells, and the table has 2') }]);
  });

  test('refuses a table of thousands of cells', async () => {
    const text = `${'|a'.repeat(500)}\n|-|-|\n${'|1|\n'.repeat(500)}`;
    expect(await problemsOf({ text: '{{text}}' }, [{ name: 'Ace', text }])).toMatchObject([{ code: 'over-limit' }]);
  });

  test('is translated', async () => {
    const root = project(templated({ padding: '4mm', text: '{{text}}' }, [{ name: 'Ace', text: TEXT, gain: 17 }]));
    await translated(root, (words) => words.replace('Tide', 'Gezeit'));
    const at = runsOf(await built(root, { layout: 'single', lang: 'de' }));
    expect([at.Ebb.x, at['17'].x]).toEqual([at.Gezeit.x, at.Gezeit.x]);
  });

  test('looks as it did, on a card and on a score pad', async () => {
    const text =
      'Roll.\n| Roll | Tide | Gain |\n|:-:|--|--:|\n| 1-2 | Ebb | 1 |\n| 3-6 | *Flood*, and every ship moves | 12 |\nDraw.';
    const pad = {
      kind: 'form',
      size: '80mm x 70mm',
      parts: [{ table: ['Ann', 'Bo'], rows: ['Birds', 'Eggs', 'Total'] }],
    };
    const files = {
      [DECK]: JSON.stringify({ back: 'none', cards: [{ name: 'Tides', text }] }),
      'data/pieces/g/pad.yaml': JSON.stringify(pad),
    };
    await expectReference('boxes/text-table', await inBothInks(project(files), {}, { perMm: 4 }));
  });

  test('reads alignment marks', () => {
    expect(splitAtTables('|a|b|c|d|\r\n|:-|:-:|—:|-|')[0].aligns).toEqual(['left', 'center', 'right', undefined]);
  });

  test.each(['2 | 3', 'Hit | Miss\n- | -', '| a | b |\n| c | d |', 'Track\n|---|---|', 'a | b\n---'])(
    '%j is no table',
    (text) => expect(splitAtTables(text)).toBeUndefined(),
  );
});

describe("a form's table", () => {
  const form = (part) => ({ 'data/pieces/g/pad.yaml': JSON.stringify({ kind: 'form', parts: [part] }) });

  test('has its row labels in a column before the headings', async () => {
    const at = runsOf(await built(form({ table: ['Ann', 'Bo'], rows: ['Birds', 'Eggs'] }), { layout: 'single' }));
    expect(at.Eggs.x).toBe(at.Birds.x);
    expect(at.Birds.x).toBeLessThan(at.Ann.x);
    expect(at.Birds.y).toBeGreaterThan(at.Ann.y);
  });

  test.each([
    [{ table: ['Ann'], rows: 3 }, /label of each row/],
    [{ rows: ['Birds'] }, /with a table/],
  ])('teaches %j', async (part, message) => {
    expect(await diagnosticsOf(form(part))).toMatchObject([{ message: expect.stringMatching(message) }]);
  });
});

test('a table whose lines YAML has joined is reported, and a row of dashes alone is not', async () => {
  const said = async (text) =>
    (await diagnosticsOf({ [DECK]: `cards:\n  - name: A\n    text: >\n      ${text}\n` })).map(
      ({ message }) => message,
    );
  expect(await said('| Roll | Tide |\n      | :-: | --- |\n      | 1 | Ebb |')).toEqual([
    expect.stringContaining('all on one line'),
  ]);
  expect(await said('Range 3 | --- | --- | Melee')).toEqual([]);
});

test("a face's words keep a table's rows and a list's items apart", async () => {
  const text = 'Pick:\n- Left\n- Right\n| Roll | Tide |\n| - | - |\n| 1 | Ebb |\n| 2 | Flood |';
  const root = project({
    [DECK]: JSON.stringify({ template: 't', cards: [{ text }] }),
    'templates/t.yaml': 'text: "{{text}}"',
  });
  const { kits } = await prepareKits({ root });
  expect(wordsOn(kits[0].items[0].front)).toBe('Pick:\n• Left\n• Right\nRoll Tide\n1 Ebb\n2 Flood');
});

test.each([
  ['table: [{ row: [Roll] }]', '{ text: Roll }'],
  ['{ text: Go, run-on: true }', 'overflow: run-on'],
  ['text: "{{part}}"', '{{@part}}'],
  ['text: "{{title}}"', '{{@deck.title}}'],
])('the slip %s is answered with %s', async (template, remedy) => {
  const found = await diagnosticsOf({ [DECK]: 'template: t\ncards: [{ name: A }]', 'templates/t.yaml': template });
  expect(found.map(({ hint }) => hint)).toContainEqual(expect.stringContaining(remedy));
});
