import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyOfKit } from '../support/kits.ts';
import { kitpress } from '../support/project.ts';

// Backs are compared once they are laid out, which `breaks` stops short of.
test.each([
  ['omnitech', ['cards/missions', 'cards/initiative', 'pieces/items', 'pieces/orders']],
  ['cribbage', ['cards/scenarios']],
  ['scp', ['cards/task-force', 'cards/deep-storage', 'cards/missions']],
  ['improbable', ['cards/challenges']],
  ['improbable', ['cards/specials']],
  ['improbable', ['cards/objectives']],
])('%s: a name on the backs of %j is refused', async (game, decks) => {
  const root = copyOfKit(game);
  writeFileSync(join(root, 'templates/telltale.yaml'), 'text: "{{name}}"\nfont-size: 7pt\npadding: 3mm\n');
  const files = decks.map((deck) => `data/${deck.replace('/', `/${game}/`)}.yaml`);
  for (const file of files) {
    const path = join(root, file);
    writeFileSync(path, readFileSync(path, 'utf8').replace(/^back: .*/m, 'back: telltale'));
  }
  const { stdout } = await kitpress(root, 'check', game, '--format', 'json');
  const refused = JSON.parse(stdout).diagnostics.filter(({ code }) => code === 'pile-mismatch');
  expect(refused.map(({ file }) => file)).toEqual(expect.arrayContaining(files));
});
