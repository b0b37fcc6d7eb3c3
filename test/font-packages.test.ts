import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lineBreaks } from '../src/engine/text/breaks.ts';
import { check, diff, snapshot, writeSchemas } from '../src/index.ts';
import { commit } from './history/support.ts';
import { printed, problemsOf, templated } from './support/cards.ts';
import { translated } from './support/catalogue.ts';
import { bundled, fontPackage, INTER, installInter, noto } from './support/fonts.ts';
import { codesIn, hashesIn, previewOf } from './support/preview.ts';
import { built, DECK, folder, kitpress, project, writeFiles } from './support/project.ts';
import { pixelHash } from './support/references.ts';

const GAME = 'data/games/g.yaml';
const SHOW = { text: '{{text}}', 'font-size': '16pt', padding: '4mm' };
const [LATIN, CYRILLIC] = ['U+0000-00FF', 'U+0400-045F'];
const [REGULAR, BOLD] = [bundled('DejaVuSans'), bundled('DejaVuSans-Bold')];
const SERIF = fontPackage('@fontsource/serif', { 400: [[REGULAR, LATIN]] });

const withBody = (font) => ({ [GAME]: `title: Game\nfonts:\n  body: ${JSON.stringify(font)}\n` });
const cardsOf = (...texts) => texts.map((text) => ({ text }));
const looks = async (text, files) => pixelHash(await (await printed(SHOW, cardsOf(text), files)).pixels(0));
const problemsIn = async (root) => (await check({ root })).diagnostics;

