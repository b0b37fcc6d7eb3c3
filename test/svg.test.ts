import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import icons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readPicture } from '../src/engine/art/picture.ts';
import { readSvg } from '../src/engine/art/svg.ts';
import { fileOf } from '../src/model/stored-file.ts';
import { BLUE, printed, problemsOf, RED, templated, WHITE } from './support/cards.ts';
import { built, DECK, REPOSITORY } from './support/project.ts';
import { expectReference, inBothInks, picturesOf } from './support/references.ts';

const SPACES =
  'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="urn:inkscape"';
const svg = (body, root = 'viewBox="0 0 100 100"') => `<svg ${SPACES} ${root}>${body}</svg>`;
const read = (text, layer?) => readSvg(fileOf(Buffer.from(text)), 'a.svg', layer);
const disc = (more = '') => `<circle cx="50" cy="50" r="40" ${more}/>`;
const FADE = '<linearGradient id="f"><stop stop-color="red"/><stop offset=".1" stop-color="blue"/></linearGradient>';
const BOX = { stack: [{ width: '50mm', height: '50mm', icon: '{{art}}', color: 'red' }] };
const withArt = (bytes, art = 'a.svg') => [[{ art }], { [`data/cards/g/${art.split('#')[0]}`]: bytes }];
/** The colour at each point, given in hundredths of the box. */
async function colors(art, ...points) {
  const { at } = await (await printed(BOX, ...art)).pixels(0);
  return points.map(([x, y]) => at(x / 2, y / 2).map((channel) => Math.min(255, Math.round(channel / 51) * 51)));
}

const BLACK_ICONS = [
  [
    'Figma',
    true,
    svg(
      `<g clip-path="url(#c)">${disc('fill="black"')}</g><defs><clipPath id="c"><rect width="100" height="100" fill="white"/></clipPath></defs>`,
      'width="100" height="100" viewBox="0 0 100 100" fill="none"',
    ),
  ],
  [
    'Illustrator',
    true,
    svg(
      `<defs><style>.cls-1{fill:#000;stroke-width:0px}</style></defs>${disc('class="cls-1"')}`,
      'id="Layer_1" data-name="Layer 1" x="0px" viewBox="0 0 100 100" style="enable-background:new 0 0 100 100;" xml:space="preserve"',
    ),
  ],
  [
    'old Illustrator',
    true,
    `<!DOCTYPE svg [<!ENTITY st0 "fill:#000;">]>${svg(`<switch><foreignObject requiredExtensions="urn:ai"/><g>${disc('style="&st0;"')}</g></switch>`, 'viewBox="0 0 100 100" fill="blue"')}`,
  ],
  [
    'Inkscape',
    true,
    svg(
      `<inkscape:page/><g inkscape:label="L">${disc('style="color:#000000;font-variation-settings:normal;opacity:1;fill:#000000;stroke:none;stroke-width:0.26;stroke-dashoffset:0;-inkscape-stroke:none;paint-order:markers fill stroke;stop-color:#000000"')}</g><flowRoot><flowPara/></flowRoot>`,
    ),
  ],
  ['UTF-16', true, Buffer.from(`\ufeff${svg(disc())}`, 'utf16le')],
  ['a <use>', true, svg(`<defs>${disc('id="c"')}</defs><use xlink:href="#c"/>`)],
  ['a mask', false, svg(`<mask id="m">${disc('fill="white"')}</mask><rect width="100" height="100" mask="url(#m)"/>`)],
  [
    'a clip',
    false,
    svg(`<clipPath id="c">${disc('fill="white"')}</clipPath><rect width="100" height="100" clip-path="url(#c)"/>`),
  ],
];

test.each(BLACK_ICONS)('a black icon (%s) takes the colour of its box', async (_, isVector, text) => {
  expect(await colors(withArt(text), [50, 50], [5, 5])).toEqual([RED, WHITE]);
  expect(read(text).shapes !== undefined).toBe(isVector);
});

test.each([
  ['a see-through black', disc('opacity=".4"'), [153, 153, 153]],
  [
    'a black gradient',
    `<linearGradient id="g"><stop stop-color="black"/></linearGradient>${disc('fill="url(#g)"')}`,
    [0, 0, 0],
  ],
  ['CSS that only sharp reads', `<style>svg > circle { fill: blue }</style>${disc()}`, BLUE],
])('%s is not tinted', async (_, body, color) => {
  expect(await colors(withArt(svg(body)), [50, 50])).toEqual([color]);
});

test.each([
  ['an element', '<blink/>'],
  ['an attribute', disc('pathLength="1"')],
  ['a property', disc('style="rotate: 5deg"')],
  ['a value', disc('stroke-linejoin="arcs"')],
  ['a transform', disc('transform="rotate(5deg)"')],
])('%s that is not known leaves the drawing to sharp', (_, body) => {
  expect(read(svg(body))).toMatchObject({ picture: { format: 'svg' } });
});

