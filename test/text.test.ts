import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { LineBreaker } from 'linebreak';
import { describe, expect, test } from 'vitest';
import { lineBreaks } from '../src/engine/text/breaks.ts';
import { escapeMarkup, parseMarkup } from '../src/syntax/markup.ts';
import { isDark, printed, problemsOf, SQUARE_SVG } from './support/cards.ts';
import { DECK, REPOSITORY } from './support/project.ts';

const SHOW = { text: '{{text}}' };
const show = (text, box = {}, files = {}) => printed({ ...SHOW, ...box }, [{ name: 'Ace', text }], files);
const WITH_ICON = { 'data/games/g.yaml': 'title: Game\nicons: { dot: dot.svg }\n', 'data/games/dot.svg': SQUARE_SVG };

describe('markup', () => {
  const styled = (text) =>
    parseMarkup(text)[0]
      .spans.map((span) => `${span.bold ? 'B' : ''}${span.italic ? 'I' : ''}${span.token ? 'T' : ''}<${span.text}>`)
      .join('');

  test.each([
    ['a **b** *c*', '<a >B<b>< >I<c>'],
    ['***all***', 'BI<all>'],
    ['**a *b* c**', 'B<a >BI<b>B< c>'],
    ['**Cost:** 2', 'B<Cost:>< 2>'],
    ['2 * 3 * 4', '<2 ><*>< 3 ><*>< 4>'],
    ['2*3*4', '<2><*><3><*><4>'],
    ['see note*', '<see note><*>'],
    ['\\{x} {coin}', '<{><x} >T<coin>'],
    ['- 1 speed', '<- 1 speed>'],
  ])('%s', (typed, expected) => expect(styled(typed)).toBe(expected));

  test('escaped text comes back whole, whatever is in it', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab *{}\\-/1') }).map((typed) => typed.trim());
    const whole = (typed) =>
      parseMarkup(escapeMarkup(typed))[0]
        .spans.map((span) => span.text)
        .join('') === typed;
    fc.assert(fc.property(text, whole), { seed: 1, numRuns: 2000 });
  });
});

test('lines break where the Unicode algorithm says, whichever path finds the breaks', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aZ09    .,:;!?-+$%()"«»/é語'), minLength: 1 });
  const agrees = (typed) => {
    expect(lineBreaks(typed)).toEqual([...new LineBreaker(typed)].map(({ position }) => position));
  };
  fc.assert(fc.property(text, agrees), { seed: 2, numRuns: 5000 });
});

test('Latin, Greek, Cyrillic, arrows, suits and ligatures can be copied out of the PDF', async () => {
  const words = ['Café', 'Ελλάδα', 'Привет', '→', '♠♥♦♣', 'office', 'Żółć'];
  const { text } = await show(words.join(' '));
  for (const word of words) expect(text).toContain(word);
});

test('Handlebars and HTML in card text are printed, not run', async () => {
  const { text } = await show('<b>x</b> &amp; \\{\\{name}}');
  expect(text).toBe('<b>x</b> &amp; {{name}}');
});

test('pairs are kerned', async () => {
  const width = async (text) => (await show(text, { 'font-size': '30pt' })).pages[0].runs[0].width;
  expect(await width('AVAV')).toBeLessThan((await width('AAVV')) - 0.1);
});

test('a right-to-left paragraph starts at the right, and keeps its numbers in order', async () => {
  const { runs } = (await show('שלום **123** עולם')).pages[0];
  const xOf = (word) => runs.find(({ text }) => text.includes(word)).x;
  expect(xOf('שלום')).toBeGreaterThan(xOf('123'));
  expect(xOf('123')).toBeGreaterThan(xOf('עולם'));
  expect(Math.max(...runs.map(({ x, width }) => x + width))).toBeCloseTo(63.5, 0);
});

test('alignment puts text at the left, the middle, the right, or both edges', async () => {
  const first = async (align, text = 'Word') => (await show(text, { 'text-align': align })).pages[0].runs;
  const [[left], [center], [right], justified] = await Promise.all([
    first('left'),
    first('center'),
    first('right'),
    first('justify', 'many words '.repeat(9)),
  ]);
  expect(left.x).toBeCloseTo(0, 1);
  expect(center.x + center.width / 2).toBeCloseTo(31.75, 1);
  expect(right.x + right.width).toBeCloseTo(63.5, 1);
  const last = justified.filter(({ y }) => y === justified[0].y).at(-1);
  expect(last.x + last.width).toBeCloseTo(63.5, 0);
});

