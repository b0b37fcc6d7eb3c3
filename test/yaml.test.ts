import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readYaml } from '../src/load/yaml/read.ts';
import { Problems } from '../src/model/diagnostics/diagnostic.ts';
import { built, DECK, diagnosticsOf } from './support/project.ts';

async function read(text) {
  const problems = new Problems();
  const file = await readYaml({ text: () => text }, 'deck.yaml', problems);
  return { value: file?.value, found: problems.list() };
}

/** The line is the fourth, with a record before and after it. */
const deckWith = (line) => `cards:\n  - name: Before\n  - count: 1\n    ${line}\n    notes: none\n  - name: After\n`;
const advice = ({ hint }) => hint.slice(hint.indexOf(': ') + 2);

/** What was typed, a word of the cause, and the line as it should be. */
const SLIPS = [
  ['text: Discard card #3 now', 'comment', 'text: "Discard card #3 now"'],
  ['color: #ff0000', 'comment', 'color: "#ff0000"'],
  ['text: !Attack now', 'tag', 'text: "!Attack now"'],
  ['text: &more stuff', 'label', 'text: "&more stuff"'],
  ['text: Pay 1: draw', 'colon', 'text: "Pay 1: draw"'],
  ['text: Choose one:', 'colon', 'text: "Choose one:"'],
  ['text: **Action** go', 'alias', 'text: "**Action** go"'],
  ['text: *Swift*', 'alias', 'text: "*Swift*"'],
  ['text: {coin} gain', 'map', 'text: "{coin} gain"'],
  ['text: {coin}{coin}', 'map', 'text: "{coin}{coin}"'],
  ['text: {coin}: gain 1', 'map', 'text: "{coin}: gain 1"'],
  ['text: {{name}}', 'map', 'text: "{{name}}"'],
  ['text: "Run" he said', 'quote', `text: '"Run" he said'`],
  ["text: 'Tis done", 'quote', `text: "'Tis done"`],
  ['text: [Action] draw', 'list', 'text: "[Action] draw"'],
  ['text: [Action] draw, then discard', 'list', 'text: "[Action] draw, then discard"'],
  ['text: - 1 speed', 'list', 'text: "- 1 speed"'],
  ['text: -', 'list', 'text: "-"'],
  ['text: > 3 damage', 'block', 'text: "> 3 damage"'],
  ['text: >3', 'block', 'text: ">3"'],
  ['text: @home', 'start', 'text: "@home"'],
  ['text: ?', 'start', 'text: "?"'],
  ['text: !', 'tag', 'text: "!"'],
  ['text: *', 'alias', 'text: "*"'],
  ['text: % of gold', 'start', 'text: "% of gold"'],
];

describe('text that YAML would change or refuse', () => {
  test.each(SLIPS)('%s', async (typed, cause, right) => {
    const { found } = await read(deckWith(typed));
    expect(found).toMatchObject([{ code: 'needs-quotes', line: 4, message: expect.stringContaining(cause) }]);
    expect(advice(found[0])).toBe(right);

    const mended = await read(deckWith(right));
    expect(mended.found).toEqual([]);
    expect(Object.values(mended.value.cards[1])).toContain(typed.slice(typed.indexOf(' ') + 1));
  });

  test('one run reports every slip of a file, in any order', async () => {
    const slips = fc.shuffledSubarray(SLIPS, { minLength: 2 });
    const property = fc.asyncProperty(slips, async (chosen) => {
      const { found } = await read(`cards:\n${chosen.map(([typed]) => `  - name: A\n    ${typed}\n`).join('')}`);
      expect(found.map((one) => [one.line, advice(one)])).toEqual(chosen.map(([, , right], at) => [3 + 2 * at, right]));
    });
    await fc.assert(property, { seed: 6, numRuns: 60 });
  });

  test('the rest of the file is still checked', async () => {
    const found = await diagnosticsOf({ [DECK]: 'cards:\n  - text: Pay 1: draw\n  - name: B\n    count: many\n' });
    expect(found.map(({ code, line }) => [code, line])).toEqual([
      ['needs-quotes', 2],
      ['bad-value', 4],
    ]);
  });

  test('a comma inside { } would cut the text', async () => {
    const { found } = await read('cards:\n  - { name: A, text: Draw, then discard }\n');
    expect(found).toMatchObject([{ code: 'needs-quotes', line: 2 }]);
    expect(advice(found[0])).toBe('"Draw, then discard"');
  });

  test('a comma inside { } would split a number', async () => {
    const { found } = await read('- { name: A, cost: 1,000 }\n');
    expect(found.map(advice)).toEqual(['"1,000"']);
  });

  test('a colour in a list is not a comment', async () => {
    expect((await read('colors:\n  - red\n  - #00ff00\n')).found).toMatchObject([{ code: 'needs-quotes', line: 3 }]);
  });

  test('a slip on the second line of a text is found', async () => {
    const { found } = await read('- name: A\n  text: Go to\n    room #3 now\n');
    expect(found).toMatchObject([{ code: 'needs-quotes', hint: expect.stringContaining('"Go to room #3 now"') }]);
  });

  test('lines of a block are left alone', async () => {
    const { found } = await read('- text: |\n    Note: Pay 1: draw\n    // really\n  cost: a: b\n');
    expect(found).toMatchObject([{ line: 4 }]);
  });
});

