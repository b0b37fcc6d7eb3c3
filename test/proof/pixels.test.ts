// The proof works from geometry. Here each verdict is held to what PDFium draws, with and without the words.
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { singleSheet } from '../../src/impose/index.ts';
import { printSettings } from '../../src/model/print.ts';
import { prepareKits } from '../../src/pipeline/prepare.ts';
import { renderSheets } from '../../src/pipeline/render.ts';
import { rasterise } from '../../src/render/raster.ts';
import { DECK, project } from '../support/project.ts';

const MM = 72 / 25.4;
const [SIDE, MARGIN, PER_MM] = [50, 12, 5];
const WORDS = 'Destroy 12';

const mm = (min, max) => fc.integer({ min, max }).map((length) => `${length}mm`);
const color = fc.constantFrom('white', 'black', 'navy', 'gold', 'crimson', '#fafafa');
const placed = { left: mm(-5, 35), top: mm(5, 30), width: mm(8, 40), height: mm(8, 30) };
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const tilt = optional(fc.constantFrom(-30, 15, 60));

const thing = fc.oneof(
  fc.record({
    ...placed,
    background: color,
    shape: fc.constantFrom('rect', 'circle', 'diamond', 'star'),
    rotate: tilt,
  }),
  fc.record({ ...placed, background: color, opacity: fc.constantFrom(0.2, 1) }),
  fc.record({ ...placed, 'border-width': fc.constantFrom('0.3pt', '3mm'), 'border-color': color }),
  fc.record({ ...placed, background: color.map((end) => `linear-gradient(to right, transparent 30%, ${end} 40%)`) }),
  fc.record({ ...placed, image: fc.constantFrom('../art/frame.png', '../art/halves.jpg', '../art/ring.svg') }),
  fc.record({ ...placed, 'border-width': fc.constantFrom('5mm 0', '0 0 0 6mm'), 'border-color': color }),
  fc.record({
    ...placed,
    'box-shadow': fc
      .tuple(fc.constantFrom('9mm 6mm', '-8mm 5mm 2mm', '0 0 3mm'), color)
      .map((parts) => parts.join(' ')),
  }),
  fc.record({ ...placed, icon: fc.constant('../art/ring.svg'), color }),
);

const design = fc.record({
  background: color,
  under: fc.array(thing, { maxLength: 2 }),
  over: fc.array(thing, { maxLength: 2 }),
  text: fc.record({
    left: mm(-6, 28),
    top: mm(12, 30),
    'font-size': fc.constantFrom('9pt', '13pt'),
    color,
    rotate: tilt,
    'text-stroke': optional(color.map((rim) => `0.7pt ${rim}`)).chain((rim) => fc.constantFrom(rim, undefined)),
  }),
  window: optional(fc.record({ width: mm(25, 50) })),
});

function templateOf({ background, under, over, text, window }) {
  const words = { ...text, text: WORDS, width: '28mm', height: '7mm', 'font-weight': 'bold' };
  // A tilted box is not fitted to the clip round it, so it can be cut by it.
  const held = window && text.rotate ? { ...window, left: 0, overflow: 'hidden', stack: [words] } : words;
  return JSON.stringify({ background, overflow: 'visible', stack: [...under, held, ...over] });
}

const svg = (body) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60" width="600" height="600">${body}</svg>`);
const RING = svg('<path fill-rule="evenodd" d="M0 0h60v60H0zM15 15h30v30H15z"/>');
const ART = {
  'art/ring.svg': RING,
  'art/frame.png': await sharp(RING).png().toBuffer(),
  'art/halves.jpg': await sharp(svg('<path d="M0 0h60v60H0z" fill="#fff"/><path d="M0 0h30v60H0z"/>'))
    .jpeg()
    .toBuffer(),
};

const mapText = (marks, change) =>
  marks.flatMap((mark) => {
    if (mark.kind === 'text') return change(mark);
    return mark.kind === 'group' && !mark.role ? { ...mark, marks: mapText(mark.marks, change) } : mark;
  });

