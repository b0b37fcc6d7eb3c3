import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { po } from 'gettext-parser';
import { describe, expect, test } from 'vitest';
import { build, check, exportKits, translate } from '../../src/index.ts';
import { readPo } from '../../src/translate/read-po.ts';
import { entriesIn, inGreek, translated } from '../support/catalogue.ts';
import { built, DECK, folder, kitpress, project, REPOSITORY, writeFiles } from '../support/project.ts';
import { expectReference, picturesOf, pixelHash } from '../support/references.ts';

const GAME = 'data/games/g.yaml';
const PO = 'data/translations/g/de.po';
const DE = { lang: 'de' };
const WORDS = { Spell: 'Zauber', Bat: 'Fledermaus', Fast: 'Schnell', Sly: 'Listig', Red: 'Rot', Fire: 'Feuer' };
const edit = (root, file, before, after) => {
  const text = readFileSync(join(root, file), 'utf8');
  expect(text).toContain(before);
  writeFileSync(join(root, file), text.replace(before, after));
};
const found = async (root) =>
  (await check({ root, ...DE })).diagnostics.map(
    ({ code, file, source }) => `${code} ${basename(file)} ${source?.trim()}`,
  );

describe('a template prints translations, and chooses by the source', () => {
  test.each([
    ['{{name}}', 'Fledermaus'],
    ['{{upper name}}', 'FLEDERMAUS'],
    ['{{#if (eq kind "Spell")}}{{kind}}{{else}}{{name}}{{/if}}', 'Zauber'],
    ['{{join traits " / "}}', 'Schnell / Listig'],
    ['{{#each traits}}({{this}}){{/each}}', '(Schnell)(Listig)'],
    ['{{lookup @tables.elements kind}}', 'Feuer'],
    ['{{default missing "Red"}} {{cost}}', 'Rot 2'],
    ['{{concat name ", " kind}}', 'Fledermaus, Zauber'],
    ['{deck/bat} { deck/{{name}} }', 'Fledermaus Fledermaus'],
    ['{{name}}{{icon kind}}{ {{kind}} }{{concat "{" kind "}"}}', 'Fledermaus'],
    ['{{foe}} {{foe.kind}} {{#if (eq foe "Bat")}}!{{/if}}', 'Fledermaus Zauber !'],
    ['Cost: {{cost}}', '2 Kosten'],
    ['Red', 'Rot'],
    ['{deck/{{name}}} {Spell {{cost}}}', 'Fledermaus 2'],
  ])('%s', async (text, expected) => {
    const root = project({
      [GAME]: 'title: Game\nicons: { Spell: game-icons:bat }\ntables: { elements: { Spell: Fire } }',
      [DECK]:
        'template: t\nback: none\nfields: { kind: text, cost: integer, traits: { list: text }, foe: { ref: deck }, missing: { type: text, optional: true } }\ncards: [{ name: Bat, kind: Spell, cost: 2, traits: [Fast, Sly], foe: bat }]',
      'templates/t.yaml': JSON.stringify({ text, padding: '5mm' }),
    });
    await translated(root, { ...WORDS, 'Cost: {{cost}}': '{{cost}} Kosten' });
    const { pages } = await built(root, { ...DE, layout: 'single' });
    expect(pages[0].text.replace(/\s+/g, ' ').trim()).toBe(expected);
  });
});

const BATS = {
  [DECK]:
    'cards:\n  - { name: Bat, kind: Spell, text: "Gain 2 {coin}." }\n  - { name: Club, text: Bat }\nrules: [{ where: card.kind == "Spell", count: 1 }]',
  [GAME]: 'title: Game\nicons: { coin: game-icons:two-coins, gem: game-icons:gems }',
};
const bats = async (words, files) => {
  const root = project({ ...BATS, ...files });
  await translated(root, { ...WORDS, 'Gain 2 {coin}.': 'Nimm 2 {coin}.', ...words });
  return root;
};

test('an edition has a file of its own, and rules and --only see the source', async () => {
  const root = await bats();
  const { path, text } = await built(root, { ...DE, only: ['deck/Bat'] });
  expect([basename(path), text]).toEqual(['g.de.pdf', expect.stringMatching(/Fledermaus[\s\S]*Nimm 2/)]);
  expect((await built(root)).text).not.toContain('Fledermaus');
  const { folders } = await exportKits({ root, format: 'png', dpi: 30, ...DE });
  expect(folders[0].path).toBe(join(root, 'out/g.de/png'));
  expect(readFileSync(join(folders[0].path, 'manifest.json'), 'utf8')).toContain('Fledermaus');
});

