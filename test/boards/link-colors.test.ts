import { expect, test } from 'vitest';
import { built } from '../support/project.ts';

test.each([
  ['a white link shows on a pale board', 'white', 'white'],
  ['a black link shows on a black board', 'black', 'black'],
])('%s', async (_, background, color) => {
  const board = `size: 120mm x 60mm\nheading: false\nbackground: ${background}\nplaces: [{ id: a, at: [20mm, 30mm] }, { id: b, at: [100mm, 30mm] }]\nlinks: [{ between: [a, b], color: ${color} }]`;
  const pdf = await built({ 'data/boards/g/b.yaml': board }, { layout: 'single', bleed: '0' });
  const { at } = await pdf.pixels(0);
  expect(Math.abs(at(60, 30)[0] - at(60, 36)[0])).toBeGreaterThan(60);
});