test('a list item hangs under its own first line', async () => {
  const { runs } = (await show(`Pick:\n- ${'long '.repeat(15)}\n- short`)).pages[0];
  const lines = [...new Set(runs.map(({ y }) => y))].map((y) => runs.find((run) => run.y === y));
  expect(lines.map(({ text }) => text[0])).toEqual(['P', '•', 'l', '•']);
  expect(lines[2].x).toBeGreaterThan(2);
});

test('text shrinks to the largest size that fits, and stays in its box', async () => {
  const box = { stack: [{ ...SHOW, width: '40mm', height: '12mm', 'font-size': '12pt', 'min-font-size': '5pt' }] };
  const { pages } = await printed(box, [{ text: 'Short' }, { text: 'rather more words '.repeat(6) }]);
  expect(pages[0].runs[0].size).toBeCloseTo(12);
  expect(pages[1].runs[0].size).toBeLessThan(9);
  expect(pages[1].runs.at(-1).y).toBeGreaterThan(9);
  for (const { x, y, width } of pages[1].runs) expect([x + width <= 40.1, y <= 12]).toEqual([true, true]);
});

test.each([
  ['too many words', 'word '.repeat(200), {}, /needs .* of height/],
  ['one long word', 'W'.repeat(60), {}, /has a word/],
  ['too many lines', 'word '.repeat(30), { 'max-lines': 1 }, /max-lines is 1/],
])('%s is an error at the card that has it', async (_, text, extra, message) => {
  const found = await problemsOf({ stack: [{ ...SHOW, height: '20mm', ...extra }] }, [
    { name: 'Fine', text: 'ok' },
    { name: 'Wordy', text },
  ]);
  expect(found).toMatchObject([{ code: 'text-overflow', file: DECK, line: 6, record: 'wordy' }]);
  expect(found[0].message).toMatch(message);
  expect(found[0].message).toContain('"Wordy"');
});

test('a character in no font is an error that names it and the card', async () => {
  const found = await problemsOf(SHOW, [{ name: 'Ninja', text: 'a 忍 b' }]);
  expect(found).toMatchObject([{ code: 'missing-glyph', file: DECK, line: 5 }]);
  expect(found[0].message).toMatch(/"Ninja".*忍.*U\+5FCD/);
});

test('an icon sits as a letter would: alone, and with the full stop after it', async () => {
  const alone = await (await show('{dot}', { 'font-size': '20mm', 'text-align': 'center' }, WITH_ICON)).pixels(0);
  expect([isDark(alone.at(31.75, 12)), isDark(alone.at(18, 12)), isDark(alone.at(31.75, 24))]).toEqual([
    true,
    false,
    false,
  ]);
  const wrapped = await show('mmm {dot}.', { 'font-size': '16.5mm' }, WITH_ICON);
  const stop = wrapped.pages[0].runs.at(-1);
  expect([stop.text, stop.y > 25, stop.x > 17]).toEqual(['.', true, true]);
});

test('an unknown icon or reference is an error with the nearest name', async () => {
  const found = await problemsOf(SHOW, [{ name: 'Ace', text: '{dott} and {deck/acee}' }], WITH_ICON);
  expect(found.map(({ code, hint }) => [code, hint])).toEqual([
    ['unknown-icon', 'Did you mean "dot"?'],
    ['broken-reference', 'Did you mean "ace"?'],
  ]);
});

describe("a game's own font", () => {
  const font = readFileSync(`${REPOSITORY}/assets/fonts/DejaVuSans.ttf`);
  const files = (bytes) => ({
    'data/games/g.yaml': 'title: Game\nfonts:\n  body: my.ttf\n',
    'data/games/my.ttf': bytes,
  });

  test('is embedded, and bold is still darker where it has no bold file', async () => {
    const ink = async (text) => {
      const pdf = await show(text, { 'font-size': '40pt' }, files(font));
      expect(pdf.bytes.includes('DejaVuSans')).toBe(true);
      return (await pdf.pixels(0)).data.filter((channel) => channel < 100).length;
    };
    expect(await ink('**Bold**')).toBeGreaterThan(1.15 * (await ink('Bold')));
  });

  test.each([
    ['cut short', font.subarray(0, 100_000)],
    ['not a font', Buffer.from('<html>404</html>')],
    ['empty', Buffer.alloc(0)],
  ])('that is %s is an error at its line', async (_, bytes) => {
    expect(await problemsOf(SHOW, [{ text: 'x' }], files(bytes))).toMatchObject([
      { code: 'bad-font', file: 'data/games/g.yaml', line: 3 },
    ]);
  });
});
