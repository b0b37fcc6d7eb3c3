import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { build, check, exportKits, translate } from '../../src/index.ts';
import { DECK, project } from '../support/project.ts';
import { siteOf } from '../support/site.ts';

const RULES = 'data/rulebooks/g.md';
const decoded = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const all = (page, pattern) => [...page.matchAll(pattern)].map(([, found]) => decoded(found));
const fieldsIn = (site) => all(site['index.html'], /data-fields="([^"]*)"/g).map((text) => JSON.parse(text));
const altsIn = (page) => all(page, /<img class="face[^>]* alt="([^"]*)"/g);

test('a site has the gallery, the rulebook as text, the credits and the PDF that a build writes', async () => {
  const root = project({
    'data/games/g.yaml':
      'title: Harbour\ncredit: By **Us**\nicons: { coin: game-icons:two-coins }\nkeywords: { Swift: Acts first. }',
    [DECK]: 'cards: [{ name: Spy, text: "Gain {coin}.", count: 3 }, { name: Cook, text: Swift }]',
    [RULES]:
      '# Rules\n\n### Start\n\nDeal *all* {count deck} for {coin}; see [the end](#end).\n\n```figure\n{ show: deck/cook, caption: A cook }\n```\n\n```table\n{ from: deck, columns: [name] }\n```\n\n## End\n\n{glossary}\n',
  });
  const options = { root, paper: 'letter', layout: 'manual-duplex', ink: 'low', only: ['deck/spy', 'rulebook'] };
  const site = await siteOf(options);
  expect(altsIn(site['index.html']).at(-1)).toBe('Spy\nGain coin.');
  expect(site['index.html']).not.toContain('Cook');
  for (const words of [
    '<h2 id="at:start">Start</h2>',
    'Deal <em>all</em> 4 for <img class="sign"',
    'href="#at:end"',
    '<figcaption>A cook</figcaption>',
    'alt="Cook',
    '>Spy</td>',
    '<dd>Acts first.</dd>',
  ])
    expect(site['rulebook.html']).toContain(words);
  for (const page of [site['index.html'], site['rulebook.html']]) {
    expect(page).toMatch(/By <strong>Us<\/strong>.*game-icons\.net, CC BY 3\.0/);
    const links = all(page + site['site.css'], /(?:href="|src="|url\("?)([^"#)]+)/g);
    expect(links.filter((link) => !(link in site))).toEqual([]);
  }
  const { files } = await build(options);
  expect(files.map(({ path, side }) => readFileSync(path, 'latin1') === site[`harbour-${side}.pdf`])).toEqual([
    true,
    true,
  ]);
});

test('what does not print changes no byte and no name of a site', async () => {
  const siteWith = (secret, number) => {
    const cards = ['Ann', 'Bob', 'Cy', 'Di'].map((shown, index) => ({
      name: `${secret} ${index}`,
      id: `${secret}-${index}`,
      notes: secret,
      memo: index % 2 ? secret : 'plain',
      // It only chooses, and in one project it happens to equal a number that prints.
      tier: number,
      shown,
      cost: 2 + (index % 2),
    }));
    const root = project({
      [DECK]: JSON.stringify({ template: 't', cards }),
      'data/cards/g/plain.yaml': JSON.stringify({
        hide: ['memo'],
        cards: [{ name: 'Eve', id: secret, notes: secret, memo: secret, cost: 1 }],
      }),
      'templates/t.yaml': JSON.stringify({
        padding: '5mm',
        column: [
          { text: '{{shown}}', if: '{{gt tier 0}}' },
          { use: 'badge', with: { value: '{{cost}}' } },
        ],
      }),
      'templates/badge.yaml': 'text: "Pay {{value}}"',
    });
    return siteOf({ root });
  };
  const site = await siteWith('traitor', 2);
  expect(await siteWith('saint', 7)).toEqual(site);
  expect(fieldsIn(site).slice(-2)).toEqual([
    { shown: ['Di'], cost: ['3'] },
    { name: ['Eve'], cost: ['1'] },
  ]);
  const [menus] = all(site['index.html'], /data-menus="([^"]*)"/g);
  expect(JSON.parse(menus).map(({ field }) => field)).toEqual(['cost']);
});

test('an edition has its own words, language and direction', async () => {
  const cards = 'cards: [{ name: Spy, type: Crook, text: Run. }]';
  const entries = { Game: 'Spiel', Deck: 'Stapel', Spy: 'Spion', Crook: 'Gauner', 'Run.': 'Lauf.' };
  const catalogue = Object.entries(entries).map(([id, said]) => `msgid "${id}"\nmsgstr "${said}"\n`);
  const root = project({ [DECK]: cards, 'data/translations/g/de.po': catalogue.join('\n') });
  const german = await siteOf({ root, lang: 'de' });
  expect(german['index.html']).toMatch(/<html lang="de" dir="ltr".*PDF herunterladen/s);
  expect(fieldsIn(german)).toEqual([{ name: ['Spion'], type: ['Gauner'], text: ['Lauf.'] }]);

  const text = 'קח 2 {coin} מן הקופה.\nשלום {coin}';
  const hebrew = await siteOf({
    root: project({
      'data/games/g.yaml': 'title: משחק\nlang: he\nicons: { coin: game-icons:two-coins }',
      [DECK]: `cards: [{ name: מרגל זקן, text: ${JSON.stringify(text)} }]`,
    }),
  });
  expect(hebrew['index.html']).toContain('<html lang="he" dir="rtl"');
  expect(altsIn(hebrew['index.html']).at(-1)).toBe(`מרגל זקן\nקח 2 coin מן הקופה. שלום coin`);
});

test('only a site needs its own words translated', async () => {
  const root = project({ [DECK]: 'cards: [{ name: Spy }]' });
  await translate({ root, lang: 'nl' });
  const path = `${root}/data/translations/g/nl.po`;
  const whole = readFileSync(path, 'utf8').replace(/^msgid (".+"|""(?:\n".+")+)\nmsgstr ""$/gm, 'msgid $1\nmsgstr $1');
  const codesWith = async (catalogue) => {
    writeFileSync(path, catalogue);
    const results = [
      await check({ root, lang: 'nl' }),
      await exportKits({ root, lang: 'nl', format: 'site', dpi: 10 }),
    ];
    return results.map(({ diagnostics }) => diagnostics.map(({ code }) => code));
  };
  expect(await codesWith(whole)).toEqual([[], []]);
  expect(await codesWith(whole.replace('msgid "Search"\nmsgstr "Search"', ''))).toEqual([[], ['untranslated']]);
});

test('print options are for a site, and for no picture', async () => {
  await expect(exportKits({ root: project(), format: 'png', ink: 'low' })).rejects.toThrow(
    '--ink does not apply to png, only to site.',
  );
});
