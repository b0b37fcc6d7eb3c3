import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check } from '../src/index.ts';
import { LiveGame } from '../src/pipeline/live/live-game.ts';
import { describeGame } from '../src/preview/view.ts';
import { translated } from './support/catalogue.ts';
import { codesIn, hashesIn, namesIn, previewOf } from './support/preview.ts';
import { DECK, project, writeFiles } from './support/project.ts';

const PO = 'data/translations/g/de.po';
const LONG = 'Viel zu viele Wörter. '.repeat(30).trim();
const FILES = {
  'data/games/g.yaml': 'title: Game\nkeywords:\n  Swift: Acts first.\n',
  'data/rulebooks/g.md': 'Shuffle well.\n\n{page-break}\n\nDeal 3 cards.\n\n{page-break}\n\nThe richest wins.\n',
  'templates/card.yaml': `column:
  - text: "{{name}}"
  - { text: "{{text}}", height: 12mm, reminders: always }
  - { text: Spell, height: 5mm }
  - text: "{{id}}"
`,
  [DECK]: `template: card
allow: duplicate-card
cards:
  - { name: Imp, text: Deal 1 damage. }
  - { name: Ogre, text: Swift }
  - { name: Elf, text: Deal 1 damage. }
`,
  'data/cards/g/plain.yaml':
    'cards:\n  - { name: Gem, weight: 2, text: Shines. }\n  - { name: Ore, weight: 3, text: Dull. }\n',
};

async function edition(words = {}) {
  const root = project(FILES);
  await translated(root, { Imp: 'Kobold', ...words });
  return root;
}
const catalogueOf = (root) => readFileSync(join(root, PO), 'utf8');

describe('a catalogue that cannot be read', () => {
  test.each([
    ['has a stray quote', (site) => site.save({ [PO]: `${catalogueOf(site.root)}\nmsgid "open\n` })],
    ['is not text', (site) => site.save({ [PO]: Buffer.from([0xff, 0xfe, 0x80]) })],
    ['is gone', (site) => rmSync(join(site.root, PO))],
  ])('keeps the last good pictures where it %s', async (_, spoil) => {
    const site = await previewOf(await edition({ Game: 'Spiel' }), { lang: 'de' });
    const [good, text] = [await site.game(), catalogueOf(site.root)];
    spoil(site);
    const view = await site.until(({ problems }) => expect(problems[0]).toMatchObject({ file: PO, severity: 'error' }));
    expect([view.title, namesIn(view), hashesIn(view)]).toEqual(['Spiel', namesIn(good), hashesIn(good)]);
    expect(view.groups.map(({ isStale }) => isStale)).toEqual([true, true, true]);
    expect([view.hasPdf, (await site.get('pdf')).status]).toEqual([false, 409]);
    site.save({ [PO]: text });
    await site.until((now) => expect({ ...now, version: 0 }).toEqual({ ...good, version: 0 }));
  });

  test('from the start shows nothing in the wrong language', async () => {
    const view = await (await previewOf(project({ ...FILES, [PO]: 'msgid "open\n' }), { lang: 'de' })).game();
    expect([codesIn(view), view.groups, view.hasPdf]).toEqual([['bad-catalogue'], [], false]);
  });
});

