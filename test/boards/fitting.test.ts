import { expect, test } from 'vitest';
import { build } from '../../src/index.ts';
import { planTiles } from '../../src/layout/board/tile-plan.ts';
import { printSettings } from '../../src/model/print.ts';
import { tilePaper } from '../../src/pipeline/printed.ts';
import { built, project } from '../support/project.ts';
import { BOARD, gridOf, kitOf, MM, mapOf, messagesOf } from './support.ts';

const A4 = tilePaper(printSettings());

test('of the cuts with the fewest pages, the one that misses everything is taken', () => {
  // Upright pages part this only down the middle, where the slot is.
  const slot = { x: 160 * MM, y: 20 * MM, width: 60 * MM, height: 60 * MM };
  const { across, down } = planTiles(
    { id: 'b', title: 'B', size: { width: 380 * MM, height: 300 * MM }, labels: [slot] },
    A4,
  );
  expect([across.length, down.length]).toEqual([3, 3]);
  expect(across[1].high <= slot.x || across[1].low >= slot.x + slot.width).toBe(true);
});

test('the names of places are among what a seam misses', async () => {
  const board =
    'size: 300mm x 180mm\nheading: false\nplaces:\n  - { name: Grand Central Hall, at: [150mm, 60mm], size: 8mm }\n';
  expect((await built({ [BOARD]: board })).pages.filter(({ text }) => text.includes('Central'))).toHaveLength(1);
});

test('--only picks one tile, and lists them after a slip', async () => {
  const files = { [BOARD]: `cell: 30mm\n${gridOf(12, 12)}` };
  const { pages, text } = await built(files, { only: ['board/B1'], layout: 'fronts' });
  expect([pages.length, text.includes(', tile B1')]).toEqual([1, true]);
  await expect(build({ root: project(files), only: ['board/h9'] })).rejects.toThrow(/no tile "h9".*a1/);
});

test.each([
  ['{ border-width: 1pt }', false],
  ['{ background: black }', true],
])('a coordinate shows against the cell template %s', async (template, isWhite) => {
  const board = `cell-template: cell\ncoordinates: inside\nlegend: { X: { blocks: true } }\n${mapOf(['X X'])}`;
  const { items } = await kitOf(board, {}, { 'templates/cell.yaml': template });
  const colors = items[0].front.marks.filter(({ kind }) => kind === 'text').map(({ color }) => color === '#ffffff');
  expect(colors).toEqual([isWhite, isWhite]);
});

test('a slot for a piece that sizes itself must state a size', async () => {
  const form = { 'data/pieces/g/log.yaml': 'kind: form\nparts: [{ lines: 3 }]\n' };
  expect(await messagesOf('slots: [{ for: log }]', form)).toContain(
    'log is fitted to what it holds, so its size is not known here',
  );
  expect(await messagesOf('slots: [{ for: log, size: 60mm }]', form)).toEqual([]);
});
