import svgpath from 'svgpath';
import type { Path, Segment } from '../geometry/shapes.ts';

/** SVG path data as lines and cubic curves. Undefined where it is not valid. */
export function parseSvgPath(data: string, transform = ''): Path | undefined {
  const parsed = svgpath(data);
  if ((parsed as { err?: string }).err) return undefined;
  const path: Segment[] = [];
  let isSound = true;
  parsed.abs();
  if (/[st]/i.test(data)) parsed.unshort();
  if (/a/i.test(data)) parsed.unarc();
  parsed
    // Last, since svgpath turns some mirrored arcs inside out.
    .transform(transform)
    .iterate((step, _index, x, y) => {
      isSound &&= (step[0] as string) !== 'R';
      for (let at = 1; at < step.length; at++) isSound &&= Math.abs(step[at] as number) < 1e9;
      if (step[0] === 'H') path.push(['L', step[1], y]);
      else if (step[0] === 'V') path.push(['L', x, step[1]]);
      else if (step[0] === 'Q') {
        const [, qx, qy, toX, toY] = step;
        path.push(['C', (x + 2 * qx) / 3, (y + 2 * qy) / 3, (toX + 2 * qx) / 3, (toY + 2 * qy) / 3, toX, toY]);
      } else path.push(step as Segment);
    });
  return isSound ? path : undefined;
}