/** The words alone, in black, with nothing to clip them. */
const wordsAlone = (marks) =>
  marks.flatMap((mark) => {
    if (mark.kind === 'text') return { ...mark, color: '#000000', stroke: undefined };
    return mark.kind === 'group' && !mark.role
      ? { ...mark, clip: undefined, opacity: 1, marks: wordsAlone(mark.marks) }
      : [];
  });

/** One Face for each letter, which has just that letter. */
function eachLetter(face) {
  return [...WORDS].flatMap((letter, index) => {
    const only = (run) => {
      const glyphs = run.words.flatMap((word) => word.glyphs);
      const x = run.x + run.size * glyphs.slice(0, index).reduce((total, { advance }) => total + advance, 0);
      return { ...run, x, words: [{ ...run.words[0], glyphs: [glyphs[index]] }] };
    };
    return letter === ' ' ? [] : { ...face, marks: mapText(wordsAlone(face.marks), only) };
  });
}

/** An outlined letter is read by its own colour or by its outline's, so it is lost only where neither would show. */
const inOutlineColor = (run) => ({ ...run, color: run.stroke?.color ?? run.color });

/** For the worst letter, the share of its ink that leaves no trace on the card. */
async function worstLoss(face) {
  const variants = [inOutlineColor, () => []].map((change) => ({ ...face, marks: mapText(face.marks, change) }));
  const faces = [face, ...variants, ...eachLetter(face)];
  const pdf = await renderSheets(
    faces.map((one) => singleSheet(one, MARGIN * MM)),
    '',
    printSettings(),
  );
  const side = (SIDE + 2 * MARGIN) * PER_MM;
  const pictures = [];
  for await (const { data } of rasterise(
    Buffer.concat(pdf),
    faces.map(() => ({ width: side, height: side })),
  ))
    pictures.push(data);
  const [printed, rimmed, bare, ...letters] = pictures;
  const isOnCard = (at) =>
    [at % side, Math.floor(at / side)].every((along) => along >= MARGIN * PER_MM && along < side - MARGIN * PER_MM);
  const shows = (at) =>
    isOnCard(at) &&
    [printed, rimmed].some((one) => [0, 1, 2].some((part) => Math.abs(one[4 * at + part] - bare[4 * at + part]) > 16));
  const lossOf = (letter) => {
    let [ink, lost] = [0, 0];
    for (let at = 0; at < side * side; at++) {
      if (letter[4 * at] > 60) continue;
      ink++;
      if (!shows(at)) lost++;
    }
    return ink === 0 ? 1 : lost / ink;
  };
  return Math.max(...letters.map(lossOf));
}

test('text is reported as hidden when a letter is lost from the picture, and not when all of it shows', async () => {
  const designs = fc.sample(design, { seed: Number(process.env.SEED ?? 1), numRuns: 160 });
  const files = designs.flatMap((one, index) => [
    [`templates/t${index}.yaml`, templateOf(one)],
    [DECK.replace('deck', `d${index}`), `{ template: t${index}, back: none, size: ${SIDE}mm, cards: [{ name: A }] }`],
  ]);
  const { kits, problems } = await prepareKits({ root: project({ ...ART, ...Object.fromEntries(files) }) });
  const diagnostics = problems.list();
  expect(diagnostics.filter(({ code }) => !['hidden-text', 'low-contrast'].includes(code))).toEqual([]);

  // An icon box that is lost on its ground has the same code, and is no verdict on the text.
  const onText = diagnostics.filter(({ message }) => !message.endsWith(': an icon is the same colour as its ground'));
  const verdicts = [];
  for (const { component, front } of kits[0].items) {
    const isReported = onText.some((one) => one.component === component.id && one.code === 'hidden-text');
    verdicts.push({ isReported, loss: await worstLoss(front), template: templateOf(designs[component.id.slice(1)]) });
  }
  // Between the two, a letter has lost a corner, and either verdict is fair.
  const [whole, lost] = [verdicts.filter(({ loss }) => loss < 0.05), verdicts.filter(({ loss }) => loss > 0.7)];
  expect(whole.filter(({ isReported }) => isReported)).toEqual([]);
  expect(lost.filter(({ isReported }) => !isReported)).toEqual([]);
  expect(Math.min(whole.length, lost.length)).toBeGreaterThan(25);
});
