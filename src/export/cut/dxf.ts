import { between, distance } from '../../geometry/collide.ts';
import type { Path, Point } from '../../geometry/shapes.ts';
import { MM } from '../../model/length.ts';
import { type CutDrawing, millimetres, subpathsOf } from './drawing.ts';

/** How far a run of short lines may stray from its curve. */
const FLATNESS = 0.02 * MM;
const MILLIMETRE_UNITS = 4;
const COLORS = { red: 1, blue: 5, grey: 8 };

const field = (code: number, value: string | number) => `${String(code).padStart(3)}\n${value}\n`;
const section = (name: string, body: string) => field(0, 'SECTION') + field(2, name) + body + field(0, 'ENDSEC');

/**
 * Release 12, which has only straight lines and is the most widely read. Its y runs up from the paper's bottom left.
 * A DXF has no page, so it carries the registration `marks` to be placed by.
 */
export function cutDxf({ height, cuts, folds }: CutDrawing, marks: Path): string {
  const layers = [
    { name: 'cut', color: COLORS.red, path: cuts },
    { name: 'fold', color: COLORS.blue, path: folds },
    { name: 'marks', color: COLORS.grey, path: marks },
  ].filter(({ path }) => path.length > 0);
  const place = ({ x, y }: Point) => field(10, millimetres(x)) + field(20, millimetres(height - y)) + field(30, 0);
  const entities = layers.flatMap(({ name, color, path }) =>
    subpathsOf(path).flatMap((one) => {
      const entity = (kind: string) => field(0, kind) + field(8, name);
      const isClosed = one.at(-1)?.[0] === 'Z';
      return [
        entity('POLYLINE') + field(62, color) + field(66, 1) + place({ x: 0, y: height }) + field(70, Number(isClosed)),
        ...verticesOf(one, isClosed).map((point) => entity('VERTEX') + place(point)),
        entity('SEQEND'),
      ];
    }),
  );
  const table = layers.map(
    ({ name, color }) => field(0, 'LAYER') + field(2, name) + field(70, 0) + field(62, color) + field(6, 'CONTINUOUS'),
  );
  return [
    section('HEADER', field(9, '$ACADVER') + field(1, 'AC1009') + field(9, '$INSUNITS') + field(70, MILLIMETRE_UNITS)),
    section(
      'TABLES',
      field(0, 'TABLE') + field(2, 'LAYER') + field(70, layers.length) + table.join('') + field(0, 'ENDTAB'),
    ),
    section('ENTITIES', entities.join('')),
    field(0, 'EOF'),
  ].join('');
}

/** No two neighbours are the same, since a blade would swivel between them. */
function verticesOf(path: Path, isClosed: boolean): Point[] {
  const points: Point[] = [];
  for (const step of path) {
    if (step[0] === 'Z') continue;
    const first = { x: step[1], y: step[2] };
    if (step[0] !== 'C') points.push(first);
    else
      points.push(...alongCurve(points.at(-1) as Point, first, { x: step[3], y: step[4] }, { x: step[5], y: step[6] }));
  }
  const isNew = (point: Point, index: number) => distance(point, points.at(index - 1) as Point) > FLATNESS / 10;
  return points.filter((point, index) => (index === 0 && !isClosed) || isNew(point, index));
}

/** Halves a curve until it is flat. A fixed number of steps would show on a large disc. */
function alongCurve(a: Point, b: Point, c: Point, d: Point): Point[] {
  const half = (from: Point, to: Point) => between(from, to, 0.5);
  if (Math.max(distance(b, half(a, c)), distance(c, half(b, d))) * 1.5 <= FLATNESS) return [d];
  const [ab, bc, cd] = [half(a, b), half(b, c), half(c, d)];
  const [abc, bcd] = [half(ab, bc), half(bc, cd)];
  const middle = half(abc, bcd);
  return [...alongCurve(a, ab, abc, middle), ...alongCurve(middle, bcd, cd, d)];
}
