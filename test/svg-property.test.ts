import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readSvg } from '../src/engine/art/svg.ts';
import { fileOf } from '../src/model/stored-file.ts';
import { rasterise } from '../src/render/raster.ts';
import { printed } from './support/cards.ts';
import { DECK } from './support/project.ts';
import { saveDifference } from './support/references.ts';

const SIDE = 200;
const one = fc.constantFrom;
const between = (min, max) => fc.integer({ min, max });
const numbers = (count) =>
  fc.array(between(-5, 105), { minLength: count, maxLength: count }).map((all) => all.join(' '));
const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? one(part) : part))).map((all) => all.join(''));
const sometimes = (part, weight = 2) => fc.oneof({ arbitrary: one(''), weight }, { arbitrary: part, weight: 1 });

const paint = one('red', '#00f', '#080', 'rgb(255, 160, 0)', '#a0a8', 'black', 'none', 'currentColor');
const PLAIN = {
  fill: paint,
  stroke: paint,
  color: one('teal', 'inherit'),
  'stroke-width': one('0', '4', '9px', '2mm', '6pt'),
  'fill-opacity': one('0', '.5', '1'),
  'stroke-opacity': one('.4', '1'),
  'fill-rule': one('evenodd', 'nonzero'),
  'stroke-linecap': one('butt', 'round', 'square'),
  'stroke-linejoin': one('miter', 'round', 'bevel'),
  'stroke-miterlimit': one('1', '4', '10', '20'),
  'stroke-dasharray': one('none', '30 20', '25,10,15'),
  'paint-order': one('normal', 'stroke', 'markers fill stroke', 'markers stroke fill'),
  opacity: one('1', '.5'),
  visibility: one('visible', 'visible', 'hidden'),
  display: one('inline', 'inline', 'none'),
};
const plain = fc.oneof(...Object.entries(PLAIN).map(([name, value]) => fc.tuple(one(name), value)));
/** Each of these must be drawn rightly, or else be left to sharp. */
const odd = one(
  ...`fill:url(#fade) fill:hsl(200,90%,40%) fill:rgb(50%,0%,90%) fill:nonsense fill:RED fill-opacity:50% stroke-width:8%
  stroke-width:1em stroke-dashoffset:15 stroke-dasharray:0,20 clip-path:url(#half) clip-path:url(#page) filter:blur(3px)
  transform:translate(20px,10px) transform-origin:center mix-blend-mode:multiply`
    .split(/\s+/)
    .map((pair) => pair.split(':')),
);
const properties = fc.uniqueArray(fc.oneof({ arbitrary: plain, weight: 14 }, { arbitrary: odd, weight: 1 }), {
  maxLength: 3,
  selector: ([name]) => name,
});
const css = properties.map((all) => all.map((pair) => pair.join(': ')).join('; /* fill: pink; */ '));
const transform = one(
  'translate(12,-8)',
  'scale(.7)',
  'rotate(25 50 50)',
  'matrix(-1 0 0 1 100 0)',
  'scale(1 .6)',
  'skewX(15)',
  'translate(50)rotate(40)',
);
const attributes = joined(
  properties.map((all) => all.map(([name, value]) => (name === 'transform' ? '' : ` ${name}="${value}"`)).join('')),
  sometimes(joined(' style="', css, '"')),
  sometimes(one(' class="a"', ' class="b a"')),
  sometimes(joined(' transform="', transform, '"'), 3),
);
const step = fc.oneof(
  ...Object.entries({ L: 2, H: 1, V: 1, C: 6, S: 4, Q: 4, T: 2, M: 2 }).map(([name, count]) =>
    joined(name, numbers(count)),
  ),
  joined('A30 20 15 ', one('0 0 ', '0 1 ', '1 0 '), numbers(2)),
  one('z', 'l20 -15'),
);
const geometry = fc.oneof(
  joined(
    'path d="M',
    numbers(2),
    fc.array(step, { minLength: 2, maxLength: 4 }).map((all) => all.join('')),
    '"',
  ),
  joined(
    'rect x="',
    between(-5, 50),
    '" y="20" height="45" width="',
    one(0, 30, 70),
    '"',
    one('', ' rx="9"', ' rx="40" ry="12"', ' rx="0" ry="9"'),
  ),
  joined('circle cx="', between(20, 80), '" cy="50" r="', one(0, 20, 40), '"'),
  one('ellipse cx="50" cy="40" rx="40" ry="22"', 'use href="#thing" x="15" y="10"'),
  joined('line x1="10" y1="15" x2="85" y2="', between(0, 100), '"'),
  joined(one('polygon', 'polyline'), ' points="', numbers(8), '"'),
);
const shape = joined('<', geometry, attributes, '/>');
const shapes = (part) => fc.array(part, { minLength: 1, maxLength: 2 }).map((all) => all.join(''));
const drawing = joined(
  '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"',
  one('', ' viewBox="0 0 100 100"', ' viewBox="-10 5 120 120"', ' viewBox="0 0 130 90"', ' viewBox="10 0 70 110"'),
  sometimes(joined(' preserveAspectRatio="', one('none', 'xMinYMax', 'xMaxYMin slice', 'xMidYMid slice'), '"')),
  one(
    ' fill="gold" stroke-width="5"',
    ' fill="gold" stroke="navy" stroke-width="7"',
    ' fill="none" stroke="#000" stroke-width="6"',
  ),
  '><defs><linearGradient id="fade"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>',
  '<clipPath id="half"><rect width="50" height="100"/></clipPath><clipPath id="page"><rect width="100" height="100"/></clipPath>',
  '<path id="thing" d="M10 10h50v40z"/></defs>',
  sometimes(
    joined(
      '<style>',
      one('.a', '.a, circle', 'path', '#thing', 'g, ellipse', 'g > .a'),
      '{',
      css,
      '} .b {',
      css,
      '}</style>',
    ),
  ),
  shapes(fc.oneof(shape, joined('<g', attributes, '>', shapes(shape), '</g>'))),
  '</svg>',
);

