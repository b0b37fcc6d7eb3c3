import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { printed, problemsOf, WHITE } from '../support/cards.ts';
import { EFFECTS } from '../support/effects.ts';
import { getDocument } from '../support/pdfjs.ts';
import { project } from '../support/project.ts';
import { expectReference, inBothInks } from '../support/references.ts';

const near = (grey) => WHITE.map(() => expect.toSatisfy((found) => Math.abs(found - grey) <= 8));
const BOX = { left: '10mm', top: '10mm', width: '30mm', height: '30mm' };
const pixelsOf = async (box, options) => (await printed({ stack: [box] }, undefined, undefined, options)).pixels(0);

test.each(Object.keys(EFFECTS))('%s, in both inks', async (name) => {
  await expectReference(`effects/${name}`, await inBothInks(project(EFFECTS[name]), { bleed: '3mm' }, { perMm: 6 }));
});

test('outlined and shadowed text is found once', async () => {
  const { bytes } = await printed({ text: 'Dragon', 'text-stroke': '1pt red', 'text-shadow': '2mm 4mm blue' });
  expect(execFileSync('pdftotext', ['-', '-'], { input: bytes }).toString().trim()).toBe('Dragon');
  const page = await (await getDocument({ data: new Uint8Array(bytes) }).promise).getPage(1);
  expect((await page.getTextContent()).items.map(({ str }) => str).join('')).toBe('Dragon');
});

test('an outline takes nothing from any letter of its text', async () => {
  const words = { ...BOX, text: 'mm**mm**mm\nmm*mm*mm', 'font-size': '12pt', 'line-height': 0.9, color: '#000' };
  const [plain, outlined] = await Promise.all(
    ['#00000001', '#f00'].map((rim) => pixelsOf({ ...words, 'text-stroke': `2mm ${rim}` })),
  );
  const reds = [];
  for (let x = 10; x < 40; x += 0.1)
    for (let y = 10; y < 20; y += 0.1) if (plain.at(x, y)[0] < 20) reds.push(outlined.at(x, y)[0]);
  expect(reds.length).toBeGreaterThan(200);
  expect(Math.max(...reds)).toBeLessThan(30);
  expect(outlined.at(9.2, 12)).toEqual([255, 0, 0]);
});

test("a box's shadow fades as a Gaussian of half its blur, and is not seen through the box", async () => {
  const pixels = await pixelsOf({ ...BOX, 'box-shadow': '10mm 0 6mm #000' });
  expect([25, 47, 50, 53, 60].map((x) => pixels.at(x, 25))).toEqual([255, 40, 128, 215, 255].map(near));
});

test('thick sides, and the ends of a rule, run into the bleed', async () => {
  const bar = { top: 0, height: '20mm', 'border-color': '#000' };
  const rule = await pixelsOf({ ...bar, 'border-width': '0 0 1mm 2mm' }, { bleed: '3mm' });
  expect([rule.at(1, 10), rule.at(68, 22.5), rule.at(68, 10), rule.at(30, 1)]).toEqual([0, 0, 255, 255].map(near));
  const frame = await pixelsOf({ ...bar, 'border-width': '2mm' }, { bleed: '3mm' });
  expect([frame.at(1, 10), frame.at(30, 1), frame.at(30, 10), frame.at(1, 30)]).toEqual([0, 0, 255, 255].map(near));
});

test.each([
  [{ 'text-stroke': '0.6pt black' }, []],
  [{ 'text-stroke': '0.6pt black', 'font-size': '40pt' }, []],
  [{ 'text-shadow': '1pt 1pt black' }, []],
  [{ 'text-shadow': '0 0 4pt black' }, ['low-contrast']],
  [{ 'text-shadow': '0 0 black' }, ['hidden-text']],
  [{ 'text-stroke': '0.6pt white' }, ['hidden-text']],
  [{ 'text-stroke': 'none' }, ['hidden-text']],
  [{ 'box-shadow': '1mm 1mm black' }, ['hidden-text']],
  [{ 'border-width': '1mm 2mm 3mm 4mm 5mm', color: 'black' }, ['bad-value']],
  [{ 'border-radius': '1mm -2mm', color: 'black' }, ['bad-value']],
])('white on white with %j gives %j', async (keys, codes) => {
  const problems = await problemsOf({ stack: [{ ...BOX, color: 'white', text: '{{name}}', ...keys }] });
  expect(problems.map(({ code }) => code)).toEqual(codes);
});

test('content and its clip lie inside each side of a border', async () => {
  const sides = { ...BOX, 'border-width': '0 0 0 5mm', 'border-color': '#888', overflow: 'hidden' };
  const pixels = await pixelsOf({ ...sides, column: [{ grow: 1, background: '#000' }] });
  expect([pixels.at(14, 25), pixels.at(16, 11), pixels.at(39, 39)]).toEqual([136, 0, 0].map(near));
});