describe('slips of layout', () => {
  test.each([
    ['a tab', 'cards:\n  - name: A\n\ttext: go\n', 3, 'tab', '"    text: go"'],
    ['no-break spaces', 'cards:\n  - name: A\n\u00a0\u00a0\u00a0\u00a0text: go\n', 3, 'no-break', '"    text: go"'],
    ['a no-break space after a colon', '- name: A\n  text:\u00a0go\n', 2, 'no-break', 'text: go'],
    ['no space after a colon', '- name: A\n  text:go\n  cost: 1\n', 2, 'space', 'text: go'],
    ['no space after the first colon', '- name:A\n  cost: 1\n', 1, 'space', '- name: A'],
    ['no space after a dash', 'cards:\n  - name: A\n  -name: B\n', 3, 'space', '- name: B'],
    ['// on a line', 'cards:\n  // the good ones\n  - name: A\n', 2, '//', '# the good ones'],
    ['// in a record', '- name: A\n  // too strong?\n  cost: 1\n', 2, '//', '# too strong?'],
    ['// under a value', '- name: A\n    // too strong?\n  cost: 1\n', 2, '//', '# too strong?'],
    ['// with a colon', '- name: A\n  // cost: 2\n  cost: 1\n', 2, '//', '# cost: 2'],
    ['// after a number', '- name: A\n  cost: 2 // was 3\n', 2, '//', 'cost: 2 # was 3'],
    ['a backslash in double quotes', '- text: "a \\{ b"\n', 1, 'backslash', "- text: 'a \\{ b'"],
    ['a key out of line', '- name: A\n   cost: 1\n  text: go\n', 2, 'line up', '"  cost: 1"'],
  ])('%s', async (_, text, line, cause, right) => {
    const { found } = await read(text);
    expect(found).toMatchObject([{ line, message: expect.stringContaining(cause) }]);
    expect(advice(found[0])).toBe(right);
  });

  test('a file indented with tabs gets one message', async () => {
    const { found, value } = await read(`fields:\n\ta: text\n\tb: text\ncards:\n${'\t- a: x\n\t\tb: y\n'.repeat(200)}`);
    expect(found).toMatchObject([{ line: 2, message: expect.stringContaining('tab') }]);
    expect(value.cards).toHaveLength(200);
  });

  test('a Markdown fence is named', async () => {
    const { found } = await read('```yaml\n- name: A\n```\n');
    expect(found).toMatchObject([1, 3].map((line) => ({ line, message: expect.stringContaining('Markdown') })));
  });

  test.each([
    ['- name: A\n  cost: 1\n  cost: 2\n', 'duplicate-key', 3],
    ['- name: A\n---\n- name: B\n', 'yaml-syntax', 3],
    ['- name: A\n  <<: 3\n', 'bad-value', 2],
  ])('nothing is dropped from %j', async (text, code, line) => {
    expect((await read(text)).found).toMatchObject([{ code, line }]);
  });
});