test('the bundled icons and the SVGs of the kits are vectors', () => {
  const data = join(REPOSITORY, 'data');
  const kits = readdirSync(data, { recursive: true }).filter((path) => path.endsWith('.svg'));
  expect(kits.length).toBeGreaterThan(50);
  expect(kits.filter((path) => !read(readFileSync(join(data, path))).shapes)).toEqual([]);
  expect(
    Object.keys(icons.icons).filter((name) => !read(svg(icons.icons[name].body, 'viewBox="0 0 512 512"')).shapes),
  ).toEqual([]);
});

test.each([
  ['no viewBox', 'width="30mm" height="30mm"', 56.7],
  ['a large viewBox', 'viewBox="0 0 12000 12000"', 6000],
  ['a tiny size', 'viewBox="0 0 0.1 0.1" width="1" height="1"', 0.05],
])('a gradient with %s prints whole', async (_, root, half) => {
  const art = withArt(svg(`${FADE}<circle fill="url(#f)" cx="${half}" cy="${half}" r="${half * 0.9}"/>`, root));
  expect(await colors(art, [50, 8], [92, 50], [50, 92], [90, 90])).toEqual([BLUE, BLUE, BLUE, WHITE]);
});

const blue = () => sharp({ create: { width: 800, height: 400, channels: 3, background: 'blue' } });
const embedded = (format, bytes) =>
  svg(
    `<image width="100" height="100" xlink:href="data:image/${format};base64,${bytes.toString('base64').replace(/.{60}/g, '$&&#10;')}"/>`,
  );

test.each(['webp', 'gif', 'png', 'jpeg'])('an embedded %s prints', async (format) => {
  const art = withArt(embedded(format, await blue().toFormat(format).toBuffer()));
  expect(await colors(art, [50, 50], [50, 10])).toEqual([BLUE, WHITE]);
});

test.each([
  ['a mesh gradient', svg(`<meshgradient id="m"/>${disc('style="fill:url(#m)"')}`)],
  ['flowed text', svg('<flowRoot><flowPara>Hi</flowPara></flowRoot>')],
  ['text on a path', svg('<path id="p" d="M0 50h90"/><text><textPath href="#p">Hi</textPath></text>')],
  ['<foreignObject>', svg('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>')],
  ['uses itself', svg('<g id="a"><use href="#a"/></g>')],
  ['#gone, which it lacks', svg('<use href="#gone"/>')],
  ['&st9;', svg(disc('style="&st9;"'))],
  ['is damaged', embedded('png', Buffer.from('not a picture'))],
  ['only symbols', svg(`<symbol id="a">${disc()}</symbol>`)],
])('what would be blank is an error that says "%s"', async (words, text) => {
  expect(await problemsOf(BOX, ...withArt(text))).toMatchObject([
    { code: 'bad-image', file: DECK, line: 5, message: expect.stringContaining(words) },
  ]);
});

test('an SVG that unfolds to too much is refused', () => {
  const levels = Array.from({ length: 9 }, (_, at) => `<g id="g${at + 1}">${`<use href="#g${at}"/>`.repeat(9)}</g>`);
  expect(() => read(svg(disc('id="g0"') + levels.join('')))).toThrow('past the limit');
  expect(() => read(`<!DOCTYPE svg [<!ENTITY a "${'a'.repeat(1e5)}">]>${svg('&a;'.repeat(100))}`)).toThrow(
    'past the limit',
  );
});

test.each(['png', 'webp', 'jpeg'])('a %s that was stored on its side keeps its shape', async (format) => {
  const bytes = await blue().withMetadata({ orientation: 6 }).toFormat(format).toBuffer();
  expect(readPicture(fileOf(bytes), 'a')).toMatchObject({ width: 400, height: 800 });
  expect(await colors(withArt(bytes, `a.${format}`), [50, 5], [10, 50])).toEqual([BLUE, WHITE]);
});

const SHEET = svg(
  `<style>.blue{fill:blue}</style><defs>${FADE}<symbol id="stone" viewBox="0 0 10 10"><path d="M0 0h5v10H0z"/></symbol></defs>
  <g transform="translate(100)"><g id="wood" class="blue"><path d="M0 0h20v10H0z"/></g></g>
  <g id="water"><path fill="url(#f)" d="M150 50h20v10h-20z"/></g>
  <g id="layer1" inkscape:groupmode="layer" inkscape:label="frame" style="display:none"><path d="M0 0h200v40H0z"/></g>
  <g id="words"><text y="90">Hi</text></g><g id="nothing"/>`,
  'viewBox="0 0 200 200"',
);

test.each([
  ['stone', true, [RED, WHITE, RED]],
  ['wood', true, [BLUE, BLUE, WHITE]],
  ['water', false, [BLUE, BLUE, WHITE]],
  ['frame', true, [WHITE, WHITE, RED]],
])('the layer %s prints alone', async (id, isVector, expected) => {
  const art = withArt(SHEET, `a.svg#${id}`);
  expect(await colors(art, [20, 50], [95, 70], [20, 10])).toEqual(expected);
  expect(await problemsOf(BOX, ...art)).toEqual([]);
  expect(read(SHEET, id).shapes !== undefined).toBe(isVector);
});

