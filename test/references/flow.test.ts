import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { build } from '../../src/index.ts';
import { SHAPES } from '../../src/model/box-properties.ts';
import { printed, problemsOf, templated } from '../support/cards.ts';
import { readPdf } from '../support/pdf.ts';
import { DECK, project } from '../support/project.ts';
import { expectReference, picturesOf } from '../support/references.ts';

const LONG =
  'Deal three damage to every enemy unit, then draw two cards and discard one. If you control a tower, gain four coins and take another turn after this one.';
const SHORT = 'Deal three damage to every enemy unit, then draw.';
const HEBREW = 'שלום עולם זהו טקסט ארוך שנכתב מימין לשמאל וממשיך עוד כמה שורות עד הסוף';
const DISC = { shape: 'circle', width: '36mm', height: '36mm', background: 'wheat' };

const runsOf = async (template, cards?) => (await printed(template, cards)).pages[0].runs;
const wordsOf = (runs) => runs.map(({ text }) => text.trim()).join(' ');

/** Each box on a small card of its own. */
async function expectBoxes(name, boxes) {
  const cards = boxes.map((_, index) => ({ name: `${index}` }));
  const stack = boxes.map((box, index) => ({ if: `{{eq @index ${index + 1}}}`, ...box }));
  const files = templated({ padding: '2mm', stack }, cards);
  files[DECK] += 'size: 40mm x 40mm\n';
  await expectReference(`effects/${name}`, await picturesOf(project(files), {}, { perMm: 5.5 }));
}

