import { describe, expect, test } from 'vitest';
import { splitAtTables } from '../src/syntax/pipe-tables.ts';
import { printed, problemsOf } from './support/cards.ts';
import { built, DECK } from './support/project.ts';

const runsOf = ({ pages }) => Object.fromEntries(pages[0].runs.map((run) => [run.text.trim(), run]));
const drawn = async (box, card = {}, files = {}) =>
  runsOf(await printed({ padding: '4mm', column: [box] }, [{ name: 'Ace', ...card }], files));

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

  test('reads alignment marks', () => {
    expect(splitAtTables('|a|b|c|d|\r\n|:-|:-:|—:|-|')[0].aligns).toEqual(['left', 'center', 'right', undefined]);
  });

  test.each(['2 | 3', 'Hit | Miss\n- | -', '| a | b |\n| c | d |', 'Track\n|---|---|', 'a | b\n---'])(
    '%j is no table',
    (text) => expect(splitAtTables(text)).toBeUndefined(),
  );
});