describe("an edition's problem is at the catalogue's line, and on what prints it", () => {
  const [BOTH, ALL] = [
    ['deck/imp', 'deck/elf'],
    ['deck/imp', 'deck/ogre', 'deck/elf'],
  ];
  test.each([
    ['text-overflow', 'Deal 1 damage.', `1 ${LONG}`, BOTH, 'text'],
    ['missing-glyph', 'Deal 1 damage.', 'Füge 1 ᚠ zu.', BOTH, 'text'],
    ['unknown-icon', 'Deal 1 damage.', 'Füge 1 {schwert} zu.', BOTH, 'text'],
    ['translation-mismatch', 'Deal 1 damage.', 'Füge 2 zu.', BOTH, 'text'],
    ['untranslated', 'Deal 1 damage.', '', BOTH, 'text'],
    ['box-overflow', 'Imp', LONG.repeat(4), ['deck/imp'], 'name'],
    ['text-overflow', 'Spell', LONG, ALL, undefined],
    ['missing-glyph', 'Spell', 'ᚠ', ALL, undefined],
    ['missing-glyph', 'Acts first.', 'ᚠ zuerst.', ['deck/ogre'], undefined],
    ['text-overflow', 'Shines.', LONG.repeat(6), ['plain/gem'], 'text'],
    ['missing-glyph', 'Weight', 'ᚠ', ['plain/gem', 'plain/ore'], undefined],
    ['missing-glyph', 'Game', 'ᚠ', undefined, undefined],
    ['missing-glyph', 'Deal 3 cards.', 'Gib 3 ᚠ.', ['/rulebook/2'], undefined],
    ['unknown-icon', 'Deal 3 cards.', 'Gib 3 {karte}.', ['/rulebook/2'], undefined],
    ['text-overflow', 'Deal 3 cards.', `3 ${'W'.repeat(150)}`, ['/rulebook/2'], undefined],
    ['translation-mismatch', 'Deal 3 cards.', 'Gib 4 Karten.', ['/rulebook/2'], undefined],
    ['untranslated', 'The richest wins.', '', ['/rulebook/3'], undefined],
  ])('%s in "%s"', async (code, source, words, things, field) => {
    const root = await edition({ [source]: words });
    const line = catalogueOf(root).split('\n').indexOf(`msgid "${source}"`) + 2;
    const problems = (await (await previewOf(root, { lang: 'de' })).game()).problems.filter((one) => one.code === code);
    const checked = (await check({ root, lang: 'de' })).diagnostics.filter((one) => one.code === code);
    for (const found of [problems, checked])
      expect(new Set(found.map(({ file, line }) => `${file}:${line}`))).toEqual(new Set([`${PO}:${line}`]));
    if (things) expect(problems.flatMap((one) => one.things)).toEqual(things);
    expect(problems[0].field).toBe(field);
  });

  test('a rulebook with a faulty translation is marked as a draft', async () => {
    const game = new LiveGame('g', await edition({ 'Deal 3 cards.': 'Gib 3 ᚠ.' }), { lang: 'de' });
    await game.update();
    const { context, game: shown } = game.state.kit;
    expect(context.problems.isFaulty(shown.rulebook.origin)).toBe(true);
  });
});

test('an edition redraws only what an edit touches, and is always as a fresh run finds it', async () => {
  const root = await edition();
  const shown = async (game) => {
    await game.update();
    return { ...describeGame(game.state, () => {}), version: 0 };
  };
  const live = new LiveGame('g', root, { lang: 'de' });
  const fronts = () => live.state.kit.items.map(({ front }) => front);
  await shown(live);
  const said = (source, words) => () => ({
    [PO]: catalogueOf(root).replace(new RegExp(`(msgid "${source}"\\nmsgstr )".*"`), `$1"${words}"`),
  });
  const before = fronts();
  writeFiles(root, said('Imp', 'Wicht')());
  live.notice(join(live.state.root, PO));
  await shown(live);
  expect(
    fronts()
      .slice(0, 3)
      .map((face, index) => face === before[index]),
  ).toEqual([false, true, true]);

  for (const change of [
    said('Spell', 'Zauber'),
    said('Weight', 'Gewicht'),
    said('Weight', 'Gewicht 2'),
    said('Weight', ''),
    said('Acts first.', 'Zuerst.'),
    said('Deal 1 damage.', 'Füge 2 zu.'),
    said('Deal 1 damage.', ''),
    () => ({ [DECK]: `# Moved down\n${FILES[DECK]}` }),
    () => ({ [PO]: catalogueOf(root).replace('msgid "Elf"', 'msgid "Elves"') }),
    () => ({ [DECK]: `# Moved\n# down\n${FILES[DECK]}` }),
    said('Swift', 'Flink'),
    said('Plain', 'Schlicht'),
  ]) {
    const files = change();
    expect(files[PO]).not.toBe(catalogueOf(root));
    writeFiles(root, files);
    expect(await shown(live)).toEqual(await shown(new LiveGame('g', root, { lang: 'de' })));
  }
});
