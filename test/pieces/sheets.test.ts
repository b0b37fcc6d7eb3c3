import { describe, expect, test } from 'vitest';
import { MM } from '../../src/model/length.ts';
import { timesIn } from '../support/pdf.ts';
import { built, DECK, diagnosticsOf } from '../support/project.ts';
import { errorsOf, game, inMm, itemsOf, PIECES, runsOf } from './support.ts';

const CARDS = { [DECK]: 'cards: [{ name: Axe, cost: 2 }, { name: Bow, cost: 3 }]' };

const FORM = `kind: form
title: Dossier
per-player: true
parts:
  - row: [Agent, Firm]
  - heading: Skills
  - { label: Stance, ticks: [Plots, Meddles] }
  - { each: deck, label: "{{item}} {{item.cost}}", ticks: 3 }
  - { table: [Aspect, Rating], lines: 2 }
  - { label: Fame, track: 8-11 }
  - { text: "For {{seat}} eyes" }
  - { area: 15mm, label: Sketch }
`;

describe('forms', () => {
  test.each(['full', 'low'])('every part is printed for each seat, in %s ink', async (ink) => {
    const { text } = await built(game(FORM, CARDS), { ink, only: ['bits'] });
    for (const words of ['Dossier', 'Firm', 'Skills', 'Meddles', 'Axe 2', 'Bow 3', 'Rating', '8 9 10 11', 'Sketch'])
      expect(timesIn(text, words), words).toBe(2);
    expect(text).toContain('For Blue eyes');
  });

  test('a record can set the number of tick boxes, and all records get one size', async () => {
    const pieces =
      '{ kind: form, parts: [{ ticks: "{{hits}}" }], pieces: [{ name: A, hits: 3 }, { name: B, hits: 40 }] }';
    const items = await itemsOf(pieces);
    const ticks = ({ front }) => front.marks.filter(({ fill, stroke }) => fill === '#ffffff' && stroke).length;
    expect(items.map(ticks)).toEqual([3, 40]);
    expect(inMm(items[0].front)).toEqual(inMm(items[1].front));
  });

  test('a slip in a field’s name is a warning', async () => {
    const diagnostics = await diagnosticsOf(
      game('{ kind: form, parts: ["{{hitz}}"], pieces: [{ name: A, hits: 3 }] }'),
    );
    expect(diagnostics).toMatchObject([{ code: 'absent-field', hint: 'Did you mean "hits"?' }]);
  });

  test('a size that is too small says what would do', async () => {
    const [error, ...others] = await errorsOf(`size: 95mm x 40mm\n${FORM}`, CARDS);
    expect([error.code, error.line, others]).toEqual(['box-overflow', 1, []]);
    const needed = /needs ([\d. x]+mm)/.exec(error.message)[1];
    expect(await errorsOf(`size: ${needed}\n${FORM}`, CARDS)).toEqual([]);
  });

  test.each([
    ['{ slot: dek }', 'broken-reference'],
    ['{ each: dek, lines: 1 }', 'broken-reference'],
    ['{ ticks: 2, track: 1-3 }', 'bad-value'],
    ['{ ticks: -2 }', 'bad-value'],
    ['{ area: tall }', 'bad-value'],
    ['{ tiks: 2 }', 'unknown-key'],
    ['{ label: "{{#if x}}" }', 'bad-template'],
    ['{ label: "{nothing}" }', 'unknown-icon'],
    ['{ ticks: 1000000 }', 'over-limit'],
    ['{ count: 100, row: [{ count: 100, row: [{ count: 100, lines: 100 }] }] }', 'over-limit'],
  ])('%s is an error at its line', async (part, code) => {
    const errors = await errorsOf(`kind: form\nper-player: true\nparts:\n  - Name\n  - ${part}`, CARDS);
    expect(errors).toMatchObject([{ code, file: PIECES, line: 5 }]);
  });
});

describe('mats', () => {
  const TABLE = 'kind: mat\nparts:\n  - { each: [A, B, C], row: [{ count: 5, slot: deck, label: "Slot{{item}}" }] }';

  test('a slot is 2 mm larger than its card', async () => {
    const [{ front }] = await itemsOf('{ kind: mat, parts: [{ slot: deck }] }', CARDS);
    const { path, strokeWidth } = front.marks.find(({ dash }) => dash);
    const xs = path.flatMap((step) => step.at(-2) ?? []);
    expect(
      (Math.max(...xs.filter(Number.isFinite)) - Math.min(...xs.filter(Number.isFinite)) + strokeWidth) / MM,
    ).toBeCloseTo(65.5, 1);
  });

  test.each(['duplex', 'fold', 'fronts'])(
    'in %s, a large one is tiled between its slots, at true size',
    async (layout) => {
      const { pages, text } = await built(game(TABLE, CARDS), { layout, only: ['bits'] });
      expect(timesIn(text, 'Slot')).toBe(15);
      expect(pages.filter((page) => page.text.includes('Slot')).length).toBeGreaterThan(1);
      const page = pages.find((one) => runsOf(one, 'Slot1').length > 0 && runsOf(one, 'Slot2').length > 0);
      const [[first], [second]] = [runsOf(page, 'Slot1'), runsOf(page, 'Slot2')];
      expect(Math.hypot(second.x - first.x, second.y - first.y)).toBeCloseTo(68.5, 0);
    },
  );

  test('on large paper it is one page', async () => {
    const { pages } = await built(game(TABLE, CARDS), { layout: 'fronts', paper: 'a2', only: ['bits'] });
    expect(pages.map(({ text }) => timesIn(text, 'Slot'))).toEqual([15]);
  });

  test('a tiled mat keeps its back', async () => {
    const pieces = '{ kind: mat, size: 300mm, pieces: [{ name: Day, reverse: Night }] }';
    const { pages } = await built(game(pieces), { layout: 'fronts' });
    expect(['Day', 'Night'].map((word) => pages.flatMap((page) => runsOf(page, word)).length)).toEqual([1, 1]);
  });
});

test('each and count on one part is an error', async () => {
  const errors = await errorsOf('{ kind: form, parts: [{ each: [A, B], count: 2, label: "{{item}}" }] }');
  expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining('cannot have both each and count')]);
});

test("a mat's slot prints the title of what it holds as it was typed", async () => {
  const files = {
    [DECK]: 'title: "*Stars* {and} more"\ncards: [{ name: Axe }]',
    [PIECES]: 'kind: mat\nparts: [{ slot: deck }]',
  };
  expect((await built(files, { layout: 'single' })).pages.at(-2).text).toContain('*Stars* {and} more');
});