/** How many pixels of `a` are outside the range of their neighbours in `b`. Renderers smooth an edge differently. */
function strays(a, b) {
  const near = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => 4 * (row * SIDE + column)));
  const isStray = (at) => {
    if (Math.abs(a[at] - b[at]) <= 40) return false;
    const around = near.map((offset) => b[at + offset]);
    return a[at] < Math.min(...around) - 40 || a[at] > Math.max(...around) + 40;
  };
  let count = 0;
  for (let y = 2; y < SIDE - 2; y++)
    for (let at = 4 * (y * SIDE + 2); at < 4 * (y * SIDE + SIDE - 2); at += 4)
      count += Number(isStray(at) || isStray(at + 1) || isStray(at + 2));
  return count;
}

test('any SVG prints as librsvg draws it, and many do so as vectors', async () => {
  const svgs = fc.sample(drawing, { seed: 12, numRuns: 200 });
  const files = Object.fromEntries(svgs.map((svg, index) => [`data/cards/g/${index}.svg`, svg]));
  files[DECK] = JSON.stringify({
    template: 't',
    back: 'none',
    size: '20mm',
    cards: svgs.map((_, index) => ({ art: `${index}.svg` })),
  });
  const { bytes } = await printed({ image: '{{art}}', color: 'black' }, [], files);
  const size = { width: SIDE, height: SIDE };
  const unlike = [];
  let index = 0;
  for await (const { data } of rasterise(
    bytes,
    svgs.map(() => size),
  )) {
    const svg = svgs[index++];
    const expected = await sharp(Buffer.from(svg), { density: 96 })
      .resize(SIDE)
      .flatten({ background: 'white' })
      .ensureAlpha()
      .raw()
      .toBuffer();
    if (Math.max(strays(data, expected), strays(expected, data)) > 25)
      unlike.push([
        await saveDifference(`svg-${index}`, [
          { ...size, data: expected },
          { ...size, data },
        ]),
        svg,
      ]);
  }
  expect([index, unlike]).toEqual([svgs.length, []]);
  const vectors = svgs.filter((svg) => readSvg(fileOf(Buffer.from(svg)), 'a.svg').shapes?.length > 0);
  expect(vectors.length).toBeGreaterThan(svgs.length / 3);
}, 120_000);
