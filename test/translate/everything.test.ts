import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

import { inGreek, translated } from '../support/catalogue.ts';
import { copyOfKit } from '../support/kits.ts';
import { built, REPOSITORY } from '../support/project.ts';

const GAMES = readdirSync(join(REPOSITORY, 'data/games')).map((file) => file.replace('.yaml', ''));

test.each(GAMES)(
  'no word of the source is left in an edition of %s',
  async (game) => {
    const root = copyOfKit(game);
    const { keywords = {} } = parse(readFileSync(join(root, `data/games/${game}.yaml`), 'utf8'));
    const forms = Object.entries(keywords).map(([name, keyword]) => [name, keyword.also ?? []].flat());
    await translated(root, (text) => inGreek(text, forms), 'el');
    const { text } = await built(root, { lang: 'el', cover: true });
    expect(text.match(/ι/g).length).toBeGreaterThan(5000);
    // Coordinates and the names of tiles and papers are single letters.
    expect([...new Set(text.match(/[a-z]{2,}/gi))]).toEqual([]);
  },
  120_000,
);
