import sharp from 'sharp';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { bleedWithin } from '../src/engine/art/own-bleed.ts';
import { parseSize } from '../src/model/size.ts';
import { BLUE, isDark, printed, problemsOf, RED, templated, WHITE } from './support/cards.ts';
import { built, DECK, diagnosticsOf } from './support/project.ts';

const svg = (width, height, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;
const rect = (fill, x, y, width, height) => `<path fill="${fill}" d="M${x} ${y}h${width}v${height}h${-width}z"/>`;
const drawing = (...parts) => sharp(Buffer.from(svg(...parts)));
const plain = (fill) =>
  drawing(600, 600, rect(fill, 0, 0, 600, 600))
    .png()
    .toBuffer();
const FLAG = {
  'data/cards/g/a.png': await drawing(1200, 600, rect('red', 0, 0, 600, 600) + rect('blue', 600, 0, 600, 600))
    .png()
    .toBuffer(),
};
const BLED = drawing(825, 1125, rect('red', 0, 0, 825, 1125) + rect('blue', 37, 37, 751, 1051));
const ACE = [{ name: 'Ace', art: 'a.png' }];
const inBox = (box) => ({ stack: [{ left: '10mm', top: '10mm', width: '40mm', height: '40mm', ...box }] });
const codes = (diagnostics) => diagnostics.map(({ code }) => code);
const SINGLE = { layout: 'single', bleed: '0' };
/** Points from the middle of the first page. */
async function fromMiddle(pdf, perMm = 4) {
  const [{ width, height }, { at }] = [pdf.pages[0], await pdf.pixels(0, perMm)];
  return (x, y) => at(width / 2 + x, height / 2 + y).map((level) => (level < 6 ? 0 : level > 249 ? 255 : level));
}

test.each([
  [{ focus: 'left' }, [49, 30], RED],
  [{ focus: '100% 0%' }, [11, 30], BLUE],
  [{ focus: '25% 50%' }, [39, 30], RED],
  [{ focus: '25% 50%' }, [41, 30], BLUE],
  [{ focus: '40% 50%', zoom: 2 }, [41, 30], RED],
  [{ focus: '40% 50%', zoom: 2 }, [43, 30], BLUE],
  [{ focus: 'top', fit: 'contain' }, [11, 11], RED],
  [{ focus: 'top', fit: 'contain' }, [11, 31], WHITE],
  [{ focus: 'top', fit: 'contain', zoom: 1.5 }, [11, 39], RED],
])('a record with %j shows at %j the colour %j', async (fields, [x, y], color) => {
  const box = inBox({ image: '{{art}}', 'object-position': '{{focus}}', zoom: '{{zoom}}', 'object-fit': '{{fit}}' });
  const pdf = await printed(
    box,
    [
      { ...ACE[0], ...fields },
      { name: 'B', zoom: 1, fit: 'cover' },
    ],
    FLAG,
  );
  expect((await pdf.pixels(0)).at(x, y)).toEqual(color);
});

test('resolution counts the zoom', async () => {
  const [found] = await problemsOf(inBox({ image: '{{art}}', zoom: 3 }), ACE, FLAG);
  expect(found.message).toContain('127 dpi');
});

test('art with bleed is noticed, and the line that is offered cuts it away', async () => {
  for (const image of [BLED.clone().ensureAlpha(), BLED.clone().removeAlpha()]) {
    const files = { 'data/cards/g/a.png': await image.png().toBuffer() };
    const [found] = await problemsOf('image: "{{art}}"', ACE, files);
    expect(found.code).toBe('art-has-bleed');
    const line = /`(.*?)`/.exec(found.hint)[1];
    const pdf = await printed(`image: "{{art}}"\n${line}`, ACE, files, { bleed: '6mm' });
    const at = await fromMiddle(pdf);
    expect(pdf.diagnostics).toEqual([]);
    expect([at(31.3, 0), at(32.3, 0), at(37, 0), at(-37, -50), at(0, 44)]).toEqual([BLUE, RED, RED, RED, BLUE]);
  }
});

test.each([
  ['poker', 822, 1122, '0.12in'],
  ['poker', 1650, 2250, '0.125in'],
  ['euro-poker', 825, 1125, '3.4mm'],
  ['euro-poker', 816, 1110, '3mm'],
  ['american', 750, 1125, '3.7mm'],
  ...[
    [750, 1050],
    [1500, 2100],
    [825, 1155],
    [800, 1100],
    [832, 1216],
    [1024, 1536],
  ].map((size) => ['poker', ...size, undefined]),
  ['80mm x 80mm', 1024, 1024, undefined],
])('on %s, %i x %i pixels have a bleed of %s', (size, width, height, bleed) => {
  expect(bleedWithin({ width, height }, parseSize(size))).toBe(bleed);
});

test.each([
  ['object-position: left', 'a.png', [RED, RED]],
  ['image-bleed: 1mm', 'b.png', [BLUE, BLUE]],
])('a round piece takes %s, out into its bleed', async (line, file, colors) => {
  const files = {
    ...FLAG,
    'data/cards/g/b.png': await sharp(await plain('blue'))
      .removeAlpha()
      .toBuffer(),
    'data/pieces/g/p.yaml': 'shape: circle\nsize: 30mm\ntemplate: t\npieces: [{ name: A }]',
    'templates/t.yaml': `image: ../data/cards/g/${file}\n${line}`,
  };
  const at = await fromMiddle(await built(files, { layout: 'single', bleed: '3mm' }));
  expect([at(10, 0), at(16.4, 0)]).toEqual(colors);
});

const SHADE = rect('#00000080', 0, 0, 750, 1050);
test.each([
  ['a.png', await drawing(750, 1050, SHADE).png().toBuffer()],
  ['a.png', await drawing(750, 1050, SHADE).png({ palette: true }).toBuffer()],
  ['a.webp', await drawing(750, 1050, SHADE).webp({ lossless: true }).toBuffer()],
  ['a.svg', svg(750, 1050, `<g opacity=".5">${rect('navy', 0, 0, 750, 1050).repeat(2)}</g>`)],
])('a see-through %s meets its mirror with no line', async (art, bytes) => {
  const template = { background: 'gold', stack: [{ image: '{{art}}' }] };
  const pdf = await printed(template, [{ name: 'A', art }], { [`data/cards/g/${art}`]: bytes }, { bleed: '3mm' });
  const at = await fromMiddle(pdf, 11);
  const reds = Array.from({ length: 60 }, (_, step) => [at(30 + step / 20, 0)[0], at(0, -43 - step / 20)[0]]).flat();
  expect(Math.max(...reds) - Math.min(...reds)).toBeLessThan(3);
  expect(reds[0]).toBeLessThan(140);
});

const ART = { 'art/red/wolf.png': await plain('red'), 'art/blue/Wolf.png': await plain('blue') };
const FIELDS = 'fields:\n  art: { type: image, folder: ../../../art/red }\n';

test.each([
  ['a template', { [DECK]: `template: t\n${FIELDS}cards: [{ name: A, art: wolf.png }]` }],
  ['a built-in card', { [DECK]: `${FIELDS}cards: [{ name: A, art: Wolf }]` }],
  ['a built-in piece', { 'data/pieces/g/p.yaml': `size: 40mm\n${FIELDS}pieces: [{ name: A, art: wolf }]` }],
  ['a spreadsheet', { [DECK]: `template: t\n${FIELDS}cards: ../../../in/c.csv`, 'in/c.csv': 'name,art\nA,wolf\n' }],
])('%s finds a bare name in its folder', async (_, files) => {
  const pdf = await built({ ...ART, 'templates/t.yaml': 'image: "{{art}}"', ...files }, SINGLE);
  expect((await fromMiddle(pdf))(0, -3)).toEqual(RED);
});

test('one name in two folders is two pictures, also through a reference', async () => {
  const files = {
    ...ART,
    [DECK]: 'template: t\nfields: { kin: { ref: kin } }\ncards: [{ name: A, kin: Wolves }]',
    'data/cards/g/kin.yaml': `${FIELDS}  flag: { list: image, folder: ../../../art/blue }\ncards: ../../../k.yaml`,
    'k.yaml': '- { name: Wolves, art: wolf, flag: [wolf] }',
    'templates/t.yaml':
      'row: [{ grow: 1, image: "{{kin.art}}" }, { grow: 1, each: "{{kin.flag}}", image: "{{item}}" }]',
  };
  const at = await fromMiddle(await built(files, SINGLE));
  expect([at(-20, 0), at(20, 0)]).toEqual([RED, BLUE]);
});

test.each([
  [`${FIELDS}cards: [{ name: A, art: wolf }]`, 'could be any of wolf.png, wolf.svg'],
  [`${FIELDS}cards: [{ name: A, art: bear }]`, 'there is no file art/red/bear'],
  ['fields: { art: { type: text, folder: x } }\ncards: [{ name: A, art: b }]', 'for a field of pictures'],
])('%j is reported', async (deck, message) => {
  const found = await diagnosticsOf({ ...ART, 'art/red/wolf.svg': svg(1, 1, ''), [DECK]: deck });
  expect(found.map((one) => one.message)).toEqual([expect.stringContaining(message)]);
});

test.each(['full', 'low'])('a QR code on a dark card has every module and its quiet zone in %s ink', async (ink) => {
  const link = 'https://example.com/a_b?c=*d*&e={é}';
  const template = { background: 'black', color: 'white', ...inBox({ qr: '{{link}}', height: undefined }) };
  const { at } = await (await built(templated(template, [{ name: 'A', link }]), { ...SINGLE, ink })).pixels(0, 8);
  const { data, size } = encode(link.replace('é', '%C3%A9'), { ecc: 'M', boostEcc: true, border: 4 });
  const middle = (index) => 10 + ((index + 0.5) * 40) / size;
  expect(data.map((row, y) => row.map((_, x) => isDark(at(middle(x), middle(y)))))).toEqual(data);
});

test.each([
  [{ qr: 'a', width: '8mm' }, ['unscannable-qr']],
  [{ qr: 'a', width: '8mm', allow: 'unscannable-qr' }, []],
  [{ qr: 'a', color: 'white', background: 'black' }, ['unscannable-qr']],
  [{ qr: 'a', color: 'yellow' }, ['unscannable-qr']],
  [{ qr: 'a'.repeat(1001) }, ['over-limit']],
  [{ qr: 'a', text: 'b' }, ['bad-template']],
  [{ zoom: 2, text: 'b' }, ['bad-template']],
  [{ 'image-bleed': '0', icon: 'game-icons:two-coins' }, ['bad-template']],
  [{ qr: 'a', width: undefined, height: undefined }, []],
])('the box of case %# gives what it should', async (box, wanted) => {
  expect(codes(await problemsOf(inBox(box))).filter((code) => code !== 'hidden-text')).toEqual(wanted);
});