test('a layer keeps its place on the page if asked, as a vector or a picture', async () => {
  // The page is twice as wide as the box.
  expect(await colors(withArt(SHEET, 'a.svg#wood@page'), [55, 2], [45, 2], [55, 50])).toEqual([BLUE, WHITE, WHITE]);
  const [on, off] = await colors(withArt(SHEET, 'a.svg#water@page'), [80, 27], [50, 50]);
  expect([on[0] < 200, off]).toEqual([true, WHITE]);
});

test('a symbol of a hidden sprite sheet is a vector', () => {
  const symbol = `<symbol id="a" viewBox="0 0 100 50">${disc()}</symbol>`;
  const sheet = svg(
    symbol,
    'style="position: absolute; width: 0; height: 0; display: none" width="0" aria-hidden="true"',
  );
  expect(read(sheet, 'a')).toMatchObject({ width: 100, height: 50, shapes: [{ tintsFill: true }] });
});

test.each([
  ['wod', 'missing-file', 'Did you mean "wood"'],
  ['porcelain', 'missing-file', 'stone, wood'],
  ['nothing', 'bad-image', 'another layer'],
  ['wod@page', 'missing-file', 'Did you mean "wood"'],
  ['stone@page', 'bad-image', 'Take @page away'],
  ['words', 'svg-text', 'outlines'],
])('the layer %s is reported where it is named', async (id, code, hint) => {
  expect(await problemsOf(BOX, ...withArt(SHEET, `a.svg#${id}`))).toMatchObject([
    { code, file: DECK, line: 5, hint: expect.stringContaining(hint) },
  ]);
});

test.each([
  ["a game's icon", 'data/games/g.yaml', 'title: G\nicons: { wood: ../../a.svg#ID }'],
  ["a game's emblem", 'data/games/g.yaml', 'title: G\nicon: ../../a.svg#ID'],
  ['a spreadsheet', 'data/cards/g/d.csv', 'name,art\nA,../../../a.svg#ID'],
  ['a token', 'data/pieces/g/p.yaml', 'kind: token\npieces: [{ name: A, icon: ../../../a.svg#ID }]'],
  ['a board', 'data/boards/g/b.yaml', 'places: [{ name: A, at: [30mm, 30mm], icon: ../../../a.svg#ID }]'],
  ['a rulebook', 'data/rulebooks/g.md', '# Rules\n\n![Wood](../../a.svg#ID)\n'],
])('%s can name a layer', async (_, file, text) => {
  const files = (id) => ({ [DECK]: 'cards: [{ name: B }]', 'a.svg': SHEET, [file]: text.replace('ID', id) });
  expect((await built(files('wood'), { cover: true })).diagnostics).toEqual([]);
  await expect(built(files('wod'), { cover: true })).rejects.toMatchObject({
    actual: [{ code: 'missing-file', file }],
  });
});

test('icons and layers look right in both inks', async () => {
  const files = Object.fromEntries(BLACK_ICONS.map(([, , text], index) => [`templates/${index}.svg`, text]));
  const names = [
    ...BLACK_ICONS.map((_, index) => `${index}.svg`),
    ...['stone', 'wood', 'water', 'frame'].map((id) => `a.svg#${id}`),
  ];
  const row = names.map((icon) => ({ icon, width: '18mm', height: '18mm' }));
  const template = { background: '#24405a', color: 'white', padding: '3mm', gap: '1mm', 'flex-wrap': 'wrap', row };
  await expectReference(
    'effects/svg',
    await inBothInks(templated(template, undefined, { ...files, 'templates/a.svg': SHEET })),
  );
});

test('layers on their page line up', async () => {
  const layers = ['frame', 'wood@page', 'water@page'];
  const stack = layers.map((id) => ({ icon: `a.svg#${id}`, left: 0, top: '10mm', width: '60mm', height: '60mm' }));
  const files = templated({ color: 'gold', stack }, undefined, { 'templates/a.svg': SHEET });
  await expectReference('effects/svg-page', await picturesOf(files));
});

test.each([
  ['a shape', '<circle cx="-50" cy="40" r="20"/>'],
  ['shapes on both sides', '<circle cx="-50" cy="40" r="20"/><circle cx="150" cy="40" r="20"/>'],
  ['a gradient', `${FADE}<g transform="translate(0 200)">${disc('fill="url(#f)"')}</g>`],
])('%s wholly off the page is refused, until something is on it', (_, body) => {
  expect(() => read(svg(body))).toThrow(/wholly off its page/);
  expect(() => read(svg(`${body}<path d="M-9 50H9" stroke="red"/>`))).not.toThrow();
});

test.each([
  ['Gold_x5F_coin', 'Gold_coin'],
  ['_x32__gems', '2 gems'],
  ['Wood_pile', 'Wood pile'],
  ['Salt__x26__iron_1_', 'Salt & iron'],
])("Illustrator's id %s is found as %s", (id, name) => {
  const sheet = svg(`${disc()}<g id="${id}"><path d="M0 0h30v10H0z"/></g>`);
  for (const layer of [name, id]) expect(read(sheet, layer)).toMatchObject({ width: 30, height: 10 });
});
