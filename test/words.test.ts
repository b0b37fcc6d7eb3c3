import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withSmartQuotes } from '../src/engine/text/quotes.ts';
import { stats } from '../src/index.ts';
import { KeywordFinder } from '../src/syntax/keywords.ts';
import { keywordsIn } from '../src/validate/lints/keywords.ts';
import { printed, problemsOf, templated } from './support/cards.ts';
import { built, DECK, diagnosticsOf, project } from './support/project.ts';
import { expectReference, inBothInks } from './support/references.ts';

const GAME = 'data/games/g.yaml';
const RULES = 'data/rulebooks/g.md';
const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${body}</svg>`;
const WORDS = {
  title: 'Game',
  styles: {
    fire: { color: '#c2410c', 'font-weight': 'bold' },
    big: { 'font-size': '200%' },
    sky: { color: '#1d4ed8', 'font-feature-settings': 'smcp', 'font-weight': 'bold' },
    under: { 'text-decoration': 'underline' },
    told: { reminders: 'always', 'font-weight': 'bold' },
  },
  keywords: {
    Flying: { text: 'Only Flying units block it.', style: 'sky', also: ['Flies'] },
    Haste: 'It acts at once.',
    Ward: { text: 'Pay {coin} to aim at it.', style: 'told' },
    'First Strike': 'It hits first.',
  },
  icons: {
    coin: { icon: 'game-icons:two-coins', color: '#a87400' },
    mana: { icon: 'disc.svg', color: '#1d4ed8', label: { color: 'white' } },
    disc: 'disc.svg',
    sun: { icon: 'disc.svg', color: 'gold' },
    ring: 'ring.svg',
    'mana 0': 'ring.svg',
  },
};
const game = (more = {}) => ({
  [GAME]: JSON.stringify({ ...WORDS, ...more }, null, 1),
  'data/games/disc.svg': svg('<circle cx="5" cy="5" r="5"/>'),
  'data/games/ring.svg': svg('<circle cx="5" cy="5" r="4.6" fill="none" stroke="#000" stroke-width=".7"/>'),
});
const SHOW = { text: '{{text}}' };
const show = (text, box = {}, more = {}) => printed({ ...SHOW, ...box }, [{ name: 'Ace', text }], game(more));
const faults = (text, box = {}, more = {}) => problemsOf({ ...SHOW, ...box }, [{ name: 'Ace', text }], game(more));
const codes = async (found) => (await found).map(({ code }) => code);
const letters = ({ text }) => text.replace(/\s/g, '');

const SAMPLE =
  '{fire Burn 2 {coin}} and {big grow {fire tall}} on "Flying Carpet". Flying, Haste, \\Flying, Flyingfish.\n' +
  'Pay {mana 2}{mana X}{disc 10}{sun 3}{ring 4}{coin 5}{mana 0} {big {mana 7}} ⚡⚫. Ward {mana 2}, ' +
  "{under isn't it *all* underlined to the end}?";

test('styles, labels, keywords and reminders look right on a template', async () => {
  const template = {
    padding: '4mm',
    'font-size': '11pt',
    background: '{{default ground "white"}}',
    color: '{{contrast (default ground "white")}}',
    column: [{ text: '{{name}}' }, { ...SHOW, reminders: 'fit' }],
  };
  const cards = [
    { name: 'Flying Carpet', text: SAMPLE },
    { name: 'Haste', ground: '#222', text: 'Haste {disc 1}{mana 2}{ring 3}{coin 4} {under line}' },
  ];
  const files = templated(template, cards, game({ 'smart-quotes': true }));
  expect(await diagnosticsOf(files)).toEqual([]);
  await expectReference('words/template', await inBothInks(files, {}, { perMm: 6 }));
});

test('and on built-in cards, pieces, boards and the rulebook', async () => {
  const text = 'Flying {fire 2} {mana 3}';
  const files = {
    ...game({ 'smart-quotes': true, print: { paper: '130mm x 150mm' } }),
    [DECK]: `back: none\ncards:\n  - ${JSON.stringify({ name: 'Flying Carpet', text: SAMPLE })}\n`,
    'data/pieces/g/chits.yaml': `kind: token\nsize: 30mm\ncolor: wheat\npieces:\n  - { name: Haste, text: "${text}" }\n`,
    'data/boards/g/map.yaml': `title: Flying\nmap: AA\nlegend:\n  A: { label: "${text}" }\n`,
    [RULES]: `## Flying\n\n${SAMPLE} {fire _All_\n{count deck}} \`Flying "{fire x}"\` \\{fire x}\n\n| a | b |\n|-|-|\n| {big Haste} | ${text} |\n\n{glossary}\n`,
  };
  expect(await diagnosticsOf(files)).toEqual([]);
  await expectReference('words/built-in', await inBothInks(files, {}, { perMm: 4 }));
});

