import { expect, test } from 'vitest';
import { exportKits } from '../../src/index.ts';
import { SQUARE_SVG } from '../support/cards.ts';
import { DECK, kitpress, project } from '../support/project.ts';

const waiting = (fox = '') =>
  project({
    [DECK]: `template: t\ncards:\n  - { name: Cut, count: 0 }\n  - { name: Wolf, art: wolf.svg }\n  - { name: Fox, art: fox.svg${fox} }`,
    'data/cards/g/wolf.svg': SQUARE_SVG,
    'data/pieces/g/chits.yaml': 'template: t\npieces: [{ name: Owl }]',
    'templates/t.yaml': 'padding: 6mm\ncolumn: [{ image: "{{art}}", image-fallback: game-icons:cat, height: 5mm }]',
  });

test.each([
  ['png', { dpi: 20 }, ['Fox', 'Owl'], []],
  ['tts', { dpi: 20 }, ['Fox', 'Owl'], []],
  ['vtt', { dpi: 20 }, ['Fox', 'Owl'], []],
  ['cut', {}, ['Fox', 'Owl'], []],
  ['mpc', {}, ['Fox'], [{ code: 'stand-in-art', severity: 'warning', file: DECK, line: 5, record: 'fox' }]],
  ['tgc', {}, ['Fox'], [{ code: 'stand-in-art' }]],
  ['mpc', { only: ['deck/wolf'] }, [], []],
])('%s with %j names the stand-ins that it holds: %j', async (format, options, standInNames, diagnostics) => {
  expect(await exportKits({ root: waiting(), format, ...options })).toMatchObject({
    ok: true,
    standIns: standInNames.length,
    standInNames,
    diagnostics,
  });
});

test('one that is allowed is still named', () => {
  const { status, stdout, stderr } = kitpress(waiting(', allow: stand-in-art'), 'export', 'mpc');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('1 record uses a stand-in picture: "Fox".');
});

test.each([
  ['deck/a', ['A']],
  ['deck/b', ['B']],
  ['deck', ['A', 'B']],
])('one on a back that they share is named with %s', async (only, standInNames) => {
  const root = project({
    [DECK]: 'back: b\ncards: [{ name: A }, { name: B }]',
    'templates/b.yaml': 'padding: 6mm\ncolumn: [{ image: back.png, image-fallback: game-icons:cat, height: 5mm }]',
  });
  expect(await exportKits({ root, format: 'png', dpi: 20, only: [only] })).toMatchObject({ ok: true, standInNames });
});