test('an edition that repeats its source looks like it, colours by kind included', async () => {
  const root = await bats({ Spell: 'Spel\u00adl', Bat: 'Bat', 'Gain 2 {coin}.': 'Gain 2 {coin}.' });
  const [source, edition] = [
    await picturesOf(root, { layout: 'single' }),
    await picturesOf(root, { layout: 'single', ...DE }),
  ];
  expect(edition.map(pixelHash)).toEqual(source.map(pixelHash));
});

test('an entry with a context applies only there, and is kept', async () => {
  const root = await bats();
  writeFiles(root, { [PO]: `${readFileSync(join(root, PO))}\nmsgctxt "deck/club"\nmsgid "Bat"\nmsgstr "Schläger"\n` });
  await translate({ root, ...DE });
  expect((await built(root, DE)).text).toMatch(/Fledermaus[\s\S]*Schläger/);
  edit(root, DECK, 'name: Club', 'name: Bat, id: other');
  await translate({ root, ...DE });
  expect((await built(root, DE)).diagnostics).toMatchObject([{ code: 'unused-translation' }]);
  expect(await found(root)).toEqual(['unused-translation de.po msgstr "Schläger"']);
});

describe('running translate again', () => {
  test('changes nothing, and each entry says where it is used', async () => {
    const root = await bats();
    await translate({ root, ...DE });
    const before = readFileSync(join(root, PO), 'utf8');
    expect((await translate({ root, ...DE })).catalogues).toMatchObject([{ missing: 0, stale: 0, unused: 0 }]);
    expect(readFileSync(join(root, PO), 'utf8')).toBe(before);
    expect(entriesIn(join(root, PO)).find(({ msgid }) => msgid === 'Bat').comments).toEqual({
      reference: `${DECK}:2\n${DECK}:3`,
      extracted: 'deck/bat/name\ndeck/club/text',
    });
  });

  test('marks what has gone stale, and brings back what returns', async () => {
    const root = await bats();
    edit(root, PO, 'msgid "Gain', '# Ask about this.\nmsgid "Gain');
    edit(root, DECK, 'Gain 2', 'Lose 2');
    expect(await found(root)).toEqual([expect.stringMatching(/^untranslated deck.yaml - \{ name: Bat/)]);
    expect((await translate({ root, ...DE })).catalogues).toMatchObject([{ missing: 0, stale: 1, unused: 1 }]);
    expect(entriesIn(join(root, PO)).find(({ msgid }) => msgid.startsWith('Lose'))).toMatchObject({
      msgstr: ['Nimm 2 {coin}.'],
      comments: { flag: 'fuzzy', previous: 'msgid "Gain 2 {coin}."', translator: 'Ask about this.' },
    });
    expect(await found(root)).toEqual(['untranslated de.po msgstr "Nimm 2 {coin}."']);
    expect((await build({ root, ...DE })).files).toEqual([]);
    edit(root, DECK, 'Lose 2', 'Gain 2');
    await translate({ root, ...DE });
    expect(await found(root)).toEqual([]);
  });

  test('keeps a paragraph that was only wrapped again, and links to translated headings', async () => {
    const book = 'data/rulebooks/g.md';
    const root = await bats(
      { Scoring: 'Wertung', 'Play on. See [Scoring](#scoring).': 'Siehe [Wertung](#scoring).' },
      { [book]: 'Play on. See [Scoring](#scoring).\n\n## Scoring\n\n{toc}' },
    );
    edit(root, book, 'on. See', 'on.\nSee');
    expect((await built(root, { ...DE, only: ['rulebook'] })).text).toMatch(/Siehe Wertung \(Seite.1\)/);
  });
});

describe("a translation is held to its source's", () => {
  const checked = async (source, said) => {
    const root = await bats(
      { [source]: said },
      { [DECK]: JSON.stringify({ cards: [{ name: 'Bat', text: source }, { name: 'Club' }] }) },
    );
    return (await check({ root, ...DE })).diagnostics.map(({ code, message }) => `${code}${message.split('"').at(-1)}`);
  };

  test.each([
    ['Gain 2', 'Nimm 3', 'has 3 and lacks 2'],
    ['Gain +2', 'Nimm -2', 'has -2 and lacks +2'],
    ['Gain 1.5', 'Nimm 15', 'has 15 and lacks 1, 5'],
    ['Gain {coin}{coin}', 'Nimm {coin}', 'lacks {coin}'],
    ['Pay 2 {coin} for 3 {gem}', 'Zahle 3 {coin} für 2 {gem}', 'has 3 {coin}, 2 {gem} and lacks 2 {coin}, 3 {gem}'],
    ['Roll 2d6', 'Wirf 6W2', 'has 6W2 and lacks 2d6'],
    ['Roll 2d6, then 2d6', 'Wirf 2W6, dann 6W2', 'has 6W2 and lacks 2d6'],
    ['Gain 1.5', 'Nimm 5,1', 'has 5,1 and lacks 1.5'],
    ['Get +1/-2', 'Erhalte -2/+1', 'has -2/+1 and lacks +1/-2'],
    ['Get +1 / -2', 'Erhalte -2 / +1', 'has -2 / +1 and lacks +1 / -2'],
    ['Move 1-3', 'Ziehe 3 bis 1', 'lacks 1-3'],
    ['Gain ½', 'Nimm ¼', 'has ¼ and lacks ½'],
    ['Gain 2 🍎', 'Nimm 2 💀', 'has 💀 and lacks 🍎'],
    ['Pay 2 🍎 for 3 💀', 'Zahle 3 🍎 für 2 💀', 'has 3 🍎, 2 💀 and lacks 2 🍎, 3 💀'],
    ['Needs ≥ 3 ♠', 'Braucht ≤ 3 ♥', 'has ≤, ♥ and lacks ≥, ♠'],
    ['Pay 50% more, x2', 'Zahle 50 mehr, ÷2', 'has ÷ and lacks %'],
    ['Gain {coin}', 'Nimm {gem}', 'has {gem} and lacks {coin}'],
    ['Take {deck/club}', 'Nimm {deck/bat}', 'has {deck/bat} and lacks {deck/club}'],
  ])('%s is not %s', async (source, said, message) => {
    expect(await checked(source, said)).toEqual([`translation-mismatch ${message}`]);
  });

  test.each([
    ['Pay 2 {coin} for 1 {gem}', 'Für 1 {gem} zahle 2 {coin}'],
    ['Gain 1,000 or 1.5', 'Nimm 1.000 oder 1,5'],
    ['Lose -1, roll 2-4', 'Verliere −1, würfle 2 bis 4'],
    ['Deal 2 damage and draw 3', 'Ziehe 3 nach 2 Schaden'],
    ['Draw 1, roll 2d6+1', 'Wirf 2W6+1, ziehe 1'],
    ['On the 1st turn take a 2-cost card', 'Nimm im 1° Zug eine Kosten-2-Karte'],
    ['Pay 50% more, x2', 'Zahle 50 % mehr, ×2'],
    ['Needs 3+ ♥', 'Braucht 3 ♥\ufe0f oder mehr'],
    ['Gain 12', 'خذ ١٢'],
  ])('%s may be %s', async (source, said) => {
    expect(await checked(source, said)).toEqual([]);
  });

  test('size', async () => {
    const root = await bats({ Club: 'Keule '.repeat(200) });
    expect((await check({ root, ...DE })).diagnostics).toMatchObject([
      { code: 'text-overflow', file: PO, hint: expect.stringContaining(`${DECK}:3`) },
    ]);
  });
});

test.each([
  ['a record', 'untranslated', '', { [DECK]: 'cards: [{ name: Bat, text: Gain 2, allow: untranslated }]' }],
  [
    'a record',
    'translation-mismatch',
    'Nimm zwei',
    { [DECK]: 'cards: [{ name: Bat, text: Gain 2, allow: translation-mismatch }]' },
  ],
  ['a game', 'untranslated', '', { [GAME]: `${BATS[GAME]}\ndescription: Gain 2\nallow: untranslated` }],
  [
    'a box',
    'untranslated',
    '',
    {
      [DECK]: 'template: t\ncards: [{ text: Gain 2 }]',
      'templates/t.yaml': 'text: "{{text}}"\npadding: 5mm\nallow: untranslated',
    },
  ],
])('%s may allow %s', async (_, code, said, files) => {
  const root = await bats({ 'Gain 2': said }, files);
  expect((await built(root, { ...DE, cover: true })).text).toContain(said || 'Gain 2');
  const file = Object.keys(files).at(-1);
  edit(root, file, `allow: ${code}`, 'allow: low-contrast');
  expect(await found(root)).toEqual([`${code} de.po msgstr "${said}"`]);
});

test.each([
  ['an unescaped quote', 'msgstr "Die "Maus""'],
  ['curly quotes', 'msgstr „Maus“'],
  ['a lone backslash', 'msgstr "\\*Maus"'],
  ['a second msgid', 'msgid "Maus"'],
  ['a string left open', 'msgstr "Maus'],
])('%s in a catalogue is reported at its line, and translate leaves the file', async (_, line) => {
  const root = await bats();
  edit(root, PO, 'msgstr "Fledermaus"', line);
  const before = readFileSync(join(root, PO), 'utf8');
  expect(await found(root)).toEqual([`bad-catalogue de.po ${line}`]);
  expect([(await translate({ root, ...DE })).ok, readFileSync(join(root, PO), 'utf8')]).toEqual([false, before]);
});

test('a text that is entered twice is reported at the second', async () => {
  const root = await bats();
  writeFiles(root, { [PO]: `${readFileSync(join(root, PO))}\nmsgid "Bat"\nmsgstr "Schläger"\n` });
  const lines = readFileSync(join(root, PO), 'utf8').split('\n').length;
  expect((await check({ root, ...DE })).diagnostics).toMatchObject([{ code: 'bad-catalogue', line: lines - 1 }]);
});

test('a catalogue saved on Windows reads the same', async () => {
  const root = await bats();
  writeFiles(root, { [PO]: `\ufeff${readFileSync(join(root, PO), 'utf8').replaceAll('\n', '\r\n')}` });
  expect((await built(root, DE)).text).toContain('Fledermaus');
});

test('an edition has the fonts that the game names for it', async () => {
  const font = readFileSync(join(REPOSITORY, 'assets/fonts/DejaVuSans.ttf'));
  const languages = '\nlanguages: { de: { fonts: { body: ../other.ttf } } }';
  const root = await bats({}, { [GAME]: BATS[GAME] + languages, 'data/other.ttf': font });
  const fontsIn = async (options) => readFileSync((await built(root, options)).path, 'latin1').includes('DejaVuSans');
  expect([await fontsIn({}), await fontsIn(DE)]).toEqual([false, true]);
});

test("an expansion takes what its base's catalogue has, and matches its backs", async () => {
  const root = project({
    ...BATS,
    [DECK]: `${BATS[DECK]}\npile: draw`,
    'data/games/a.yaml': 'title: More\nextends: g',
    'data/cards/a/extra.yaml': 'pile: draw\ncards: [{ name: Fire, text: "{deck/bat}" }]',
  });
  const path = await translated(root, { ...WORDS, Draw: 'Stapel' });
  expect(entriesIn(path).map(({ msgid }) => msgid)).toEqual(['Extra', 'More', 'Fire']);
  expect((await built(root, { ...DE, targets: ['a'] })).text).toMatch(/Feuer[\s\S]*Fledermaus[\s\S]*Stapel/);
});

test("an expansion that was translated first comes to use its base's words", async () => {
  const root = project({
    ...BATS,
    'data/games/a.yaml': 'title: More\nextends: g',
    'data/cards/a/extra.yaml': 'cards: [{ name: Fire, text: "{deck/bat}" }]',
  });
  await translate({ root, targets: ['a'], ...DE });
  edit(root, 'data/translations/a/de.po', 'msgid "Bat"\nmsgstr ""', 'msgid "Bat"\nmsgstr "Maus"');
  const path = await translated(root, WORDS);
  edit(root, 'data/translations/a/de.po', 'Fledermaus', 'Maus');
  await translate({ root, ...DE });
  expect(readFileSync(path, 'utf8')).toContain('#~ msgstr "Maus"');
  expect((await built(root, { ...DE, targets: ['a'] })).text).toContain('Fledermaus');
});

test('a right-to-left rulebook runs that way throughout', async () => {
  const steps = '1. Draw a card\n2. Play 2 {coin}\n   - Then score it\n\n';
  const rules = `# Game\n\n{contents}\n\n## Turn\n\n${steps}| Card | Cost |\n| --- | --- |\n| Bat | 2 |\n\n${'Some more words to fill a column. '.repeat(40)}`;
  const root = project({ ...BATS, 'data/rulebooks/g.md': rules });
  await translated(root, (text) => inGreek(text).replace(/ι+/g, (word) => 'שלוםעולם'.slice(0, word.length)), 'he');
  const pictures = await picturesOf(
    root,
    { lang: 'he', only: ['rulebook'], layout: 'fronts' },
    { perMm: 4, most: 900 },
  );
  await expectReference('rulebooks/right-to-left', pictures);
});

test('the commands say what to do next', () => {
  const root = project(BATS);
  const run = (...args) => {
    const { status, stdout, stderr } = kitpress(root, ...args);
    return `${status} ${stdout}${stderr}`;
  };
  expect(run('build', '--lang', 'de')).toMatch(/^1 .*no such catalogue[\s\S]*kitpress translate de g/);
  writeFiles(root, { 'cards.csv': 'name\nBat\n' });
  expect(run('build', 'cards.csv', '--lang', 'de')).toContain('kitpress translate de cards.csv');
  expect(run('translate', '../de')).toMatch(/^2 .*not a language tag/);
  expect(run('translate', 'pt_br')).toMatch(/^0 Wrote data.translations.g.pt-BR.po \((\d+) texts, \1 to translate\)/);
});

test('the starter game is whole in German', async () => {
  const root = folder();
  kitpress(root, 'init');
  expect((await check({ root, ...DE })).diagnostics).toEqual([]);
  const path = join(root, 'data/translations/snail-trail/de.po');
  const shipped = readFileSync(path, 'utf8');
  await translate({ root, ...DE });
  expect(readFileSync(path, 'utf8')).toBe(shipped);
});

describe('an edition is set in its own language', () => {
  const files = (box, text) => ({
    [GAME]: 'title: Game\nlang: en\nsmart-quotes: true\nkeywords: { Flying: It cannot be blocked. }',
    [DECK]: JSON.stringify({
      template: 't',
      back: 'none',
      cards: [{ name: 'Bat', text }],
      rules: [{ every: 'size(keywordsOf(card)) < 2' }],
    }),
    'templates/t.yaml': JSON.stringify({ text: '{{text}}', padding: '5mm', ...box }),
  });
  const pageOf = async (root, lang) => (await built(root, { lang, layout: 'single', bleed: '0' })).pages[0];

  test('keywords, with their reminders and the forms that the translator lists', async () => {
    const root = project(files({ reminders: 'always' }, 'Gain "Flying".'));
    await translated(root, {
      Flying: 'Fliegend',
      'It cannot be blocked.': 'Frei.',
      'Gain "Flying".': 'Eine "Fliegende".',
    });
    expect((await check({ root, ...DE })).diagnostics).toMatchObject([
      { message: expect.stringContaining('lacks the keyword Fliegend') },
    ]);
    edit(root, PO, 'msgid "Flying"', '# also: Fliegende\nmsgid "Flying"');
    expect((await pageOf(root, 'de')).text).toMatch(/„ ?Fliegende.*Frei/);
  });

  test('hyphens', async () => {
    const root = project(files({ hyphens: 'auto', padding: '5mm 22mm', 'font-size': '11pt' }, 'Ship'));
    await translated(root, { Ship: 'Donaudampfschiff' });
    expect((await pageOf(root, 'de')).text).toMatch(/^Donau- dampf/);
  });

  test('direction, even where a line starts with a Latin word', async () => {
    const root = project(files({}, 'HP up'));
    await translated(root, { 'HP up': 'HP עולה' }, 'he');
    const { runs } = await pageOf(root, 'he');
    const latin = runs.find(({ text }) => text.includes('HP'));
    expect(latin.x + latin.width).toBeCloseTo(58.5, 0);
  });
});

test('whatever gettext-parser writes is read back, however it wraps its lines', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab "\\\n\t#~ä{}%\'🎲'), minLength: 1, maxLength: 120 });
  const property = fc.property(
    text,
    text,
    fc.constantFrom(0, 20, 76),
    fc.boolean(),
    (msgid, said, foldLength, isObsolete) => {
      const entry = { msgctxt: 'deck/a', msgid, msgstr: [said], comments: { translator: 'one\ntwo', flag: 'fuzzy' } };
      const table = { 'deck/a': { [msgid]: entry } };
      const file = isObsolete ? { translations: {}, obsolete: table } : { translations: table };
      expect(
        readPo(po.compile({ charset: 'utf-8', headers: {}, ...file }, { foldLength }).toString()).entries.at(-1),
      ).toMatchObject({ ...entry, isObsolete });
    },
  );
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test('an entry for a place that the set-up deals to is not taken for unused', async () => {
  const root = await bats({}, { [GAME]: `${BATS[GAME]}\nsetup: [{ deal: 1, from: deck, to: the market }]` });
  edit(root, PO, 'msgid "the market"', 'msgctxt "g/setup"\nmsgid "the market"');
  expect(await found(root)).toEqual([]);
});
