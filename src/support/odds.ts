/** The chance of exactly 0, 1, 2, ... matches in `draw` cards from `total`, of which `matching` match. */
export function drawOdds(total: number, matching: number, draw: number): number[] {
  const others = total - matching;
  const [least, most] = [Math.max(0, draw - others), Math.min(draw, matching)];
  const likeliest = Math.floor(((draw + 1) * (matching + 1)) / (total + 2));
  const ratio = (hits: number) => ((matching - hits) * (draw - hits)) / ((hits + 1) * (others - draw + hits + 1));
  // Working outwards from the likeliest count keeps every weight at most 1, however large the deck.
  const weights: number[] = Array(most + 1).fill(0);
  weights[likeliest] = 1;
  for (let hits = likeliest; hits < most; hits++) weights[hits + 1] = (weights[hits] as number) * ratio(hits);
  for (let hits = likeliest; hits > least; hits--) weights[hits - 1] = (weights[hits] as number) / ratio(hits - 1);
  const whole = chanceBetween(weights, 0, most);
  return weights.map((weight) => weight / whole);
}

/** The chance of each total, from 0 up, on `dice` dice numbered 1 to `sides`. */
export function diceOdds(dice: number, sides: number): number[] {
  let odds = [1];
  for (let die = 0; die < dice; die++) {
    const before = odds;
    odds = Array.from({ length: before.length + sides }, (_, total) => {
      return chanceBetween(before, total - sides, total - 1) / sides;
    });
  }
  return odds;
}

export function chanceBetween(odds: readonly number[], least: number, most: number): number {
  let chance = 0;
  for (let outcome = Math.max(0, Math.ceil(least)); outcome <= most && outcome < odds.length; outcome++) {
    chance += odds[outcome] as number;
  }
  return chance;
}