describe('text in a shape', () => {
  test('follows the outline', async () => {
    const centred = { 'text-align': 'center', 'vertical-align': 'middle' };
    const title = { text: 'Lightning Storm', 'font-weight': 'bold', 'font-size': '11pt' };
    await expectBoxes('shaped-text', [
      { ...DISC, text: LONG },
      { ...DISC, ...centred, text: LONG, padding: '1mm', 'border-width': '1pt' },
      { ...DISC, text: LONG, 'text-align': 'justify', shape: 'hex' },
      { ...DISC, ...centred, text: SHORT, shape: 'triangle' },
      { ...DISC, text: SHORT, shape: 'shield', 'vertical-align': 'bottom', 'text-align': 'right' },
      { ...DISC, text: '- Draw two cards\n- Discard one of them\n- Take a turn', shape: 'diamond' },
      { ...DISC, text: HEBREW },
      { ...DISC, ...centred, text: SHORT, path: 'M50 100 C-60 30 20 -30 50 20 C80 -30 160 30 50 100 Z' },
      { ...DISC, 'text-align': 'center', gap: '1mm', column: [title, { text: SHORT }] },
      {
        ...DISC,
        'text-align': 'center',
        'justify-content': 'center',
        column: [title, { text: LONG, 'font-size': '8pt' }],
      },
      { ...DISC, shape: 'triangle', stack: [{ rotate: 90, text: SHORT }] },
      { top: 0, 'border-radius': '8mm', background: 'wheat', text: LONG },
    ]);
  });

  test('leaves no ink outside it, and loses no word', async () => {
    const box = fc.record({
      shape: fc.constantFrom(...SHAPES),
      width: fc.integer({ min: 44, max: 58 }).map((size) => `${size}mm`),
      height: fc.integer({ min: 44, max: 70 }).map((size) => `${size}mm`),
      'text-align': fc.constantFrom('left', 'center', 'right', 'justify'),
      'vertical-align': fc.constantFrom('top', 'middle', 'bottom'),
      'line-height': fc.constantFrom(1, 1.2, 1.6),
      'min-font-size': fc.constant('4pt'),
    });
    const holds = async (keys, isNested) => {
      const content = isNested ? { column: [{ text: LONG }] } : { text: LONG };
      const shape = { ...keys, ...content, left: '2mm', top: '2mm', background: '#0f0', color: '#000' };
      const { pages, pixels } = await printed({ background: '#f00', stack: [shape] });
      expect(wordsOf(pages[0].runs).replace(/ +/g, ' ')).toBe(LONG);
      const bare = await printed({ background: '#f00', stack: [{ ...shape, text: undefined, column: undefined }] });
      const [{ data }, { data: ground }] = [await pixels(0), await bare.pixels(0)];
      expect(data.filter((red, at) => at % 4 === 0 && ground[at] === 255 && red < 200).length).toBe(0);
    };
    await fc.assert(fc.asyncProperty(box, fc.boolean(), holds), { seed: 3, numRuns: 16 });
  });

  test.each([
    { shape: 'circle', width: '7mm', height: '7mm', text: '10', 'font-size': '12pt' },
    { shape: 'star', width: '12mm', height: '12mm', text: '3' },
    { shape: 'diamond', width: '8mm', height: '8mm', stack: [{ text: '8' }] },
    { 'border-radius': '9mm', padding: '0.3mm 1mm', text: 'Flying' },
  ])('stays just where it is if it is inside already: %j', async (keys) => {
    const box = { left: '9mm', top: '9mm', background: 'gold', 'text-align': 'center', 'vertical-align': 'middle' };
    const square = { ...box, ...keys, shape: undefined, 'border-radius': undefined };
    expect(await runsOf({ stack: [{ ...box, ...keys }] })).toEqual(await runsOf({ stack: [square] }));
  });

  test.each([
    ['has a ground of its own', {}, [{ top: 0, left: 0, background: 'red', text: 'New' }]],
    [
      'lies on a ribbon',
      {},
      [
        { height: '5mm', background: 'red' },
        { height: '5mm', text: 'New' },
      ],
    ],
    ['may stick out', { overflow: 'visible' }, [{ text: 'New' }]],
    [
      'is a watermark',
      { overflow: 'hidden' },
      [
        { opacity: 0.2, text: 'New', 'font-size': '20pt' },
        { text: 'Ace', left: '14mm', top: '16mm' },
      ],
    ],
    ['is allowed to be hidden', { overflow: 'hidden' }, [{ allow: 'hidden-text', text: 'New' }]],
  ])('is left alone if it %s', async (_, keys, stack) => {
    const inside = (shape) => runsOf({ padding: '5mm', column: [{ ...DISC, shape, ...keys, stack }] });
    expect(await inside('circle')).toEqual(await inside('rect'));
  });

  test('keeps inside it if it is faded, and too small for a watermark', async () => {
    const at = (opacity) =>
      runsOf({ padding: '5mm', column: [{ ...DISC, overflow: 'hidden', stack: [{ opacity, text: 'New' }] }] });
    expect(await at(0.45)).toEqual(await at(1));
  });

  test('is left alone if it is put outside a clip, and is then reported', async () => {
    const inside = async (shape) => {
      const box = { ...DISC, shape, overflow: 'hidden', stack: [{ left: '-1mm', text: 'New' }] };
      const root = project(templated({ padding: '5mm', column: [box] }));
      const { diagnostics, files } = await build({ root, layout: 'single', draft: true, cover: false });
      expect(diagnostics).toMatchObject([{ code: 'hidden-text', message: expect.stringContaining('is clipped') }]);
      return (await readPdf(readFileSync(files[0].path))).pages[0].runs;
    };
    const runs = await inside('circle');
    expect(wordsOf(runs)).toContain('New');
    expect(runs).toEqual(await inside('rect'));
  });

  test('is an error where it fits the box but not the shape', async () => {
    expect(
      await problemsOf({ column: [{ ...DISC, shape: 'star', text: '{{text}}' }] }, [{ text: LONG }]),
    ).toMatchObject([{ code: 'text-overflow', file: DECK, message: expect.stringContaining('inside the shape') }]);
  });
});

describe('text in a clipped panel', () => {
  const panel = (height, ...texts) => ({
    column: [{ height, overflow: 'hidden', column: texts.map((text) => ({ text })) }],
  });

  test('shrinks until all of it shows', async () => {
    const runs = await runsOf(panel('13.5mm', LONG, 'It waits.'));
    expect(wordsOf(runs)).toBe(`${LONG} It waits.`);
    expect(runs.at(-1).y).toBeLessThan(13.5);
  });

  test('is an error if that is not enough', async () => {
    expect(await problemsOf(panel('8mm', '{{text}}'), [{ text: LONG }])).toMatchObject([
      { code: 'text-overflow', message: expect.stringContaining('clipped box') },
    ]);
  });
});