describe('a bracket that is never closed', () => {
  test.each([
    ['cards:\n  - { name: A, cost: 1\n  - { name: B }\n', '{', 2, 5],
    ['cards:\n  - { name: A, # the best\n\n  # next\n  - { name: B }\n', '{', 2, 5],
    ['cards:\n  - { name: "A }", text: it\'s\n  - name: B\n', '{', 2, 5],
    ['cards:\n  - name: A\n    tags: [a, b\n    cost: 1\n', '[', 3, 11],
    ['cards:\n  - { name: A, tags: [a, b }\n  - { name: B }\n', '[', 2, 22],
    ['cards:\n  - { name: A, tags: [a]\n  - { name: B }\n', '{', 2, 5],
    ['- { name: A\n- { name: B }\n', '{', 1, 3],
    ['cards:\n  - { name: A', '{', 2, 5],
    [`cards: [\n${'  { name: A },\n'.repeat(40)}size: poker\n`, '[', 1, 8],
    ['cards: [\n  { name: A,\n  { name: B },\n]\n', '{', 2, 3],
    ['[\n  {"name": "A"},\n  {"name": "B"}\n', '[', 1, 1],
  ])('%j', async (text, mark, line, column) => {
    expect((await read(text)).found).toMatchObject([{ line, column, message: `this ${mark} is never closed` }]);
  });

  test('each is reported, and the rest is read', async () => {
    const { found, value } = await read(
      'cards:\n  - { name: A\n  - { name: B\n  - name: C\n    tags: [x\n  - name: D\n',
    );
    expect(found.map(({ line }) => line)).toEqual([2, 3, 5]);
    expect(value.cards.map(({ name }) => name)).toEqual(['A', 'B', 'C', 'D']);
  });

  test.each(['- text: |\n    [ open\n  cost: a: b\n', 'a:\n  tags: [x,\ny]\n'])(
    '%j has another fault',
    async (text) => {
      expect((await read(text)).found).toMatchObject([{ line: 3, message: expect.not.stringContaining('closed') }]);
    },
  );
});

describe('what is fine', () => {
  test('values print as typed', async () => {
    const pdf = await built({
      [DECK]:
        '- name: Null\n  bonus: +1\n  ref: 007\n  v: 1.10\n  code: 1e3\n- name: True\n  text: 0x1F\n- name: null\n',
    });
    for (const typed of ['Null', '+1', '007', '1.10', '1e3', 'True', '0x1F', 'null'])
      expect(pdf.pages[0].text).toContain(typed);
  });

  test.each([
    ['text: Draw # a comment', { text: 'Draw' }],
    ['cost: 3 #was 4', { cost: 3 }],
    ['text: C#', { text: 'C#' }],
    ['text: {coin}', { text: '{coin}' }],
    ['text: Fire // Ice', { text: 'Fire // Ice' }],
    ['id: 007', { id: '007' }],
    ['text: no', { text: 'no' }],
    ['time: 12:30', { time: '12:30' }],
    ['cost:', {}],
    ['a: &base { cost: 1, hp: 2 }\nb: { <<: *base, hp: 3 }', { a: { cost: 1, hp: 2 }, b: { cost: 1, hp: 3 } }],
    ['a: &word hello\nb: *word', { a: 'hello', b: 'hello' }],
  ])('%j', async (text, value) => {
    expect(await read(text)).toEqual({ value, found: [] });
  });
});

describe('limits', () => {
  test('an alias bomb', async () => {
    const levels = Array.from({ length: 12 }, (_, at) => `l${at + 1}: &l${at + 1} [${`*l${at}, `.repeat(9)}]`);
    expect(await read(['l0: &l0 [x]', ...levels].join('\n'))).toMatchObject({ found: [{ code: 'over-limit' }] });
  });

  test('an alias bomb made of one long text', async () => {
    const text = `a: &a ${'x'.repeat(100_000)}\nb: &b [${'*a, '.repeat(900)}]\nc: [${'*b, '.repeat(900)}]`;
    expect(await read(text)).toMatchObject({ found: [{ code: 'over-limit' }] });
  });

  test.each([
    ['lists', `a: ${'['.repeat(50_000)}${']'.repeat(50_000)}`],
    ['items', `${'- '.repeat(50_000)}x`],
    ['maps', Array.from({ length: 200 }, (_, depth) => `${' '.repeat(depth)}a:`).join('\n')],
    [
      'aliases',
      `a0: &a0 [x]\n${Array.from({ length: 999 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}]\n`).join('')}`,
    ],
  ])('deeply nested %s', async (_, text) => {
    expect((await read(text)).found).toMatchObject([{ code: 'over-limit' }]);
  });

  test('an anchor cannot hold itself', async () => {
    expect((await read('a: &a [*a]')).found).toMatchObject([{ severity: 'error', line: 1 }]);
  });

  test('any text gives a value or a located problem', async () => {
    const pieces = [
      '- ',
      'a: ',
      '\n',
      '  ',
      '\t',
      '"',
      "'",
      '{',
      '}',
      '[',
      ']',
      '#',
      '&a ',
      '*a',
      '!',
      '|',
      '? ',
      ',',
      'x',
      '---',
    ];
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((some) => some.join(''));
    const property = fc.asyncProperty(texts, async (text) => {
      const { value, found } = await read(text);
      expect(value !== undefined || found.length > 0).toBe(true);
      for (const { line, column } of found)
        expect(line >= 1 && line <= text.split('\n').length && column >= 1).toBe(true);
    });
    await fc.assert(property, { seed: 6, numRuns: 2000 });
  });
});
