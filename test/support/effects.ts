import sharp from 'sharp';
import { templated } from './cards.ts';

const DISC =
  '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"><circle cx="50" cy="50" r="45" fill="red"/></svg>';
const GAME = {
  'data/games/g.yaml': "{ title: Game, icons: { coin: 'game-icons:two-coins', disc: ../../art/disc.png } }",
  'art/disc.png': await sharp(Buffer.from(DISC)).png().toBuffer(),
};

const card = (template) => templated(template, undefined, GAME);
const tiles = (boxes) => ({
  padding: '4mm',
  gap: '4mm',
  'flex-wrap': 'wrap',
  row: boxes.map((box) => ({ width: '15mm', height: '15mm', ...box })),
});
const DUSK = 'linear-gradient(to right, gold, crimson)';

/** Projects that show each kind of paint. */
export const EFFECTS = {
  lettering: card({
    background: 'linear-gradient(skyblue, wheat)',
    padding: '4mm',
    gap: '2mm',
    color: 'white',
    'font-size': '18pt',
    'font-weight': 'bold',
    column: [
      { 'text-stroke': '1pt black' },
      { 'text-stroke': '2pt #0008', 'letter-spacing': '-1pt' },
      { 'text-stroke': '0.7pt navy', color: 'transparent' },
      { 'text-shadow': '1.5pt 1.5pt #000a' },
      { 'text-shadow': '0 1pt 3pt black' },
      { 'text-stroke': '0.6pt maroon', 'text-shadow': '1pt 2pt 2pt black', color: 'gold', rotate: -5 },
      { 'text-stroke': '1pt black', background: 'teal', 'low-ink': 'keep' },
    ].map((keys) => ({ text: 'Ág *il* {coin}{disc}🔥', ...keys })),
  }),
  edges: card({
    column: [
      { height: '8mm', background: 'wheat', 'border-width': '0 0 1mm 2mm', 'box-shadow': '0 1mm 2mm black' },
      tiles([
        { background: 'gold', 'border-radius': '6mm 0' },
        { background: 'gold', 'border-radius': '50% 50% 0 0', 'border-width': '1mm' },
        { background: 'pink', 'border-radius': '3mm', 'border-width': '0 0 0 2mm' },
        { 'border-radius': '5mm 1mm', 'border-width': '0.3mm 1mm 2mm', 'border-color': '#00f8' },
        { 'border-width': '1pt 0', 'border-style': 'dashed' },
        { shape: 'hex', 'border-width': '0 0 1mm', background: 'pink' },
        { background: 'white', 'border-radius': '2mm', 'box-shadow': '0 1mm 3mm #000a' },
        { background: '#f004', shape: 'star', 'box-shadow': '1mm 1mm #0008' },
        { background: DUSK, shape: 'circle', 'box-shadow': '0 0 2mm navy', opacity: 0.6 },
      ]),
    ],
  }),
  fades: card({
    background: 'linear-gradient(160deg, white, 70%, teal)',
    ...tiles([
      { background: 'linear-gradient(red, 20%, blue)' },
      { background: 'linear-gradient(transparent, 75%, black)' },
      { background: 'linear-gradient(45deg, red 50%, blue 50%)' },
      { background: 'radial-gradient(gold, transparent)' },
      { background: 'radial-gradient(8mm 3mm at 30% 30%, transparent, navy)' },
      { background: 'radial-gradient(closest-side, red 50%, #00f8 50%)', shape: 'hex' },
      { background: 'linear-gradient(#f003, blue)', rotate: 20 },
      { background: 'linear-gradient(transparent, black)', opacity: 0.5 },
      { background: 'linear-gradient(to right, transparent 40%, green 45% 55%, transparent 60%)' },
    ]),
  }),
  'board-gradients': {
    'data/boards/g/board.yaml': JSON.stringify({
      size: '130mm x 130mm',
      heading: false,
      background: 'radial-gradient(white, wheat)',
      cell: '15mm',
      'grid-at': ['45mm', '45mm'],
      map: 'AB\nBA',
      legend: { A: { label: 'A', background: DUSK }, B: { background: 'radial-gradient(blue, black)' } },
      places: [{ name: 'Inn', at: ['110mm', '30mm'], background: DUSK }],
      tracks: [{ name: 'Score', spaces: '1-4', at: ['65mm', '112mm'], marks: { 3: { background: DUSK } } }],
    }),
  },
};
