import { expect } from 'vitest';
import { DECK } from '../support/project.ts';

/** A label starts 10 mm from the left of a front, or from the right of a back, so the two lie one behind the other. */
const label = (text, left, background) =>
  `background: ${background}\nstack: [{ text: "${text}", left: ${left}mm, top: 20mm, font-size: 6pt }]`;

export const deck = (count, extra = '', first = 1) =>
  `template: front\nback: back\nmatrix: { n: ${first}-${first + count - 1} }\n${extra}`;

export const kit = (count, extra = '') => ({
  [DECK]: deck(count, extra),
  'templates/front.yaml': label('F{{n}}', 10, '"#ff8080"'),
  'templates/back.yaml': label('B{{n}}', 53.5, '"#8080ff"'),
});

export const run = (page, text) => page.runs.find((one) => one.text === text);

/** Looks through the sheet: each back's label must be at its front's, and the same way up. */
export function expectBacksBehind([front, back], isSideways, drift = [0, 0]) {
  expect(back.runs.length).toBeGreaterThan(0);
  for (const { text, x, y, angle } of back.runs) {
    const mate = run(front, text.replace('B', 'F'));
    expect(isSideways ? front.width - (x - drift[0]) : x - drift[0]).toBeCloseTo(mate.x, 1);
    expect(isSideways ? y - drift[1] : front.height - (y - drift[1])).toBeCloseTo(mate.y, 1);
    expect(((isSideways ? 360 : 540) - angle) % 360).toBe(mate.angle);
  }
}
