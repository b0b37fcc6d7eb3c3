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

/** Cards that meet the same conditions: `meets[i]` says whether they count towards condition i. */
export interface CardClass {
  copies: number;
  meets: readonly boolean[];
}

type MatchRanges = readonly { min: number; max: number }[];

/** The highest count that must be told from those below it. With no ceiling in reach, more than `min` is as good. */
const topsOf = (ranges: MatchRanges, draw: number) => ranges.map(({ min, max }) => (max < draw ? max : min));

/** The most steps that `jointChance` takes. */
export function jointSteps(classes: readonly CardClass[], ranges: MatchRanges, draw: number): number {
  const states = topsOf(ranges, draw).reduce((product, top) => product * (top + 1), draw + 1);
  return states * classes.reduce((steps, { copies }) => steps + Math.min(copies, draw) + 1, 0);
}

/**
 * The chance that `draw` cards from `total` have a number of matches in every one of `ranges`.
 * It deals from one class at a time. A state is the matches so far, as the digits of one number, and the draws left.
 */
export function jointChance(total: number, classes: readonly CardClass[], ranges: MatchRanges, draw: number): number {
  let size = 1;
  const digits = topsOf(ranges, draw).map((top, index) => {
    const { min, max } = ranges[index] as MatchRanges[number];
    const unit = size;
    size *= top + 1;
    return { top, min, max, unit, of: (state: number) => Math.floor(state / unit) % (top + 1) };
  });
  let byDrawsLeft = new Map([[draw, new Map([[0, 1]])]]);
  let unseen = total;
  for (const { copies, meets } of classes) {
    const raised = digits.filter((_, index) => meets[index]);
    const next: typeof byDrawsLeft = new Map();
    for (const [left, states] of byDrawsLeft) {
      for (const [taken, odds] of drawOdds(unseen, copies, left).entries()) {
        if (odds === 0) continue;
        const reached = next.get(left - taken) ?? new Map<number, number>();
        next.set(left - taken, reached);
        for (const [state, chance] of states) {
          if (raised.some(({ of, max }) => of(state) + taken > max)) continue;
          const after = raised.reduce((sum, { of, top, unit }) => sum + Math.min(taken, top - of(state)) * unit, state);
          reached.set(after, (reached.get(after) ?? 0) + chance * odds);
        }
      }
    }
    byDrawsLeft = next;
    unseen -= copies;
  }
  return [...byDrawsLeft.values()]
    .flatMap((states) => [...states])
    .reduce((sum, [state, chance]) => (digits.every(({ of, min }) => of(state) >= min) ? sum + chance : sum), 0);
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