describe('a family that is a package', () => {
  test('takes each style from the nearest weight, as if its files had been named', async () => {
    const [italic, light] = [bundled('FiraSans-Italic'), bundled('FiraSans-Regular')];
    const faces = { 300: light, 400: REGULAR, '400-italic': italic, 500: light, 800: BOLD };
    const sheets = Object.fromEntries(Object.entries(faces).map(([sheet, bytes]) => [sheet, [[bytes, LATIN]]]));
    const files = { 'data/games/r.ttf': REGULAR, 'data/games/b.ttf': BOLD, 'data/games/i.ttf': italic };
    const text = 'Ham **Ham** *Ham* ***Ham***';
    expect(await looks(text, { ...withBody('@fontsource/x'), ...fontPackage('@fontsource/x', sheets) })).toBe(
      await looks(text, { ...withBody({ regular: 'r.ttf', bold: 'b.ttf', italic: 'i.ttf' }), ...files }),
    );
  });

  test('reads a subset only when a character needs it', async () => {
    const subsets = [
      ['damaged', CYRILLIC],
      [REGULAR, LATIN],
    ];
    const files = { ...withBody('@fontsource/x'), ...fontPackage('@fontsource/x', { 400: subsets }) };
    expect(await problemsOf(SHOW, cardsOf('Plain → ♠'), files)).toEqual([]);
    expect(await problemsOf(SHOW, cardsOf('Да'), files)).toMatchObject([
      { code: 'bad-font', file: GAME, line: 3, message: '@fontsource/x/files/400-0.woff2 is not a whole font' },
    ]);
  });

  test('prints every subset of a real one, searchable, and kerned where they meet', async () => {
    const texts = ['Zażółć gęślą', '**Привет**, *мир*', 'Việt Ελλάδα', 'AŤAŤA', 'ATATA', 'Tě', 'Te'];
    const root = installInter(project(templated(SHOW, cardsOf(...texts), withBody(INTER))));
    const { pages, bytes } = await built(root, { layout: 'single' });
    expect(pages.map(({ text }) => text.replaceAll(' ', ''))).toEqual(texts.map((text) => text.replace(/[* ]/g, '')));
    expect(String(bytes)).not.toMatch(/Fira|DejaVu/);
    const widthOf = (page) => pages[page].runs.at(-1).x + pages[page].runs.at(-1).width;
    expect(widthOf(3)).toBeCloseTo(widthOf(4), 1);
    expect(widthOf(5)).toBeGreaterThan(widthOf(6) + 0.1);
  });

  test('is found in a folder above, through the links of pnpm, and for an edition', async () => {
    const top = installInter(folder(), 'node_modules/.pnpm/inter@6/node_modules');
    mkdirSync(join(top, 'node_modules/@fontsource-variable'));
    symlinkSync(`../.pnpm/inter@6/node_modules/${INTER}`, join(top, 'node_modules', INTER));
    const root = writeFiles(join(top, 'games/one'), {
      ...templated(SHOW, cardsOf('Hello')),
      [GAME]: `title: Game\nlanguages:\n  de:\n    fonts: { body: "${INTER}" }\n`,
    });
    await translated(root);
    expect(String((await built(root, { lang: 'de' })).bytes)).toContain('Inter');
    expect(String((await built(root)).bytes)).not.toContain('Inter');
  });

  test.each([
    ['@fontsource/cinzel', 'Installed: @fontsource/serif. For this one: Run `npm install @fontsource/cinzel`'],
    ['@fontsource/sreif', 'Did you mean "@fontsource/serif"?'],
    ['@fontsource-variable/serif', 'Did you mean "@fontsource/serif"?'],
    ['@fontsorce/Serif', 'Did you mean "@fontsource/serif"?'],
    ['@fontsource/a; b', 'as fontsource.org gives it'],
  ])('%s, which is not installed, is an error', async (name, hint) => {
    expect(await problemsOf(SHOW, cardsOf('a'), { ...withBody(name), ...SERIF })).toMatchObject([
      { code: 'missing-font', file: GAME, line: 3, hint: expect.stringContaining(hint) },
    ]);
  });

  test('leads to no other file outside the project', async () => {
    const elsewhere = folder({ 'font.ttf': REGULAR, ...SERIF, 'plain/400.css': '' });
    const sheet = 'node_modules/@fontsource/x/400.css';
    const root = project({ ...templated(SHOW, cardsOf('a')), [sheet]: '@font-face { src: url(./files/a.woff2) }' });
    mkdirSync(join(root, 'node_modules/@fontsource/x/files'));
    symlinkSync(join(elsewhere, 'font.ttf'), join(root, 'node_modules/@fontsource/x/files/a.woff2'));
    symlinkSync(join(elsewhere, 'plain'), join(root, 'node_modules/@fontsource/y'));
    for (const name of ['@fontsource/x', '@fontsource/y', '@fontsource/../../../../font.ttf'])
      expect(await problemsIn(writeFiles(root, withBody(name)))).toMatchObject([{ code: 'outside-project' }]);
  });

  test('is the same in a commit and in a snapshot, which do not keep it', async () => {
    const deck = (text) =>
      templated(SHOW, [
        { name: 'A', text: '剣' },
        { name: 'B', text },
      ]);
    const files = { ...withBody('@fontsource/serif'), ...SERIF, ...noto('jp', 9), '.gitignore': 'node_modules' };
    const root = project({ ...deck('old'), ...files });
    commit(root);
    await snapshot({ root, name: 'kept' });
    writeFiles(root, deck('new'));
    for (const ref of ['HEAD', 'kept'])
      expect(await diff({ root, ref })).toMatchObject({
        diagnostics: [],
        games: [{ changes: [{ id: 'b' }], print: [{ id: 'b' }] }],
      });
  });

  test('is offered by the schema of a game', async () => {
    const root = project(SERIF);
    await writeSchemas({ root });
    const { properties } = JSON.parse(readFileSync(join(root, '.kitpress/schemas/game.json'), 'utf8'));
    for (const { fonts } of [properties, properties.languages.additionalProperties.properties])
      expect(fonts.additionalProperties.examples).toEqual(['@fontsource/serif']);
  });

  test('is noticed by the preview when it is installed', async () => {
    const live = await previewOf(project(templated(SHOW, cardsOf('a', '剣'), withBody('@fontsource/serif'))));
    const before = await live.until((view) => expect(codesIn(view).sort()).toEqual(['missing-font', 'missing-glyph']));
    live.save(SERIF);
    const after = await live.until((view) => expect(codesIn(view)).toEqual(['missing-glyph']));
    expect(hashesIn(after)[0]).not.toBe(hashesIn(before)[0]);
    live.save(noto('jp', 9));
    await live.until((view) => expect(codesIn(view)).toEqual([]));
  });
});