describe('wrap-around', () => {
  const BADGE = { width: '12mm', height: '12mm', shape: 'circle', background: 'gold', 'wrap-around': '1mm' };
  const NUMBER = { width: '12mm', height: '12mm', text: '7', 'text-align': 'center', 'vertical-align': 'middle' };

  test('suits every alignment, lists and right-to-left text', async () => {
    const round = (text, place, keys = {}) => ({
      'font-size': '8pt',
      stack: [
        { text, ...keys },
        { ...BADGE, ...place },
      ],
    });
    const [topLeft, topRight] = [
      { top: 0, left: 0 },
      { top: 0, right: 0 },
    ];
    const list = (text) => `- ${text}\n- ${text}`;
    await expectBoxes('wrap-around', [
      round(LONG, topLeft),
      round(LONG, topRight, { 'text-align': 'right' }),
      round(LONG, { top: '8mm', left: 0, shape: 'diamond' }, { 'text-align': 'center' }),
      round(LONG, { top: '8mm', right: 0, shape: 'rect' }, { 'text-align': 'justify' }),
      round(list(SHORT), topLeft),
      round(list(HEBREW.slice(0, 45)), topRight, { 'text-align': 'justify' }),
      round(LONG, { bottom: 0, right: 0 }, { 'vertical-align': 'bottom' }),
      round(LONG, { top: '8mm', left: '2mm', shape: 'triangle', rotate: 90 }),
      {
        stack: [
          { ...BADGE, ...topLeft },
          { ...NUMBER, ...topLeft },
          { column: [{ text: SHORT }, { text: 'It waits.', background: 'pink' }] },
        ],
      },
      {
        stack: [
          { ...topLeft, text: 'O', 'font-size': '26pt', 'line-height': 0.8, 'wrap-around': '0.5mm' },
          { text: `nce: ${SHORT}` },
        ],
      },
      { ...DISC, ...round(SHORT, { top: '12mm', left: '2mm' }) },
    ]);
  });

  test('is an error where no room is left', async () => {
    const stack = [{ text: '{{text}}' }, { ...BADGE, shape: 'rect', width: '60mm', height: '85mm' }];
    expect(await problemsOf({ stack }, [{ text: LONG }])).toMatchObject([
      { code: 'text-overflow', message: expect.stringContaining('round the box') },
    ]);
  });
});

describe('a crowded column', () => {
  const RULES = { text: '{{text}}', 'font-size': '10pt', 'min-font-size': '5pt' };
  const FLAVOUR = { text: 'It waits.', 'font-size': '7pt', 'min-font-size': '6pt' };
  const crowded = (...column) => ({ padding: '5mm', column: [{ height: '20mm', column }] });

  test.each([
    ['text', [FLAVOUR]],
    ['a growing text', [{ ...FLAVOUR, grow: 1 }]],
    ['a padded column', [{ padding: '1mm', column: [{ text: 'Lore' }, FLAVOUR] }]],
    ['a row', [{ row: [FLAVOUR] }]],
    ['a stack', [{ stack: [FLAVOUR] }]],
    ['several texts', [FLAVOUR, { ...FLAVOUR, 'min-font-size': '4pt' }, FLAVOUR]],
  ])('takes room from long text, and does not crush %s', async (_, short) => {
    const { pages } = await printed(crowded(RULES, ...short), [{ text: `${LONG} ${SHORT}` }, { text: 'Draw.' }]);
    expect(pages[0].runs.at(-1)).toMatchObject({ text: 'It waits.', y: expect.toSatisfy((y) => y < 25) });
    expect(pages[1].runs.at(-1).size).toBeCloseTo(7);
  });

  test('blames the long text where both cannot fit', async () => {
    const problems = await problemsOf(crowded(RULES, FLAVOUR), [{ text: LONG.repeat(6) }]);
    expect(problems).toMatchObject([{ code: 'text-overflow', file: DECK }]);
  });
});

describe('a soft hyphen', () => {
  const WORD = 'Schadens\u00adverhinderungs\u00admarken';
  const linesAt = async (width, text = WORD) => (await runsOf({ column: [{ width, text }] })).map((run) => run.text);

  test('shows only where the line breaks, and needs room there', async () => {
    expect(await linesAt('60mm')).toEqual(['Schadensverhinderungsmarken']);
    expect(await linesAt('24mm')).toEqual(['Schadens-', 'verhinderungs-', 'marken']);
    expect(await linesAt('36mm')).toEqual(['Schadensverhinderungs-', 'marken']);
    expect(await linesAt('33.8mm')).toEqual(['Schadens-', 'verhinderungsmarken']);
  });

  test('is drawn in any style, alignment and direction', async () => {
    const narrow = { width: '24mm', background: 'wheat', text: `Die ${WORD} des **${WORD}**` };
    await expectBoxes('soft-hyphen', [
      { ...narrow, 'text-align': 'justify' },
      {
        ...narrow,
        'text-align': 'right',
        text: '*Schadens*\u00adverhinderungs\u00admarken',
        'letter-spacing': '0.3pt',
      },
      { ...narrow, width: '12mm', text: 'אנציקלו\u00adפדיות רבות' },
      { ...DISC, 'text-align': 'center', text: narrow.text },
    ]);
  });
});
