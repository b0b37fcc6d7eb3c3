import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check, translate } from '../../src/index.ts';
import { PHRASES } from '../../src/model/project/built-in-phrases.ts';
import { differences } from '../../src/translate/compare.ts';
import { entriesIn, translated } from '../support/catalogue.ts';
import { built, DECK, project, REPOSITORY, writeFiles } from '../support/project.ts';

const GAME = 'data/games/g.yaml';
const json = JSON.stringify;
const words = (text) => text.replace(/\s+/g, ' ');
const DRAW = 'Draw {plural card.gain: a card | # cards}.';
const POLISH = {
  [DRAW]: 'Dobierz {plural card.gain: kartę | # karty | # kart}.',
  'Keep {plural tables.hand: a coin | # coins} for a {value card.kind}.':
    '{value card.kind}: {plural tables.hand: moneta | # monety | # monet}.',
  'Wait {plural tables.hand: a turn | # turns}.': 'Czekaj {plural tables.hand: turę | # tury | # tur}.',
  'Deal {plural tables.hand: a tile | # tiles}.': 'Rozdaj {plural tables.hand: kafel | # kafle | # kafli}.',
  [`Then: ${DRAW}`]: 'Potem {plural card.gain: raz | # razy | # razy}.',
  Spell: 'Czar',
};
const filesFor = (gain, version = 'beta one') => ({
  [GAME]: json({ title: 'Game', version, tables: { hand: gain }, keywords: { Slow: Object.keys(POLISH)[2] } }),
  [DECK]: json({
    template: 't',
    derive: { more: 'Then: {{text}}' },
    cards: [{ name: 'Ann', gain, kind: 'Spell', text: DRAW }],
  }),
  'templates/t.yaml': json({
    padding: '5mm',
    column: [{ text: '{{text}}' }, { text: Object.keys(POLISH)[1] }, { text: '{{more}}' }],
  }),
  'data/rulebooks/g.md': `${Object.keys(POLISH)[3]}\n\n{value game.version} {value deck/ann.text}\n\n{glossary}`,
});

describe('a catalogue holds text as it was typed', () => {
  test.each([
    ['{value tables.word}', 'Sonne'],
    ['{calc tables.faces.join(" or ")}', '5 oder 6'],
  ])('a table or a field that is nothing but %s is translated', async (value, said) => {
    const root = project({
      [GAME]: json({ title: 'Game', tables: { word: 'Sun', faces: [5, 6], same: value } }),
      [DECK]: json({
        cards: [
          { name: 'Ann', text: 'Roll {value tables.same}.' },
          { name: 'Bo', text: value },
        ],
      }),
    });
    const roll = { 'Roll {value tables.same}.': 'Wirf {value tables.same}.' };
    await translated(root, { ...roll, Sun: 'Sonne', '5 or 6': '5 oder 6' });
    const printed = words((await built(root, { lang: 'de' })).text);
    for (const text of [`Wirf ${said}.`, `Bo ${said}`]) expect(printed).toContain(text);
  });

  test('so an edition has its own plurals, and survives a rebalance and a new version', async () => {
    const root = project(filesFor(2));
    const path = await translated(root, POLISH, 'pl');
    expect(entriesIn(path).map(({ msgid }) => msgid)).toEqual(expect.arrayContaining(Object.keys(POLISH)));
    const printed = async () => words((await built(root, { lang: 'pl', cover: true })).text);
    const first = await printed();
    for (const text of [
      'Dobierz 2 karty. Czar: 2 monety. Potem 2 razy.',
      'Czekaj 2 tury.',
      'Rozdaj 2 kafle. beta one Dobierz 2 karty.',
    ])
      expect(first).toContain(text);
    writeFiles(root, filesFor(5, 'beta two'));
    const second = await printed();
    for (const text of [
      'Dobierz 5 kart. Czar: 5 monet. Potem 5 razy.',
      'Czekaj 5 tur.',
      'Rozdaj 5 kafli. beta two Dobierz 5 kart.',
    ])
      expect(second).toContain(text);
    expect((await check({ root, lang: 'pl' })).diagnostics).toEqual([]);
  });

  test.each(Object.keys(POLISH).slice(0, 5))('and too few forms for %s are an error at its entry', async (source) => {
    const root = project(filesFor(2));
    await translated(root, { ...POLISH, [source]: POLISH[source].replace(/ \|[^|]*\}/, '}') }, 'pl');
    expect((await check({ root, lang: 'pl' })).diagnostics).toMatchObject([
      { file: 'data/translations/g/pl.po', message: 'this plural has 2 forms, and Polish has 3' },
    ]);
  });

  test('and what is left untranslated keeps the forms of its own language', async () => {
    const root = project({ ...filesFor(2), 'data/translations/g/pl.po': '' });
    writeFiles(root, { [GAME]: json({ ...JSON.parse(filesFor(2)[GAME]), allow: 'untranslated' }) });
    const text = words((await built(root, { lang: 'pl' })).text);
    for (const wanted of ['Draw 2 cards. Keep 2 coins', 'Wait 2 turns.', 'Deal 2 tiles.'])
      expect(text).toContain(wanted);
  });
});

