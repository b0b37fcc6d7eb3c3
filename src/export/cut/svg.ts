import type { Path } from '../../geometry/shapes.ts';
import { type CutDrawing, millimetres, subpathsOf } from './drawing.ts';

const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"';

/** A page of the paper's size, whose unit is the millimetre. */
export function cutSvg({ width, height, cuts, folds }: CutDrawing): string {
  const [across, down] = [width, height].map(millimetres);
  return [
    `<svg ${NAMESPACES} width="${across}mm" height="${down}mm" viewBox="0 0 ${across} ${down}">`,
    ...layer('cut', '#ff0000', cuts),
    ...layer('fold', '#0000ff', folds),
    '</svg>\n',
  ].join('\n');
}

/** Some programs know layers, and the rest tell lines apart by colour. */
function layer(name: string, color: string, path: Path): string[] {
  if (path.length === 0) return [];
  const data = (one: Path) => one.map(([verb, ...values]) => verb + values.map(millimetres).join(' ')).join('');
  return [
    `<g id="${name}" inkscape:groupmode="layer" inkscape:label="${name}" fill="none" stroke="${color}" stroke-width="0.1">`,
    ...subpathsOf(path).map((one) => `<path d="${data(one)}"/>`),
    '</g>',
  ];
}
