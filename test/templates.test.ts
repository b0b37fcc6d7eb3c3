import { describe, expect, test } from 'vitest';
import { BLUE, printed, problemsOf, RED, TEMPLATE, templated, WHITE } from './support/cards.ts';
import { built, DECK } from './support/project.ts';

const THREE = [{ name: 'A' }, { name: 'B' }, { name: 'C' }];

describe('boxes', () => {
  test('a stated size never shrinks, and grow takes what is left whatever its content', async () => {
    const row = [
      { width: '20mm', background: 'red' },
      { grow: 1, background: 'blue', text: 'many words '.repeat(20), color: 'white' },
      { grow: 1, background: 'red' },
    ];
    const { at } = await (await printed({ padding: '1.75mm', row })).pixels(0);
    expect([21, 22.5, 41, 42.5, 61].map((x) => at(x, 80))).toEqual([RED, BLUE, BLUE, RED, RED]);
  });

  test('a growing box in a row of unsettled width is as wide as its content', async () => {
    const { pages } = await printed({ 'align-items': 'start', column: [{ row: [{ grow: 1, text: 'two words' }] }] });
    expect(pages[0].runs.map(({ text }) => text)).toEqual(['two words']);
  });

  test('a short label in a row is not squeezed by long text beside it', async () => {
    const { text } = await printed({
      column: [{ row: [{ text: 'Requirement' }, { text: 'many words '.repeat(20) }] }],
    });
    expect(text).toContain('Requirement');
  });

  test('text with a min-font-size gives way in a crowded column', async () => {
    const column = [{ height: '70mm' }, { text: 'word '.repeat(50), 'font-size': '12pt', 'min-font-size': '5pt' }];
    const { runs } = (await printed({ column })).pages[0];
    expect([runs[0].size < 12, runs.at(-1).y < 88.9]).toEqual([true, true]);
  });

  test('hidden overflow stops at the border, in a rounded corner too', async () => {
    const frame = { 'border-width': '3mm', 'border-color': 'red', 'border-radius': '15mm', overflow: 'hidden' };
    const stack = [
      { left: '10mm', top: '10mm', width: '40mm', height: '40mm', ...frame, stack: [{ background: 'blue' }] },
    ];
    const { at } = await (await printed({ stack })).pixels(0);
    expect([at(11.5, 30), at(15.5, 15.5), at(30, 30), at(11, 11)]).toEqual([RED, RED, BLUE, WHITE]);
  });

  test('like columns, one inside another by way of stacks, each keep their own content', async () => {
    const nest = (inner) => ({ column: [{ background: 'red', stack: [{ height: '5mm' }, { top: '5mm', ...inner }] }] });
    const { at } = await (await printed(nest(nest(nest(nest({ height: '10mm', background: 'blue' })))))).pixels(0);
    expect([19, 21, 29, 31].map((y) => at(9, y))).toEqual([RED, BLUE, BLUE, WHITE]);
  });

  test('a stack places children from any side', async () => {
    const stack = [
      { right: '5mm', bottom: '5mm', width: '10mm', height: '10mm', background: 'red' },
      { left: '10%', right: '50%', top: '10mm', height: '5mm', background: 'blue' },
    ];
    const { at } = await (await printed({ stack })).pixels(0);
    expect([at(49, 74.5), at(58, 83.5), at(48, 74.5), at(7, 12), at(31, 12), at(32.5, 12)]).toEqual([
      RED,
      RED,
      WHITE,
      BLUE,
      BLUE,
      WHITE,
    ]);
  });

  test('a quarter turn lays text out along the box', async () => {
    const { runs } = (await printed({ stack: [{ width: '6mm', rotate: 90, text: 'a long sideways label' }] })).pages[0];
    expect(runs).toMatchObject([{ text: 'a long sideways label', angle: 90 }]);
  });

  test("the root's background, and a band that touches the edge, run out into the bleed", async () => {
    const template = { background: 'red', column: [{ height: '10mm', background: 'blue' }] };
    const { at } = await (await printed(template, undefined, {}, { bleed: '3mm' })).pixels(0);
    expect([at(0.5, 0.5), at(69, 12), at(0.5, 14), at(69, 94)]).toEqual([BLUE, BLUE, RED, RED]);
  });

  test('backs that differ only in what is clipped away from the edge still share their cuts', async () => {
    const wide = { left: '-9mm', right: '-9mm', background: '{{tint}}' };
    const files = {
      [DECK]: 'back: t\ncards: [{ name: A, tint: red, count: 4 }, { name: B, tint: blue, count: 5 }]',
      [TEMPLATE]: JSON.stringify({ padding: '5mm', stack: [{ overflow: 'hidden', stack: [wide] }] }),
    };
    expect((await built(files, { paper: 'letter' })).pages).toHaveLength(2);
  });
});