describe('styles and labels', () => {
  test('are found by search, in any case', async () => {
    const text = '{fire Burn {big 2} {mana x}} now, Flying';
    expect(letters(await show(text))).toBe('Burn2xnow,Flying');
    expect(letters(await show(text, { 'text-transform': 'uppercase' }))).toBe('BURN2XNOW,FLYING');
  });

  test('survive upper, which follows the language', async () => {
    const box = { text: '{{upper text}}', reminders: 'always' };
    const pdf = await show('{fire iki {big b} {mana 0}{coin}} Haste {deck/ace}', box, { lang: 'tr' });
    expect(letters(pdf)).toBe('İKİBHASTE(Itactsatonce.)Ace');
  });

  test('a larger style shrinks with its text, and makes only its own line taller', async () => {
    const [a, b, c, d] = (await show('a\n{big b}\nc\nd')).pages[0].runs;
    expect([b.size, c.size]).toEqual([18, 9]);
    expect(c.y - a.y).toBeCloseTo(3 * (d.y - c.y), 1);
    const [large, small] = (await show('{big mmmmmmmmmmmmm}\nm')).pages[0].runs;
    expect([small.size < 9, large.size / small.size]).toEqual([true, 2]);
  });

  test('braces round an icon still print where the game has no styles', async () => {
    expect(letters(await show('{pay 2 {coin}}', {}, { styles: {}, keywords: {} }))).toBe('{pay2}');
  });

  test.each([
    ['{fier Burn}', 'Did you mean "fire"?'],
    ['{fier Burn {coin}}', 'Did you mean "fire"?'],
    ['{fire}', '{fire some words}'],
    ['{fire Burn\nit}', 'Close it'],
    ['{mana a great deal}', 'a few letters'],
    ['{mana {coin}}', '{mana 2}'],
  ])('%s is refused', async (text, hint) => {
    expect(await faults(text)).toMatchObject([{ severity: 'error', file: DECK, hint: expect.stringContaining(hint) }]);
  });

  test('a label that cannot be read on its icon is reported', async () => {
    const icons = { ...WORDS.icons, mana: { icon: 'disc.svg', color: 'yellow', label: { color: 'yellow' } } };
    expect(await codes(faults('{mana 2}', {}, { icons }))).toEqual(['hidden-text']);
  });
});

test.each([
  ['lang: German', 'bad-value'],
  ['styles: { a: { line-height: 2 } }', 'unknown-key'],
  ['styles: { a: { padding: 2mm } }', 'unknown-key'],
  ['styles: { a: { color: redd } }', 'unknown-color'],
  ['styles: { a: { font-family: nope } }', 'unknown-font'],
  ['styles: { two words: { color: red } }', 'bad-value'],
  ['keywords: { Haste: { style: nope } }', 'bad-value'],
  ['keywords: { Haste: "Pay {nope}" }', 'unknown-icon'],
  ['keywords: { Haste: a, Fast: { also: Haste } }', 'bad-value'],
])('%s is refused where it was typed', async (line, code) => {
  const found = await diagnosticsOf({ [GAME]: `title: Game\n${line}\n`, [DECK]: 'cards:\n  - name: Ace\n' });
  expect(found).toMatchObject([{ code, file: GAME, line: 2 }]);
});

