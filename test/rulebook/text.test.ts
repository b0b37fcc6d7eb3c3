import { describe, expect, it } from 'vitest';
import { built, project } from '../support/project.ts';
import { BOOK, book, fence, problemsOf, runOf, words } from './support.ts';

describe('text', () => {
  it.each([
    ['<b>x</b> <!-- y -->', '<b>x</b> <!-- y -->'],
    ['2*3*4', '2*3*4'],
    ['[Action]: draw', '[Action]: draw'],
    ['~~kept~~ \\{coin} `{coin}`', '~~kept~~ {coin} {coin}'],
    ['one\ntwo', 'one two'],
    ['[the site](https://example.org/a)', 'the site (https://example.org/a)'],
    ['<https://example.org> end', 'https://example.org end'],
    ['```\n**raw** {x}\n```', '**raw** {x}'],
    ['{goods/silk} and {words/swift}', 'Silk and Swift'],
    ['{count goods}, {count goods/salt}, {count goods players=2}', '18, 8, 12'],
    ['{count goods kind=staple}, {count goods kind="fine cloth" cost=4}', '14, 4'],
    ['{value goods/silk.cost}, {value tables.limits.bonus}, {value game.players}', '04, +1, 2-3'],
    ['{value tables.words.slow.text}', 'Acts last.'],
    ['{contents}', 'Salt Goods 18 You also need Six-sided die 2'],
    ['7. a\n7. b', '7. a 8. b'],
  ])('prints %j', async (typed, printed) => {
    expect(words((await book(typed)).text)).toBe(`Game ${printed} Game 1`);
  });

  it('takes its title from a first heading', async () => {
    expect((await book('# Rules\n\nPlay.')).text).toBe('Rules Play. Game 1');
  });

  it('indents each level of a list', async () => {
    const [page] = (await book('- one\n  - two\n    - three')).pages;
    const [one, two, three] = ['one', 'two', 'three'].map((text) => page.runs.find((run) => run.text.includes(text)).x);
    expect(two - one).toBeCloseTo(three - two);
    expect(two - one).toBeGreaterThan(3);
  });

  it('prints the page of a heading, in links and in {toc}', async () => {
    const { pages } = await book(
      '{toc}\n\nSee [scores](#the-end).\n\n## Start\n\nGo.\n\n{page-break}\n\n## The end\n\nStop.',
    );
    expect(words(pages[0].text)).toContain('Start 1 The end 2 See scores (page 2).');
    expect(runOf(pages[1], 'The end')).toBeDefined();
  });

  it('is left out when one deck is built', async () => {
    const root = project({ [BOOK]: 'Rules text.', 'data/cards/g/a.yaml': 'cards: [{ name: Ace }]' });
    expect((await built(root)).text).toContain('Rules text.');
    expect((await built(root, { targets: ['data/cards/g/a.yaml'] })).text).not.toContain('Rules text.');
  });
});

describe('tables from the data', () => {
  it.each([
    ['from: goods', 'Name Kind Cost Count Salt staple 1 8 Timber staple 10 6 Silk fine cloth 04 4'],
    ['from: goods\ncolumns: [name]\nsort: -cost', 'Name Timber Silk Salt'],
    ['from: goods\ncolumns: { name: Good }\nwhere: { kind: staple }\ncaption: Cheap', 'Good Salt Timber Cheap'],
    ['from: limits', 'hand 3 bonus +1'],
    ['from: tables.words', 'Name Text Swift Acts first. Slow Acts last.'],
    ['from: beats', 'Ice Rain Fire win lose Ice tie'],
    ['from: beats.fire', 'Ice win Rain lose'],
    ['from: deals', 'Players Cards 2 7 3 5'],
  ])('prints %j', async (yaml, printed) => {
    expect((await book(fence('table', yaml))).text).toBe(`Game ${printed} Game 1`);
  });
});

describe('errors', () => {
  it.each([
    ['A coins line\nand {coins}.', 'unknown-icon', 2, 5, 'coin'],
    ['- a\n\n  > see {goods/slik}', 'broken-reference', 3, 9, 'silk'],
    ['{goods/gone}', 'broken-reference', 1, 1, 'count'],
    ['| a | b |\n| - | - |\n| 1 | {count good} |', 'broken-reference', 3, 7, 'goods'],
    ['x {count goods kind=stapel}', 'broken-reference', 1, 3, 'staple'],
    ['x {count goods knd=staple}', 'broken-reference', 1, 3, 'kind'],
    ['x {value goods/silk.cots}', 'broken-reference', 1, 3, 'cost'],
    ['x {value game.constructor}', 'broken-reference', 1, 3, 'title'],
    ['## Setup\n\n[x](#set-up)', 'broken-reference', 3, 5, '#setup'],
    ['| a |\n| - |\n| 1 | lost |', 'bad-rulebook', 3, 7, 'column'],
    ['## A ![b](c.png)', 'bad-rulebook', 1, 6, 'icons'],
    ['a\n\n![b](c.png)', 'missing-file', 3, 6, 'relative'],
    ['![b](../../../c.png)', 'outside-project', 1, 6, 'Copy'],
    ['a 漢', 'missing-glyph', 1, 3, 'fonts'],
    [`a\n\n${'m'.repeat(80)}`, 'text-overflow', 3, 1, 'space'],
    [`${'> '.repeat(200)}a`, 'text-overflow', 1, 1, 'Nest'],
    ['a\n\n```figure\nshow: goods\n\n## Lost', 'bad-rulebook', 3, 4, 'line of its own'],
    ['```figure\nshow: goods\ncaption: Salt```', 'bad-rulebook', 1, 4, 'line of its own'],
    [`\`\`\`figure\nshow: goods\n\nText.\n\n${fence('table', 'from: goods')}`, 'bad-rulebook', 1, 4, 'line of its own'],
    ['```check\n- assert: 1 == 1\n\nThen draw.\n', 'bad-rulebook', 1, 4, 'line of its own'],
    ['```figure\nshow: goods\n\nsied: back\n\n', 'unknown-key', 4, 1, 'side'],
    [fence('figur', 'show: goods'), 'bad-rulebook', 1, 4, 'figure'],
    [`a\n\n${fence('figure', 'caption: x')}`, 'bad-rulebook', 3, 1, 'one of'],
    [`a\n\n${fence('figure', 'show:\n  - goods/salt\n  - goods/slik')}`, 'broken-reference', 6, 5, 'silk'],
    ['> ```figure\n> show: goods\n> sied: back\n> ```', 'unknown-key', 3, 3, 'side'],
    [fence('figure', 'show: goods\nscale: 0.5'), 'bad-value', 3, 8, '60%'],
    [fence('figure', 'show: goods\ncount: 999999999'), 'over-limit', 2, 7, 'fewer'],
    [fence('figure', 'show: [{ show: goods, at: [1, 0] }]'), 'bad-value', 2, 27, '1mm'],
    [fence('figure', 'show: [goods, { show: goods, at: [0, 0] }]'), 'bad-rulebook', 1, 1, 'with'],
    [fence('table', 'from: limit'), 'broken-reference', 2, 7, 'limits'],
    [fence('table', 'from: goods\ncolumns: [name, cots]'), 'broken-reference', 3, 17, 'cost'],
    ['a '.repeat(500_001), 'over-limit', 1, 1, 'Shorten'],
  ])('points at fault %#', async (text, code, line, column, hint) => {
    expect(await problemsOf(text)).toMatchObject([
      { code, file: BOOK, line, column, hint: expect.stringContaining(hint) },
    ]);
  });
});