describe('values', () => {
  const shown = async (text, card = {}) => (await printed({ text }, [{ name: 'Ace', ...card }])).text;

  test.each([
    ['{{upper name}} {{lower name}}', {}, 'ACE ace'],
    ['{{join tags "/"}}; {{tags}}', { tags: ['a', 'b'] }, 'a/b; a, b'],
    ['a {{icon}} {{upper}}', { icon: 'mine', upper: 'too' }, 'a mine too'],
    ['{{#if n}}yes{{else}}no{{/if}}', { n: 0 }, 'yes'],
    ['{{#if n}}yes{{else}}no{{/if}}', { n: false }, 'no'],
    ['{{#if (gt n 9)}}big{{/if}} {{n}}', { n: '+10' }, 'big +10'],
    ['{{#each tags}}{{name}}:{{this}} {{/each}}', { tags: ['a', 'b'] }, 'Ace:a Ace:b'],
    ['{{#each tags as |tag n|}}{{n}}{{tag}}{{#unless @last}}+{{/unless}}{{/each}}', { tags: ['a', 'b'] }, '0a+1b'],
    ['{{#each stats}}{{@key}}={{this}}/{{../name}} {{/each}}', { stats: { hp: 2 } }, 'hp=2/Ace'],
    [
      '{{#each none}}x{{else}}empty{{/each}} {{#with stats}}{{hp}}{{@root.name}}{{/with}}',
      { stats: { hp: 2 } },
      'empty 2Ace',
    ],
    [
      '{{#if a}}A{{else if b}}B{{else}}C{{/if}} {{~! note ~}} {{tags.[1]}}{{tags.length}}',
      { b: 1, tags: ['x', 'y'] },
      'By2',
    ],
    ['{{@game.title}} {{@deck.id}} {{@index}}/{{@total}}', {}, 'Game deck 1/1'],
    ['{{add n 0.2}} {{[two words]}}', { n: 0.1, 'two words': '<&>' }, '0.3 <&>'],
    ['{{round -0.4}} {{round 1.005 2}} {{round 2 1}}', {}, '0 1.01 2.0'],
    ['x{{name.constructor}}{{lookup name "constructor"}}', {}, 'x'],
  ])('%s', async (text, card, expected) => expect(await shown(text, card)).toBe(expected));

  test('if drops a box for absent, empty and false, and keeps it for 0', async () => {
    const cards = [{ name: 'A' }, { name: 'B', n: '' }, { name: 'C', n: false }, { name: 'D', n: 0 }];
    const { pages } = await printed({ column: [{ if: '{{n}}', text: '{{name}}' }] }, cards);
    expect(pages.map(({ text }) => text)).toEqual(['', '', '', 'D']);
  });

  test('each, repeat and use make boxes', async () => {
    const column = [
      { each: '{{tags}}', as: 'tag', use: 'part', with: { label: '{{@number}}-{{tag}}' }, 'font-size': '20pt' },
      { repeat: '{{pips}}', text: 'pip' },
    ];
    const files = { 'templates/part.yaml': 'text: "[{{label}}]"\nfont-size: 5pt\n' };
    const { pages, text } = await printed({ column }, [{ tags: ['x', 'y'], pips: 3 }], files);
    expect(text).toBe('[1-x] [2-y] pip pip pip');
    expect(pages[0].runs[0].size).toBeCloseTo(20);
  });

  test('--hide leaves a field off, in any template', async () => {
    expect(
      (await printed({ text: '{{name}} {{secret}}' }, [{ name: 'Ace', secret: 'x' }], {}, { hide: ['secret'] })).text,
    ).toBe('Ace');
  });
});