describe('reminders', () => {
  test.each([
    ['Haste. Haste.', 'Haste.(Itactsatonce.)Haste.'],
    ['It gains "Haste!" now', 'Itgains"Haste!"(Itactsatonce.)now'],
    ['Haste: 2 units move', 'Haste(Itactsatonce.):2unitsmove'],
    ['Haste Xenon', 'Haste(Itactsatonce.)Xenon'],
    ['Ward 2, \\Haste, haste, Hastens', 'Ward2(Paytoaimatit.),Haste,haste,Hastens'],
    ['GAINS HASTE', 'GAINSHASTE(Itactsatonce.)'],
    ['Flies', 'Flies(OnlyFlyingunitsblockit.)'],
  ])('%s', async (text, expected) => expect(letters(await show(text, { reminders: 'always' }))).toBe(expected));

  test('one follows the whole of an amount', async () => {
    const amounts = [
      ' 50%',
      ' 2/turn',
      '-2',
      ' 1d6',
      ' d6 + 2',
      ' +1/+1',
      ' 1.5',
      ' X',
      ' 4+',
      ' **2**/turn',
      ': 2',
      '-like',
    ];
    const cards = [...amounts, ' {mana 2}/turn', ' 2 {coin}/turn'].map((amount) => ({ text: `Haste${amount}, go` }));
    const { pages } = await printed({ ...SHOW, reminders: 'always' }, cards, game());
    expect(pages.map(letters).filter((text) => !text.endsWith('(Itactsatonce.),go'))).toEqual([]);
  });

  test('one with no stop of its own stays in its sentence', async () => {
    const shown = await show('Haste 2. Go', { reminders: 'always' }, { keywords: { Haste: 'at once' } });
    expect(letters(shown)).toBe('Haste2(atonce).Go');
  });

  test('a name has none', async () => {
    const template = { reminders: 'always', color: '{{ink}}', column: [{ text: '{{name}}', color: '{{ink}}' }, SHOW] };
    const cards = [
      { name: 'Haste', ink: 'red', text: 'Play Flying Carpet or {deck/haste}.' },
      { name: 'Flying Carpet' },
    ];
    expect((await printed(template, cards, game())).text).not.toContain('(');
  });

  test('those that fit stay, at full size, and the room of the others is given back', async () => {
    const column = (height) => ({
      column: [{ height, column: [{ ...SHOW, reminders: 'fit' }, { text: 'End' }] }],
    });
    const cards = [{ text: 'Haste\nFirst Strike mmmmmmmmmmmmmmmmm' }];
    const [roomy, tight] = await Promise.all(['40mm', '13mm'].map((height) => printed(column(height), cards, game())));
    expect(roomy.text).toContain('hits first');
    expect([tight.text.includes('at once'), tight.text.includes('hits')]).toEqual([true, false]);
    expect(new Set(tight.pages[0].runs.map(({ size }) => size))).toEqual(new Set([9]));
  });
});

test('finding keywords loses no letter', () => {
  const finder = new KeywordFinder([{ forms: ['ab', 'a b', 'b+', '語'] }], ['ab ba']);
  const keeps = (typed) => finder.split(typed).reduce((all, { text }) => all + text, '') === typed;
  fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...'abAB +語') }), keeps), { seed: 1, numRuns: 1000 });
});

test("a record's keywords are listed by name", () => {
  const keywords = new Map(['Haste', 'Ward', 'Flying'].map((name) => [name, { name, forms: [name, `${name}s`] }]));
  const fields = { name: 'Flying', notes: 'Flying', text: '{fire Wards} \\Flying {Flying}', more: ['Haste', 'Ward'] };
  const about = { title: '', components: [], keywords, styles: new Map([['fire', new Map()]]) };
  expect(keywordsIn({ fields }, about)).toEqual(['Ward', 'Haste']);
});

describe('misspelt-keyword', () => {
  test.each(['Flyng', 'Gains **Flynig**.', '{fire Hatse}', 'First Stirke', 'Flyying units'])('%s', async (text) => {
    expect(await faults(text)).toMatchObject([{ code: 'misspelt-keyword', severity: 'warning', file: DECK, line: 5 }]);
  });

  test('is quiet on ordinary words', async () => {
    const text = 'Frying, Lying, Waste, Paste, Hasty, Hate, Hasten, Word, Wards, flying. Fling a rock. Frist, go.';
    expect(await faults(text)).toEqual([]);
  });

  test('reads the rulebook', async () => {
    const found = await diagnosticsOf({ ...game(), [DECK]: 'cards: [{ name: A }]', [RULES]: 'One.\n\nIt has Flyng.' });
    expect(found).toMatchObject([{ code: 'misspelt-keyword', file: RULES, line: 3, column: 8 }]);
  });
});