test("an edition follows paths in the source's words, and a style may have a value's name", async () => {
  const root = project({
    [GAME]: json({ title: 'Game', styles: { calc: { color: 'red' } }, tables: { costs: { Spell: 4 } } }),
    [DECK]: json({ template: 't', cards: [{ name: 'Ann', kind: 'Spell', text: '{calc Think hard}' }] }),
    'templates/t.yaml': json({ padding: '5mm', text: '{calc {{kind}}} {value tables.costs.{{kind}}} {{text}}' }),
  });
  await translated(root, { Spell: 'Zauber', '{calc Think hard}': '{calc Denk nach}' });
  expect(words((await built(root, { lang: 'de' })).text)).toContain('Zauber 4 Denk nach');
});

test('a name, and a row of a table, are translated as they were typed', async () => {
  const files = (n) => ({
    [GAME]: json({ title: 'Game', tables: { odds: [{ name: 'Fog', n, text: 'Lose {value row.n}.' }] } }),
    [DECK]: json({
      cards: [
        { id: 'a', name: 'Gain {value card.n}', n },
        { name: 'Gain 2', text: 'As {deck/a}.' },
      ],
    }),
    'data/rulebooks/g.md': '```table\nfrom: odds\ncolumns: [text]\n```',
  });
  const root = project(files(2));
  await translated(root, {
    'Lose {value row.n}.': 'Gib {value row.n}.',
    'Gain {value card.n}': 'Nimm {value card.n}',
    'Gain 2': 'Plus 2',
  });
  const text = words((await built(writeFiles(root, files(3)), { lang: 'de' })).text);
  for (const wanted of ['Gib 3.', 'As Nimm 3.', 'Plus 2']) expect(text).toContain(wanted);
});

test.each([
  [DRAW, POLISH[DRAW], [], []],
  [DRAW, '{value card.gain}枚引く。', [], []],
  ['{value card.n} fish', '{plural card.n: 1 Fisch | # Fische}', [], []],
  ['{{n}} fish', '{{n}} {plural card.n: Fisch | Fische}', [], []],
  [DRAW, 'Ziehe {plural card.cost: eine Karte | # Karten}.', ['{value card.gain}'], ['{value card.cost}']],
  [DRAW, 'Ziehe 2 Karten.', ['{value card.gain}'], ['2']],
  [DRAW, 'Ziehe {plural card.gain: {coin} | # Karten}.', [], ['{coin}']],
  ['{plural card.a: it | them}', '{plural card.b: es | sie}', [], ['{plural card.b: …}']],
  ['Pay {calc card.n * 2}', 'Zahle {calc card.n * 3}', ['{calc card.n * 2}'], ['{calc card.n * 3}']],
])('%s is held to %s', (source, translation, lost, added) => {
  expect(differences(source, translation)).toEqual({ lost, added });
});

describe("kitpress's own phrases", () => {
  const all = (phrases) =>
    Object.values(phrases).flatMap((one) =>
      typeof one === 'object' ? all(one) : typeof one === 'function' ? one('%1', '%2', '%3') : one,
    );
  const FILES = {
    [DECK]: 'cards: [{ name: Ann }]',
    'data/pieces/g/box.yaml': 'kind: box\nholds: deck\npieces: [{ name: Ann }]',
    'data/boards/g/map.yaml': 'size: 400mm x 300mm\ntracks: [{ name: Ann, spaces: 10 }]',
  };

  test.each([
    ['de', 'Inhalt'],
    ['fr', 'Contenu'],
    ['es', 'Contenido'],
    ['it', 'Contenuto'],
    ['pt-BR', 'Conteúdo'],
  ])('come in %s', async (lang, contents) => {
    const { phrases } = JSON.parse(readFileSync(join(REPOSITORY, `assets/phrases/${lang.slice(0, 2)}.json`), 'utf8'));
    expect(Object.keys(phrases).sort()).toEqual([...new Set(all({ ...PHRASES, calibration: {} }))].sort());
    for (const [source, said] of Object.entries(phrases))
      expect(differences(source, said)).toEqual({ lost: [], added: [] });
    const root = project(FILES);
    const path = await translated(root, {}, lang);
    expect(readFileSync(path, 'utf8')).not.toContain('kitpress/');
    const edition = await built(root, { lang, cover: true });
    expect([edition.text, edition.diagnostics]).toEqual([expect.stringMatching(new RegExp(contents, 'i')), []]);
    writeFiles(root, { [GAME]: `title: Game\nlang: ${lang}` });
    expect((await built(root, { cover: true })).text.toLowerCase()).toBe(edition.text.toLowerCase());
  });

  test("a catalogue's own entry wins and stays, as does one for a version", async () => {
    const entry = (place, from, to) => `#. ${place}\nmsgid "${from}"\nmsgstr "${to}"\n\n`;
    const own =
      entry('kitpress/cover/contents', 'Contents', 'Material') +
      entry('kitpress/cover/howToPrint', 'How to print', '') +
      entry('g/version', 'first', 'erste');
    const root = project({
      [GAME]: 'title: Game\nversion: first',
      [DECK]: FILES[DECK],
      'data/translations/g/de.po': own + ['Game', 'Deck', 'Ann'].map((name) => entry('g', name, name)).join(''),
    });
    expect((await built(root, { lang: 'de', cover: true })).text).toMatch(/erste.*Material.*So wird gedruckt/is);
    expect((await translate({ root, lang: 'de' })).catalogues).toMatchObject([{ texts: 5, missing: 0, unused: 0 }]);
    writeFiles(root, { [GAME]: 'title: Game\nversion: second' });
    expect((await check({ root, lang: 'de' })).diagnostics).toEqual([]);
  });
});
