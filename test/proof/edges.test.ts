import sharp from 'sharp';
import { expect, test } from 'vitest';
import { build, exportKits } from '../../src/index.ts';
import { TEMPLATE, templated } from '../support/cards.ts';
import { project } from '../support/project.ts';

const FULL = { left: 0, top: 0, right: 0, bottom: 0 };
const BAND = { right: 0, top: '20mm', bottom: '20mm', width: '15mm', background: 'navy' };
const on = (...stack) => ({ background: 'wheat', stack });
const river = (path) => ({ ...FULL, path, 'border-width': '4mm' });
const art = await sharp({ create: { width: 750, height: 1038, channels: 3, background: 'teal' } })
  .png()
  .toBuffer();
const projectOf = (template) => project(templated(template, [{ id: 'a' }, { id: 'b' }], { 'templates/a.png': art }));
const stopped = ({ diagnostics }) => diagnostics.filter(({ code }) => code === 'no-bleed');

test.each([
  ['a box that is a little short', on({ ...BAND, right: '0.4mm' }), 'a box stops 0.4mm short of the cut'],
  ['a turned one', on({ ...BAND, right: '0.6mm', rotate: 180 }), 'a box stops 0.6mm short'],
  ['a picture that is fitted inside', { image: 'a.png', 'object-fit': 'contain' }, 'a picture stops'],
  ['a thin border', { 'border-width': '1pt' }, 'a thin line lies along the cut'],
  ['a dashed border', { 'border-width': '2mm', 'border-style': 'dashed' }, 'a dashed line lies along the cut'],
])('%s is reported, once', async (_, template, message) => {
  expect(stopped(await build({ root: projectOf(template), bleed: '3mm', cover: false }))).toMatchObject([
    { severity: 'warning', file: TEMPLATE, message: expect.stringContaining(message) },
  ]);
});

test.each([
  ['what runs on', on(BAND, { ...FULL, line: '50% 0 50% 100%', 'border-width': '1pt' })],
  ['a river', on(river('M70 0C60 30 80 60 60 50'))],
  ['a river that is drawn past the edge', on(river('M70 -10C60 30 80 60 60 110'))],
  ['a bracket in a corner', on(river('M0 20V0H20'))],
  ['a margin', on({ ...BAND, right: '2mm' })],
  ['a disc near the cut', on({ ...BAND, right: '0.1mm', width: '48mm', shape: 'circle' })],
  ['a sliver under a frame', on({ ...BAND, right: '0.4mm' }, { ...FULL, 'border-width': '2mm' })],
  ['a box of the colour of the ground', on({ ...BAND, right: '0.4mm', background: 'wheat' })],
  ['a thick round border', { 'border-width': '2mm', 'border-radius': '3mm' }],
])('%s is not', async (_, template) => {
  const result = await build({ root: projectOf(template), bleed: '3mm', cover: false });
  expect([result.ok, stopped(result)]).toEqual([true, []]);
});

test('only what is printed with bleed is held to it', async () => {
  const root = projectOf({ 'border-width': '1pt' });
  const counts = [];
  for (const options of [{}, { bleed: '0', layout: 'single' }, { layout: 'single' }])
    counts.push(stopped(await build({ root, cover: false, ...options })).length);
  for (const options of [
    { format: 'png' },
    { format: 'png', bleed: '2mm' },
    { format: 'tgc' },
    { format: 'press' },
    { format: 'cut' },
    { format: 'cut', bleed: '0' },
  ])
    counts.push(stopped(await exportKits({ root, ...options })).length);
  expect(counts).toEqual([0, 0, 1, 0, 1, 1, 1, 1, 0]);
});

test('a line that is typed in the bare numbers of a path is told how to write them', async () => {
  const { diagnostics } = await build({ root: projectOf(on({ ...FULL, line: '0 50 100 50' })) });
  expect(diagnostics).toMatchObject([{ code: 'bad-value', hint: expect.stringContaining('as in 0 50% 100% 50%') }]);
});