describe('language', () => {
  const narrow = (hyphens) => ({ hyphens, padding: '0 48mm 0 0' });

  test('words break by its patterns, at U+00AD, or never', async () => {
    const { text } = await show('Ausrüstungskarten', narrow('auto'), { lang: 'de-AT' });
    expect(text).toBe('Ausrüs- tungskar- ten');
    expect((await show('Ausrüs\u00adtungs\u00adkarten', narrow('manual'))).text).toContain('Ausrüs-');
    expect(await codes(faults('Ausrüs\u00adtungs\u00adkarten', narrow('none')))).toEqual(['text-overflow']);
  });

  test('one with no patterns, or a feature that the font lacks, is reported at the box', async () => {
    expect(await faults('a', { hyphens: 'auto' }, { lang: 'sw' })).toMatchObject([{ code: 'no-hyphenation' }]);
    const found = await faults('a', { 'font-feature-settings': 'smpc, lnum' });
    expect(found).toMatchObject([{ code: 'missing-feature', file: 'templates/t.yaml' }]);
  });

  test('it decides capitals, and is in the PDF', async () => {
    const pdf = await show('iki ılık', { 'text-transform': 'uppercase' }, { lang: 'tr' });
    expect([pdf.text, pdf.bytes.includes('/Lang (tr)')]).toEqual(['İKİ ILIK', true]);
  });

  test.each([
    [
      'en',
      `"It's 'odd'," ('tis) the '90s cards' 6" 5'2" \\"a\\" "Draw 2"`,
      `“It’s ‘odd’,” (’tis) the ’90s cards’ 6" 5'2" "a" “Draw 2”`,
    ],
    ['de', `"Geht's 'so'?"`, '„Geht’s ‚so‘?“'],
    ['fr', `"l'eau" " a "`, '«\u00a0l’eau\u00a0» «\u00a0a\u00a0»'],
    ['ja', 'a"語"b', 'a「語」b'],
  ])('quotes in %s', (lang, text, expected) => expect(withSmartQuotes([[{ text }]], lang)[0][0].text).toBe(expected));

  test('quotes print as typed unless asked', async () => {
    expect((await built({ [DECK]: `cards: [{ name: A, text: 'Say "hi"' }]` })).text).toContain('"hi"');
  });
});

test('an emoji that is so by default is in colour, unless U+FE0E follows or a font of the game has it', async () => {
  const isPicture = async (text, files) =>
    (await built({ [DECK]: `cards: [{ name: "${text}" }]`, ...files }, { cover: true })).text.includes('Twemoji');
  const font = readFileSync(new URL('../assets/fonts/DejaVuSans.ttf', import.meta.url));
  const own = { [GAME]: 'title: Game\nfonts: { other: f.ttf }', 'data/games/f.ttf': font };
  expect([await isPicture('⚡'), await isPicture('⚡\ufe0e'), await isPicture('⚡', own)]).toEqual([
    true,
    false,
    false,
  ]);
});

describe('keywords in rules and stats', () => {
  const files = (rules) => ({
    [GAME]: JSON.stringify({
      ...WORDS,
      icons: undefined,
      keywords: { Flying: { also: ['Flies'] }, Haste: 'At once.' },
      rules,
    }),
    [DECK]:
      'cards: [{ name: Bat, count: 3, text: Flies. Haste. }, { name: Owl, text: Flying }, { name: Haste, text: Slow. }]',
  });
  const codesOf = async (rule) => (await diagnosticsOf(files([rule]))).map(({ code }) => code);

  test.each([
    [{ in: 'deck', where: '"Flying" in keywordsOf(card)', count: 4 }, []],
    [{ in: 'deck', where: '"Haste" in keywordsOf(card)', count: 4 }, ['rule-failed']],
    [{ assert: 'kit.deck.filter(c, size(c.keywordsOf()) == 2).size() == 3' }, []],
    [{ in: 'deck', every: '!("Flyng" in keywordsOf(card))' }, ['impossible-value']],
    [{ in: 'deck', every: 'size(keywordsOf(card.text)) < 3' }, ['bad-expression']],
  ])('%j', async (rule, codes) => {
    expect([...new Set(await codesOf(rule))]).toEqual(codes);
  });

  test('stats counts the copies that have each', async () => {
    const { decks } = await stats({ root: project(files()) });
    expect(decks[0].fields.at(-1)).toMatchObject({
      bars: [
        { label: 'Flying', copies: 4 },
        { label: 'Haste', copies: 3 },
      ],
      absent: 1,
    });
  });
});