describe('the font of a script', () => {
  const FORMS = { jp: noto('jp', 9), sc: noto('sc', 20), tc: noto('tc', 40), kr: noto('kr', 60) };
  const ALL = Object.assign({}, ...Object.values(FORMS));
  const shared = async (other, files) => {
    const { pixels, diagnostics } = await printed(SHOW, cardsOf('骨。', other), files);
    return [pixelHash(await pixels(0)), ...diagnostics.map(({ code }) => code)];
  };

  test.each([
    ['jp', 'ja', 'カードを引く'],
    ['sc', 'zh', '这张牌'],
    ['tc', 'zh-TW', '這張牌'],
    ['kr', 'ko', '카드'],
  ])('%s draws the shared characters, by lang or by the rest of the text', async (font, lang, words) => {
    const alone = await shared('a', FORMS[font]);
    expect(alone).toHaveLength(1);
    expect(await shared(words, ALL)).toEqual(alone);
    expect(await shared('们對', { ...ALL, [GAME]: `title: Game\nlang: ${lang}\n` })).toEqual(alone);
  });

  test('a guess that the text does not bear out is a warning', async () => {
    expect(await problemsOf(SHOW, cardsOf('骨'), { ...FORMS.jp, ...FORMS.tc })).toMatchObject([
      { code: 'guessed-language', message: expect.stringContaining('is drawn as Traditional Chinese') },
    ]);
  });

  test("another language's does not stand in, and the command is given once", async () => {
    const files = { ...FORMS.sc, 'data/rulebooks/g.md': '# ルール\n\nカードを引く。\n' };
    expect(await problemsOf(SHOW, cardsOf('カードを引く。', '骨'), files)).toMatchObject([
      {
        code: 'missing-glyph',
        file: DECK,
        hint: expect.stringMatching(/^Run `npm install @fontsource\/noto-sans-jp` in the folder .*not Japanese/),
      },
    ]);
  });

  test('a full stop that scripts share asks for no second font', async () => {
    expect(await problemsOf(SHOW, cardsOf('বাংলা।'))).toMatchObject([
      { hint: expect.stringContaining('noto-sans-bengali') },
    ]);
  });

  test('serves a loose file', async () => {
    const root = folder({ 'cards.csv': 'name,text\nดาบ,การ์ด\nไฟ,ดาบ\n' });
    expect(kitpress(root, 'build', 'cards.csv').stderr.match(/Run .*?\./g)).toEqual([
      'Run `npm install @fontsource/noto-sans-thai`.',
    ]);
    expect(kitpress(writeFiles(root, noto('thai', 9, 0xe00, 0xe7f)), 'build', 'cards.csv').status).toBe(0);
  });

  test('the preview draws again what an edit to another card gives other forms', async () => {
    const live = await previewOf(project(templated(SHOW, cardsOf('骨', 'カード'), ALL)));
    const [before] = hashesIn(await live.until((view) => expect(codesIn(view)).toEqual([])));
    live.save({ [DECK]: templated(SHOW, cardsOf('骨', '这张牌'))[DECK] });
    await live.until((view) => expect(hashesIn(view)[0]).not.toBe(before));
  });

  test.each([
    'カー|ド|を|「引|く」。|次',
    '카드를 |1장 |뽑습니다.',
    '가|나|다|라|마|바|사|아|자',
    'ไป|โรงเรียน|กับ|เพื่อน',
  ])('lines may break at %s', (marked) => {
    const text = marked.replaceAll('|', '');
    const breaks = lineBreaks(text);
    expect(breaks.map((end, index) => text.slice(breaks[index - 1] ?? 0, end)).join('|')).toBe(marked);
  });
});
