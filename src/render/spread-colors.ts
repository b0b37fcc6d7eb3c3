/** How far, in pixels, a viewer or printer may blend. */
const REACH = 6;

/**
 * Gives each clear pixel near a drawing the colour of the nearest that shows. A viewer scales colour and opacity apart,
 * so the black of clear pixels would draw a dark rim round it.
 */
export function spreadColors(colors: Buffer, alpha: Buffer, width: number): void {
  const distance = new Uint8Array(alpha.length).fill(REACH + 1);
  const take = (to: number, from: number) => {
    if (from < 0 || from >= alpha.length) return;
    const further = alpha[from] ? 1 : (distance[from] as number) + 1;
    if (further >= (distance[to] as number)) return;
    distance[to] = further;
    for (let part = 0; part < 3; part++) colors[3 * to + part] = colors[3 * from + part] as number;
  };
  for (const step of [1, -1]) {
    for (let at = step > 0 ? 0 : alpha.length - 1; at >= 0 && at < alpha.length; at += step) {
      if (alpha[at]) continue;
      take(at, at - step);
      take(at, at - step * width);
    }
  }
}
