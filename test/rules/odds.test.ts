import { expect, it } from 'vitest';
import { diceOdds, drawOdds } from '../../src/support/odds.ts';

const ones = (bits) => bits.toString(2).replaceAll('0', '').length;

function expectShares(odds, outcomes) {
  for (let value = 0; value <= Math.max(odds.length, ...outcomes); value++) {
    expect(odds[value] ?? 0).toBeCloseTo(outcomes.filter((outcome) => outcome === value).length / outcomes.length, 13);
  }
}

it('gives the draw odds that dealing every possible hand does', () => {
  for (let total = 0; total <= 11; total++) {
    const subsets = Array.from({ length: 2 ** total }, (_, bits) => bits);
    for (let draw = 0; draw <= total; draw++) {
      const hands = subsets.filter((bits) => ones(bits) === draw);
      for (let matching = 0; matching <= total; matching++) {
        expectShares(
          drawOdds(total, matching, draw),
          hands.map((bits) => ones(bits & (2 ** matching - 1))),
        );
      }
    }
  }
});

it('keeps its precision on a huge deck', () => {
  const mean = drawOdds(200_000, 50_000, 20_000).reduce((total, chance, hits) => total + chance * hits, 0);
  expect(mean).toBeCloseTo(5000, 8);
});

it.each([2, 6, 10])('gives the odds that every roll of %i-sided dice does', (sides) => {
  let rolls = [0];
  for (let dice = 0; dice <= 4; dice++) {
    expectShares(diceOdds(dice, sides), rolls);
    rolls = rolls.flatMap((total) => Array.from({ length: sides }, (_, face) => total + face + 1));
  }
});