describe('a fault in a template is reported once, at its line', () => {
  test.each([
    ['backgrund: red', 'unknown-key', /background/],
    ['background: redd', 'unknown-color', /"red"/],
    ['width: 10', 'bad-value', /10mm/],
    ['width: -5mm', 'bad-value', /zero or more/],
    ['text-align: centre', 'bad-value', /"center"/],
    ['font-family: nope', 'unknown-font', /fonts|body/],
    ['icon: game-icons:lockpick', 'unknown-icon', /lockpicks/],
    ['image: nope.png', 'missing-file', /./],
    ['text: "{{#if name}}open"', 'bad-template', /Close/],
    ['text: "{{uper name}}"', 'bad-template', /"upper"/],
    ['text: "{{> other}}"', 'bad-template', /use/],
    ['text: "{nope} {{name}}"', 'unknown-icon', /icons/],
    ['text: "忍 {{name}}"', 'missing-glyph', /TTF/],
    ['use: t', 'bad-template', /circle/],
    ['use: nope', 'unknown-template', /Create/],
    ['height: 200mm', 'box-overflow', /smaller/],
    ['left: 2mm', 'bad-template', /stack/],
    ['repeat: 1e9', 'over-limit', /less/],
    ['{ text: "{{name}}", height: 1mm }', 'text-overflow', /enlarge/],
  ])('%s', async (line, code, hint) => {
    const found = await problemsOf(`column:\n  - text: "{{name}}"\n  - ${line}\n`, THREE);
    expect(found).toMatchObject([{ code, file: TEMPLATE, line: 3, hint: expect.stringMatching(hint) }]);
  });
});

test("a value that only one card gets wrong is that card's fault", async () => {
  const found = await problemsOf({ background: '{{tint}}' }, [
    { name: 'A', tint: 'red' },
    { name: 'B', tint: 'bleu' },
  ]);
  expect(found).toMatchObject([{ code: 'unknown-color', file: DECK, line: 6, record: 'b' }]);
});

test('a box that only one card pushes out is reported at that card', async () => {
  const found = await problemsOf({ column: [{ text: '{{text}}' }] }, [
    { name: 'A', text: 'ok' },
    { name: 'B', text: 'word '.repeat(400) },
  ]);
  expect(found).toMatchObject([{ code: 'box-overflow', file: DECK, line: 6, hint: expect.stringContaining(TEMPLATE) }]);
});

test('low ink drops fills, darkens the text that stood on them, and turns a white icon light grey', async () => {
  const template = {
    background: 'black',
    color: 'white',
    column: [
      { text: '█', 'font-size': '20mm' },
      { icon: 'game-icons:plain-square', height: '40mm' },
    ],
  };
  const { at } = await (await built(templated(template), { layout: 'single', bleed: '0', ink: 'low' })).pixels(0);
  expect(at(50, 80)).toEqual(WHITE);
  expect(Math.max(...at(7, 12))).toBeLessThan(60);
  expect(Math.max(...at(31, 44))).toBe(210);
});

test('a card is laid out the same whatever was laid out before it', async () => {
  const row = [{ text: '{{tag}}' }, { text: '{{text}}', 'min-font-size': '6pt' }];
  const template = {
    column: [{ row }, { text: '{{text}}' }, { grow: 1, text: '{{tag}}', 'vertical-align': 'bottom' }],
  };
  const cards = Array.from({ length: 24 }, (_, index) => ({
    tag: 'W'.repeat(1 + (index % 3)),
    text: 'some words '.repeat(1 + ((index * 7) % 12)),
  }));
  const [forwards, backwards] = [await printed(template, cards), await printed(template, cards.toReversed())];
  expect(backwards.pages.toReversed()).toEqual(forwards.pages);
  expect(new Set(forwards.pages.map(({ runs }) => runs.length)).size).toBeGreaterThan(3);
});

test("a box's own column replaces the row of the template that it uses", async () => {
  const files = { 'templates/panel.yaml': 'padding: 5mm\nrow: [{ text: Theirs }]\n' };
  expect((await printed({ use: 'panel', column: [{ text: 'Mine' }] }, undefined, files)).text).toBe('Mine');
});

test('each and repeat on one box is an error', async () => {
  const problems = await problemsOf({ row: [{ each: ['a', 'b'], repeat: 2, text: '{{item}} {{name}}' }] });
  expect(problems.map(({ message }) => message)).toEqual(['a box cannot have both each and repeat']);
});
