import { describe, expect, it } from 'vitest';
import { transformPoint } from '../src/geometry/shapes.ts';
import { inInk } from '../src/ink/low-ink.ts';
import { wordsOn } from '../src/model/face/face-text.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { layersOf } from '../src/scene/layers.ts';
import { printed, problemsOf, templated } from './support/cards.ts';
import { translated } from './support/catalogue.ts';
import { timesIn } from './support/pdf.ts';
import { previewOf } from './support/preview.ts';
import { built, diagnosticsOf, project } from './support/project.ts';

const ring = (...boxes) => ({ stack: [{ left: 0, top: 0, width: '100pt', height: '100pt', stack: boxes }] });
const curved = (text, side = 'top', more = {}) => ({ text, 'text-curve': side, 'font-size': '10pt', ...more });
const codesOf = async (template) => (await problemsOf(template)).map(({ code }) => code);

async function faceOf(template) {
  const { kits } = await prepareKits({ root: project(templated(template)) });
  return kits[0].items[0].front;
}

/** Each letter, with the middle of its baseline measured from the ring's centre. */
const lettersOn = (face) =>
  layersOf(face.marks)
    .filter(({ mark }) => mark.kind === 'text')
    .map(({ mark: { x, y, size, words }, placing: { matrix } }) => {
      const at = transformPoint({ x: x + (words[0].width * size) / 2, y }, matrix);
      return {
        text: words[0].text,
        size,
        x: at.x - 50,
        y: at.y - 50,
        start: transformPoint({ x, y }, matrix).x,
        matrix,
      };
    });

describe('text on a curve', () => {
  it.each([
    ['top', -1],
    ['bottom', 1],
  ])('follows the %s inside the padding, centred and upright', async (side, down) => {
    const letters = lettersOn(await faceOf(ring(curved('HHHHHHH', side, { padding: '5pt' }))));
    const radii = letters.map(({ x, y }) => Math.hypot(x, y));
    for (const radius of radii) expect(radius).toBeCloseTo(radii[0], 1);
    // Capitals are centred in a ring 12pt thick.
    expect(radii[0]).toBeCloseTo(39 + down * 3.45, 0);
    expect(letters[3].x).toBeCloseTo(0, 1);
    expect(letters[0].x).toBeCloseTo(-letters[6].x, 1);
    expect(letters[0].x).toBeLessThan(0);
    for (const { x, y, matrix } of letters) {
      expect(Math.sign(y)).toBe(down);
      expect(matrix[0]).toBeGreaterThan(0);
      expect(matrix[0] * x + matrix[1] * y).toBeCloseTo(0, 1);
    }
  });

  it('keeps kerning, and each mark with its letter in either direction', async () => {
    const gapIn = async (text) => {
      const [a, b] = lettersOn(await faceOf(ring(curved(text))));
      return b.start - a.start;
    };
    expect(await gapIn('To')).toBeLessThan((await gapIn('TH')) - 0.1);
    const texts = lettersOn(await faceOf(ring(curved('x\u0301y \u05e9\u05b8\u05dc')))).map(({ text }) => text);
    expect(texts).toEqual(['x\u0301', 'y', '\u05dc', '\u05b8\u05e9']);
  });

  it('is aligned in its half', async () => {
    const xs = async (align) =>
      lettersOn(await faceOf(ring(curved('1 2', 'top', { 'text-align': align })))).map(({ x }) => Math.round(x / 40));
    expect([await xs('left'), await xs('right'), await xs('justify')]).toEqual([
      [-1, -1],
      [1, 1],
      [-1, 1],
    ]);
  });

  it('shrinks to its half, and is then an overflow', async () => {
    const letters = lettersOn(await faceOf(ring(curved('H'.repeat(22)))));
    expect(letters[0].size).toBeLessThan(10);
    expect(letters.every(({ y }) => y < 0)).toBe(true);
    expect(await codesOf(ring(curved('H'.repeat(50))))).toEqual(['text-overflow']);
    expect(await codesOf(ring(curved('H', 'top', { 'font-size': '80pt' })))).toEqual(['text-overflow']);
  });

  it('is read whole: on the face, in low ink, and once from the PDF', async () => {
    const seal = ring(
      curved('Illegal **mill**', 'top', { 'font-size': '6pt' }),
      curved('Full weight', 'bottom', { 'text-stroke': '0.4pt red' }),
    );
    const face = await faceOf(seal);
    expect(wordsOn(face)).toBe('Illegal mill\nFull weight');
    expect(lettersOn(inInk(face, 'low'))).toHaveLength(21);
    const { text, diagnostics } = await printed(seal);
    expect([timesIn(text, 'Illegal mill'), timesIn(text, 'Full weight'), diagnostics]).toEqual([1, 1, []]);
  });

  it("is found by the page's search", async () => {
    const site = await previewOf(project(templated(ring(curved('Royal Mint')))));
    expect((await site.json('search', { search: '"royal mint"' })).keys).toHaveLength(1);
  });

  it('is translated whole', async () => {
    const root = project(templated(ring(curved('Royal Mint'))));
    await translated(root, { 'Royal Mint': 'Alte Münze' });
    expect((await built(root, { lang: 'de' })).text).toContain('Alte Münze');
  });

  it('is proofread where it lies', async () => {
    const disc = (top) => ({ left: '30pt', top, width: '40pt', height: '40pt', background: 'black' });
    expect(await codesOf(ring(curved('Royal Mint of Avalon'), disc('30pt')))).toEqual([]);
    const [covered] = await problemsOf(ring(curved('Royal Mint of Avalon'), disc(0)));
    expect(covered.message).toMatch(/"Royal Mint of Avalon" is hidden by a box/);
    const [met] = await problemsOf(ring(curved('H'.repeat(32)), curved('M'.repeat(18), 'bottom')));
    expect(met.message).toMatch(/H+" is hidden by the text "M+"/);
  });

  it("is held to a round token's cut", async () => {
    const token = async (template) =>
      (
        await diagnosticsOf({
          'data/pieces/g/coins.yaml': 'shape: circle\nsize: 30mm\ntemplate: t\npieces: [{ name: One }]',
          'templates/t.yaml': JSON.stringify(template),
        })
      ).map(({ code }) => code);
    expect(await token(curved('One gold crown'))).toEqual([]);
    const high = curved('One gold crown', 'top', { top: '-3mm', height: '30mm' });
    expect(await token({ overflow: 'visible', stack: [high] })).toEqual(['outside-cut']);
  });

  it('is refused on a box that holds others', async () => {
    expect(await codesOf({ 'text-curve': 'top', column: [{ text: 'A' }] })).toEqual(['bad-template']);
  });
});
