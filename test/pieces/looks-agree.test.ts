import { describe, expect, test } from 'vitest';
import { built, diagnosticsOf } from '../support/project.ts';

describe('a seat has one colour', () => {
  /** The ground of the first seat's built-in token, and of one with this background. */
  async function grounds(game, background) {
    const { pixels } = await built(
      {
        'data/games/g.yaml': `title: G\n${game}`,
        'data/pieces/g/a.yaml': 'per-player: true\nsize: 30mm x 30mm\npieces: [{ name: A }]',
        'data/pieces/g/b.yaml': 'per-player: true\nsize: 30mm x 30mm\ntemplate: t\npieces: [{ id: own }]',
        'templates/t.yaml': `background: "${background}"`,
      },
      { layout: 'single', bleed: '0' },
    );
    return [(await pixels(0)).at(5, 15), (await pixels(1)).at(5, 15)];
  }

  test.each([
    ['players: 1', '{{seat}}', [179, 48, 47]],
    ['players: 1', 'Red', [179, 48, 47]],
    ['players: 1', '{{darken seat 0}}', [179, 48, 47]],
    ['players: 1', 'Linear-Gradient(To Right, {{seat}} 9MM, {{seat}})', [179, 48, 47]],
    ['seats: [blue]', '{{seat}}', [35, 90, 159]],
    ['seats: [North Wind]', '{{seat}}', [179, 48, 47]],
    ['players: 1\ncolors: { red: "#102030" }', '{{seat}}', [16, 32, 48]],
  ])('with %j, as %s', async (game, background, color) => {
    expect(await grounds(game, background)).toEqual([color, color]);
  });

  test("and CSS's own name for it is still CSS's colour", async () => {
    expect((await grounds('players: 1', 'red'))[1]).toEqual([255, 0, 0]);
  });
});

describe('an icon that names nothing', () => {
  const ICONS = 'icons: { slime: "game-icons:slime" }';
  const check = (folder, text, game = '') =>
    diagnosticsOf({ 'data/games/g.yaml': `title: G\n${game}`, [`data/${folder}/g/a.yaml`]: text });

  test.each([
    ...['token', 'tile', 'standee', 'mat'].map((kind) => [
      'pieces',
      `kind: ${kind}\npieces: [{ name: A, icon: slimy }]`,
    ]),
    ['pieces', 'kind: die\npieces: [{ name: A, faces: [a, b, c, d, e, { icon: slimy }] }]'],
    ['pieces', 'pieces: [{ name: A, reverse: { icon: slimy } }]'],
    ['cards', 'cards: [{ name: A, icon: slimy }]'],
  ])('is an error among %s: %j', async (folder, text) => {
    expect(await check(folder, text, ICONS)).toMatchObject([{ code: 'unknown-icon', hint: 'Did you mean "slime"?' }]);
  });

  test.each([
    ['pieces', 'pieces: [{ name: A, icon: slimy }]', ['unknown-icon']],
    ['cards', 'cards: [{ name: A, icon: slimy }, { name: B, icon: "game-icons:slime" }]', ['unknown-icon']],
    ['cards', 'cards: [{ name: A, icon: slimy }]', []],
    ['pieces', 'fields: { icon: text }\npieces: [{ name: A, icon: slimy }]', []],
  ])('in a game with no icons, among %s as %j, gives %j', async (folder, text, codes) => {
    expect((await check(folder, text)).map(({ code }) => code)).toEqual(codes);
  });
});
